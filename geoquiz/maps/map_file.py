"""A map as it is stored, whether ours or a teacher's. See docs/programmers/files.md."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from geoquiz.maps.map import Level

FORMAT = "geoquiz-map"
MOST_PLACES = 10_000
LONGEST_NAME = 100

Latitude = Annotated[float, Meta(ge=-90, le=90)]
Longitude = Annotated[float, Meta(ge=-180, le=180)]
Degrees = Annotated[float, Meta(ge=0, le=360)]
Span = Annotated[float, Meta(gt=0, le=720)]
Text = Annotated[str, Meta(max_length=LONGEST_NAME)]
Form = Literal["area", "line", "point"]
# By language, the shown name first. A language that is not there has the first one's names.
Names = Annotated[dict[str, Annotated[list[Text], Meta(min_length=1)]], Meta(min_length=1)]
# Each piece is an outline and its holes, or one line, or one point. Each of those is a longitude
# and a latitude, then every step from there, in units of the map's scale.
Pieces = list[list[list[int]]]


class Capital(Struct):
    names: Names
    position: tuple[Latitude, Longitude]


class StoredPlace(Struct, omit_defaults=True):
    id: Annotated[str, Meta(pattern=r"^[A-Za-z0-9-]{1,48}$")]
    names: Names
    form: Form
    anchor: tuple[Latitude, Longitude]
    frame: tuple[Latitude, Longitude, Degrees]
    pieces: Raw  # decoded only when a shape is needed
    level: Level = "primary"
    parent: str = ""
    continents: tuple[str, ...] = ()
    capitals: tuple[Capital, ...] = ()
    facts: dict[Text, Text] = {}
    flag: Literal["", "own", "lettered"] = ""


class Inset(Struct):
    """A far-off place, drawn in a square beside the others."""

    place: str
    frame: tuple[Latitude, Longitude, Span]
    box: tuple[float, float, Span]  # its middle and half its side, in degrees of the main map


class Layout(Struct):
    frame: tuple[Latitude, Longitude, Span]  # its middle is that of the projection
    view: tuple[float, float, float, float]  # west, south, east and north of that, in degrees
    insets: tuple[Inset, ...] = ()


class MapFile(Struct):
    format: Literal["geoquiz-map"]
    key: Annotated[str, Meta(pattern=r"^[A-Za-z0-9-]{1,20}$")]
    title: Text
    sort: str
    credit: str
    scale: Annotated[int, Meta(ge=1, le=10**7)]  # units to a degree
    grain: Span  # how far its first drawing may stray from its shapes, in degrees
    layout: Layout | None  # None where it is drawn on the world
    places: Annotated[list[StoredPlace], Meta(max_length=MOST_PLACES)]


def pieces_of(place: StoredPlace) -> Pieces:
    return msgspec.json.decode(place.pieces, type=Pieces)
