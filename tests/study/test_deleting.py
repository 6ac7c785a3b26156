"""Deleting a pupil deletes that pupil and nobody else, and other windows cope with it."""

import pytest

from geoquiz import FlagsGame
from geoquiz.gradebook.matching import Matching
from geoquiz.records import backup
from geoquiz.records.classes import Register, add_class
from geoquiz.records.database import Database
from geoquiz.records.work_file import write_work
from geoquiz.ui.dashboard import Dashboard
from tests.study.pupil import Pupil


def window(**query):
    desk = Dashboard("en")
    desk.answer({"do": "go", "query": query})
    return desk


@pytest.fixture
def emmas(saved):
    """Emma Martin has studied here, handed homework in and played. So has another class's Emma."""
    database = saved.database
    ours, theirs = (Register(database, add_class(database, name)) for name in ("4B", "5A"))
    ours.add([("MARTIN Emma", "zq42"), ("Bo", "")]), theirs.add([("ROY Emma", "")])
    Pupil("Emma Martin", database).sits(["PE"]), Pupil("Emma Roy", database).sits(["PE"])
    saved.add(FlagsGame.new(["Emma", "Bo"])), saved.add(FlagsGame.new(["emma martin", "Cy"]))
    desk = window(**{"class": str(ours.class_id), "tab": "homework"})
    result = Pupil("Emma Martin").does_homework(2)
    desk.answer({"do": "hand_in", "name": "Emma Martin.json"}, result)
    return desk, ours


@pytest.mark.parametrize("whole_class", [False, True])
def test_her_name_leaves_the_file_and_the_screen_and_the_other_emma_stays(
    emmas, saved, whole_class
):
    desk, register = emmas
    request = {"do": "erase_class" if whole_class else "erase_pupil", "pupil": 1}
    assert b"martin" in saved.database.path.read_bytes().lower()
    losses = desk.answer({"do": "weigh", "request": request})["losses"]
    assert losses[0].startswith("“MARTIN Emma”") and losses[0].endswith("with 4 answers")
    assert "Under Study: “Emma Martin”, with 1 answer" in losses
    assert losses[-1] == "Kept, since it could be someone else’s: “Emma”"
    assert len(register.members()) == 2

    desk.answer(request)
    stored = saved.database.path.read_bytes().lower()
    assert b"martin" not in stored and b"zq42" not in stored
    assert "martin" not in str(desk.state() | {"messages": {}}).lower()
    assert [member.name for member in Register(saved.database).members()] == ["Emma Roy"]
    assert sorted(game["names"][0] for game in saved.unfinished()) == ["#1", "Emma"]


def test_a_file_of_hers_that_was_dropped_on_another_class_goes_too(emmas, saved):
    desk, _ = emmas
    other = window(**{"class": "2"})
    (emma := Pupil("Martin Emma")).sits(["PE"])
    other.answer({"do": "hand_in", "name": "f"}, write_work(emma.progress()).encode())
    assert len(Matching(Register(saved.database, 2)).senders()) == 1
    desk.answer({"do": "erase_pupil", "pupil": 1})
    assert b"martin" not in saved.database.path.read_bytes().lower()


def test_a_class_is_renamed(emmas):
    desk, _ = emmas
    desk.answer({"do": "rename_class", "name": "3B"})
    assert desk.state()["title"] == "3B"
    assert "blank" in desk.answer({"do": "rename_class", "name": " "})["notice"]


def test_a_pupil_deleted_in_mid_sitting_is_told_just_that(emmas):
    desk, pupil = emmas[0], window(page="study")
    pupil.answer({"do": "be", "name": "Emma Martin"})
    pupil.answer({"do": "sit", "set": "eu", "skills": ["country"]})
    desk.answer({"do": "erase_pupil", "pupil": 1})
    told = pupil.answer({"do": "answer", "number": 0, "text": "0"})["notice"]
    assert told.startswith("That pupil was deleted") and pupil.state()["page"] == "learners"


def test_a_class_deleted_in_another_window_closes(emmas):
    other = window(**{"class": "1"})
    emmas[0].answer({"do": "erase_class"})
    assert "was deleted" in other.answer({"do": "tab", "tab": "marks"})["notice"]
    assert other.state()["page"] == "classes"


def test_after_a_restore_an_open_class_deletes_nobody_and_says_why(emmas, saved):
    desk, register = emmas
    Register(other := Database(None), add_class(other, "6C")).add([("Léo", "")])
    restoring = window(page="classes")
    restoring.answer({"do": "restore", "name": "b"}, backup.back_up(other))
    assert "restored" in desk.answer({"do": "erase_pupil", "pupil": 1})["notice"]
    assert (desk.state()["page"], register.members()[0].name) == ("classes", "Léo")
    assert restoring.answer({"do": "ping"}) == {}


def test_marks_come_back_when_the_lesson_that_they_were_filtered_by_is_deleted(emmas):
    desk, register = emmas
    desk.answer({"do": "set_homework", "set": "eu", "count": 5})
    desk.answer({"do": "period", "lesson": register.lessons()[-1].key, "since": "", "until": ""})
    desk.answer({"do": "delete_homework"})
    desk.answer({"do": "tab", "tab": "marks"})
    assert desk.state()["marks"]["rows"][0] == [10, 10]
