"""Draws a question about a place."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import islice
from random import Random

from geoquiz.atlas import Atlas, Country, atlas_of
from geoquiz.locale import N_, BadInput, Refusal
from geoquiz.maps import Feature, Level, Place
from geoquiz.questions import facts, place_topics, topics
from geoquiz.questions.fairness import WRONG_OPTIONS, wrong_options
from geoquiz.questions.kinds import Choice, Label, Locate
from geoquiz.questions.kinds.parts import Part
from geoquiz.questions.levels import suits_a_game
from geoquiz.questions.offer import Offer, shuffled
from geoquiz.questions.question import JOKER_TOPICS, Question

TOPICS = ("country", "capital", "fact", *JOKER_TOPICS)  # those of a card in Flags
MAP_TOPICS = ("locate", "name", "label")
GLOBE_TOPICS = ("plot", "read", "hemisphere")
ALL_TOPICS = (*TOPICS[:2], *MAP_TOPICS, *TOPICS[2:], *facts.SUBJECTS, *GLOBE_TOPICS)

_OFFERS: dict[str, Callable[[Country, Random], Offer | None]] = {
    "capital": topics.capital,
    "currency": topics.currency,
    "language": topics.language,
    "religion": topics.religion,
    "area": topics.area,
    **facts.SUBJECTS,
}


class NoSafeAnswer(Refusal, LookupError):
    """The topic has no answer for this place that is both certain and not given away."""


def offering(subject: str, place: str, offer: Offer, wrong: list[str], rng: Random) -> Choice:
    refs = tuple(shuffled([offer.right, *wrong], rng))
    right = (refs.index(offer.right),)
    return Choice(subject=subject, place=place, refs=refs, right=right, also=offer.also)


def locating(place: str) -> Locate:
    return Locate(subject="locate", place=place)


def labelling(places: Sequence[Place], rng: Random) -> Label | None:
    """The first place gives the question its id. They are numbered from north to south."""
    kept = sorted(place_topics.told_apart(places), key=lambda place: -place.anchor[0])
    parts = tuple(Part(at=place.anchor, place=place.id) for place in kept)
    return (
        Label("", parts, subject="label", place=places[0].id).shuffled(rng) if parts[1:] else None
    )


def draw_subject(
    country: Country, subject: str, rng: Random, among: Collection[str] | None = None
) -> Choice | None:
    if subject in country.facts.unasked or subject in country.atlas.world.topics_off:
        return None
    make = partial(topics.flag, among=among) if subject == "country" else _OFFERS[subject]
    offer = make(country, rng)
    wrong = offer and wrong_options(offer, country.atlas)
    return offering(subject, country.code, offer, wrong, rng) if offer and wrong else None


def draw_about(
    place: Place,
    subject: str,
    atlas: Atlas,
    rng: Random,
    among: Collection[str] | None = None,
    wrong_count: int = WRONG_OPTIONS,
) -> Question | None:
    """Returns None where that cannot be asked. A small map gives fewer options, or none."""
    if subject in ("locate", "plot"):
        return Locate(subject=subject, place=place.id)
    if subject == "label":
        near = islice(place_topics.neighbours(place, among), place_topics.LABELS - 1)
        return labelling([place, *near], rng)
    if isinstance(place, Country) and subject in ("country", *_OFFERS):
        return draw_subject(place, subject, rng, among)
    if not (offer := place_topics.offer(place, subject, rng, among)):
        return None
    fewer = (wrong_options(offer, atlas, count) for count in range(wrong_count, 0, -1))
    wrong = next(filter(None, fewer), list[str]())
    return offering(subject, place.id, offer, wrong, rng).in_mode("options" if wrong else "typed")


def _check_topic(topic: str, choices: Sequence[str]) -> None:
    if topic not in choices:
        raise BadInput(
            N_("There is no topic “{topic}”. Choose one of: {choices}."),
            topic=topic,
            choices=", ".join(choices),
        )


def _unsafe(place: Place, topic: str) -> NoSafeAnswer:
    return NoSafeAnswer(
        N_("{country}: the topic “{topic}” has no safe answer."), country=place.name, topic=topic
    )


def draw(
    country: Country,
    topic: str,
    rng: Random,
    among: Collection[str] | None = None,
    suits: Callable[[str], bool] = bool,
) -> Choice:
    """`among` holds the countries in play, from which a flag's wrong options come.

    `suits` says which kinds of fact may be drawn.
    """
    _check_topic(topic, TOPICS)
    for subject in filter(suits, shuffled(facts.SUBJECTS, rng)) if topic == "fact" else [topic]:
        if question := draw_subject(country, subject, rng, among):
            return question
    raise _unsafe(country, topic)


def draw_at(
    level: Level, country: Country, topic: str, rng: Random, among: Collection[str] | None = None
) -> Choice:
    """For a game. Every card has a fact, so a harder one is asked if none of its level is safe."""
    try:
        return draw(country, topic, rng, among, partial(suits_a_game, level))
    except NoSafeAnswer:
        return draw(country, topic, rng, among)


def subject_of(topic: str) -> str:
    """Returns what the answer log calls it."""
    return "shape" if topic == "name" else topic


def can_ask(country: Country, topic: str) -> bool:
    return topic == "fact" or draw_subject(country, topic, Random(0)) is not None


def ask(country: Place, topic: str, seed: int | None = None) -> Question:
    """A question about a country or any other place, in the language of its map.

    Raises LookupError where the topic has no safe answer for that place.
    """
    place = country  # the argument keeps its released name
    if not isinstance(place, Country | Feature):
        raise TypeError(
            f"ask() takes a Country or a Place, such as load_atlas()['PE'], not {place!r}"
        )
    # Each place gets its own stream, or one seed would put every right answer in one place.
    rng = Random(None if seed is None else f"{seed} {place.id} {topic}")
    if isinstance(place, Country):
        if topic in TOPICS:
            return draw(place, topic, rng).worded(place.atlas)
        atlas, fields = place.atlas, []
    else:
        atlas = atlas_of(place.map)
        fields = [place_topics.FIELD + field for field in place.map.fields]
    _check_topic(topic, [*ALL_TOPICS, *fields])
    if not (question := draw_about(place, subject_of(topic), atlas, rng)):
        raise _unsafe(place, topic)
    return question.worded(atlas)
