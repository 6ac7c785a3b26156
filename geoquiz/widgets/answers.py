"""Turns an answer that is given from code into a response."""

import math
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from numbers import Real
from typing import Any

from geoquiz.maps import Place
from geoquiz.maps.globe import check_position
from geoquiz.questions import Question, Response
from geoquiz.questions.kinds import Number, TrueFalse
from geoquiz.questions.kinds.parts import InParts
from geoquiz.questions.response import Blank, Picked, Pointed, Written, decoded
from geoquiz.widgets.naming import place_anywhere

Answer = str | float | bool | Place | Iterable[Any] | None


def response_to(asked: Question, answer: Answer) -> Response:
    """Raises where the answer's shape does not suit the question, rather than mark it wrong."""
    if hasattr(answer, "tolist"):  # NumPy's numbers and arrays, and a Series
        answer = answer.tolist()  # type: ignore[union-attr]
    match answer:
        case None:
            return Blank()
        case bool() if isinstance(asked, TrueFalse):
            return Picked((int(not answer),))
        case Place():
            return Pointed(*answer.anchor) if asked.mode == "map" else Written(answer.name)
        case str() if asked.mode == "map" and not asked.on_screen(Written(answer)).text:
            place = place_anywhere(answer, asked.atlas)
            return Pointed(*place.anchor) if place else decoded(answer, "typed")
        case str():
            return decoded(answer, "typed")
        case int() | float() if not isinstance(answer, bool):
            return _number(asked, answer)
        case Mapping() if isinstance(asked, InParts):
            return _by_cue(asked, answer)
        case Iterable() if not isinstance(answer, Mapping):
            return _listed(asked, list(answer), is_ordered=not isinstance(answer, Set))
    raise _unsuited(asked, answer)


def _unsuited(asked: Question, answer: object) -> TypeError:
    wanted = {
        "map": "a place, its name, or (latitude, longitude)",
        "parts": "a list with an option for each part",
        "several": "a list of options",
        "options": "the text of an option",
    }.get(asked.mode, "one text or number")
    return TypeError(f"{asked.prompt!r} is answered with {wanted}, not with {answer!r}.")


def _number(asked: Question, number: float) -> Response:
    """Typed, 1.234 could also be a thousand and more. As a float it means one thing."""
    text = format(Decimal(repr(number)).normalize(), "f")
    # An option's index would be marked wrong, and so would the NaN of an empty cell.
    is_index = asked.mode != "typed" and not asked.on_screen(Written(text)).text
    if not math.isfinite(number) or (is_index and not asked.judge(text)):
        raise _unsuited(asked, number)
    is_doubtful = isinstance(asked, Number) and len(text.partition(".")[2]) == 3
    return Written(text + "0" * is_doubtful)


def _by_cue(asked: InParts, answer: Mapping[Any, Any]) -> Response:
    cues, given = [slot["cue"] for slot in asked.slots], {str(k): v for k, v in answer.items()}
    if unknown := [cue for cue in given if cue not in cues]:
        raise ValueError(f"{asked.prompt!r} has no part {unknown[0]!r}. Its parts are {cues}.")
    return _listed(asked, [given.get(cue, "") for cue in cues], is_ordered=True)


def _listed(asked: Question, items: list[Any], is_ordered: bool) -> Response:
    if asked.mode == "map" and len(items) == 2 and all(isinstance(each, Real) for each in items):
        check_position(*items)
        return Pointed(*map(float, items))
    if asked.mode == "several" or (asked.mode == "parts" and is_ordered):
        texts = [each.name if isinstance(each, Place) else str(each) for each in items]
        return asked.listing(texts)
    if len(items) == 1:
        return response_to(asked, items[0])
    raise _unsuited(asked, items)
