"""Which country a point lies in."""

import math
from array import array
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from geoquiz.atlas.world import World, read
from geoquiz.maps.globe import Position, distance_km

SCALE = 1000  # outlines are stored in thousandths of a degree
# The coast is drawn to about 10 km, which would leave many a port at sea.
SHORE = 100
ATOLL_KM = 25
MICROSTATE_KM2 = 100


class Piece(NamedTuple):
    code: str
    box: tuple[int, int, int, int]
    rings: list[Sequence[int]]


@cache
def _pieces() -> list[Piece]:
    pieces = []
    for code, polygons in read("outlines.json").items():
        for rings in polygons:
            xs, ys = rings[0][::2], rings[0][1::2]
            box = min(xs) - SHORE, min(ys) - SHORE, max(xs) + SHORE, max(ys) + SHORE
            pieces.append(Piece(code, box, [array("i", ring) for ring in rings]))
    return pieces


def _edges(piece: Piece) -> Iterator[tuple[int, int, int, int]]:
    for ring in piece.rings:
        yield from zip(ring[::2], ring[1::2], ring[2::2], ring[3::2], strict=False)


def _holds(piece: Piece, x: float, y: float) -> bool:
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for x1, y1, x2, y2 in _edges(piece)
    )
    return crossings % 2 == 1


def _gap(piece: Piece, x: float, y: float) -> float:
    def to_edge(x1: int, y1: int, x2: int, y2: int) -> float:
        dx, dy = x2 - x1, y2 - y1
        along = min(1, max(0, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy or 1)))
        return math.hypot(x - x1 - along * dx, y - y1 - along * dy)

    return min(to_edge(*edge) for edge in _edges(piece))


def code_at(world: World, lat: float, lon: float) -> str | None:
    lon = (lon + 180) % 360 - 180
    km, nearest = min(
        (distance_km((lat, lon), world.cities[facts.capitals[0]].position), code)
        for code, facts in world.countries.items()
    )
    # At this scale a capital on a border river, or a whole microstate, can fall on the wrong side.
    area = world.countries[nearest].area
    if km <= (max(0.5, math.sqrt(area / math.pi)) if area < MICROSTATE_KM2 else 2):
        return nearest
    x, y = lon * SCALE, lat * SCALE
    around = [p for p in _pieces() if p.box[0] <= x <= p.box[2] and p.box[1] <= y <= p.box[3]]
    for piece in around:
        if _holds(piece, x, y):
            return piece.code
    gap, code = min(((_gap(piece, x, y), piece.code) for piece in around), default=(math.inf, ""))
    if gap <= SHORE:
        return code
    return nearest if km <= ATOLL_KM else None


def km_to(code: str, point: Position, otherwise: Position) -> float:
    """Returns the distance to the nearest corner of its outline. An atoll may have no outline."""
    rings = (piece.rings[0] for piece in _pieces() if piece.code == code)
    corners = (
        (ring[n + 1] / SCALE, ring[n] / SCALE) for ring in rings for n in range(0, len(ring), 2)
    )
    return min(distance_km(point, corner) for corner in (otherwise, *corners))
