"""Where the teacher has the last word on the atlas."""

import copy
from typing import Any

from geoquiz.atlas import CONTINENTS, Atlas, Country, load_atlas
from geoquiz.atlas.corrections import SWITCHABLE, Corrections
from geoquiz.checks import check_choice
from geoquiz.locale import N_, BadInput
from geoquiz.maps import Feature, place_of
from geoquiz.maps.globe import Position, distance_km
from geoquiz.maps.spelling import fold
from geoquiz.questions.numbers import ambiguous, amounts, plain_number
from geoquiz.questions.spelling.names import lexicon
from geoquiz.records.teacher import write_corrections
from geoquiz.ui.pages.map_labels import map_titles, place_names
from geoquiz.ui.pages.page import Desk, Json, Page
from geoquiz.ui.pages.place_corrections import check_unclaimed, shown_place, usual_facts

LONGEST_TEXT = 60
FEWEST_COUNTRIES = 40  # or a question could run out of wrong options
OFFSHORE_KM = 60  # the map draws an atoll as a dot
BOUNDS = {"area": (0.1, 2e7), "population": (100, 3e9), "altitude": (1, 9000)}


def _shown(country: Country) -> dict[str, str]:
    atlas, facts = country.atlas, country.facts
    units = (
        atlas.catalogue.term(atlas.world.currencies[tender].unit) for tender in facts.currencies
    )
    return {
        **{
            "name": country.name,
            "capital": "; ".join(country.capitals),
            "continent": facts.continent,
        },
        **{"currency": "; ".join(units), "language": "; ".join(country.languages)},
        **{"religion": country.religion or "", "peak": country.highest_point or ""},
        **{key: str(plain_number(getattr(facts, key))) for key in BOUNDS},
    }


def _texts(text: str) -> list[str]:
    texts = [" ".join(part.split()) for part in text.split(";") if fold(part)]
    if any(len(part) > LONGEST_TEXT for part in texts) or len(texts) > 20:
        raise BadInput(
            N_("Keep each answer to {limit} characters, and part answers with semicolons."),
            limit=LONGEST_TEXT,
        )
    return texts


def _value(field: str, text: str) -> Any:
    if field == "continent":
        check_choice(field, text, CONTINENTS)
        return text
    if field not in BOUNDS:
        return _texts(text)
    (least, most), numbers = BOUNDS[field], amounts(text)
    numbers = [
        number
        for number in numbers
        if least <= number <= most and (field == "area" or number.is_integer())
    ]
    if len(numbers) > 1:
        raise ambiguous(text, numbers[1])
    if not numbers:
        raise BadInput(
            N_("“{text}” is not a number from {least} to {most}."),
            text=text[:40],
            least=least,
            most=int(most),
        )
    return plain_number(numbers[0])


def _check_unclaimed(texts: list[str], code: str, atlas: Atlas) -> None:
    """Another country's name is never accepted."""
    for text in texts:
        for option in lexicon("country", atlas).get(fold(text), frozenset()) - {f"country:{code}"}:
            raise BadInput(
                N_("“{text}” is already a name of another country: {country}."),
                text=text,
                country=atlas[place_of(option)].name,
            )


def _check_inside(position: Position, country: Country) -> None:
    near = min(distance_km(position, place) for place in (country.position, country.facts.middle))
    if country.atlas.at(*position) != country and near > OFFSHORE_KM:
        raise BadInput(N_("That point is outside the country: {country}."), country=country.name)


def _put(table: Json, code: str, key: str, value: object) -> None:
    table[code] = {name: kept for name, kept in {**table.get(code, {}), key: value}.items() if kept}
    if not table[code]:
        del table[code]


