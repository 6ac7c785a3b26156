"""Reads the answer and the margin that a teacher types, and says what was understood."""

from collections.abc import Sequence
from dataclasses import replace

from geoquiz.locale import BadInput, catalogue
from geoquiz.questions import Question
from geoquiz.questions.kinds import Number
from geoquiz.questions.numbers import Quantity, margin_around, plain_number, quantity_in
from geoquiz.ui.pages.page import Json


def _read(written: tuple[str, str], lang: str) -> tuple[tuple[float, float], ...]:
    if not written[0].strip():
        return ()
    right = quantity_in(lang, written[0])
    margin = quantity_in(lang, written[1]) if written[1].strip() else Quantity(0)
    return ((right.number, margin_around(right, margin)),)


def with_numbers_read(question: Number, before: Sequence[Question], lang: str) -> Number:
    """What cannot be read leaves the question unfinished, and so unasked."""
    if not question.written:
        return question
    for earlier in before:  # not read again, since the screen's language may have changed
        if isinstance(earlier, Number) and earlier.written == question.written:
            kept = earlier.numbers[:1] and earlier.numbers[:1] + question.numbers[1:]
            return replace(question, numbers=kept)
    try:
        first = _read(question.written, lang)
    except BadInput:
        first = ()
    return replace(question, numbers=first and first + question.numbers[1:])


def numbers_shown(question: Number, lang: str) -> Json:
    """Returns what its two fields hold, and the line under them."""
    words = catalogue(lang)

    def spaced(number: float) -> str:  # no reader can take a space for a decimal mark
        whole = f"{plain_number(float(f'{number:.12g}')):,}".replace(",", "\u202f")
        return whole.replace(".", words.number(0.5)[1])

    if not question.numbers:
        try:
            _read(written := question.written or ("", ""), lang)
        except BadInput as cause:
            return {"written": written, "understood": "", "trouble": cause.told_in(lang)}
        return {"written": written, "understood": "", "trouble": ""}
    value, margin = question.numbers[0]
    understood = (
        words.t(
            "Right from {low} to {high}.", low=spaced(value - margin), high=spaced(value + margin)
        )
        if margin
        else words.t("Only {number} is right.", number=spaced(value))
    )
    written = question.written or (spaced(value), spaced(margin) if margin else "")
    return {"written": written, "understood": understood, "trouble": ""}
