"""A table with a row for each place."""

import re

import shapely
from shapely.geometry.base import BaseGeometry

from geoquiz.formats.grid import Row
from geoquiz.formats.map_headings import Columns, grids_in, map_columns
from geoquiz.formats.maps.survey import NO_MAP, Survey
from geoquiz.locale import BadInput

_NUMBER = r"(\d+(?:[.,]\d+)?(?:e-?\d+)?)"
_DEGREES = re.compile(
    rf"([nsewo]?)\s*([-+−]?){_NUMBER}\s*(?:[°º]\s*(?:{_NUMBER}\s*['′’]\s*(?:{_NUMBER}\s*(?:[\"″”]|'')?)?)?)?\s*([nsewo]?)"
)


def degrees(text: str, east: str) -> float | None:
    """Reads 48.85, "48,85", "48.85 N" or 48°51′N. `east` holds the letters that mean east."""
    if not (found := _DEGREES.fullmatch(text.strip().lower())):
        return None
    before, sign, *numbers, after = found.groups()
    value = sum(float(n.replace(",", ".")) / 60**step for step, n in enumerate(numbers) if n)
    is_negative = sign in ("-", "−") or (before or after or "n") not in f"n{east}"
    return float(-value if is_negative else value)


def _shape(row: Row, columns: Columns) -> BaseGeometry | None:
    if columns.wkt is not None:
        return shapely.from_wkt(row.cell(columns.wkt), on_invalid="ignore")
    # O is Ost under a German heading, and ouest or oeste under any other.
    east = "eo" if re.search("l(?:ä|ae)nge", columns.heading.cell(columns.lon).lower()) else "e"
    lat, lon = (degrees(row.cell(column), east) for column in (columns.lat, columns.lon))
    return None if lat is None or lon is None else shapely.Point(lon, lat)


def read(content: bytes, survey: Survey, layer: str) -> None:
    grids = {grid.sheet: grid for grid in grids_in(content, survey.name) if map_columns(grid.rows)}
    survey.layers = sorted(grids, key=lambda sheet: sheet != layer)
    if not grids or not (columns := map_columns(rows := grids[survey.layers[0]].rows)):
        raise BadInput(NO_MAP, name=survey.name)
    headings = [(n, cell) for n, cell in enumerate(columns.heading.cells) if n not in columns[1:]]
    rows = [
        row
        for row in rows
        if row.number > columns.heading.number and row.cells != columns.heading.cells
    ]
    survey.is_table = True
    survey.count(len(rows))
    for row in rows:
        fields = {cell or str(index + 1): row.cell(index) for index, cell in headings}
        survey.add(fields, _shape(row, columns), row.number)
