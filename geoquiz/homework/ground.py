"""The true shapes that a page needs to judge a tap: those asked for, and what lies around them."""

import math
from collections.abc import Iterator, Mapping

import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from geoquiz.atlas import Atlas, Country
from geoquiz.atlas.outlines import ATOLL_KM, SCALE, SHORE_KM, capital_km
from geoquiz.homework.key_types import Capital, Ground, Outline
from geoquiz.maps import Feature, FeatureMap, Map, Place, Position
from geoquiz.maps.globe import KM_A_DEGREE
from geoquiz.maps.shapes import as_pieces, form_of, parts_of
from geoquiz.questions.kinds.locate import NEAR_ENOUGH_KM, SMALL_COUNTRY_KM2, enclaves_of, slack_of

AROUND_A_COUNTRY_KM = ATOLL_KM + 2 * SHORE_KM


def middles_of(country: Country) -> list[Position]:
    return [country.position, country.anchor] * (country.area_km2 < SMALL_COUNTRY_KM2)


def _seat(country: Country) -> Position:
    return country.atlas.world.cities[country.facts.capitals[0]].position


def _around(shape: BaseGeometry, km: float) -> Iterator[BaseGeometry]:
    """Yields areas that hold all within that distance, on either side of 180°."""
    for part in parts_of(shape):
        farthest = max(abs(part.bounds[1]), abs(part.bounds[3])) + km / KM_A_DEGREE
        degrees = km / KM_A_DEGREE / math.cos(math.radians(min(85, farthest)))
        area = part.simplify(degrees / 4).buffer(1.4 * degrees, quad_segs=2)
        yield from (translate(area, turn) for turn in (-360, 0, 360))


def _zone(place: Place, km: float) -> Iterator[BaseGeometry]:
    if not isinstance(place, Country):
        yield from _around(place.map.shapes[place.id], 2 * km)
        return
    for each in (place, *(place.atlas[code] for code in enclaves_of(place))):
        yield from _around(each.map.shapes[each.id], AROUND_A_COUNTRY_KM)
        yield from _around(shapely.Point(_seat(each)[::-1]), AROUND_A_COUNTRY_KM)
    for middle in middles_of(place):
        yield from _around(shapely.Point(middle[::-1]), NEAR_ENOUGH_KM + SHORE_KM)


def _outlines(on: Map[Place], sought: Mapping[Place, float], scale: int) -> Iterator[Outline]:
    zone = shapely.union_all([area for place, km in sought.items() for area in _zone(place, km)])
    near, whole = set(on.shapes.touching(zone)), {place.id for place in sought}
    for key in sorted(filter(near.__contains__, on), key=lambda key: _size(on.shapes[key])):
        place, shape = on[key], on.shapes[key]
        kept = shape if key in whole or zone.covers(shape) else shapely.make_valid(shape) & zone
        if not kept.is_empty and form_of(kept) == form_of(shape):
            rings = [ring for piece in as_pieces(kept, scale) for ring in piece]
            slack = slack_of(place) if isinstance(place, Feature) else 0
            yield Outline(place.shape_key, form_of(shape), rings, slack)


def _size(shape: BaseGeometry) -> tuple[float, float]:
    return shape.area, shape.length


def ground_of(on: Map[Place], sought: Mapping[Place, float]) -> Ground:
    """`sought` has how many kilometres beside each place a tap may fall."""
    if isinstance(on, FeatureMap):
        outlines = list(_outlines(on, sought, on.file.scale))
        return Ground(on.file.scale, outlines, on.grain_km, on.tolerance_km())
    assert isinstance(on, Atlas)
    capitals = [
        Capital(c.code, _seat(c), capital_km(c.area_km2), bool(middles_of(c))) for c in on.values()
    ]
    return Ground(SCALE, list(_outlines(on, sought, SCALE)), capitals=capitals)
