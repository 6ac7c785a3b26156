"""Works out what a typed answer names."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from babel import Locale
from rapidfuzz import process
from rapidfuzz.distance import OSA

from geoquiz.atlas import Atlas
from geoquiz.atlas.spelling import SMALL_WORDS, fold, run_together, words
from geoquiz.locale import languages
from geoquiz.questions.labels import spellings

LONGEST_ANSWER = 100

# "North Sudan" is two letters from "South Sudan", and no slip of the finger.
COMPASS = ("north", "south", "east", "west", "nord", "sud", "norte")

UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})

Lexicon = Mapping[str, frozenset[str]]


class Reading(NamedTuple):
    """The options that share the nearest spelling, and whether it took a typo to get there."""

    options: frozenset[str] = frozenset()
    typo: bool = False


def lexicon_of(named: Iterable[tuple[str, Iterable[str]]]) -> Lexicon:
    found: dict[str, frozenset[str]] = {}
    for option, texts in named:
        for text in texts:
            for key in {fold(text), run_together(text), fold(text.lower().translate(UMLAUTS))}:
                found[key] = found.get(key, frozenset()) | {option}
    return found


@lru_cache(maxsize=24)
def lexicon(kind: str, atlas: Atlas) -> Lexicon:
    """Every real answer of one kind, in every language."""
    if kind == "place":
        # Guyane is not Guyana, though the atlas does not ask about it.
        return lexicon_of(
            (f"place:{code}", [name, name.removesuffix(" française")])
            for lang in languages()
            for code, name in Locale.parse(lang).territories.items()
            if code not in atlas
        )
    if kind == "unit":
        keys: Iterable[str] = {currency.unit for currency in atlas.world.currencies.values()}
    else:
        keys = atlas.names.get(kind, ())
    return lexicon_of((f"{kind}:{key}", spellings(f"{kind}:{key}", atlas)) for key in keys)


def _slips_allowed(key: str) -> int:
    return 0 if len(key) <= 3 else 1 if len(key) <= 7 else 2 if len(key) <= 14 else 3


def _is_slip(typed: str, key: str, slips: float) -> bool:
    # Morroco has the right letters, and doubles the wrong one.
    undoubled = (re.sub(r"(.)\1", r"\1", text) for text in (typed, key))
    return (
        min(slips, OSA.distance(*undoubled) + 1) <= _slips_allowed(key)
        # Bali is not Mali. In a short name the first letter is most of what the pupil knows.
        and (len(key) > 5 or typed[0] == key[0])
        and not any(word in typed and word not in key for word in COMPASS)
    )


def read(text: str, lexicons: Iterable[Lexicon]) -> Reading:
    """An exact spelling is looked up in each lexicon in turn. A typo must have one nearest name."""
    typed, lexicons = fold(text), list(lexicons)
    if not typed or len(text) > LONGEST_ANSWER:
        return Reading()
    # "Korea, South" is how an index lists it.
    first, *rest = [word for word in words(text) if word not in SMALL_WORDS] or [typed]
    for key in (typed, run_together(text), fold(" ".join([*rest, first]))):
        for known in lexicons:
            if key in known:
                return Reading(known[key])
    near = [
        (slips, key, known[key])
        for known in lexicons
        for key, slips, _ in process.extract(
            typed, known.keys(), scorer=OSA.distance, score_cutoff=3, limit=None
        )
    ]
    fewest = min((slips for slips, _, _ in near), default=0)
    nearest: dict[str, frozenset[str]] = {}
    for slips, key, options in near:
        if slips == fewest:
            nearest.setdefault(key, options)
    if not any(_is_slip(typed, key, fewest) for key in nearest):
        return Reading()
    return Reading(frozenset.intersection(*nearest.values()), typo=True)


def read_number(text: str) -> float | None:
    """The number in "1 300 000 km²", "1,300,000" or "0,44"."""
    found = re.fullmatch(r"\s*(\d[\d\s.,'’]{0,24}?)\s*(?:km²|km2|m)?\s*", text)
    if not found:
        return None
    digits = re.sub(r"[\s'’]", "", found[1])
    if re.fullmatch(r"[1-9]\d{0,2}(?:[.,]\d{3})+", digits):
        return float(re.sub(r"[.,]", "", digits))
    return float(digits.replace(",", ".")) if re.fullmatch(r"\d+(?:[.,]\d+)?", digits) else None
