"""An exercise in words and pictures: before the answer, and with what a miss can teach."""

from itertools import islice
from random import Random
from typing import Any

from geoquiz.atlas import CONTINENTS, Atlas, Country, atlas_of
from geoquiz.atlas.card_back import about_the_place
from geoquiz.atlas.pictures import face
from geoquiz.maps import Feature, Place, place_of
from geoquiz.questions import Question
from geoquiz.questions.draw import draw_about
from geoquiz.questions.kinds import Choice
from geoquiz.questions.labels import label
from geoquiz.study.deck import SKILLS

Json = dict[str, Any]

LETTERS = "ABCDEF"
MOST_NEAR = 3


def prompt(question: Question, atlas: Atlas) -> str:
    return question.worded(atlas).prompt or atlas.catalogue.t("The question’s picture")


def asking(question: Question) -> Json:
    """Adds the flags or the pins that study's own subjects show."""
    atlas, shown = question.atlas, dict(question.view())
    if not isinstance(question, Choice) or question.subject not in ("flag", "locate"):
        return shown
    offered = [atlas[place_of(ref)] for ref in question.refs]
    if question.subject == "flag":
        return shown | {"options": [], "flags": list(map(face, offered))}
    pins = [list(each.anchor) for each in offered]
    return shown | {"options": list(LETTERS[: len(pins)]), "pins": pins}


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
    return {"pins": list(filter(None, pins)), "note": note or _line_on(country)}


def _on_its_map(question: Question, place: Feature, confused: str) -> Json:
    def pin(each: Feature) -> Json:
        is_capital = question.subject == "capital" and each.capitals
        name = f"{each.capitals[0]} ({each.name})" if is_capital else each.name
        position = (is_capital and each.pin) or each.anchor
        return {"position": list(position), "label": name, "code": each.mark}

    other = place.map.get(place_of(confused))
    shown = list(filter(None, dict.fromkeys([place, other])))
    return {
        "pins": list(map(pin, shown)),
        "map": None if place.map.sort == "city" else place.map.drawing,
        "around": [[*each.anchor, each.frame[2]] for each in shown],
        "note": explanation(question),
    }


def _whereabouts(place: Feature, atlas: Atlas) -> str:
    """It names no country, since the shapes are so coarse as to put Lake Como in Switzerland."""
    words = atlas.catalogue
    # Nearness goes by places' middles, which say little of a river or a sea.
    if not place.map.frame and place.form != "point":
        return words.listed(
            words.t(CONTINENTS[key]) for key in place.continents if key in CONTINENTS
        )
    near = words.listed(other.name for other in islice(place.map.near(place), MOST_NEAR))
    return near and words.t("Nearest on this map: {names}.", names=near)


def _line_on(place: Place, subject: str = "") -> str:
    """It names the place, or a country's population would be read as that of the answer, a city."""
    if isinstance(place, Country):
        line = about_the_place(place, subject)
    else:
        line = _whereabouts(place, atlas_of(place.map)) if isinstance(place, Feature) else ""
    return f"{place.name} · {line}" if line not in ("", place.name) else ""


def explanation(question: Question) -> str:
    """Returns the teacher's own, or else a line on the place that the question is about."""
    place, notes = question.about, {}
    if question.explanation or question.mode == "parts" or not place:
        return question.explanation
    if isinstance(place, Country):
        flag = place.facts.flag
        notes = {"country": flag.hint or flag.note, "capital": place.facts.capital_note}
    note = question.atlas.catalogue.term(notes.get(question.subject, ""))
    return note or _line_on(place, question.subject)


def taught(question: Question, confused: str) -> Json:
    """The right answer, beside whatever it was taken for."""
    atlas, solution = question.atlas, question.solution()
    shown = {"answer": " · ".join(question.in_mode("typed").shown_answers)}
    if question.mode == "parts":
        return {
            "answer": " · ".join(solution["answers"]),
            "note": solution["explanation"],
            "solution": solution,
        }
    if isinstance(place := question.about, Feature) and not question.is_own:
        return shown | _on_its_map(question, place, confused)
    if question.subject in ("country", "flag"):
        return shown | _flags_compared(atlas[question.place], atlas.get(place_of(confused)))
    if question.subject in SKILLS and question.country:
        return shown | _places_compared(question, confused, atlas)
    told: Json = {"answer": " · ".join(solution["answers"]), "note": explanation(question)}
    if target := solution["place"]:
        pins = [{"position": target["point"], "label": told["answer"], "code": target.get("code")}]
        return told | {"pins": [*pins, *filter(None, [_pin(confused, False, atlas)])]}
    return told


def remark(question: Question, confused: str) -> str:
    """Says in words what a wrong option really is, where there is no room to show it."""
    atlas, country = question.atlas, question.country
    other = None if question.is_own else atlas.place(place_of(confused))
    if other and question.subject == "capital" and other.id != question.place:
        city, t = label(confused, atlas), atlas.catalogue.t
        return t("You chose {city} ({place}).", city=city, place=other.name)
    if isinstance(other, Country) and country and question.subject == "country":
        note = str(_flags_compared(country, other)["note"])
        return "" if note == _flags_compared(country, None)["note"] else note
    return ""


def reminder(question: Question) -> Json:
    """One line for the list of what to look at again."""
    text, country = prompt(question, question.atlas), question.country
    if (
        not question.is_own
        and not question.kind
        and question.subject not in SKILLS[:-1]
        and question.about
    ):
        # The log keeps no options, so the answer is drawn again.
        again = draw_about(question.about, question.subject, question.atlas, Random(0))
        question = again.worded(question.atlas) if again else question
    if question.subject in ("locate", "shape") and not country and question.about:
        return {"text": question.about.name, "answers": [], "image": None}
    if question.subject == "capital" and not country and question.about:
        return {"text": text, "answers": list(question.about.capitals), "image": None}
    if question.is_own or not country or question.subject == "label":
        return {"text": text, "answers": question.shown_answers, "image": None}
    if question.subject in SKILLS:
        answers = list(country.capitals) * question.subject.startswith("capital")
        return {"text": country.name, "answers": answers, "image": face(country)}
    return {"text": text, "answers": question.shown_answers, "image": face(country)}
