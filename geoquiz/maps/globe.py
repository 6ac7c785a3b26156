"""Distances on the Earth, and the projection of its map."""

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


A1, A2, A3, A4 = 1.340264, -0.081106, 0.000893, 0.003796


def _height(theta: float) -> float:
    return A1 * theta + A2 * theta**3 + A3 * theta**7 + A4 * theta**9


def _slope(theta: float) -> float:
    return A1 + 3 * A2 * theta**2 + 7 * A3 * theta**6 + 9 * A4 * theta**8


def equal_earth(position: Position) -> tuple[float, float]:
    """The projection of Šavrič, Patterson and Jenny (2018), on a sphere of radius 100."""
    lat, lon = map(math.radians, position)
    theta = math.asin(math.sqrt(3) / 2 * math.sin(lat))
    return 100 * (2 * lon * math.cos(theta) / (math.sqrt(3) * _slope(theta))), 100 * _height(theta)


def from_equal_earth(x: float, y: float) -> Position:
    theta = y / 100
    for _ in range(4):
        theta -= (_height(theta) - y / 100) / _slope(theta)
    lat = math.asin(max(-1, min(1, 2 * math.sin(theta) / math.sqrt(3))))
    return math.degrees(lat), math.degrees(
        math.sqrt(3) * x * _slope(theta) / (200 * math.cos(theta))
    )
