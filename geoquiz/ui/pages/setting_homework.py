"""The teacher's side of homework: setting it, and taking it in."""

import json
from datetime import date

from geoquiz.checks import check_choice, check_number
from geoquiz.gradebook.handing_in import InTray, Receipt
from geoquiz.locale import BadInput
from geoquiz.names import tidy
from geoquiz.records.classes import Lesson, Register
from geoquiz.records.teacher import read_setting, write_setting
from geoquiz.sets.question_set import LONGEST_TITLE
from geoquiz.study.homework import MOST_QUESTIONS, Assignment, clean_address
from geoquiz.table.feed import download
from geoquiz.ui.pages.page import Desk, Json, file_stem
from geoquiz.ui.pages.shelves import shelves

ATTEMPTS = ("first", "best")
OWN_KEYS = ("attempt", "unmarked")  # of a lesson's details, and no part of the assignment


class HomeworkDesk:
    def __init__(self, desk: Desk, register: Register) -> None:
        self.desk, self._register = desk, register
        self._received: list[Receipt | BadInput] = []
        self._chosen = ""

    def _lesson(self) -> Lesson | None:
        """The one that was chosen, or else the latest."""
        listed = [each for each in reversed(self._register.lessons()) if each.kind == "homework"]
        return next((each for each in listed if each.key == self._chosen), next(iter(listed), None))

    def forget_files(self) -> None:
        """What was said of the files may no longer be true, or may name a deleted pupil."""
        self._received = []

    def _set(self, name: str, count: int, title: str, level: object) -> None:
        check_number("count", count, 1, MOST_QUESTIONS)
        atlas = self.desk.atlas
        found = self.desk.sets.named(name, atlas, level)[1]
        wanted = (tidy(title) or found.title or atlas.catalogue.t("Homework"))[: LONGEST_TITLE - 5]
        taken = {each.title for each in self._register.lessons() if each.kind == "homework"}
        numbered = (f"{wanted} ({number})" for number in range(2, len(taken) + 2))
        title = next(each for each in (wanted, *numbered) if each not in taken)
        assignment = Assignment.chosen_from(found, count, atlas, title, date.today().isoformat())
        self._chosen, self._received = f"homework {assignment.id}", []
        self._register.hold(self._chosen, "homework", title, assignment.to_json())

    def answer(self, request: Json, content: bytes) -> Json | None:
        lesson = self._lesson()
        match request:
            case {"do": "set_homework", "set": str(name), "count": count}:
                self._set(name, count, str(request.get("title", "")), request.get("set_level"))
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
            "received": [[is_read, told.told_in(self.desk.lang)] for is_read, told in received],
            "assignment": lesson
            and {"key": lesson.key, "attempt": lesson.details.get("attempt", ATTEMPTS[0])}
            | {"handed_in": InTray(self._register).handed_in(lesson.id)}
            | self._way_out(lesson, address),
        }
