"""What a pupil studies of a set: its own questions, and some skills for each of its places."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from random import Random

from geoquiz.atlas import Atlas
from geoquiz.maps import Feature
from geoquiz.questions import Question, can_ask
from geoquiz.questions.coordinates import hemisphere
from geoquiz.questions.draw import GLOBE_TOPICS, subject_of
from geoquiz.questions.fairness import echoes
from geoquiz.questions.place_topics import FIELD
from geoquiz.questions.topics import capital_of
from geoquiz.sets import QuestionSet
from geoquiz.sets.topics import topics_for

SKILLS = ("country", "flag", "capital", "capital_of", "locate", "shape", "label")
TOPICS = ("country", "capital", "locate", "name", "label")  # the skills that any map can have
SMALLEST_SHAPE_KM2 = 9_000  # the map draws anything smaller with a handful of points


@lru_cache(maxsize=4096)
def _is_askable(skill: str, place: str, atlas: Atlas) -> bool:
    country = atlas[place]
    if skill in ("locate", "shape", "label"):
        return skill != "shape" or country.area_km2 >= SMALLEST_SHAPE_KM2
    if skill == "capital_of" and echoes(capital_of(country), country):
        return False  # Djibouti, Djibouti
    return can_ask(country, "capital" if skill.startswith("capital") else "country")


def skills_of(question_set: QuestionSet) -> list[str]:
    """Returns those that a pupil can choose among."""
    if question_set.countries:
        return list(SKILLS)
    every = (topics_for(key, TOPICS, "expert") for key in question_set.places)
    possible = {subject_of(topic) for topics in every for topic in topics}
    return [skill for skill in SKILLS if skill in possible]


def deck_of(question_set: QuestionSet, skills: Iterable[str], atlas: Atlas) -> list[Question]:
    """Returns them undrawn, each once. Coordinates and a teacher's own fields are always asked."""
    playing, atlas = question_set.in_play(atlas), atlas.carrying(question_set.pictures)
    places = replace(playing, questions=()).places_in_play(atlas)
    codes = [place.id for place in places if place.id in atlas]
    chosen = [skill for skill in SKILLS if skill in skills]
    pairs = [(s, code) for s in chosen for code in codes if _is_askable(s, code, atlas)]
    topics = [topic for topic in TOPICS if subject_of(topic) in chosen]
    topics += [t for t in playing.topics if t in GLOBE_TOPICS or t.startswith(FIELD)]
    pairs += [
        (subject_of(topic), place.id)
        for place in places
        if isinstance(place, Feature)
        for topic in topics_for(place.id, topics, playing.level)
        if _has_an_answer(topic, place)
    ]
    own = {question.id: question.undrawn for question in question_set.askable(atlas)}
    return [*own.values(), *(Question(subject=subject, place=key) for subject, key in pairs)]


def _has_an_answer(topic: str, place: Feature) -> bool:
    if topic.startswith(FIELD):
        return bool(place.facts.get(topic.removeprefix(FIELD)))
    return topic != "hemisphere" or bool(hemisphere(place, Random(0)))
