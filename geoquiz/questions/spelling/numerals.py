"""Numerals within a name, so that Louis XIV is Louis 14, and never Louis XVI."""

import re
from functools import lru_cache
from typing import NamedTuple

from geoquiz.locale.profile import pattern
from geoquiz.maps.spelling import fold, plain_digits, words
from geoquiz.questions.numbers import in_digits

_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
# No further than kings and centuries go, or vitamin C would be vitamin 100.
ROMAN = {"x" * (n // 10) + _UNITS[n % 10]: n for n in range(1, 40)}
ORDINAL = rf"(?:{pattern('ordinal')}|\.?[ºª°]|\.(?!\d))"


class Form(NamedTuple):
    """The numerals stand apart from the words, as in "World War II" and "Second World War"."""

    key: str
    signs: tuple[str, ...]


def signs(text: str) -> tuple[str, ...]:
    """In a date, a sum or a formula every one counts."""
    plain = plain_digits(text).replace("−", "-")
    return tuple(re.findall(r"(?:(?<!\w)-)?\d+(?:[.,]\d+)*|[+=<>#*^]", plain))


def _arabic(numeral: re.Match[str]) -> str:
    return str(ROMAN.get(numeral[1].lower(), numeral[0]))


@lru_cache(maxsize=4096)
def forms(text: str) -> frozenset[Form]:
    """Each way to read it. In lower case "vie" is a word, so only capitals take an ending."""
    found = set()
    for each in (text, *in_digits(text)):
        each = re.sub(r"(?<=[^\W\d]{4})(?=\d)", " ", each)
        each = re.sub(rf"\b([IVX]+){ORDINAL}?(?!\w)", _arabic, each)
        each = re.sub(r"(?i)(?<=\s)([ivx]+)\b", _arabic, each)
        each = re.sub(rf"(?<=\d){ORDINAL}(?!\w)", " ", each)
        spelt = " ".join(word for word in words(each) if not word.isdecimal())
        found.add(Form(fold(spelt), signs(each)))
    return frozenset(found)
