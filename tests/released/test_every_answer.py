"""Released files that hold every kind of answer. every-answer.json is what that release showed."""

import json

import pytest

from geoquiz.classroom.lesson import RoomState
from geoquiz.classroom.marks import marks
from geoquiz.gradebook.filing import Filing
from geoquiz.gradebook.learner import Learner, load_progress
from geoquiz.gradebook.report import Report
from geoquiz.records import backup, game_file, work_file
from geoquiz.records.classes import Register, classes
from geoquiz.records.database import Database
from geoquiz.records.rooms import SavedRooms
from geoquiz.study.homework import Assignment
from tests.released.test_files import content, scores

SHOWN = json.loads(content("every-answer.json"))
LINKS = json.loads(content("homework-1-links.json"))


@pytest.fixture
def database():
    return backup.opened(content("database-4-every-answer.geoquiz-backup"), "backup")


@pytest.mark.parametrize("key", ["flags", "conquest", "quiz"])
def test_a_game_has_its_scores_and_every_move_of_it_can_be_shown(key):
    game = game_file.read_game(content(f"game-1-{key}-every-answer.json"), key)
    assert {"moves": len(game.log), "scores": game.scores} == SHOWN[f"game {key}"]
    for count in range(1, len(game.log)):
        assert game.replay(game.names, game.log[:count], game.atlas).view(lang="fr")["lang"] == "fr"


@pytest.mark.parametrize("name", LINKS)
def test_a_homework_link_asks_what_it_always_asked(name, atlas):
    items = Assignment.unpacked(LINKS[name]["link"]).drawn(atlas)
    asked = [
        [
            q.place,
            q.subject,
            q.worded(atlas).prompt,
            list(getattr(q, "refs", ()) or q.options),
            min(q.right, default=0),
        ]
        for q in items
    ]
    assert asked == LINKS[name]["asks"]


def test_a_room_has_the_marks_that_it_had(database):
    rooms = SavedRooms(database)
    lesson = RoomState.replay(*rooms.read(rooms.listed()[0]["id"]))
    marked = [
        {
            lesson.pupils[p].name: [mark.right, mark.out_of]
            for p, mark in marks(lesson, play).items()
        }
        for play in lesson.plays
    ]
    assert marked == SHOWN["room"]


@pytest.mark.parametrize("is_filed_again", [False, True])
def test_a_class_has_the_marks_and_the_map_that_it_had(database, atlas, is_filed_again):
    register = Register(database, classes(database)[0]["id"])
    if is_filed_again:
        with database.transaction() as db:
            db.execute("UPDATE rooms SET used_at = used_at + 1")
        Filing(register).refresh_rooms()
    report = Report(register, atlas)
    assert report.marks(20) == SHOWN["marks"]
    assert {code: list(row) for code, row in report.class_map().items()} == SHOWN["class map"]


def test_a_progress_file_has_every_answer():
    work = work_file.read_work(content("progress-1-every-answer.json"), "file")
    learner = Learner(database := Database(None), load_progress(database, work, None))
    assert list(map(list, scores(learner.sheets))) == SHOWN["progress"]
