"""Draws a question about a country."""

from collections.abc import Callable, Collection
from functools import partial
from random import Random

from geoquiz.atlas import Country
from geoquiz.locale import N_, BadInput, Refusal
from geoquiz.questions import facts, topics
from geoquiz.questions.fairness import Offer, shuffled, wrong_options
from geoquiz.questions.item import Item
from geoquiz.questions.question import Question

JOKER_TOPICS = ("currency", "language", "religion", "area")
TOPICS = ("country", "capital", "fact", *JOKER_TOPICS)

_OFFERS: dict[str, Callable[[Country, Random], Offer | None]] = {
    "capital": topics.capital,
    "currency": topics.currency,
    "language": topics.language,
    "religion": topics.religion,
    "area": topics.area,
    **facts.KINDS,
}


class NoSafeAnswer(Refusal, LookupError):
    """The topic has no answer for this country that is both certain and not given away."""


def draw_kind(
    country: Country, kind: str, rng: Random, among: Collection[str] | None = None
) -> Item | None:
    if kind in country.facts.unasked or kind in country.atlas.world.topics_off:
        return None
    make = partial(topics.flag, among=among) if kind == "country" else _OFFERS[kind]
    offer = make(country, rng)
    wrong = offer and wrong_options(offer, country.atlas)
    if not offer or not wrong:
        return None
    options = shuffled([offer.right, *wrong], rng)
    topic = "fact" if kind in facts.KINDS else kind
    return Item(topic, kind, country.code, tuple(options), options.index(offer.right), offer.also)


def draw(country: Country, topic: str, rng: Random, among: Collection[str] | None = None) -> Item:
    """`among` holds the countries in play, from which a flag's wrong options come."""
    if topic not in TOPICS:
        raise BadInput(
            N_("There is no topic “{topic}”. Choose one of: {choices}."),
            topic=topic,
            choices=", ".join(TOPICS),
        )
    for kind in shuffled(facts.KINDS, rng) if topic == "fact" else [topic]:
        if item := draw_kind(country, kind, rng, among):
            return item
    raise NoSafeAnswer(
        N_("{country}: the topic “{topic}” has no safe answer."), country=country.name, topic=topic
    )


def can_ask(country: Country, topic: str) -> bool:
    return topic == "fact" or draw_kind(country, topic, Random(0)) is not None


def ask(country: Country, topic: str, seed: int | None = None) -> Question:
    """A four-option question in the country's own atlas language.

    Raises LookupError where the topic has no safe answer for that country.
    """
    if not isinstance(country, Country):
        raise TypeError(f"ask() takes a Country, such as load_atlas()['PE'], not {country!r}")
    # Each country gets its own stream, or one seed would put every right answer in one place.
    rng = Random(None if seed is None else f"{seed} {country.code} {topic}")
    return Question(draw(country, topic, rng), country.atlas)
