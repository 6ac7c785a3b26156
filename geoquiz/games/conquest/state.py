"""Where a game of Conquest stands, and how much of that a seat can see."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple

from geoquiz.games.conquest.deck import Card
from geoquiz.games.conquest.setup import Setup
from geoquiz.games.move import Event
from geoquiz.questions import Question
from geoquiz.questions.kinds import Choice

FACE_DOWN = -1
NONE: Mapping[Any, Any] = MappingProxyType({})

Spot = tuple[str, str]  # a zone and a domain


class Attack(NamedTuple):
    cards: tuple[int, ...] = ()
    note: str = ""  # the intended target, which binds nothing (C8)


class Token(NamedTuple):
    seat: str
    round: int
    power: int


class State(NamedTuple):
    setup: Setup
    pawns: Mapping[str, str]
    hands: Mapping[str, tuple[int, ...]]
    deck: tuple[int, ...] = ()
    discards: tuple[int, ...] = ()
    phase: str = "plan"  # then target, question, respond, move; discard, round_over, over
    prompt: int = 0
    round: int = 0
    first: str = ""
    waiting: tuple[str, ...] = ()  # who must still act
    tokens: Mapping[Spot, Token] = NONE
    last_taken: Mapping[str, str] = NONE
    conflicts: int = 0
    ending: str = ""  # why this round is the last
    asked: frozenset[str] = frozenset()  # the ids of the questions that people have had
    # Event cards.
    event_deck: tuple[int, ...] = ()
    events: tuple[int, ...] = ()
    next_events: tuple[int, ...] = ()
    # What lasts one round.
    drafts: Mapping[str, Attack] = NONE  # the attack that each seat is putting together
    plans: Mapping[str, tuple[Attack, ...]] = NONE  # those not yet carried out
    revealed: tuple[str, ...] = ()  # the last of them is the player
    markers: Mapping[Spot, int] = NONE
    ranges: Mapping[str, int] = NONE
    history: tuple[Event, ...] = ()
    # What lasts one attack.
    target: str = ""
    question: Question | None = None
    edge: str | None = None  # where a right answer gave +1; "" after a wrong one

    @property
    def seed(self) -> int:
        return self.setup.seed

    @property
    def bots(self) -> Mapping[str, str]:
        return self.setup.bots

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    @property
    def player(self) -> str:
        return self.revealed[-1]

    @property
    def attack(self) -> Attack:
        return self.plans[self.player][0]

    @property
    def scores(self) -> dict[str, int]:
        scores = dict.fromkeys(self.setup.seats, 0)
        for (zone, domain), token in self.tokens.items():
            scores[token.seat] += self.setup.board.zones[zone].values[domain]  # C27
        return scores

    def card(self, number: int) -> Card:
        return self.setup.deck.cards[number]

    def tokens_left(self, seat: str) -> int:
        return self.setup.tokens - sum(token.seat == seat for token in self.tokens.values())

    def laid(self, seat: str) -> list[int]:
        """The cards of a seat's plan, its unfinished attack included."""
        attacks = (*self.plans.get(seat, ()), self.drafts.get(seat, Attack()))
        return [card for attack in attacks for card in attack.cards]


@lru_cache(maxsize=64)
def _face_down(count: int) -> tuple[int, ...]:
    return (FACE_DOWN,) * count


def _told(event: Event, seat: str | None) -> Event:
    if event["type"] == "stole" and seat not in (event["seat"], event["from"]):
        return event | {"card": FACE_DOWN}
    return event


def seen_by(state: State, seat: str | None) -> State:
    """The one filter through which screens and bots see a game."""
    hands, plans = dict(state.hands), {}
    for other, plan in state.plans.items():
        if other == seat:
            plans[other] = plan
        elif other in state.revealed:
            plans[other] = tuple(Attack(attack.cards) for attack in plan)
    for other, hand in hands.items():
        if other != seat:
            # An unrevealed plan counts with the hand, so that its size stays secret too.
            laid = 0 if other in state.revealed else len(state.laid(other))
            hands[other] = _face_down(len(hand) + laid)
    question = state.question  # a view shows only its face, but our bots are handed all this
    if isinstance(question, Choice):
        question = replace(question, right=(), also=())
    return state._replace(
        setup=replace(state.setup, seed=0, questions=()),
        hands=hands,
        plans=plans,
        drafts={seat: state.drafts[seat]} if seat and seat in state.drafts else NONE,
        deck=_face_down(len(state.deck)),
        discards=_face_down(len(state.discards)),
        event_deck=_face_down(len(state.event_deck)),
        history=tuple([_told(event, seat) for event in state.history]),
        question=question,
    )
