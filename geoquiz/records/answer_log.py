"""The answer log. A sheet is one pupil's go at one thing: a sitting, a game, a quiz or homework."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from geoquiz.records.database import Database
from geoquiz.study.cards import Card, Given


class Sheet(NamedTuple):
    key: str  # the same on every machine, so that loading it twice changes nothing
    held_at: float
    details: dict[str, Any]  # its "kind", and what else it takes to go on with it
    answers: Sequence[Given] = ()


class Owner(NamedTuple):
    """A learner's own sheets have no lesson, and a class's may have no pupil yet."""

    pupil_id: int | None
    lesson_id: int | None = None
    sender: str = ""  # the learner's key, or a room's seat
    name: str = ""  # as the sender gave it


def _card_id(db: sqlite3.Connection, card: Card) -> int:
    found = db.execute("SELECT id FROM cards WHERE (kind, country, own) = (?, ?, ?)", card)
    if row := found.fetchone():
        return int(row[0])
    return int(db.execute("INSERT INTO cards VALUES (NULL, ?, ?, ?)", card).lastrowid or 0)


def _write(db: sqlite3.Connection, owner: Owner, sheet: Sheet, replace: bool) -> bool:
    where, value = (
        ("lesson_id = ?", owner.lesson_id)
        if owner.lesson_id
        else ("lesson_id IS NULL AND pupil_id = ?", owner.pupil_id)
    )
    row = db.execute(f"SELECT id, out_of FROM sheets WHERE {where} AND key = ?", (value, sheet.key))
    sheet_id, stored = row.fetchone() or (None, 0)
    if sheet_id is None:
        sheet_id = db.execute(
            "INSERT INTO sheets VALUES (NULL, ?, ?, ?, ?, ?, ?, '', 0, 0)",
            (owner.lesson_id, owner.pupil_id, sheet.key, owner.sender, owner.name, sheet.held_at),
        ).lastrowid
    elif replace:
        db.execute("DELETE FROM answers WHERE sheet_id = ?", (sheet_id,))
        db.execute("UPDATE sheets SET name = ? WHERE id = ?", (owner.name, sheet_id))
        stored = 0
    elif stored >= len(sheet.answers):
        return False
    db.executemany(
        "INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (sheet_id, number, _card_id(db, given.card), *given[1:])
            for number, given in enumerate(sheet.answers[stored:], stored)
        ],
    )
    db.execute(
        "UPDATE sheets SET details = ?2, (score, out_of) ="
        " (SELECT total(is_right), count(*) FROM answers WHERE sheet_id = ?1) WHERE id = ?1",
        (sheet_id, json.dumps(sheet.details)),
    )
    return True


class AnswerLog:
    def __init__(self, database: Database) -> None:
        self.database = database

    def write(self, sheets: Iterable[tuple[Owner, Sheet]], replace: bool = False) -> int:
        """Gives how many were new. Unless replaced, a known one only gains what it lacks."""
        with self.database.transaction() as db:
            return sum(_write(db, owner, sheet, replace) for owner, sheet in sheets)

    def sheets_of(self, pupil_id: int) -> list[Sheet]:
        """The oldest first."""
        with self.database.transaction(writing=False) as db:
            rows = db.execute(
                "SELECT id, key, held_at, details FROM sheets WHERE pupil_id = ?"
                " ORDER BY held_at, id",
                (pupil_id,),
            ).fetchall()
            answers: dict[int, list[Given]] = {row[0]: [] for row in rows}
            for sheet_id, kind, country, own, at, right, choices, confused in db.execute(
                "SELECT sheet_id, kind, country, own, given_at, is_right, choices, confused"
                " FROM sheets JOIN answers ON sheet_id = sheets.id JOIN cards ON cards.id = card_id"
                " WHERE pupil_id = ? ORDER BY sheet_id, number",
                (pupil_id,),
            ):
                card = Card(kind, country, own)
                answers[sheet_id].append(Given(card, at, bool(right), choices, confused))
        return [Sheet(key, at, json.loads(details), answers[n]) for n, key, at, details in rows]
