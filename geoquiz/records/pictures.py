"""Teachers' pictures. Each is stored once, and goes with the last thing that shows it."""

import sqlite3
from collections.abc import Mapping
from typing import Any, Literal

from geoquiz.formats.pictures import is_key_of

User = Literal["set_id", "game_id", "room_id", "lesson_id"]
Fields = dict[str, Any]


def store(db: sqlite3.Connection, pictures: Mapping[str, str], user: User, user_id: object) -> None:
    for key, url in pictures.items():
        db.execute("INSERT OR IGNORE INTO pictures VALUES (?, ?)", (key, url))
        db.execute(
            f"INSERT INTO picture_uses (key, {user}) SELECT ?1, ?2 WHERE NOT EXISTS"
            f" (SELECT 1 FROM picture_uses WHERE key = ?1 AND {user} = ?2)",
            (key, user_id),
        )


def find(db: sqlite3.Connection, key: str) -> str:
    """Returns the picture's data URL, or nothing."""
    return str((db.execute("SELECT url FROM pictures WHERE key = ?", (key,)).fetchone() or [""])[0])


def put_away(db: sqlite3.Connection, fields: Fields, user: User, user_id: object) -> Fields:
    """Stores the "pictures" of those fields, and returns the fields with only their keys."""
    if not isinstance(pictures := fields.get("pictures"), dict):
        return fields
    # A game file could give another picture's key to one of its own, which then stays with it.
    sound = {key: url for key, url in pictures.items() if is_key_of(key, str(url))}
    store(db, sound, user, user_id)
    return fields | {"pictures": pictures | dict.fromkeys(sound, "")}


def brought_back(db: sqlite3.Connection, fields: Fields) -> Fields:
    """Returns the fields as they were before `put_away`."""
    if not isinstance(pictures := fields.get("pictures"), dict):
        return fields
    return fields | {"pictures": {key: url or find(db, key) for key, url in pictures.items()}}
