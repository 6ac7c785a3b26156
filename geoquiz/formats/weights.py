"""Moodle marks by percentages. GIFT and its XML share how those become right and wrong."""

import re
from collections.abc import Sequence

from geoquiz.locale import N_, BadInput
from geoquiz.questions import Question
from geoquiz.questions.kinds import Choice, MultiChoice, Typed
from geoquiz.questions.numbers import NOT_A_NUMBER, ambiguous, readings

Weighted = Sequence[tuple[str, float]]

FULL = 99.9
COUNTRY_TAG = "country-"


def choice(options: Weighted, several: bool) -> Choice:
    least = 0 if several else FULL
    right = tuple(index for index, (_, weight) in enumerate(options) if weight > least)
    if any(not text for text, _ in options):
        raise BadInput(
            N_("an option has no text. It may be a picture, which an option cannot hold.")
        )
    return (MultiChoice if several else Choice)(
        options=tuple(text for text, _ in options), right=right
    )


def short_answer(answers: Weighted, exact: bool = False) -> Typed:
    accepted = tuple(text for text, weight in answers if weight > FULL and text)
    return Typed(accepted=accepted, exact=exact, wildcards=any("*" in a for a in accepted))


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


def accepted_of(question: Typed) -> list[str]:
    return [text if question.wildcards else text.replace("*", "\\*") for text in question.answers]


def country_in(tags: str) -> str:
    found = re.search(rf"\b{COUNTRY_TAG}([A-Z][A-Z\d-]*)\b", tags)
    return found[1] if found else ""
