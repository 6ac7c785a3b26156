"""Flattens many points at once. web/map/projection.ts draws the same two projections."""

import numpy as np
from numpy.typing import NDArray

from geoquiz.maps.globe import Position
from geoquiz.maps.map_file import Inset

Points = NDArray[np.float64]  # a row for each: eastwards, then northwards

A1, A2, A3, A4 = 1.340264, -0.081106, 0.000893, 0.003796
GLOBE_RADIUS = 100


def equal_earth(points: Points) -> Points:
    """The projection of Šavrič, Patterson and Jenny (2018), on a sphere of `GLOBE_RADIUS`."""
    lon, lat = np.radians(points).T
    theta = np.arcsin(np.sqrt(3) / 2 * np.sin(lat))
    slope = A1 + 3 * A2 * theta**2 + 7 * A3 * theta**6 + 9 * A4 * theta**8
    height = A1 * theta + A2 * theta**3 + A3 * theta**7 + A4 * theta**9
    across = 2 * lon * np.cos(theta) / (np.sqrt(3) * slope)
    return np.column_stack([GLOBE_RADIUS * across, GLOBE_RADIUS * height])


def around(centre: Position, points: Points) -> Points:
    """Azimuthal equidistant, in degrees, so that Fiji and Russia stay in one piece."""
    (lon, lat), lat0 = np.radians(points - [centre[1], 0]).T, np.radians(centre[0])
    east = np.cos(lat) * np.sin(lon)
    north = np.cos(lat0) * np.sin(lat) - np.sin(lat0) * np.cos(lat) * np.cos(lon)
    up = np.sin(lat0) * np.sin(lat) + np.cos(lat0) * np.cos(lat) * np.cos(lon)
    away, bearing = np.degrees(np.arctan2(np.hypot(east, north), up)), np.arctan2(north, east)
    return np.column_stack([away * np.cos(bearing), away * np.sin(bearing)])


def in_inset(inset: Inset, points: Points) -> Points:
    (lat, lon, radius), (x, y, half) = inset.frame, inset.box
    return around((lat, lon), points) * half / radius + [x, y]
