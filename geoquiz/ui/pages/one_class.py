"""One class: its list, its homework and its results."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from typing import TYPE_CHECKING, get_args

from geoquiz.checks import check_choice
from geoquiz.gradebook.class_list import LONGEST_IDENTIFIER
from geoquiz.gradebook.comparing import counted_at, due_of
from geoquiz.gradebook.erasing import Erasure
from geoquiz.gradebook.filing import Filing
from geoquiz.gradebook.matching import Matching
from geoquiz.locale import N_, BadInput
from geoquiz.names import tidy
from geoquiz.records.classes import Need, Register, classes, full_name
from geoquiz.table.feed import download
from geoquiz.ui.pages.class_list import ClassListPage
from geoquiz.ui.pages.editor import EditorPage
from geoquiz.ui.pages.freezing import FreezingPage
from geoquiz.ui.pages.page import Desk, Json, Page, file_stem
from geoquiz.ui.pages.setting_homework import HomeworkDesk

if TYPE_CHECKING:
    from geoquiz.gradebook.report import Report

TABS = ("map", "pupils", "questions", "marks", "homework", "list")


def _midnight(day: str, later: int = 0) -> float:
    try:
        return datetime.combine(date.fromisoformat(day) + timedelta(later), time()).timestamp()
    except (ValueError, OverflowError, OSError):
        raise BadInput(N_("“{day}” is not a date."), day=day) from None


class ClassPage(Page):
    name, is_for_teachers = "class", True

    def __init__(self, desk: Desk, query: Mapping[str, str]) -> None:
        super().__init__(desk)
        found = [each for each in classes(desk.database) if str(each["id"]) == query["class"]]
        if not found:
            raise BadInput(N_("There is no such class on this computer."))
        self._register = Register(desk.database, found[0]["id"])
        self._filing, self._homework = Filing(self._register), HomeworkDesk(desk, self._register)
        self._tab = query.get("tab", TABS[0])
        check_choice("tab", self._tab, TABS)
        self._period, self._scale = {"lesson": "", "since": "", "until": ""}, 20
        self._report: Report | None = None
        self._reported_in = desk.atlas
        self._shown: tuple[object, Json] = None, {}
        self._filing.refresh_rooms()
        self._revision = desk.database.revision

    @property
    def _title(self) -> str:
        return self._register.name or ""

    def check(self) -> None:
        if self._register.name is None:
            self.desk.go({"page": "classes"})
            raise BadInput(N_("That class was deleted in another window."))
        if self._revision != self.desk.database.revision:
            self._filing.refresh_rooms()
            self._report, self._shown = None, (None, {})
            self._revision = self.desk.database.revision

    @property
    def address(self) -> dict[str, str]:
        return {"class": str(self._register.class_id), "tab": self._tab}

    @property
    def report(self) -> Report:
        from geoquiz.gradebook.report import Report  # pandas is 25 MB that a game does not need

        if not self._report or self._reported_in is not self.desk.atlas:
            lesson, since, until = (self._period[key] for key in ("lesson", "since", "until"))
            span = _midnight(since) if since else 0, _midnight(until, 1) if until else float("inf")
            self._report = Report(self._register, self.desk.atlas, lesson, *span)
            self._reported_in = self.desk.atlas
        return self._report

    def answer(self, request: Json, content: bytes) -> Json | None:
        if request.get("do") == "ping":
            return None
        self._shown = None, {}
        match request:
            case {"do": "tab", "tab": tab} if tab in TABS:
                self._tab = tab
            case {"do": "scale", "scale": 20 | 100 as scale}:
                self._scale = scale
            case {"do": "export_marks", "form": str(form)}:
                return self._export(form)
            case {"do": "weigh", "request": dict(weighed)} if erasure := self._erasure(weighed):
                return {"losses": erasure.losses(self.desk.atlas.catalogue)}
            case {"do": "set_of_mistakes"}:
                self._make_set()
            case {"do": "five_for_today"}:
                self._five_for_today()
            case _:
                self._report = None
                return self._change(request, content)
        return None

    def _erasure(self, request: Json) -> Erasure | None:
        match request:
            case {"do": "erase_pupil", "pupil": number}:
                return Erasure(self._register, [self._register.member(number)])
            case {"do": "erase_sender", "sender": str(sender)}:
                return Erasure.of_sender(self._register, sender)
            case {"do": "erase_class"}:
                return Erasure.of_class(self._register)
        return None

    def _change(self, request: Json, content: bytes) -> Json | None:
        register, filing = self._register, self._filing
        match request:
            case {"do": "period", "lesson": str(lesson), "since": str(since), "until": str(until)}:
                for day in filter(None, (since, until)):
                    _midnight(day, 1)
                self._period = {"lesson": lesson, "since": since, "until": until}
            case {"do": "add_pupils"}:
                return ClassListPage(self.desk, register, request, content).open()
            case {
                "do": "change_pupil",
                "pupil": number,
                "name": str(name),
                "school_id": str(given),
            }:
                school_id = tidy(given)[:LONGEST_IDENTIFIER]
                member = register.member(number)
                needs = tuple(need for need in get_args(Need) if request.get(need))
                register.change(
                    member._replace(name=full_name(name), school_id=school_id, needs=needs)
                )
                return {"done": True}
            case {"do": "rename_class", "name": str(name)}:
                register.rename(name)
                return {"done": True}
            case _ if erasure := self._erasure(request):
                erasure.carry_out()
                if request["do"] != "erase_sender":
                    self._homework.forget_files()
                if register.name is None:
                    self.desk.go({"page": "classes"})
            case {"do": "count_lesson", "key": str(key), "on": bool(on)} if (
                found := register.lesson(key)
            ):
                register.hold(key, found.kind, found.title, found.details | {"unmarked": not on})
            case {"do": "file_room", "room": str(room_id)}:
                filing.file_room(room_id)
            case {"do": "unfile_room", "room": str(room_id)}:
                for each in (each for each in register.lessons() if each.room_id == room_id):
                    register.drop_lesson(each.key)
            case {"do": "match", "sender": str(sender), "pupil": number}:
                Matching(register).match(sender, register.member(number) if number else None)
            case _:
                self._tab = "homework" if request.get("do") == "hand_in" else self._tab
                return self._homework.answer(request, content)
        return None

    def _export(self, form: str) -> Json:
        from geoquiz.gradebook.mark_sheet import SUFFIXES, mark_sheet

        check_choice("format", form, SUFFIXES)
        content, left_out = mark_sheet(self.report, form, self._scale)
        words = self.desk.atlas.catalogue
        told = words.t(
            "Left out, for want of an identifier: {names}.", names=words.listed(left_out)
        )
        scale = words.t(
            "In Moodle a new grade item is out of 100 unless you change it."
            " These marks are out of {scale}.",
            scale=self._scale,
        )
        by_name = [m.name for m in self.report.members if form == "canvas" and not m.school_id]
        exact = words.t(
            "With no identifier, Canvas needs its own spelling of these names: {names}.",
            names=words.listed(by_name),
        )
        notice = " ".join(
            [told] * bool(left_out) + [scale] * (form == "moodle") + [exact] * bool(by_name)
        )
        return download(file_stem(self._title) + SUFFIXES[form], content) | (
            {"notice": notice} if notice else {}
        )

    def _make_set(self) -> None:
        from geoquiz.gradebook.next_lesson import set_of_mistakes

        title = self.desk.atlas.catalogue.t("{name}: to look at again", name=self._title)
        made = set_of_mistakes(self.report, title)
        if not made.questions:
            raise BadInput(N_("The class has missed nothing often enough to make a set of."))
        self.desk.page = EditorPage(self.desk, self.desk.sets.add(made))

    def _five_for_today(self) -> None:
        """Each class has one such set, so that they do not pile up."""
        from geoquiz.gradebook.next_lesson import five_for_today
        from geoquiz.gradebook.report import Report

        title = self.desk.atlas.catalogue.t("{name}: five for today", name=self._title)
        report = Report(self._register, self.desk.atlas)
        made = five_for_today(report, title, datetime.now().timestamp())
        if not (made.questions or made.frozen):
            raise BadInput(N_("The class has no answers yet from which to choose questions."))
        self.desk.page = FreezingPage.of_today(self.desk, self._register.class_id, made)

    def _results(self) -> Json:
        report = self.report
        if self._tab == "marks":
            marked = [lesson.key for lesson in report.marked]
            unmarked = [lesson.key for lesson in report.lessons if lesson.details.get("unmarked")]
            late = [
                [pupil for pupil, go in counted_at(self._register, each).items() if go["is_late"]]
                if due_of(each)
                else []
                for each in report.marked
            ]
            rows = {"rows": report.marks(self._scale), "asked": report.asked(), "late": late}
            return {"marks": {"lessons": marked, "unmarked": unmarked, **rows}}
        if self._tab == "map":
            return {"class_maps": report.class_maps(), "weakest": report.weakest_places()}
        return {"charts": report.progress()} if self._tab == "pupils" else {"grid": report.grid()}

    def _gathered(self) -> Json:
        lessons, senders = self._register.lessons(), Matching(self._register).senders()
        if self._period["lesson"] not in ("", *(each.key for each in lessons)):
            self._period["lesson"], self._report = "", None  # it has been deleted
        shown = {
            **{"title": self._title, "tab": self._tab, "period": dict(self._period)},
            "members": [member._asdict() for member in self._register.members()],
            "lessons": [
                {
                    key: getattr(each, key)
                    for key in ("id", "key", "kind", "title", "held_at", "room_id")
                }
                for each in lessons
            ],
            "senders": [s._asdict() for s in senders if self._tab == "list" or not s.pupil_id],
            **{"unfiled_rooms": self._filing.unfiled_rooms(), "scale": self._scale},
        }
        if self._tab in ("homework", "list"):
            return shown | (self._homework.state() if self._tab == "homework" else {})
        has_results = bool(senders) and len(self.report.sheets) > 0
        return shown | {"has_results": has_results} | (self._results() if has_results else {})

    def state(self) -> Json:
        """Worked out again only after a change, since a ping comes every few seconds."""
        if self._shown[0] is not self.desk.atlas:
            self._shown = self.desk.atlas, self._gathered()
            self._revision = self.desk.database.revision
        return self._shown[1]
