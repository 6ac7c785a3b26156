"""geoquiz can load whatever it writes, and stores each picture once."""

import gzip
from dataclasses import replace
from random import Random

import pytest

from geoquiz import FlagsGame, read_set
from geoquiz.formats.pictures import keep_picture
from geoquiz.games.quiz import QuizGame
from geoquiz.locale import BadInput
from geoquiz.printing import printed
from geoquiz.records import backup
from geoquiz.records.classes import Register, add_class
from geoquiz.records.teacher import SavedSets
from geoquiz.sets import QuestionSet, set_file
from geoquiz.sets.exchange import give_out
from geoquiz.study.homework import Assignment
from tests.classroom.school import School
from tests.released.test_files import content
from tests.sets.examples import DOT, ETNA, PICTURES

SIZE = 250_000


def album(questions, pictures, seed=0, size=SIZE):
    urls, rng = {}, Random(seed)
    keys = [keep_picture(DOT + rng.randbytes(size), urls) for _ in range(pictures)]
    asked = (replace(ETNA, prompt=f"{n}?", picture=keys[n % pictures]) for n in range(questions))
    return QuestionSet("Album", tuple(asked), pictures=urls)


def test_a_worksheet_holds_a_picture_once(atlas):
    one = album(100, 1)
    assert printed("worksheet", one, atlas).count(*one.pictures.values()) == 1


def test_moodle_xml_that_repeats_a_picture_is_read_back(atlas, tmp_path):
    one = album(100, 1)
    (path := tmp_path / "album.xml").write_bytes(give_out(one, "moodle", atlas)[0])
    assert (len(read := read_set(path)), read.pictures) == (100, one.pictures)
    with pytest.raises(BadInput, match="too large to be read back"):
        give_out(album(400, 1), "moodle", atlas)


def test_a_set_grows_only_as_far_as_its_own_file_loads(saved, tmp_path):
    sets = SavedSets(saved.database)
    stored = sets.add(album(7, 7, size=3_000_000))
    with pytest.raises(BadInput, match="A set holds 29 MB"):
        sets.save(stored, stored.set.joined_by(album(1, 1, seed=1, size=1_000_000)))
    (path := tmp_path / "full.geoquiz").write_bytes(set_file.write_set(sets.open(stored.id).set))
    assert read_set(path) == stored.set


def test_homework_holds_only_the_questions_that_it_asks(atlas):
    source = replace(album(500, 72, size=100), countries=("PE", "CL"), count=2)
    assignment = Assignment.chosen_from(source, 20, atlas, "Album", "2026-09-01")
    again = Assignment.from_json(assignment.to_json(), "file")
    assert again == assignment and len(again.drawn(atlas)) == 20
    assert 18 <= len(again.set) <= 20 and len(again.set.pictures) <= 20


def test_sets_games_quizzes_and_homework_share_one_copy_until_the_last_goes(saved, atlas):
    database, one = saved.database, album(3, 1)
    (url,) = one.pictures.values()
    school, sets = School(database), SavedSets(database)
    register = Register(database, add_class(database, "4B"))
    school.quiz(one), school.quiz(one)
    games = [QuizGame.new(["A"], one), FlagsGame.new(["A", "B"], question_set=one)]
    ids = [saved.add(game).game_id for game in games]
    register.hold("h", "homework", "", Assignment.chosen_from(one, 3, atlas, "", "").to_json())
    assert len(database.to_bytes()) < 2 * len(url)

    for row in sets.listed():
        sets.delete(row["id"])
    school.restart()
    assert [saved.read(each).pictures for each in ids] == [school.room.pictures] * 2
    assert register.whole_details(register.lesson("h"))["pictures"] == one.pictures
    assert school.room.pictures == one.pictures

    school.saved.delete(school.door.id), register.drop_lesson("h"), *map(saved.delete, ids)
    assert url[1000:1100].encode() not in database.path.read_bytes()


def test_a_game_file_cannot_put_its_picture_under_another_ones_key(saved):
    forged = QuestionSet(questions=(ETNA,), pictures={ETNA.picture: "data:image/png;base64,AAAA"})
    game_id = saved.add(QuizGame.new(["A"], forged)).game_id
    stored = SavedSets(saved.database).add(replace(forged, pictures=PICTURES))
    assert SavedSets(saved.database).open(stored.id).set.pictures == PICTURES
    assert saved.read(game_id).pictures == forged.pictures


def test_a_released_database_comes_down_to_one_copy():
    released, (url,) = content("database-4-every-answer.geoquiz-backup"), PICTURES.values()
    assert gzip.decompress(released).count(url.encode()) > 3
    assert backup.opened(released, "backup").to_bytes().count(url.encode()) == 1
