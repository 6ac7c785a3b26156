"""Opens a zip of questions, within the limits."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from zipfile import ZipFile

from geoquiz.formats.reading import LARGEST_UNPACKED, PastLimit
from geoquiz.locale import N_, BadInput

ZIP = b"PK\x03\x04"
DAMAGED = N_("{name} is damaged, or has a password. Save or export it again.")


def check_unpacked(size: int, name: str, most: int = LARGEST_UNPACKED) -> None:
    if size > most:
        message = N_(
            "{name} unpacks to more than {limit} MB. Keep only the part with the questions."
        )
        raise PastLimit(message, name=name, limit=most // 1_000_000)


@contextmanager
def undamaged(name: str) -> Iterator[None]:
    """A damaged file raises whatever the layer that meets the damage raises, Rust's panics too."""
    try:
        yield
    except (BadInput, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException:
        raise BadInput(DAMAGED, name=name) from None


@contextmanager
def opened(content: bytes, name: str) -> Iterator[ZipFile]:
    with undamaged(name), ZipFile(BytesIO(content)) as archive:
        check_unpacked(sum(entry.file_size for entry in archive.infolist()), name)
        yield archive
