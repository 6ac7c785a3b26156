"""The built atlas as it lies on disk: facts in no language, and names in each."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

from geoquiz.bundle import ATLAS
from geoquiz.maps import Level
from geoquiz.maps.features import Corrected
from geoquiz.maps.globe import Position

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Flag:
    picture: str  # a digest of the drawing, which tells a browser nothing of the country
    ratio: float
    layout: str
    colours: tuple[str, ...]
    emblems: tuple[str, ...]
    lettered: bool  # it spells the country's name
    twins: tuple[str, ...]
    tell: str  # how it differs from its twin, naming neither
    lookalikes: tuple[str, ...]
    hint: str
    hinted: tuple[str, ...]  # the other flags that the hint describes
    note: str


@dataclass(frozen=True, slots=True)
class Facts:
    continent: str
    also_in: str
    capitals: tuple[str, ...]
    capital_note: str
    cities: tuple[str, ...]
    currencies: tuple[str, ...]
    also_spent: tuple[str, ...]
    languages: tuple[str, ...]
    spoken: tuple[str, ...]
    religion: str
    area: float
    population: int
    gdp: int  # US dollars; 0 where there is no figure
    gdp_year: int
    military: int  # US dollars a year; 0 where there is no figure
    military_year: int
    heritage: int  # World Heritage sites
    neighbours: tuple[str, ...]
    near: tuple[str, ...]  # neither a fair right nor a fair wrong neighbour
    coast: str
    peak: str
    altitude: int
    exports: tuple[str, ...]
    produces: tuple[str, ...]
    lines: tuple[str, ...]
    near_lines: tuple[str, ...]
    frame: tuple[float, float, float]  # latitude, longitude and radius, in degrees
    middle: Position  # well inside its largest piece
    unasked: tuple[str, ...]
    level: Level
    flag: Flag


@dataclass(frozen=True, slots=True)
class City:
    position: Position
    population: int
    namesakes: tuple[str, ...]
    is_placed: bool = (
        True  # a teacher's new capital is taken to lie mid-country until they place it
    )


@dataclass(frozen=True, slots=True)
class Currency:
    unit: str
    family: str


@dataclass(frozen=True, slots=True)
class Water:
    kind: str
    countries: tuple[str, ...]
    doubtful: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Name:
    name: str
    aliases: tuple[str, ...] = ()
    of: str = ""  # as it follows "the capital"


@dataclass(frozen=True, eq=False)
class World:
    date: str
    countries: Mapping[str, Facts]
    cities: Mapping[str, City]
    currencies: Mapping[str, Currency]
    exports: Mapping[str, str]
    waters: Mapping[str, Water]
    former_names: Mapping[str, list[str]]  # by option
    # What a teacher has changed.
    left_out: frozenset[str] = frozenset()
    topics_off: frozenset[str] = frozenset()
    one_america: bool = False
    renamed: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by language and code
    spellings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by option
    places: Corrected = field(default_factory=dict)  # those of the other maps


def read(name: str) -> Any:
    return json.loads((ATLAS / name).read_bytes())


def _record(kind: type[T], fields: dict[str, Any]) -> T:
    return kind(**{key: tuple(v) if isinstance(v, list) else v for key, v in fields.items()})


def _records(kind: type[T], rows: dict[str, Any]) -> dict[str, T]:
    return {key: _record(kind, fields) for key, fields in rows.items()}


@cache
def load_world() -> World:
    facts = read("facts.json")
    for country in facts["countries"].values():
        country["flag"] = _record(Flag, country["flag"])
    return World(
        date=facts["date"],
        countries=_records(Facts, facts["countries"]),
        cities=_records(City, facts["cities"]),
        currencies=_records(Currency, facts["currencies"]),
        exports=facts["exports"],
        waters=_records(Water, facts["waters"]),
        former_names=facts["former_names"],
    )


@cache
def load_names(lang: str) -> dict[str, dict[str, Name]]:
    """Names by kind (country, city, peak, language, currency), then by key."""
    # A catalogue added without a rebuild still gives a working game.
    file = f"names/{lang}.json" if (ATLAS / "names" / f"{lang}.json").exists() else "names/en.json"
    return {kind: _records(Name, rows) for kind, rows in read(file).items()}


@cache
def load_wordings() -> dict[str, dict[str, str]]:
    """How the options that are no proper names read, by language and then by English term."""
    return dict(read("wordings.json"))
