"""Conquest under the Game contract."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, Self

from geoquiz.atlas import Atlas, load_atlas
from geoquiz.checks import seed_or_any
from geoquiz.games.conquest import asking, bots, choices, pace, view
from geoquiz.games.conquest.evolve import fold
from geoquiz.games.conquest.rules import Referee
from geoquiz.games.conquest.setup import STYLES, Source, fields_of
from geoquiz.games.conquest.state import State, seen_by
from geoquiz.games.game import Game
from geoquiz.games.move import TEACHER, Action, Choice, Event, Move, Plan, View
from geoquiz.games.seats import Seating
from geoquiz.locale import BadInput
from geoquiz.maps import Level
from geoquiz.questions import Attempt, question_from
from geoquiz.sets import QuestionSet
from geoquiz.sets.question_set import NOTHING_TO_ASK


class ConquestGame(Game[State]):
    key = "conquest"
    seat_range = (3, 4)
    usual_bots = ("quick", "patient")
    strengths = STYLES
    private_kinds = ("add", "remove", "close", "scrap", "commit", "plan", "bonus", "discard")
    typed_kinds = ("type",)
    hurrying_kinds = ("settle",)
    telling_events = frozenset(
        ("drew", "revealed", "stole", "bonus", "asked", "answered", "round_ended")
    )

    @classmethod
    def new(
        cls,
        names: Iterable[str],
        tokens: int = 8,
        seed: int | None = None,
        *,
        bots: Mapping[str, str] | None = None,
        first: str | None = None,
        know_your_target: bool = False,
        guided: bool = False,
        board: Source = None,
        deck: Source = None,
        lang: str = "en",
        atlas: Atlas | None = None,
        school_level: Level = "expert",
        question_set: QuestionSet | None = None,
    ) -> Self:
        """A game at its first plan. `board` and `deck` are the paths of a teacher's own files."""
        seating, seed = Seating(names, *cls.seat_range), seed_or_any(seed)
        atlas = atlas or load_atlas(lang)
        setup: dict[str, Any] = {
            **{"seats": list(seating.names), "bots": seating.by_seat("bots", bots), "seed": seed},
            **{"tokens": tokens, "know_your_target": know_your_target, "guided": guided},
            **{"board": fields_of("board", board), "deck": fields_of("deck", deck)},
        }
        if school_level != "expert":  # as in every log that has none
            setup["school_level"] = school_level
        if question_set and know_your_target:
            setup |= asking.kept_of(question_set, atlas, Random(f"{seed} set"))
            if not setup["questions"]:
                raise BadInput(NOTHING_TO_ASK)
        started = {"type": "started", "setup": setup}
        referee = Referee(fold(None, [started]), atlas, lambda: Random(str(seed)))
        referee.begin(seating.first(first))
        log = (Move(TEACHER, (started, *referee.events)),)
        return cls(seating.names, log, log, referee.state, atlas)

    def check(self) -> None:
        super().check()
        state, deck = self.state, self.state.setup.deck
        held = (card for seat in self.names for card in (*state.hands[seat], *state.laid(seat)))
        cards = [*held, *state.deck, *state.discards]
        if sorted(cards) != list(range(len(deck.cards))) or {type(card) for card in cards} != {int}:
            raise ValueError("the cards are not those of the deck")
        if not all(0 <= number < len(deck.events) for number in state.event_deck):
            raise ValueError("an Event is not in the deck")
        for fields in state.setup.questions:
            asking.worded(question_from(fields), state, self.atlas).solution()

    @property
    def pictures(self) -> Mapping[str, str]:
        return self.state.setup.pictures

    def pause_alone(self, person: str) -> float | None:
        state = self.state
        is_asked = state.phase == "respond" and person in state.waiting
        if is_asked and pace.can_turn_the_attack(state, person):
            return None
        return pace.ALONE.get(state.phase)

    @staticmethod
    def _fold(state: State | None, events: Iterable[Event]) -> State:
        return fold(state, events)

    @property
    def awaited(self) -> Sequence[str]:
        return self.state.waiting

    @property
    def countdown(self) -> int:
        return choices.countdown(self.state)

    @property
    def statistics(self) -> dict[str, float]:
        shares = {
            "with_conflict": self.state.conflicts > 0,
            "capped": self.state.ending == "rounds",
        }
        return super().statistics | shares

    def _choices(self, actor: str) -> list[Choice]:
        return choices.choices(self.state, actor)

    def _offered(self, actor: str) -> list[Choice]:
        return choices.offered(self.state, actor)

    def _vet(self, actor: str, choice: Choice) -> bool:
        if choice.kind in self.typed_kinds and isinstance(choice.value, str):
            choice = Choice(choice.kind, "")
        return choices.vet(self.state, actor, choice, self.atlas.lang)

    def _decide(self, action: Action, chance: Callable[[], Random]) -> tuple[Move, State]:
        referee = Referee(self.state, self.atlas, chance)
        referee.play(action)
        return Move(action.actor, tuple(referee.events)), referee.state

    def attempts(self, seat: str, at: float) -> Iterator[Attempt]:
        for event in (event for move in self.standing for event in move.events):
            if event["type"] == "answered" and event["seat"] == seat:
                asked = asking.worded(question_from(event["item"]), self.state, self.atlas)
                text = str(event.get("text", event.get("option")))
                share = event["right"] or asked.judge_sent(text).share
                yield Attempt.logged(asked, text, share, at)

    def _view(self, seat: str | None, atlas: Atlas) -> View:
        return view.view(seen_by(self.state, seat), seat, self.names, atlas)

    def sight(self, seat: str) -> tuple[State, str]:
        return seen_by(self.state, seat), seat

    def pause_of(self, seat: str) -> float:
        return bots.pause(self.state)

    @staticmethod
    def bot_plan(sight: tuple[State, str], strength: str, atlas: Atlas, seed: str) -> Plan:
        return bots.plan(*sight, strength, atlas, seed)
