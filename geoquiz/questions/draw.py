"""Draws a question about a country."""

from collections.abc import Callable, Collection
from functools import partial
from random import Random

from geoquiz.atlas import Country
from geoquiz.locale import N_, BadInput, Refusal
from geoquiz.questions import facts, topics
from geoquiz.questions.fairness import Offer, shuffled, wrong_options
from geoquiz.questions.kinds import Choice, Locate
from geoquiz.questions.question import JOKER_TOPICS, Question

TOPICS = ("country", "capital", "fact", *JOKER_TOPICS)

_OFFERS: dict[str, Callable[[Country, Random], Offer | None]] = {
    "capital": topics.capital,
    "currency": topics.currency,
    "language": topics.language,
    "religion": topics.religion,
    "area": topics.area,
    **facts.SUBJECTS,
}


class NoSafeAnswer(Refusal, LookupError):
    """The topic has no answer for this country that is both certain and not given away."""


def offering(subject: str, place: str, offer: Offer, wrong: list[str], rng: Random) -> Choice:
    refs = tuple(shuffled([offer.right, *wrong], rng))
    right = (refs.index(offer.right),)
    return Choice(subject=subject, place=place, refs=refs, right=right, also=offer.also)


def locating(place: str) -> Locate:
    return Locate(subject="locate", place=place)


def draw_subject(
    country: Country, subject: str, rng: Random, among: Collection[str] | None = None
) -> Choice | None:
    if subject in country.facts.unasked or subject in country.atlas.world.topics_off:
        return None
    make = partial(topics.flag, among=among) if subject == "country" else _OFFERS[subject]
    offer = make(country, rng)
    wrong = offer and wrong_options(offer, country.atlas)
    return offering(subject, country.code, offer, wrong, rng) if offer and wrong else None


def draw(country: Country, topic: str, rng: Random, among: Collection[str] | None = None) -> Choice:
    """`among` holds the countries in play, from which a flag's wrong options come."""
    if topic not in TOPICS:
        raise BadInput(
            N_("There is no topic “{topic}”. Choose one of: {choices}."),
            topic=topic,
            choices=", ".join(TOPICS),
        )
    for subject in shuffled(facts.SUBJECTS, rng) if topic == "fact" else [topic]:
        if question := draw_subject(country, subject, rng, among):
            return question
    raise NoSafeAnswer(
        N_("{country}: the topic “{topic}” has no safe answer."), country=country.name, topic=topic
    )


def can_ask(country: Country, topic: str) -> bool:
    return topic == "fact" or draw_subject(country, topic, Random(0)) is not None


def ask(country: Country, topic: str, seed: int | None = None) -> Question:
    """A four-option question in the country's own atlas language.

    Raises LookupError where the topic has no safe answer for that country.
    """
    if not isinstance(country, Country):
        raise TypeError(f"ask() takes a Country, such as load_atlas()['PE'], not {country!r}")
    # Each country gets its own stream, or one seed would put every right answer in one place.
    rng = Random(None if seed is None else f"{seed} {country.code} {topic}")
    return draw(country, topic, rng).worded(country.atlas)
