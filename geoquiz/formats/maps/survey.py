"""What a map file holds, whatever its format, and the limits on one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from geoquiz.formats.reading import PastLimit
from geoquiz.locale import N_, Refusal
from geoquiz.maps.map_file import LONGEST_NAME, MOST_PLACES
from geoquiz.names import tidy

MOST_POINTS = 2_000_000
MOST_FIELDS = 200
NO_MAP = N_(
    "{name} is not a map that geoquiz can read. It reads GeoJSON, TopoJSON, KML, KMZ, GPX,"
    " a zipped Shapefile, and a table with latitude and longitude."
)


class Found(NamedTuple):
    number: int  # in the file, from 1
    fields: dict[str, str]
    shape: BaseGeometry | None  # None where it has none that can be read


def _text(value: object) -> str:
    if isinstance(value, float):
        return "" if value != value else f"{value:.12g}"
    text = "" if value is None or isinstance(value, dict | list | tuple | bytes) else str(value)
    return text if text.isalnum() else tidy(text[: 10 * LONGEST_NAME])


@dataclass
class Survey:
    name: str
    title: str = ""
    found: list[Found] = field(default_factory=list)
    notes: list[Refusal] = field(default_factory=list)
    projection: str = ""  # an EPSG number or WKT, where the file gives one
    knows_its_axes: bool = False  # its format leaves no doubt which number is the latitude
    layers: list[str] = field(default_factory=list)  # of an archive; the first is the one read
    is_table: bool = False
    _points: int = 0

    def count(self, places: int) -> None:
        if places > MOST_PLACES:
            message = N_("{name} has more than {limit} places. Keep only those that you teach.")
            raise PastLimit(message, name=self.name, limit=MOST_PLACES)

    def count_points(self, more: int) -> None:
        self._points += more
        if self._points > MOST_POINTS:
            message = N_("{name} has more than {limit} million points. Simplify its shapes first.")
            raise PastLimit(message, name=self.name, limit=MOST_POINTS // 1_000_000)

    def add(
        self, fields: Mapping[str, object], shape: BaseGeometry | None, number: int = 0
    ) -> None:
        self.count(len(self.found) + 1)
        self.count_points(0 if shape is None else int(shapely.get_num_coordinates(shape)))
        pairs = list(fields.items())[:MOST_FIELDS]
        texts = {_text(key)[:LONGEST_NAME]: text for key, value in pairs if (text := _text(value))}
        self.found.append(Found(number or len(self.found) + 1, texts, shape))

    def note(self, message: str, **values: object) -> None:
        self.notes.append(Refusal(message, **values))
