"""What a pupil gives in answer. Each has a short text, which is how logs and actions hold it."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from geoquiz.locale import N_, BadInput
from geoquiz.stored import read_as

NO_ANSWER = N_("That is no answer to this question.")
LONGEST_ANSWER = 100
MOST_OPTIONS = 10
EMPTY = -1  # a slot that was given nothing

Index = Annotated[int, Meta(ge=EMPTY, lt=2 * MOST_OPTIONS)]


class Blank(Struct, frozen=True, tag="blank"):
    @property
    def text(self) -> str:
        return ""


class Picked(Struct, frozen=True, tag="picked"):
    options: tuple[Index, ...]

    @property
    def text(self) -> str:
        return " ".join(map(str, sorted(set(self.options))))


class Written(Struct, frozen=True, tag="written"):
    text: str

    @property
    def several(self) -> list[str]:
        """The options or the parts that it lists."""
        return [each.strip() for each in re.split(r"[|;·]", self.text)]


class Pointed(Struct, frozen=True, tag="pointed"):
    lat: Annotated[float, Meta(ge=-90, le=90)]
    lon: Annotated[float, Meta(ge=-1000, le=1000)]

    @property
    def text(self) -> str:
        return f"{round(self.lat, 5):.8g} {round(self.lon, 5):.8g}"


class Paired(Struct, frozen=True, tag="paired"):
    """For each slot, the option that was put in it."""

    options: tuple[Index, ...]

    @property
    def text(self) -> str:
        return " ".join(map(str, self.options))


Response = Blank | Picked | Written | Pointed | Paired


class _Sent(Struct):
    response: Response


def decoded(sent: object, mode: str) -> Response:
    """Reads a screen's JSON, or a response's own text, which means what the mode asks for."""
    if isinstance(sent, str) and (mode == "typed" or not sent.strip()):
        sent = {"type": "written", "text": sent}
    elif isinstance(sent, str):
        numbers = re.split(r"[\s,]+", sent.strip()[:LONGEST_ANSWER])
        pointed = {"type": "pointed", "lat": numbers[0], "lon": " ".join(numbers[1:])}
        listed = {"type": "paired" if mode == "parts" else "picked", "options": numbers}
        sent = pointed if mode == "map" else listed
    try:
        response = read_as(_Sent, {"response": sent}).response
    except BadInput:
        raise BadInput(NO_ANSWER) from None
    if isinstance(response, Written):
        text = " ".join(
            response.text[: 3 * LONGEST_ANSWER].encode(errors="replace").decode().split()
        )
        return Written(text) if text else Blank()
    return response
