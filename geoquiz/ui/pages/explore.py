"""The free map: any place's card, layers, a country's regions, and figures in colour."""

from collections.abc import Callable

from geoquiz.atlas import Atlas, Country
from geoquiz.atlas.card_back import card_back
from geoquiz.atlas.pictures import flag_of
from geoquiz.atlas.search import search
from geoquiz.checks import check_choice
from geoquiz.locale import N_
from geoquiz.maps import Feature, Place
from geoquiz.maps.built import index
from geoquiz.maps.shading import bounds_of
from geoquiz.maps.spelling import run_together
from geoquiz.questions.coordinates import written
from geoquiz.questions.labels import label
from geoquiz.ui.pages.map_labels import labels_of
from geoquiz.ui.pages.page import Desk, Json, Page

MOST_FOUND = 7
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
    values = {code: FIGURES[key][2](country) for code, country in atlas.items()}
    bounds = bounds_of(value for value in values.values() if value is not None)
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
        "regions": [[key, atlas.maps.title(key)] for key in atlas.maps.of_country(country.code)],
        "neighbours": sorted(neighbours, key=lambda each: run_together(each["name"])),
    }


def _card_of_place(place: Feature, atlas: Atlas) -> Json:
    t, height = atlas.catalogue.t, place.facts.get("height")
    whole = atlas.place(place.parent or place.map.key.partition("-")[0])
    touched = map(atlas.__getitem__, atlas.shapes.touching(place.map.shapes[place.id]))
    lands = sorted(touched, key=lambda country: run_together(country.name))
    facts = {
        t("Capital"): " · ".join(place.capitals),
        t("Height"): height and f"{atlas.catalogue.number(int(height))}\N{NBSP}m",
        t("Position"): place.form == "point"
        and written((round(place.anchor[0], 1), round(place.anchor[1], 1)), atlas.catalogue),
    }
    return {
        **{"code": place.id, "name": place.name, "continents": place.map.title},
        **{"picture": flag_of(place), "frame": place.frame, "continent": None},
        "position": place.pin or (place.anchor if place.form == "point" else None),
        "facts": [[name, text] for name, text in facts.items() if text],
        "within": [
            {"code": each.id, "name": each.name}
            for each in ([whole] if whole and whole.map is not place.map else lands)
        ],
        "credit": place.map.credit,
    }


class ExplorePage(Page):
    name = "explore"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._place = self._figure = self._sought = ""
        self._regions = ""  # the key of the map that is open in place of the world
        self._layers: list[str] = []

    @property
    def address(self) -> dict[str, str]:
        return {"page": "explore"}

    @property
    def _shown(self) -> list[str]:
        return [self._regions] if self._regions else ["countries", *self._layers]

    def _visit(self, place: Place | None) -> None:
        self._place, self._sought = place.id if place else "", ""
        if place and place.map.key not in self._shown:
            self._regions = place.map.key if place.map.frame else ""
            self._layers += [place.map.key] * (place.map.key not in self._shown)

    def answer(self, request: Json, content: bytes) -> None:
        atlas = self.desk.atlas
        match request:
            case {"do": "visit", "code": str(code)}:
                places = (place for key in self._shown for place in atlas.maps[key].values())
                self._visit(atlas.place(code) or next((p for p in places if p.mark == code), None))
            case {"do": "search", "text": str(text), "goes": True}:
                self._sought = text
                for place in search(text, atlas, 1):
                    self._visit(place)
            case {"do": "search", "text": str(text)}:
                self._sought = text
            case {"do": "choose", "map": str(key)} if not key or (
                key in index() and not index()[key].title
            ):
                self._place, self._regions = "" if key else self._regions.partition("-")[0], key
            case {"do": "switch", "layer": str(key), "on": bool(on)} if key in index():
                self._layers = [each for each in self._layers if each != key] + [key] * on
                self._place = self._place if atlas.maps.key_of(self._place) in self._shown else ""
            case {"do": "colour", "figure": str(key)}:
                check_choice("figure", key, ["", *FIGURES])
                self._figure = key

    def _visited(self) -> Json | None:
        place = self.desk.atlas.place(self._place)
        if isinstance(place, Country):
            return _card(place) | {"shape": place.shape_key}
        if isinstance(place, Feature):
            return _card_of_place(place, self.desk.atlas) | {"shape": place.shape_key}
        return None

    def state(self) -> Json:
        atlas = self.desk.atlas
        shown, found = (
            [atlas.maps[key] for key in self._shown],
            search(self._sought, atlas, MOST_FOUND),
        )
        layers = (key for key, listed in index().items() if listed.title and key != "continents")
        # What a drill is about: the map of the open card, or else the last to be switched on.
        drilled = atlas.maps.get(atlas.maps.key_of(self._place), shown[-1])
        return {
            "found": {"text": self._sought, "places": [[p.id, p.name, p.map.title] for p in found]},
            "regions": self._regions and {"map": self._regions, "title": shown[0].title},
            "layers": [[key, atlas.maps.title(key), key in self._layers] for key in layers],
            "labels": [label for each in reversed(shown) for label in labels_of(each)],
            "drilled": ["world" if drilled is atlas else drilled.key, drilled.title],
            "figures": [[key, atlas.catalogue.t(name)] for key, (name, _, _) in FIGURES.items()],
            "figure": self._figure,
            "colouring": _colouring(self._figure, atlas) if self._figure else None,
            "visited": self._visited(),
        }
