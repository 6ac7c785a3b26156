"""What is drawn around a map's places: the countries, the lakes and the main rivers."""

import math
from collections.abc import Iterator
from functools import cache

import shapely
from shapely.geometry.base import BaseGeometry

from data.build import shapes
from data.build.maps.places import whole_shapes
from data.build.maps.sources import tables
from data.build.tables import codes
from geoquiz.atlas.world import load_world
from geoquiz.maps.drawing import drawn, scale_for, speck
from geoquiz.maps.making import thinned
from geoquiz.maps.map import mark_of
from geoquiz.maps.map_file import Layout
from geoquiz.maps.messages import Drawing, DrawnShape
from geoquiz.maps.shapes import parts_of

SPECK_KM2 = 21_000
SMALLEST_LAKE = 25  # times the square of the grain
BORDER_GAP = 0.15  # degrees between the two sources' lines for one border


@cache
def lakes(grain: float) -> list[shapely.Polygon]:
    parts = (part for shape in whole_shapes("lakes").values() for part in parts_of(shape))
    least = SMALLEST_LAKE * grain**2  # for an island in one, too
    large = [part for part in parts if part.area > least]
    return [
        shapely.Polygon(
            part.exterior, [i for i in part.interiors if shapely.Polygon(i).area > least]
        )
        for part in thinned(large, grain)
        if isinstance(part, shapely.Polygon)
    ]


def _rivers(grain: float, levels: tuple[str, ...]) -> BaseGeometry:
    main = [whole_shapes("rivers")[r["id"]] for r in tables()["rivers"] if r["level"] in levels]
    return shapely.GeometryCollection(thinned(main, grain))


def _countries(tolerance: float, scale: int) -> Iterator[DrawnShape]:
    for code, pieces in shapes.lands(tolerance).items():
        by_continent: dict[str, list[shapely.Polygon]] = {}
        for piece in pieces or shapes.lands(shapes.OUTLINE_TOLERANCE)[code]:
            by_continent.setdefault(shapes.continent_of_piece(code, piece), []).append(piece)
        for continent, polygons in by_continent.items():
            whole = shapely.MultiPolygon(polygons)
            land = drawn(whole.segmentize(3), f"gq-land gq-{continent} gq-in-{code}", scale)
            land["code"], land["mark"] = code, mark_of(code)
            if code in codes() and load_world().countries[code].area < SPECK_KM2:
                land["speck"] = speck(whole, load_world().countries[code].middle)
            yield land


def world(tolerance: float, levels: tuple[str, ...]) -> Drawing:
    """`levels` are those of the rivers that it shows."""
    scale = scale_for(tolerance)
    waters = [
        drawn(_rivers(1.5 * tolerance, levels), "gq-river", scale),
        drawn(shapely.MultiPolygon(lakes(tolerance)), "gq-lake", scale),
    ]
    lands = [*_countries(tolerance, scale), *waters]
    return Drawing(
        sort="country", scale=scale, grain=tolerance, layout=None, on_world=False, shapes=lands
    )


def _in_sight(layout: Layout) -> BaseGeometry:
    """Returns all that a wide screen or a tall one shows around it."""
    lat, lon, radius = layout.frame
    up = max(2.2 * radius, 1)
    across = min(180, 1.4 * up / math.cos(math.radians(min(80, abs(lat) + radius))))
    boxes = [
        shapely.box(x - across, lat - up, x + across, lat + up) for x in (lon - 360, lon, lon + 360)
    ]
    return shapely.union_all(boxes)


def neighbours(code: str, layout: Layout, grain: float) -> list[DrawnShape]:
    """They reach a little way under the country, so that no sea shows along its border."""
    lands, sight = shapes.lands(shapes.OUTLINE_TOLERANCE), _in_sight(layout)
    own, scale, found = shapely.MultiPolygon(lands[code]), scale_for(grain), []
    for other, pieces in lands.items():
        land: BaseGeometry = shapely.MultiPolygon(
            [piece for piece in pieces if piece.intersects(sight)]
        )
        if other != code and not land.is_empty:
            land = land.intersection(sight)
            if shapely.dwithin(land, own, 0.01):
                land = land.union(own.intersection(land.simplify(0.03).buffer(BORDER_GAP, 2)))
            parts = [part for part in parts_of(land) if part.area > 60 * grain**2]
            found += [part.simplify(2.5 * grain).segmentize(3) for part in parts]
    near = [lake for lake in lakes(2 * grain) if lake.intersects(sight)]
    return [
        drawn(shapely.GeometryCollection(parts), classes, scale)
        for parts, classes in ((found, "gq-abroad"), (near, "gq-lake"))
        if parts
    ]
