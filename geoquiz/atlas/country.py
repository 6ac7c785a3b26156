"""One country, in one language."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, Any

from geoquiz.atlas.world import Facts
from geoquiz.bundle import ATLAS
from geoquiz.locale import N_
from geoquiz.maps import Frame, Level, Place, Position

if TYPE_CHECKING:
    from geoquiz.atlas.atlas import Atlas

CONTINENTS = {
    "africa": N_("Africa"),
    "asia": N_("Asia"),
    "europe": N_("Europe"),
    "north-america": N_("North America"),
    "south-america": N_("South America"),
    "oceania": N_("Oceania"),
}
AMERICA = {"america": N_("America")}
FIGURES_AND_FACTS = (
    *("name", "capitals", "continent", "currencies", "languages", "religion"),
    *("area_km2", "population", "neighbours", "highest_point", "altitude_m"),
)


def counted_in(continent: str, one_america: bool) -> str:
    return "america" if one_america and continent.endswith("america") else continent


@dataclass(frozen=True, repr=False)
class Country(Place):
    atlas: Atlas
    code: str

    def __repr__(self) -> str:
        return f"<Country {self.code} {self.name}>"

    @property
    def map(self) -> Atlas:
        return self.atlas

    @property
    def shape_key(self) -> str:
        return self.code

    @property
    def level(self) -> Level:
        return self.facts.level

    @property
    def continents(self) -> tuple[str, ...]:
        return (self.facts.continent,)

    @property
    def id(self) -> str:
        return self.code

    @property
    def parent(self) -> str:
        return self.continent_key

    @property
    def anchor(self) -> Position:
        return self.facts.middle

    @property
    def frame(self) -> Frame:
        return self.facts.frame

    @property
    def properties(self) -> dict[str, Any]:
        return super().properties | {name: getattr(self, name) for name in FIGURES_AND_FACTS}

    @property
    def facts(self) -> Facts:
        return self.atlas.world.countries[self.code]

    @property
    def name(self) -> str:
        return self.atlas.name("country", self.code)

    @property
    def aliases(self) -> tuple[str, ...]:
        return self.atlas.names["country"][self.code].aliases

    @property
    def capitals(self) -> tuple[str, ...]:
        return tuple(self.atlas.name("city", key) for key in self.facts.capitals)

    @property
    def position(self) -> Position:
        """Where the capital is."""
        return self.atlas.world.cities[self.facts.capitals[0]].position

    @property
    def pin(self) -> Position | None:
        """Returns where to mark the capital, or None until the teacher has placed a new one."""
        return self.position if self.atlas.world.cities[self.facts.capitals[0]].is_placed else None

    @property
    def continent_key(self) -> str:
        return counted_in(self.facts.continent, self.atlas.world.one_america)

    @property
    def continent(self) -> str:
        return self.atlas.continents[self.continent_key]

    @property
    def currencies(self) -> tuple[str, ...]:
        return self.facts.currencies

    @property
    def languages(self) -> tuple[str, ...]:
        return tuple(self.atlas.name("language", code) for code in self.facts.languages)

    @property
    def religion(self) -> str | None:
        """The faith of 60% of the people or more, if there is one."""
        return self.atlas.catalogue.term(self.facts.religion) or None

    @property
    def area_km2(self) -> float:
        return self.facts.area

    @property
    def population(self) -> int:
        return self.facts.population

    @property
    def neighbours(self) -> tuple[str, ...]:
        return self.facts.neighbours

    @property
    def highest_point(self) -> str | None:
        return self.atlas.name("peak", self.facts.peak) or None

    @property
    def altitude_m(self) -> int:
        return self.facts.altitude

    @property
    def flag_svg(self) -> str:
        return self._picture("")

    @property
    def unnamed_flag_svg(self) -> str:
        """The flag as a question shows it, with any lettering of the name blurred."""
        return self._picture("-blurred" if self.facts.flag.lettered else "")

    def _picture(self, suffix: str) -> str:
        return (ATLAS / "flags" / f"{self.code.lower()}{suffix}.svg").read_text(encoding="utf-8")

    @cached_property
    def flag_description(self) -> str:
        """The flag in words that do not name the country."""
        flag, words = self.facts.flag, self.atlas.catalogue
        # Thirteen stripes are two colours to a listener.
        colours = dict.fromkeys(flag.colours) if len(flag.colours) > 6 else flag.colours
        text = words.t(
            "Layout: {layout}. Colours: {colours}.",
            layout=words.term(flag.layout),
            colours=", ".join(words.term(colour) for colour, _ in groupby(colours)),
        )
        if flag.emblems:
            emblems = words.listed(map(words.term, flag.emblems))
            text += " " + words.t("It shows: {emblems}.", emblems=emblems)
        return text
