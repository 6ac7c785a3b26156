"""Partial credit on its way to the class's marks, and a history that outlives an edit."""

from dataclasses import replace
from io import BytesIO

from openpyxl import load_workbook

from geoquiz.gradebook.handing_in import InTray
from geoquiz.gradebook.mark_sheet import mark_sheet
from geoquiz.gradebook.report import Report
from geoquiz.questions.kinds import Typed
from geoquiz.records.classes import Register, add_class
from geoquiz.records.work_file import write_work
from geoquiz.sets import QuestionSet
from geoquiz.study.deck import deck_of
from geoquiz.study.homework import Assignment
from geoquiz.ui.dashboard import Dashboard
from tests.sets.examples import RIVERS, TOWNS, giving
from tests.study.pupil import Pupil


def test_a_share_reaches_the_marks_their_export_and_the_class_map(database, atlas):
    homework, ana = Assignment("parts", "Parts", 2, QuestionSet("", (RIVERS, TOWNS))), Pupil()
    sheet, answers = ana.go_at(homework, 2), [("Nile", "Seine", "Volga"), ("Lyon", "Turin")]
    for question, texts in zip(homework.drawn(atlas), answers, strict=True):
        ana.answer(ana.sheet(sheet.key), question, giving(question, *texts).text, atlas)
    register = Register(database, add_class(database, "4B"))
    register.add([("Ana", "")])
    list(InTray(register).take_in(write_work(ana.result("parts")).encode(), "ana.json"))

    report = Report(register, atlas)
    assert report.marks(20) == [[16.67, 16.67]]
    assert load_workbook(BytesIO(mark_sheet(report, "xlsx", 20)[0])).active["C2"].value == 16.67
    by_place = {code: row[:2] for code, row in report.class_map().items()}
    assert by_place == {"EG": (1, 1), "FR": (2, 2), "IT": (1, 2)}


def test_a_mended_question_keeps_its_id_and_its_history(database, atlas):
    desk, ana = Dashboard("en"), Pupil(database=database)
    stored = desk.sets.add(QuestionSet("Rivers", (Typed("Longest river", ("Nile",)),)))
    [before] = deck_of(stored.set, [], atlas)
    sheet = ana.gives(ana.begin({"kind": "study"}), before, False)

    desk.go({"edit": stored.id})
    desk.answer({"do": "change", "question": desk.state()["open"] | {"prompt": "Longest river?"}})
    [after] = deck_of(desk.sets.open(stored.id).set, [], atlas)
    assert (after.id, after.prompt) == (before.id, "Longest river?")
    assert ana.next_in_sitting(sheet, [after], atlas) == after  # as the miss that returns
    ana.gives(sheet, after, True)
    ana.reread()
    assert [attempt.question for attempt in ana.sheets[0].answers] == [after, after]
    desk.answer({"do": "duplicate"})
    assert len({q.id for q in desk.sets.open(stored.id).set}) == 2
    assert replace(after, given_id="").id != after.id


def test_the_editor_reads_numbers_and_says_what_it_understood(database):
    desk = Dashboard("en")
    desk.answer({"do": "copy_set", "set": ""})
    desk.answer({"do": "add", "kind": "numeric"})

    def typing(*written):
        draft = desk.state()["open"] | {"prompt": "How long?", "written": list(written)}
        desk.answer({"do": "change", "question": draft})
        shown = desk.state()["numbers"]
        return desk.state()["open"].get("numbers"), shown["trouble"] or shown["understood"]

    assert typing("6,650", "a bit") == (None, "“a bit” is not a number.")
    assert typing("6,650", "10%") == ([[6650, 665]], "Right from 5\u202f985 to 7\u202f315.")
    desk.answer({"do": "speak", "lang": "fr"})
    assert typing("6,650", "10%")[0] == [[6650, 665]]


def test_a_change_of_kind_loses_nothing_and_can_be_undone(database):
    desk = Dashboard("en")
    desk.answer({"do": "copy_set", "set": ""})
    desk.answer({"do": "add", "kind": "single_choice"})
    written = desk.state()["open"] | {"options": ["Nile", "Po"]}
    for draft in (written, written | {"kind": "order"}):
        desk.answer({"do": "change", "question": draft})
    assert desk.sets.open(desk.page.stored.id).set.questions[0].to_json()["options"] == [
        "Nile",
        "Po",
    ]
    desk.answer({"do": "undo"})
    assert desk.state()["open"] == written
