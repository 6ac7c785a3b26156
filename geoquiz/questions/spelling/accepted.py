"""Judges text against a teacher's own accepted answers."""

import re
from collections.abc import Iterator
from functools import lru_cache

from geoquiz.atlas import Atlas
from geoquiz.atlas.further import further_keys, is_another_country, keys_of_same_place
from geoquiz.maps.spelling import (
    UMLAUTS,
    Lexicon,
    caseless,
    fold,
    loose_key,
    phrases,
    word_list,
    words,
)
from geoquiz.maps.words import (
    FEATURES,
    ORDINARY,
    PLAIN_NAMES,
    SHORT_NAMED,
    FeatureName,
    feature_name,
)
from geoquiz.questions.labels import is_former_name, label, spellings
from geoquiz.questions.numbers import quantities, typed_quantities
from geoquiz.questions.spelling.names import lexicon, read
from geoquiz.questions.spelling.numerals import forms, signs
from geoquiz.questions.spelling.slips import MOST_SLIPS, is_slip, slips_between
from geoquiz.questions.units import is_optional
from geoquiz.questions.verdict import Verdict, misspelt, renamed

PLACES = ("country", "city", "peak", "water")
COUNTRY_WORDS, CITY_WORDS, PAST_WORDS = map(word_list, ("country", "city", "past"))
LINE_WORDS = word_list("line")
EQUATOR = "place:lines-equator"
WILDCARD = r"(?<!\\)\*"


def alternatives(answer: str, atlas: Atlas) -> Iterator[str]:
    """One cell may hold "Sucre / La Paz", "Kyiv (Kiev)" or "Pretoria, Cape Town"."""
    yield answer
    cities, countries = lexicon("city", atlas), lexicon("country", atlas)
    first, *rest = re.split(r"[()]|\s/\s|(?<=[^\W\d]{3})/(?=[^\W\d]{3})", answer)
    # Brackets may hold a remark, such as "(official)".
    rest = [p for p in rest if "(" not in answer or fold(p) in cities or fold(p) in countries]
    yield from filter(None, map(str.strip, [first, *rest]))
    if all(fold(part) in cities for part in answer.split(",")):
        yield from answer.split(",")


def _units_agree(one: str, other: str) -> bool:
    return one == other or (not (one and other) and is_optional(one or other))


def keys_of(answer: str) -> set[str]:
    return {fold(answer), fold(answer.lower().translate(UMLAUTS))} - {""}


def _is_same(answer: str, text: str, prompt: str) -> bool:
    """A unit may be left out, and a number written another way."""
    if "".join(caseless(answer).split()) == "".join(caseless(text).split()):
        return True
    if fold(text) in keys_of(answer) and signs(answer) == signs(text):
        return True
    if any(
        ours.number == theirs.number and _units_agree(ours.unit, theirs.unit)
        for ours in quantities(answer)
        for theirs in typed_quantities(text)
    ) or any(form.signs for form in forms(answer) & forms(text)):
        # "Write 14 in Roman numerals" is not answered by 14.
        return bool(signs(answer)) == bool(signs(text)) or fold(text) not in phrases(prompt)
    return False


def may_drop(ours: FeatureName, typed: str, prompt: str, atlas: Atlas) -> bool:
    """Whether a word such as "Ocean" may be left out. `typed` is the pupil's such word, if any."""
    is_place = any(fold(ours.name) in lexicon(kind, atlas) for kind in ("country", "city"))
    is_plain = fold(ours.name) in PLAIN_NAMES
    asks_for_it = (ours.feature or typed) in map(FEATURES.get, words(prompt))
    if ours.feature and typed:
        return ours.feature == typed
    if ours.feature:
        return asks_for_it if is_plain else not is_place or ours.feature in SHORT_NAMED
    # Lake Chad is no answer to "Which country?"
    return bool(typed) and not is_plain and (not is_place or asks_for_it)


def _comparable(answer: str, text: str, prompt: str, atlas: Atlas) -> Iterator[tuple[str, str]]:
    yield answer, text
    ours, theirs = feature_name(answer), feature_name(text)
    if may_drop(ours, theirs.feature, prompt, atlas):
        yield ours.name, theirs.name


@lru_cache(maxsize=24)
def _short_seas(atlas: Atlas) -> dict[str, set[str]]:
    """The keys of "Pacific" and "Pacifique", by their ocean. Japan is never its sea."""
    refs = (f"term:{key}" for key in atlas.world.waters)
    return {
        ref: {
            fold(name)
            for feature, name in map(feature_name, spellings(ref, atlas))
            if feature in ("sea", "ocean") and not atlas.find(name)
        }
        - ORDINARY
        for ref in refs
    }


