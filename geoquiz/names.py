"""People's names, as they are typed and as a screen tells them apart."""

import unicodedata

from geoquiz.locale import N_, BadInput

LONGEST_NAME = 24
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\ufe0f"


def tidy(name: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", str(name)).split())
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
