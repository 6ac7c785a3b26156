"""The one rule by which a wrong spelling is forgiven."""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import product

from rapidfuzz.distance import OSA

from geoquiz.locale import ATLAS_LANGUAGES
from geoquiz.maps.spelling import LAST_ALPHABET, SAINTS, SMALL_WORDS, fold, word_list, words
from geoquiz.questions.spelling.numerals import ROMAN, forms
from geoquiz.questions.spelling.word_lists import is_word

# The lengths past which one more slip is forgiven. The atlas knows every rival of its own names,
# and nothing knows those of a teacher's answer: Laon is a town, and no slip for Lyon.
LENGTHS_IN_ATLAS, LENGTHS_ELSEWHERE = (3, 7, 14), (5, 11)
MOST_SLIPS = len(LENGTHS_IN_ATLAS)

Has = Callable[[str, str], bool]  # whether a word is in a language

COMPASS = re.compile("|".join(sorted(word_list("compass"))))


def undoubled(text: str) -> str:
    return re.sub(r"(.)\1", r"\1", text)


def slips_between(typed: str, right: str) -> int:
    # Morroco has the right letters, and doubles the wrong one.
    return min(OSA.distance(typed, right), OSA.distance(undoubled(typed), undoubled(right)) + 1)


def slips_allowed(key: str, in_atlas: bool) -> int:
    return bisect_left(LENGTHS_IN_ATLAS if in_atlas else LENGTHS_ELSEWHERE, len(key))


def spelt_words(text: str) -> list[str]:
    return [word for word in words(text) if word not in ROMAN and not word.isdecimal()]


def _letters(said: list[str]) -> list[str]:
    """Those that stand alone, as in vitamin C."""
    inner = [word for word in said[:-1] if word not in SMALL_WORDS]
    return [word for word in (*inner, *said[-1:]) if len(word) == 1 and word != "s"]


def resembles(word: str, meant: str, slips: int) -> bool:
    """Whether it is nearly that word, or what a stray space leaves of it."""
    is_near = OSA.distance(word, meant) <= slips + 1 and slips_between(word, meant) <= slips
    return is_near or meant.startswith(word) or meant.endswith(word)


def languages_of(meant: str, lang: str, has: Has = is_word) -> Sequence[str]:
    """A slip in an English word may well be a word in German."""
    if lang in ATLAS_LANGUAGES and has(meant, lang):
        return [lang]
    return [each for each in ATLAS_LANGUAGES if has(meant, each)] or ATLAS_LANGUAGES


def rival_languages(word: str, right: list[str], lang: str, has: Has = is_word) -> Sequence[str]:
    """Returns those in which the word, if it is one of theirs, is no slip."""
    meant = min(right, key=lambda each: OSA.distance(word, each), default="")
    if word in SMALL_WORDS | SAINTS or word.removesuffix("s") == meant.removesuffix("s"):
        return ()
    if len(meant) > 7 and word == f"{meant}n":  # in den Niederlanden
        return ()
    return languages_of(meant, lang, has)


def _is_near(given: str, key: str, in_atlas: bool) -> bool:
    # Only of Latin letters do we know which changes make another word.
    is_latin = (given + key).isascii()
    return (
        (is_latin or (in_atlas and max(given + key) <= LAST_ALPHABET))
        and slips_between(given, key) <= slips_allowed(key, in_atlas and is_latin)
        # Bali is not Mali. In a short name the first letter is most of what the pupil knows.
        and (given[:1] == key[:1] or (in_atlas and len(key) > 5))
        and {*COMPASS.findall(given)} <= {*COMPASS.findall(key)}
    )


def is_slip(typed: str, right: str, lang: str, in_atlas: bool) -> bool:
    """Whether it is nearly the right spelling, and not itself another word or numeral."""
    pairs = product(forms(typed), forms(right))
    if not any(a.signs == b.signs and b.key and _is_near(a.key, b.key, in_atlas) for a, b in pairs):
        return False
    said, meant = spelt_words(typed), spelt_words(right)
    large = {numeral.lower() for numeral in re.findall(r"\b[IVXLCDM]{2,}\b", right)} - ROMAN.keys()
    if _letters(said) != _letters(meant) or not large <= set(said):
        return False
    # The atlas knows that Papa New Guinea, taken whole, is the name of nothing else.
    if in_atlas and len(set(meant) - SMALL_WORDS) > 1:
        return True
    slips, wholes = slips_allowed(fold(right), in_atlas), (*meant, "".join(meant))
    changed = (w for w in said if w not in meant and any(resembles(w, m, slips) for m in wholes))
    return not any(is_word(w, each) for w in changed for each in rival_languages(w, meant, lang))
