"""Distances on the Earth."""

import math
from collections.abc import Iterable

from geoquiz.locale import N_, BadInput

Position = tuple[float, float]  # latitude, longitude

OFF_THE_EARTH = N_("Latitude {lat}, longitude {lon} is not on the Earth.")
EARTH_RADIUS_KM = 6371
KM_A_DEGREE = math.radians(EARTH_RADIUS_KM)


def distance_km(start: Position, end: Position) -> float:
    lat1, lon1, lat2, lon2 = map(math.radians, (*start, *end))
    across = math.cos(lat1) * math.cos(lat2) * math.sin((lon2 - lon1) / 2) ** 2
    return 2 * EARTH_RADIUS_KM * math.asin(math.sqrt(math.sin((lat2 - lat1) / 2) ** 2 + across))


def _vector(position: Position) -> tuple[float, float, float]:
    lat, lon = map(math.radians, position)
    return math.cos(lat) * math.cos(lon), math.cos(lat) * math.sin(lon), math.sin(lat)


def _position(vector: Iterable[float]) -> Position:
    x, y, z = vector
    return math.degrees(math.atan2(z, math.hypot(x, y))), math.degrees(math.atan2(y, x))


def towards(start: Position, end: Position, share: float) -> Position:
    return _position(a + (b - a) * share for a, b in zip(_vector(start), _vector(end), strict=True))


def centre_of(positions: Iterable[Position]) -> Position:
    return _position(map(sum, zip(*map(_vector, positions), strict=True)))


def check_position(lat: float, lon: float) -> None:
    if not (abs(lat) <= 90 and abs(lon) <= 180):
        raise BadInput(OFF_THE_EARTH, lat=lat, lon=lon)
