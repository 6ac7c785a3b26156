"""Places, and the maps that hold them."""

from geoquiz.maps.features import Feature, FeatureMap
from geoquiz.maps.globe import Position
from geoquiz.maps.map import LEVELS, Frame, Level, Map, Place, place_of

__all__ = [
    "LEVELS",
    "Feature",
    "FeatureMap",
    "Frame",
    "Level",
    "Map",
    "Place",
    "Position",
    "place_of",
]
