"""A place, and a map of places of one sort."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Generic, TypeVar

from geoquiz.maps.globe import KM_A_DEGREE, Position, distance_km, towards

Frame = tuple[float, float, float]  # a circle to look at: latitude, longitude and radius in degrees

WIDEST_REGION = 65  # degrees of radius, past which the whole world is the better picture
REGION_MARGIN = 4


def place_of(ref: str) -> str:
    """Returns the id of the place that a reference such as "city:PE:Lima" lies in, if any."""
    kind, _, key = ref.partition(":")
    return key.partition(":")[0] if kind in ("country", "city") else ""


class Place(ABC):
    @property
    @abstractmethod
    def id(self) -> str: ...

    @property
    @abstractmethod
    def name(self) -> str: ...

    @property
    @abstractmethod
    def parent(self) -> str:
        """The id of what it is part of."""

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


P = TypeVar("P", bound=Place)


class Map(Mapping[str, P], Generic[P]):
    """A mapping from id to place, in one language."""

    # A mapping would compare every place, and each place its map.
    __eq__ = object.__eq__
    __hash__ = object.__hash__

    @abstractmethod
    def at(self, lat: float, lon: float) -> P | None: ...

    @abstractmethod
    def find(self, text: str) -> P | None:
        """Returns the one place that goes by that name."""

    @abstractmethod
    def km_to(self, place: P, point: Position) -> float:
        """Returns how far the point is from the place's edge."""

    @property
    def in_play(self) -> list[str]:
        return list(self)

    @cached_property
    def _near(self) -> dict[str, tuple[P, ...]]:
        return {}

    def near(self, place: P) -> tuple[P, ...]:
        """Returns every other place in play, the nearest first."""
        if place.id not in self._near:
            others = [self[key] for key in self.in_play if key != place.id]
            others.sort(key=lambda other: distance_km(place.position, other.position))
            self._near[place.id] = tuple(others)
        return self._near[place.id]


def enclosing(points: Iterable[Position]) -> Frame | None:
    """Returns a small circle around them all, or None if only the whole world holds them."""
    centre, *rest = listed = list(points)
    # Ever shorter steps towards the farthest point (Bădoiu and Clarkson, 2003).
    for step in range(2, 40 if rest else 0):
        centre = towards(centre, max(listed, key=lambda p: distance_km(centre, p)), 1 / step)
    radius = max(distance_km(centre, point) for point in listed) / KM_A_DEGREE + REGION_MARGIN
    frame = round(centre[0], 1), round(centre[1], 1), round(radius, 1)
    return frame if radius <= WIDEST_REGION else None
