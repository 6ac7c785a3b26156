"""Games in the database: every move as it is played, and which table may add the next."""

import json
import secrets
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from geoquiz.games.move import Event
from geoquiz.games.shelf import AnyGame
from geoquiz.locale import N_, BadInput, Refusal
from geoquiz.records import pictures
from geoquiz.records.database import Database
from geoquiz.records.game_file import rebuild

LISTED_GAMES = 50


class TakenOver(Refusal):
    def __init__(self) -> None:
        super().__init__(N_("This game is now open in another window."))


class Claim(NamedTuple):
    """The right to add moves to a saved game, until another table claims it."""

    game_id: str
    owner: str


def _summary(game: AnyGame) -> str:
    """What the home screen shows, kept here so that it need not replay every game."""
    return json.dumps({"round": game.state.round, "scores": list(game.scores.values())})


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, TypeError):
        return None  # rebuild() then names the move


def _change_setup(moves: list[Any], change: Callable[[Event], Event]) -> None:
    events = moves[0]["events"]
    events[0] = events[0] | {"setup": change(events[0]["setup"])}


class SavedGames:
    def __init__(self, database: Database, now: Callable[[], float] = time.time) -> None:
        self.database, self._now = database, now

    def add(self, game: AnyGame) -> Claim:
        claim = Claim(secrets.token_hex(6), secrets.token_hex(8))
        with self.database.transaction() as db:
            db.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?, '', 0, 0)",
                (claim.game_id, game.key, json.dumps(dict(game.names)), claim.owner),
            )
            self._write(db, claim, game, start=0)
        return claim

    def save(self, claim: Claim, game: AnyGame, start: int) -> None:
        """Writes the log from move `start` on, or raises and writes nothing."""
        with self.database.transaction() as db:
            self._write(db, claim, game, start)

    def _write(self, db: sqlite3.Connection, claim: Claim, game: AnyGame, start: int) -> None:
        now = self._now()
        updated = db.execute(
            "UPDATE games SET summary = ?, is_over = ?, played_at = ? WHERE id = ? AND owner = ?",
            (_summary(game), game.is_over, now, *claim),
        )
        if not updated.rowcount:
            raise TakenOver
        moves = [move.to_json() for move in game.log[start:]]
        if not start:
            _change_setup(
                moves, lambda setup: pictures.put_away(db, setup, "game_id", claim.game_id)
            )
        db.executemany(
            "INSERT INTO moves VALUES (?, ?, ?, ?)",
            (
                (claim.game_id, number, json.dumps(move), now)
                for number, move in enumerate(moves, start)
            ),
        )

    def _read(self, db: sqlite3.Connection, game_id: str) -> AnyGame:
        row = db.execute("SELECT game, names FROM games WHERE id = ?", (game_id,)).fetchone()
        if not row:
            raise BadInput(
                N_(
                    "There is no saved game “{id}” on this computer. Load its file, if you have it."
                ),
                id=game_id,
            )
        moves = db.execute("SELECT move FROM moves WHERE game_id = ? ORDER BY number", (game_id,))
        log = [_parsed(move) for (move,) in moves]
        with suppress(LookupError, TypeError, AttributeError):  # rebuild() names what is damaged
            _change_setup(log, lambda setup: pictures.brought_back(db, setup))
        return rebuild(row[0], _parsed(row[1]) or {}, log, str(self.database.path or game_id))

    def read(self, game_id: str) -> AnyGame:
        """Without taking it from the window that is playing it."""
        with self.database.transaction(writing=False) as db:
            return self._read(db, game_id)

    def latest(self, key: str) -> str:
        """The id of the last game of that kind to be played, if there is one."""
        with self.database.transaction(writing=False) as db:
            rows = db.execute("SELECT id FROM games WHERE game = ? ORDER BY played_at DESC", (key,))
            return str((rows.fetchone() or [""])[0])

    def take_over(self, game_id: str) -> tuple[Claim, AnyGame]:
        claim = Claim(game_id, secrets.token_hex(8))
        with self.database.transaction() as db:
            game = self._read(db, game_id)
            db.execute("UPDATE games SET owner = ? WHERE id = ?", (claim.owner, game_id))
        return claim, game

    def holds(self, claim: Claim) -> bool:
        with self.database.transaction(writing=False) as db:
            return bool(
                db.execute("SELECT 1 FROM games WHERE id = ? AND owner = ?", claim).fetchone()
            )

    def seated(self) -> list[tuple[str, str, float]]:
        """Returns every game's id, its names as JSON, and when it was last played."""
        with self.database.transaction(writing=False) as db:
            return db.execute("SELECT id, names, played_at FROM games").fetchall()

    def unfinished(self) -> list[dict[str, Any]]:
        return self._listed(is_over=False)

    def finished(self) -> list[dict[str, Any]]:
        return self._listed(is_over=True)

    def _listed(self, is_over: bool) -> list[dict[str, Any]]:
        """The latest first."""
        with self.database.transaction(writing=False) as db:
            rows = db.execute(
                "SELECT id, game, names, summary, played_at FROM games WHERE is_over = ?"
                " ORDER BY played_at DESC LIMIT ?",
                (is_over, LISTED_GAMES),
            ).fetchall()
        return [
            {
                "id": game_id,
                "game": key,
                "names": list((_parsed(names) or {}).values()),
                "played_at": when,
            }
            | (_parsed(summary) or {"round": 1, "scores": []})
            for game_id, key, names, summary, when in rows
        ]

    def delete(self, game_id: str) -> None:
        with self.database.transaction() as db:
            db.execute("DELETE FROM games WHERE id = ?", (game_id,))
