"""Draws a question of a deck with as many options as its pupil needs."""

from collections.abc import Collection, Sequence
from random import Random

from geoquiz.atlas import Atlas, Country
from geoquiz.maps.globe import distance_km
from geoquiz.questions import Question, topics
from geoquiz.questions.draw import draw_about, locating, offering
from geoquiz.questions.fairness import wrong_options
from geoquiz.questions.offer import Offer, shuffled

MOST_OPTIONS = 6
PINS_APART_KM = 350


def _spaced(country: Country, codes: Sequence[str]) -> list[str]:
    """Pins that lie on top of each other cannot be told apart."""
    kept = [country]
    for other in (country.atlas[code] for code in codes):
        if all(distance_km(other.facts.middle, k.facts.middle) > PINS_APART_KM for k in kept):
            kept.append(other)
        if len(kept) > 2 * MOST_OPTIONS:
            break
    return [each.code for each in kept[1:]]


def _offer(
    kind: str, country: Country, confused: list[str], among: Collection[str], rng: Random
) -> Offer:
    """The pupil's own confusions first, then look-alikes for a flag and neighbours for a place."""
    atlas = country.atlas
    confused = [code for code in confused if code in atlas and code not in atlas.world.left_out]
    if kind == "capital":
        usual = topics.capital(country, rng)
        apart = (
            atlas[code]
            for code in confused
            if distance_km(atlas[code].position, country.position) > topics.SAME_CITY_KM
        )
        return usual._replace(wrong=[*map(topics.capital_of, apart), *usual.wrong])
    if kind in ("country", "flag"):
        usual = topics.flag(country, rng, among)
        return usual._replace(wrong=[*(f"country:{code}" for code in confused), *usual.wrong])
    near = [other.code for other in country.atlas.near(country)]
    neighbours = [code for code in near if code in country.neighbours]
    codes = list(dict.fromkeys([*confused, *shuffled(neighbours, rng), *shuffled(near, rng, 6)]))
    codes = _spaced(country, codes) if kind == "locate" else codes
    return Offer(f"country:{country.code}", [f"country:{code}" for code in codes])


def _on_any_map(
    question: Question, choices: int, among: Collection[str], atlas: Atlas, rng: Random
) -> Question:
    """A set may have changed under a sitting. What can no longer be asked is found instead."""
    place, subject, count = atlas.place(question.place), question.subject, choices or MOST_OPTIONS
    drawn = place and draw_about(place, subject, atlas, rng, among, count - 1)
    return drawn.in_mode("options" if choices else "typed") if drawn else locating(question.place)


def exercise(
    question: Question,
    choices: int,
    confused: list[str],
    among: Collection[str],
    atlas: Atlas,
    rng: Random,
) -> Question:
    """With 0 `choices` it is typed or pointed at, where its subject allows that."""
    subject, place = question.subject, question.place
    if question.is_own:
        return question.shuffled(rng)
    if place not in atlas or subject == "label":
        return _on_any_map(question, choices, among, atlas, rng)
    if subject == "locate" and not choices:
        return locating(place)
    offer = _offer(subject, atlas[place], confused, among, rng)
    counts = range((choices or MOST_OPTIONS) - 1, 0, -1)
    wrong = next(filter(None, (wrong_options(offer, atlas, count) for count in counts)))
    mode = "options" if choices or subject == "flag" else "typed"
    return offering(subject, place, offer, wrong, rng).in_mode(mode)
