"""The SQLite database: where it is, its version, and what goes wrong with it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from platformdirs import user_data_path

from geoquiz.locale import N_, Refusal
from geoquiz.records.schema import MIGRATIONS

APPLICATION_ID = 0x67656F71  # "geoq"

DAMAGED = N_(
    "{path} is damaged, or is not a geoquiz database. It was left as it is."
    " Move it elsewhere and start geoquiz again."
)
READ_ONLY = N_("{path} is read-only. Allow writing there, or set GEOQUIZ_HOME to another folder.")
NEWER = N_(
    "{path} was saved by a newer geoquiz (database version {found}, and this one reads {known})."
    " It was left as it is. Update geoquiz to open it."
)
BUSY = N_("Another program is holding {path}. Close it and try again.")
REFUSED = N_("{path}: SQLite could not carry out a request ({cause}). Nothing was changed.")
PATIENCE_SECONDS = 3  # with another program's lock
CAUSES = {
    "SQLITE_NOTADB": DAMAGED,
    "SQLITE_CORRUPT": DAMAGED,
    "SQLITE_ERROR": REFUSED,
    "SQLITE_CONSTRAINT": REFUSED,
    "SQLITE_READONLY": READ_ONLY,
    "SQLITE_FULL": N_("The disk that holds {path} is full. Free some space and try again."),
    "SQLITE_BUSY": BUSY,
}
OTHER_CAUSE = N_("{path} cannot be written ({cause}). Set GEOQUIZ_HOME to another folder.")


class StorageError(Refusal):
    """The database cannot be read or written."""

    @property
    def is_a_lock(self) -> bool:
        return self.message == BUSY


def database_path() -> Path:
    home = os.environ.get("GEOQUIZ_HOME") or user_data_path("geoquiz", appauthor=False)
    return Path(home).expanduser().absolute() / "geoquiz.sqlite"


def _connect(
    target: str | Path, uri: bool = False, patience: float = PATIENCE_SECONDS
) -> sqlite3.Connection:
    # JupyterLab may deliver a widget's messages on another thread than the one that made it.
    connection = sqlite3.connect(
        target, timeout=patience, isolation_level=None, check_same_thread=False, uri=uri
    )
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # or a deleted name would linger in the file
    return connection


class Database:
    """Opens the file and brings it up to date, or raises StorageError and leaves it untouched.

    It keeps SQLite's plain journal, since a school's home folders are often on a network share.
    """

    def __init__(
        self,
        path: Path | None,
        connection: sqlite3.Connection | None = None,
        patience: float = PATIENCE_SECONDS,
    ) -> None:
        self.path = path
        with self._explained():
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = connection or _connect(path or ":memory:", patience=patience)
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

    def rows(self, query: str, *values: object) -> list[dict[str, Any]]:
        """Each by its columns' names."""
        with self.transaction(writing=False) as db:
            found = db.execute(query, values)
            names = [column[0] for column in found.description]
            return [dict(zip(names, row, strict=True)) for row in found]

    def copy_to(self, other: "Database") -> None:
        """Replaces all that the other holds, in one step."""
        with other._explained():
            other._connection.execute("BEGIN IMMEDIATE").execute(
                "COMMIT"
            )  # backup() never gives up
            self._connection.backup(other._connection)

    def check_unlocked(self) -> None:
        """Raises if another program is reading or writing."""
        with self._explained():
            self._connection.execute("BEGIN EXCLUSIVE").execute("COMMIT")

    @property
    def revision(self) -> tuple[int, int]:
        """Returns a value that changes whenever anyone writes."""
        return self.rows("PRAGMA data_version")[0]["data_version"], self._connection.total_changes

    # Both go through a file, since SQLite can serialize a database only from 3.36.
    def to_bytes(self) -> bytes:
        with self.transaction(writing=False) as db, TemporaryDirectory() as folder:
            db.execute(
                "SELECT 1 FROM sqlite_master"
            ).fetchone()  # backup() never gives up on a lock
            with closing(_connect(path := Path(folder) / "copy")) as copy:
                db.backup(copy)
            return path.read_bytes()

    @classmethod
    def from_bytes(cls, content: bytes) -> "Database":
        """Returns a database in memory, brought up to date."""
        with TemporaryDirectory() as folder:
            (path := Path(folder) / "backup").write_bytes(content)
            with closing(cls(path)) as stored:
                stored.copy_to(copy := cls(None))
        return copy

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
                    statement(db) if callable(statement) else db.execute(statement)
            # Written even if unchanged, so that a read-only file shows before the first move.
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        if 0 < version < len(MIGRATIONS):
            with suppress(sqlite3.Error):  # it only gives back the space that the steps freed
                self._connection.execute("VACUUM")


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
