"""Which country a point lies in."""

from __future__ import annotations

import math
from functools import cache
from typing import TYPE_CHECKING

from geoquiz.atlas.world import World, load_world, read
from geoquiz.maps.globe import distance_km

if TYPE_CHECKING:
    from geoquiz.maps.shapes import Shapes

SCALE = 1000  # outlines are stored in thousandths of a degree
SHORE_KM = 11  # the coast is drawn to about 10 km, which would leave many a port at sea
ATOLL_KM = 25
MICROSTATE_KM2 = 100


@cache
def outlines() -> Shapes:
    import shapely  # which a game with no map question does not need

    from geoquiz.maps.shapes import Shapes, shape_of

    countries = load_world().countries
    return Shapes(
        {
            code: shape_of(pieces, "area", SCALE)
            if pieces
            else shapely.Point(countries[code].middle[::-1])
            for code, pieces in read("outlines.json").items()
        }
    )


def capital_km(area_km2: float) -> float:
    """A capital on a border river, or a whole microstate, can fall on the wrong side of a line."""
    return max(0.5, math.sqrt(area_km2 / math.pi)) if area_km2 < MICROSTATE_KM2 else 2


def code_at(world: World, lat: float, lon: float) -> str | None:
    km, nearest = min(
        (distance_km((lat, lon), world.cities[facts.capitals[0]].position), code)
        for code, facts in world.countries.items()
    )
    if km <= capital_km(world.countries[nearest].area):
        return nearest
    if near := outlines().within(0, (lat, lon)) or outlines().within(SHORE_KM, (lat, lon)):
        return near[0][0]
    return nearest if km <= ATOLL_KM else None
