"""One sitting or one attempt at homework, question by question."""

from collections.abc import Mapping
from functools import cached_property
from typing import Self

from geoquiz.gradebook.learner import AnsweredElsewhere, Learner
from geoquiz.locale import N_, BadInput
from geoquiz.questions import Item, Verdict
from geoquiz.records.answer_log import Sheet
from geoquiz.records.classes import Register
from geoquiz.sets import QuestionSet
from geoquiz.sets.question_set import NOTHING_TO_ASK
from geoquiz.study import sitting, teaching
from geoquiz.study.cards import SKILLS, Card, card_of, deck_of
from geoquiz.study.exercise import Exercise
from geoquiz.study.homework import Assignment
from geoquiz.ui.pages.page import Desk, Json


def assignments(register: Register) -> list[Assignment]:
    """Returns the homework on this computer, the oldest first, without its questions."""
    return [
        Assignment.from_json({"homework": lesson.details["homework"]}, lesson.title)
        for lesson in register.lessons()
    ]


def _assignment(desk: Desk, key: str) -> Assignment:
    register = Register(desk.database)
    if not (lesson := register.lesson(f"homework {key}")):
        raise BadInput(
            N_("That homework is not on this computer. Open its link or its file again.")
        )
    return Assignment.from_json(register.whole_details(lesson), lesson.title)


def _set_of(desk: Desk, plan: Json) -> QuestionSet:
    if "set" in plan:
        return desk.sets.named(plan["set"], desk.atlas)[1]
    return QuestionSet(
        desk.atlas.catalogue.t("Flags to look at again"), (), tuple(plan.get("countries", ()))
    )


class Sitting:
    def __init__(self, desk: Desk, learner: Learner, sheet: Sheet) -> None:
        self.desk, self.learner, self.key, self.plan = desk, learner, sheet.key, sheet.details
        self._homework = (
            _assignment(desk, self.plan["homework"]) if "homework" in self.plan else None
        )
        self._set = (self._homework and self._homework.set) or _set_of(desk, self.plan)
        self._judged: tuple[Exercise, str, Verdict] | None = None  # until the pupil goes on
        self._retry = ""  # why the open question may be tried again

    @classmethod
    def begin(cls, desk: Desk, learner: Learner, plan: Json) -> Self:
        plan = plan | {"skills": [skill for skill in SKILLS if skill in plan["skills"]]}
        if not deck_of(_set_of(desk, plan), plan["skills"], desk.atlas):
            raise BadInput(N_("There is nothing to ask. Tick another kind of question."))
        return cls(desk, learner, learner.begin({"kind": "study", **plan}))

    @classmethod
    def begin_homework(cls, desk: Desk, learner: Learner, key: str) -> Self:
        assignment = _assignment(desk, key)
        if not (size := len(assignment.items(desk.atlas))):
            raise BadInput(NOTHING_TO_ASK)
        return cls(desk, learner, learner.attempt(assignment, size))

    @property
    def sheet(self) -> Sheet:
        sheet = self.learner.sheet(self.key)
        assert sheet
        return sheet

    @property
    def pictures(self) -> Mapping[str, str]:
        return self._set.pictures

    @cached_property
    def _deck(self) -> list[Card]:
        return deck_of(self._set, self.plan.get("skills", ()), self.desk.atlas)

    @cached_property
    def _items(self) -> list[Item]:
        return self._homework.items(self.desk.atlas) if self._homework else []

    def _next(self) -> Exercise | None:
        if not self._homework:
            return self.learner.next_in_sitting(self.sheet, self._deck, self.desk.atlas)
        left = self._items[len(self.sheet.answers) :]
        return Exercise.of(left[0], self.desk.atlas) if left else None

    def answer(self, request: Json) -> Json | None:
        """A request names its question by number, so a double click answers only one."""
        sheet = self.sheet
        if request.get("number") != len(sheet.answers):
            return None
        match request:
            case {"do": "answer", "text": str(text)} if not self._judged and (
                asked := self._next()
            ):
                try:
                    verdict = self.learner.answer(sheet, asked, text, self.desk.atlas)
                except AnsweredElsewhere:
                    self.learner.reread()
                    raise
                self._retry = verdict.message if verdict.retry else ""
                self._judged = None if verdict.retry else (asked, text, verdict)
            case {"do": "go_on"}:
                self._judged = None
        return None

    def _summary(self) -> Json:
        answers, atlas = self.sheet.answers, self.desk.atlas
        firsts = {answer.card: answer.right for answer in reversed(answers)}
        memory, now = self.learner.memory, self.learner.now()
        missed = [card for card, right in reversed(firsts.items()) if not right]
        items = {card_of(item): item for item in self._items}
        likely = (memory.knows(card, now) for card in self._deck)
        return {
            **{"right": sum(answer.right for answer in answers), "asked": len(answers)},
            "level": sum(likely) / len(self._deck) if len(self._deck) > sitting.LENGTH else None,
            "review": [teaching.reminder(card, items.get(card), atlas) for card in missed],
        }

    def state(self) -> Json:
        answers, atlas = (
            self.sheet.answers,
            self.desk.atlas.in_language(self._set.lang or self.desk.lang),
        )
        asked, verdict = self._judged[0] if self._judged else self._next(), None
        if self._judged:
            _, text, judged = self._judged
            verdict = {"right": judged.correct, "message": judged.message}
            verdict |= {"typed": text if self._judged[0].mode == "typed" else ""}
            verdict |= teaching.lesson(self._judged[0], answers[-1].confused, atlas)
        return {
            "title": self._homework.title if self._homework else self._set.title,
            **{"plan": self.plan, "number": len(answers), "retry": self._retry, "verdict": verdict},
            "steps": [answer.right for answer in answers],
            "length": len(self._items) or sitting.length(self._deck, answers),
            "exercise": asked and teaching.asking(asked, atlas),
            "summary": None if asked else self._summary(),
        }
