"""What a teacher has made: their sets, and their corrections to the atlas."""

import json
import secrets
import time
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from geoquiz.atlas import Atlas
from geoquiz.atlas.corrections import Corrections
from geoquiz.formats.reading import Reading
from geoquiz.locale import N_, BadInput, Refusal
from geoquiz.maps.map import OWN_MAP
from geoquiz.questions import question_from
from geoquiz.questions.levels import USUAL_LEVEL
from geoquiz.records import pictures
from geoquiz.records.database import Database
from geoquiz.sets import QuestionSet, set_file
from geoquiz.sets.ready_made import ready_made, shelved


class Stored(NamedTuple):
    id: str
    revision: int
    set: QuestionSet


class ChangedElsewhere(Refusal):
    def __init__(self) -> None:
        super().__init__(N_("This set was changed in another window. Here is its latest version."))


def _summary(question_set: QuestionSet) -> str:
    return json.dumps({"title": question_set.title, **question_set.sizes})


@lru_cache(maxsize=64)
def _sizes_in(body: str, atlas: Atlas) -> dict[str, Any]:
    fields = json.loads(body)
    questions = tuple(map(question_from, fields["questions"]))
    frozen = tuple(map(question_from, fields.get("frozen", ())))
    found = set_file.with_settings(QuestionSet(questions=questions, frozen=frozen), fields)
    return {"title": found.title, **found.in_play(atlas).sizes}


def _is_blank(question_set: QuestionSet) -> bool:
    return not (question_set.questions or question_set.places or question_set.pictures)


class SavedSets:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, question_set: QuestionSet) -> Stored:
        return self.save(Stored(secrets.token_hex(6), 0, QuestionSet()), question_set)

    def put(self, set_id: str, question_set: QuestionSet) -> Stored:
        """Stores it in place of any set with that id."""
        is_known = any(row["id"] == set_id for row in self.listed())
        before = self.open(set_id) if is_known else Stored(set_id, 0, QuestionSet())
        return self.save(before, question_set)

    def blank(self) -> Stored:
        """One that was started and left empty serves again."""
        rows = (row for row in self.listed() if not row["title"] and not row["countries"])
        unused = (stored for row in rows if _is_blank((stored := self.open(row["id"])).set))
        return next(unused, None) or self.add(
            QuestionSet(count=15, topics=("capital",), level=USUAL_LEVEL)
        )

    def save(self, stored: Stored, changed: QuestionSet) -> Stored:
        """Writes only the pictures that are new, so that typing stays quick."""
        body = set_file.write_set(replace(changed, pictures={})).decode()
        set_file.check_growth(stored.set, changed, len(body.encode()))
        row = stored.id, stored.revision + 1, _summary(changed), body
        with self.database.transaction() as db:
            (revision,) = db.execute(
                "SELECT revision FROM sets WHERE id = ?", (stored.id,)
            ).fetchone() or (0,)
            if revision != stored.revision:
                raise ChangedElsewhere
            db.execute(
                "INSERT INTO sets VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (id) DO UPDATE"
                " SET revision = ?2, summary = ?3, body = ?4, changed_at = ?5",
                (*row, time.time()),
            )
            before, now = stored.set.used_pictures, changed.used_pictures
            pictures.store(db, {k: now[k] for k in now.keys() - before}, "set_id", stored.id)
            db.executemany(
                "DELETE FROM picture_uses WHERE key = ? AND set_id = ?",
                ((key, stored.id) for key in before.keys() - now),
            )
        return Stored(stored.id, stored.revision + 1, changed)

    def open(self, set_id: str) -> Stored:
        with self.database.transaction(writing=False) as db:
            row = db.execute("SELECT revision, body FROM sets WHERE id = ?", (set_id,)).fetchone()
            of_the_set = (
                "SELECT key, url FROM pictures JOIN picture_uses USING (key) WHERE set_id = ?"
            )
            urls = dict(db.execute(of_the_set, (set_id,)))
        if not row:
            raise BadInput(N_("There is no set “{name}” on this computer."), name=set_id)
        found = set_file.read_fields(json.loads(row[1]) | {"pictures": urls}, Reading(set_id))
        return Stored(set_id, row[0], replace(found, skipped=()))

    def picture(self, key: str) -> str | None:
        with self.database.transaction(writing=False) as db:
            return pictures.find(db, key) or None

    def maps(self) -> dict[str, str]:
        """Returns every teacher's map that a set, a game, a room or homework still holds."""
        with self.database.transaction(writing=False) as db:
            query = "SELECT key, url FROM pictures WHERE key GLOB ? ORDER BY rowid"
            return dict(db.execute(query, (f"{OWN_MAP}*",)))

    def listed(self) -> list[dict[str, Any]]:
        """The latest first."""
        with self.database.transaction(writing=False) as db:
            rows = db.execute("SELECT id, summary FROM sets ORDER BY changed_at DESC").fetchall()
        return [{"id": set_id, **json.loads(summary)} for set_id, summary in rows]

    def sizes_in(self, atlas: Atlas) -> list[dict[str, Any]]:
        """Returns what `listed` does, less what the teacher has left out or switched off."""
        if not atlas.world.left_out and not atlas.world.topics_off:
            return self.listed()
        rows = self.database.rows("SELECT id, body FROM sets ORDER BY changed_at DESC")
        return [{"id": row["id"], **_sizes_in(row["body"], atlas)} for row in rows]

    def delete(self, set_id: str) -> None:
        with self.database.transaction() as db:
            db.execute("DELETE FROM sets WHERE id = ?", (set_id,))

    def named(self, name: str, atlas: Atlas, level: object = None) -> tuple[str, QuestionSet]:
        """By its id or its title, with the id. The level is for a graded ready-made set."""
        ready, own = ready_made(atlas), self.listed()
        titles = {found.title.casefold(): key for key, found in ready.items()}
        titles |= {row["title"].casefold(): row["id"] for row in reversed(own)}
        ids = {*ready, *(row["id"] for row in own)}
        key = name if name in ids else titles.get(name.strip().casefold())
        if not key:
            message = N_("There is no set “{name}”. Choose one of: {choices}.")
            raise BadInput(
                message,
                name=name,
                choices=", ".join([*list(ready)[:14], "…", *(r["title"] for r in own[:10])]),
            )
        if level and key in ready and shelved(atlas)[key].is_graded:
            return key, set_file.with_settings(ready[key], {"level": level})
        return key, ready[key] if key in ready else self.open(key).set


def read_setting(database: Database, key: str) -> Any:
    with database.transaction(writing=False) as db:
        row = db.execute("SELECT value FROM settings WHERE key = ?", (key,)).fetchone()
    return row and json.loads(row[0])


def write_setting(database: Database, key: str, value: object) -> None:
    with database.transaction() as db:
        db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(value)))


def read_corrections(database: Database) -> Corrections:
    return dict(read_setting(database, "corrections") or {})


def write_corrections(database: Database, corrections: Corrections) -> None:
    write_setting(database, "corrections", corrections)
