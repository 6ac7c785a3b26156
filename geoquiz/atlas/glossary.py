"""The names of the places that a screen shows, in a second language."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from geoquiz.atlas.atlas import load_atlas
from geoquiz.locale.profile import profile

# The keys of a screen's state under which a place may be named.
NAMING = frozenset(
    ("text", "options", "answers", "revealed", "name", "cue", "capital", "answer", "facts")
)
LONGEST_TEXT = 400


def _named(lang: str) -> Iterator[tuple[str, str]]:
    """Yields every name, in the same order for each language, with the key of its map."""
    atlas = load_atlas(lang)
    for kind in ("country", "city", "peak"):
        yield from (("", each.name) for each in atlas.names[kind].values())
    for key, each in atlas.maps.items():
        for place in each.values():
            yield from ((key, name) for name in (place.name, *place.capitals))


@lru_cache(maxsize=24)
def _listed(lang: str) -> list[tuple[str, str]]:
    return list(_named(lang))


@lru_cache(maxsize=24)
def _dictionary(lang: str, second: str) -> dict[str, dict[str, str]]:
    """By name and then by map, since Georgia is two places."""
    found = defaultdict[str, dict[str, str]](dict)
    for (key, name), (_, other) in zip(_listed(lang), _listed(second), strict=True):
        found[name].setdefault(key, other)
    return {name: others for name, others in found.items() if len(name) > 1}


@lru_cache(maxsize=2048)
def _gloss(text: str, on: str, lang: str, second: str) -> str:
    known = _dictionary(lang, second)
    names = sorted((name for name in known if name in text), key=len, reverse=True)
    named = "|".join(map(re.escape, names))
    whole = rf"(?<!\w)(?:{named})(?!\w)" if profile(lang).is_spaced else named
    pairs = ((name, known[name]) for name in (re.findall(whole, text) if names else ()))
    others = ((name, each.get(on) or next(iter(each.values()))) for name, each in pairs)
    return " · ".join(dict.fromkeys(other for name, other in others if other != name))


def _texts(value: object, on: str = "", is_naming: bool = False) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        question = value.get("question")
        own = (question if isinstance(question, dict) else value).get("map")
        for key, each in value.items():
            yield from _texts(each, own if isinstance(own, str) else on, key in NAMING)
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _texts(each, on, is_naming)
    elif is_naming and isinstance(value, str) and len(value) <= LONGEST_TEXT:
        yield value, on


def glossary(state: object, langs: list[str], second: str) -> dict[str, str]:
    """Returns, for each text that names places, their names in the second language.

    `langs` are those that the texts may be in. It reads only what the screen is told, and so can
    give no answer away.
    """
    found: dict[str, str] = {}
    for text, on in _texts(state) if second else ():
        glosses = (_gloss(text, on, lang, second) for lang in langs if lang != second)
        found[text] = found.get(text) or next(filter(None, glosses), "")
    return {text: gloss for text, gloss in found.items() if gloss}
