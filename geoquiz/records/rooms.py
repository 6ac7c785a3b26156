"""Rooms in the database. Names are kept beside a room's log, and never in it."""

import json
import secrets
import time
from collections.abc import Iterable
from typing import Any, NamedTuple

from geoquiz.games.move import Event
from geoquiz.locale import N_, BadInput, Refusal
from geoquiz.records import pictures
from geoquiz.records.database import Database

# With no vowel a code spells no word, and with no digit nobody mistakes 0 for O.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6
LISTED_ROOMS = 30
RESUMED_WITHIN_SECONDS = 3 * 3600


class RoomTaken(Refusal):
    def __init__(self) -> None:
        super().__init__(N_("This room is now open in another geoquiz on this computer."))


class Door(NamedTuple):
    """How phones reach a room."""

    id: str
    code: str
    ticket: str  # only in the QR code, and too long to guess
    host: str
    port: int
    owner: str  # which server may write its log


class SeatHolder(NamedTuple):
    pupil: int
    name: str
    phone: str  # a digest of the key that the phone holds
    alias: str = ""  # what the room calls them, if not by the name that their marks are under


class SavedRooms:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, host: str, port: int) -> Door:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        room_id, ticket, owner = (secrets.token_hex(6) for _ in range(3))
        door = Door(room_id, code, ticket, host, port, owner)
        with self.database.transaction() as db:
            db.execute("INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?, 1, ?)", (*door, time.time()))
        return door

    def door(self, room_id: str) -> Door:
        with self.database.transaction(writing=False) as db:
            row = db.execute("SELECT * FROM rooms WHERE id = ?", (room_id,)).fetchone()
        if not row:
            raise BadInput(N_("There is no such room on this computer."))
        return Door(*row[:6])

    def reopen(self, door: Door, host: str, port: int) -> Door:
        door = door._replace(host=host, port=port, owner=secrets.token_hex(6))
        with self.database.transaction() as db:
            db.execute(
                "UPDATE rooms SET host = ?, port = ?, owner = ?, is_open = 1, used_at = ?"
                " WHERE id = ?",
                (host, port, door.owner, time.time(), door.id),
            )
        return door

    def close(self, door: Door) -> None:
        with self.database.transaction() as db:
            db.execute(
                "UPDATE rooms SET is_open = 0 WHERE id = ? AND owner = ?", (door.id, door.owner)
            )

    def left_open(self) -> Door | None:
        """The room that is in use, or was when its server stopped."""
        with self.database.transaction(writing=False) as db:
            row = db.execute("SELECT * FROM rooms ORDER BY used_at DESC LIMIT 1").fetchone()
        is_recent = row and row[6] and row[7] > time.time() - RESUMED_WITHIN_SECONDS
        return Door(*row[:6]) if is_recent else None

    def game_on_phones(self) -> str | None:
        """Returns the id of the saved game that the open room is playing, if there is one."""
        door = self.left_open()
        latest = door and self.database.rows(
            "SELECT json_extract(event, '$.game') AS game FROM room_events WHERE room_id = ?"
            " AND json_extract(event, '$.type') IN ('began', 'left') ORDER BY number DESC LIMIT 1",
            door.id,
        )
        return latest[0]["game"] if latest else None

    def save(self, door: Door, events: Iterable[Event], entries: Iterable[SeatHolder]) -> None:
        """Writes all of it, or raises and writes nothing."""
        now = time.time()
        with self.database.transaction() as db:
            touch = "UPDATE rooms SET used_at = ? WHERE id = ? AND owner = ?"
            if not db.execute(touch, (now, door.id, door.owner)).rowcount:
                raise RoomTaken
            (start,) = db.execute(
                "SELECT coalesce(max(number) + 1, 0) FROM room_events WHERE room_id = ?", (door.id,)
            ).fetchone()
            light = [pictures.put_away(db, event, "room_id", door.id) for event in events]
            db.executemany(
                "INSERT INTO room_events VALUES (?, ?, ?, ?)",
                ((door.id, n, json.dumps(event), now) for n, event in enumerate(light, start)),
            )
            db.executemany(
                "INSERT OR REPLACE INTO room_pupils VALUES (?, ?, ?, ?, ?)",
                ((door.id, *entry) for entry in entries),
            )

    def read(self, room_id: str) -> tuple[list[Event], list[SeatHolder]]:
        with self.database.transaction(writing=False) as db:
            log = db.execute(
                "SELECT event FROM room_events WHERE room_id = ? ORDER BY number", (room_id,)
            )
            events = [pictures.brought_back(db, json.loads(event)) for (event,) in log]
            rows = db.execute(
                "SELECT pupil, name, phone, alias FROM room_pupils WHERE room_id = ?", (room_id,)
            )
            return events, [SeatHolder(*row) for row in rows]

    def beginnings(self, room_id: str) -> list[float]:
        """When each quiz or game began, by the calendar."""
        with self.database.transaction(writing=False) as db:
            rows = db.execute(
                "SELECT noted_at FROM room_events WHERE room_id = ?"
                " AND json_extract(event, '$.type') = 'began' ORDER BY number",
                (room_id,),
            )
            return [at for (at,) in rows]

    def used_at(self, room_id: str) -> float:
        rows = self.database.rows("SELECT used_at FROM rooms WHERE id = ?", room_id)
        return float(rows[0]["used_at"]) if rows else 0

    def seated(self) -> list[tuple[str, str, float]]:
        """Returns every seat's room and name, and when that room was last used."""
        with self.database.transaction(writing=False) as db:
            query = "SELECT id, name, used_at FROM rooms JOIN room_pupils ON room_id = id"
            return db.execute(query).fetchall()

    def filed_plays(self, room_id: str) -> set[int]:
        filed = self.database.rows("SELECT key FROM lessons WHERE room_id = ?", room_id)
        return {int(row["key"].split()[1]) for row in filed}

    def marked_plays(self, room_id: str) -> set[int]:
        """The places of the quizzes and games that had an answer, and showed one."""
        began, seen = -1, set()
        with self.database.transaction(writing=False) as db:
            for kind, status in db.execute(
                "SELECT json_extract(event, '$.type'), json_extract(event, '$.status')"
                " FROM room_events WHERE room_id = ? ORDER BY number",
                (room_id,),
            ):
                began += kind == "began"
                seen.add((began, status or kind))
        return {play for play, what in seen if what == "shown" and (play, "answered") in seen}

    def listed(self) -> list[dict[str, Any]]:
        """Those that anyone joined, the latest first."""
        return self.database.rows(
            "SELECT id, code, used_at, count(*) AS pupils FROM rooms"
            " JOIN room_pupils ON room_id = id GROUP BY id ORDER BY used_at DESC LIMIT ?",
            LISTED_ROOMS,
        )

    def delete(self, room_id: str) -> None:
        with self.database.transaction() as db:
            db.execute("DELETE FROM rooms WHERE id = ?", (room_id,))
