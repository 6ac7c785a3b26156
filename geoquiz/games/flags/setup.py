"""What the players agree on before the first card is laid."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from geoquiz.atlas import CONTINENTS, Atlas
from geoquiz.checks import check_choice, check_number
from geoquiz.locale import N_, BadInput
from geoquiz.maps import LEVELS as SCHOOL_LEVELS
from geoquiz.maps import Level
from geoquiz.questions.levels import suits

LEVELS = ("easy", "hard")
STRENGTHS = ("beginner", "regular", "expert")
MOST_ROUNDS = 5
LONGEST_TIMER = 600


@dataclass(frozen=True)
class HouseRules:
    timer: int = 0  # seconds per question
    quizmaster_buzzes: bool = False
    finish_turn: bool = False
    spoken: bool = False
    exact_spelling: bool = False
    always_go_on: bool = False
    find_it: bool = False


@dataclass(frozen=True)
class Setup:
    levels: Mapping[str, str]  # by seat id
    bots: Mapping[str, str]  # strengths by seat id
    rounds: int
    countries: tuple[str, ...]
    house: HouseRules
    seed: int
    one_america: bool = False
    school_level: Level = "expert"
    # From a set.
    own_facts: Sequence[dict[str, Any]] = ()
    pictures: Mapping[str, str] = field(default_factory=dict)
    lang: str = ""

    def __post_init__(self) -> None:
        check_number("rounds", self.rounds, 1, MOST_ROUNDS)
        check_number("timer", self.house.timer, 0, LONGEST_TIMER)
        check_choice("school_level", self.school_level, SCHOOL_LEVELS)
        for level in self.levels.values():
            check_choice("levels", level, LEVELS)
        for strength in self.bots.values():
            check_choice("bots", strength, STRENGTHS)
        if not self.countries:
            raise BadInput(N_("There is no flag to play with. Choose at least one continent."))

    @property
    def seats(self) -> list[str]:
        return sorted(self.levels)  # a file need not keep the order of its keys

    def after(self, seat: str, steps: int = 1) -> str:
        return self.seats[(self.seats.index(seat) + steps) % len(self.seats)]

    def to_json(self) -> dict[str, Any]:
        fields = asdict(self) | {"countries": list(self.countries)}
        if self.school_level == "expert":  # as in every log that has none
            del fields["school_level"]
        return fields

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Setup:
        house = HouseRules(**fields["house"])
        fields = {**fields, "countries": tuple(fields["countries"]), "house": house}
        return cls(**fields)


def countries_in_play(
    atlas: Atlas, continents: Iterable[str] | None, countries: Iterable[str] | None, level: Level
) -> tuple[str, ...]:
    wanted = list(CONTINENTS if continents is None else continents)
    for continent in wanted:
        check_choice("continents", continent, {**CONTINENTS, **atlas.continents})
    check_choice("school_level", level, SCHOOL_LEVELS)
    suited = (code for code in atlas.in_play if suits(level, atlas[code].level, "country"))
    codes = list(dict.fromkeys(suited if countries is None else countries))
    if unknown := [code for code in codes if code not in atlas]:
        raise BadInput(N_("The atlas has no country with the code “{code}”."), code=unknown[0])
    return tuple(
        code
        for code in codes
        if {atlas[code].facts.continent, atlas[code].continent_key} & set(wanted)
    )
