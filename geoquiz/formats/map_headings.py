"""Tells a map from a file of questions, without loading what reads maps."""

import re
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from itertools import pairwise
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from geoquiz.formats.delimited import split_rows
from geoquiz.formats.grid import Grid, Row
from geoquiz.formats.headings import find_headings
from geoquiz.formats.reading import Reading, Wishes
from geoquiz.formats.text import decode
from geoquiz.formats.workbook import read_workbook
from geoquiz.locale import BadInput
from geoquiz.locale.profile import pattern
from geoquiz.maps.degrees import position_in
from geoquiz.maps.spelling import words

# The plainest first: a table may have both "latitude" and "y".
LATITUDE = (pattern("latitude"), pattern("short_latitude"), "y")
LONGITUDE = (pattern("longitude"), pattern("short_longitude"), "x")
BOTH = pattern("position")
ZIPPED = (".shp", ".kml", ".geojson", ".topojson", ".gpx")
SHAPEFILE = b"\x00\x00\x27\x0a"
_JSON = (
    r'"type"\s*:\s*"(?:Feature|FeatureCollection|Topology|(?:Multi)?(?:Polygon|LineString|Point))"'
)


class Columns(NamedTuple):
    heading: Row
    lat: int | None
    lon: int | None
    wkt: int | None
    both: int | None


def _column(row: Row, *headings: str) -> int | None:
    for heading in headings:
        for index, cell in enumerate(row.cells):
            said = words(cell)
            if any(re.fullmatch(heading, word) for word in said[:3]) and (
                len(heading) > 1 or len(said) == 1
            ):
                return index
    return None


def map_columns(rows: Sequence[Row]) -> Columns | None:
    for row, below in pairwise([*rows[:10], Row(0, [])]):
        lat, lon, wkt = _column(row, *LATITUDE), _column(row, *LONGITUDE), _column(row, "wkt")
        if wkt is not None or (None not in (lat, lon) and lat != lon):
            return Columns(row, lat, lon, wkt, None)
        both = _column(row, BOTH) if lat is None else lat
        if both is not None and position_in(below.cell(both), False):
            return Columns(row, None, None, None, both)
    return None


def grids_in(content: bytes, name: str) -> list[Grid]:
    if content.startswith(b"PK"):
        return read_workbook(content, name)[1]
    # With columns named, no line is taken for a card of two sides.
    return [split_rows(decode(content), Reading(name), Wishes(columns=(1, 2)))]


def is_archive_of_maps(content: bytes) -> bool:
    with (
        suppress(BadZipFile, ValueError, NotImplementedError),
        ZipFile(BytesIO(content)) as archive,
    ):
        return any(name.lower().endswith(ZIPPED) for name in archive.namelist())
    return False


def is_map(content: bytes, name: str) -> bool:
    """A workbook is slow to open, so `has_map_headings` tells once it has been read."""
    if content.startswith(b"PK"):
        return is_archive_of_maps(content)
    start = decode(content := content[:20_000])
    if content.startswith(SHAPEFILE) or re.search(r"<(?:\w+:)?(?:kml|gpx)\b", start):
        return True
    if start.lstrip().startswith(("{", "[")):
        return bool(re.search(_JSON, start)) or name.lower().endswith(("geojson", "topojson"))
    with suppress(BadInput):
        rows = grids_in(content, name)[0].rows
        return bool(map_columns(rows)) and not find_headings(rows)
    return False


def has_map_headings(reading: Reading) -> bool:
    return bool(map_columns([Row(n, cells) for n, cells in enumerate(reading.preview)]))
