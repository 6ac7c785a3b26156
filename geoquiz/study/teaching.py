"""An exercise in words and pictures: before the answer, and with what a miss can teach."""

from typing import Any

from geoquiz.atlas import Atlas, Country
from geoquiz.atlas.card_back import about_the_place
from geoquiz.atlas.pictures import face
from geoquiz.maps import place_of
from geoquiz.questions import Question
from geoquiz.questions.kinds import Choice
from geoquiz.questions.labels import label
from geoquiz.study.deck import SKILLS

Json = dict[str, Any]

LETTERS = "ABCDEF"


def prompt(question: Question, atlas: Atlas) -> str:
    return question.worded(atlas).prompt or atlas.catalogue.t("The question’s picture")


def asking(question: Question) -> Json:
    """Adds the flags, the pins or the shape that study's own subjects show."""
    atlas, shown = question.atlas, dict(question.view())
    if not isinstance(question, Choice) or question.subject not in ("flag", "locate", "shape"):
        return shown
    offered, country = [atlas[place_of(ref)] for ref in question.refs], atlas[question.place]
    if question.subject == "flag":
        return shown | {"options": [], "flags": list(map(face, offered))}
    if question.subject == "locate":
        pins = [list(each.anchor) for each in offered]
        return shown | {"options": list(LETTERS[: len(pins)]), "pins": pins}
    return shown | {"shape": {"code": country.id, "frame": country.frame, "position": country.pin}}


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


def _places_compared(question: Question, confused: str, atlas: Atlas) -> Json:
    is_city, country = question.subject.startswith("capital"), atlas[question.place]
    pins = [_pin(option, is_city, atlas) for option in (f"country:{country.id}", confused)]
    note = atlas.catalogue.term(country.facts.capital_note) if is_city else ""
    return {"pins": list(filter(None, pins)), "note": note or about_the_place(country)}


def taught(question: Question, confused: str) -> Json:
    """The right answer, beside whatever it was taken for."""
    atlas, solution = question.atlas, question.solution()
    shown = {"answer": " · ".join(question.in_mode("typed").shown_answers)}
    if question.subject in ("country", "flag"):
        return shown | _flags_compared(atlas[question.place], atlas.get(place_of(confused)))
    if question.subject in SKILLS:
        return shown | _places_compared(question, confused, atlas)
    told: Json = {"answer": " · ".join(solution["answers"]), "note": solution["explanation"]}
    if place := solution["place"]:
        pins = [{"position": place["point"], "label": told["answer"], "code": place.get("code")}]
        return told | {"pins": [*pins, *filter(None, [_pin(confused, False, atlas)])]}
    return told | ({"solution": solution} if question.mode == "parts" else {})


def reminder(question: Question) -> Json:
    """One line for the list of what to look at again."""
    text, country = prompt(question, question.atlas), question.country
    if question.is_own or not country:
        return {"text": text, "answers": question.shown_answers, "image": None}
    if question.subject in SKILLS:
        answers = list(country.capitals) * question.subject.startswith("capital")
        return {"text": country.name, "answers": answers, "image": face(country)}
    return {"text": text, "answers": question.shown_answers, "image": face(country)}
