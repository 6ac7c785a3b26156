"""Country shapes: outlines in degrees, and the same projected for the map."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import Any

import numpy as np
import shapely
from shapely import LineString, Polygon, affinity

from data.build.tables import codes, geonames_countries, override, source
from geoquiz.maps.projection import equal_earth
from geoquiz.maps.shapes import as_pieces

Ring = list[tuple[float, float]]

# In degrees: what a lookup needs, what a question's map first shows, and what a board can show.
OUTLINE_TOLERANCE = 0.01
MAP_TOLERANCE = 0.07
BOARD_TOLERANCE = 0.11

# Shapes that the source draws apart from the state that the United Nations counts them in.
PART_OF = {"SOL": "SO", "CYN": "CY", "XKX": "XK", "HKG": "CN", "MAC": "CN", "ALA": "FI"}
# Land with no ISO code of its own.
UNLISTED = {"KAS": "AS", "IOA": "OC", "ATC": "OC"}

# The sources' two-letter codes would pass for Afghanistan, Namibia and Saudi Arabia.
CONTINENTS = {
    **{"AF": "africa", "AS": "asia", "EU": "europe", "OC": "oceania", "AN": "antarctica"},
    **{"NA": "north-america", "SA": "south-america"},
}

PARALLELS = {"equator": 0.0, "cancer": 23.44, "capricorn": -23.44, "arctic": 66.56}


def _arcs(topology: Any, tolerance: float) -> list[Ring]:
    """Simplifying each shared arc once keeps neighbours' borders together."""
    (scale_x, scale_y), (x0, y0) = (topology["transform"][key] for key in ("scale", "translate"))
    arcs = []
    for deltas in topology["arcs"]:
        steps = accumulate(deltas, lambda at, step: (at[0] + step[0], at[1] + step[1]))
        points = _unwrapped([(x * scale_x + x0, y * scale_y + y0) for x, y in steps])
        arcs.append([(x, y) for x, y in LineString(points).simplify(tolerance).coords])
    return arcs


def _unwrapped(points: Ring) -> Ring:
    """Lets longitude run past 180° in place of jumping across the map."""
    ring = [points[0]]
    for lon, lat in points[1:]:
        ring.append((lon + 360 * round((ring[-1][0] - lon) / 360), lat))
    return ring


def _ring(arcs: list[Ring], indexes: list[int]) -> Ring:
    return _unwrapped([p for i in indexes for p in (arcs[i] if i >= 0 else arcs[~i][::-1])])


def _pieces(shape: shapely.Geometry) -> list[Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, Polygon) and part.area > 0]


def _cut_at_180(arcs: list[Ring], rings: list[list[int]]) -> Iterator[Polygon]:
    shell, *holes = (_ring(arcs, ring) for ring in rings)
    if abs(shell[0][0] - shell[-1][0]) > 180:  # Antarctica goes round the pole
        shell += [(shell[-1][0], -90), (shell[0][0], -90)]
    if len(shell) >= 4:
        whole = shapely.make_valid(Polygon(shell, [hole for hole in holes if len(hole) >= 4]))
        for shift in (0, -360, 360):
            moved = affinity.translate(whole, shift)
            yield from _pieces(moved.intersection(shapely.box(-180, -90, 180, 90)))


@cache
def lands(tolerance: float) -> dict[str, list[Polygon]]:
    """Each country's or territory's polygons, largest first."""
    by_alpha3 = {country["iso3"]: code for code, country in geonames_countries().items()}
    found: dict[str, list[Polygon]] = {}
    for name in ("countries-50m.json", "vatican-50m.json"):
        topology = source(name)
        arcs = _arcs(topology, tolerance)
        for shape in topology["objects"]["countries"]["geometries"]:
            alpha3 = shape["properties"].get("a3", "VAT")
            code = PART_OF.get(alpha3) or by_alpha3.get(alpha3, alpha3)
            polygons = shape["arcs"] if shape["type"] == "MultiPolygon" else [shape["arcs"]]
            pieces = [piece for rings in polygons for piece in _cut_at_180(arcs, rings)]
            # The first source's Vatican has no area, so the second replaces it.
            found[code] = pieces if code == "VA" else found.get(code, []) + pieces
    merged = {code: _pieces(shapely.union_all(pieces)) for code, pieces in found.items()}
    return {code: sorted(merged[code], key=lambda p: -p.area) for code in sorted(merged)}


def _rings(polygon: Polygon) -> list[Ring]:
    return [[(x, y) for x, y in ring.coords] for ring in (polygon.exterior, *polygon.interiors)]


def outlines() -> dict[str, list[list[list[int]]]]:
    """In thousandths of a degree."""
    every = lands(OUTLINE_TOLERANCE)
    return {code: as_pieces(shapely.MultiPolygon(every[code]), 1000) for code in codes()}


def middle(code: str) -> list[float]:
    lon, lat = shapely.maximum_inscribed_circle(lands(OUTLINE_TOLERANCE)[code][0], 0.01).coords[0]
    return [round(lat, 2), round(lon, 2)]


def continent(code: str) -> str:
    listed = geonames_countries().get(code, {}).get("continentcode")
    return CONTINENTS[override(code, "continent") or UNLISTED.get(code) or listed]


