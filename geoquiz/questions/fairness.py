"""What makes a set of options fair. One question serves every language, so each is checked."""

import math
from functools import lru_cache
from random import Random

from rapidfuzz.distance import OSA

from geoquiz.atlas import Atlas, Country
from geoquiz.locale import SOURCE_LANGUAGE
from geoquiz.maps import place_of
from geoquiz.maps.spelling import SAINTS, SMALL_WORDS, fold, words
from geoquiz.questions.labels import ON_A_MAP, label, labels, spellings
from geoquiz.questions.offer import Offer

WRONG_OPTIONS = 3
STEM = 4  # "Japan" and "Japanese", "Pologne" and "polonais"

# Words that many names share, and so point at none.
COMMON_WORDS = SMALL_WORDS | SAINTS | {"republic", "republique", "republica", "republik"}


def _stems(text: str) -> set[str]:
    return {word[:STEM] for word in words(text) if len(word) >= STEM and word not in COMMON_WORDS}


@lru_cache(maxsize=16384)
def echoes(option: str, country: Country) -> bool:
    """Whether the option's wording points at the country, as "Mount Kenya" does."""
    names = labels(f"country:{country.code}", country.atlas)
    return any(
        _stems(text) & _stems(name) or fold(name) in fold(text) or _is_within(text, name)
        for text, name in zip(labels(option, country.atlas), names, strict=True)
    )


def _is_within(text: str, name: str) -> bool:
    part = fold(text)
    if len(part) >= STEM:
        return part in fold(name)  # Tswana in Botswana
    return len(part) == 3 and (fold(name).startswith(part) or part in words(name))


def _clash(one: str, other: str, atlas: Atlas) -> bool:
    """Whether two options cannot stand side by side."""
    kind, _, key = one.partition(":")
    if kind == "country":
        return one == other or place_of(other) in atlas[key].facts.flag.twins
    if kind in ("degrees", "half"):
        return one == other
    if kind == "fact":  # 1.5 and 15 fold alike, and are not the same
        ours, theirs = ({label(each, atlas).casefold()} for each in (one, other))
        return ours == theirs
    if kind in ON_A_MAP:  # Punjab and Haryana share a capital, and two rivers are called Colorado
        english = atlas.in_language(SOURCE_LANGUAGE)  # a further language must change no draw
        ours, theirs = (set(map(fold, spellings(each, english))) for each in (one, other))
        return not ours.isdisjoint(theirs)
    pairs = [
        (fold(a), fold(b)) for a, b in zip(labels(one, atlas), labels(other, atlas), strict=True)
    ]
    if kind in ("city", "peak"):
        # Jerusalem and East Jerusalem; Kingston and Kingstown.
        return any(a in b or b in a or OSA.distance(a, b) <= 1 for a, b in pairs)
    return one == other or (kind in ("unit", "term", "language") and any(a == b for a, b in pairs))


def wrong_options(offer: Offer, atlas: Atlas, count: int = WRONG_OPTIONS) -> list[str] | None:
    """The first few that clash with no right answer and not with each other."""
    chosen: list[str] = []
    for option in offer.wrong:
        if not any(_clash(option, other, atlas) for other in (offer.right, *offer.also, *chosen)):
            chosen.append(option)
            if len(chosen) == count:
                return chosen
    return None


def _two_figures(value: float) -> float:
    return round(value, 1 - math.floor(math.log10(value)))


def ladder(unit: str, value: float, bounds: tuple[float, float], rng: Random) -> Offer:
    """Numbers more than a factor of 2 apart, since sources differ by 20% and more.

    All are rounded alike, and the right one takes any rung that the bounds allow.
    """
    steps = [rng.uniform(2.3, 2.9) for _ in range(WRONG_OPTIONS)]
    heights = [math.prod(steps[:rung]) for rung in range(WRONG_OPTIONS + 1)]
    ladders = [[value * height / own for height in heights] for own in heights]
    fitting = [
        i for i, rungs in enumerate(ladders) if bounds[0] <= rungs[0] and rungs[-1] <= bounds[1]
    ]
    rung = rng.choice(fitting or [0 if value < math.sqrt(math.prod(bounds)) else WRONG_OPTIONS])
    options = [f"{unit}:{_two_figures(number):.12g}" for number in ladders[rung]]
    return Offer(options.pop(rung), options)
