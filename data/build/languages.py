"""Official languages: CLDR's list, kept only where the Factbook agrees."""

import re
from functools import cache

from babel import Locale
from babel.languages import get_official_languages, get_territory_language_info

from data.build import factbook
from data.build.tables import override, split

# The Factbook's names for languages that CLDR names otherwise.
OTHER_NAMES = {
    "bn": "Bangla|Bengali",
    "crs": "Creole",
    "dv": "Dhivehi",
    "fa": "Persian|Dari",
    "fil": "Filipino|Tagalog",
    "fj": "iTaukei",
    "ht": "Creole",
    "id": "Indonesia",
    "mi": "Maori",
    "ms": "Malay",
    "na": "Nauruan",
    "nd": "Ndebele",
    "rn": "Kirundi",
    "sg": "Sangho",
    "sl": "Slovene",
    "ss": "Swati",
    "st": "Sesotho",
    "tzm": "Tamazight",
    "zh": "Mandarin|Chinese",
}


def _base(tag: str) -> str:
    return tag.split("_")[0]


def _text(code: str) -> str:
    return f"{factbook.field(code, 'languages')} {factbook.field(code, 'languages_note')}"


def _pattern(language: str) -> str:
    return OTHER_NAMES.get(language) or re.escape(Locale("en").languages.get(language, "?"))


def _confirmed(code: str, language: str) -> bool:
    text, name = _text(code), _pattern(language)
    marked = re.search(rf"(?:{name})[^,;]*\(.{{0,25}}(?:official|state)", text, re.IGNORECASE)
    return bool(marked or re.match(name, text))


@cache
def official(code: str) -> list[str]:
    if (value := override(code, "languages")) is not None:
        return split(value)
    listed = dict.fromkeys(_base(tag) for tag in get_official_languages(code, de_facto=True))
    return [language for language in listed if _confirmed(code, language)]


def spoken(code: str, among: set[str]) -> list[str]:
    """Those that either source ties to the country, which are never a fair wrong option."""
    info = get_territory_language_info(code)
    cldr = {
        _base(tag)
        for tag, use in info.items()
        if use["official_status"] or float(use["population_percent"] or 0) >= 3
    }
    named = {language for language in among if re.search(_pattern(language), _text(code))}
    return sorted((cldr | named) & among - set(official(code)))