def continent_of_piece(code: str, piece: Polygon) -> str:
    if not override(code, "overseas"):
        return continent(code)
    every = lands(MAP_TOLERANCE)
    others = (other for other in codes() if other != code and every[other])
    return continent(min(others, key=lambda other: piece.distance(every[other][0])))


def _feature(shape: str, coordinates: Any, **properties: str) -> dict[str, Any]:
    geometry = {"type": shape, "coordinates": coordinates}
    forms = {"kind": "gq-{}", "continent": "gq-{}", "code": "gq-in-{}"}
    classes = (form.format(properties[key]) for key, form in forms.items() if key in properties)
    # ipyleaflet hands "style" to Leaflet. With classes, a stylesheet colours the map at no cost.
    styled = {**properties, "style": {"className": " ".join(classes), "interactive": False}}
    return {"type": "Feature", "properties": styled, "geometry": geometry}


def _line(points: list[tuple[float, float]]) -> list[list[float]]:
    flat = equal_earth(np.array(points, dtype=float))
    digits = 1 if np.ptp(flat, axis=0).max() > 1.5 else 2  # an islet keeps its shape
    return list((flat.round(digits) + 0.0).tolist())


def world_map(lakes: list[Polygon]) -> dict[str, Any]:
    """GeoJSON in Equal Earth units: the ocean, the graticule, the land, then the lakes."""
    meridians = {
        lon: _line([(lon, lat) for lat in range(-90, 91, 3)]) for lon in range(-180, 181, 30)
    }
    parallels = [_line([(-180, lat), (180, lat)]) for lat in (-60, -30, 30, 60)]
    circles = [_line([(-180, lat), (180, lat)]) for lat in PARALLELS.values()]
    edge = meridians.pop(-180) + meridians.pop(180)[::-1]
    features = [
        _feature("Polygon", [[*edge, edge[0]]], kind="ocean"),
        _feature("MultiLineString", [*meridians.values(), *parallels], kind="graticule"),
        _feature("MultiLineString", circles, kind="circles"),
    ]
    for code, pieces in lands(BOARD_TOLERANCE).items():
        by_continent: dict[str, list[Any]] = {}
        for piece in pieces or lands(OUTLINE_TOLERANCE)[code]:
            rings = [_line(ring) for ring in _rings(piece.segmentize(3))]
            by_continent.setdefault(continent_of_piece(code, piece), []).append(rings)
        for where, polygons in by_continent.items():
            features.append(
                _feature("MultiPolygon", polygons, kind="land", code=code, continent=where)
            )
    waters = [list(map(_line, _rings(lake))) for lake in lakes]
    features.append(_feature("MultiPolygon", waters, kind="lake"))
    return {"type": "FeatureCollection", "features": features}


def lines(code: str) -> tuple[list[str], list[str]]:
    """The lines of the globe that cross the main landmass, and those that pass near any part."""
    pieces = lands(OUTLINE_TOLERANCE)[code]
    drawn = {name: LineString([(-180, lat), (180, lat)]) for name, lat in PARALLELS.items()}
    drawn["greenwich"] = LineString([(0, -90), (0, 90)])
    crossing = [name for name, line in drawn.items() if line.intersection(pieces[0]).length > 0.3]
    reach = shapely.box(*shapely.total_bounds(pieces)).buffer(1.5)
    return crossing, [
        n for n, line in drawn.items() if n not in crossing and line.intersects(reach)
    ]


def frame(code: str, capital: tuple[float, float]) -> list[float]:
    """Latitude, longitude and radius in degrees of a close view of the main landmass."""
    pieces = lands(OUTLINE_TOLERANCE)[code]
    lat, lon = capital
    moved = [affinity.translate(p, 360 * round((lon - p.centroid.x) / 360)) for p in pieces]
    home = min(moved, key=lambda piece: piece.distance(shapely.Point(lon, lat)))
    large = (piece for piece in moved if piece.area > moved[0].area * 0.6 and piece is not home)
    group = [home, *(piece for piece in large if piece.distance(home) < 15)]
    # An archipelago is gathered island by island, which leaves far-flung parts out.
    while joined := [p for p in moved if p not in group and min(map(p.distance, group)) < 3.5]:
        group += joined
    west, south, east, north = shapely.total_bounds(group)
    middle = (south + north) / 2
    radius = max(north - south, (east - west) * math.cos(math.radians(middle))) / 2
    centre = ((west + east) / 2 + 180) % 360 - 180
    return [round(float(value), 2) for value in (middle, centre, radius)]


def is_island(code: str) -> bool:
    """Whether no part of the country lies on a continent's own landmass."""
    every = lands(OUTLINE_TOLERANCE)
    return not any(piece.intersects(_mainlands()) for piece in every[code])


@cache
def _mainlands() -> shapely.Geometry:
    land = shapely.union_all([p for pieces in lands(OUTLINE_TOLERANCE).values() for p in pieces])
    inland = shapely.MultiPoint([(80, 50), (20, 5), (-100, 40), (-60, -10)])  # one on each
    mainlands = shapely.MultiPolygon([piece for piece in _pieces(land) if piece.intersects(inland)])
    shapely.prepare(mainlands)
    return mainlands
