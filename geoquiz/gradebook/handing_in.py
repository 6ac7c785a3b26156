"""Takes pupils' result files and progress files into a class."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from geoquiz.gradebook.learner import is_finished
from geoquiz.gradebook.matching import Matching
from geoquiz.gradebook.zipped import unzipped
from geoquiz.locale import N_, BadInput, Refusal
from geoquiz.records.answer_log import AnswerLog, Owner, Sheet
from geoquiz.records.class_sheets import ClassSheets
from geoquiz.records.classes import Register
from geoquiz.records.work_file import PROGRESS, read_work


class Receipt(NamedTuple):
    """What a file held. Whose it is may be decided later."""

    name: str
    sender: str
    signed: str
    homework: set[str]  # the keys of its lessons
    has_work: bool
    is_new: bool


class InTray:
    def __init__(self, register: Register, expected: str = "") -> None:
        """`expected` is the key of the homework that the teacher is looking at."""
        self.register, self.database, self._expected = register, register.database, expected

    def handed_in(self, lesson_id: int) -> list[dict[str, Any]]:
        return ClassSheets(self.register).handed_in(lesson_id)

    def _homework(self, sheet: Sheet, name: str) -> int:
        """Work that was set on another computer, or on Binder, brings its own lesson."""
        key = f"homework {sheet.details['homework']}"
        if lesson := self.register.lesson(key):
            return lesson.id
        if other := ClassSheets(self.register).class_holding(key):
            raise BadInput(N_("{name} is homework of the class {other}."), name=name, other=other)
        return self.register.hold(key, "homework", sheet.details["title"], {}, sheet.held_at)

    def _take_one(self, content: bytes, name: str) -> Receipt:
        work = read_work(content, name)
        attempts = [s for s in work.sheets if s.details["kind"] == "homework" and is_finished(s)]
        placed = []
        if work.format == PROGRESS:
            # A pupil who hands in the wrong file has still done this class's homework.
            known = {lesson.key for lesson in self.register.lessons()}
            attempts = [s for s in attempts if f"homework {s.details['homework']}" in known]
            practice = self.register.hold("practice", "practice", "", {})
            own = (s for s in work.sheets if s.details["kind"] not in ("homework", "room"))
            placed = [(practice, sheet) for sheet in own]
        placed += [(self._homework(sheet, name), sheet) for sheet in attempts]
        pupil = Matching(self.register).pupils_of({work.learner: work.name})[work.learner]
        sheets = ((Owner(pupil, lesson, work.learner, work.name), s) for lesson, s in placed)
        is_new = AnswerLog(self.database).write(sheets)
        keys = {f"homework {sheet.details['homework']}" for sheet in attempts}
        return Receipt(name, work.learner, work.name, keys, bool(placed), bool(is_new))

    def _told(self, receipt: Receipt, pupil: str | None) -> tuple[bool, Refusal]:
        named, keys = {"name": receipt.name, "pupil": pupil or receipt.signed}, receipt.homework
        if not receipt.has_work:
            return False, Refusal(N_("{name}: it holds no finished work for this class."), **named)
        if self._expected and not keys:
            message = (
                N_("{name}: {pupil}’s study is taken in, but it has no finished homework.")
                if pupil
                else N_(
                    "{name} has no finished homework."
                    " Its study counts once you say who “{pupil}” is."
                )
            )
            return False, Refusal(message, **named)
        if self._expected and self._expected not in keys:
            titles = ", ".join(each.title for each in self.register.lessons() if each.key in keys)
            message = (
                N_("{name} is {pupil}’s result for another homework, and counts there: {title}.")
                if pupil
                else N_(
                    "{name} is for another homework: {title}."
                    " It counts there once you say who “{pupil}” is."
                )
            )
            return False, Refusal(message, title=titles, **named)
        if not pupil:
            message = N_("{name}: it does not count until you say who “{pupil}” is.")
            return False, Refusal(message, **named)
        if receipt.is_new:
            return True, Refusal(N_("{name}: taken in for {pupil}."), **named)
        return True, Refusal(N_("{name}: nothing new in it."), **named)

    def report(self, received: Iterable[Receipt | BadInput]) -> Iterator[tuple[bool, Refusal]]:
        """For each file, as things stand now: whether it counts here, and what became of it."""
        names = {member.id: member.name for member in self.register.members()}
        pupils = {s.key: names.get(s.pupil_id or 0) for s in Matching(self.register).senders()}
        for each in received:
            if isinstance(each, BadInput):
                yield False, each
            elif each.sender in pupils or not each.has_work:  # or else its work has been deleted
                yield self._told(each, pupils.get(each.sender))

    def take_in(self, content: bytes, name: str) -> Iterator[tuple[bool, Refusal]]:
        """Stores a file, or each file of a zip, and reports on it."""
        return self.report(list(self.receive(content, name)))

    def receive(self, content: bytes, name: str) -> Iterator[Receipt | BadInput]:
        try:
            files = (
                list(unzipped(content, name)) if content.startswith(b"PK") else [(content, name)]
            )
        except BadInput as cause:
            yield cause
            return
        for each in files:
            try:
                yield self._take_one(*each)
            except BadInput as cause:
                yield cause
