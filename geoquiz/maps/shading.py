"""Sorts what is known of many places by the map that shows them."""

from collections.abc import Mapping
from typing import Any

from geoquiz.maps.map import Place


def by_map(values: Mapping[Place, object]) -> list[dict[str, Any]]:
    """Returns the maps in the order of their first places, each as a screen shades it."""
    maps: dict[str, dict[str, Any]] = {}
    for place, value in values.items():
        about = {"key": place.map.key, "title": place.map.title, "map": place.map.drawing}
        shaded = maps.setdefault(place.map.key, about | {"values": {}, "around": []})
        shaded["values"][place.shape_key] = value
        shaded["around"].append(
            [*place.anchor, 0 if place.map.sort == "country" else place.frame[2]]
        )
    return list(maps.values())
