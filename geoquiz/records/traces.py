"""Where pupils' names and answers lie in the database, and how each is taken out."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from geoquiz.records.database import Database


class RoomSeat(NamedTuple):
    room_id: str
    number: int
    name: str
    alias: str  # under which they came back

    @property
    def sender(self) -> str:
        return f"{self.room_id} {self.number}"


class GameSeat(NamedTuple):
    game_id: str
    seat: str
    name: str


@dataclass
class Traces:
    pupils: set[int] = field(default_factory=set)  # of classes, and Study profiles
    senders: set[tuple[int, str]] = field(default_factory=set)  # a class, and a sender's key
    room_seats: list[RoomSeat] = field(default_factory=list)
    aliases: list[RoomSeat] = field(default_factory=list)  # seats that lose only that name
    game_seats: list[GameSeat] = field(default_factory=list)
    class_id: int | None = None
    rooms: list[str] = field(default_factory=list)  # which go unless another class has used them


def room_seats(database: Database) -> list[RoomSeat]:
    rows = database.rows("SELECT room_id, pupil AS number, name, alias FROM room_pupils")
    return [RoomSeat(**row) for row in rows]


def game_seats(database: Database) -> list[GameSeat]:
    rows = database.rows("SELECT id, names FROM games WHERE json_valid(names)")
    return [GameSeat(row["id"], *seat) for row in rows for seat in json.loads(row["names"]).items()]


def count_answers(
    database: Database, pupils: Iterable[int], senders: Iterable[tuple[int, str]] = ()
) -> int:
    (row,) = database.rows(
        "SELECT total(out_of) AS answers FROM sheets LEFT JOIN lessons ON lessons.id = lesson_id"
        " WHERE pupil_id IN (SELECT value FROM json_each(?))"
        " OR class_id || ' ' || sender IN (SELECT value FROM json_each(?))",
        json.dumps(list(pupils)),
        json.dumps([f"{class_id} {key}" for class_id, key in senders]),
    )
    return int(row["answers"])


def _from_room(db: sqlite3.Connection, seat: RoomSeat) -> None:
    """The seat's number stays, since the rest of the log counts on it."""
    theirs = "room_id = ? AND json_extract(event, '$.pupil') = ? AND json_extract(event, '$.type')"
    db.execute(
        f"DELETE FROM room_events WHERE {theirs} IN ('answered', 'voted', 'returned', 'extra')",
        seat[:2],
    )
    db.execute(
        "UPDATE room_events SET event = json_set(event, '$.erased', json('true'))"
        f" WHERE {theirs} = 'joined'",
        seat[:2],
    )
    db.execute("DELETE FROM room_pupils WHERE room_id = ? AND pupil = ?", seat[:2])
    db.execute("DELETE FROM sheets WHERE sender = ?", (seat.sender,))


def _from_game(db: sqlite3.Connection, seat: GameSeat) -> None:
    """A name is only a label beside a game's log, so the game plays on without it."""
    (stored,) = db.execute("SELECT names FROM games WHERE id = ?", (seat.game_id,)).fetchone()
    names = json.loads(stored)
    names[seat.seat] = next(f"#{n}" for n in count(1) if f"#{n}" not in names.values())
    # With no owner, a window that still shows the old name stops.
    db.execute(
        "UPDATE games SET names = ?, owner = '' WHERE id = ?", (json.dumps(names), seat.game_id)
    )


def erase(database: Database, traces: Traces) -> None:
    with database.transaction() as db:
        for room_seat in traces.room_seats:
            _from_room(db, room_seat)
        db.executemany(
            "UPDATE room_pupils SET alias = '' WHERE room_id = ? AND pupil = ?",
            (seat[:2] for seat in traces.aliases),
        )
        for game_seat in traces.game_seats:
            _from_game(db, game_seat)
        of_the_class = "lesson_id IN (SELECT id FROM lessons WHERE class_id = ?)"
        db.executemany(f"DELETE FROM sheets WHERE {of_the_class} AND sender = ?", traces.senders)
        db.executemany("DELETE FROM pupils WHERE id = ?", ((number,) for number in traces.pupils))
        settings = (f"{what} of {n}" for n in traces.pupils for what in ("drills", "in the file"))
        db.executemany("DELETE FROM settings WHERE key = ?", zip(settings, strict=True))
        db.execute("DELETE FROM classes WHERE id = ?", (traces.class_id,))
        unused = "NOT EXISTS (SELECT 1 FROM lessons WHERE room_id = rooms.id)"
        db.executemany(f"DELETE FROM rooms WHERE id = ? AND {unused}", ((r,) for r in traces.rooms))
