"""Conquest on paper: the board in two halves, the cards, the pieces, the rules and questions."""

from random import Random
from typing import Any, NamedTuple

import numpy as np
import shapely

from geoquiz.atlas import Atlas
from geoquiz.games.conquest import ConquestGame, history
from geoquiz.games.conquest.asking import about_zone
from geoquiz.games.conquest.board import Board
from geoquiz.games.conquest.deck import Card, Deck
from geoquiz.games.conquest.entry import titled
from geoquiz.games.conquest.indicators import DOMAINS
from geoquiz.games.conquest.setup import MOST_TOKENS, Source
from geoquiz.locale import N_, Catalogue
from geoquiz.maps.projection import equal_earth
from geoquiz.printing.paper import Paper, Path, layer
from geoquiz.questions import Question
from geoquiz.sets import QuestionSet

BOARD = (372, 215)  # two pages side by side
MARGIN = (34, 22)  # round the outermost values, in the atlas's units
STUB_MM = 24  # of a way that crosses the Pacific
BOX_MM = (12.5, 8.5, 5)  # how far a zone's name and values reach: to a side, up and down
BENDS_MM = (0, 10, -10, 20, -20, 30, -30, 40, -40)
QUESTIONS_A_ZONE = 3
LONGEST_QUESTION = 320
# A photocopy has no colours, so each domain has a sign.
SIGNS = {"military": "⚑", "cultural": "♪", "economic": "$"}
WORDS = {
    **{"title": N_("Conquest"), "rules": N_("How to play"), "know": N_("Know your target")},
    **{"land": N_("By land"), "boat": N_("By boat"), "plane": N_("By plane")},
    "join": N_("Cut along the dashed edge, and tape the two halves together."),
    "pieces": N_(
        "Each player takes one shape: the large piece is the pawn, and the rest are tokens."
    ),
    "markers": N_("Markers show what a Bonus or an Event has changed, until the round ends."),
    "reader": N_(
        "The player on the attacker’s right reads one out. The right answer is underlined."
    ),
}
RULES = {
    N_("The goal"): N_(
        "Score the most points. At the end, each of your tokens scores the value that it covers."
    ),
    N_("Before play"): N_(
        "Three or four play. Put your pawn on the home that has your shape, and take 8 tokens, or"
        " as many from 6 to 10 as you all agree. Shuffle the Events into a pile of their own. Deal"
        " everyone 8 of the other cards. The youngest is the first player."
    ),
    N_("Plan in secret"): N_(
        "Everyone draws 2 cards, and lays their attacks face down in a row. An attack is one"
        " Justification, which gives its range, and Actions of one domain, which add up to its"
        " power. To pass, lay nothing."
    ),
    N_("Reveal in turn"): N_(
        "From the first player on, turn your attacks over one by one, and only now choose each"
        " target. It must be within range of your pawn, counting each line as one step, and your"
        " power must reach its value in that domain. You may not attack your home, the zone where"
        " you stand, or the last one that you took. An attack with no target is lost."
        " If you passed, draw 2 more cards and move up to one step."
    ),
    N_("Take the domain"): N_(
        "Cover the value with a token and move your pawn there. On a rival’s home, also take a card"
        " from their hand without looking. Leave your Actions face up until the round ends."
    ),
    N_("Win conflicts"): N_(
        "A token placed this round falls to a rival whose power is greater than its owner’s was,"
        " and reaches the value too. The loser gets the token back. Older tokens are safe."
    ),
    N_("Bonuses and Events"): N_(
        "Anyone may play Bonuses at any time, also after a target is named. If that stops the"
        " attack, its owner chooses again. No value or range falls below 1. Bonuses and Events last"
        " one round."
    ),
    N_("Know your target"): N_(
        "Once in each attack, you may answer a question about your target. A right answer gives +1"
        " power there, and a wrong one costs nothing."
    ),
    N_("The end of a round"): N_(
        "Discard the cards that were played, and any beyond 16 in a hand. Shuffle the discards when"
        " the deck runs out. Turn 2 Events over for the next round. The next player on the left is"
        " now first. Once somebody has placed their last token, that round is the last."
    ),
}


class Face(NamedTuple):
    kind: str
    figure: str
    suit: str
    title: str


def _face(card: Card, words: Catalogue) -> Face:
    title, t = titled(card.title, words), words.t
    if card.kind == "action":
        figure = f"{card.amount} {SIGNS[card.domain]}"
        return Face(t("Action"), figure, _domain_name(card.domain, words), title)
    if card.kind == "justification":
        return Face(t("Justification"), f"{card.amount} ➜", t("Range"), title)
    changed = t("One player’s range") if card.domain == "range" else t("One value of one zone")
    return Face(t("Bonus"), history.signed(card.amount), changed, title)


def _domain_name(domain: str, words: Catalogue) -> str:
    return words.t(
        {"military": N_("Military"), "cultural": N_("Cultural"), "economic": N_("Economic")}[domain]
    )


def _faces(deck: Deck, words: Catalogue) -> list[Face]:
    events = (
        Face(words.t("Event"), "", history.effect(event, words), titled(event.title, words))
        for event in deck.events
    )
    return [*(_face(card, words) for card in deck.cards), *events]


