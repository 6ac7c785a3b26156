"""Everything that geoquiz stores, as one file: the database, gzipped."""

import gzip
import secrets
import zlib

from geoquiz.locale import N_, BadInput
from geoquiz.records import database as storage
from geoquiz.records.database import Database, StorageError
from geoquiz.records.teacher import read_setting, write_setting
from geoquiz.sets.set_file import NEWER

SUFFIX = ".geoquiz-backup"
LARGEST_DATABASE = 1_000_000_000
RESTORED = "restored"
SQLITE = b"SQLite format 3\0"


def last_restore(database: Database) -> str:
    """Returns a mark that changes with every restore, after which an id may mean something else."""
    return str(read_setting(database, RESTORED) or "")


def back_up(database: Database) -> bytes:
    if len(whole := database.to_bytes()) > LARGEST_DATABASE:
        message = N_(
            "{path} is past the 1 GB that a backup holds. Close geoquiz and copy that file."
        )
        raise BadInput(message, path=database.path)
    return gzip.compress(whole, compresslevel=3)


def _unzipped(content: bytes) -> bytes:
    try:
        unzipping = zlib.decompressobj(wbits=31)
        whole = unzipping.decompress(content, LARGEST_DATABASE)
        return whole if unzipping.eof else b""
    except zlib.error:
        return content  # a browser may have unzipped it, or it is the database's own file


def opened(content: bytes, name: str) -> Database:
    """Checked and brought up to date in memory, so that a bad file changes nothing."""
    if len(content) > LARGEST_DATABASE:
        message = N_("{name} is too large. Such a file is {limit} MB at most.")
        raise BadInput(message, name=name, limit=LARGEST_DATABASE // 1_000_000)
    damaged = BadInput(N_("{name} is no backup of geoquiz, or is damaged."), name=name)
    if not (whole := _unzipped(content)).startswith(SQLITE):
        raise damaged
    try:
        restored = Database.from_bytes(whole)
    except StorageError as trouble:
        if trouble.message == storage.NEWER:
            raise BadInput(NEWER, name=name, found=trouble.values["found"]) from None
        if trouble.message == storage.DAMAGED:
            raise damaged from None
        raise
    write_setting(restored, RESTORED, secrets.token_hex(8))
    with restored.transaction() as db:
        # A room or a game that is open now must not write into the restored log.
        db.execute("UPDATE rooms SET owner = '', is_open = 0")
        db.execute("UPDATE games SET owner = ''")
    return restored
