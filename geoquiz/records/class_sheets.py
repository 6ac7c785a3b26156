"""Who sent a class's sheets, and which pupil each belongs to."""

from collections.abc import Collection
from typing import Any, NamedTuple

from geoquiz.records.classes import Register

OF_THE_CLASS = "lesson_id IN (SELECT id FROM lessons WHERE class_id IS ?)"


class Sender(NamedTuple):
    """Whoever a sheet came from: a seat in a room, or a learner on some computer."""

    key: str
    name: str
    pupil_id: int | None
    lesson_id: int


class ClassSheets:
    def __init__(self, register: Register) -> None:
        self._database, self._class_id = register.database, register.class_id

    def senders(self) -> list[Sender]:
        rows = self._database.rows(
            "SELECT sender AS key, name, pupil_id, max(lesson_id) AS lesson_id FROM sheets"
            f" WHERE {OF_THE_CLASS} GROUP BY sender",
            self._class_id,
        )
        return [Sender(**row) for row in rows]

    def give(self, sender: str, pupil_id: int | None) -> tuple[str, str] | None:
        """Returns the name and the details of one of the sheets that changed hands."""
        theirs, values = f"WHERE sender = ? AND {OF_THE_CLASS}", (sender, self._class_id)
        with self._database.transaction() as db:
            db.execute(f"UPDATE sheets SET pupil_id = ? {theirs}", (pupil_id, *values))
            rows = db.execute(f"SELECT name, details FROM sheets {theirs}", values).fetchall()
        self.claim(sender)
        return rows[0] if rows else None

    def claim(self, sender: str) -> None:
        """Once homework is a pupil's here, a copy that waits for a name in another class goes."""
        with self._database.transaction() as db:
            db.execute(
                "DELETE FROM sheets WHERE sender = ? AND pupil_id IS NULL"
                " AND lesson_id IN (SELECT id FROM lessons WHERE kind = 'homework') AND key IN"
                f" (SELECT key FROM sheets WHERE sender = ? AND pupil_id AND {OF_THE_CLASS})",
                (sender, sender, self._class_id),
            )

    def handed_in(self, lesson_id: int) -> list[dict[str, Any]]:
        """Every attempt, the earliest first."""
        return self._database.rows(
            'SELECT pupil_id AS pupil, sender, round(score, 2) AS "right", out_of AS asked,'
            " (SELECT max(given_at) FROM answers WHERE sheet_id = sheets.id) AS ended"
            " FROM sheets WHERE lesson_id = ? AND out_of ORDER BY held_at, id",
            lesson_id,
        )

    def keep_only(self, lesson_id: int, keys: Collection[str]) -> None:
        with self._database.transaction() as db:
            stored = db.execute(
                "SELECT key FROM sheets WHERE lesson_id = ?", (lesson_id,)
            ).fetchall()
            gone = ((lesson_id, key) for (key,) in stored if key not in keys)
            db.executemany("DELETE FROM sheets WHERE lesson_id = ? AND key = ?", gone)

    def holding(self, lesson_key: str) -> list[Register]:
        """Returns every class that has that lesson, by name."""
        query = "SELECT class_id FROM lessons JOIN classes ON classes.id = class_id WHERE key = ?"
        rows = self._database.rows(f"{query} ORDER BY name", lesson_key)
        return [Register(self._database, row["class_id"]) for row in rows]
