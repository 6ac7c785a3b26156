"""Sorts what is known of many places by the map that shows them."""

from collections.abc import Mapping
from typing import Any

from geoquiz.maps.map import Place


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
