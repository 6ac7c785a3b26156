"""The database's tables, as the steps that made them."""

from collections.abc import Sequence

# Step n takes a database from version n to n + 1. A released step is never edited.
MIGRATIONS: Sequence[Sequence[str]] = (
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
)
