"""The SQLite database: where it is, its version, and what goes wrong with it."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from geoquiz.locale import N_, Refusal

APPLICATION_ID = 0x67656F71  # "geoq"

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

DAMAGED = N_(
    "{path} is damaged, or is not a geoquiz database. It was left as it is."
    " Move it elsewhere and start geoquiz again."
)
READ_ONLY = N_("{path} is read-only. Allow writing there, or set GEOQUIZ_HOME to another folder.")
NEWER = N_(
    "{path} was saved by a newer geoquiz (database version {found}, and this one reads {known})."
    " It was left as it is. Update geoquiz to open it."
)
CAUSES = {
    "SQLITE_NOTADB": DAMAGED,
    "SQLITE_CORRUPT": DAMAGED,
    "SQLITE_ERROR": DAMAGED,
    "SQLITE_READONLY": READ_ONLY,
    "SQLITE_FULL": N_("The disk that holds {path} is full. Free some space and try again."),
    "SQLITE_BUSY": N_("Another program is holding {path}. Close it and try again."),
}
OTHER_CAUSE = N_("{path} cannot be written ({cause}). Set GEOQUIZ_HOME to another folder.")


class StorageError(Refusal):
    """The database cannot be read or written."""


def database_path() -> Path:
    home = os.environ.get("GEOQUIZ_HOME") or user_data_path("geoquiz", appauthor=False)
    return Path(home).expanduser().absolute() / "geoquiz.sqlite"


def _connect(target: str | Path, uri: bool = False) -> sqlite3.Connection:
    # JupyterLab may deliver a widget's messages on another thread than the one that made it.
    connection = sqlite3.connect(
        target, timeout=3, isolation_level=None, check_same_thread=False, uri=uri
    )
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # or a deleted name would linger in the file
    return connection


class Database:
    """Opens the file and brings it up to date, or raises StorageError and leaves it untouched.

    It keeps SQLite's plain journal, since a school's home folders are often on a network share.
    """

    def __init__(self, path: Path | None, connection: sqlite3.Connection | None = None) -> None:
        self.path = path
        with self._explained():
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = connection or _connect(path or ":memory:")
        try:
            self._migrate()
        except StorageError:
            self.close()
            raise

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            name = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
            message = READ_ONLY if isinstance(error, PermissionError) else CAUSES.get(name)
            raise StorageError(message or OTHER_CAUSE, path=self.path, cause=error) from error

    @contextmanager
    def transaction(self, writing: bool = True) -> Iterator[sqlite3.Connection]:
        with self._explained(), self._connection as connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield connection

    def copy_to(self, other: "Database") -> None:
        """Replaces all that the other holds, in one step."""
        with other._explained():
            other._connection.execute("BEGIN IMMEDIATE").execute(
                "COMMIT"
            )  # backup() never gives up
            self._connection.backup(other._connection)

    def to_bytes(self) -> bytes:
        with self.transaction(writing=False) as db:
            return db.serialize()

    @classmethod
    def from_bytes(cls, content: bytes) -> "Database":
        """In memory, and brought up to date."""
        connection = _connect(":memory:")
        connection.deserialize(content)
        return cls(None, connection)

    def _migrate(self) -> None:
        with self.transaction() as db:
            (version,), (made_by,) = (
                db.execute(f"PRAGMA {name}").fetchone()
                for name in ("user_version", "application_id")
            )
            if version > len(MIGRATIONS):
                raise StorageError(NEWER, path=self.path, found=version, known=len(MIGRATIONS))
            is_empty = not version and not db.execute("SELECT 1 FROM sqlite_master").fetchone()
            is_whole = db.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
            if not is_whole or not (is_empty or made_by == APPLICATION_ID):
                raise StorageError(DAMAGED, path=self.path)
            for step in MIGRATIONS[version:]:
                for statement in step:
                    db.execute(statement)
            # Written even if unchanged, so that a read-only file shows before the first move.
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def open_database(path: Path) -> tuple[Database, StorageError | None]:
    """The database, or the reason why not and one in memory, so that the lesson can go on."""
    try:
        return Database(path), None
    except StorageError as trouble:
        if trouble.message not in (DAMAGED, NEWER):
            # What can still be read is offered, and can be played on and downloaded.
            with (
                suppress(sqlite3.Error, StorageError),
                closing(_connect(f"{path.as_uri()}?mode=ro", uri=True)) as readable,
            ):
                readable.execute("SELECT 1 FROM games")  # backup() would wait on a lock for ever
                readable.backup(copy := _connect(":memory:"))
                return Database(None, copy), trouble
        return Database(None), trouble
