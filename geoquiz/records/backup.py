"""Everything that geoquiz stores, as one file: the database, gzipped."""

import gzip
import zlib

from geoquiz.locale import N_, BadInput
from geoquiz.records import database as storage
from geoquiz.records.database import Database, StorageError
from geoquiz.sets.set_file import NEWER

SUFFIX = ".geoquiz-backup"
LARGEST_DATABASE = 1_000_000_000
SQLITE = b"SQLite format 3\0"


def back_up(database: Database) -> bytes:
    return gzip.compress(database.to_bytes(), compresslevel=3)


def _unzipped(content: bytes) -> bytes:
    try:
        unzipping = zlib.decompressobj(wbits=31)
        whole = unzipping.decompress(content, LARGEST_DATABASE)
        return whole if unzipping.eof else b""
    except zlib.error:
        return content  # a browser may have unzipped it, or it is the database's own file


def opened(content: bytes, name: str) -> Database:
    """Checked and brought up to date in memory, so that a bad file changes nothing."""
    damaged = BadInput(N_("{name} is no backup of geoquiz, or is damaged."), name=name)
    if not (whole := _unzipped(content)).startswith(SQLITE):
        raise damaged
    try:
        restored = Database.from_bytes(whole)
    except StorageError as trouble:
        if trouble.message == storage.NEWER:
            raise BadInput(NEWER, name=name, found=trouble.values["found"]) from None
        raise damaged from None
    with restored.transaction() as db:
        # A room or a game that is open now must not write into the restored log.
        db.execute("UPDATE rooms SET owner = '', is_open = 0")
        db.execute("UPDATE games SET owner = ''")
    return restored
