"""Reduces a name to what matters when two spellings are compared."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from geoquiz.names import normalised

# Letters that Unicode does not take apart into a plain letter and an accent.
PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "ħ": "h"}
    | dict.fromkeys("ʻʼʿʾʹ", "'")
)

# Articles and joining words, which pupils leave out or put in as they please.
SMALL_WORDS = frozenset(
    "the of and le la les l de du des d et el los las del y der die das und von".split()
)

SAINTS = frozenset("st ste sta sto saint sainte san santa santo sankt sao".split())


# Where a mark is an accent or a vowel point, which a writer may leave out. In Japanese or Hindi it
# makes another letter.
ACCENTED_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC", "ARABIC", "HEBREW")
LETTERS_APART = "йїў"  # letters in their own right, though Unicode takes them apart


@lru_cache(maxsize=4096)
def _plain(letter: str) -> str:
    """Returns it with no accent, or a space if it is no part of a word."""
    if letter in LETTERS_APART:
        return letter
    apart = unicodedata.normalize("NFKD", letter).casefold().translate(PLAIN_LETTERS)
    if unicodedata.name(apart[0], "").startswith((*ACCENTED_SCRIPTS, "COMBINING")):
        apart = "".join(c for c in apart if unicodedata.category(c) != "Mn")
    kinds = ((c, unicodedata.category(c)) for c in apart)
    return "".join(c if kind[0] in "LMN" else " " for c, kind in kinds if kind != "Cf")


def words(text: str) -> list[str]:
    """Lower-case words with no accent and no punctuation."""
    whole = normalised("NFKC", text.replace("´", "'")).lower()
    return "".join(map(_plain, whole)).split()


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """One key for "Ste-Lucie", "sainte lucie" and "la Sainte Lucie"."""
    found = ["st" if word in SAINTS else word for word in words(text)]
    return "".join([word for word in found if word not in SMALL_WORDS] or found)


def run_together(text: str) -> str:
    """The key of a name typed with its small words and no spaces, such as "lapaz"."""
    return "".join(words(text))


def phrases(text: str, longest: int = 5) -> set[str]:
    """Returns the key of every run of words, so that "from Europe" does not hold "Rome"."""
    said = words(text)
    runs = (said[at : at + size] for at in range(len(said)) for size in range(1, longest + 1))
    return {fold(" ".join(run)) for run in runs}


UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Lexicon(dict[str, frozenset[str]]):
    """What each spelling names, by the spelling's key."""

    def __init__(self, named: Iterable[tuple[str, Iterable[str]]]) -> None:
        self.spelt: dict[str, str] = {}
        for option, texts in named:
            for text in sorted(texts):
                plain = text.lower().translate(UMLAUTS)
                for key, spelt in (
                    (fold(text), text),
                    (run_together(text), ""),
                    (fold(plain), plain),
                ):
                    self[key] = self.get(key, frozenset()) | {option}
                    self.spelt.setdefault(key, spelt or key)
