"""What a screen is told of a question. web/protocol.ts is generated from these."""

from typing import Literal, NotRequired, TypedDict

from geoquiz.maps.messages import Frame, Position

Mode = Literal["options", "several", "typed", "map", "parts"]


class Image(TypedDict):
    picture: str
    alt: str


class Slot(TypedDict):
    """Where one option goes."""

    cue: str
    at: NotRequired[Position]  # on the map, or in hundredths of the picture's width and height


class MapView(TypedDict, total=False):
    frame: Frame | None
    map: str  # the key of its drawing, if that is not the world's
    lit: list[str]  # the marks of the places that it shows
    pin: Position  # a point that it shows


class Asking(MapView):
    text: str
    mode: Mode
    options: list[str]
    of_country: bool  # a tap snaps to the dot of a tiny country
    image: Image | None
    slots: NotRequired[list[Slot]]
    lang: NotRequired[str]  # of its text, if that may not be the screen's
    left_out: NotRequired[list[int]]  # options that this pupil is not shown
    gives_coordinates: NotRequired[bool]  # so typing them is no way to answer


class Target(TypedDict):
    point: Position
    radius_km: NotRequired[float]
    code: NotRequired[str]  # a country's code, or any other place's mark


class Solution(TypedDict):
    answers: list[str]
    right: list[int]  # the right options, or for each slot its own
    place: Target | None
    explanation: str


class Tried(TypedDict):
    answer: str  # the response's own text
    right: bool | None  # None for an answer that counts neither way
    message: str
