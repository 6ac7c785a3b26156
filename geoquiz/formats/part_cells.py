"""The parts of a question as a sheet's options: "Peru = Lima", "45.8 4.8 = Lyon", "Nile [EG]"."""

import re
from collections.abc import Sequence

from geoquiz.atlas import load_atlas
from geoquiz.formats.writing import number_text
from geoquiz.locale import N_, BadInput
from geoquiz.maps import Position
from geoquiz.questions.kinds import Label, Order
from geoquiz.questions.kinds.parts import InParts, Part
from geoquiz.questions.response import Pointed, decoded

# An arrow is looked for first, so that a text may hold an equals sign.
BETWEEN = ("→", "->", "=")


def _cell(part: Part, question: InParts) -> str:
    cue = (
        " ".join(map(number_text, part.at)) if isinstance(question, Label) and part.at else part.cue
    )
    return (f"{cue} → " if cue else "") + part.text + (f" [{part.place}]" if part.place else "")


def part_cells(question: InParts) -> list[str]:
    return [*(_cell(part, question) for part in question.parts), *question.extras]


def _position(text: str) -> Position:
    try:
        point = decoded(text, "map")
    except BadInput:
        point = None
    if not isinstance(point, Pointed):
        message = N_("“{text}” is no latitude and longitude. Write them as in 45.8 4.8 = Lyon.")
        raise BadInput(message, text=text[:40])
    return point.lat, point.lon


def in_parts(kind: type[InParts], cells: Sequence[str]) -> InParts:
    """A cell with no cue is an option that belongs nowhere."""
    parts, extras = [], []
    between = next((sign for sign in BETWEEN if any(sign in cell for cell in cells)), "=")
    for cell in filter(None, cells):
        tied = re.fullmatch(r"(.*) \[([A-Z][A-Z\d-]+)\]", cell)
        text, place = tied.groups() if tied else (cell, "")
        if place not in load_atlas():  # "Brussels [EU]" is just its text
            text, place = cell, ""
        if kind is Order:
            parts.append(Part(text, place=place))
        elif between in text:
            cue, _, text = map(str.strip, text.partition(between))
            at = _position(cue) if kind is Label else None
            parts.append(Part(text, "" if at else cue, at, place))
        else:
            extras.append(cell)
    return kind(parts=tuple(parts), extras=tuple(extras))
