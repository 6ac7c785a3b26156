"""A map's drawing as an ipyleaflet layer in latitude and longitude, which CSS classes colour."""

import json
import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from ipyleaflet import GeoJSON

from geoquiz.atlas import atlas_of
from geoquiz.atlas.drawings import DETAIL, drawing_json
from geoquiz.maps import Map, Place
from geoquiz.maps.globe import KM_A_DEGREE, distance_km
from geoquiz.maps.messages import Drawing, DrawnShape
from geoquiz.ui.kit import shared

Json = dict[str, Any]
Rings = list[list[list[float]]]

DOT_PIXELS = 4
GRID_DEGREES = 30
MARGIN = 1.04
# Layers arrive in any order, so each has a pane. All lie beneath whatever a user adds.
PANES = {
    f"gq-{name}": {"zIndex": 210 + height}
    for height, name in enumerate(("sea", "country", "places", "lit"))
}


@lru_cache(maxsize=8)
def drawing_of(shown: Map[Place], is_fine: bool = False) -> Drawing:
    drawing: Drawing = json.loads(drawing_json(shown.drawing + DETAIL * is_fine, atlas_of(shown)))
    return drawing


def _feature(classes: str, kind: str, coordinates: object) -> Json:
    geometry, style = {"type": kind, "coordinates": coordinates}, {"className": classes}
    return {"type": "Feature", "properties": {"style": style}, "geometry": geometry}


def _carried_over(rings: Rings, middle: float) -> Rings:
    """Returns copies of those beyond 180°, beside the rest. A marker still finds the first ones."""
    turn = math.copysign(360, middle)
    beyond = (ring for ring in rings if all(abs(lon - middle) > 180 for lon, _ in ring))
    return [[[round(lon + turn, 6), lat] for lon, lat in ring] for ring in beyond]


def _points(steps: list[int], scale: int) -> list[list[float]]:
    digits = math.ceil(math.log10(scale))
    return [
        [round(lon / scale, digits), round(lat / scale, digits)]
        for lon, lat in zip(accumulate(steps[::2]), accumulate(steps[1::2]), strict=True)
    ]


def _features(shape: DrawnShape, drawing: Drawing) -> Iterator[Json]:
    rings = [_points(steps, drawing["scale"]) for steps in shape["rings"]]
    if layout := drawing["layout"]:
        rings += _carried_over(rings, layout["frame"][1])
    classes = shape["classes"]
    if "mark" in shape:
        classes += f" gq-sort-{drawing['sort']} gq-at-{shape['mark']}"
    if shape["form"] == "point":
        yield from (_feature(f"{classes} gq-point", "Point", ring[0]) for ring in rings)
        return
    # Leaflet fills by the even-odd rule, so islands and holes can all be rings of one polygon.
    kind = "Polygon" if shape["form"] == "area" else "MultiLineString"
    yield _feature(f"{classes} gq-{shape['form']}", kind, rings)


def _grid() -> Json:
    meridians = [[[lon, -90], [lon, 90]] for lon in range(-180, 181, GRID_DEGREES)]
    parallels = [[[-180, lat], [180, lat]] for lat in range(-90, 91, GRID_DEGREES)]
    return _feature("gq-graticule", "MultiLineString", meridians + parallels)


def _layer(features: list[Json], pane: str) -> GeoJSON:
    # An interactive shape would send itself to the kernel whenever the mouse passed over it.
    style = {"pane": pane if pane in PANES else "gq-places", "interactive": False}
    collection = {"type": "FeatureCollection", "features": features}
    return GeoJSON(data=collection, style=style, point_style={"radius": DOT_PIXELS})


@shared
def _of_drawing(key: str, is_fine: bool, *, shown: Map[Place]) -> GeoJSON:
    first, drawing = drawing_of(shown), drawing_of(shown, is_fine)
    # A region's surroundings are left out, since the whole world lies beneath it.
    shapes = [shape for shape in drawing["shapes"] if "gq-abroad" not in shape["classes"]]
    dots = (
        _feature(f"{s['classes']} gq-dot gq-at-{s['mark']}", "Point", s["speck"][1::-1])
        for s in first["shapes"]
        if "speck" in s and not first["layout"]
    )
    drawn = (feature for shape in shapes for feature in _features(shape, drawing))
    return _layer([*[_grid()] * (shown.sort == "country"), *drawn, *dots], f"gq-{shown.sort}")


def layer_of(shown: Map[Place], is_fine: bool) -> GeoJSON:
    """Returns the one layer that every WorldMap of this kernel has for those shapes."""
    return _of_drawing(shown.drawing, is_fine, shown=shown)


@shared
def _of_place(key: str, mark: str, *, shown: Map[Place]) -> GeoJSON:
    drawing = drawing_of(shown)
    shapes = (shape for shape in drawing["shapes"] if shape.get("mark") == mark)
    return _layer([feature for shape in shapes for feature in _features(shape, drawing)], "gq-lit")


def layer_of_place(place: Place) -> GeoJSON:
    return _of_place(place.map.drawing, place.mark, shown=place.map)


def dots_of(shown: Map[Place]) -> dict[str, list[float]]:
    """Returns where each place has its dot, by its mark, if it is too small to see without one."""
    drawing = drawing_of(shown)
    shapes = () if drawing["layout"] else drawing["shapes"]
    return {shape["mark"]: shape["speck"] for shape in shapes if "speck" in shape}


class Extent(NamedTuple):
    middle: list[float]
    size: tuple[float, float]  # on Mercator's map, in degrees of longitude


@lru_cache(maxsize=8)
def extent_of(shown: Map[Place]) -> Extent:
    """Returns that of a region's mainland, which is what lies within its frame."""
    assert shown.frame
    (lat, lon, radius), drawing = shown.frame, drawing_of(shown)
    rings = (ring for shape in drawing["shapes"] if "mark" in shape for ring in shape["rings"])
    points = [
        (y, x)
        for ring in rings
        for x, y in _points(ring, drawing["scale"])
        if distance_km((lat, lon), (y, x)) <= radius * KM_A_DEGREE
    ]
    points += [(lat + side * radius / 4, lon + side * radius / 4) for side in (-1, 1)]
    xs = [lon + (x - lon + 180) % 360 - 180 for _, x in points]
    ys = [math.asinh(math.tan(math.radians(max(-85, min(85, y))))) for y, _ in points]
    middle = math.degrees(math.atan(math.sinh((min(ys) + max(ys)) / 2))), (min(xs) + max(xs)) / 2
    size = MARGIN * (max(xs) - min(xs)), MARGIN * math.degrees(max(ys) - min(ys))
    return Extent(list(middle), size)
