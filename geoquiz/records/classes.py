"""Classes, their pupils and their lessons. Those who study on this computer are in no class."""

import json
import secrets
import time
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from geoquiz.locale import N_, BadInput
from geoquiz.names import checked_name, visible
from geoquiz.records import pictures
from geoquiz.records.database import Database

LONGEST_FULL_NAME = 60
# What a pupil may be given in a room: more time, fewer options, and leniency in spelling.
Need = Literal["time", "options", "spelling"]


class Member(NamedTuple):
    id: int
    key: str
    name: str
    school_id: str
    aliases: list[str]
    needs: tuple[Need, ...] = ()


class Lesson(NamedTuple):
    id: int
    key: str
    kind: str  # "quiz", "flags" or "conquest" in a room; "homework"; "practice"; or "page"
    title: str
    held_at: float
    details: dict[str, Any]
    room_id: str | None


def full_name(typed: str) -> str:
    return checked_name(typed, LONGEST_FULL_NAME)


def add_class(database: Database, name: str) -> int:
    with database.transaction() as db:
        return int(
            db.execute("INSERT INTO classes VALUES (NULL, ?)", (full_name(name),)).lastrowid or 0
        )


def classes(database: Database) -> list[dict[str, Any]]:
    return database.rows(
        "SELECT id, name, (SELECT count(*) FROM pupils WHERE class_id = classes.id) AS pupils"
        " FROM classes ORDER BY name"
    )


def lists_with_needs(database: Database) -> list[list[Member]]:
    """Returns every class's list, or none if nobody on any of them has a need."""
    if not database.rows("SELECT 1 FROM pupils WHERE needs != '[]' LIMIT 1"):
        return []
    return [Register(database, each["id"]).members() for each in classes(database)]


class Register:
    """Of one class, or with no id, of the learners on this computer."""

    def __init__(self, database: Database, class_id: int | None = None) -> None:
        self.database, self.class_id = database, class_id

    @property
    def name(self) -> str | None:
        """Returns the class's name, or None if it has been deleted."""
        rows = self.database.rows("SELECT name FROM classes WHERE id = ?", self.class_id)
        return str(rows[0]["name"]) if rows else None

    def rename(self, name: str) -> None:
        with self.database.transaction() as db:
            db.execute("UPDATE classes SET name = ? WHERE id = ?", (full_name(name), self.class_id))

    def members(self) -> list[Member]:
        """In the order of the teacher's list, so that a column of marks can be pasted beside it."""
        with self.database.transaction(writing=False) as db:
            rows = db.execute(
                "SELECT id, key, name, school_id, aliases, needs FROM pupils WHERE class_id IS ?"
                " ORDER BY id",
                (self.class_id,),
            )
            return [
                Member(n, key, name, sid, json.loads(also), tuple(json.loads(needs)))
                for n, key, name, sid, also, needs in rows
            ]

    def member(self, number: object) -> Member:
        for member in self.members():
            if str(member.id) == str(number):
                return member
        raise BadInput(N_("There is no such pupil on this computer."))

    def called(self, name: str) -> Member | None:
        return next((m for m in self.members() if visible(m.name) == visible(name)), None)

    def add(self, pupils: Iterable[tuple[str, str]], key: str = "") -> None:
        """Names with school identifiers. A name that is there already only gains its identifier."""
        known = {visible(member.name): member.id for member in self.members()}
        with self.database.transaction() as db:
            for name, school_id in pupils:
                if visible(name) not in known:
                    db.execute(
                        "INSERT INTO pupils (class_id, key, name, school_id) VALUES (?, ?, ?, ?)",
                        (self.class_id, key or secrets.token_hex(8), full_name(name), school_id),
                    )
                elif school_id:
                    db.execute(
                        "UPDATE pupils SET school_id = ? WHERE id = ?",
                        (school_id, known[visible(name)]),
                    )

    def change(self, member: Member) -> None:
        if (namesake := self.called(member.name)) and namesake.id != member.id:
            raise BadInput(N_("“{name}” is in the list already."), name=namesake.name)
        with self.database.transaction() as db:
            db.execute(
                "UPDATE pupils SET (key, name, school_id, aliases, needs) = (?, ?, ?, ?, ?)"
                " WHERE id = ?",
                (
                    member.key,
                    full_name(member.name),
                    member.school_id,
                    json.dumps(member.aliases),
                    json.dumps(member.needs),
                    member.id,
                ),
            )

    def lessons(self) -> list[Lesson]:
        """The oldest first."""
        with self.database.transaction(writing=False) as db:
            rows = db.execute(
                "SELECT id, key, kind, title, held_at, details, room_id FROM lessons"
                " WHERE class_id IS ? ORDER BY held_at, id",
                (self.class_id,),
            )
            return [Lesson(r[0], r[1], r[2], r[3], r[4], json.loads(r[5]), r[6]) for r in rows]

    def lesson(self, key: str) -> Lesson | None:
        return next((lesson for lesson in self.lessons() if lesson.key == key), None)

    def hold(
        self,
        key: str,
        kind: str,
        title: str,
        details: dict[str, Any],
        held_at: float | None = None,
        room_id: str | None = None,
    ) -> int:
        """Adds the lesson, or gives the one with that key these details."""
        with self.database.transaction() as db:
            where = "SELECT id FROM lessons WHERE class_id IS ? AND key = ?"
            (number,) = db.execute(where, (self.class_id, key)).fetchone() or (
                db.execute(
                    "INSERT INTO lessons VALUES (NULL, ?, ?, ?, ?, ?, ?, '')",
                    (self.class_id, room_id, key, kind, title, held_at or time.time()),
                ).lastrowid,
            )
            stored = json.dumps(pictures.put_away(db, details, "lesson_id", number))
            db.execute("UPDATE lessons SET details = ? WHERE id = ?", (stored, number))
        return int(number or 0)

    def whole_details(self, lesson: Lesson) -> dict[str, Any]:
        """Returns a lesson's details with its pictures, which `lessons` leaves out."""
        with self.database.transaction(writing=False) as db:
            return pictures.brought_back(db, lesson.details)

    def drop_lesson(self, key: str) -> None:
        with self.database.transaction() as db:
            db.execute("DELETE FROM lessons WHERE class_id IS ? AND key = ?", (self.class_id, key))
