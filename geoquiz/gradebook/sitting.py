"""One sitting or one attempt at homework, question by question."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Protocol, Self

from geoquiz.atlas import Atlas
from geoquiz.gradebook.learner import AnsweredElsewhere, Learner
from geoquiz.locale import N_, BadInput
from geoquiz.questions import Question, Verdict
from geoquiz.questions.attempt import total
from geoquiz.records.answer_log import Sheet
from geoquiz.records.classes import Register
from geoquiz.records.database import Database
from geoquiz.records.teacher import SavedSets
from geoquiz.sets import QuestionSet
from geoquiz.sets.question_set import NOTHING_TO_ASK
from geoquiz.sets.region import Region
from geoquiz.study import picking, teaching
from geoquiz.study.deck import SKILLS, deck_of
from geoquiz.study.homework import Assignment

Json = dict[str, Any]


class Host(Protocol):
    """What a sitting needs of the screen that shows it."""

    @property
    def database(self) -> Database: ...
    @property
    def sets(self) -> SavedSets: ...
    @property
    def atlas(self) -> Atlas: ...


def assignments(register: Register) -> list[Assignment]:
    """Returns the homework on this computer, the oldest first, without its questions."""
    return [
        Assignment.from_json({"homework": lesson.details["homework"]}, lesson.title)
        for lesson in register.lessons()
        if lesson.kind == "homework"
    ]


def _assignment(host: Host, key: str) -> Assignment:
    register = Register(host.database)
    if not (lesson := register.lesson(f"homework {key}")):
        raise BadInput(
            N_("That homework is not on this computer. Open its link or its file again.")
        )
    return Assignment.from_json(register.whole_details(lesson), lesson.title)


def _set_of(host: Host, plan: Json) -> QuestionSet:
    if "set" in plan:
        return host.sets.named(plan["set"], host.atlas)[1]
    return QuestionSet(
        host.atlas.catalogue.t("Flags to look at again"), (), tuple(plan.get("countries", ()))
    )


class Sitting:
    def __init__(self, host: Host, learner: Learner, sheet: Sheet) -> None:
        self.host, self.learner, self.key, self.plan = host, learner, sheet.key, sheet.details
        self._homework = (
            _assignment(host, self.plan["homework"]) if "homework" in self.plan else None
        )
        self._set = (self._homework and self._homework.set) or _set_of(host, self.plan)
        self._judged: tuple[Question, str, Verdict] | None = None  # until the pupil goes on
        self._retry = ""  # why the open question may be tried again

    @classmethod
    def begin(cls, host: Host, learner: Learner, plan: Json) -> Self:
        plan = plan | {"skills": [skill for skill in SKILLS if skill in plan["skills"]]}
        if not deck_of(_set_of(host, plan), plan["skills"], host.atlas):
            raise BadInput(N_("There is nothing to ask. Tick another kind of question."))
        return cls(host, learner, learner.begin({"kind": "study", **plan}))

    @classmethod
    def begin_homework(cls, host: Host, learner: Learner, key: str) -> Self:
        assignment = _assignment(host, key)
        if not (size := len(assignment.drawn(host.atlas))):
            raise BadInput(NOTHING_TO_ASK)
        return cls(host, learner, learner.go_at(assignment, size))

    @property
    def sheet(self) -> Sheet:
        sheet = self.learner.sheet(self.key)
        assert sheet
        return sheet

    @property
    def pictures(self) -> Mapping[str, str]:
        return self._set.pictures

    @property
    def _atlas(self) -> Atlas:
        return self.host.atlas.carrying(self.pictures)

    @cached_property
    def _deck(self) -> list[Question]:
        return deck_of(self._set, self.plan.get("skills", ()), self._atlas)

    @cached_property
    def _drawn(self) -> list[Question]:
        return self._homework.drawn(self._atlas) if self._homework else []

    @cached_property
    def _region(self) -> Region:
        return self._set.region(self._atlas)

    def _next(self) -> Question | None:
        if self._homework:
            return next(iter(self._drawn[len(self.sheet.answers) :]), None)
        question = self.learner.next_in_sitting(self.sheet, self._deck, self._atlas)
        return question and self._region.framed(question)

    def answer(self, request: Json) -> Json | None:
        """A request names its question by number, so a double click answers only one."""
        sheet = self.sheet
        if request.get("number") != len(sheet.answers):
            return None
        match request:
            case {"do": "answer", "text": sent} if not self._judged and (asked := self._next()):
                text = asked.worded(self._atlas).read(sent).text
                try:
                    verdict = self.learner.answer(sheet, asked, text, self._atlas)
                except AnsweredElsewhere:
                    self.learner.reread()
                    raise
                self._retry = verdict.message if verdict.retry else ""
                self._judged = None if verdict.retry else (asked, text, verdict)
            case {"do": "go_on"}:
                self._judged = None
        return None

    def _summary(self) -> Json:
        answers, atlas = self.sheet.answers, self._atlas
        firsts = {answer.question.id: answer for answer in reversed(answers)}
        memory, now = self.learner.memory, self.learner.now()
        drawn = {question.id: question for question in self._drawn}
        missed = [drawn.get(key, a.question) for key, a in reversed(firsts.items()) if not a.right]
        likely = (memory.knows(question, now) for question in self._deck)
        return {
            **{"right": total(answers), "asked": len(answers)},
            "level": sum(likely) / len(self._deck) if len(self._deck) > picking.LENGTH else None,
            "review": [teaching.reminder(question.worded(atlas)) for question in missed],
        }

    def state(self) -> Json:
        answers, atlas = (
            self.sheet.answers,
            self._atlas.in_language(self._set.lang or self._atlas.lang),
        )
        question, verdict = self._judged[0] if self._judged else self._next(), None
        asked = question and question.worded(atlas)
        if asked and self._judged:
            _, text, judged = self._judged
            verdict = {"right": judged.correct, "message": judged.message, "given": text}
            verdict |= {"typed": text if asked.mode == "typed" else ""}
            verdict |= teaching.taught(asked, judged.confused_with)
        return {
            "title": self._homework.title if self._homework else self._set.title,
            **{"plan": self.plan, "number": len(answers), "retry": self._retry, "verdict": verdict},
            "steps": [answer.right for answer in answers],
            "length": len(self._drawn) or picking.length(self._deck, answers),
            "exercise": asked and teaching.asking(asked),
            "summary": None if asked else self._summary(),
        }
