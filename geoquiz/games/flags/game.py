"""Flags of the World under the Game contract."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from random import Random
from typing import Self

from geoquiz.atlas import CONTINENTS, Atlas, load_atlas
from geoquiz.checks import seed_or_any
from geoquiz.games.flags import bots, choices, view
from geoquiz.games.flags.deck import SLOTS, is_flag, new_deck
from geoquiz.games.flags.own_facts import own_parts
from geoquiz.games.flags.rules import Referee
from geoquiz.games.flags.setup import STRENGTHS, HouseRules, Setup, countries_in_play
from geoquiz.games.flags.state import State, fold
from geoquiz.games.game import Game
from geoquiz.games.move import TEACHER, Action, Choice, Event, Move, Plan, View
from geoquiz.games.seats import Seating
from geoquiz.locale import N_, BadInput
from geoquiz.maps import Level
from geoquiz.questions import Attempt, question_from
from geoquiz.sets import QuestionSet


class FlagsGame(Game[State]):
    key = "flags"
    seat_range = (2, 5)
    usual_bots = ("regular",)
    strengths = STRENGTHS
    typed_kinds = ("type",)

    @classmethod
    def new(
        cls,
        names: Iterable[str],
        rounds: int = 2,
        seed: int | None = None,
        *,
        levels: Mapping[str, str] | None = None,
        bots: Mapping[str, str] | None = None,
        first: str | None = None,
        continents: Iterable[str] | None = None,
        countries: Iterable[str] | None = None,
        timer: int = 0,
        quizmaster_buzzes: bool = False,
        finish_turn: bool = False,
        spoken: bool = False,
        exact_spelling: bool = False,
        question_set: QuestionSet | None = None,
        lang: str = "en",
        atlas: Atlas | None = None,
        school_level: Level = "expert",
        always_go_on: bool = False,
        find_it: bool = False,
    ) -> Self:
        """A game with its first board laid. `levels`, `bots` and `first` go by players' names."""
        seating, atlas = Seating(names, *cls.seat_range), atlas or load_atlas(lang)
        if question_set:
            countries = question_set.countries_in_play(atlas)
            if not countries:
                raise BadInput(N_("This set has no countries, and so no flags. Play it as a quiz."))
        setup = Setup(
            levels=dict.fromkeys(seating.names, "easy") | seating.by_seat("levels", levels),
            bots=seating.by_seat("bots", bots),
            rounds=rounds,
            countries=countries_in_play(atlas, continents, countries, school_level),
            house=HouseRules(
                timer, quizmaster_buzzes, finish_turn, spoken, exact_spelling, always_go_on, find_it
            ),
            school_level=school_level,
            one_america=atlas.world.one_america,
            **own_parts(question_set or QuestionSet()),
            seed=seed_or_any(seed),
        )
        started = {"type": "started", "setup": setup.to_json()}
        referee = Referee(fold(None, [started]), atlas, Random(str(setup.seed)), moves=0)
        referee.deal(
            new_deck(setup.countries, referee.rng, atlas.world.topics_off), seating.first(first)
        )
        return cls.replay(seating.names, [Move(TEACHER, (started, *referee.events))], atlas)

    def check(self) -> None:
        super().check()
        state = self.state
        flags = sorted(card for card in (*state.board, *state.deck) if card and is_flag(card))
        if flags != sorted(state.setup.countries) or not set(flags) <= set(self.atlas):
            raise ValueError("the cards are not those of the deck")
        if len(state.board) > SLOTS or not all(
            set(p) <= {*CONTINENTS, "america"} for p in state.pawns.values()
        ):
            raise ValueError("a card or a pawn is off the board")
        if any(question_from(fields).fault for fields in state.setup.own_facts):
            raise ValueError("a question is unfinished")

    @property
    def pictures(self) -> Mapping[str, str]:
        return self.state.setup.pictures

    def attempts(self, seat: str, at: float) -> Iterator[Attempt]:
        for event in (event for move in self.standing for event in move.events):
            if event["type"] == "asked":
                asked = question_from(event["item"]).worded(self.atlas)
            elif (
                event["type"] == "judged" and event["seat"] == seat and event["outcome"] != "retry"
            ):
                question = asked.in_mode("typed" if "text" in event else "options")
                text = str(event.get("text", event.get("option", "")))
                is_right = event["outcome"] == "right"
                # A point needs every part, and the gradebook still counts those that were right.
                share = 0 if is_right else question.judge_sent(text).share
                yield Attempt.logged(question, text, is_right or share, at)

    @property
    def countdown(self) -> int:
        return choices.countdown(self.state)

    @staticmethod
    def _fold(state: State | None, events: Iterable[Event]) -> State:
        return fold(state, events)

    def _choices(self, actor: str) -> list[Choice]:
        return choices.choices(self.state, actor)

    def _vet(self, actor: str, choice: Choice) -> bool:
        """A screen may say with the capital what is to follow it, and so choose once in a turn."""
        plans = ("fact",) if self.state.setup.house.always_go_on else ("fact", "stop")
        is_planned = choice.kind == "capital" and choice.value in plans
        return super()._vet(actor, Choice("capital") if is_planned else choice)

    def _decide(self, action: Action, chance: Callable[[], Random]) -> tuple[Move, State]:
        if action.kind == "overrule" and isinstance(action.value, int):
            return self._overrule(action.value, chance())
        referee = Referee(self.state, self.atlas, chance(), len(self.standing))
        referee.play(action)
        return Move(action.actor, tuple(referee.events)), referee.state

    def _overrule(self, index: int, rng: Random) -> tuple[Move, State]:
        """Rewinds to a verdict of the last turn, and goes on from its opposite."""
        assert self.state.turn
        verdict = self.state.turn.verdicts[index]
        before = fold(None, (e for move in self.standing[: verdict["at"]] for e in move.events))
        given = {key: verdict[key] for key in ("option", "text", "how") if key in verdict}
        referee = Referee(before, self.atlas, rng, verdict["at"])
        outcome = "wrong" if verdict["outcome"] == "right" else "right"
        referee.judge(outcome, **given, overruled=not verdict.get("overruled"))
        self._call_time_again(referee)
        return Move(TEACHER, tuple(referee.events), back_to=verdict["at"]), referee.state

    def _call_time_again(self, referee: Referee) -> None:
        """A round or a game that the teacher has ended stays ended."""
        state = self.state
        was_called = bool(state.tally and state.tally["cause"] == "time")
        if referee.state.is_over:
            return
        if state.is_over and (
            was_called or state.round < state.setup.rounds or state.round > referee.state.round
        ):
            referee.call_time(last_round=True)
        elif self._called_in(referee.state.round):
            referee.call_time(last_round=False)

    def _called_in(self, round_number: int) -> bool:
        events = (event for move in self.standing for event in move.events)
        causes = [event["cause"] for event in events if event["type"] == "round_ended"]
        return causes[round_number - 1 : round_number] == ["time"]

    def _view(self, seat: str | None, atlas: Atlas) -> View:
        return view.view(self.state, self.names, atlas)

    @staticmethod
    def bot_plan(sight: View, strength: str, atlas: Atlas, seed: str) -> Plan:
        return bots.Bot(sight, strength, atlas, seed).plan()
