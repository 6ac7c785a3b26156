"""Judges an answer to a question that holds its own words."""

import re

from geoquiz.atlas import Atlas
from geoquiz.atlas.globe import Position, distance_km
from geoquiz.questions import typed
from geoquiz.questions.numbers import readings_with_unit
from geoquiz.questions.own import CHOICES, OwnQuestion
from geoquiz.questions.own_typed import judge_typed
from geoquiz.questions.question import Verdict

# A finger cannot hit Malta, so a small country counts within this of its middle or its capital.
SMALL_COUNTRY_KM2 = 30_000
NEAR_ENOUGH_KM = 120
DOT_KM2 = 500

MODES = {"multi_choice": "several", "short_answer": "typed", "numeric": "typed", "locate": "map"}


def mode_of(question: OwnQuestion) -> str:
    """An answer is always text: "2" or "0 3" for options, words, or "48.8 2.3" for a point."""
    return MODES.get(question.kind, "options")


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
    # A tap on Rome falls on the Vatican's dot.
    is_enclave = hit and hit.area_km2 < DOT_KM2 and country.code in hit.neighbours
    if hit == country or is_enclave or (is_small and away <= NEAR_ENOUGH_KM):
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
    return judge_typed(question, answer, atlas, exact)
