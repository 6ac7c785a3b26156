"""The cards. A flag card is its country's code, and a joker is "joker:" and its topic."""

import math
from collections.abc import Collection, Sequence
from itertools import cycle, islice
from random import Random

from geoquiz.questions import JOKER_TOPICS

SLOTS = 36
JOKERS = 8
FULL_DECK = 197


def is_joker(card: str | None) -> bool:
    return card is not None and card.startswith("joker:")


def is_flag(card: str | None) -> bool:
    return card is not None and not is_joker(card)


def joker_topic(card: str) -> str:
    return card.removeprefix("joker:")


def new_deck(countries: Sequence[str], rng: Random, topics_off: Collection[str] = ()) -> list[str]:
    """One card per country, and jokers in proportion: two per topic in the full deck."""
    jokers = min(JOKERS, math.ceil(JOKERS * len(countries) / FULL_DECK))
    topics = [t for t in rng.sample(JOKER_TOPICS, len(JOKER_TOPICS)) if t not in topics_off]
    return [*countries, *(f"joker:{topic}" for topic in islice(cycle(topics), jokers))]
