"""Deletes a pupil for good, wherever on this computer they have left a name or an answer."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from itertools import count

from geoquiz.games.seats import visible
from geoquiz.gradebook.filing import unfiled_plays
from geoquiz.gradebook.matching import Matching, Sender, candidates
from geoquiz.locale import N_, BadInput
from geoquiz.records.classes import Member, Register, classes
from geoquiz.records.rooms import SavedRooms


def _from_room(db: sqlite3.Connection, room_id: str, seat: int) -> None:
    """The seat's number stays, since the rest of the log counts on it."""
    theirs = "room_id = ? AND json_extract(event, '$.pupil') = ? AND json_extract(event, '$.type')"
    db.execute(
        f"DELETE FROM room_events WHERE {theirs} IN ('answered', 'voted', 'returned')",
        (room_id, seat),
    )
    db.execute(
        "UPDATE room_events SET event = json_set(event, '$.erased', json('true'))"
        f" WHERE {theirs} = 'joined'",
        (room_id, seat),
    )
    db.execute("DELETE FROM room_pupils WHERE room_id = ? AND pupil = ?", (room_id, seat))


def _from_games(db: sqlite3.Connection, is_theirs: Callable[[str], bool]) -> None:
    """A name is only a label beside a game's log, so the game plays on without it."""
    for game_id, stored in db.execute(
        "SELECT id, names FROM games WHERE json_valid(names)"
    ).fetchall():
        names = json.loads(stored)
        for seat in [seat for seat, name in names.items() if is_theirs(name)]:
            names[seat] = next(f"#{n}" for n in count(1) if f"#{n}" not in names.values())
            # With no owner, a window that still shows the old name stops.
            db.execute(
                "UPDATE games SET names = ?, owner = '' WHERE id = ?", (json.dumps(names), game_id)
            )


def _from_senders(db: sqlite3.Connection, senders: Sequence[Sender]) -> None:
    for sender in senders:
        room_id, _, seat = sender.key.partition(" ")
        if seat:
            _from_room(db, room_id, int(seat))
            db.execute("DELETE FROM sheets WHERE sender = ?", (sender.key,))
        else:  # they may have studied on this very computer
            db.execute("DELETE FROM pupils WHERE class_id IS NULL AND key = ?", (sender.key,))


class _Erasure:
    """A name that could be anyone else's is left alone, since their work would go with it."""

    def __init__(self, register: Register, leaving: Sequence[Member]) -> None:
        self._register, self._database = register, register.database
        self._ids, self._members = {member.id for member in leaving}, register.members()
        self.senders = (
            [s for s in Matching(register).senders() if s.pupil_id in self._ids]
            if register.class_id
            else []
        )
        self._names = {visible(m.name) for m in leaving} | {visible(s.name) for s in self.senders}
        listed = (each["id"] for each in classes(self._database) if each["id"] != register.class_id)
        self._others = [Register(self._database, number).members() for number in listed]

    def is_theirs(self, name: str) -> bool:
        fitting = {member.id for member in candidates(name, self._members)}
        return fitting <= self._ids if fitting else visible(name) in self._names

    def _is_nobody_elses(self, name: str) -> bool:
        return self.is_theirs(name) and not any(candidates(name, each) for each in self._others)

    def _loose_seats(self) -> list[tuple[str, int]]:
        """In rooms, those that no class has a sheet for."""
        rooms = {lesson.room_id for lesson in self._register.lessons()}
        seats = self._database.rows(
            "SELECT room_id, pupil, name FROM room_pupils WHERE name != ''"
            " AND room_id || ' ' || pupil NOT IN (SELECT sender FROM sheets)"
        )
        return [
            (seat["room_id"], seat["pupil"])
            for seat in seats
            if (self.is_theirs if seat["room_id"] in rooms else self._is_nobody_elses)(seat["name"])
        ]

    def carry_out(self, then: Callable[[sqlite3.Connection], None] = lambda _: None) -> None:
        seats = self._loose_seats() if self._register.class_id else []
        door = SavedRooms(self._database).left_open()
        if door and door.id in {
            *(room for room, _ in seats),
            *(s.key.split()[0] for s in self.senders),
        }:
            raise BadInput(N_("The room that they played in is still open. Close it first."))
        learners = Register(self._database).members() if self._register.class_id else []
        namesakes = [
            m.id
            for m in learners
            if visible(m.name) in self._names and self._is_nobody_elses(m.name)
        ]
        with self._database.transaction() as db:
            _from_senders(db, self.senders)
            for seat in seats:
                _from_room(db, *seat)
            _from_games(db, self.is_theirs)
            db.executemany(
                "DELETE FROM pupils WHERE id = ?", ((n,) for n in {*self._ids, *namesakes})
            )
            then(db)


def erase_pupil(register: Register, member: Member) -> None:
    _Erasure(register, [member]).carry_out()


def erase_sender(register: Register, key: str) -> None:
    """Work that was matched to nobody."""
    erasure = _Erasure(register, [])
    erasure.senders = [s for s in Matching(register).senders() if s.key == key and " " in key]

    def drop_the_sheets(db: sqlite3.Connection) -> None:
        theirs = "lesson_id IN (SELECT id FROM lessons WHERE class_id = ?)"
        db.execute(f"DELETE FROM sheets WHERE sender = ? AND {theirs}", (key, register.class_id))

    erasure.carry_out(drop_the_sheets)


def erase_class(register: Register) -> None:
    """With the names that were never matched, and the rooms in which no other class played."""
    erasure = _Erasure(register, register.members())
    erasure.senders += [s for s in Matching(register).senders() if not s.pupil_id and " " in s.key]
    rooms = {lesson.room_id for lesson in register.lessons() if lesson.room_id}
    whole = [(room,) for room in rooms if not unfiled_plays(register.database, room)]

    def drop_the_class(db: sqlite3.Connection) -> None:
        db.execute("DELETE FROM classes WHERE id = ?", (register.class_id,))
        unused = "NOT EXISTS (SELECT 1 FROM lessons WHERE room_id = rooms.id)"
        db.executemany(f"DELETE FROM rooms WHERE id = ? AND {unused}", whole)

    erasure.carry_out(drop_the_class)
