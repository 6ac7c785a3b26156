"""Deletes a pupil for good, wherever on this computer they have left a name or an answer."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from itertools import count

from geoquiz.games.seats import visible
from geoquiz.gradebook.class_list import candidates
from geoquiz.records.classes import Member, Register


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


def _erase(db: sqlite3.Connection, leaving: Sequence[Member], members: Sequence[Member]) -> None:
    ids = {member.id for member in leaving}
    sent = [
        row
        for pupil_id in ids
        for row in db.execute(
            "SELECT DISTINCT sender, name FROM sheets WHERE pupil_id = ? AND sender != ''",
            (pupil_id,),
        )
    ]
    names = {visible(name) for _, name in sent}

    def is_theirs(name: str) -> bool:
        fitting = {member.id for member in candidates(name, members)}
        return fitting <= ids if fitting else visible(name) in names

    for sender, _ in sent:
        room_id, _, seat = sender.partition(" ")
        if seat:
            _from_room(db, room_id, int(seat))
        else:  # they studied on this very computer
            db.execute("DELETE FROM pupils WHERE class_id IS NULL AND key = ?", (sender,))
    # In a room that no class has filed, a namesake may be someone else, whose marks must stay.
    for room_id, seat, name in db.execute(
        "SELECT room_id, pupil, name FROM room_pupils WHERE name != ''"
        " AND room_id NOT IN (SELECT room_id FROM lessons WHERE room_id NOT NULL)"
    ).fetchall():
        if is_theirs(name):
            db.execute(
                "UPDATE room_pupils SET name = '' WHERE (room_id, pupil) = (?, ?)", (room_id, seat)
            )
    _from_games(db, is_theirs)
    db.executemany("DELETE FROM pupils WHERE id = ?", ((pupil_id,) for pupil_id in ids))


def erase_pupil(register: Register, member: Member) -> None:
    members = register.members()
    with register.database.transaction() as db:
        _erase(db, [member], members)


def erase_class(register: Register) -> None:
    """With its rooms, and so with any nickname that was never matched."""
    members = register.members()
    with register.database.transaction() as db:
        _erase(db, members, members)
        db.execute(
            "DELETE FROM rooms WHERE id IN (SELECT room_id FROM lessons WHERE class_id = ?)",
            (register.class_id,),
        )
        db.execute("DELETE FROM classes WHERE id = ?", (register.class_id,))
