"""A set's drawn questions, to look through, swap and freeze."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from random import Random

import msgspec
from msgspec import Struct

from geoquiz.checks import check_number
from geoquiz.locale import N_, BadInput
from geoquiz.names import tidy
from geoquiz.questions import Question, question_from
from geoquiz.questions.levels import USUAL_LEVEL
from geoquiz.records.classes import classes
from geoquiz.records.teacher import read_setting, write_setting
from geoquiz.sets import QuestionSet
from geoquiz.sets.freezing import another, chosen, frozen_with
from geoquiz.sets.question_set import LONGEST_TITLE
from geoquiz.stored import read_as
from geoquiz.ui.pages.page import Desk, Json, Page
from geoquiz.ui.pages.sets import formats
from geoquiz.ui.pages.setting_homework import set_homework
from geoquiz.ui.pages.shelves import shelves

MOST_QUESTIONS = 100
OF_TODAY = "five-"  # begins the id of a class's set, which the next one replaces
SETTING = "questions to freeze"


class _Draft(Struct):
    """It outlives a reload."""

    source: str = ""
    level: str = USUAL_LEVEL
    questions: list[Json] = []
    refused: list[str] = []


class FreezingPage(Page):
    name, is_for_teachers = "freeze", True

    def __init__(self, desk: Desk, name: str, takes_draft: bool = True) -> None:
        super().__init__(desk)
        self._id, self._source = desk.sets.named(name, desk.atlas, USUAL_LEVEL)
        self._draft: _Draft | None = None
        kept = read_as(_Draft, read_setting(desk.database, SETTING) or {})
        if kept.source == self._id and self._is_current(kept):
            self._keep(kept if takes_draft else None)
        elif not self._is_fixed or len(self._questions) > MOST_QUESTIONS:
            self._draw(self._source.sizes["questions"], USUAL_LEVEL)

    @classmethod
    def of_today(cls, desk: Desk, class_id: int | None, made: QuestionSet) -> "FreezingPage":
        return cls(desk, desk.sets.put(f"{OF_TODAY}{class_id}", made).id, takes_draft=False)

    @property
    def _is_fixed(self) -> bool:
        """Whether the set asks the same every time, as one of the teacher's own questions does."""
        return bool(self._source.frozen) or not (self._source.countries or self._source.places)

    def _is_current(self, draft: _Draft) -> bool:
        """The set may have been edited since."""
        own, asked = (
            self._source.askable(self.desk.atlas),
            self._source.countries + self._source.places,
        )
        questions = map(question_from, draft.questions)
        return all(q in own if q.is_own else q.place in asked for q in questions)

    @property
    def _questions(self) -> list[Question]:
        if self._draft:
            return list(map(question_from, self._draft.questions))
        return [*self._source.askable(self.desk.atlas), *self._source.frozen]

    @property
    def address(self) -> dict[str, str]:
        return {"freeze": self._id}

    @property
    def pictures(self) -> Mapping[str, str]:
        return self._source.pictures

    def _keep(self, draft: _Draft | None) -> None:
        level = draft.level if draft else None
        self._draft, self._source = draft, self.desk.sets.named(self._id, self.desk.atlas, level)[1]
        write_setting(self.desk.database, SETTING, msgspec.to_builtins(draft))

    def _hold(self, questions: list[Question], refusing: str = "") -> None:
        """The teacher's own come first, as they do wherever a set is asked."""
        before = self._draft or _Draft(self._id)
        listed = [each.to_json() for each in sorted(questions, key=lambda each: not each.is_own)]
        self._keep(_Draft(self._id, before.level, listed, [*before.refused, refusing]))

    def _draw(self, count: int, level: str) -> None:
        source = replace(self.desk.sets.named(self._id, self.desk.atlas, level)[1], frozen=())
        drawn = chosen(source, min(count, MOST_QUESTIONS), self.desk.atlas, Random())
        self._keep(_Draft(self._id, level, [question.to_json() for question in drawn]))

    def _swap(self, key: str | None) -> None:
        """With no id, one is added."""
        held, refused = self._questions, self._draft.refused if self._draft else []
        old = next((question for question in held if question.id == key), None)
        if old or (not key and len(held) < MOST_QUESTIONS):
            new = another(self._source, held, old, refused, self.desk.atlas, Random())
            self._hold(
                [new if each is old else each for each in held] + [new] * (not old), key or ""
            )

    def _freeze(self, title: str) -> None:
        """A frozen set is changed in place. Any other stays as it is, beside the new one."""
        made = frozen_with(self._source, self._questions)
        made = replace(made, title=tidy(title)[:LONGEST_TITLE] or self._usual_title)
        is_whole = len(made) == len(self._source)
        is_kept_apart = self._id.startswith(OF_TODAY) and made.title != self._source.title
        key = (
            self._id
            if self._source.frozen and is_whole and not is_kept_apart
            else secrets.token_hex(6)
        )
        self._id = self.desk.sets.put(key, made).id
        self._keep(None)

    @property
    def _usual_title(self) -> str:
        title, t = self._source.title, self.desk.atlas.catalogue.t
        return title if self._source.frozen else t("{title}: test", title=title)[:LONGEST_TITLE]

    def answer(self, request: Json, content: bytes) -> Json | None:
        match request:
            case {"do": "draw", "count": count, "level": str(level)}:
                check_number("count", count, 1, MOST_QUESTIONS)
                self._draw(count, level)
            case {"do": "swap", "id": str(key)}:
                self._swap(key)
            case {"do": "add"}:
                self._swap(None)
            case {"do": "remove", "id": str(key)}:
                if not (left := [question for question in self._questions if question.id != key]):
                    raise BadInput(N_("Keep at least one question."))
                self._hold(left, key)
            case {"do": "freeze", "title": str(title)} if self._draft:
                self._freeze(title)
            case {"do": "undo"} if self._is_fixed:
                self._keep(None)
            case {"do": "set_homework", "classes": [first, *_]}:
                set_homework(self.desk, request)
                self.desk.go({"class": str(first), "tab": "homework"})
        return None

    def _row(self, question: Question) -> Json:
        atlas = self.desk.atlas.in_language(self._source.lang or self.desk.lang)
        worded = question.worded(atlas.carrying(self.pictures))
        return {"id": question.id, "kind": question.subject} | {
            "question": worded.view(),
            "solution": worded.solution(),
        }

    def state(self) -> Json:
        frozen: QuestionSet = frozen_with(self._source, self._questions)
        return {
            **{"set_id": self._id, "title": self._source.title, "usual_title": self._usual_title},
            **{"is_frozen": not self._draft, "was_frozen": self._is_fixed, "sizes": frozen.sizes},
            "has_swaps": bool(self._draft and self._draft.refused),
            "level": self._draft.level if self._draft else self._source.level,
            "rows": list(map(self._row, self._questions)),
            **{"sets": shelves(self.desk), "classes": classes(self.desk.database)},
            "formats": formats(self.desk.atlas),
        }
