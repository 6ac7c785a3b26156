"""Deleting a pupil deletes that pupil and nobody else, and other windows cope with it."""

import pytest

from geoquiz import FlagsGame
from geoquiz.gradebook.filing import Filing
from geoquiz.gradebook.matching import Matching
from geoquiz.records import backup
from geoquiz.records.classes import Register, add_class
from geoquiz.records.database import Database
from geoquiz.records.work_file import write_work
from geoquiz.ui.dashboard import Dashboard
from tests.classroom.school import School, sums
from tests.classroom.test_no_mark_lost import marks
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


KEPT = "Kept, since it could be someone else’s: "


def two_classes(database, ours, theirs):
    registers = [Register(database, add_class(database, name)) for name in ("4B", "5A")]
    for register, names in zip(registers, (ours, theirs), strict=True):
        register.add([(name, "") for name in names])
    return registers


def play(school, *phones):
    school.quiz(sums(2))
    for number in (1, 2):
        for phone in phones:
            phone.answer(number)
        school.presses("reveal"), school.presses("next")
    school.teacher("leave")


def delete_the_first_pupil(database, do="erase_pupil"):
    with database.transaction() as db:
        db.execute("UPDATE rooms SET is_open = 0")
    desk, request = window(**{"class": "1"}), {"do": do, "pupil": 1}
    losses = desk.answer({"do": "weigh", "request": request})["losses"]
    assert "notice" not in desk.answer(request)
    return losses


@pytest.mark.parametrize("do", ["erase_pupil", "erase_class"])
@pytest.mark.parametrize(
    ("ours", "theirs", "is_filed"),
    [
        ("Emma", ["ROY Emma", "DUVAL Emma"], True),
        ("Emma", ["ROY Emma"], False),
        ("Emma", ["Leo"], False),
        ("MARTIN Emma", ["Leo"], True),
        ("MARTIN Emma", ["Leo"], False),
    ],
)
def test_a_first_name_takes_nothing_from_outside_the_class(saved, ours, theirs, is_filed, do):
    _, other = two_classes(saved.database, [ours], theirs)
    play(school := School(saved.database), school.joins("Emma"))
    saved.add(FlagsGame.new(["Emma", "Leo"]))
    if is_filed:
        Filing(other).file_room(school.door.id)
    losses = delete_the_first_pupil(saved.database, do)
    assert losses[0] == f"“{ours}”, with 0 answers"
    assert losses[-1] == KEPT + "“Emma” (5A), " * is_filed + "“Emma”"
    assert marks(school) == {"Emma": [True, True]}
    assert len(Matching(other).senders()) == is_filed
    assert saved.unfinished()[0]["names"][0] == "Emma"


@pytest.mark.parametrize(
    ("is_filed", "told"),
    [
        (True, "In the class 5A: “emma martin”, with 2 answers"),
        (False, "Played on phones, and in no class: 2 answers"),
    ],
)
def test_what_her_whole_name_takes_from_outside_the_class_is_counted(saved, is_filed, told):
    _, other = two_classes(saved.database, ["MARTIN Emma"], ["ROY Emma"])
    play(school := School(saved.database), school.joins("emma martin"))
    if is_filed:
        Filing(other).file_room(school.door.id)
    assert told in delete_the_first_pupil(saved.database)
    assert marks(school) == {}


def test_a_seat_that_passed_to_another_class_keeps_that_classs_marks(saved):
    registers = two_classes(saved.database, ["MARTIN Emma"], ["ROY Emma"])
    tablet = (school := School(saved.database)).joins("Emma")
    for register in registers:
        play(school, tablet), Filing(register).file_room(school.door.id)
    losses = delete_the_first_pupil(saved.database)
    assert losses == ["“MARTIN Emma”, with 2 answers", KEPT + "“Emma” (5A)"]
    assert [len(Matching(register).senders()) for register in registers] == [0, 1]


def test_deleting_ones_progress_leaves_a_game_that_could_be_a_pupils(saved):
    two_classes(saved.database, ["Bo"], ["ROY Emma"])
    saved.add(FlagsGame.new(["Emma", "Leo"]))
    (desk := window(page="study")).answer({"do": "be", "name": "Emma"})
    losses = desk.answer({"do": "weigh", "request": {"do": "forget"}})["losses"]
    assert losses[1:] == [KEPT + "“Emma”"]


@pytest.mark.parametrize("is_filed", [False, True])
@pytest.mark.parametrize(("first", "left"), [("Rude", []), ("Bo", ["Bo"])])
def test_the_name_that_she_came_back_under_goes_too(saved, first, left, is_filed):
    ours, _ = two_classes(saved.database, ["MARTIN Emma", "Bo"], ["Leo"])
    play(school := School(saved.database), phone := school.joins(first))
    school.teacher("remove", pupil=phone.id)
    play(school, phone.send(do="join", name="Emma Martin"))
    if is_filed:
        Filing(ours).file_room(school.door.id)
    assert "“Emma Martin”" in delete_the_first_pupil(saved.database)[1]
    assert b"martin" not in saved.database.path.read_bytes().lower()
    assert list(marks(school)) == left
