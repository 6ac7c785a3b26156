"""Files as geoquiz wrote them. None is ever rewritten: a new format version adds one of its own."""

import gzip
import json
from pathlib import Path
from random import Random

import pytest

from geoquiz import read_set
from geoquiz.classroom.room import Room
from geoquiz.formats.reading import Reading
from geoquiz.gradebook.handing_in import InTray
from geoquiz.gradebook.learner import Learner, load_progress
from geoquiz.gradebook.marking import Marker
from geoquiz.gradebook.report import Report
from geoquiz.homework.code import codes_in
from geoquiz.records import backup, game_file, work_file
from geoquiz.records.classes import Register, add_class, classes
from geoquiz.records.database import Database
from geoquiz.records.rooms import SavedRooms
from geoquiz.records.saved_games import SavedGames
from geoquiz.records.schema import MIGRATIONS
from geoquiz.records.teacher import SavedSets, read_corrections
from geoquiz.sets import set_file
from geoquiz.study import homework
from tests.sets.examples import EVERY_KIND, IN_PARTS

FOLDER = Path(__file__).parent
NAMES = ["Zoé", "Bob 🐺", "=1+1"]
GAMES = {"flags": (41, [-2, -2, 0]), "conquest": (61, [4, 4, 7]), "quiz": (13, [2, 0, 1])}
SHEETS = [(4, 8), (1, 4), (3, 4)]


def content(name):
    return (FOLDER / name).read_bytes()


def assert_whole(game):
    moves, scores = GAMES[game.key]
    assert (len(game.log), game.scores) == (moves, dict(zip(NAMES, scores, strict=True)))
    onward = next(action for actor in game.actors for action in game.legal_actions(actor))
    assert len(game.apply(onward).log) == moves + 1


def scores(sheets):
    return [(sum(given.right for given in sheet.answers), len(sheet.answers)) for sheet in sheets]


def test_every_current_format_has_its_file():
    versions = {
        "database": len(MIGRATIONS),
        "game": game_file.VERSION,
        "set": set_file.VERSION,
        "homework": homework.VERSION,
        "progress": work_file.VERSION,
        "result": work_file.VERSION,
    }
    assert [kind for kind, n in versions.items() if not any(FOLDER.glob(f"{kind}-{n}*"))] == []


@pytest.mark.parametrize("name", ["database-2.sqlite.gz", "database-4.geoquiz-backup"])
def test_a_database_opens_with_its_games_its_set_and_its_corrections(name, tmp_path):
    (path := tmp_path / "geoquiz.sqlite").write_bytes(gzip.decompress(content(name)))
    database = Database(path)
    games, sets = SavedGames(database), SavedSets(database)
    assert sorted(row["game"] for row in games.unfinished()) == sorted(GAMES)
    for row in games.unfinished():
        assert_whole(games.read(row["id"]))
    assert sets.open(sets.listed()[-1]["id"]).set == EVERY_KIND
    assert read_corrections(database) == {"left_out": ["XK"]}


def test_a_backup_opens_with_its_class_its_learner_and_its_room(atlas):
    database = backup.opened(content("database-4.geoquiz-backup"), "backup")
    register = Register(database, classes(database)[0]["id"])
    assert [(m.name, m.school_id) for m in register.members()] == [("Ana", "0042"), ("Bo", "")]
    assert Report(register, atlas).marks(20) == [[5, 20, 12.5], [None, 10, 10]]
    assert scores(Learner(database, Register(database).members()[0]).sheets)[:3] == SHEETS
    rooms = SavedRooms(database)
    room = Room(rooms, rooms.door(rooms.listed()[0]["id"]))
    phone = room.phone(room.lesson.pupils[1], "en")
    assert (phone["name"], phone["score"], phone["given"]) == ("Ana", "2 out of 2", "3")


@pytest.mark.parametrize("key", GAMES)
def test_a_game_file_opens_and_plays_on(key):
    assert_whole(game_file.read_game(content(f"game-1-{key}.json"), key))


def test_a_set_file_opens():
    assert read_set(FOLDER / "set-1.geoquiz") == EVERY_KIND


def test_a_homework_file_and_its_link_ask_the_same_questions_as_ever(atlas):
    fields = work_file.json_in(content("homework-1.geoquiz"), "file", 10_000)
    linked = homework.Assignment.unpacked(content("homework-1.txt").decode().strip())
    assert homework.Assignment.from_json(fields, "file") == linked
    assert [item.place for item in linked.drawn(atlas)] == ["BO", "CL", "AR", "PE"]


def test_a_progress_file_opens():
    database, work = Database(None), work_file.read_work(content("progress-1.json"), "file")
    learner = Learner(database, load_progress(database, work, None))
    assert (learner.member.name, scores(learner.sheets)) == ("Ana", SHEETS)


def test_a_result_file_is_taken_in():
    register = Register(database := Database(None), add_class(database, "4B"))
    register.add([("Ana", "")])
    assert [is_read for is_read, _ in InTray(register).take_in(content("result-1.json"), "f")] == [
        True
    ]
    assert scores(Learner(database, register.members()[0]).sheets) == SHEETS[1:]


def test_the_files_that_hold_parts_open(atlas):
    assert read_set(FOLDER / "set-2.geoquiz") == IN_PARTS
    assert game_file.read_game(content("game-2-quiz.json"), "file").scores == {"Zoé": 0.67}
    for name in ("progress-2.json", "result-2.json"):
        [sheet] = work_file.read_work(content(name), "file").sheets
        assert [round(a.verdict.score, 2) for a in sheet.answers] == [0.67, 1, 1, 1]
    database = backup.opened(content("database-5.geoquiz-backup"), "backup")
    report = Report(Register(database, classes(database)[0]["id"]), atlas)
    assert (report.marks(20), report.class_map()["IT"][:2]) == ([[18.33, 18.33]], (1, 2))
    assert SavedSets(database).open(SavedSets(database).listed()[0]["id"]).set == IN_PARTS


def test_a_frozen_set_keeps_its_questions_and_a_code_its_mark(atlas):
    found = set_file.read_fields(json.loads(content("set-3.geoquiz")), Reading("set"))
    assert [question.id for question in found.drawn(atlas, Random())] == [
        "capital:FI",
        "locate:IE",
        "country:SK",
        "capital:PT",
    ]
    (code,) = codes_in(content("code-1.txt").decode())
    work = Marker(homework.Assignment("frozen1", "EU", 4, found)).work_of(code.answers)
    assert (work.name, scores(work.sheets)) == ("Zoé Martin", [(3, 4)])


def test_a_class_list_keeps_what_each_pupil_needs():
    for version, needs in ((5, ()), (6, ("time", "spelling"))):
        database = backup.opened(content(f"database-{version}.geoquiz-backup"), "backup")
        assert Register(database, classes(database)[0]["id"]).members()[0].needs == needs
