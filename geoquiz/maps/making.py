"""Makes a map file of shapes, for the maps that come with geoquiz and for a teacher's alike."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import msgspec
import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from geoquiz.maps.globe import Position
from geoquiz.maps.map import WIDEST_REGION, Frame
from geoquiz.maps.map_file import Inset, Layout, StoredPlace
from geoquiz.maps.projection import Points, around
from geoquiz.maps.shapes import as_pieces, form_of, parts_of

EARTH = shapely.box(-180, -90, 180, 90)
MARGIN = 1.06
SMALLEST_VIEW = 0.002  # degrees of radius: about 200 m
ISLET = 0.04  # of a place's largest piece. Anything smaller may lie out of sight.


def _core(shape: BaseGeometry) -> list[BaseGeometry]:
    """Returns the pieces that must be in sight, the largest first."""
    parts = sorted(parts_of(shape), key=lambda part: (-part.area, -part.length))
    return [part for part in parts if part.area >= ISLET * parts[0].area]


def _frame(points: Points) -> Frame:
    lons, lats = points.T
    lons = min(lons, lons % 360, key=lambda each: round(float(np.ptp(each)), 6))  # across 180°
    lat, lon = (lats.min() + lats.max()) / 2, (lons.min() + lons.max()) / 2
    radius = max(np.ptp(lats), np.ptp(lons) * math.cos(math.radians(lat))) / 2
    return round(float(lat), 5), round(float((lon + 180) % 360 - 180), 5), round(float(radius), 5)


def anchor_in(largest: BaseGeometry) -> BaseGeometry:
    if isinstance(largest, shapely.LineString):
        return largest.interpolate(0.5, normalized=True)
    if not isinstance(largest, shapely.Polygon):
        return largest
    # The widest circle lies on the way to the middle even in a long, even strip.
    circle = shapely.maximum_inscribed_circle(largest, math.sqrt(largest.area) / 30)
    middle = largest.centroid
    is_inside = largest.contains(middle) and largest.boundary.distance(middle) > circle.length * 0.7
    return middle if is_inside else shapely.Point(circle.coords[0])


def stored_place(
    shape: BaseGeometry, scale: int, own_part: BaseGeometry | None = None, **fields: Any
) -> StoredPlace:
    """`own_part` is where its label may go, if other places cover the rest of it."""
    core, digits = _core(shape), len(str(scale))
    lon, lat = shapely.get_coordinates(anchor_in(_core(own_part)[0] if own_part else core[0]))[0]
    pieces, form = as_pieces(shape, scale), form_of(shape)
    if not pieces:  # it is smaller than one unit of the map
        pieces, form = as_pieces(shapely.Point(lon, lat), scale), "point"
    return StoredPlace(
        form=form,
        anchor=(round(float(lat), digits), round(float(lon), digits)),
        frame=_frame(shapely.get_coordinates(core)),
        pieces=msgspec.Raw(msgspec.json.encode(pieces)),
        **fields,
    )


def _centred(points: Points) -> tuple[Position, float, float]:
    """Returns the middle, and half the width and the height around it."""
    lat, lon, _ = _frame(points)
    across, up = np.abs(around((lat, lon), points)).max(axis=0) * MARGIN
    return (lat, lon), max(float(across), SMALLEST_VIEW), max(float(up), SMALLEST_VIEW)


def _rounded(*values: float) -> Any:
    return tuple(round(float(value), 5) for value in values)


def layout(
    shapes: Mapping[str, BaseGeometry], far_off: Collection[str] = (), least: float = SMALLEST_VIEW
) -> Layout | None:
    """Returns None if only the whole world holds them. The far-off places get insets."""
    main = [part for key in shapes if key not in far_off for part in _core(shapes[key])]
    if not main:
        return None
    centre, across, up = _centred(points := shapely.get_coordinates(main))
    if max(across, up) > WIDEST_REGION:
        return None
    # A label or a pin on the outermost point needs room.
    least = max(least, 0.15 * max(across, up) * any(not part.area for part in main))
    flat, margin = around(centre, points), max(least, (MARGIN - 1) * max(across, up))
    (west, south), (east, north) = flat.min(axis=0) - margin, flat.max(axis=0) + margin
    is_wide = across > 1.25 * up
    side = min((east - west if is_wide else north - south) / max(1, len(far_off)), 0.62 * up)
    insets = []
    for number, key in enumerate(far_off):
        middle, *halves = _centred(shapely.get_coordinates(_core(shapes[key])))
        step = (number + 0.5) * side
        x, y = (west + step, south - side / 2) if is_wide else (west - side / 2, south + step)
        insets.append(
            Inset(key, _rounded(*middle, 1.08 * max(halves)), _rounded(x, y, 0.47 * side))
        )
    if insets:
        west, south = (west, south - side) if is_wide else (west - side, south)
    view = _rounded(west, south, east, north)
    return Layout(_rounded(*centre, max(across, up, least)), view, tuple(insets))


def thinned(
    shapes: Sequence[BaseGeometry], grain: float, keeps_points: bool = False
) -> list[BaseGeometry]:
    """Returns them with no bend or islet finer than the grain. A whole place never goes."""
    kept = []
    for shape in shapes if keeps_points else shapely.simplify(shapes, grain):
        if isinstance(shape, shapely.MultiPolygon):
            largest = max(part.area for part in shape.geoms)
            least = min(largest, 4 * grain**2)
            shape = shapely.MultiPolygon([part for part in shape.geoms if part.area >= least])
        kept.append(shape)
    return kept


def cut_at_180(shape: BaseGeometry) -> BaseGeometry:
    """Returns it valid, within ±180°, and in two pieces where it crossed that line."""
    lons = shapely.get_coordinates(shape)[:, 0]
    if np.ptp(lons) > 180 and form_of(shape) != "point":
        shape = shapely.GeometryCollection(list(map(_unwrapped, parts_of(shape))))
        lons = shapely.get_coordinates(shape)[:, 0]
    if not shape.is_valid:
        shape = shapely.make_valid(shape, method="structure", keep_collapsed=False)
    if np.abs(lons).max() > 180:
        moved = (affinity.translate(part, by) for part in parts_of(shape) for by in (0, -360, 360))
        shape = shapely.GeometryCollection([part.intersection(EARTH) for part in moved])
    return as_one(parts_of(shape)) if isinstance(shape, shapely.GeometryCollection) else shape


def _unwrapped(part: BaseGeometry) -> BaseGeometry:
    """An edge from 179° to −179° is a short one. Antarctica's, from 180° to −180°, is not."""
    edge = part.exterior if isinstance(part, shapely.Polygon) else part
    steps = np.abs(np.diff(shapely.get_coordinates(edge)[:, 0]))
    if not ((steps > 180) & (steps < 359.9)).any():
        return part
    return shapely.transform(part, lambda xy: np.column_stack([xy[:, 0] % 360, xy[:, 1]]))


def as_one(parts: Sequence[BaseGeometry]) -> BaseGeometry:
    """Joins polygons, or lines, or points. It is empty if there are none."""
    if len(parts) == 1 or not parts:
        return parts[0] if parts else shapely.Point()
    if form_of(parts[0]) == "area":
        return shapely.union_all(parts)
    lines = [part for part in parts if isinstance(part, shapely.LineString)]
    return shapely.MultiLineString(lines) or shapely.MultiPoint(shapely.get_coordinates(parts))
