"""Puts any logged question, the atlas's or a teacher's, into one language and onto a screen."""

from dataclasses import replace
from random import Random
from typing import Any

from geoquiz.atlas import Atlas
from geoquiz.locale import N_
from geoquiz.questions.item import Item
from geoquiz.questions.marking import mode_of
from geoquiz.questions.own import TRUE_FALSE, OwnQuestion, plain_number
from geoquiz.questions.question import Question

LOCATE = N_("Find it on the map: {country}.")


def own_item(question: OwnQuestion, rng: Random) -> Item:
    """Its options are shuffled once and for all, so that a reload shows the same ones."""
    ready = question.tidied().shuffled(rng)
    return Item(
        "fact",
        "own",
        ready.country,
        ready.options,
        min(ready.right, default=0),
        own=ready.to_json(),
    )


def locate_item(code: str) -> Item:
    return Item("locate", "locate", code, (), 0)


def posed(item: Item, atlas: Atlas) -> OwnQuestion:
    words = atlas.catalogue
    if item.own is not None:
        own = OwnQuestion.from_json(item.own)
        return (
            replace(own, options=tuple(map(words.t, TRUE_FALSE)))
            if own.kind == "true_false"
            else own
        )
    country = atlas[item.country]
    if item.kind == "locate":
        return OwnQuestion("locate", words.t(LOCATE, country=country.name), country=item.country)
    question = Question(item, atlas)
    return OwnQuestion(
        "single_choice",
        question.prompt,
        question.options,
        (item.right,),
        country=item.country,
        picture=country.facts.flag.picture if item.kind == "country" else "",
        explanation=words.term(country.facts.capital_note) if item.kind == "capital" else "",
    )


def asking(question: OwnQuestion, atlas: Atlas) -> dict[str, Any]:
    """What a pupil sees before answering."""
    country = atlas.get(question.country)
    is_flag = country and question.picture == country.facts.flag.picture
    alt = (
        country.flag_description
        if country and is_flag
        else atlas.catalogue.t("The question’s picture")
    )
    return {
        "text": question.prompt,
        "mode": mode_of(question),
        "options": list(question.options),
        "of_country": question.kind == "locate" and not question.point,
        "image": {"picture": question.picture, "alt": alt} if question.picture else None,
    }


def right_answers(question: OwnQuestion, atlas: Atlas) -> list[str]:
    words = atlas.catalogue
    if question.kind == "numeric":
        return [
            words.number(plain_number(value))
            + (f" ± {words.number(plain_number(margin))}" if margin else "")
            for value, margin in question.numbers
        ]
    if question.kind == "locate" and question.point:
        lat, lon = (words.number(round(degrees, 1)) for degrees in question.point)
        return [words.t("latitude {lat}, longitude {lon}", lat=lat, lon=lon)]
    return [atlas[question.country].name] if question.kind == "locate" else list(question.answers)


def solution(question: OwnQuestion, atlas: Atlas) -> dict[str, Any]:
    """What is shown once the answer is no secret."""
    shown = {
        "answers": right_answers(question, atlas),
        "right": list(question.right),
        "place": None,
    }
    if question.kind == "locate":
        place = {"point": list(question.point or atlas[question.country].facts.middle)}
        target = {"radius_km": question.radius_km} if question.point else {"code": question.country}
        return shown | {"explanation": question.explanation, "place": place | target}
    return shown | {"explanation": question.explanation}
