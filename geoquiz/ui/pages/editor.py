"""The editor of one set. Every change is saved as it arrives."""

from collections import deque
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from random import Random

from geoquiz.atlas.spelling import words
from geoquiz.formats.pictures import keep_picture
from geoquiz.formats.reading import LARGEST_FILE, Reading
from geoquiz.formats.sheet import KIND_NAMES
from geoquiz.locale import N_, BadInput
from geoquiz.questions import OwnQuestion, marking, posing
from geoquiz.questions.doubts import doubts
from geoquiz.records.teacher import ChangedElsewhere, Stored
from geoquiz.sets import QuestionSet
from geoquiz.sets.question_set import SET_TOPICS
from geoquiz.sets.ready_made import ready_made
from geoquiz.sets.set_file import with_settings
from geoquiz.ui.pages.page import Desk, Json, Page
from geoquiz.ui.pages.sets import formats, shelves

LISTED = 50
UNDOS = 200
MOST_PICTURE_BYTES = LARGEST_FILE * 0.8  # so that the set's file can still be read


@lru_cache(maxsize=32_768)
def _searched(question: OwnQuestion) -> str:
    return " ".join(words(" ".join([question.prompt, *question.options, *question.answers])))


def country_names(desk: Desk) -> list[list[str]]:
    return sorted(
        ([code, c.name] for code, c in desk.atlas.items()), key=lambda pair: words(pair[1])
    )


