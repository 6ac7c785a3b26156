"""Turns a map's shapes into the drawing that screens are sent."""

import math
from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from geoquiz.maps.map import mark_of
from geoquiz.maps.map_file import MapFile
from geoquiz.maps.messages import Drawing, DrawnLayout, DrawnShape
from geoquiz.maps.shapes import as_pieces, form_of

TINTS = 6
SPECK = 0.07  # of the map's radius. A narrower area may need a dot on a phone.
WORLD_RADIUS = 60
SMALLEST_ON_WORLD = 0.5  # degrees of radius. Closer in, the world's coasts would only mislead.


def scale_for(grain: float) -> int:
    return math.ceil(2 / grain)


def drawn(shape: BaseGeometry, classes: str, scale: int) -> DrawnShape:
    rings = [ring for piece in as_pieces(shape, scale) for ring in piece]
    if not rings and not shape.is_empty:  # the Vatican is smaller than one unit
        lon, lat = (round(value * scale) for value in shape.representative_point().coords[0])
        rings = [[lon, lat, 1, 0, 0, 1, -1, -1]]
    return {"classes": classes, "form": form_of(shape), "rings": rings}


def speck(shape: BaseGeometry, anchor: tuple[float, float]) -> list[float]:
    return [*anchor, float(f"{math.sqrt(shape.area * math.cos(math.radians(anchor[0]))):.2g}")]


def _tints(shapes: Sequence[BaseGeometry], grain: float) -> list[int]:
    """Returns a tint for each, and as far as possible not that of a neighbour."""
    tree, tints = shapely.STRtree(shapes), list[int]()
    for index, shape in enumerate(shapes):
        near = tree.query(shape, "dwithin", grain) if len(shapes) < 500 else tree.query(shape)
        taken = [tints[other] for other in near if other < index]
        tints.append(
            min(range(TINTS), key=lambda tint: (taken.count(tint), (tint - index) % TINTS))
        )
    return tints


def _layout(file: MapFile) -> DrawnLayout | None:
    if not (layout := file.layout):
        return None
    return {
        "frame": list(layout.frame),
        "view": list(layout.view),
        "insets": [{"frame": list(each.frame), "box": list(each.box)} for each in layout.insets],
    }


def drawing_of(
    file: MapFile, shapes: Sequence[BaseGeometry], backdrop: Sequence[DrawnShape] | None = None
) -> Drawing:
    """`shapes` are those of its places, thinned. With no `backdrop`, it has the world's."""
    scale, radius = scale_for(file.grain), file.layout.frame[2] if file.layout else WORLD_RADIUS
    insets = [inset.place for inset in file.layout.insets] if file.layout else []
    places = []
    for place, shape, tint in zip(file.places, shapes, _tints(shapes, file.grain), strict=True):
        each = drawn(shape, f"gq-place gq-tint-{tint}", scale)
        each["mark"] = mark_of(place.id)
        if place.form == "area" and (dot := speck(shape, place.anchor))[2] < SPECK * radius:
            each["speck"] = dot
        if place.id in insets:
            each["inset"] = insets.index(place.id)
        places.append((-shape.area, each["mark"], each))
    return {
        "sort": file.sort,
        "scale": scale,
        "grain": file.grain,
        "layout": _layout(file),
        "on_world": backdrop is None and radius > SMALLEST_ON_WORLD,
        # The smaller lies on top, and the order tells nothing of the names.
        "shapes": [*(backdrop or ()), *(each for *_, each in sorted(places, key=lambda p: p[:2]))],
    }
