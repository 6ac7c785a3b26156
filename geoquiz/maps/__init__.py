"""Places, and the maps that hold them."""

from geoquiz.maps.globe import Position
from geoquiz.maps.map import Frame, Map, Place, place_of

__all__ = ["Frame", "Map", "Place", "Position", "place_of"]
