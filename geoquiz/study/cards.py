"""A card is one thing to know, such as the capital of Peru. The answer log is kept by card."""

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from geoquiz.atlas import Atlas
from geoquiz.questions import Item, OwnQuestion, can_ask
from geoquiz.questions.fairness import echoes
from geoquiz.questions.topics import capital_of
from geoquiz.sets import QuestionSet

SKILLS = ("country", "flag", "capital", "capital_of", "locate", "shape")
SMALLEST_SHAPE_KM2 = 9_000  # the map draws anything smaller with a handful of points


class Card(NamedTuple):
    kind: str  # a skill, any other kind of the atlas's questions, or "own"
    country: str
    own: str = ""  # a teacher's question, as JSON

    @property
    def question(self) -> OwnQuestion:
        return OwnQuestion.from_json(json.loads(self.own))


class Given(NamedTuple):
    """One answer in the log."""

    card: Card
    at: float
    right: bool
    choices: int  # how many options there were; 0 if it was typed or pointed at
    confused: str = ""  # the id of what was given instead, or "text:" and a teacher's option


def own_card(question: OwnQuestion) -> Card:
    """The same however its options were shuffled."""
    question = replace(question.tidied(), id="")
    if not question.keeps_its_order:
        places = sorted(range(len(question.options)), key=question.options.__getitem__)
        question = question.keeping(places)
    fields = OwnQuestion.from_json(question.to_json()).to_json()
    return Card("own", question.country, json.dumps(fields, sort_keys=True))


def card_of(item: Item) -> Card:
    return own_card(OwnQuestion.from_json(item.own)) if item.own else Card(item.kind, item.country)


def place_of(option: str) -> str:
    """The country that an option such as "country:PE" or "city:PE:Lima" lies in."""
    kind, _, key = option.partition(":")
    return key[:2] if kind in ("country", "city") else ""


@lru_cache(maxsize=4096)
def _is_askable(card: Card, atlas: Atlas) -> bool:
    country = atlas[card.country]
    if card.kind in ("locate", "shape"):
        return card.kind == "locate" or country.area_km2 >= SMALLEST_SHAPE_KM2
    if card.kind == "capital_of" and echoes(capital_of(country), country):
        return False  # Djibouti, Djibouti
    return can_ask(country, "capital" if card.kind.startswith("capital") else "country")


def deck_of(question_set: QuestionSet, skills: Iterable[str], atlas: Atlas) -> list[Card]:
    """A set's own questions, and those skills for each of its countries."""
    codes = [c for c in question_set.countries if c in atlas and c not in atlas.world.left_out]
    cards = (Card(skill, code) for skill in SKILLS if skill in skills for code in codes)
    own = question_set.askable(atlas)
    return [*dict.fromkeys(map(own_card, own)), *(c for c in cards if _is_askable(c, atlas))]
