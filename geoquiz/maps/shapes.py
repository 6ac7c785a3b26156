"""The geometry of a map's places, and which of them a point hits. Importing it loads shapely."""

import math
from collections.abc import Iterator, Mapping

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geoquiz.maps.globe import KM_A_DEGREE, Position
from geoquiz.maps.map_file import Form, Pieces
from geoquiz.maps.projection import Points, around

FORMS: tuple[Form, ...] = ("point", "line", "area")  # by their number of dimensions


def points_of(steps: list[int], scale: int) -> Points:
    points: Points = np.array(steps, dtype=float).reshape(-1, 2).cumsum(axis=0) / scale
    return points


def shape_of(pieces: Pieces, form: Form, scale: int) -> BaseGeometry:
    rings = [[points_of(steps, scale) for steps in piece] for piece in pieces]
    if form == "area":
        areas = [shapely.Polygon(outline, holes) for outline, *holes in rings]
        return areas[0] if len(areas) == 1 else shapely.MultiPolygon(areas)
    if form == "line":
        lines = [piece[0] for piece in rings]
        return shapely.LineString(lines[0]) if len(lines) == 1 else shapely.MultiLineString(lines)
    points = [piece[0][0] for piece in rings]
    return shapely.Point(points[0]) if len(points) == 1 else shapely.MultiPoint(points)


def form_of(shape: BaseGeometry) -> Form:
    return FORMS[shapely.get_dimensions(shape)]


def parts_of(shape: BaseGeometry) -> list[BaseGeometry]:
    """Returns its single polygons, or else its lines, or else its points."""
    parts = [shape]
    while any(hasattr(part, "geoms") for part in parts):
        parts = list(shapely.get_parts(parts))
    parts = [part for part in parts if not part.is_empty]
    most = max(shapely.get_dimensions(parts), default=0)
    return [part for part in parts if shapely.get_dimensions(part) == most]


def _steps(line: BaseGeometry, scale: int) -> list[int]:
    steps = np.diff(np.rint(shapely.get_coordinates(line) * scale), axis=0, prepend=[[0, 0]])
    is_kept = steps.any(axis=1) | (np.arange(len(steps)) == 0)
    return list(steps[is_kept].astype(int).ravel().tolist())


def as_pieces(shape: BaseGeometry, scale: int) -> Pieces:
    """Leaves out whatever is too small to be drawn at that scale."""
    fewest = {"point": 2, "line": 4, "area": 8}[form_of(shape)]
    pieces = (
        [_steps(ring, scale) for ring in (shapely.get_rings(part) if fewest == 8 else [part])]
        for part in parts_of(shape)
    )
    return [
        [steps for steps in piece if len(steps) >= fewest]
        for piece in pieces
        if len(piece[0]) >= fewest
    ]


class Shapes(Mapping[str, BaseGeometry]):
    """By id, in longitude and latitude, and cut at 180°."""

    def __init__(self, shapes: Mapping[str, BaseGeometry]) -> None:
        self._shapes, self._ids = shapes, list(shapes)
        self._tree = shapely.STRtree(list(shapes.values()))

    def __getitem__(self, key: str) -> BaseGeometry:
        return self._shapes[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._shapes)

    def __len__(self) -> int:
        return len(self._shapes)

    def km_to(self, key: str, point: Position) -> float:
        shape, (lat, lon) = self[key], point
        if shapely.intersects_xy(shape, (lon + 180) % 360 - 180, lat):
            return 0
        edge = shapely.boundary(shape) if form_of(shape) == "area" else shape
        # A long straight edge, such as the 49th parallel, is a curve once projected.
        edge = shapely.transform(shapely.segmentize(edge, 0.5), lambda xy: around(point, xy))
        return float(shapely.distance(edge, shapely.Point(0, 0))) * KM_A_DEGREE

    def touching(self, shape: BaseGeometry) -> list[str]:
        return [self._ids[index] for index in self._tree.query(shape, "intersects")]

    def within(self, km: float, point: Position) -> list[tuple[str, float]]:
        """Returns those that near, with their distances: the nearest first, then the smallest."""
        (lat, lon), up = point, km / KM_A_DEGREE
        across, lon = up / max(0.01, math.cos(math.radians(lat))), (lon + 180) % 360 - 180
        boxes = [
            shapely.box(x - across, lat - up, x + across, lat + up)
            for x in (lon - 360, lon, lon + 360)
        ]
        near = (self._ids[index] for index in sorted(set(self._tree.query(boxes)[1])))
        found = [(key, away) for key in near if (away := self.km_to(key, point)) <= km]
        return sorted(found, key=lambda hit: (hit[1], self[hit[0]].area, self[hit[0]].length))
