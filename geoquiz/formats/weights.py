"""Moodle marks by percentages. Its formats, and Canvas's, share how those become questions."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from unicodedata import normalize

from geoquiz.formats.markup import NO_TEXT
from geoquiz.locale import BadInput
from geoquiz.maps.spelling import PLAIN_LETTERS
from geoquiz.questions import Question
from geoquiz.questions.kinds import Choice, Match, MultiChoice, Order, Typed
from geoquiz.questions.kinds.parts import InParts, Part
from geoquiz.questions.numbers import NOT_A_NUMBER, ambiguous, readings

Weighted = Sequence[tuple[str, float]]

FULL = 99.9
PLAIN_CAPITALS = str.maketrans({"Æ": "Ae", "Œ": "Oe", "Ø": "O", "Ł": "L", "Đ": "D", "Þ": "Th"})
COUNTRY_TAG = "country-"
ORDER_TAG = "put-in-order"  # on matching whose cues are only 1, 2 and 3


def choice(options: Weighted, several: bool) -> Choice:
    least = 0 if several else FULL
    right = tuple(index for index, (_, weight) in enumerate(options) if weight > least)
    if any(not text for text, _ in options):
        raise BadInput(NO_TEXT)
    return (MultiChoice if several else Choice)(
        options=tuple(text for text, _ in options), right=right
    )


def short_answer(answers: Weighted, exact: bool = False, feedback: Sequence[str] = ()) -> Typed:
    """Moodle takes the first answer that fits, so a wrong one overrules those after it."""
    accepted, refused = list[str](), list[tuple[str, int]]()
    for (text, weight), spelt in zip(answers, feedback or [""] * len(answers), strict=True):
        if weight <= FULL and text.strip("*"):
            refused.append((text, len(accepted)))
        elif weight > FULL and text and not (spelt in accepted and text in variants(spelt)):
            accepted.append(text)
    has_stars = any("*" in text for text in (*accepted, *dict(refused)))
    return Typed(accepted=tuple(accepted), exact=exact, wildcards=has_stars, refused=tuple(refused))


def matching(pairs: Sequence[tuple[str, str]], tags: str = "") -> Question:
    """An answer with no cue belongs nowhere."""
    parts = tuple(Part(text, cue) for cue, text in pairs if cue)
    if ORDER_TAG in tags:
        return Order(parts=tuple(Part(part.text) for part in parts))
    return Match(parts=parts, extras=tuple(text for cue, text in pairs if not cue))


def pairs_of(question: InParts) -> list[tuple[str, str]]:
    cued = zip((slot["cue"] for slot in question.slots), question.answers, strict=True)
    return [*cued, *(("", text) for text in question.extras)]


def between(low: float, high: float) -> tuple[float, float]:
    """Returns the middle and the margin, without the last digit's noise."""
    middle = float(f"{low / 2 + high / 2:.14g}")
    return middle, float(f"{abs(high / 2 - low / 2):.9g}")


def within(text: str) -> tuple[float, float]:
    """Reads 8849:50, or 8800..8900."""
    if ".." in text:
        return between(*map(number, text.split("..", 1)))
    value, _, tolerance = text.partition(":")
    return number(value.strip()), abs(number(tolerance)) if tolerance.strip() else 0


@lru_cache(maxsize=256)
def number(text: str) -> float:
    """Moodle writes a decimal point. A comma is read as one, unless it could group digits."""
    found = readings(text)
    if not found:
        raise BadInput(NOT_A_NUMBER, text=text[:40])
    if len(found) > 1 and "," in text:
        raise ambiguous(text, found[1])
    return found[0]


def weights_of(question: Question) -> list[str]:
    """For each option. Moodle takes only certain percentages, and all of these are among them."""
    if not isinstance(question, MultiChoice):
        return ["100" if index in question.right else "0" for index in range(len(question.options))]
    share = f"{100 / len(question.right):.5f}".rstrip("0").rstrip(".")
    return [share if index in question.right else "-100" for index in range(len(question.options))]


def variants(text: str) -> list[str]:
    """Returns it as a keyboard types it: with no accents, and with either apostrophe."""
    bare = "".join(c for c in normalize("NFD", text) if not "\u0300" <= c <= "\u036f")
    bare = (
        normalize("NFC", bare).translate(PLAIN_LETTERS | PLAIN_CAPITALS)
        if bare[:1] < "\u0250"
        else text
    )
    typed = (re.sub("['’]", mark, each) for each in (text, bare) for mark in "'’")
    return [each for each in dict.fromkeys(typed) if each != text]


def answers_of(question: Typed) -> Iterator[tuple[str, int, str]]:
    """Yields each answer with its percentage, and for a variant the right spelling.

    Moodle compares letter for letter.
    """

    def starred(text: str) -> str:
        return text if question.wildcards else text.replace("*", "\\*")

    for index, text in enumerate([*question.answers, ""]):
        refused = (each for each, at in question.refused if index == min(at, len(question.answers)))
        yield from ((starred(each), 0, "") for each in refused)
        others = [] if question.exact else [v for v in variants(text) if v not in question.answers]
        yield from [(starred(text), 100, "")] * bool(text)
        yield from ((starred(each), 100, starred(text)) for each in others)


def tags_of(question: Question) -> list[str]:
    tied = [COUNTRY_TAG + question.place] * bool(question.place)
    return tied + [ORDER_TAG] * isinstance(question, Order)


def country_in(tags: str) -> str:
    found = re.search(rf"\b{COUNTRY_TAG}([A-Z][A-Z\d-]*)\b", tags)
    return found[1] if found else ""
