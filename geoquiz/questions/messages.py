"""What a screen is told of a question. web/protocol.ts is generated from these."""

from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta

# Lists and not tuples, so that a view equals its own JSON.
Position = Annotated[list[float], Meta(min_length=2, max_length=2)]
Frame = Annotated[list[float], Meta(min_length=3, max_length=3)]
Mode = Literal["options", "several", "typed", "map", "parts"]


class Image(TypedDict):
    picture: str
    alt: str


class Slot(TypedDict):
    """Where one option goes."""

    cue: str
    at: NotRequired[Position]  # on the map, or in hundredths of the picture's width and height


class Asking(TypedDict):
    text: str
    mode: Mode
    options: list[str]
    of_country: bool  # a tap snaps to the dot of a tiny country
    image: Image | None
    frame: NotRequired[Frame | None]
    slots: NotRequired[list[Slot]]


class Target(TypedDict):
    point: Position
    radius_km: NotRequired[float]
    code: NotRequired[str]


class Solution(TypedDict):
    answers: list[str]
    right: list[int]  # the right options, or for each slot its own
    place: Target | None
    explanation: str


class Tried(TypedDict):
    answer: str  # the response's own text
    right: bool | None  # None for an answer that counts neither way
    message: str
