"""The boards' ipyleaflet map. Its geometry goes to the browser once, and CSS classes colour it."""

from ipyleaflet import GeoJSON, Map, projections

from geoquiz.atlas.world import read
from geoquiz.ui.kit import shared


@shared
def _lands() -> GeoJSON:
    return GeoJSON(data=read("map.json"))


def board_map() -> Map:
    # The shapes were projected when the atlas was built, so the map is a plain sheet with no tiles.
    still = ("dragging", "double_click_zoom", "touch_zoom", "box_zoom", "keyboard", "tap")
    return Map(
        layers=[_lands()],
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
