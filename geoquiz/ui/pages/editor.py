"""The editor of one set. Every change is saved as it arrives."""

import secrets
from collections import deque
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from random import Random

from geoquiz.atlas import Atlas
from geoquiz.formats.pictures import keep_picture
from geoquiz.formats.reading import Reading
from geoquiz.formats.sheet import KIND_NAMES
from geoquiz.maps.spelling import words
from geoquiz.questions import Question
from geoquiz.questions.doubts import doubts
from geoquiz.questions.kinds import Choice, Number, own_question_from
from geoquiz.questions.response import decoded
from geoquiz.records.teacher import ChangedElsewhere, Stored
from geoquiz.sets import QuestionSet
from geoquiz.sets.set_file import with_settings
from geoquiz.ui.pages.choosing_places import choosing, drawing_board, first_map, own_map_in, redrawn
from geoquiz.ui.pages.map_labels import place_names
from geoquiz.ui.pages.page import Desk, Json, Page
from geoquiz.ui.pages.sets import formats
from geoquiz.ui.pages.written_numbers import numbers_shown, with_numbers_read

LISTED = 50
UNDOS = 200


@lru_cache(maxsize=32_768)
def _searched(question: Question) -> str:
    return " ".join(words(" ".join([question.prompt, *question.texts, *question.answers])))


def new_id() -> str:
    return secrets.token_hex(6)


def _with_ids(question_set: QuestionSet) -> QuestionSet:
    """Pins each id, so that an edit does not change it. Any window would pin the same ones."""
    questions: dict[str, Question] = {}
    for number, question in enumerate(question_set):
        key = f"{question.id}-{number}" if question.id in questions else question.id
        questions[key] = replace(question, given_id=key)
    return replace(question_set, questions=tuple(questions.values()))


