"""People's names, as they are typed and as a screen tells them apart."""

import re
import unicodedata
from functools import cache
from typing import Literal

from geoquiz.locale import N_, BadInput

LONGEST_NAME = 24
MOST_ACCENTS = 30
# Where a pile could be. Looking for the accents themselves everywhere is twenty times slower.
_UNUSUAL_RUN = re.compile(f"[^\\0-\u02ff]{{{MOST_ACCENTS},}}")
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\ufe0f"


@cache
def _pile_of_accents() -> re.Pattern[str]:
    letters = map(chr, range(0x300, 0x1F000))
    marks = "".join(
        c for c in letters if unicodedata.combining(unicodedata.normalize("NFKD", c)[0])
    )
    return re.compile(f"([{marks}]{{{MOST_ACCENTS}}})[{marks}]+")


def normalised(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Sorting the accents on one letter takes quadratic time, so a pile of them is cut short."""
    if len(text) > 1000 and not text.isascii():
        text = _UNUSUAL_RUN.sub(lambda run: _pile_of_accents().sub(r"\1", run[0]), text)
    return unicodedata.normalize(form, text)


def tidy(name: str) -> str:
    spaced = " ".join(normalised("NFC", str(name)).split())
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))


def visible(name: str) -> str:
    """What tells one name from another on a screen."""
    inked = (c for c in name if unicodedata.category(c) != "Cf" and c not in BLANK_LETTERS)
    return " ".join("".join(inked).split()).casefold()


def checked_name(typed: str, longest: int) -> str:
    name = tidy(typed)
    if not visible(name):
        raise BadInput(N_("The name is blank. Type a name."))
    if len(name) > longest:
        raise BadInput(N_("That name is too long. Keep it to {limit} characters."), limit=longest)
    return name
