"""JupyterQuiz's JSON."""

import math
from dataclasses import replace
from typing import Any

from geoquiz.formats import markup, weights
from geoquiz.formats.reading import Reading, check_answers, numbered
from geoquiz.formats.unread import unmarkable
from geoquiz.locale import BadInput
from geoquiz.questions import Question
from geoquiz.questions.kinds import UNREADABLE, Number


def _words(fields: dict[str, Any], key: str) -> str:
    given = fields.get(key)
    text = "" if given is None else str(given)
    shown = markup.plain(text) if markup.looks_like_html(text) else text
    return markup.collapsed(f"{shown} {fields.get('code') or ''}").encode(errors="replace").decode()


def _is_true(value: object) -> bool:
    return str(value).strip().lower() in ("true", "1", "1.0", "yes")


def _number(answer: dict[str, Any], precision: object) -> tuple[float, float]:
    if "value" not in answer and isinstance(ends := answer.get("range"), list) and len(ends) == 2:
        low, high = (weights.number(str(end)) for end in ends)
        return (low + high) / 2, abs(high - low) / 2
    value = weights.number(str(answer.get("value")))
    if not value or not str(precision).isdecimal() or not 0 < int(str(precision)[:3]) < 16:
        return value, 0
    # An answer is rounded to that many significant digits before it is compared.
    return value, 0.5 * 10.0 ** (math.floor(math.log10(abs(value))) + 1 - int(str(precision)))


def _question(fields: Any, reading: Reading) -> Question:
    listed = fields.get("answers") if isinstance(fields, dict) else None
    if not isinstance(listed, list) or not all(isinstance(answer, dict) for answer in listed):
        raise BadInput(UNREADABLE)
    check_answers(len(listed))
    answers = [answer for answer in listed if answer.get("type") != "default"]
    rights = [answer for answer in answers if _is_true(answer.get("correct"))]
    weighted = [
        (_words(answer, "answer"), 100.0 * _is_true(answer.get("correct"))) for answer in answers
    ]
    question: Question
    match kind := str(fields.get("type")).strip().lower():
        case "multiple_choice" | "many_choice":
            question = weights.choice(weighted, several=kind == "many_choice")
        case "numeric":
            question = Number(numbers=tuple(_number(a, fields.get("precision")) for a in rights))
        case "string":
            exact = any(_is_true(answer.get("match_case")) for answer in rights)
            question = replace(weights.short_answer(weighted, exact), wildcards=False, refused=())
        case _:
            raise unmarkable(kind)
    feedback = _words({"text": rights[0].get("feedback")}, "text") if len(rights) == 1 else ""
    picture = markup.picture_in(str(fields.get("question")), reading)
    return replace(
        question, prompt=_words(fields, "question"), explanation=feedback, picture=picture
    )


def read(listed: list[Any], reading: Reading) -> None:
    reading.count(len(listed))
    for number, fields in enumerate(listed, 1):
        with reading.item(numbered(number)):
            reading.add(_question(fields, reading))
