"""Sorts what is known of many places into shades, and by the map that shows them."""

from bisect import bisect
from collections.abc import Iterable, Mapping
from decimal import ROUND_FLOOR, ROUND_HALF_EVEN, Context
from typing import Any

from geoquiz.maps.map import Place

SHADES = 5


def bounds_of(values: Iterable[float]) -> list[float]:
    """Returns where each shade but the first begins. Each holds about as many places."""
    known = sorted(values)
    if len(distinct := sorted(set(known))) <= SHADES:
        return distinct[1:]
    cuts = sorted({known[len(known) * step // SHADES] for step in range(1, SHADES)} - {known[0]})
    cuts = cuts or distinct[1:2]
    # As few digits as leave no shade empty: years and temperatures need more than two.
    for digits in range(2, 16):
        for rounding in (ROUND_HALF_EVEN, ROUND_FLOOR):
            bounds = [float(Context(digits, rounding).create_decimal(repr(cut))) for cut in cuts]
            if len({bisect(bounds, value) for value in distinct}) > len(cuts):
                return bounds
    return cuts


def shaded_key(place: Place) -> str:
    """Rivers, lakes and all else that lies on the world are shaded on one map."""
    return place.map.key if place.map.frame or place.map.sort == "country" else "features"


def by_map(values: Mapping[Place, object]) -> list[dict[str, Any]]:
    """Returns the maps in the order of their first places, each as a screen shades it."""
    groups: dict[str, list[Place]] = {}
    for place in values:
        groups.setdefault(shaded_key(place), []).append(place)
    return [
        _shaded(key, {place: values[place] for place in group}) for key, group in groups.items()
    ]


def _shaded(key: str, values: Mapping[Place, object]) -> dict[str, Any]:
    maps = list(dict.fromkeys(place.map for place in values))
    is_layered = key == "features"
    # An ocean would push the view out to the whole world.
    framed = [place for place in values if place.frame[2] < 25] or list(values)
    return {
        "key": key,
        "title": ", ".join(each.title for each in maps[:3]) + "…" * (len(maps) > 3),
        "map": None if is_layered else maps[0].drawing,
        "layers": [each.drawing for each in maps if is_layered],
        "values": {place.shape_key: value for place, value in values.items()},
        "around": [[*place.anchor, place.frame[2] * is_layered] for place in framed],
    }