class EditorPage(Page):
    name = "editor"
    activity = "sets"

    def __init__(self, desk: Desk, stored: Stored) -> None:
        super().__init__(desk)
        self.stored = stored
        self.place, self.start, self.search, self.only_doubts = 0, 0, "", False
        # The browser keeps what is being typed, and takes ours only when this changes.
        self.version = 0
        self._undos: deque[tuple[QuestionSet, int]] = deque(maxlen=UNDOS)
        self._typing_in: object = None
        self._previewed: int | None = None  # among all the questions, the atlas's included
        self._tried: str | None = None

    @property
    def set(self) -> QuestionSet:
        return self.stored.set

    @property
    def address(self) -> dict[str, str]:
        return {"edit": self.stored.id}

    @property
    def pictures(self) -> Mapping[str, str]:
        return self.set.pictures

    def _save(self, changed: QuestionSet, typing_in: object = None) -> None:
        """Keystrokes in one question make one step of undo."""
        before = self.set, self.place
        try:
            self.stored = self.desk.sets.save(self.stored, changed)
        except ChangedElsewhere:
            self.stored = self.desk.sets.open(self.stored.id)
            self._undos.clear()
            self._open(self.place)
            raise
        if typing_in is None or typing_in != self._typing_in:
            self._undos.append(before)
        self._typing_in = typing_in

    def _open(self, place: int) -> None:
        self.place = max(0, min(place, len(self.set) - 1))
        self.version += 1
        self._previewed = self._tried = self._typing_in = None
        if self.place in (found := self._found()):
            self.start = found.index(self.place) // LISTED * LISTED

    def _splice(
        self, start: int, end: int, *put: OwnQuestion, pictures: Mapping[str, str] | None = None
    ) -> QuestionSet:
        questions = (*self.set.questions[:start], *put, *self.set.questions[end:])
        Reading(self.set.title).count(len(questions))
        kept = {**self.set.pictures, **(pictures or {})}
        if (
            pictures
            and sum(len(kept[key]) for key in {q.picture for q in questions} - {""})
            > MOST_PICTURE_BYTES
        ):
            raise BadInput(
                N_("This set holds as many pictures as it can. Start another set for the rest.")
            )
        return replace(self.set, questions=questions, pictures=kept)

    def take(self, other: QuestionSet) -> None:
        end = len(self.set)
        joined = self._splice(end, end, *other.questions, pictures=other.pictures)
        self._save(
            replace(joined, countries=tuple(dict.fromkeys(joined.countries + other.countries)))
        )
        self._open(end)

    def _rearrange(self, request: Json, content: bytes) -> None:
        place, questions = self.place, self.set.questions
        match request:
            case {"do": "add", "kind": str(kind)}:
                new = OwnQuestion.from_json({"kind": kind, "options": [""] * 4, "accepted": [""]})
                place += bool(questions)
                self._save(self._splice(place, place, new))
                self.search, self.only_doubts = "", False
            case {"do": "duplicate"} if questions:
                self._save(self._splice(place, place, questions[place]))
                place += 1
            case {"do": "remove"} if questions:
                self._save(self._splice(place, place + 1))
            case {"do": "move", "to": int(to)} if 0 <= to < len(questions):
                rest = [*questions[:place], *questions[place + 1 :]]
                self._save(replace(self.set, questions=(*rest[:to], questions[place], *rest[to:])))
                place = to
            case {"do": "picture"} if questions:
                key = keep_picture(content, new_pictures := dict[str, str]())
                self._save(
                    self._splice(
                        place,
                        place + 1,
                        replace(questions[place], picture=key),
                        pictures=new_pictures,
                    )
                )
            case {"do": "undo"} if self._undos:
                earlier, place = self._undos[-1]
                self.stored = self.desk.sets.save(self.stored, earlier)
                self._undos.pop()
            case {"do": "open", "place": int(wanted)}:
                place = wanted
            case _:
                return
        self._open(place)

    def answer(self, request: Json, content: bytes) -> None:
        match request:
            case {"do": "settings", "settings": dict(fields)}:
                self._save(
                    with_settings(self.set, fields),
                    typing_in="title" if "title" in fields else None,
                )
            case {"do": "change", "version": version, "question": fields}:
                if version == self.version and self.set.questions:
                    question = OwnQuestion.from_json(fields)
                    question = (
                        question
                        if question.picture in self.pictures
                        else replace(question, picture="")
                    )
                    self._save(
                        self._splice(self.place, self.place + 1, question), typing_in=self.place
                    )
            case {"do": "search", "text": str(text), "only_doubts": bool(only_doubts)}:
                self.search, self.only_doubts, self.start = text, only_doubts, 0
            case {"do": "turn", "start": int(start)}:
                self.start = max(0, start)
            case {"do": "preview", "number": int() | None as number}:
                self._previewed, self._tried = number, None
            case {"do": "try", "answer": str(answer)}:
                self._tried = answer
            case _:
                self._rearrange(request, content)

    def _found(self) -> list[int]:
        wanted, atlas = words(self.search), self.desk.atlas
        return [
            place
            for place, question in enumerate(self.set.questions)
            if all(word in _searched(question) for word in wanted)
            and (not self.only_doubts or doubts(question, atlas))
        ]

    def _preview(self) -> Json | None:
        if self._previewed is None:
            return None
        atlas = self.desk.atlas.in_language(self.set.lang or self.desk.lang)
        own, drawn = self.set.finished, self.set.atlas_items(atlas, Random(0))
        if not own and not drawn:
            return None
        number = self._previewed % (len(own) + len(drawn))
        item = (
            posing.own_item(own[number], Random(number))
            if number < len(own)
            else drawn[number - len(own)]
        )
        question = posing.posed(item, atlas)
        shown = {
            "number": number,
            "count": len(own) + len(drawn),
            "question": posing.asking(question, atlas),
        }
        if self._tried is None:
            return shown
        verdict = marking.judge(question, self._tried, atlas)
        tried = {"answer": self._tried, "right": verdict.correct, "message": verdict.message}
        return shown | {"solution": posing.solution(question, atlas), "tried": tried}

    def state(self) -> Json:
        chosen, atlas, found = self.set, self.desk.atlas, self._found()
        start, questions = (
            min(self.start, max(0, len(found) - 1)) // LISTED * LISTED,
            chosen.questions,
        )
        rows = [
            [p, questions[p].prompt[:70], bool(doubts(questions[p], atlas))]
            for p in found[start : start + LISTED]
        ]
        opened = questions[self.place] if questions else None
        ready = ready_made(atlas)
        settings = {
            key: getattr(chosen, key) for key in ("title", "countries", "topics", "count", "lang")
        }
        return {
            "editing": {"id": self.stored.id, "version": self.version, "place": self.place},
            "settings": settings,
            "sizes": chosen.sizes | {"own": len(chosen), "can_undo": bool(self._undos)},
            "listing": {"rows": rows, "start": start, "found": len(found), "page": LISTED},
            "finished_before": sum(not question.fault for question in questions[: self.place]),
            "open": opened and opened.to_json(),
            "doubts": list(doubts(opened, atlas)) if opened else [],
            "previewed": self._preview(),
            "groups": [
                [row["title"], ready[row["id"]].countries] for row in shelves(self.desk)["ready"]
            ],
            "country_names": country_names(self.desk),
            "set_topics": [topic for topic in SET_TOPICS if topic not in atlas.world.topics_off],
            "kinds": {kind: atlas.catalogue.t(name) for kind, name in KIND_NAMES.items()},
            "formats": formats(atlas),
        }
