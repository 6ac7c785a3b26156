"""GeoJSON and TopoJSON, and whatever has `__geo_interface__`."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geoquiz.formats.maps.survey import MOST_POINTS, NO_MAP, Survey
from geoquiz.locale import BadInput
from geoquiz.maps.projection import Points

UNREADABLE = (LookupError, TypeError, ValueError, AttributeError, shapely.errors.ShapelyError)


def _flat(positions: Any) -> Points:
    """Drops any height, which some of a line's points may have and others not."""
    return np.array([position[:2] for position in positions], dtype=float).reshape(-1, 2)


def shape_from(geometry: Any) -> BaseGeometry | None:
    """Unlike shapely's own reader, it takes open rings, and a part that is too short to draw."""
    try:
        kind, held = geometry["type"], geometry.get("coordinates")
        if kind == "GeometryCollection" or kind.startswith("Multi"):
            parts = geometry.get("geometries") or [
                {"type": kind[5:], "coordinates": c} for c in held
            ]
            return shapely.GeometryCollection(list(filter(None, map(shape_from, parts))))
        if kind == "Polygon":
            return shapely.Polygon(_flat(held[0]), [_flat(r) for r in held[1:] if len(r) > 2])
        if kind == "LineString" and len(held) > 1:
            return shapely.LineString(_flat(held))
        return shapely.Point(_flat([held] if kind == "Point" else held)[0])
    except UNREADABLE:
        return None


def _topology(topology: Mapping[str, Any], objects: list[Any]) -> Iterator[dict[str, Any]]:
    """Yields its objects as GeoJSON's features."""
    transform = topology.get("transform")
    scale, shift = (transform["scale"], transform["translate"]) if transform else (1, 0)
    arcs = [_flat(arc).cumsum(axis=0) if transform else _flat(arc) for arc in topology["arcs"]]

    def line(held: Any) -> Any:
        if held and not isinstance(held[0], int):
            return list(map(line, held))
        joined = np.concatenate([arcs[n] if n >= 0 else arcs[~n][::-1] for n in held])
        return joined * scale + shift

    def geometry(each: Mapping[str, Any]) -> dict[str, Any]:
        if "geometries" in each:
            return {"type": each["type"], "geometries": list(map(geometry, each["geometries"]))}
        if each.get("arcs"):
            return {"type": each["type"], "coordinates": line(each["arcs"])}
        held = np.array(each.get("coordinates") or [[0, 0]], dtype=float)[..., :2]
        return {"type": each.get("type"), "coordinates": held * scale + shift}

    return (dict(each) | {"geometry": geometry(each)} for each in objects)


def _layer(topology: Mapping[str, Any], survey: Survey, wanted: str) -> list[Any]:
    layers = {name: each.get("geometries", [each]) for name, each in topology["objects"].items()}
    survey.layers = sorted(layers, key=lambda name: (name != wanted, -len(layers[name])))
    objects = list(layers[survey.layers[0]])
    survey.count(len(objects))
    # One arc can be used any number of times, so a small file can unfold without end.
    sizes, used = (
        list(map(len, topology["arcs"])),
        re.findall(r"-?\d+", str(list(map(_arcs, objects)))),
    )
    if (points := sum(sizes[max(int(n), ~int(n))] for n in used)) > MOST_POINTS:
        survey.count_points(points)
    return objects


def _arcs(each: Mapping[str, Any]) -> list[Any]:
    return [each.get("arcs") or [], *map(_arcs, each.get("geometries", ()))]


def _features(parsed: Any, survey: Survey, layer: str) -> Iterator[Any]:
    if isinstance(parsed, list):
        survey.count(len(parsed))
        yield from (feature for each in parsed for feature in _features(each, survey, layer))
    elif parsed["type"] == "Topology":
        yield from _topology(parsed, _layer(parsed, survey, layer))
    elif parsed["type"] == "FeatureCollection":
        survey.count(len(parsed["features"]))
        yield from parsed["features"]
    else:
        yield parsed if parsed["type"] == "Feature" else {"geometry": parsed}


def read(parsed: Any, survey: Survey, layer: str) -> None:
    try:
        for feature in _features(parsed, survey, layer):
            feature = feature if isinstance(feature, Mapping) else {}
            fields = feature.get("properties")
            fields = dict(fields) if isinstance(fields, Mapping) else {}
            survey.add(fields or {"id": feature.get("id")}, shape_from(feature.get("geometry")))
    except BadInput:
        raise
    except UNREADABLE:
        raise BadInput(NO_MAP, name=survey.name) from None
    if isinstance(parsed, Mapping):
        survey.title = parsed["name"] if isinstance(parsed.get("name"), str) else ""
        # Only its number is taken, so that it can name no file.
        named = re.search(
            r"EPSG\D{0,12}?(?:\d\.[\d.]+\D)?(\d{4,6})", str(parsed.get("crs"))[:500], re.I
        )
        survey.projection = named[1] if named and named[1] != "4326" else ""
