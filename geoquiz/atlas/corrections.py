"""The teacher's last word on the atlas. It is kept apart, and so outlives upgrades."""

import json
from dataclasses import replace
from functools import lru_cache
from typing import Any

from geoquiz.atlas.world import City, Currency, Facts, Name, World, load_names, load_world
from geoquiz.locale import ATLAS_LANGUAGES, N_, catalogue
from geoquiz.maps.spelling import fold

# {"facts": {code: {field: value}}, "spellings": {code: {"country" or "capital": [text]}},
#  "places": {id: {field: [text]}}, "left_out": [id], "topics_off": [topic], "one_america": bool}
Corrections = dict[str, Any]

SWITCHABLE = ("currency", "language", "religion", "area", "population", "export")
OF_COUNTRY = N_("of {country}")


def _known(kind: str, text: str, among: str = "") -> str | None:
    """The key of something that the atlas already names so, in any of its own languages."""
    for lang in ATLAS_LANGUAGES:
        for key, name in load_names(lang)[kind].items():
            if key.startswith(among) and fold(text) in map(fold, (name.name, *name.aliases)):
                return key
    return None


def _term(text: str, terms: set[str]) -> str:
    known = (
        t
        for t in sorted(terms)
        for lang in ATLAS_LANGUAGES
        if fold(catalogue(lang).term(t)) == fold(text)
    )
    return next(known, text)


def _with(facts: Facts, code: str, field: str, value: Any, new: dict[str, dict[str, Any]]) -> Facts:
    """`new` gathers the cities and currencies that the atlas did not have."""
    world = load_world()
    # A key that no language names is shown as it stands, from its last colon on.
    texts = [text.replace(":", "꞉") for text in map(str, value)] if isinstance(value, list) else []
    facts = replace(facts, unasked=tuple(kind for kind in facts.unasked if kind != field))
    match field:
        case "capital":
            keys = tuple(_known("city", text, f"{code}:") or f"{code}:{text}" for text in texts)
            unplaced = City(facts.middle, 0, (), is_placed=False)
            new["cities"] |= {key: unplaced for key in keys if key not in world.cities}
            cities = tuple(key for key in facts.cities if key not in keys)
            return replace(facts, capitals=keys, cities=cities, capital_note="")
        case "position":  # it sorts after "capital", whose position it is
            city = new["cities"].get(facts.capitals[0]) or world.cities[facts.capitals[0]]
            placed = replace(city, position=(value[0], value[1]), is_placed=True)
            new["cities"][facts.capitals[0]] = placed
        case "currency":
            by_unit = {currency.unit: tender for tender, currency in world.currencies.items()}
            units = [_term(text, set(by_unit)) for text in texts]
            new["currencies"] |= {
                unit: Currency(unit, unit) for unit in units if unit not in by_unit
            }
            return replace(facts, currencies=tuple(by_unit.get(unit, unit) for unit in units))
        case "language":
            return replace(facts, languages=tuple(_known("language", t) or t for t in texts))
        case "religion":
            faiths = {other.religion for other in world.countries.values()} - {""}
            return replace(facts, religion=_term(texts[0], faiths))
        case "peak":
            return replace(facts, peak=_known("peak", texts[0]) or texts[0])
        case "continent":
            return replace(facts, continent=value, also_in="")
        case "area" | "population" | "altitude":
            return replace(facts, **{field: value})
    return facts


@lru_cache(maxsize=4)
def _corrected(text: str) -> World:
    world, corrections = load_world(), json.loads(text)
    countries, renamed = dict(world.countries), dict[str, dict[str, str]]()
    new: dict[str, dict[str, Any]] = {"cities": {}, "currencies": {}}
    for code, fields in corrections.get("facts", {}).items():
        for field, value in fields.items() if code in countries else ():
            if field.startswith("name "):
                renamed.setdefault(field.split()[1], {})[code] = value[0]
            else:
                countries[code] = _with(countries[code], code, field, value, new)
    spellings = {
        f"country:{code}" if topic == "country" else f"city:{countries[code].capitals[0]}": tuple(
            texts
        )
        for code, topics in corrections.get("spellings", {}).items()
        for topic, texts in topics.items()
        if code in countries
    }
    return replace(
        world,
        countries=countries,
        cities={**world.cities, **new["cities"]},
        currencies={**world.currencies, **new["currencies"]},
        left_out=frozenset(corrections.get("left_out", ())),
        topics_off=frozenset(corrections.get("topics_off", ())),
        one_america=bool(corrections.get("one_america")),
        renamed=renamed,
        spellings=spellings,
        places=corrections.get("places", {}),
    )


def corrected(corrections: Corrections) -> World:
    if not any(corrections.values()):
        return load_world()
    return _corrected(json.dumps(corrections, sort_keys=True))


@lru_cache(maxsize=64)
def names_in(world: World, lang: str) -> dict[str, dict[str, Name]]:
    names = load_names(lang)
    countries = dict(names["country"])
    for code, text in world.renamed.get(lang, {}).items():
        old = countries[code]
        # The old name's article is the best guess at the new one's, and it is still accepted.
        of = (
            old.of.replace(old.name, text)
            if old.name in old.of
            else catalogue(lang).t(OF_COUNTRY, country=text)
        )
        countries[code] = Name(text, (old.name, *old.aliases), of)
    return {**names, "country": countries}
