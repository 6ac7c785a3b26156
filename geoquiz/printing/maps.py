"""Maps as SVG, in black and white."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from geoquiz.atlas.world import read
from geoquiz.maps.globe import (
    EARTH_RADIUS_KM,
    KM_A_DEGREE,
    Position,
    centre_of,
    distance_km,
    equal_earth,
    from_equal_earth,
)

Point = tuple[float, float]

WHOLE_WORLD = 75  # degrees from the centre, past which a region is shown on the world's own map


class Ring(NamedTuple):
    code: str
    points: list[Position]
    reach: float  # degrees from its first point to its farthest


class Label(NamedTuple):
    text: str
    at: Point
    place: Point  # what it stands for, if it had to move aside


class Drawing(NamedTuple):
    width: float
    height: float
    lands: list[tuple[str, bool]]  # each path, and whether it is one of those chosen
    labels: list[Label]
    outline: str = ""


def _degrees(start: Position, end: Position) -> float:
    return distance_km(start, end) / KM_A_DEGREE


@cache
def _rings() -> list[Ring]:
    rings = []
    for feature in read("map.json")["features"]:
        for polygon in (
            feature["geometry"]["coordinates"] if feature["properties"]["kind"] == "land" else ()
        ):
            for ring in polygon:
                points = [from_equal_earth(*point) for point in ring]
                reach = max(_degrees(points[0], point) for point in points[::3])
                rings.append(Ring(feature["properties"]["code"], points, reach))
    return rings


def _azimuthal(centre: Position) -> Callable[[Position], Point]:
    """Centred on the region, so that Fiji and Russia stay in one piece. In degrees."""
    lat0, lon0 = map(math.radians, centre)
    sin0, cos0 = math.sin(lat0), math.cos(lat0)

    def project(position: Position) -> Point:
        lat, lon = math.radians(position[0]), math.radians(position[1]) - lon0
        sin, cos = math.sin(lat), math.cos(lat)
        stretch = math.degrees(
            math.sqrt(2 / max(1e-6, 1 + sin0 * sin + cos0 * cos * math.cos(lon)))
        )
        return stretch * cos * math.sin(lon), stretch * (cos0 * sin - sin0 * cos * math.cos(lon))

    return project


def _path(points: Iterable[Point], step: float) -> str:
    kept: list[Point] = []
    for x, y in points:
        if not kept or abs(x - kept[-1][0]) + abs(y - kept[-1][1]) >= step:
            kept.append((x, y))
    return (
        "M"
        + " ".join(f"{x:.1f} {y:.1f}" for x, y in kept)
        + "z" * bool(kept[1:])
        + "h.1" * (not kept[1:])
    )


def _spread(places: list[tuple[str, Point, bool]], size: Point, gap: float) -> list[Label]:
    """Each label on its place, or as near as there is room. A tiny place has it beside it."""
    labels: list[Label] = []
    for text, (x, y), is_small in sorted(places, key=lambda place: place[2]):
        rings = range(is_small, 30)
        tries = (
            (
                x + r * gap * 0.8 * math.cos(a * math.pi / 8),
                y + r * gap * 0.8 * math.sin(a * math.pi / 8),
            )
            for r in rings
            for a in range(16)
        )
        taken = [label.at for label in labels]
        dots = [place for _, place, small in places if small]
        free = (
            at
            for at in tries
            if all(gap / 2 < at[axis] < size[axis] - gap / 2 for axis in (0, 1))
            and all(math.dist(at, other) >= gap for other in taken)
            and all(math.dist(at, dot) >= gap * 0.6 for dot in dots)
        )
        labels.append(Label(text, next(free, (x, y)), (x, y)))
    return labels


def draw(
    frames: Sequence[tuple[float, float, float]],
    size: Point,
    chosen: Iterable[str] = (),
    marks: Iterable[tuple[str, Position, float]] = (),
    label_gap: float = 5.2,
) -> Drawing:
    """A map in millimetres that holds the frames (latitude, longitude, radius), or the whole world.

    Each mark has a text, a position, and the area in km² that it stands for.
    """
    centre = centre_of([frame[:2] for frame in frames]) if frames else (0.0, 0.0)
    is_world = not frames or max(_degrees(centre, frame[:2]) for frame in frames) > WHOLE_WORLD
    project = equal_earth if is_world else _azimuthal(centre)
    discs = [(*project(frame[:2]), frame[2]) for frame in frames]
    west, east = (
        (-272, 272)
        if is_world
        else (min(x - r for x, _, r in discs), max(x + r for x, _, r in discs))
    )
    south, north = (
        (-133, 133)
        if is_world
        else (min(y - r for _, y, r in discs), max(y + r for _, y, r in discs))
    )
    scale = min(size[0] / (east - west), size[1] / (north - south)) / (1 if is_world else 1.08)
    width, height = (
        size[0],
        min(size[1], (north - south) * scale * 1.25 if not is_world else (north - south) * scale),
    )

    def on_paper(position: Position) -> Point:
        x, y = project(position)
        return width / 2 + (x - (west + east) / 2) * scale, height / 2 - (
            y - (south + north) / 2
        ) * scale

    sight = math.hypot(
        abs(west + east) / 2 + width / 2 / scale, abs(south + north) / 2 + height / 2 / scale
    )
    paths: dict[str, str] = {}
    for ring in _rings():
        away = _degrees(centre, ring.points[0])
        if is_world or (away - ring.reach < sight * 1.15 and away < 150 and ring.code != "AQ"):
            points = [on_paper(point) for point in ring.points]
            if any(0 <= x <= width and 0 <= y <= height for x, y in points) or ring.reach > sight:
                # What lies off the paper is pressed against its edge, and so thinned away.
                pressed = (
                    (max(-2, min(width + 2, x)), max(-2, min(height + 2, y))) for x, y in points
                )
                paths[ring.code] = paths.get(ring.code, "") + _path(pressed, 0.3)
    mm_a_km = scale * (100 / EARTH_RADIUS_KM if is_world else 1 / KM_A_DEGREE)
    places = [
        (text, on_paper(at), math.sqrt(area) * mm_a_km < label_gap) for text, at, area in marks
    ]
    edge = [
        (lat, side) for side in (-180, 180) for lat in range(-90, 91, 3)[:: 1 if side < 0 else -1]
    ]
    wanted = set(chosen)
    lands = sorted(
        ((path, code in wanted) for code, path in paths.items()), key=lambda land: land[1]
    )
    outline = _path(map(on_paper, edge), 0) if is_world else f"M0 0H{width}V{height:.1f}H0z"
    return Drawing(width, height, lands, _spread(places, (width, height), label_gap), outline)
