"""Where a map's shapes fall on paper, in the same projections as on a screen."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec
import numpy as np
import shapely

from geoquiz.atlas import Atlas
from geoquiz.atlas.drawings import drawing_json
from geoquiz.maps import FeatureMap, Frame, Map, Place, Position
from geoquiz.maps.globe import EARTH_RADIUS_KM, KM_A_DEGREE, centre_of, distance_km
from geoquiz.maps.making import anchor_in
from geoquiz.maps.map_file import Inset
from geoquiz.maps.messages import Drawing, DrawnShape
from geoquiz.maps.projection import GLOBE_RADIUS, Points, around, equal_earth, in_inset
from geoquiz.maps.shapes import parts_of, points_of
from geoquiz.printing.labels import Point, Spot

WHOLE_WORLD = 75  # degrees from the centre, past which a region is shown on the world's own map
HORIZON = 150
View = tuple[float, float, float, float]  # west, south, east and north
WORLD_VIEW = (-272.0, -133.0, 272.0, 133.0)
GAP_MM = 5.2


class Mark(NamedTuple):
    text: str
    at: Position
    place: Place | None = None  # with none, it is a point
    parts: tuple[Place, ...] = ()  # of its place, which have marks of their own


class Path(NamedTuple):
    outline: str
    kind: str  # its class in print.css


class Layer(NamedTuple):
    drawing: Drawing
    points: Points  # of every ring, one after another
    starts: list[int]
    owners: list[DrawnShape]  # of each ring


@lru_cache(maxsize=16)
def layer(key: str, atlas: Atlas) -> Layer:
    drawing = msgspec.json.decode(drawing_json(key, atlas), type=Drawing)
    pairs = [(shape, ring) for shape in drawing["shapes"] for ring in shape["rings"]]
    rings = [points_of(ring, drawing["scale"]) for _, ring in pairs]
    starts = np.cumsum([0, *map(len, rings)]).tolist()
    for shape in drawing["shapes"]:
        shape["rings"] = []
    return Layer(drawing, np.concatenate([np.empty((0, 2)), *rings]), starts, [s for s, _ in pairs])


def _outline(points: Points, step: float, is_closed: bool) -> str:
    is_new = np.diff(np.rint(points / step), axis=0, prepend=np.nan).any(axis=1)
    kept = points[is_new].round(1).tolist()
    return (
        "M" + " ".join(f"{x:g} {y:g}" for x, y in kept) + ("z" * is_closed if kept[1:] else "h.1")
    )


class Paper:
    """Where on the paper each point of the Earth falls."""

    def __init__(
        self,
        frames: Sequence[Frame],
        size: Point,
        own: Map[Place] | None = None,
        view: View = WORLD_VIEW,
    ) -> None:
        """It holds the frames, or else its `own` map, or else that view of the world."""
        layout = own.file.layout if isinstance(own, FeatureMap) and not frames else None
        centre = centre_of([frame[:2] for frame in frames]) if frames else (0.0, 0.0)
        reach = max((distance_km(centre, f[:2]) / KM_A_DEGREE for f in frames), default=math.inf)
        self.own, self.insets = own, layout.insets if layout else ()
        self.centre = layout.frame[:2] if layout else centre if reach <= WHOLE_WORLD else None
        west, south, east, north = layout.view if layout else view
        if self.centre and not layout:
            middles = around(centre, np.array([frame[1::-1] for frame in frames]))
            radii = 1.08 * np.array([frame[2:] for frame in frames])
            (west, south), (east, north) = (middles - radii).min(0), (middles + radii).max(0)
        self._scale = min(size[0] / (east - west), size[1] / (north - south))
        self._middle = (west + east) / 2, (south + north) / 2
        tall = (north - south) * self._scale * (1.15 if self.centre and not layout else 1)
        self.size = size[0], round(float(min(size[1], tall)), 1)
        self.mm_a_km = self._scale * (
            1 / KM_A_DEGREE if self.centre else GLOBE_RADIUS / EARTH_RADIUS_KM
        )

    def _flat(self, points: Points, inset: Inset | None) -> Points:
        if inset:
            return in_inset(inset, points)
        return around(self.centre, points) if self.centre else equal_earth(points)

    def _in_mm(self, flat: Points) -> Points:
        return (flat - self._middle) * [self._scale, -self._scale] + np.divide(self.size, 2)

    def on_paper(self, points: Points, inset: Inset | None = None) -> Points:
        return self._in_mm(self._flat(points, inset))

    def box(self, inset: Inset | None = None) -> Points:
        """Returns the top left and the bottom right of an inset, or of just beyond the paper."""
        if not inset:
            return np.array([(-2, -2), np.add(self.size, 2)], dtype=float)
        x, y, half = inset.box
        return self._in_mm(np.array([(x - half, y + half), (x + half, y - half)]))

    def paths(
        self, layer: Layer, kind_of: Callable[[DrawnShape], str], step: float, inset: Inset | None
    ) -> Iterator[Path]:
        flat, (low, high) = self._flat(layer.points, inset), self.box(inset)
        points, starts = self._in_mm(flat), layer.starts[:-1]
        if not starts:
            return
        # Near the far side of the globe a shape smears round the whole map.
        is_far = np.hypot(*flat.T) > (HORIZON if self.centre and not inset else math.inf)
        is_near = (np.maximum.reduceat(points, starts) > low) & (
            np.minimum.reduceat(points, starts) < high
        )
        outlines: dict[int, tuple[str, list[str]]] = {}
        for index in np.flatnonzero(is_near.all(axis=1)):
            shape, ring = layer.owners[index], slice(starts[index], layer.starts[index + 1])
            its_inset = self.insets[shape["inset"]] if self.insets and "inset" in shape else None
            if not (kind := kind_of(shape)) or its_inset != inset:
                continue
            # What lies off the paper is pressed against its edge, and so thinned away.
            pressed = points[ring].clip(low, high)
            if shape["form"] == "line" or not is_far[ring].any():
                runs = np.split(pressed, np.flatnonzero(is_far[ring]))
                drawn = (
                    _outline(run, step, shape["form"] == "area")
                    for run in runs
                    if len(run) > 1 or len(runs) == 1
                )
                outlines.setdefault(id(shape), (kind, []))[1].extend(drawn)
        yield from (Path("".join(parts), kind) for kind, parts in outlines.values())

    def spot(self, mark: Mark) -> Spot | None:
        """Returns where its label belongs, or None if no part of its place is in sight."""
        place = mark.place
        inset = next((each for each in self.insets if place and each.place == place.id), None)
        at = self.on_paper(np.array([mark.at[::-1]]), inset)[0]
        shape = place.map.shapes[place.id] if place else shapely.Point(0, 0)
        mm = math.sqrt(shape.area * math.cos(math.radians(mark.at[0]))) * KM_A_DEGREE * self.mm_a_km
        if self.centre and not (
            all(at > GAP_MM / 2) and all(at < np.subtract(self.size, GAP_MM / 2))
        ):
            if not place or not (found := self._in_sight(shape, mark.parts)):
                return None
            at = np.array(found)
        # A number sits on its river, so that only a town or a peak has a dot.
        mm = mm or shape.length * KM_A_DEGREE * self.mm_a_km / 3
        is_small = not inset and bool(mm < 1.1 * GAP_MM)
        return Spot(mark.text, (float(at[0]), float(at[1])), is_small)

    def _in_sight(self, shape: shapely.Geometry, without: Sequence[Place]) -> Point | None:
        """Returns the middle of what shows of a place as large as an ocean."""
        shape = shapely.make_valid(shape)
        for part in without:
            shape = shapely.difference(shape, shapely.buffer(part.map.shapes[part.id], 0.05))
        if self.centre:
            lat, lon = self.centre
            near = (
                shapely.box(x - 89, lat - 70, x + 89, lat + 70) for x in (lon - 360, lon, lon + 360)
            )
            shape = shapely.intersection(shape, shapely.union_all(list(near)))
        shape = shapely.make_valid(shapely.transform(shapely.segmentize(shape, 2), self.on_paper))
        page = shapely.box(GAP_MM, GAP_MM, *np.subtract(self.size, GAP_MM))
        if not (parts := parts_of(shapely.intersection(shape, page))):
            return None
        x, y = shapely.get_coordinates(anchor_in(max(parts, key=lambda p: (p.area, p.length))))[0]
        return x, y

    def grid(self) -> tuple[Path, list[tuple[float, int, Point]]]:
        """Returns the world's grid, and the value, the axis and the spot of each named line."""
        lats, lons = range(-90, 91, 3), range(-180, 181, 10)
        lines = [[(lon, lat) for lat in lats] for lon in lons]
        lines += [[(-180, lat), (180, lat)] for lat in range(-80, 81, 10)]
        outline = "".join(_outline(self.on_paper(np.array(line)), 0.1, False) for line in lines)
        named = [(lat, 0, (-165, lat)) for lat in range(-60, 61, 20)]
        named += [(lon, 1, (lon, -55)) for lon in range(-120, 161, 40)]
        spots = ((v, axis, self.on_paper(np.array([at]))[0]) for v, axis, at in named)
        return Path(outline, "grid"), [(value, axis, (x, y)) for value, axis, (x, y) in spots]

    @property
    def outline(self) -> str:
        if self.centre:
            return "M0 0H{}V{}H0z".format(*self.size)
        edge = [(side * 180, side * lat) for side in (-1, 1) for lat in range(-90, 91, 3)]
        return _outline(self.on_paper(np.array(edge)), 0.1, True)
