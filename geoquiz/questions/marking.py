"""Judges an answer to a question that holds its own words."""

import re
from collections.abc import Iterator

from geoquiz.atlas import Atlas
from geoquiz.atlas.globe import Position, distance_km
from geoquiz.atlas.spelling import fold
from geoquiz.questions import typed
from geoquiz.questions.labels import spellings
from geoquiz.questions.numbers import readings, readings_with_unit
from geoquiz.questions.own import CHOICES, OwnQuestion
from geoquiz.questions.question import Verdict

# A finger cannot hit Malta, so a small country counts within this of its middle or its capital.
SMALL_COUNTRY_KM2 = 30_000
NEAR_ENOUGH_KM = 120

MODES = {"multi_choice": "several", "short_answer": "typed", "numeric": "typed", "locate": "map"}


def mode_of(question: OwnQuestion) -> str:
    """An answer is always text: "2" or "0 3" for options, words, or "48.8 2.3" for a point."""
    return MODES.get(question.kind, "options")


def _alternatives(answer: str, atlas: Atlas) -> Iterator[str]:
    """One cell may hold "Sucre / La Paz", "Kyiv (Kiev)" or "Pretoria, Cape Town"."""
    yield answer
    parts = [
        part.strip() for part in re.split(r"[()]|\s/\s|(?<=[^\W\d]{3})/(?=[^\W\d]{3})", answer)
    ]
    is_a_place = typed.lexicon("city", atlas).keys() | typed.lexicon("country", atlas).keys()
    if "(" in answer:
        # Brackets may hold a remark, such as "(official)".
        parts = [parts[0], *(part for part in parts[1:] if fold(part) in is_a_place)]
    yield from filter(None, parts)
    listed = answer.split(",")
    if all(fold(part) in typed.lexicon("city", atlas) for part in listed):
        yield from listed


def _fits(pattern: str, text: str) -> bool:
    first, *middle, last = (part.replace("\\*", "*") for part in re.split(r"(?<!\\)\*", pattern))
    if not text.startswith(first):
        return False
    at = len(first)
    for part in middle:
        if (at := text.find(part, at)) < 0:
            return False
        at += len(part)
    return text[at:].endswith(last)


def _squeezed(text: str) -> str:
    return "".join(text.casefold().replace("−", "-").replace("’", "'").split())


def _judge_typed(question: OwnQuestion, text: str, atlas: Atlas, exact: bool) -> Verdict:
    text, worded = " ".join(text.split()), []
    for answer in (" ".join(answer.split()) for answer in question.answers):
        if question.wildcards and re.search(r"(?<!\\)\*", answer):
            right = (
                _fits(answer, text) if question.exact else _fits(answer.casefold(), text.casefold())
            )
        elif question.exact:
            right = answer == text
        else:
            answer = answer.replace("\\*", "*") if question.wildcards else answer
            right = _squeezed(answer) == _squeezed(text) or bool(
                {*readings(answer)} & {*readings(text)}
            )
            # In a date, a sum or a formula every sign counts, and there is no such thing as a typo.
            worded += (
                [] if re.search(r"[\d+=<>#*^]", answer) else list(_alternatives(answer, atlas))
            )
        if right:
            return Verdict(True)
    if question.country in atlas:
        facts = atlas[question.country].facts
        for option in (f"country:{question.country}", *(f"city:{key}" for key in facts.capitals)):
            names = spellings(option, atlas)
            asked = any(fold(name) in fold(question.prompt) for name in names)
            worded += names if not asked and {*map(fold, names)} & {*map(fold, worded)} else []
    known = [
        typed.lexicon_of([("right", worded)]),
        *(typed.lexicon(k, atlas) for k in ("country", "city")),
    ]
    named, typo = typed.read(text, known)
    if "right" not in named or (typo and exact):
        return Verdict(False)
    spelling = atlas.catalogue.t("Mind the spelling: {answer}.", answer=question.answers[0])
    return Verdict(True, "typo", spelling) if typo else Verdict(True)


def read_point(text: str) -> Position | None:
    found = re.fullmatch(r"\s*(-?\d{1,2}(?:\.\d+)?)[\s,]+(-?\d{1,3}(?:\.\d+)?)\s*", text)
    return (float(found[1]), float(found[2])) if found and abs(float(found[1])) <= 90 else None


def _judge_point(question: OwnQuestion, point: Position, atlas: Atlas) -> Verdict:
    words = atlas.catalogue
    if question.point:
        away = distance_km(point, question.point)
        return Verdict(
            away <= question.radius_km, "", words.t("{km} km away.", km=words.number(round(away)))
        )
    country, hit = atlas[question.country], atlas.at(*point)
    away = min(distance_km(point, place) for place in (country.position, country.facts.middle))
    # Pointing right at San Marino is still no way to answer "the Vatican".
    is_small = country.area_km2 < SMALL_COUNTRY_KM2 and (
        not hit or hit.area_km2 >= SMALL_COUNTRY_KM2
    )
    if hit == country or (is_small and away <= NEAR_ENOUGH_KM):
        return Verdict(True)
    return Verdict(
        False, "", words.t("You pointed at: {country}.", country=hit.name) if hit else ""
    )


def judge(question: OwnQuestion, answer: str, atlas: Atlas, exact: bool = False) -> Verdict:
    answer = answer[: typed.LONGEST_ANSWER * 3]
    if question.kind in CHOICES:
        picked = {int(place) if place.isdecimal() else -1 for place in answer.split()}
        # Two options that read the same are both right, or both wrong.
        texts = {question.options[p] if 0 <= p < len(question.options) else None for p in picked}
        if question.kind == "multi_choice":
            return Verdict(texts == set(question.answers))
        return Verdict(len(picked) == 1 and texts <= set(question.answers))
    if question.kind == "numeric":
        given = readings_with_unit(answer)
        near = (abs(n - v) <= t + 1e-9 * max(abs(v), t) for n in given for v, t in question.numbers)
        return Verdict(any(near))
    if question.kind == "locate":
        point = read_point(answer)
        return _judge_point(question, point, atlas) if point else Verdict(False)
    return _judge_typed(question, answer, atlas, exact)
