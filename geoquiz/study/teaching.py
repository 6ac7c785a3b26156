"""An exercise in words and pictures: before the answer, and with what a miss can teach."""

from typing import Any

from geoquiz.atlas import Atlas, Country
from geoquiz.atlas.pictures import face
from geoquiz.questions import Item, Question, posing
from geoquiz.questions.card import about_the_place
from geoquiz.questions.labels import label
from geoquiz.questions.question import PROMPTS
from geoquiz.study.cards import SKILLS, Card, place_of
from geoquiz.study.exercise import Exercise

Json = dict[str, Any]

LETTERS = "ABCDEF"
OF_STUDY_ALONE = ("flag", "capital_of", "shape")


def prompt(card: Card, atlas: Atlas) -> str:
    t = atlas.catalogue.t
    if card.own:
        return card.question.prompt or t("The question’s picture")
    country = atlas[card.country]
    of_country = atlas.names["country"][card.country].of
    return {
        "flag": t("Which is the flag {of_country}?", of_country=of_country),
        "capital_of": t("Which country has this capital: {city}?", city=country.capitals[0]),
        "shape": t("Which country is lit on the map?"),
        "locate": t(posing.LOCATE, country=country.name),
    }.get(card.kind) or t(PROMPTS[card.kind], of_country=of_country, country=country.name)


def asking(exercise: Exercise, atlas: Atlas) -> Json:
    card, item, mode = exercise
    if card.own or mode == "map" or card.kind not in (*OF_STUDY_ALONE, "locate"):
        shown = posing.asking(posing.posed(item, atlas), atlas) | {"mode": mode}
        return shown | ({"options": []} if mode == "typed" else {})
    offered = [atlas[place_of(option)] for option in item.options] if mode == "options" else []
    names, country = [each.name for each in offered], atlas[card.country]
    shown = {"text": prompt(card, atlas), "mode": mode, "options": names, "image": None}
    if card.kind == "flag":
        return shown | {"options": [], "flags": list(map(face, offered))}
    if card.kind == "locate":
        pins = [list(each.facts.middle) for each in offered]
        return shown | {"options": list(LETTERS[: len(pins)]), "pins": pins}
    if card.kind == "shape":
        frame = list(country.facts.frame)
        return shown | {"shape": {"code": country.code, "frame": frame, "position": country.pin}}
    return shown


def _flags_compared(country: Country, other: Country | None) -> Json:
    flag, words = country.facts.flag, country.atlas.catalogue
    shown = [country, other] if other else [country]
    hints = (
        a.facts.flag.hint
        for a, b in zip(shown, shown[::-1], strict=True)
        if b.code in a.facts.flag.hinted
    )
    hint = next(hints, "" if other else flag.hint or flag.note)
    flags = [face(each) | {"name": each.name} for each in shown]
    return {"flags": flags, "note": words.term(hint)}


def _pin(option: str, is_city: bool, atlas: Atlas) -> Json | None:
    if not (country := atlas.get(place_of(option))):
        return None
    city = atlas.world.cities.get(option.partition(":")[2])
    if city and city.is_placed:
        name = f"{label(option, atlas)} ({country.name})"
        return {"position": list(city.position), "label": name, "code": country.code}
    is_city = is_city and bool(country.pin)
    name = f"{country.capitals[0]} ({country.name})" if is_city else country.name
    position = country.position if is_city else country.facts.middle
    return {"position": list(position), "label": name, "code": country.code}


def _places_compared(card: Card, confused: str, atlas: Atlas) -> Json:
    is_city, country = card.kind.startswith("capital"), atlas[card.country]
    pins = [_pin(option, is_city, atlas) for option in (f"country:{card.country}", confused)]
    note = atlas.catalogue.term(country.facts.capital_note) if is_city else ""
    return {"pins": list(filter(None, pins)), "note": note or about_the_place(country)}


def lesson(exercise: Exercise, confused: str, atlas: Atlas) -> Json:
    """The right answer, beside whatever it was taken for."""
    card, item, _ = exercise
    if card.kind in ("country", "flag"):
        other = atlas.get(place_of(confused))
        shown = _flags_compared(atlas[card.country], other)
        return shown | {"answer": atlas[card.country].name}
    if card.kind in ("capital", "capital_of", "locate", "shape"):
        answers = Question(item, atlas).answers if item.options else [atlas[card.country].name]
        return _places_compared(card, confused, atlas) | {"answer": " · ".join(answers)}
    solution = posing.solution(posing.posed(item, atlas), atlas)
    shown = {"answer": " · ".join(solution["answers"]), "note": solution["explanation"]}
    if place := solution["place"]:
        pins = [{"position": place["point"], "label": shown["answer"], "code": place.get("code")}]
        return shown | {"pins": [*pins, *filter(None, [_pin(confused, False, atlas)])]}
    return shown


def reminder(card: Card, item: Item | None, atlas: Atlas) -> Json:
    """One line for the list of what to look at again."""
    country = atlas.get(card.country)
    if card.own or not country:
        answers = posing.right_answers(card.question, atlas)
        return {"text": prompt(card, atlas), "answers": answers, "image": None}
    if item and card.kind not in SKILLS:
        text, answers = prompt(card, atlas), list(Question(item, atlas).answers[:1])
    else:
        text, answers = country.name, list(country.capitals) * card.kind.startswith("capital")
    return {"text": text, "answers": answers, "image": face(country)}
