"""Flags on paper: double-sided cards, and the board."""

from random import Random
from typing import Any

from geoquiz.atlas import Atlas, Country
from geoquiz.games.flags.deck import SLOTS, is_joker, joker_topic, new_deck
from geoquiz.locale import N_
from geoquiz.maps import Position
from geoquiz.printing import maps
from geoquiz.printing.labels import Label
from geoquiz.printing.paper import Mark, Paper
from geoquiz.printing.worksheet import svg_url
from geoquiz.questions import JOKER_TOPICS, Question, can_ask, draw
from geoquiz.questions.draw import draw_at
from geoquiz.sets import QuestionSet

LONGEST_FACT = 320  # letters that a card has room for
ACROSS, DOWN = 2, 4
LOCATOR = (24, 17)
BOARD = (246, 121)
TOPIC_NAMES = {
    "currency": N_("Currency"),
    "language": N_("Language"),
    "religion": N_("Religion"),
    "area": N_("Area"),
}
CAMPS = {
    **{"africa": (8, 20), "asia": (42, 92), "europe": (54, 24), "oceania": (-25, 134)},
    **{"north-america": (44, -102), "south-america": (-14, -58), "america": (44, -102)},
}


def _fact(country: Country, question_set: QuestionSet, rng: Random) -> Question:
    own = [
        q
        for q in question_set.finished
        if q.place == country.code
        and len(q.prompt) + len("".join(q.options)) < LONGEST_FACT
        and not (q.picture or q.is_lit)
        and q.mode not in ("map", "parts")
    ]
    fact = (
        rng.choice(own).shuffled(rng) if own else draw_at(question_set.level, country, "fact", rng)
    )
    return fact.worded(country.atlas)


def _locator(country: Country) -> maps.Plate:
    """A ring is drawn around it, so its label stays on it however small it is."""
    lat, lon, radius = country.frame
    paper = Paper([(lat, lon, max(1.4 * radius, 9))], LOCATOR)
    return _with_labels(maps.draw(paper, country.atlas, [country]), paper, [("", country.anchor)])


def _with_labels(plate: maps.Plate, paper: Paper, texts: list[tuple[str, Position]]) -> maps.Plate:
    spots = filter(None, (paper.spot(Mark(text, at)) for text, at in texts))
    return plate._replace(labels=[Label(spot.text, spot.at, spot.at) for spot in spots])


def _card(
    country: Country, question_set: QuestionSet, among: set[str], rng: Random
) -> dict[str, Any]:
    atlas = country.atlas

    def asked(topic: str) -> Question:
        return draw(country, topic, rng, among).worded(atlas)

    fact, flag, capital = _fact(country, question_set, rng), asked("country"), asked("capital")
    jokers = [
        (atlas.catalogue.t(TOPIC_NAMES[t]), asked(t)) for t in JOKER_TOPICS if can_ask(country, t)
    ]
    return {
        **{"country": country, "url": svg_url(country.unnamed_flag_svg), "jokers": jokers},
        **{"flag": flag, "capital": capital, "fact": fact},
        "letters": sum(len(q.prompt) + len("".join(q.options)) for q in (fact, flag, capital)),
        "fact_answers": fact.shown_answers,
        "map": _locator(country),
    }


def game_on_paper(question_set: QuestionSet, atlas: Atlas) -> dict[str, Any]:
    rng, codes = Random(0), question_set.countries_in_play(atlas)
    cards: list[dict[str, Any] | None] = [
        {"joker": atlas.catalogue.t(TOPIC_NAMES[joker_topic(card)])}
        if is_joker(card)
        else _card(atlas[card], question_set, set(codes), rng)
        for card in new_deck(codes, rng, atlas.world.topics_off)
    ]
    laid = min(SLOTS, len(cards))
    cards += [None] * (-len(cards) % (ACROSS * DOWN))
    rows = [cards[at : at + ACROSS] for at in range(0, len(cards), ACROSS)]
    names: list[tuple[str, Position]] = [
        (name, CAMPS[key]) for key, name in atlas.continents.items()
    ]
    board = maps.draw(paper := Paper([], BOARD), atlas, list(atlas.values()))
    return {
        "sheets": [rows[at : at + DOWN] for at in range(0, len(rows), DOWN)],
        "laid": laid,
        "board": _with_labels(board, paper, names),
    }
