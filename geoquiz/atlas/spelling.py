"""Reduces a name to what matters when two spellings are compared."""

import re
import unicodedata
from functools import lru_cache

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


def words(text: str) -> list[str]:
    """Lower-case words with no accent and no punctuation."""
    apart = unicodedata.normalize("NFKD", text.replace("´", "'")).casefold()
    plain = "".join(c for c in apart if not unicodedata.category(c).startswith(("Mn", "Cf")))
    return re.findall(r"[^\W_]+", plain.translate(PLAIN_LETTERS))


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """One key for "Ste-Lucie", "sainte lucie" and "la Sainte Lucie"."""
    found = ["st" if word in SAINTS else word for word in words(text)]
    return "".join([word for word in found if word not in SMALL_WORDS] or found)


def run_together(text: str) -> str:
    """The key of a name typed with its small words and no spaces, such as "lapaz"."""
    return "".join(words(text))
