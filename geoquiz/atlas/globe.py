"""Distances on the Earth."""

import math

Position = tuple[float, float]  # latitude, longitude

EARTH_RADIUS_KM = 6371


def distance_km(start: Position, end: Position) -> float:
    lat1, lon1, lat2, lon2 = map(math.radians, (*start, *end))
    across = math.cos(lat1) * math.cos(lat2) * math.sin((lon2 - lon1) / 2) ** 2
    return 2 * EARTH_RADIUS_KM * math.asin(math.sqrt(math.sin((lat2 - lat1) / 2) ** 2 + across))
