"""Works out what a typed answer names."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from babel import Locale
from rapidfuzz import process
from rapidfuzz.distance import OSA

from geoquiz.atlas import Atlas
from geoquiz.locale import ATLAS_LANGUAGES
from geoquiz.maps.spelling import SMALL_WORDS, Lexicon, fold, run_together, words
from geoquiz.questions.labels import spellings
from geoquiz.questions.response import LONGEST_ANSWER
from geoquiz.questions.spelling.slips import MOST_SLIPS, is_slip, slips_between


class Named(NamedTuple):
    """The options that share the nearest spelling, and whether it took a typo to get there."""

    options: frozenset[str] = frozenset()
    typo: bool = False


def lexicon(kind: str, atlas: Atlas) -> Lexicon:
    """Every real answer of one kind. One serves our own four languages."""
    return _lexicon(kind, atlas.plain)


@lru_cache(maxsize=24)
def _lexicon(kind: str, atlas: Atlas) -> Lexicon:
    if kind == "country":
        return atlas.lexicon
    if kind == "place":
        # Guyane is not Guyana, though the atlas does not ask about it.
        return Lexicon(
            (f"place:{code}", [name, name.removesuffix(" française")])
            for lang in dict.fromkeys((*ATLAS_LANGUAGES, atlas.lang))
            for code, name in Locale.parse(lang).territories.items()
            if code not in atlas
        )
    if kind == "unit":
        keys: Iterable[str] = {currency.unit for currency in atlas.world.currencies.values()}
    elif kind == "water":
        kind, keys = "term", atlas.world.waters
    else:
        keys = atlas.names.get(kind, ())
    return Lexicon((f"{kind}:{key}", spellings(f"{kind}:{key}", atlas)) for key in keys)


def read(text: str, lexicons: Iterable[Lexicon], lang: str, most: int = MOST_SLIPS) -> Named:
    """An exact spelling is looked up in each lexicon in turn. A typo must have one nearest name."""
    typed, lexicons = fold(text), list(lexicons)
    if not typed or len(text) > LONGEST_ANSWER:
        return Named()
    # "Korea, South" is how an index lists it.
    first, *rest = [word for word in words(text) if word not in SMALL_WORDS] or [typed]
    for key in (typed, run_together(text), fold(" ".join([*rest, first]))):
        for known in lexicons:
            if key in known:
                return Named(known[key])
    near = [
        (slips_between(typed, key), key, known)
        for known in lexicons
        for key, _, _ in process.extract(
            typed, known.keys(), scorer=OSA.distance, score_cutoff=MOST_SLIPS, limit=None
        )
    ]
    fewest = min((slips for slips, _, _ in near), default=0)
    nearest: dict[str, Lexicon] = {}
    for slips, key, known in near:
        if slips == fewest <= most:
            nearest.setdefault(key, known)
    if not any(
        is_slip(text, known.spelt[key], lang, in_atlas=True) for key, known in nearest.items()
    ):
        return Named()
    return Named(frozenset.intersection(*(known[key] for key, known in nearest.items())), typo=True)
