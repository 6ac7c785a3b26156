"""Reduces a name to what matters when two spellings are compared."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from geoquiz.locale import ATLAS_LANGUAGES, languages
from geoquiz.locale.profile import TableName, profile, profiles, rules
from geoquiz.names import normalised

PLAIN_LETTERS = str.maketrans(rules("letters"))
LETTERS_APART = "".join(each.letters_apart for each in profiles())
UMLAUTS = str.maketrans(rules("also_spelt"))
AFFIXES = {re.compile(affix): rest for affix, rest in rules("affixes").items()}
# Where a mark is an accent or a vowel point, which a writer may leave out. In Japanese or Hindi it
# makes another letter.
ACCENTED_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC", "ARABIC", "HEBREW")
LAST_ALPHABET = "\u06ff"  # Arabic. In the scripts beyond it, one sign may be a whole word.
PLAIN_SIGNS = str.maketrans("٫٬،٪．，－％", ". ,%.,-%")


def plain_digits(text: str) -> str:
    """Returns it with any script's digits, and the signs between them, as we write them."""
    if text.isascii():
        return text
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text.translate(PLAIN_SIGNS))


def caseless(text: str) -> str:
    """Turkish has a capital for i and a small letter for I, which Unicode's folding keeps apart."""
    return text.casefold().replace("i\N{COMBINING DOT ABOVE}", "i").replace("ı", "i")


@lru_cache(maxsize=4096)
def _plain(letter: str) -> str:
    """Returns it with no accent, or a space if it is no part of a word."""
    if letter in LETTERS_APART:
        return letter
    apart = plain_digits(unicodedata.normalize("NFKD", letter)).casefold().translate(PLAIN_LETTERS)
    if apart and unicodedata.name(apart[0], "").startswith((*ACCENTED_SCRIPTS, "COMBINING")):
        apart = "".join(c for c in apart if unicodedata.category(c) != "Mn")
    kinds = ((c, unicodedata.category(c)) for c in apart)
    return "".join(c if kind[0] in "LMN" else " " for c, kind in kinds if kind != "Cf")


def words(text: str) -> list[str]:
    """Lower-case words with no accent, no punctuation and no Arabic article."""
    plain = "".join(map(_plain, normalised("NFKC", text.replace("´", "'")).lower()))
    said = plain.split()
    for affix, rest in () if plain.isascii() else AFFIXES.items():
        said = [affix.sub(rest, word) for word in said]
    return said


def _entries(text: str) -> list[str]:
    return [" ".join(words(entry)) for entry in text.split()]


def word_list(name: str, langs: Iterable[str] = languages()) -> frozenset[str]:
    """Returns one of the lists that the languages' profiles have under [words]."""
    return frozenset(word for each in langs for word in _entries(profile(each).words.get(name, "")))


def word_table(name: TableName) -> dict[str, list[str]]:
    """Returns one of the profiles' other tables, with every language's words under each key."""
    table = defaultdict[str, list[str]](list)
    for each in profiles():
        for key, text in getattr(each, name).items():
            table[key] += _entries(text)
    return dict(table)


def _in_every_key(name: str) -> frozenset[str]:
    """A further language must change no key of ours: "van" is small in Dutch, and also a lake."""
    ours = word_list(name, ATLAS_LANGUAGES)
    return ours | {word for word in word_list(name) if not word.isascii()}


ALL_SMALL_WORDS, SMALL_WORDS = word_list("small"), _in_every_key("small")
SAINTS = _in_every_key("saint")


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """One key for "Ste-Lucie", "sainte lucie" and "la Sainte Lucie"."""
    found = ["st" if word in SAINTS else word for word in words(text)]
    return "".join([word for word in found if word not in SMALL_WORDS] or found)


def loose_key(text: str) -> str:
    """The key of a name in a further language, which may have any language's small words."""
    return fold(" ".join(word for word in words(text) if word not in ALL_SMALL_WORDS) or text)


def run_together(text: str) -> str:
    """The key of a name typed with its small words and no spaces, such as "lapaz"."""
    return "".join(words(text))


def phrases(text: str, longest: int = 5) -> set[str]:
    """Returns the key of every run of words, so that "from Europe" does not hold "Rome"."""
    said = words(text)
    runs = (said[at : at + size] for at in range(len(said)) for size in range(1, longest + 1))
    return {fold(" ".join(run)) for run in runs}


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
