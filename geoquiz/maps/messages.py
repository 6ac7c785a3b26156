"""A map as a screen draws it. It names no place. web/protocol.ts is generated from these."""

from typing import Annotated, NotRequired, TypedDict

from msgspec import Meta

from geoquiz.maps.map_file import Form

# Lists and not tuples, so that a message equals its own JSON.
Position = Annotated[list[float], Meta(min_length=2, max_length=2)]
Frame = Annotated[list[float], Meta(min_length=3, max_length=3)]


class DrawnShape(TypedDict):
    classes: str
    form: Form
    rings: list[list[int]]  # a longitude and a latitude, then each step from there
    mark: NotRequired[str]  # of a place that can be picked
    code: NotRequired[str]  # of a country
    speck: NotRequired[Frame]  # where a small area gets a dot, and its width in degrees
    inset: NotRequired[int]


class DrawnInset(TypedDict):
    frame: Frame
    box: Frame  # its middle and half its side, in degrees of the main map


class DrawnLayout(TypedDict):
    frame: Frame
    view: Annotated[list[float], Meta(min_length=4, max_length=4)]
    insets: list[DrawnInset]


class Drawing(TypedDict):
    sort: str
    scale: int
    grain: float
    layout: DrawnLayout | None
    on_world: bool
    shapes: list[DrawnShape]
