"""What the players agree on, with the board and the deck that they play with."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from geoquiz.atlas import load_atlas
from geoquiz.bundle import CONQUEST
from geoquiz.checks import check_choice, check_number
from geoquiz.formats.text import read_bytes
from geoquiz.formats.toml_file import LARGEST_FILE, read_toml
from geoquiz.games.conquest.board import Board
from geoquiz.games.conquest.board_file import board_fields, read_board
from geoquiz.games.conquest.deck import Deck, read_deck
from geoquiz.maps import LEVELS, Level

STYLES = ("quick", "patient", "expert", "random")
FEWEST_TOKENS, MOST_TOKENS = 6, 10

Fields = dict[str, Any]
Source = str | Path | Fields | None


def checked(part: str, fields: Fields, name: str) -> Fields:
    """A board or a deck as a log keeps it. Raises, with the place and the cause, if it is bad."""
    if part == "board":
        return board_fields(read_board(fields, name, load_atlas()))
    read_deck(fields, name)
    return dict(json.loads(json.dumps(fields, default=str)))


@cache
def _own(part: str) -> Fields:
    return fields_of(part, CONQUEST / f"{part}.toml")


def fields_of(part: str, source: Source) -> Fields:
    """From a file's path or what it holds. With neither, the game's own."""
    if source is None:
        return _own(part)
    if isinstance(source, dict):
        return checked(part, source, part)
    name = Path(source).name
    return checked(part, read_toml(read_bytes(source, LARGEST_FILE), name), name)


class Box(NamedTuple):
    board: Board
    deck: Deck


@lru_cache(maxsize=8)
def _unpacked(text: str) -> Box:
    """Games with the same board share one, and the routes worked out on it."""
    board, deck = json.loads(text)
    return Box(read_board(board, "board", load_atlas()), read_deck(deck, "deck"))


@dataclass(frozen=True)
class Setup:
    seats: tuple[str, ...]
    bots: Mapping[str, str]
    tokens: int
    know_your_target: bool
    guided: bool
    seed: int
    board: Board
    deck: Deck
    # For "Know your target".
    school_level: Level = "expert"
    questions: Sequence[Fields] = ()
    pictures: Mapping[str, str] = field(default_factory=dict)
    lang: str = ""

    def __post_init__(self) -> None:
        check_number("tokens", self.tokens, FEWEST_TOKENS, MOST_TOKENS)
        check_choice("school_level", self.school_level, LEVELS)
        for style in self.bots.values():
            check_choice("bots", style, STYLES)

    @property
    def homes(self) -> dict[str, str]:
        return dict(zip(self.seats, self.board.homes[len(self.seats)], strict=True))

    def from_seat(self, seat: str) -> tuple[str, ...]:
        """Every seat, clockwise from this one."""
        index = self.seats.index(seat)
        return self.seats[index:] + self.seats[:index]

    @classmethod
    def from_json(cls, fields: Fields) -> Setup:
        box = _unpacked(json.dumps([fields["board"], fields["deck"]], sort_keys=True))
        fields = {**fields, "seats": tuple(fields["seats"]), **box._asdict()}
        return cls(**fields)
