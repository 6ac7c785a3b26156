"""Finds the place that a program means by an id, a code or a name."""

from babel.core import get_global

from geoquiz.atlas import CONTINENTS, Atlas, atlas_of
from geoquiz.atlas.country import AMERICA
from geoquiz.locale import catalogue, languages
from geoquiz.maps import Map, Place
from geoquiz.maps.spelling import run_together

# CLDR gives the codes of East Germany and South Yemen to today's countries, and lacks the one
# that the World Bank has for Kosovo.
CODES = {"DDR": "", "YMD": "", "XKX": "XK"}


def _country_by_code(code: str, atlas: Atlas) -> Place | None:
    """Takes two letters or three. A number is more likely a row's than a country's."""
    aliases = get_global("territory_aliases").get(code, [code]) if code.isalpha() else []
    return atlas.get(CODES.get(code, aliases[0] if len(aliases) == 1 else ""))


def place_called(key: object, shown: Map[Place]) -> Place | None:
    """Looks on that map alone. A region's code may lack its country's, as TX does."""
    if isinstance(key, Place):
        return shown.get(key.id)
    if not isinstance(key, str | int) or not (text := str(key).strip()):
        return None
    if isinstance(shown, Atlas):
        return _country_by_code(text.upper(), shown) or shown.find(text)
    ids = (text, text.upper(), f"{shown.key.partition('-')[0]}-{text.upper()}")
    by_id = next((shown[each] for each in ids if each in shown and isinstance(key, str)), None)
    return by_id or shown.find(text)


def continents_called(key: object) -> list[str]:
    """Returns its key, or for America two. It may be named in any language."""
    wanted = run_together(str(key).removeprefix("continents-"))
    for lang in languages():
        for continent, name in {**CONTINENTS, **AMERICA}.items():
            if wanted in (run_together(continent), run_together(catalogue(lang).t(name))):
                return [each for each in CONTINENTS if each.endswith(continent)]
    return []


def place_anywhere(key: object, shown: Map[Place]) -> Place | None:
    """Looks on that map, then among the countries, and then for an id of any other map."""
    if isinstance(key, Place):
        return key
    atlas = atlas_of(shown)
    return place_called(key, shown) or place_called(key, atlas) or atlas.place(str(key))
