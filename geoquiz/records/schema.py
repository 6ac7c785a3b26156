"""The database's tables, as the steps that made them."""

import json
import sqlite3
from collections.abc import Callable, Sequence

from geoquiz import upgrade
from geoquiz.questions import question_from
from geoquiz.records.pictures import put_away


def _store_each_picture_once(db: sqlite3.Connection) -> None:
    """Up to version 4, every game, quiz and homework held its own copies."""

    def holding(table: str, column: str, keys: str, path: str) -> list[tuple[object, ...]]:
        valid = f"CASE WHEN json_valid({column}) THEN {column} END"
        return db.execute(
            f"SELECT {keys} FROM {table} WHERE json_extract({valid}, ?) != '{{}}'", (path,)
        ).fetchall()

    for row in holding("moves", "move", "game_id, number", "$.events[0].setup.pictures"):
        where = "WHERE game_id = ? AND number = ?"
        move = json.loads(db.execute(f"SELECT move FROM moves {where}", row).fetchone()[0])
        move["events"][0]["setup"] = put_away(db, move["events"][0]["setup"], "game_id", row[0])
        db.execute(f"UPDATE moves SET move = ? {where}", (json.dumps(move), *row))
    for row in holding("room_events", "event", "room_id, number", "$.pictures"):
        where = "WHERE room_id = ? AND number = ?"
        event = json.loads(db.execute(f"SELECT event FROM room_events {where}", row).fetchone()[0])
        lighter = json.dumps(put_away(db, event, "room_id", row[0]))
        db.execute(f"UPDATE room_events SET event = ? {where}", (lighter, *row))
    for row in holding("lessons", "details", "id", "$.pictures"):
        details = db.execute("SELECT details FROM lessons WHERE id = ?", row).fetchone()[0]
        lighter = json.dumps(put_away(db, json.loads(details), "lesson_id", row[0]))
        db.execute("UPDATE lessons SET details = ? WHERE id = ?", (lighter, *row))


def _know_questions_by_id(db: sqlite3.Connection) -> None:
    """Up to version 4, the answer log knew a teacher's question by its whole text."""
    for number, *card in db.execute("SELECT * FROM cards").fetchall():
        question = question_from(upgrade.card(*card)).undrawn
        if twin := db.execute("SELECT id FROM questions WHERE key = ?", (question.id,)).fetchone():
            db.execute("UPDATE answers SET question_id = ? WHERE question_id = ?", (*twin, number))
        else:
            row = number, question.id, json.dumps(question.to_json())
            db.execute("INSERT INTO questions VALUES (?, ?, ?)", row)