def _way(start: list[float], end: list[float], others: list[list[float]]) -> str:
    """Bends round the other zones, since a line that ran behind one would seem to stop there."""
    side, up, down = BOX_MM
    boxes = [shapely.box(x - side, y - up, x + side, y + down) for x, y in others]
    one, two, share = np.array(start), np.array(end), np.linspace(0, 1, 20)[:, None]
    across = (two - one)[::-1] * (1, -1) / (np.hypot(*(two - one)) or 1)

    def hidden(pull: Any) -> int:
        curve = (1 - share) ** 2 * one + 2 * share * (1 - share) * pull + share**2 * two
        return int(shapely.intersects(shapely.LineString(curve), boxes).sum())

    pull = min(((one + two) / 2 + bend * across for bend in BENDS_MM), key=hidden)
    return "M{:g} {:g}Q{:.1f} {:.1f} {:g} {:g}".format(*one, *pull, *two)


def _board(board: Board, atlas: Atlas) -> dict[str, Any]:
    words, zones = atlas.catalogue, board.zones
    places = np.array([zone.at[::-1] for zone in zones.values()], dtype=float)
    flat = equal_earth(places)
    (west, south), (east, north) = flat.min(0) - MARGIN, flat.max(0) + MARGIN
    paper = Paper([], BOARD, view=(west, south, east, north))
    at = dict(zip(zones, paper.on_paper(places).round(1).tolist(), strict=True))
    tones: dict[str, int] = {}
    for key, zone in zones.items():
        taken = [tones.get(other) for other in zone.links["land"]]
        tones[key] = min(range(4), key=taken.count)
    of_country = {code: f"tone-{tones[key]}" for key in zones for code in zones[key].countries}
    lands: list[Path] = list(
        paper.paths(
            layer(atlas.drawing, atlas),
            lambda shape: of_country.get(shape.get("code", ""), "outside" * ("code" in shape)),
            0.4,
            None,
        )
    )
    ways, signposts = [], []
    for key, zone in zones.items():
        for way, other in ((way, other) for way, linked in zone.links.items() for other in linked):
            (x, y), (to_x, to_y) = at[key], at[other]
            if abs(zone.at[1] - zones[other].at[1]) > 180:
                to_x, to_y = x + STUB_MM * (1 if x > to_x else -1), y + 9
                signposts.append(
                    (
                        min(max(to_x, 13), paper.size[0] - 13),
                        to_y + 3,
                        titled(zones[other].name, words),
                    )
                )
            elif key > other:
                continue
            others = [point for each, point in at.items() if each not in (key, other)]
            ways.append((way, _way([x, y], [to_x, to_y], others)))
    homes, for_three = board.homes[4], board.homes[3]
    return {
        **{"size": paper.size, "lands": lands, "ways": ways, "signposts": signposts},
        "zones": [
            {"name": titled(zone.name, words), "at": at[key], "figures": zone.values}
            | {"home": homes.index(key) if key in homes else None}
            for key, zone in zones.items()
        ],
        "for_three": [titled(zones[key].name, words) for key in for_three],
        "unused": words.t(
            "With three players, {zone} is nobody’s home.",
            zone=words.listed(
                titled(zones[key].name, words) for key in homes if key not in for_three
            ),
        ),
    }


def _questions(board: Board, found: QuestionSet, atlas: Atlas) -> list[tuple[str, list[Question]]]:
    """Returns a few for each zone. A set's come first, where they can be read aloud."""
    rng, listed = Random(0), []
    own = [
        question
        for question in (each.worded(atlas) for each in found.drawn(atlas, rng))
        if question.mode not in ("map", "parts")
        and not (question.picture or question.shows_its_place)
        and len(question.prompt) + len("".join(question.options)) < LONGEST_QUESTION
    ]
    chosen = {
        key: [q for q in own if q.place.partition("-")[0] in zone.countries][:QUESTIONS_A_ZONE]
        for key, zone in board.zones.items()
    }
    spare = [q for q in own if not any(q in each for each in chosen.values())]
    for index, (key, zone) in enumerate(board.zones.items()):
        drawn = (about_zone(zone.countries, found.level, atlas, rng) for _ in range(12))
        every = [*chosen[key], *spare[index :: len(chosen)], *(q.worded(atlas) for q in drawn)]
        distinct = list({question.id: question for question in every}.values())
        listed.append((titled(zone.name, atlas.catalogue), distinct[:QUESTIONS_A_ZONE]))
    return sorted(listed, key=lambda pair: pair[0])


def game_on_paper(
    question_set: QuestionSet, atlas: Atlas, board: Source = None, deck: Source = None
) -> dict[str, Any]:
    setup, t = ConquestGame.new(list("ABCD"), board=board, deck=deck).state.setup, atlas.catalogue.t
    return {
        "title": t("Conquest"),
        "set_title": question_set.title,
        "said": {key: t(message) for key, message in WORDS.items()},
        "rules": [(t(title), t(text)) for title, text in RULES.items()],
        "domains": [(key, SIGNS[key], _domain_name(key, atlas.catalogue)) for key in DOMAINS],
        "board": _board(setup.board, atlas),
        "faces": _faces(setup.deck, atlas.catalogue),
        "tokens": MOST_TOKENS,
        "questions": _questions(setup.board, question_set, atlas),
    }
