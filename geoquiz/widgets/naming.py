"""Finds the place that a program means by an id, a code or a name."""

from collections.abc import Container

from babel.core import get_global

from geoquiz.atlas import CONTINENTS, atlas_of
from geoquiz.atlas.country import AMERICA
from geoquiz.locale import catalogue, teachers_languages
from geoquiz.maps import Map, Place
from geoquiz.maps.spelling import run_together

# CLDR gives the codes of East Germany and South Yemen to today's countries, and lacks the one
# that the World Bank has for Kosovo.
CODES = {"DDR": "", "YMD": "", "XKX": "XK"}
# As the tables of the World Bank and the United Nations have them. No pupil would type these.
IN_TABLES = {
    run_together(name): code
    for code, names in {
        "BO": "Bolivia (Plurinational State of)",
        "BS": "Bahamas, The",
        "CD": "Congo, Dem. Rep.",
        "CG": "Congo, Rep.",
        "EG": "Egypt, Arab Rep.",
        "FM": "Micronesia, Fed. Sts.|Micronesia (Federated States of)",
        "GM": "Gambia, The",
        "HK": "Hong Kong SAR, China",
        "IR": "Iran, Islamic Rep.|Iran (Islamic Republic of)",
        "KP": "Korea, Dem. People's Rep.",
        "KR": "Korea, Rep.",
        "LA": "Lao PDR",
        "MO": "Macao SAR, China",
        "NL": "Netherlands (Kingdom of the)",
        "PS": "West Bank and Gaza",
        "VE": "Venezuela, RB|Venezuela (Bolivarian Republic of)",
        "YE": "Yemen, Rep.",
    }.items()
    for name in names.split("|")
}


def _two_letter_code(text: str) -> str:
    """Takes two letters or three. A number is more likely a row's than a country's."""
    code = text.upper()
    aliases = get_global("territory_aliases").get(code, [code]) if code.isalpha() else []
    known = CODES.get(code, aliases[0] if len(aliases) == 1 else "")
    return IN_TABLES.get(run_together(text), known)


def place_called(key: object, shown: Map[Place]) -> Place | None:
    """Looks on that map alone. A region's code may lack its country's, as TX does."""
    if isinstance(key, Place):
        return shown.get(key.id)
    if not isinstance(key, str | int) or not (text := str(key).strip()):
        return None
    if shown.sort in ("country", "territory"):
        # Two letters are only ever a code: EU is also short for the États-Unis.
        is_name = len(run_together(text)) > 2
        return shown.get(_two_letter_code(text)) or (shown.find(text) if is_name else None)
    ids = (text, text.upper(), f"{shown.key.partition('-')[0]}-{text.upper()}")
    by_id = next((shown[each] for each in ids if each in shown and isinstance(key, str)), None)
    return by_id or shown.find(text)


def continents_called(key: object) -> list[str]:
    """Returns its key, or for America two. It may be named in any of our own four languages."""
    wanted = run_together(str(key).removeprefix("continents-"))
    for lang in teachers_languages():
        for continent, name in {**CONTINENTS, **AMERICA}.items():
            if wanted in (run_together(continent), run_together(catalogue(lang).t(name))):
                return [each for each in CONTINENTS if each.endswith(continent)]
    return []


def place_anywhere(key: object, shown: Map[Place]) -> Place | None:
    """Looks on that map, then among countries and territories, then for any other map's id."""
    if isinstance(key, Place):
        return key
    atlas = atlas_of(shown)
    found = (place_called(key, each) for each in (shown, atlas, atlas.maps["territories"]))
    return next(filter(None, found), None) or atlas.place(str(key))


def selection(key: object, shown: Map[Place], among: Container[str]) -> str | None:
    """A linked widget may select a place that this one lacks, and this one then selects none."""
    if key is None:
        return None
    if not (place := place_anywhere(key, shown)):
        raise ValueError(f"selected: no place is called {key!r}.")
    return place.id if place.id in among else None
