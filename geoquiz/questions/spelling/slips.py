"""The one rule by which a wrong spelling is forgiven."""

import re
from bisect import bisect_left
from itertools import product

from rapidfuzz.distance import OSA

from geoquiz.atlas.world import ATLAS_LANGUAGES
from geoquiz.maps.spelling import SAINTS, SMALL_WORDS, words
from geoquiz.questions.spelling.numerals import ROMAN, forms
from geoquiz.questions.spelling.word_lists import is_word, languages_with

# The lengths past which one more slip is forgiven. The atlas knows every rival of its own names,
# and nothing knows those of a teacher's answer: Laon is a town, and no slip for Lyon.
LENGTHS_IN_ATLAS, LENGTHS_ELSEWHERE = (3, 7, 14), (5, 11)
MOST_SLIPS = len(LENGTHS_IN_ATLAS)

COMPASS = re.compile(
    r"north|south|east|west|nord|sud|norte|noroeste|noreste|suroeste|sureste|ouest|oeste"
)


def _distance(typed: str, right: str) -> int:
    # Morroco has the right letters, and doubles the wrong one.
    undoubled = (re.sub(r"(.)\1", r"\1", text) for text in (typed, right))
    return min(OSA.distance(typed, right), OSA.distance(*undoubled) + 1)


def _letters(said: list[str]) -> list[str]:
    """Those that stand alone, as in vitamin C."""
    inner = [word for word in said[:-1] if word not in SMALL_WORDS]
    return [word for word in (*inner, *said[-1:]) if len(word) == 1 and word != "s"]


def _is_another_word(word: str, right: list[str], lang: str) -> bool:
    meant = min(right, key=lambda each: OSA.distance(word, each), default="")
    if word in SMALL_WORDS | SAINTS or word.removesuffix("s") == meant.removesuffix("s"):
        return False
    if len(meant) > 7 and word == f"{meant}n":  # in den Niederlanden
        return False
    # A slip in an English word may well be a word in German.
    langs = [lang] if lang in ATLAS_LANGUAGES and is_word(meant, lang) else languages_with(meant)
    return any(is_word(word, each) for each in langs or ATLAS_LANGUAGES)


def _is_near(given: str, key: str, in_atlas: bool) -> bool:
    allowed = bisect_left(LENGTHS_IN_ATLAS if in_atlas else LENGTHS_ELSEWHERE, len(key))
    return (
        # Only of Latin letters do we know which changes make another word.
        (given + key).isascii()
        and _distance(given, key) <= allowed
        # Bali is not Mali. In a short name the first letter is most of what the pupil knows.
        and (given[:1] == key[:1] or (in_atlas and len(key) > 5))
        and {*COMPASS.findall(given)} <= {*COMPASS.findall(key)}
    )


def is_slip(typed: str, right: str, lang: str, in_atlas: bool) -> bool:
    """Whether it is nearly the right spelling, and not itself another word or numeral."""
    pairs = product(forms(typed), forms(right))
    if not any(a.signs == b.signs and b.key and _is_near(a.key, b.key, in_atlas) for a, b in pairs):
        return False
    said, meant = (
        [word for word in words(text) if word not in ROMAN and not word.isdecimal()]
        for text in (typed, right)
    )
    large = {numeral.lower() for numeral in re.findall(r"\b[IVXLCDM]{2,}\b", right)} - ROMAN.keys()
    if _letters(said) != _letters(meant) or not large <= set(said):
        return False
    # The atlas knows that Papa New Guinea, taken whole, is the name of nothing else.
    if in_atlas and len(set(meant) - SMALL_WORDS) > 1:
        return True
    return not any(_is_another_word(word, meant, lang) for word in said if word not in meant)
