"""A pupil who studies on this computer: their sittings, their homework and their files."""

import secrets
import time
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import chain, count
from random import Random
from typing import Any

from geoquiz.atlas import Atlas
from geoquiz.gradebook.gathering import gather_games
from geoquiz.locale import N_, BadInput
from geoquiz.questions import Attempt, Question, Verdict
from geoquiz.records.answer_log import AnswerLog, Owner, Sheet
from geoquiz.records.classes import LONGEST_FULL_NAME, Member, Register
from geoquiz.records.database import Database
from geoquiz.records.work_file import PROGRESS, RESULT, Work
from geoquiz.study import picking
from geoquiz.study.exercise import exercise
from geoquiz.study.homework import Assignment
from geoquiz.study.memory import Memory


class Learner:
    def __init__(
        self, database: Database, member: Member, now: Callable[[], float] = time.time
    ) -> None:
        self.member, self.now, self._log = member, now, AnswerLog(database)
        self.reread()
        if gather_games(database, member, self.sheets):
            self.reread()

    def reread(self) -> None:
        self.sheets = self._log.sheets_of(self.member.id)
        vars(self).pop("memory", None)

    @cached_property
    def memory(self) -> Memory:
        return Memory(given for sheet in self.sheets for given in sheet.answers)

    def begin(self, details: dict[str, Any]) -> Sheet:
        sheet = Sheet(secrets.token_hex(8), int(self.now()), details)
        self._log.write([(Owner(self.member.id), sheet)])
        self.sheets.append(sheet)
        return sheet

    def sheet(self, key: str) -> Sheet | None:
        return next((sheet for sheet in reversed(self.sheets) if sheet.key == key), None)

    def next_in_sitting(
        self, sheet: Sheet, deck: Sequence[Question], atlas: Atlas
    ) -> Question | None:
        """The same until it is answered, however long the pupil stays away."""
        now = sheet.answers[-1].at if sheet.answers else sheet.held_at
        rng, memory = Random(f"{sheet.key} {len(sheet.answers)}"), self.memory
        if not (question := picking.next_question(deck, memory, sheet.answers, now, rng)):
            return None
        confused, among = memory.confused_with(question.place), {each.place for each in deck}
        return exercise(question, memory.choices(question, now), confused, among, atlas, rng)

    def answer(self, sheet: Sheet, asked: Question, sent: object, atlas: Atlas) -> Verdict:
        """Stores the answer, unless it earns another try."""
        verdict, memory = asked.worded(atlas).judge_sent(sent), self.memory
        if not verdict.retry:
            given = Attempt.of(asked, verdict, self.now())
            longer = sheet._replace(answers=[*sheet.answers, given])
            if not self._log.write([(Owner(self.member.id), longer)]):
                raise AnsweredElsewhere
            self.sheets = [longer if each.key == sheet.key else each for each in self.sheets]
            memory.learn(given)
        return verdict

    def goes(self, homework_id: str) -> list[Sheet]:
        return [sheet for sheet in self.sheets if sheet.details.get("homework") == homework_id]

    def go_at(self, assignment: Assignment, size: int) -> Sheet:
        """An unfinished one goes on, so that a bad start cannot be thrown away."""
        unfinished = (s for s in self.goes(assignment.id) if not is_finished(s))
        details = {"kind": "homework", "homework": assignment.id, "title": assignment.title}
        return next(unfinished, None) or self.begin(details | {"size": size})

    def result(self, homework_id: str) -> Work:
        """Every finished attempt, so that the teacher can choose the first or the best."""
        finished = [sheet for sheet in self.goes(homework_id) if is_finished(sheet)]
        return Work(RESULT, self.member.key, self.member.name, finished)

    def progress(self) -> Work:
        return Work(
            PROGRESS, self.member.key, self.member.name, [s for s in self.sheets if s.answers]
        )


class AnsweredElsewhere(BadInput):
    def __init__(self) -> None:
        super().__init__(N_("That question was answered in another window."))


def is_finished(attempt: Sheet) -> bool:
    return bool(attempt.answers) and len(attempt.answers) == attempt.details.get("size")


def load_progress(database: Database, work: Work, present: Member | None) -> Member:
    """Adds whatever is new to its own learner, who is made if need be."""
    register, log = Register(database), AnswerLog(database)
    keys = {sheet.key for sheet in work.sheets}
    owner = next((m for m in register.members() if m.key == work.learner), None)
    if not owner and (namesake := register.called(work.name)):
        # A namesake who has studied here, and is not the one loading it, is someone else.
        theirs = {sheet.key for sheet in log.sheets_of(namesake.id) if sheet.answers}
        is_the_same = (present and present.id == namesake.id) or not theirs or theirs & keys
        if is_the_same:
            register.change(owner := namesake._replace(key=work.learner))
    if not owner:
        numbered = (f"{work.name[: LONGEST_FULL_NAME - 5]} {n}" for n in count(2))
        name = next(n for n in chain([work.name], numbered) if not register.called(n))
        register.add([(name, "")], key=work.learner)
        owner = register.members()[-1]
    log.write((Owner(owner.id), sheet) for sheet in work.sheets)
    return owner