class CorrectionsPage(Page):
    name, is_for_teachers = "corrections", True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.code, self._map = "", "countries"

    @property
    def address(self) -> dict[str, str]:
        return {"page": "atlas"}

    def _key(self, field: str) -> str:
        return f"name {self.desk.lang}" if field == "name" else field

    def _change_place(
        self, corrections: Corrections, place: Feature, request: Json, text: str
    ) -> None:
        usual, texts = usual_facts(place), _texts(text)
        field = str(request.get("field") or request.get("topic")).replace("country", "name")
        check_choice("field", field, usual)
        check_unclaimed(texts if field == "name" else [], place)
        if request["do"] == "spell":
            _put(corrections.setdefault("places", {}), place.id, f"also {field}", texts)
        else:
            value = None if text.strip() == usual[field] else texts
            _put(corrections.setdefault("places", {}), place.id, self._key(field), value)

    def _change(self, corrections: Corrections, request: Json) -> None:
        atlas = self.desk.atlas
        place = atlas.place(str(request.get("code", self.code)))
        code = place.id if place else ""
        match request:
            case {"do": "correct" | "spell", "text": str(text)} if isinstance(place, Feature):
                self._change_place(corrections, place, request, text)
            case {"do": "correct", "field": str(field), "text": str(text)} if code:
                usual = _shown(load_atlas(atlas.lang)[code])
                check_choice("field", field, usual)
                value = None if text.strip() in ("", usual[field]) else _value(field, text)
                _check_unclaimed(value if value and field == "name" else [], code, atlas)
                _put(corrections.setdefault("facts", {}), code, self._key(field), value)
                if field == "capital" and (value or [usual[field]])[0] != atlas[code].capitals[0]:
                    _put(corrections["facts"], code, "position", None)
            case {"do": "place_capital", "position": [lat, lon]} if code in atlas:
                _check_inside((lat, lon), load_atlas(atlas.lang)[code])
                _put(corrections.setdefault("facts", {}), code, "position", [lat, lon])
            case {"do": "spell", "topic": "country" | "capital" as topic, "text": str(text)} if (
                code
            ):
                _check_unclaimed(_texts(text) if topic == "country" else [], code, atlas)
                _put(corrections.setdefault("spellings", {}), code, topic, _texts(text))
            case {"do": "leave_out", "on": bool(on)} if code:
                corrections["left_out"] = sorted(
                    atlas.world.left_out - {code} | ({code} if on else set())
                )
                if len(atlas.keys() - corrections["left_out"]) < FEWEST_COUNTRIES:
                    raise BadInput(
                        N_("At least {count} countries must stay. For fewer, make a set."),
                        count=FEWEST_COUNTRIES,
                    )
            case {"do": "switch", "topic": topic, "on": bool(on)} if topic in SWITCHABLE:
                corrections["topics_off"] = sorted(
                    atlas.world.topics_off - {topic} | (set() if on else {topic})
                )
            case {"do": "one_america", "on": bool(on)}:
                corrections["one_america"] = on

    def answer(self, request: Json, content: bytes) -> None:
        if request.get("do") == "choose":
            place = self.desk.atlas.place(str(request.get("code")))
            self.code = place.id if place else ""
            self._map = place.map.key if place else str(request.get("map", self._map))
        self.desk.reread_corrections()
        self._change(corrections := copy.deepcopy(self.desk.corrections), request)
        if corrections != self.desk.corrections:
            write_corrections(self.desk.database, corrections)
            self.desk.reread_corrections()

    def state(self) -> Json:
        atlas, corrections, code = self.desk.atlas, self.desk.corrections, self.code
        world, facts = atlas.world, corrections.get("facts", {})
        place = atlas.place(code)
        chosen = code in atlas and {
            **{
                "code": code,
                "picture": code,
                "facts": _shown(atlas[code]),
                "left_out": code in world.left_out,
                "pin": atlas[code].pin,
                "frame": atlas[code].facts.frame,
            },
            "usual": _shown(load_atlas(atlas.lang)[code]),
            "spellings": {
                topic: "; ".join(texts)
                for topic, texts in corrections.get("spellings", {}).get(code, {}).items()
            },
        }
        ids = {*facts, *corrections.get("spellings", {}), *world.places, *world.left_out}
        return {
            "chosen": shown_place(place, corrections)
            if isinstance(place, Feature)
            else chosen or None,
            "changed": [[p.id, p.name] for p in filter(None, map(atlas.place, sorted(ids)))],
            "switches": {topic: topic not in world.topics_off for topic in SWITCHABLE},
            "one_america": world.one_america,
            "place_names": place_names(atlas.maps.get(self._map, atlas)),
            "maps": map_titles(atlas),
            "chosen_map": self._map,
            "six_continents": load_atlas(atlas.lang).continents,
        }
