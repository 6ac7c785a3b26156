"""A zip of pupils' files, as a school's platform hands it over."""

import zipfile
import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import PurePosixPath

from geoquiz.locale import N_, BadInput
from geoquiz.records.work_file import LARGEST_WORK, NOT_WORK

MOST_ZIPPED_FILES = 500
LARGEST_UNZIPPED = 100_000_000


def unzipped(content: bytes, name: str) -> Iterator[tuple[bytes, str]]:
    try:
        with zipfile.ZipFile(BytesIO(content)) as archive:
            paths = {each: PurePosixPath(each.filename) for each in archive.infolist()}
            wanted = [e for e, path in paths.items() if not e.is_dir() and path.name[:1] != "."]
            if "[Content_Types].xml" in archive.namelist():  # a document or a spreadsheet
                raise BadInput(NOT_WORK, name=name)
            if (
                len(wanted) > MOST_ZIPPED_FILES
                or sum(e.file_size for e in wanted) > LARGEST_UNZIPPED
            ):
                message = N_(
                    "{name} holds too much. A zip may have {limit} files, of 100 MB in all."
                )
                raise BadInput(message, name=name, limit=MOST_ZIPPED_FILES)
            for each in wanted:
                with archive.open(each) as file:
                    yield file.read(LARGEST_WORK + 1), paths[each].name
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError):
        raise BadInput(N_("{name} is a damaged zip, or has a password."), name=name) from None
