"""A zipped map: a KMZ, or a Shapefile with its fellows. Nothing is unpacked to disk."""

import warnings
from collections.abc import Iterator
from io import BytesIO
from itertools import zip_longest
from pathlib import PurePosixPath
from typing import Any
from zipfile import ZipFile

import shapefile

from geoquiz.formats.map_headings import ZIPPED
from geoquiz.formats.maps.geojson import shape_from
from geoquiz.formats.maps.survey import MOST_POINTS, NO_MAP, Survey
from geoquiz.formats.reading import LARGEST_UNPACKED, PastLimit
from geoquiz.formats.text import decode
from geoquiz.locale import N_, BadInput

BYTES_A_POINT = 16


def _encoding(cpg: bytes) -> str:
    """A .cpg file holds a name such as UTF-8, or only a number such as 1252 or 88591."""
    name = decode(cpg).strip().upper().removeprefix("ANSI ")
    name = f"ISO-8859-{name[4:].lstrip('-')}" if name.startswith("8859") else name
    return f"cp{name}" if name.isdecimal() else name


def _shapefile(parts: dict[str, bytes], survey: Survey) -> None:
    if ".dbf" not in parts:
        survey.note(N_("The archive has no .dbf file, which holds the names."))
    survey.projection = decode(parts.get(".prj", b"")).strip()
    encoding = _encoding(parts.get(".cpg", b""))
    files = {key[1:]: BytesIO(parts[key]) for key in (".shp", ".dbf") if key in parts}
    # Latin-1 keeps every byte, so that text with no stated encoding can be decoded like any other.
    reader = shapefile.Reader(**files, encoding=encoding or "latin-1", encodingErrors="replace")
    survey.count(reader.numRecords or 0)
    if len(parts[".shp"]) > 2 * BYTES_A_POINT * MOST_POINTS:
        survey.count_points(MOST_POINTS + 1)
    records = reader.iterRecords(deleted_as_None=True) if ".dbf" in parts else iter(())

    pairs_read: Iterator[tuple[Any, Any]] = zip_longest(reader.iterShapes(), records, fillvalue=())

    def text(value: object) -> object:
        is_unknown = isinstance(value, str) and not encoding and not value.isascii()
        return decode(str(value).encode("latin-1")) if is_unknown else value

    for shape, record in pairs_read:
        if record is not None:  # a deleted one stays in the file
            pairs = record.as_dict().items() if record else ()
            is_drawn = shape and shape.points
            drawn = shape_from(shape.__geo_interface__) if is_drawn else None
            survey.add({str(text(key)): text(value) for key, value in pairs}, drawn)


def map_files(archive: ZipFile) -> list[str]:
    """Returns the Shapefiles, the largest first, or else the files of another format."""
    entries = [e for e in archive.infolist() if not PurePosixPath(e.filename).name.startswith(".")]
    entries.sort(key=lambda entry: -entry.file_size)
    kinds = ([e.filename for e in entries if e.filename.lower().endswith(s)] for s in ZIPPED)
    return next(filter(None, kinds), [])


def _read(archive: ZipFile, survey: Survey, layer: str) -> bytes | None:
    survey.layers = sorted(map_files(archive), key=lambda name: name != layer)
    stem, _, suffix = survey.layers[0].lower().rpartition(".")
    wanted = {f"{stem}{each}": each for each in (f".{suffix}", ".dbf", ".prj", ".cpg")}
    entries = [entry for entry in archive.infolist() if entry.filename.lower() in wanted]
    if sum(entry.file_size for entry in entries) > LARGEST_UNPACKED:
        message = N_("{name} unpacks to more than {limit} MB. Simplify its shapes first.")
        raise PastLimit(message, name=survey.name, limit=LARGEST_UNPACKED // 1_000_000)
    parts = {wanted[entry.filename.lower()]: archive.read(entry) for entry in entries}
    if suffix != "shp":
        return parts[f".{suffix}"]
    with warnings.catch_warnings():  # of rings that turn the wrong way, which do no harm
        warnings.simplefilter("ignore")
        shapefile.VERBOSE = False
        _shapefile(parts, survey)
    return None


def read(content: bytes, survey: Survey, layer: str) -> bytes | None:
    """Reads a Shapefile. Of any other format, it returns the content for its own reader."""
    try:
        with ZipFile(BytesIO(content)) as archive:
            return _read(archive, survey, layer)
    except BadInput:
        raise
    except Exception:  # a damaged archive raises whatever the layer that meets the damage raises
        raise BadInput(NO_MAP, name=survey.name) from None
