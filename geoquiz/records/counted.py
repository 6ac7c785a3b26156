"""Reads a class's answers in bulk, for its reports."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from geoquiz.questions import Question, question_from
from geoquiz.records.database import Database

LISTED = "(SELECT value FROM json_each(?))"


class Rows(NamedTuple):
    columns: list[str]
    rows: list[tuple[Any, ...]]


class Counted:
    def __init__(self, database: Database) -> None:
        self._database = database

    def _table(self, query: str, *lists: list[int]) -> Rows:
        with self._database.transaction(writing=False) as db:
            rows = db.execute(query, tuple(map(json.dumps, lists)))
            return Rows([column[0] for column in rows.description], rows.fetchall())

    def sheets(self, lessons: list[int]) -> Rows:
        """Returns those that have a pupil and an answer, the oldest first."""
        return self._table(
            "SELECT id, lesson_id, pupil_id, held_at, score, out_of FROM sheets"
            f" WHERE lesson_id IN {LISTED} AND pupil_id NOT NULL AND out_of ORDER BY held_at, id",
            lessons,
        )

    def questions(self) -> dict[int, Question]:
        rows = self._table("SELECT id, body FROM questions").rows
        return {number: question_from(json.loads(body)) for number, body in rows}

    def answers(self, sheets: list[int]) -> Rows:
        return self._table(f"SELECT * FROM answers WHERE sheet_id IN {LISTED}", sheets)

    def scores(self, sheets: list[int]) -> dict[str, str]:
        """Half a million rows cross from SQLite much faster when each column is one text."""
        table = self._table(
            "SELECT group_concat(sheet_id) AS sheet_id, group_concat(question_id) AS question_id,"
            " group_concat(CAST(score * 1000 + 0.5 AS INTEGER)) AS thousandths"
            f" FROM answers WHERE sheet_id IN {LISTED}",
            sheets,
        )
        return {name: text or "" for name, text in zip(table.columns, table.rows[0], strict=True)}

    def confusions(self, sheets: list[int], questions: list[int]) -> Rows:
        return self._table(
            f"SELECT sheet_id, question_id, confused FROM answers WHERE sheet_id IN {LISTED}"
            f" AND confused != '' AND question_id IN {LISTED}",
            sheets,
            questions,
        )

    def parts(self, sheets: list[int]) -> Iterator[tuple[int, str, bool]]:
        """Yields the question, the place and the verdict of each part that is about a place."""
        query = (
            f"SELECT question_id, places FROM answers WHERE places != '' AND sheet_id IN {LISTED}"
        )
        for question, places in self._table(query, sheets).rows:
            yield from ((question, place, right) for place, right in json.loads(places))
