"""The teacher's side of homework: setting it, and taking it in."""

import json
from datetime import date

from msgspec import Struct

from geoquiz.checks import check_choice, check_number
from geoquiz.formats.text import decode
from geoquiz.gradebook.comparing import attempts_at, compared, due_of
from geoquiz.gradebook.handing_in import InTray, Received
from geoquiz.gradebook.receipts import Receipt
from geoquiz.gradebook.setting import assignment_in, set_for, uncorrected
from geoquiz.homework.purpose import PAGE_SUFFIXES, Purpose
from geoquiz.locale import N_, BadInput
from geoquiz.records.classes import Lesson, Register, classes
from geoquiz.records.teacher import read_setting, write_setting
from geoquiz.stored import read_as
from geoquiz.study.homework import MODES, MOST_QUESTIONS, Assignment, Mode, clean_address
from geoquiz.table.feed import download
from geoquiz.ui.pages.page import Desk, Json, file_stem
from geoquiz.ui.pages.shelves import shelves

ATTEMPTS = ("first", "best")
OWN_KEYS = ("attempt", "unmarked")  # of a lesson's details, and no part of the assignment


class _Setting(Struct):
    set: str
    count: int
    set_level: str | None = None
    title: str = ""
    due: str = ""
    mode: Mode = "practice"
    classes: list[int] = []


def _checked_day(day: str) -> str:
    try:
        return day and date.fromisoformat(day).isoformat()
    except ValueError:
        raise BadInput(N_("“{day}” is not a date."), day=day) from None


def set_homework(desk: Desk, request: Json, own: Register | None = None) -> str:
    """Sets it for the classes that the request names, and for `own`. Returns its key."""
    wish = read_as(_Setting, request)
    check_number("count", wish.count, 1, MOST_QUESTIONS)
    wanted = {*wish.classes, own and own.class_id}
    ids = [each["id"] for each in classes(desk.database) if each["id"] in wanted]
    if not (registers := [Register(desk.database, number) for number in ids]):
        raise BadInput(N_("There is no such class on this computer."))
    source, due = desk.sets.named(wish.set, desk.atlas, wish.set_level)[1], _checked_day(wish.due)
    return set_for(
        registers, source, wish.count, desk.atlas, title=wish.title, due=due, mode=wish.mode
    )


class HomeworkDesk:
    def __init__(self, desk: Desk, register: Register) -> None:
        self.desk, self._register = desk, register
        self._received: list[Received] = []
        self._chosen = ""

    def _lesson(self) -> Lesson | None:
        """The one that was chosen, or else the latest."""
        listed = [each for each in reversed(self._register.lessons()) if each.kind == "homework"]
        return next((each for each in listed if each.key == self._chosen), next(iter(listed), None))

    def forget_files(self) -> None:
        """What was said of the files may no longer be true, or may name a deleted pupil."""
        self._received = []

    def _receive(self, tray: InTray, content: bytes) -> None:
        """Codes that are all for one other homework open that one."""
        if not (received := tray.receive_codes(decode(content, "utf-8"))):
            raise BadInput(N_("There is no code in that text. A code begins with GQ1."))
        keys = {key for each in received if isinstance(each, Receipt) for key in each.homework}
        self._received, self._chosen = received, min(keys) if len(keys) == 1 else self._chosen

    def _page(self, lesson: Lesson, form: str) -> Json:
        from geoquiz.homework.page import write_page  # with shapely and the word lists

        check_choice("format", form, PAGE_SUFFIXES)
        assignment = assignment_in(self._register, lesson)
        assert assignment
        page = write_page(assignment, self.desk.lang, Purpose(is_packaged=form == "scorm"))
        name = file_stem(lesson.title) + PAGE_SUFFIXES[form]
        warnings = uncorrected(assignment, self.desk.atlas, self.desk.database)
        return download(name, page) | {"notice": " ".join(warnings)}

    def answer(self, request: Json, content: bytes) -> Json | None:
        lesson = self._lesson()
        match request:
            case {"do": "set_homework"}:
                self._chosen, self._received = set_homework(self.desk, request, self._register), []
            case {"do": "paste_codes"}:
                self._chosen = lesson.key if lesson else ""
                self._receive(InTray(self._register, self._chosen), content)
                return {"done": True}
            case {"do": "due", "due": str(day)} if lesson and "homework" in lesson.details:
                head = {k: v for k, v in lesson.details["homework"].items() if k != "due"}
                head |= {"due": _checked_day(day)} if day else {}
                self._register.hold(lesson.key, "homework", "", lesson.details | {"homework": head})
            case {"do": "homework_file", "format": str(form)} if (
                lesson and "homework" in lesson.details
            ):
                return self._page(lesson, form)
            case {"do": "choose_homework", "key": str(key)}:
                self._chosen, self._received = key, []
            case {"do": "pupils_address", "address": str(typed)}:
                address = clean_address(typed) if typed.strip() else ""
                write_setting(self.desk.database, "pupils_address", address)
            case {"do": "hand_in", "name": str(name)}:
                earlier = [] if request.get("is_first") else self._received
                self._chosen = lesson.key if lesson else ""  # or a stray file would change the page
                tray = InTray(self._register, self._chosen)
                self._received = [*earlier, *tray.receive(content, name)]
            case {"do": "attempt", "attempt": attempt} if lesson:
                check_choice("attempt", attempt, ATTEMPTS)
                self._register.hold(
                    lesson.key, "homework", "", lesson.details | {"attempt": attempt}
                )
            case {"do": "homework_file"} if lesson and "homework" in lesson.details:
                details = self._register.whole_details(lesson)
                fields = {key: value for key, value in details.items() if key not in OWN_KEYS}
                stem = f"{self.desk.atlas.catalogue.t('Homework')} - {file_stem(lesson.title)}"
                name = f"{stem} - {date.fromtimestamp(lesson.held_at)}.geoquiz"
                return download(name, json.dumps(fields, ensure_ascii=False))
            case {"do": "delete_homework"} if lesson:
                self._register.drop_lesson(lesson.key)
                self.forget_files()
        return None

    def _way_out(self, lesson: Lesson, address: str) -> Json:
        from geoquiz.qr_code import qr_code

        if "homework" not in lesson.details or not address:
            return {"has_file": "homework" in lesson.details, "link": None}
        details = self._register.whole_details(lesson)
        link, is_whole = Assignment.from_json(details, lesson.title).link(address)
        return {"has_file": True, "link": link, "is_whole": is_whole, "qr": qr_code(link)}

    def state(self) -> Json:
        lesson, address = self._lesson(), read_setting(self.desk.database, "pupils_address") or ""
        report = InTray(self._register, self._chosen).report(self._received)
        received = sorted(report, key=lambda each: each[0])
        return {
            **{"sets": shelves(self.desk), "pupils_address": address},
            **{"classes": classes(self.desk.database), "class_id": self._register.class_id},
            "received": [[is_read, told.told_in(self.desk.lang)] for is_read, told in received],
            "assignment": lesson
            and {"key": lesson.key, "attempt": lesson.details.get("attempt", ATTEMPTS[0])}
            | {
                "due": due_of(lesson),
                "mode": lesson.details.get("homework", {}).get("mode", MODES[0]),
            }
            | {"handed_in": attempts_at(self._register, lesson)}
            | {"compared": compared(self._register, lesson.key, self.desk.atlas)}
            | self._way_out(lesson, address),
        }
