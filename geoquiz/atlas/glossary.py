"""The names of the places that a screen shows, in a second language."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

import msgspec

from geoquiz.atlas.world import load_names
from geoquiz.locale.profile import profile
from geoquiz.maps.built import content_of_map, further_names, index
from geoquiz.maps.map_file import MapFile, Names
from geoquiz.maps.spelling import fold, word_list, words
from geoquiz.maps.words import ORDINARY

# The keys of a screen's state under which a place may be named.
NAMING = frozenset(
    ("text", "options", "answers", "revealed", "name", "cue", "capital", "answer", "facts")
)
LONGEST_TEXT = 400
NAMING_WORDS = word_list("naming")


@cache
def _on_maps() -> list[tuple[str, str, Names]]:
    """Returns the map, the reference and the stored names of every place and every capital."""
    found = []
    for key in index():
        for place in msgspec.json.decode(content_of_map(key), type=MapFile).places:
            found.append((key, f"place:{place.id}", place.names))
            found += [(key, f"seat:{place.id}:{n}", c.names) for n, c in enumerate(place.capitals)]
    return found


def _named(lang: str) -> Iterator[tuple[str, str]]:
    """Yields every name, in the same order for each language, with the key of its map."""
    for kind in ("country", "city", "peak"):
        yield from (("", each.name) for each in load_names(lang)[kind].values())
    for key, ref, names in _on_maps():
        yield key, (further_names(lang).get(ref) or names.get(lang) or names["en"])[0]


@lru_cache(maxsize=24)
def _dictionary(lang: str, second: str) -> dict[str, dict[str, str]]:
    """By name and then by map, since Georgia is two places."""
    found = defaultdict[str, dict[str, str]](dict)
    for (key, name), (_, other) in zip(_named(lang), _named(second), strict=True):
        found[name].setdefault(key, other)
    return {name: others for name, others in found.items() if len(name) > 1}


def _second_name(name: str, by_map: dict[str, str], on: str) -> str:
    """With no map to tell them apart, it gives the name of each place that could be meant."""
    if on and on in by_map:
        return by_map[on]
    listed = [other for key, other in by_map.items() if key != "cities" or "" not in by_map]
    listed = [other for other in listed if other == listed[0] or listed[0] not in other]  # County X
    return "" if fold(name) in ORDINARY else " / ".join(list(dict.fromkeys(listed))[:2])


@lru_cache(maxsize=2048)
def _gloss(text: str, on: str, lang: str, second: str) -> str:
    known = _dictionary(lang, second)
    names = sorted((name for name in known if name in text), key=len, reverse=True)
    named = "|".join(map(re.escape, names))
    whole = rf"(?<!\w)(?:{named})(?!\w)" if profile(lang).is_spaced else named
    found = re.findall(whole, text) if names else []
    others = {name: _second_name(name, known[name], on) for name in found}
    return " · ".join(other for name, other in others.items() if other not in ("", name))


@lru_cache(maxsize=256)
def _asks_for_a_name(prompt: str, lang: str) -> bool:
    """Its second names would answer "What do Italians call Florence?"."""
    tongues = {fold(each.name) for each in load_names(lang)["language"].values()}
    return not (NAMING_WORDS | tongues).isdisjoint(words(prompt))


def _texts(value: object, on: str = "", key: str = "") -> Iterator[tuple[str, str, str]]:
    """Yields each text with its map and its key."""
    if isinstance(value, dict):
        question = value.get("question")
        own = (question if isinstance(question, dict) else value).get("map")
        for inner, each in value.items():
            yield from _texts(each, own if isinstance(own, str) else on, inner)
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _texts(each, on, key)
    elif key in NAMING and isinstance(value, str) and len(value) <= LONGEST_TEXT:
        yield value, on, key


def glossary(state: object, langs: list[str], second: str) -> dict[str, str]:
    """Returns, for each text that names places, their names in the second language.

    `langs` are those that the texts may be in. It reads only what the screen is told.
    """
    found: dict[str, str] = {}
    for text, on, key in _texts(state) if second else ():
        if key != "text" or not any(_asks_for_a_name(text, lang) for lang in langs):
            glosses = (_gloss(text, on, lang, second) for lang in langs if lang != second)
            found[text] = found.get(text) or next(filter(None, glosses), "")
    return {text: gloss for text, gloss in found.items() if gloss}
