"""What is particular to each language, besides its catalogues. en/profile.toml explains it."""

import tomllib
from collections.abc import Iterable
from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

from geoquiz.locale import FOLDER, Messages, catalogue, languages

Table = dict[str, str]
TableName = Literal["features", "sizes", "units", "topics", "headings", "kinds", "identifiers"]
RuleName = Literal["letters", "also_spelt", "affixes", "in_one_word", "respelt"]


class NumberStems(Struct, forbid_unknown_fields=True):
    stems: str
    endings: str
    joiner: str
    points: Table


class Profile(Struct, forbid_unknown_fields=True):
    name: str = ""
    direction: Literal["ltr", "rtl"] = "ltr"
    code_pages: str = ""
    capitals: Table = {}
    letters: Table = {}
    letters_apart: str = ""
    also_spelt: Table = {}
    affixes: Table = {}
    in_one_word: Table = {}
    is_spaced: bool = True
    town_ending: str = ""
    sides: tuple[str, ...] = ()
    counting: str = ""
    number_words: NumberStems | None = None
    respelt: Table = {}
    words: Table = {}
    patterns: Table = {}
    features: Table = {}
    sizes: Table = {}
    units: Table = {}
    topics: Table = {}
    headings: Table = {}
    kinds: Table = {}
    identifiers: Table = {}


@cache
def profile(lang: str) -> Profile:
    path = FOLDER / lang / "profile.toml"
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    return msgspec.convert(tomllib.loads(text), Profile)


def profiles() -> list[Profile]:
    return list(map(profile, languages()))


def rules(name: RuleName) -> Table:
    """Returns those of every language."""
    return {key: value for each in profiles() for key, value in getattr(each, name).items()}


def pattern(name: str) -> str:
    """Returns a regular expression for it in any language."""
    return "|".join(each.patterns[name] for each in profiles() if name in each.patterns)


def capitalised_in(lang: str, text: str) -> str:
    return profile(lang).capitals.get(text[:1], text[:1].upper()) + text[1:]


def language_names(langs: Iterable[str] = languages()) -> Table:
    """Returns what each calls itself."""
    return {lang: profile(lang).name or lang for lang in langs}


def spoken(lang: str, messages: Messages) -> dict[str, object]:
    """Returns what a script needs to speak a language."""
    plurals, direction = catalogue(lang).plural_forms, profile(lang).direction
    return {"lang": lang, "direction": direction, "messages": messages, "plurals": plurals}