class EditorPage(Page):
    name, is_for_teachers = "editor", True

    def __init__(self, desk: Desk, stored: Stored) -> None:
        super().__init__(desk)
        self.stored, self._opened_at = stored._replace(set=_with_ids(stored.set)), stored.revision
        self.index, self.start, self.search, self.only_doubts = 0, 0, "", False
        # The browser keeps what is being typed, and takes ours only when this changes.
        self.version = 0
        self._undos: deque[tuple[QuestionSet, int]] = deque(maxlen=UNDOS)
        self._typing_in: object = None
        self._previewed: int | None = None  # among all the questions, the atlas's included
        self._tried: str | None = None
        self._map = first_map(stored.set)  # on which places are being chosen

    @property
    def set(self) -> QuestionSet:
        return self.stored.set

    @property
    def address(self) -> dict[str, str]:
        return {"edit": self.stored.id}

    @property
    def pictures(self) -> Mapping[str, str]:
        return self.set.pictures

    @property
    def _atlas(self) -> Atlas:
        return self.desk.atlas.carrying(self.pictures)

    def _save(self, changed: QuestionSet, typing_in: object = None) -> None:
        """Keystrokes in one question make one step of undo."""
        before = self.set, self.index
        try:
            self.stored = self.desk.sets.save(self.stored, changed)
        except ChangedElsewhere:
            stored = self.desk.sets.open(self.stored.id)
            self.stored = stored._replace(set=_with_ids(stored.set))
            self._undos.clear()
            self._open(self.index)
            raise
        if typing_in is None or typing_in != self._typing_in:
            self._undos.append(before)
        self._typing_in = typing_in

    def _open(self, index: int) -> None:
        self.index = max(0, min(index, len(self.set) - 1))
        self.version += 1
        self._previewed = self._tried = self._typing_in = None
        if self.index in (found := self._found()):
            self.start = found.index(self.index) // LISTED * LISTED

    def _splice(
        self, start: int, end: int, *put: Question, pictures: Mapping[str, str] | None = None
    ) -> QuestionSet:
        questions = (*self.set.questions[:start], *put, *self.set.questions[end:])
        Reading(self.set.title).count(len(questions))
        return replace(
            self.set, questions=questions, pictures={**self.pictures, **(pictures or {})}
        )

    def take(self, other: QuestionSet) -> None:
        end, joined = len(self.set), _with_ids(self.set.joined_by(other))
        Reading(self.set.title).count(len(joined))
        self._save(joined)
        self._open(end)
        self._map = first_map(other) if other.places else self._map

    def _change(self, question: Question, is_stale: bool) -> None:
        """A question is found by its id, since another may have been opened since it was typed."""
        question = question.with_picture(
            question.picture if question.picture in self.pictures else ""
        )
        ids = [each.id for each in self.set]
        index = ids.index(question.id) if question.id in ids else len(ids)
        if isinstance(question, Number):
            question = with_numbers_read(
                question, self.set.questions[index : index + 1], self.desk.lang
            )
        if self.set.questions[index : index + 1] == (question,):
            return
        if is_stale and index < len(ids):  # both versions are kept, for the teacher to choose
            self._save(self._splice(index + 1, index + 1, replace(question, given_id=new_id())))
        else:
            self._save(
                self._splice(index, index + 1, question), typing_in=(question.id, question.kind)
            )

    def _recover(self, request: Json) -> None:
        """Takes what was typed in a window that lost its kernel."""
        is_stale = request.get("revision") != self._opened_at
        if "question" in request:
            self._change(question := own_question_from(request["question"]), is_stale)
            self._open(
                max(
                    n
                    for n, q in enumerate(self.set)
                    if q.id == question.id or q == question or not n
                )
            )
        else:
            self._save(with_settings(self.set, request["settings"]))
            self._open(self.index)

    def _rearrange(self, request: Json, content: bytes) -> None:
        index, questions = self.index, self.set.questions
        match request:
            case {"do": "add", "kind": str(kind)}:
                new = own_question_from({"kind": kind, "options": [""] * 4, "accepted": [""]})
                index += bool(questions)
                self._save(self._splice(index, index, replace(new, given_id=new_id())))
                self.search, self.only_doubts = "", False
            case {"do": "duplicate"} if questions:
                self._save(
                    self._splice(index + 1, index + 1, replace(questions[index], given_id=new_id()))
                )
                index += 1
            case {"do": "remove"} if questions:
                self._save(self._splice(index, index + 1))
            case {"do": "move", "to": int(to)} if 0 <= to < len(questions):
                rest = [*questions[:index], *questions[index + 1 :]]
                self._save(replace(self.set, questions=(*rest[:to], questions[index], *rest[to:])))
                index = to
            case {"do": "picture"} if questions:
                key = keep_picture(content, new_pictures := dict[str, str]())
                self._save(
                    self._splice(
                        index,
                        index + 1,
                        questions[index].with_picture(key),
                        pictures=new_pictures,
                    )
                )
            case {"do": "no_picture"} if questions:
                self._save(self._splice(index, index + 1, questions[index].with_picture("")))
            case {"do": "undo"} if self._undos:
                earlier, index = self._undos[-1]
                self.stored = self.desk.sets.save(self.stored, earlier)
                self._undos.pop()
            case {"do": "open", "index": int(wanted)}:
                index = wanted
            case _:
                return
        self._open(index)

    def answer(self, request: Json, content: bytes) -> Json | None:
        match request:
            case {"do": "change" | "settings", "is_recovered": True}:
                self._recover(request)
                return {"told": self.desk.atlas.catalogue.t("What you typed has been recovered.")}
            case {"do": "settings", "settings": dict(fields)}:
                self._save(
                    with_settings(self.set, fields),
                    typing_in="title" if "title" in fields else None,
                )
            case {"do": "change", "question": fields}:
                self._change(own_question_from(fields), is_stale=False)
            case {"do": "thaw"}:
                self._save(replace(self.set, frozen=()))
            case {"do": "choose", "map": str(key)}:
                self._map = key
            case {"do": "draw_place" | "rename_place" | "remove_place"}:
                self._save(
                    redrawn(self.set, own_map_in(self._map, self._atlas), request, self._atlas)
                )
                self._open(self.index)
                return {"drawn": request["do"] == "draw_place"}
            case {"do": "search", "text": str(text), "only_doubts": bool(only_doubts)}:
                self.search, self.only_doubts, self.start = text, only_doubts, 0
            case {"do": "turn", "start": int(start)}:
                self.start = max(0, start)
            case {"do": "preview", "number": int() | None as number}:
                self._previewed, self._tried = number, None
            case {"do": "try", "answer": sent}:
                self._tried = decoded(sent, "typed").text
            case _:
                self._rearrange(request, content)
        return None

    def _found(self) -> list[int]:
        wanted, atlas = words(self.search), self.desk.atlas
        return [
            index
            for index, question in enumerate(self.set.questions)
            if all(word in _searched(question) for word in wanted)
            and (not self.only_doubts or doubts(question, atlas))
        ]

    def _preview(self) -> Json | None:
        if self._previewed is None:
            return None
        atlas = self._atlas.in_language(self.set.lang or self.desk.lang)
        own, drawn = self.set.askable(atlas), self.set.from_atlas(atlas, Random(0))
        if not own and not drawn:
            return None
        number = self._previewed % (len(own) + len(drawn))
        chosen = (
            own[number].shuffled(Random(number)) if number < len(own) else drawn[number - len(own)]
        )
        question = self.set.region(atlas).framed(chosen).worded(atlas)
        shown = {
            "number": number,
            "count": len(own) + len(drawn),
            "question": question.view(),
        }
        if self._tried is None:
            return shown
        verdict = question.judge_sent(self._tried)
        tried = {"answer": self._tried, "right": verdict.correct, "message": verdict.message}
        return shown | {"solution": question.solution(), "tried": tried}

    def state(self) -> Json:
        chosen, atlas, found = self.set, self._atlas, self._found()
        start, questions = (
            min(self.start, max(0, len(found) - 1)) // LISTED * LISTED,
            chosen.questions,
        )
        rows = [
            [p, questions[p].prompt[:70], bool(doubts(questions[p], atlas))]
            for p in found[start : start + LISTED]
        ]
        opened = questions[self.index] if questions else None
        settings = {
            key: getattr(chosen, key)
            for key in ("title", "countries", "topics", "count", "lang", "places", "level")
        }
        return {
            "editing": {"id": self.stored.id, "version": self.version, "index": self.index},
            "revision": self.stored.revision,
            "settings": settings,
            "sizes": chosen.in_play(atlas).sizes
            | {"own": len(chosen), "can_undo": bool(self._undos)},
            "listing": {"rows": rows, "start": start, "found": len(found), "page": LISTED},
            "finished_before": sum(
                not q.fault and q.place not in atlas.world.left_out for q in questions[: self.index]
            ),
            "open": opened and opened.to_json(),
            "numbers": numbers_shown(opened, self.desk.lang)
            if isinstance(opened, Number)
            else None,
            "is_shuffled": not isinstance(opened, Choice) or opened.is_shuffled,
            "doubts": list(doubts(opened, atlas)) if opened else [],
            "previewed": self._preview(),
            "country_names": [row[:2] for row in place_names(self.desk.atlas)],
            "own_map": drawing_board(own_map_in(self._map, atlas)),
            **choosing(chosen, self._map, atlas),
            "kinds": {kind: atlas.catalogue.t(name) for kind, name in KIND_NAMES.items()},
            "formats": formats(atlas),
        }
