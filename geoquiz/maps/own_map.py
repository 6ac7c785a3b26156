"""A teacher's own map: made of named shapes, and changed one place at a time."""

import math
import re
import secrets
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec
import shapely
from shapely.geometry.base import BaseGeometry

from geoquiz.locale import N_, BadInput
from geoquiz.maps.drawing import WORLD_RADIUS
from geoquiz.maps.features import FeatureMap
from geoquiz.maps.globe import Position, check_position
from geoquiz.maps.making import SMALLEST_VIEW, cut_at_180, layout, stored_place, thinned
from geoquiz.maps.map import OWN_MAP
from geoquiz.maps.map_file import LONGEST_NAME, MOST_PLACES, Form, MapFile, Names, StoredPlace

STORED_POINTS, DRAWN_POINTS = 250_000, 30_000
FINEST = 1 / 700  # of its radius, for its first drawing. It is stored eight times finer.
LEAST_DRAWN_VIEW = 3  # degrees, so that what was drawn on the world keeps some world around it
FEWEST_POINTS = {"point": 1, "line": 2, "area": 3}


class Named(NamedTuple):
    name: str
    shape: BaseGeometry
    facts: Mapping[str, str]


def _names(name: str) -> Names:
    """Portland (Oregon) is also Portland."""
    return {"": list(dict.fromkeys([name, re.sub(r"(?<=\w) \([^()]*\)$", "", name)]))}


def _within(
    shapes: Sequence[BaseGeometry], grain: float, most: int
) -> tuple[list[BaseGeometry], float]:
    """Returns them thinned until they have about that many points, and the grain that it took."""
    kept = thinned(shapes, grain)
    for _ in range(5):
        if shapely.get_num_coordinates(kept).sum() <= max(most, 8 * len(kept)):
            break
        kept = thinned(kept, grain := 2.5 * grain)
    return kept, grain


def _written(key: str, title: str, places: list[StoredPlace], **rest: object) -> FeatureMap:
    head = {"format": "geoquiz-map", "key": key, "title": title[:LONGEST_NAME], "sort": "place"}
    return FeatureMap(msgspec.json.encode(head | {"credit": ""} | rest | {"places": places}))


def own_map(
    key: str, title: str, places: Mapping[str, Named], least: float = SMALLEST_VIEW
) -> FeatureMap:
    """`places` are by id. `least` is the radius of the closest view that it may open on."""
    frame = layout({each: place.shape for each, place in places.items()}, least=least)
    finest = FINEST * (frame.frame[2] if frame else WORLD_RADIUS)
    shapes, stored_grain = _within([p.shape for p in places.values()], finest / 8, STORED_POINTS)
    _, grain = _within(shapes, max(finest, stored_grain), DRAWN_POINTS)
    scale = 10 ** min(6, max(3, math.ceil(math.log10(16 / finest))))
    stored = [
        stored_place(shape, scale, id=each, names=_names(place.name), facts=dict(place.facts))
        for (each, place), shape in zip(places.items(), shapes, strict=True)
    ]
    return _written(key, title, stored, scale=scale, grain=float(f"{grain:.2g}"), layout=frame)


def _with_places(own: FeatureMap, places: list[StoredPlace]) -> FeatureMap:
    file: MapFile = msgspec.structs.replace(own.file, places=places)
    return FeatureMap(msgspec.json.encode(file))


def _checked(name: str, own: FeatureMap | None, place_id: str = "") -> str:
    name = " ".join(name.encode(errors="replace").decode().split())[:LONGEST_NAME]
    if not name:
        raise BadInput(N_("Give the place a name."))
    if own and any(p.name.casefold() == name.casefold() for p in own.values() if p.id != place_id):
        raise BadInput(N_("The map already has a place called “{name}”."), name=name)
    return name


def with_fields(own: FeatureMap, fields: Sequence[str]) -> FeatureMap:
    """Returns it with only those of its facts."""
    kept = (
        (place, {k: v for k, v in place.facts.items() if k in fields}) for place in own.file.places
    )
    return _with_places(own, [msgspec.structs.replace(place, facts=facts) for place, facts in kept])


def renamed(own: FeatureMap, place_id: str, name: str) -> FeatureMap:
    names = _names(_checked(name, own, place_id))
    places = own.file.places
    return _with_places(
        own, [msgspec.structs.replace(p, names=names) if p.id == place_id else p for p in places]
    )


def without(own: FeatureMap, place_id: str) -> FeatureMap:
    return _with_places(own, [place for place in own.file.places if place.id != place_id])


def _drawn(form: Form, points: Sequence[Position]) -> BaseGeometry:
    for point in points:
        check_position(*point)
    corners = [(lon, lat) for lat, lon in points]
    if len(set(corners)) >= FEWEST_POINTS[form]:
        if form == "point":
            return shapely.Point(corners[-1])
        whole = shapely.LineString(corners) if form == "line" else shapely.Polygon(corners)
        if not (shape := cut_at_180(whole)).is_empty:
            return shape
    raise BadInput(N_("A line needs two points, and an area three that are not in a row."))


def with_drawn(
    own: FeatureMap | None, title: str, name: str, form: Form, points: Sequence[Position]
) -> FeatureMap:
    """Returns it with one more place. The first place starts a map."""
    if own and len(own) >= MOST_PLACES:
        raise BadInput(N_("A map has {limit} places at most."), limit=MOST_PLACES)
    key, places = own.key if own else OWN_MAP + secrets.token_hex(4), dict[str, Named]()
    if own:
        places = {each: Named(p.name, own.shapes[each], p.facts) for each, p in own.items()}
    places[f"{key}-{secrets.token_hex(4)}"] = Named(_checked(name, own), _drawn(form, points), {})
    is_close = own and own.frame and own.frame[2] < LEAST_DRAWN_VIEW
    least = SMALLEST_VIEW if is_close else LEAST_DRAWN_VIEW
    return own_map(key, own.title if own else title, places, least)
