import sqlite3
from contextlib import closing

import pytest

from geoquiz import FlagsGame
from geoquiz.records import database
from geoquiz.records.database import Database, StorageError, open_database
from geoquiz.records.saved_games import SavedGames, TakenOver
from geoquiz.table import Table


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def play(table):
    table.send(table.game.legal_actions(table.game.state.player)[0], table.people)


@pytest.fixture
def table(saved):
    return Table.start(FlagsGame.new(["Ana", "Bo"], seed=1), saved)


@pytest.fixture
def path(saved, table):
    return saved.database.path


def test_every_move_is_there_after_a_restart(table, path):
    play(table)
    resumed = Table.resume(table.game_id, SavedGames(Database(path)))
    assert resumed.view(None, "fr") == table.view(None, "fr")


def test_a_second_window_takes_the_game_and_the_first_stops(table, saved):
    second, before = Table.resume(table.game_id, saved), table.game
    with pytest.raises(TakenOver):
        play(table)
    assert table.game is before
    play(second)
    assert len(second.game.log) == 2


def test_a_move_that_cannot_be_saved_is_not_played(table, path):
    sql(path, "DROP TABLE moves")
    with pytest.raises(StorageError):
        play(table)
    assert len(table.game.log) == 1


def test_a_newer_database_is_refused_and_not_touched(path):
    sql(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    _, trouble = open_database(path)
    assert "newer geoquiz (database version 99" in str(trouble)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"Dear diary" * 99,
        lambda whole: whole[:5000],
        lambda whole: whole[:4096] + b"\xff" * (len(whole) - 4096),
    ],
)
def test_a_damaged_database_is_named_and_left_and_the_lesson_goes_on(path, damage):
    path.write_bytes(before := damage(path.read_bytes()))
    in_memory, trouble = open_database(path)
    assert f"{path} is damaged" in str(trouble)
    play(Table.start(FlagsGame.new(["Ana", "Bo"]), SavedGames(in_memory)))
    assert path.read_bytes() == before


def test_another_programs_database_is_left_alone(tmp_path):
    sql(path := tmp_path / "other.sqlite", "CREATE TABLE recipes (name)")
    assert "not a geoquiz database" in str(open_database(path)[1])
    assert sql(path, "SELECT name FROM sqlite_master") == [("recipes",)]


def test_a_read_only_database_says_so_and_still_offers_its_games(table, path, monkeypatch):
    def connect(target, uri=False, patience=0, real=database._connect):
        return real(f"{path.as_uri()}?mode=ro", True) if target == path else real(target, uri)

    # As SQLite opens a file that it may not write. Permissions would not bind root.
    monkeypatch.setattr(database, "_connect", connect)
    before = path.read_bytes()
    copy, trouble = open_database(path)
    assert f"{path} is read-only" in str(trouble)
    play(Table.resume(table.game_id, SavedGames(copy)))
    assert path.read_bytes() == before


def test_a_home_that_is_no_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot be written" in str(open_database(tmp_path / "file" / "geoquiz.sqlite")[1])


def test_a_migration_keeps_the_games(table, path, monkeypatch):
    steps = (*database.MIGRATIONS, ("CREATE TABLE trophies (name TEXT)",))
    monkeypatch.setattr(database, "MIGRATIONS", steps)
    assert Table.resume(table.game_id, SavedGames(Database(path))).game == table.game
    assert sql(path, "PRAGMA user_version") == [(len(steps),)]


def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    before = path.read_bytes()
    monkeypatch.setattr(
        database, "MIGRATIONS", (*database.MIGRATIONS, ("DROP TABLE moves", "nonsense"))
    )
    with pytest.raises(StorageError):
        Database(path)
    assert path.read_bytes() == before


def test_one_damaged_game_is_named_and_spoils_no_other(table, saved, path):
    play(table)
    other = Table.start(FlagsGame.new(["Cy", "Di"]), saved)
    sql(path, "UPDATE moves SET move = '{' WHERE number = 1")
    with pytest.raises(ValueError, match="move 2: the game is damaged"):
        Table.resume(table.game_id, saved)
    assert Table.resume(other.game_id, saved).game == other.game
