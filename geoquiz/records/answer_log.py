"""The answer log. A sheet is one pupil's go at one thing: a sitting, a game, a quiz or homework."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from geoquiz.questions import Attempt, Question, Verdict, question_from
from geoquiz.records.database import Database


class Sheet(NamedTuple):
    key: str  # the same on every machine, so that loading it twice changes nothing
    held_at: float
    details: dict[str, Any]  # its "kind", and what else it takes to go on with it
    answers: Sequence[Attempt] = ()


class Owner(NamedTuple):
    """A learner's own sheets have no lesson, and a class's may have no pupil yet."""

    pupil_id: int | None
    lesson_id: int | None = None
    sender: str = ""  # the learner's key, or a room's seat
    name: str = ""  # as the sender gave it


def number_of(db: sqlite3.Connection, question: Question) -> int:
    """Returns its row, which takes the wording that was last answered."""
    body = json.dumps(question.to_json())
    db.execute(
        "INSERT INTO questions VALUES (NULL, ?1, ?2)"
        " ON CONFLICT (key) DO UPDATE SET body = ?2 WHERE body != ?2",
        (question.id, body),
    )
    return int(db.execute("SELECT id FROM questions WHERE key = ?", (question.id,)).fetchone()[0])


def _row(attempt: Attempt) -> tuple[object, ...]:
    verdict = attempt.verdict
    places = json.dumps(verdict.places) if verdict.places else ""
    return attempt.at, verdict.score, attempt.choices, verdict.confused_with, places


def _write(
    db: sqlite3.Connection,
    owner: Owner,
    sheet: Sheet,
    replace: bool,
    numbered: Callable[[Question], int],
) -> bool:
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
        "INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (sheet_id, number, numbered(given.question), *_row(given))
            for number, given in enumerate(sheet.answers[stored:], stored)
        ],
    )
    db.execute(
        "UPDATE sheets SET details = ?2, (score, out_of) ="
        " (SELECT round(total(answers.score), 6), count(*) FROM answers WHERE sheet_id = ?1)"
        " WHERE id = ?1",
        (sheet_id, json.dumps(sheet.details)),
    )
    return True


class AnswerLog:
    def __init__(self, database: Database) -> None:
        self.database = database

    def write(self, sheets: Iterable[tuple[Owner, Sheet]], replace: bool = False) -> int:
        """Gives how many were new. Unless replaced, a known one only gains what it lacks."""
        with self.database.transaction() as db:
            numbers: dict[str, int] = {}

            def numbered(question: Question) -> int:
                if question.id not in numbers:
                    numbers[question.id] = number_of(db, question)
                return numbers[question.id]

            return sum(_write(db, owner, sheet, replace, numbered) for owner, sheet in sheets)

    def sheets_of(self, pupil_id: int) -> list[Sheet]:
        """The oldest first."""
        with self.database.transaction(writing=False) as db:
            rows = db.execute(
                "SELECT id, key, held_at, details FROM sheets WHERE pupil_id = ?"
                " ORDER BY held_at, id",
                (pupil_id,),
            ).fetchall()
            answers: dict[int, list[Attempt]] = {row[0]: [] for row in rows}
            read = cache(lambda body: question_from(json.loads(body)))
            for sheet_id, body, at, score, choices, confused, places in db.execute(
                "SELECT sheet_id, body, given_at, answers.score, choices, confused, places"
                " FROM sheets JOIN answers ON sheet_id = sheets.id"
                " JOIN questions ON questions.id = question_id"
                " WHERE pupil_id = ? ORDER BY sheet_id, number",
                (pupil_id,),
            ):
                verdict = Verdict.scored(score, confused, json.loads(places) if places else ())
                answers[sheet_id].append(Attempt(read(body), at, verdict, choices))
        return [Sheet(key, at, json.loads(details), answers[n]) for n, key, at, details in rows]
