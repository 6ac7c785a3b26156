"""Takes pupils' codes, result files and progress files into a class."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from geoquiz.formats.text import decode
from geoquiz.gradebook.learner import is_finished
from geoquiz.gradebook.matching import Matching
from geoquiz.gradebook.receipts import Done, Receipt, told_of
from geoquiz.gradebook.setting import assignment_in, exported, key_of, remember
from geoquiz.gradebook.zipped import unzipped
from geoquiz.homework.code import LONGEST_TEXT, Answers, codes_in
from geoquiz.homework.source import assignment_in_page, is_page
from geoquiz.locale import N_, BadInput, Refusal
from geoquiz.records.answer_log import AnswerLog, Owner, Sheet
from geoquiz.records.class_sheets import ClassSheets
from geoquiz.records.classes import Register
from geoquiz.records.namesakes import candidates
from geoquiz.records.work_file import PROGRESS, Work, is_work, read_work
from geoquiz.study.homework import Assignment

if TYPE_CHECKING:
    from geoquiz.gradebook.marking import Marker

Received = Receipt | Done | BadInput
Name = str | Refusal

DAMAGED_CODE = N_("{name}: the code is cut short or altered, and is skipped. Ask for it again.")


class InTray:
    def __init__(self, register: Register, expected: str = "") -> None:
        """`expected` is the key of the homework that the teacher is looking at."""
        self.register, self.database, self._expected = register, register.database, expected
        self._markers: dict[str, Marker] = {}

    def handed_in(self, lesson_id: int) -> list[dict[str, Any]]:
        return ClassSheets(self.register).handed_in(lesson_id)

    def _hold(self, assignment: Assignment, held_at: float | None = None) -> int:
        known = self.register.lesson(key := key_of(assignment.id))
        if known and "homework" in known.details:
            return known.id
        details = assignment.to_json() | (known.details if known else {})
        return self.register.hold(key, "homework", assignment.title, details, held_at)

    def _homework(self, sheet: Sheet, name: Name) -> int:
        """Work that was set on another computer, or as a page for no class, brings its lesson."""
        key = key_of(sheet.details["homework"])
        if lesson := self.register.lesson(key):
            return lesson.id
        if assignment := exported(self.database, sheet.details["homework"]):
            return self._hold(assignment, sheet.held_at)
        if others := ClassSheets(self.register).holding(key):
            message = N_("{name} is homework of the class {other}.")
            raise BadInput(message, name=name, other=others[0].name)
        return self.register.hold(key, "homework", sheet.details["title"], {}, sheet.held_at)

    def _owner(self, work: Work, keys: set[str]) -> tuple[Register, int | None]:
        """Returns the class and the pupil, among all the classes that have this homework."""
        holders = ClassSheets(self.register).holding(min(keys)) if len(keys) == 1 else []
        if len(holders) < 2 or work.format == PROGRESS:
            return self.register, Matching(self.register).pupils_of({work.learner: work.name})[
                work.learner
            ]
        for register in (self.register, *holders):
            for sender in Matching(register).senders():
                if sender.key == work.learner and sender.pupil_id:
                    return register, sender.pupil_id
        classes = {member.id: (each, member) for each in holders for member in each.members()}
        found = candidates(work.name, [member for _, member in classes.values()])
        # What the teacher has left unmatched here stays so.
        is_known = any(each.key == work.learner for each in Matching(self.register).senders())
        return (
            (classes[found[0].id][0], found[0].id)
            if len(found) == 1 and not is_known
            else (self.register, None)
        )

    def _take(self, work: Work, name: Name) -> Receipt | Done:
        attempts = [s for s in work.sheets if s.details["kind"] == "homework" and is_finished(s)]
        placed = []
        if work.format == PROGRESS:
            # A pupil who hands in the wrong file has still done this class's homework.
            known = {lesson.key for lesson in self.register.lessons()}
            attempts = [s for s in attempts if key_of(s.details["homework"]) in known]
            practice = self.register.hold("practice", "practice", "", {})
            own = (s for s in work.sheets if s.details["kind"] not in ("homework", "room"))
            placed = [(practice, sheet) for sheet in own]
        placed += [(self._homework(sheet, name), sheet) for sheet in attempts]
        keys = {key_of(sheet.details["homework"]) for sheet in attempts}
        home, pupil = self._owner(work, keys)
        if home.class_id != self.register.class_id:
            placed = [(InTray(home)._homework(sheet, name), sheet) for sheet in attempts]
        sheets = ((Owner(pupil, lesson, work.learner, work.name), s) for lesson, s in placed)
        is_new = AnswerLog(self.database).write(sheets)
        ClassSheets(home).claim(work.learner)
        if home.class_id != self.register.class_id:
            return Done(N_("{name}: it counts in the class {other}."), name=name, other=home.name)
        return Receipt(name, work.learner, work.name, keys, bool(placed), bool(is_new))

    def _marker(self, homework_id: str, name: Name) -> "Marker":
        from geoquiz.gradebook.marking import Marker  # with shapely and the word lists

        if homework_id not in self._markers:
            holders = ClassSheets(self.register).holding(key := key_of(homework_id))
            known = filter(None, (assignment_in(each, each.lesson(key)) for each in holders))
            if not (assignment := next(known, None) or exported(self.database, homework_id)):
                message = N_(
                    "{name}: its homework is not on this computer."
                    " Take in the homework’s own page, and then this again."
                )
                raise BadInput(message, name=name)
            self._markers[homework_id] = Marker(assignment)
        return self._markers[homework_id]

    def _take_code(self, answers: Answers | None, name: Name) -> Received:
        try:
            work = answers and self._marker(answers.homework, name).work_of(answers)
            return self._take(work, name) if work else BadInput(DAMAGED_CODE, name=name)
        except BadInput as cause:
            return cause

    def receive_codes(self, text: str, file: str = "") -> list[Received]:
        """Stores each code in a text, which was pasted or is that of a file."""
        found = list(codes_in(text))
        in_file = N_("{file}, {where}")
        return [
            self._take_code(answers, Refusal(in_file, file=file, where=where) if file else where)
            for where, answers in found
        ]

    def _take_file(self, content: bytes, name: str) -> list[Received]:
        if is_page(content):
            self._hold(assignment := assignment_in_page(content, name))
            remember(self.database, assignment)
            message = N_("{name} is the page of “{title}”, whose codes can now be taken in.")
            return [Done(message, name=name, title=assignment.title)]
        may_hold_codes = len(content) <= LONGEST_TEXT and not is_work(content)
        received = self.receive_codes(decode(content), name) if may_hold_codes else []
        return received or [self._take(read_work(content, name), name)]

    def report(self, received: Iterable[Received]) -> Iterator[tuple[bool, Refusal]]:
        """For each, as things stand now: whether it counts here, and what became of it."""
        names = {member.id: member.name for member in self.register.members()}
        pupils = {s.key: names.get(s.pupil_id or 0) for s in Matching(self.register).senders()}
        lessons = self.register.lessons()
        for each in received:
            if isinstance(each, Refusal):
                yield isinstance(each, Done), each
            elif each.sender in pupils or not each.has_work:  # or else its work has been deleted
                yield told_of(each, pupils.get(each.sender), self._expected, lessons)

    def take_in(self, content: bytes, name: str) -> Iterator[tuple[bool, Refusal]]:
        """Stores a file, or each file of a zip, and reports on it."""
        return self.report(list(self.receive(content, name)))

    def receive(self, content: bytes, name: str) -> Iterator[Received]:
        try:
            files = (
                list(unzipped(content, name)) if content.startswith(b"PK") else [(content, name)]
            )
        except BadInput as cause:
            yield cause
            return
        # A page comes before the codes that need it, and its package's manifest says nothing.
        for each in sorted(files, key=lambda file: not is_page(file[0])):
            try:
                yield from self._take_file(*each) if each[1] != "imsmanifest.xml" else ()
            except BadInput as cause:
                yield cause
