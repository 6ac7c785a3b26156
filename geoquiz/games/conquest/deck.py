"""The cards, and the check of a deck file. A card is known by its index in the deck's list."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from geoquiz.atlas import CONTINENTS
from geoquiz.games.conquest.entry import Entry, Title
from geoquiz.games.conquest.indicators import DOMAINS
from geoquiz.locale import N_

FEWEST_CARDS, MOST_CARDS = 48, 300
MOST_EVENTS = 60


class Card(NamedTuple):
    kind: str  # "action", "justification" or "bonus"
    title: Title
    amount: int  # its power, its range or its change
    domain: str = ""  # for a Bonus, "value" or "range"


class Happening(NamedTuple):
    """An Event card. It shifts a domain across continents, or closes a way."""

    title: Title
    closes: str = ""
    domain: str = ""
    change: int = 0
    continents: tuple[str, ...] = ()


class Force(NamedTuple):
    """What an attack's cards add up to."""

    domain: str
    power: int
    range: int


@dataclass(frozen=True, eq=False)
class Deck:
    cards: tuple[Card, ...]
    events: tuple[Happening, ...]

    def force(self, cards: Iterable[int]) -> Force:
        domain, power, reach = "", 0, 0
        for number in cards:
            card = self.cards[number]
            if card.kind == "action":
                domain, power = card.domain, power + card.amount
            elif card.kind == "justification":
                reach = card.amount
        return Force(domain, power, reach)


def _change(entry: Entry) -> int:
    return entry.number("change", -2, 2) or entry.refuse(N_("a change of 0 does nothing."))


def _cards(top: Entry) -> Iterable[tuple[Entry, Card]]:
    for entry in top.entries("action", ("title", "domain", "power", "copies")):
        power, domain = entry.number("power", 1, 9), entry.word("domain", DOMAINS)
        yield entry, Card("action", entry.title("title"), power, domain)
    for entry in top.entries("justification", ("title", "range", "copies")):
        yield entry, Card("justification", entry.title("title"), entry.number("range", 1, 9))
    for entry in top.entries("bonus", ("title", "on", "change", "copies")):
        target = entry.word("on", ("value", "range"))
        yield entry, Card("bonus", entry.title("title"), _change(entry), target)


def _happening(entry: Entry) -> Happening:
    if "closes" in entry.fields:
        if entry.fields.keys() - {"title", "closes"}:
            entry.refuse(N_("an Event either closes a way or changes a domain."))
        return Happening(entry.title("title"), entry.word("closes", ("boat", "plane")))
    continents = entry.words("continents") or tuple(CONTINENTS)
    for continent in set(continents) - set(CONTINENTS):
        entry.refuse(
            N_("“{key}” is not one of {choices}."), key=continent, choices=", ".join(CONTINENTS)
        )
    return Happening(
        entry.title("title"), "", entry.word("domain", DOMAINS), _change(entry), continents
    )


def read_deck(fields: Mapping[str, Any], name: str) -> Deck:
    top = Entry(fields, name, ("action", "justification", "bonus", "event"))
    cards = [card for entry, card in _cards(top) for _ in range(entry.number("copies", 1, 50, 1))]
    if not FEWEST_CARDS <= len(cards) <= MOST_CARDS:
        message = N_("a deck has {least} to {most} cards, and this one has {count}.")
        top.refuse(message, least=FEWEST_CARDS, most=MOST_CARDS, count=len(cards))
    for kind in {"action", "justification"} - {card.kind for card in cards}:
        top.refuse(N_("“{key}” is missing."), key=f"[[{kind}]]")
    events = top.entries("event", ("title", "closes", "domain", "change", "continents"))
    if len(events) > MOST_EVENTS:
        top.refuse(N_("a deck has {limit} Events at most."), limit=MOST_EVENTS)
    return Deck(tuple(cards), tuple(map(_happening, events)))
