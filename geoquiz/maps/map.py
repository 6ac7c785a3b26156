"""A place, and a map of places of one sort."""

from __future__ import annotations

import hashlib
import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar, get_args

from geoquiz.locale import BadInput
from geoquiz.maps.globe import KM_A_DEGREE, OFF_THE_EARTH, Position, distance_km, towards
from geoquiz.shown import Shown

if TYPE_CHECKING:
    import pandas

    from geoquiz.maps.shapes import Shapes

Frame = tuple[float, float, float]  # a circle to look at: latitude, longitude and radius in degrees
Level = Literal["primary", "secondary", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

WIDEST_REGION = 65  # degrees of radius, past which the whole world is the better picture
REGION_MARGIN = 4
OWN_MAP = "map"  # how the key of a teacher's map begins, and so the ids of its places


def place_of(ref: str) -> str:
    """Returns the id of the place that a reference such as "city:PE:Lima" lies in, if any."""
    kind, _, key = ref.partition(":")
    return key.partition(":")[0] if kind in ("country", "city", "place", "seat", "fact") else ""


def own_map_of(place_id: str) -> str:
    """Returns the key of the teacher's map that the place is on, if it is on one."""
    return place_id.partition("-")[0] if place_id.startswith(OWN_MAP) else ""


def mark_of(place_id: str) -> str:
    """Returns what a drawing calls the place. An id such as "rivers-nile" would be the answer."""
    return hashlib.sha256(place_id.encode()).hexdigest()[:8]


class Place(ABC, Shown):
    @property
    @abstractmethod
    def map(self) -> Map[Any]: ...

    @property
    @abstractmethod
    def id(self) -> str: ...

    @property
    @abstractmethod
    def name(self) -> str: ...

    @property
    @abstractmethod
    def capitals(self) -> tuple[str, ...]:
        """The capital, then any other seat of government."""

    @property
    @abstractmethod
    def parent(self) -> str:
        """The id of what it is part of."""

    @property
    @abstractmethod
    def continents(self) -> tuple[str, ...]: ...

    @property
    @abstractmethod
    def level(self) -> Level: ...

    @property
    @abstractmethod
    def position(self) -> Position:
        """From where its distance to another is measured."""

    @property
    @abstractmethod
    def anchor(self) -> Position:
        """Where its label goes."""

    @property
    @abstractmethod
    def frame(self) -> Frame: ...

    @property
    def mark(self) -> str:
        return mark_of(self.id)

    @property
    def shape_key(self) -> str:
        """By which a page colours it, and hears of a click on it."""
        return self.mark

    @property
    def properties(self) -> dict[str, Any]:
        """What a table or a GeoJSON feature says of it."""
        where = {"latitude": self.anchor[0], "longitude": self.anchor[1]}
        return {"name": self.name, "capitals": self.capitals, "level": self.level, **where}

    @property
    def __geo_interface__(self) -> dict[str, Any]:
        geometry = self.map.shapes[self.id].__geo_interface__
        properties = {"id": self.id} | self.properties
        return {"type": "Feature", "id": self.id, "properties": properties, "geometry": geometry}


P = TypeVar("P", bound=Place, covariant=True)


class Map(Mapping[str, P], Generic[P], Shown):
    """A mapping from id to place, in one language."""

    key: str
    title: str
    lang: str
    sort: str  # what its places are, such as "river"
    drawing: str  # the key under which a screen asks for its shapes
    frame: Frame | None = None  # None where it is drawn on the world
    credit: str
    left_out: frozenset[str]

    # A mapping would compare every place, and each place its map.
    __eq__ = object.__eq__
    __hash__ = object.__hash__

    @property
    @abstractmethod
    def shapes(self) -> Shapes: ...

    def at(self, lat: float, lon: float) -> P | None:
        """Returns the place at a point, if there is one."""
        if not (-90 <= lat <= 90 and math.isfinite(lon)):
            raise BadInput(OFF_THE_EARTH, lat=lat, lon=lon)
        return self._at(lat, lon)

    @abstractmethod
    def _at(self, lat: float, lon: float) -> P | None: ...

    @abstractmethod
    def find(self, text: str) -> P | None:
        """Returns the one place that goes by that name."""

    def km_to(self, place: Place, point: Position) -> float:
        """Returns how far the point is from the nearest part of the place."""
        return self.shapes.km_to(place.id, point)

    @property
    def in_play(self) -> list[str]:
        """Every id but those that the teacher has left out."""
        return [key for key in self if key not in self.left_out]

    @abstractmethod
    def near(self, place: Place) -> Iterable[P]:
        """Gives every other place in play, the nearest first."""

    @abstractmethod
    def to_frame(self) -> pandas.DataFrame:
        """Returns a row for each place."""

    @property
    def __geo_interface__(self) -> dict[str, Any]:
        features = [place.__geo_interface__ for place in self.values()]
        return {"type": "FeatureCollection", "features": features}


def enclosing(points: Iterable[Position], margin: float = REGION_MARGIN) -> Frame | None:
    """Returns a small circle around them all, or None if only the whole world holds them."""
    centre, *rest = listed = list(points)
    # Ever shorter steps towards the farthest point (Bădoiu and Clarkson, 2003).
    for step in range(2, 40 if rest else 0):
        centre = towards(centre, max(listed, key=lambda p: distance_km(centre, p)), 1 / step)
    radius = max(distance_km(centre, point) for point in listed) / KM_A_DEGREE + margin
    digits = 1 if radius > 1 else 5
    frame = round(centre[0], digits), round(centre[1], digits), round(radius, digits)
    return frame if radius <= WIDEST_REGION else None
