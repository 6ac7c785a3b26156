"""A table with a row for each place."""

import re

import shapely
from shapely.geometry.base import BaseGeometry

from geoquiz.formats.grid import Row
from geoquiz.formats.map_headings import Columns, grids_in, map_columns
from geoquiz.formats.maps.survey import NO_MAP, Survey
from geoquiz.locale import N_, BadInput
from geoquiz.maps.degrees import angle_in, position_in


def _is_o_east(columns: Columns, rows: list[Row], survey: Survey) -> bool:
    """O is Ost in German, and ouest or oeste in French and Spanish."""
    column = columns.both if columns.lon is None else columns.lon
    sides = {
        side
        for row in rows
        for side in re.findall(r"(?<![a-z])[eow](?![a-z-])", row.cell(column).lower())
    }
    is_german = "w" in sides or bool(re.search("nge|koord", columns.heading.cell(column).lower()))
    if "o" in sides and "e" not in sides and not is_german:
        survey.note(N_("A longitude marked O was taken to be west. For east, write E."))
    return is_german


def _shape(row: Row, columns: Columns, is_o_east: bool) -> BaseGeometry | None:
    if columns.wkt is not None:
        return shapely.from_wkt(row.cell(columns.wkt), on_invalid="ignore")
    if columns.lat is None or columns.lon is None:
        point = position_in(row.cell(columns.both), is_o_east)
        return shapely.Point(point[::-1]) if point else None
    lat, lon = (angle_in(row.cell(column), is_o_east) for column in (columns.lat, columns.lon))
    return shapely.Point(lon.degrees, lat.degrees) if lat and lon else None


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
    is_o_east = _is_o_east(columns, rows, survey)
    for row in rows:
        fields = {cell or str(index + 1): row.cell(index) for index, cell in headings}
        survey.add(fields, _shape(row, columns, is_o_east), row.number)
