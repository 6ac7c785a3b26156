"""Says whether something is a word. A list is read when the first slip needs it."""

import gzip
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files


@cache
def _word_list(lang: str) -> bytes:
    """As one text with no accents. The library's own dictionary takes ten times the memory."""
    counts = gzip.decompress((files("spellchecker") / "resources" / f"{lang}.json.gz").read_bytes())
    listed = counts.translate(None, b" \n:,0123456789").decode().replace("ß", "ss")
    return unicodedata.normalize("NFKD", listed.replace("œ", "oe")).encode("ascii", "ignore")


@lru_cache(maxsize=4096)
def is_word(word: str, lang: str) -> bool:
    """The word is given as `words` gives it."""
    return f'"{word}"'.encode() in _word_list(lang)


def every_word(lang: str) -> set[str]:
    return {word for word in _word_list(lang).decode().split('"') if word.isalpha()}
