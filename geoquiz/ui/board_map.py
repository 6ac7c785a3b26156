"""The boards' ipyleaflet map. Its geometry goes to the browser once, and CSS classes colour it."""

from itertools import pairwise
from typing import Any

from ipyleaflet import GeoJSON, Map, projections

from geoquiz.atlas.world import read
from geoquiz.ui.kit import Zipped, shared, zipped


def _in_steps(coordinates: list[Any]) -> list[Any]:
    """Returns each line as whole tenths from one point to the next, which zip to half the size."""
    if not coordinates or isinstance(coordinates[0][0], list):
        return list(map(_in_steps, coordinates))
    points = [(0, 0), *((round(10 * x), round(10 * y)) for x, y in coordinates)]
    return [step for (x, y), (to_x, to_y) in pairwise(points) for step in (to_x - x, to_y - y)]


@shared
def board_lands() -> Zipped:
    """The browser fills the map's one layer from this. As a trait it would travel unzipped."""
    features = read("map.json")["features"]
    for feature in features:
        feature["geometry"]["coordinates"] = _in_steps(feature["geometry"]["coordinates"])
    return Zipped(content=zipped(features, 6))


def board_map() -> Map:
    # The shapes were projected when the atlas was built, so the map is a plain sheet with no tiles.
    still = ("dragging", "double_click_zoom", "touch_zoom", "box_zoom", "keyboard", "tap")
    return Map(
        layers=[GeoJSON(data={"type": "FeatureCollection", "features": []})],
        crs=projections.Simple,
        center=(0, 0),
        zoom=0,
        min_zoom=-5,
        max_zoom=8,
        zoom_snap=0,
        zoom_control=False,
        attribution_control=False,
        **dict.fromkeys(still, False),
    )