# Step n takes a database from version n to n + 1. A released step is never edited.
MIGRATIONS: Sequence[Sequence[str | Callable[[sqlite3.Connection], None]]] = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            names TEXT NOT NULL,
            owner TEXT NOT NULL,
            summary TEXT NOT NULL,
            is_over INTEGER NOT NULL,
            played_at REAL NOT NULL
        )""",
        """CREATE TABLE moves (
            game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
            number INTEGER NOT NULL,
            move TEXT NOT NULL,
            played_at REAL NOT NULL,
            PRIMARY KEY (game_id, number)
        )""",
    ),
    (
        """CREATE TABLE sets (
            id TEXT PRIMARY KEY,
            revision INTEGER NOT NULL,
            summary TEXT NOT NULL,
            body TEXT NOT NULL,
            changed_at REAL NOT NULL
        )""",
        """CREATE TABLE pictures (
            set_id TEXT NOT NULL REFERENCES sets (id) ON DELETE CASCADE,
            key TEXT NOT NULL,
            url TEXT NOT NULL,
            PRIMARY KEY (set_id, key)
        )""",
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        """CREATE TABLE rooms (
            id TEXT PRIMARY KEY,
            code TEXT NOT NULL,
            ticket TEXT NOT NULL,
            host TEXT NOT NULL,
            port INTEGER NOT NULL,
            owner TEXT NOT NULL,
            is_open INTEGER NOT NULL,
            used_at REAL NOT NULL
        )""",
        """CREATE TABLE room_pupils (
            room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
            pupil INTEGER NOT NULL,
            name TEXT NOT NULL,
            phone TEXT NOT NULL,
            PRIMARY KEY (room_id, pupil)
        )""",
        """CREATE TABLE room_events (
            room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
            number INTEGER NOT NULL,
            event TEXT NOT NULL,
            noted_at REAL NOT NULL,
            PRIMARY KEY (room_id, number)
        ) WITHOUT ROWID""",
    ),
    (
        "CREATE TABLE classes (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL)",
        # One who studies on this computer has no class.
        """CREATE TABLE pupils (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            class_id INTEGER REFERENCES classes (id) ON DELETE CASCADE,
            key TEXT NOT NULL,
            name TEXT NOT NULL,
            school_id TEXT NOT NULL DEFAULT '',
            aliases TEXT NOT NULL DEFAULT '[]'
        )""",
        """CREATE TABLE lessons (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            class_id INTEGER REFERENCES classes (id) ON DELETE CASCADE,
            room_id TEXT REFERENCES rooms (id) ON DELETE CASCADE,
            key TEXT NOT NULL,
            kind TEXT NOT NULL,
            title TEXT NOT NULL,
            held_at REAL NOT NULL,
            details TEXT NOT NULL
        )""",
        """CREATE TABLE sheets (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            lesson_id INTEGER REFERENCES lessons (id) ON DELETE CASCADE,
            pupil_id INTEGER REFERENCES pupils (id) ON DELETE CASCADE,
            key TEXT NOT NULL,
            sender TEXT NOT NULL,
            name TEXT NOT NULL,
            held_at REAL NOT NULL,
            details TEXT NOT NULL,
            score INTEGER NOT NULL DEFAULT 0,
            out_of INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX sheets_by_lesson ON sheets (lesson_id, key)",
        "CREATE INDEX sheets_by_pupil ON sheets (pupil_id, key)",
        """CREATE TABLE cards (
            id INTEGER PRIMARY KEY,
            kind TEXT NOT NULL,
            country TEXT NOT NULL,
            own TEXT NOT NULL,
            UNIQUE (kind, country, own)
        )""",
        """CREATE TABLE answers (
            sheet_id INTEGER NOT NULL REFERENCES sheets (id) ON DELETE CASCADE,
            number INTEGER NOT NULL,
            card_id INTEGER NOT NULL,
            given_at REAL NOT NULL,
            is_right INTEGER NOT NULL,
            choices INTEGER NOT NULL,
            confused TEXT NOT NULL,
            PRIMARY KEY (sheet_id, number)
        ) WITHOUT ROWID""",
    ),
    (
        "ALTER TABLE room_pupils ADD COLUMN alias TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE pictures RENAME TO set_pictures",
        "CREATE TABLE pictures (key TEXT PRIMARY KEY, url TEXT NOT NULL)",
        """CREATE TABLE picture_uses (
            key TEXT NOT NULL,
            set_id TEXT REFERENCES sets (id) ON DELETE CASCADE,
            game_id TEXT REFERENCES games (id) ON DELETE CASCADE,
            room_id TEXT REFERENCES rooms (id) ON DELETE CASCADE,
            lesson_id INTEGER REFERENCES lessons (id) ON DELETE CASCADE
        )""",
        "CREATE INDEX uses_by_picture ON picture_uses (key)",
        """CREATE TRIGGER unused_pictures AFTER DELETE ON picture_uses BEGIN
            DELETE FROM pictures WHERE key = old.key
            AND NOT EXISTS (SELECT 1 FROM picture_uses WHERE key = old.key);
        END""",
        "INSERT OR IGNORE INTO pictures SELECT key, url FROM set_pictures",
        "INSERT INTO picture_uses (key, set_id) SELECT key, set_id FROM set_pictures",
        "DROP TABLE set_pictures",
        _store_each_picture_once,
        """CREATE TABLE questions (
            id INTEGER PRIMARY KEY,
            key TEXT NOT NULL UNIQUE,
            body TEXT NOT NULL
        )""",
        "ALTER TABLE answers RENAME COLUMN card_id TO question_id",
        "ALTER TABLE answers RENAME COLUMN is_right TO score",
        "ALTER TABLE answers ADD COLUMN places TEXT NOT NULL DEFAULT ''",
        "CREATE INDEX answers_in_parts ON answers (sheet_id) WHERE places != ''",
        _know_questions_by_id,
        "DROP TABLE cards",
    ),
    ("ALTER TABLE pupils ADD COLUMN needs TEXT NOT NULL DEFAULT '[]'",),
)
