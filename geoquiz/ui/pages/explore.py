"""The free map: any country's card, and the world coloured by any figure."""

from collections.abc import Callable

from geoquiz.atlas import Atlas, Country
from geoquiz.atlas.card_back import card_back
from geoquiz.atlas.spelling import run_together
from geoquiz.checks import check_choice
from geoquiz.locale import N_
from geoquiz.questions.labels import label, spellings
from geoquiz.ui.pages.page import Desk, Json, Page

SHADES = 5
# Each figure's name, unit and value. None stands for no figure.
FIGURES: dict[str, tuple[str, str, Callable[[Country], float | None]]] = {
    "population": (N_("Population"), "", lambda c: c.population),
    "area": (N_("Area"), "km²", lambda c: c.area_km2),
    "density": (N_("People per km²"), "", lambda c: c.population / c.area_km2),
    "gdp": (N_("GDP"), "US$", lambda c: c.facts.gdp or None),
    "gdp_each": (N_("GDP per person"), "US$", lambda c: c.facts.gdp / c.population or None),
    "military": (N_("Military spending"), "US$", lambda c: c.facts.military or None),
    "heritage": (N_("World Heritage sites"), "", lambda c: c.facts.heritage),
    "altitude": (N_("Highest point"), "m", lambda c: c.altitude_m or None),
    "neighbours": (N_("Land neighbours"), "", lambda c: len(c.neighbours)),
}


def _colouring(key: str, atlas: Atlas) -> Json:
    """Each shade holds about as many countries, between bounds that are easy to read."""
    values = {code: FIGURES[key][2](country) for code, country in atlas.items()}
    known = sorted(value for value in values.values() if value is not None)
    cuts = (known[len(known) * step // SHADES] for step in range(1, SHADES))
    bounds = sorted({float(f"{cut:.2g}") for cut in cuts if cut > known[0]})
    shades = {c: sum(v >= bound for bound in bounds) for c, v in values.items() if v is not None}
    return {"bounds": bounds, "shades": shades, "unit": FIGURES[key][1]}


def _card(country: Country) -> Json:
    atlas, t = country.atlas, country.atlas.catalogue.t
    currencies = (label(f"currency:{code}", atlas) for code in country.currencies)
    facts = {
        t("Capital"): " · ".join(country.capitals),
        t("Language"): ", ".join(country.languages),
        t("Currency"): ", ".join(currencies),
        t("Religion"): country.religion,
    }
    figures = [
        {"key": key, "label": t(name), "value": value(country), "unit": unit}
        | {"note": country.highest_point if key == "altitude" else None}
        for key, (name, unit, value) in FIGURES.items()
    ]
    neighbours = ({"code": code, "name": atlas[code].name} for code in country.neighbours)
    return card_back(country) | {
        **{"picture": country.code, "alt": country.flag_description, "figures": figures},
        "note": atlas.catalogue.term(country.facts.capital_note or country.facts.flag.note),
        "facts": [[name, text] for name, text in facts.items() if text],
        "neighbours": sorted(neighbours, key=lambda each: run_together(each["name"])),
    }


class ExplorePage(Page):
    name = "explore"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._country = self._figure = ""

    @property
    def address(self) -> dict[str, str]:
        return {"page": "explore"}

    def answer(self, request: Json, content: bytes) -> None:
        match request:
            case {"do": "visit", "code": code}:
                self._country = code if code in self.desk.atlas else ""
            case {"do": "colour", "figure": str(key)}:
                check_choice("figure", key, ["", *FIGURES])
                self._figure = key

    def state(self) -> Json:
        atlas = self.desk.atlas
        return {
            "index": [
                [
                    code,
                    country.name,
                    sorted({*spellings(f"country:{code}", atlas), *country.capitals}),
                ]
                for code, country in atlas.items()
            ],
            "figures": [[key, atlas.catalogue.t(name)] for key, (name, _, _) in FIGURES.items()],
            "figure": self._figure,
            "colouring": _colouring(self._figure, atlas) if self._figure else None,
            "visited": _card(atlas[self._country]) if self._country else None,
        }