def _seas_unsaid(prompt: str, atlas: Atlas) -> dict[str, set[str]]:
    """A prompt that names a sea may be asking how to say it."""
    said = phrases(prompt)
    return {ref: keys for ref, keys in _short_seas(atlas.plain).items() if keys.isdisjoint(said)}


def _means_the_country(answer: str, said: set[str], has_namesake: bool) -> bool:
    """Mexico is a country and a city, and the Congo a river. The prompt says which is meant."""
    if said & COUNTRY_WORDS:
        return True
    if said & LINE_WORDS and loose_key(answer) in further_keys([EQUATOR]):
        return False
    if said & FEATURES.keys():
        on_maps = keys_of_same_place(answer, "") - further_keys([EQUATOR])
        return not (has_namesake or on_maps)
    return not (has_namesake and said & CITY_WORDS)


def _named_by(answer: str, prompt: str, atlas: Atlas) -> set[str]:
    said, key = set(words(prompt)), fold(answer)
    country, *others = (lexicon(kind, atlas).get(key, frozenset()) for kind in PLACES)
    named: set[str] = set().union(*others)
    if country and _means_the_country(answer, said, bool(named)):
        named = set(country)
    named = named or {ref for ref, keys in _seas_unsaid(prompt, atlas).items() if key in keys}
    is_history = said & PAST_WORDS and any(is_former_name(answer, each, atlas) for each in named)
    return set() if is_history else named


def places_named(answers: list[str], prompt: str, atlas: Atlas) -> list[str]:
    """Returns those that are right answers, unless the question is how to say their name."""
    said, countries = phrases(prompt), lexicon("country", atlas)
    named = (_named_by(answer, prompt, atlas) for answer in answers)
    return [
        option
        for option in sorted(set().union(*named))
        if not any(
            # "The capital of Mexico" names the country, though the city goes by that name too.
            len(key) > 3 and key in said and (key not in countries or option in countries[key])
            for key in map(fold, spellings(option, atlas))
        )
    ]


def rivals_of(places: list[str], atlas: Atlas) -> list[Lexicon]:
    """Where to look a name up: among the right places, then among all."""
    rights = Lexicon((option, spellings(option, atlas)) for option in places)
    return [rights, *(lexicon(kind, atlas) for kind in PLACES)]


def other_keys(answers: list[str], places: list[str], prompt: str, atlas: Atlas) -> set[str]:
    """Returns the keys of the answers in other languages, which count only if spelt just so."""
    if not places:
        return set().union(*(keys_of_same_place(answer, prompt) for answer in answers))
    has_water = any(ref.startswith("term:") for ref in places)
    seas = _seas_unsaid(prompt, atlas) if has_water else {}
    return further_keys(places).union(*(seas.get(ref, ()) for ref in places))


def between_stars(pattern: str) -> list[str]:
    """A star stands for anything, unless a backslash comes before it."""
    return [part.replace("\\*", "*") for part in re.split(WILDCARD, pattern)]


def fits_pattern(parts: list[str], text: str) -> bool:
    if len(parts) == 1:
        return text == parts[0]
    first, *middle, last = parts
    at = len(first)
    for part in middle:
        if (at := text.find(part, at)) < 0:
            return False
        at += len(part)
    return text.startswith(first) and text[at:].endswith(last)


def judge_accepted(
    text: str, accepted: list[str], prompt: str, atlas: Atlas, exact: bool
) -> Verdict:
    answers = [each for answer in accepted for each in alternatives(answer, atlas)]
    pairs = [pair for answer in answers for pair in _comparable(answer, text, prompt, atlas)]
    if any(_is_same(ours, theirs, prompt) for ours, theirs in pairs):
        return Verdict(True)
    places = places_named(answers, prompt, atlas)
    slips = [
        slips_between(fold(theirs), fold(ours))
        for ours, theirs in pairs
        if is_slip(theirs, ours, atlas.lang, in_atlas=False)
    ]
    # Río Ebrvo is nearer to the answer than to the Río Bravo.
    named, typo = read(text, rivals_of(places, atlas), atlas.lang, min([MOST_SLIPS, *slips]))
    right = min(named.intersection(places), default="")
    if right and not typo:
        is_former = is_former_name(text, right, atlas)
        return renamed(label(right, atlas), atlas) if is_former else Verdict(True)
    # The atlas has only the great rivers, so it cannot tell that the Loir is another.
    is_listed = bool(right) and not right.startswith("term:")
    may_slip = not exact and (right or not named) and (is_listed or slips)
    if may_slip and not is_another_country(text, places):
        return misspelt(accepted[0], atlas)
    if named and not typo:
        return Verdict(False)
    others = other_keys(answers, places, prompt, atlas)
    return Verdict(any(loose_key(theirs) in others for _, theirs in pairs))
