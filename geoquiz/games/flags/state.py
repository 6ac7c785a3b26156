"""Where a game of Flags stands, and how each logged event changes that. No rule lives here."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from geoquiz import upgrade
from geoquiz.games.flags.setup import Setup
from geoquiz.games.move import Event
from geoquiz.questions import Question, question_from


@dataclass(frozen=True)
class Turn:
    round: int
    player: str
    slot: int
    country: str
    named: bool = False
    joker: str | None = None
    question: Question | None = None
    topic: str = ""  # what that question is asked as, which decides the stake
    answerer: str = ""
    buzzers: tuple[str, ...] = ()
    revealed: bool = False
    asked: tuple[Question, ...] = ()
    verdicts: tuple[Event, ...] = ()
    then: str = ""  # "fact" or "stop", if the player has said what follows a right capital

    @property
    def tries(self) -> list[Event]:
        """The verdicts on the latest question."""
        return [verdict for verdict in self.verdicts if verdict["question"] == len(self.asked) - 1]

    @property
    def struck(self) -> list[int]:
        """Options already refused. The right one stays open even if the teacher refused it."""
        refused = (v.get("option") for v in self.tries if v["outcome"] == "wrong")
        return [
            o for o in refused if self.question and o is not None and o not in self.question.right
        ]


@dataclass(frozen=True)
class State:
    setup: Setup
    scores: Mapping[str, int]
    pawns: Mapping[str, tuple[str, ...]]  # the continent of each pawn placed
    phase: str = "pick"  # or answer, choose, buzz, round_over, over
    prompt: int = 0
    round: int = 0
    player: str = ""
    board: tuple[str | None, ...] = ()
    deck: tuple[str, ...] = ()
    turn: Turn | None = None  # the one being played, or else the last one
    tally: Event | None = None  # how the last round was scored
    missed: tuple[str, ...] = ()
    named: tuple[tuple[str, str], ...] = ()  # each country named this round, and by which seat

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
    def in_turn(self) -> bool:
        return self.phase in ("answer", "choose", "buzz")

    @property
    def quizmaster(self) -> str:
        return self.setup.after(self.player, -1)


def _under_the_deck(state: State, slot: int) -> State:
    card = state.board[slot]
    assert card
    board = tuple(None if place == slot else other for place, other in enumerate(state.board))
    return replace(state, board=board, deck=(*state.deck, card))


def _scored(state: State, seat: str, points: int) -> State:
    return replace(state, scores={**state.scores, seat: state.scores[seat] + points})


def _evolve_round(state: State, event: Event) -> State:
    match event:
        case {"type": "dealt", "board": board, "deck": deck, "player": player}:
            pawns = dict.fromkeys(state.pawns, ())
            laid = replace(state, board=tuple(board), deck=tuple(deck), pawns=pawns, tally=None)
            laid = replace(laid, named=())
            return replace(laid, phase="pick", round=state.round + 1, player=player)
        case {"type": "picked", "slot": int(slot)}:
            card = state.board[slot]
            assert card
            return replace(state, turn=Turn(state.round, state.player, slot, card))
        case {"type": "round_ended", "lines": lines}:
            for line in lines:
                state = _scored(state, line["seat"], line["total"])
            return replace(state, phase="round_over", tally=event)
        case {"type": "game_ended"}:
            return replace(state, phase="over")
    assert state.turn
    return _evolve_turn(state, state.turn, event)


def _evolve_turn(state: State, turn: Turn, event: Event) -> State:
    match event:
        case {"type": "asked", "item": fields}:
            question, topic = question_from(fields), upgrade.topic_asked(event)
            turn = replace(
                turn, question=question, topic=topic, asked=(*turn.asked, question), revealed=False
            )
            return replace(
                state,
                phase="answer",
                turn=replace(turn, answerer=turn.player, then=event.get("then", "")),
            )
        case {"type": "judged", "seat": seat, "points": int(points)}:
            turn = replace(turn, verdicts=(*turn.verdicts, event))
            if event["outcome"] == "right" and turn.topic == "country":
                state = replace(state, named=(*state.named, (turn.country, seat)))
            return replace(_scored(state, seat, points), turn=turn)
        case {"type": "missed"} if turn.player in state.bots:
            return state  # nobody needs to revise a robot's mistakes
        case {"type": "missed"}:
            return replace(state, missed=tuple(dict.fromkeys((*state.missed, turn.country))))
        case {"type": "pawn_placed", "continent": str(continent)}:
            pawns = {**state.pawns, turn.player: (*state.pawns[turn.player], continent)}
            return replace(state, pawns=pawns, turn=replace(turn, named=True))
        case {"type": "may_go_on"}:
            return replace(state, phase="choose")
        case {"type": "joker_taken", "slot": int(slot)}:
            turn = replace(turn, joker=state.board[slot])
            return replace(_under_the_deck(state, slot), turn=turn)
        case {"type": "revealed"}:
            return replace(state, turn=replace(turn, revealed=True))
        case {"type": "buzz_opened", "seats": seats}:
            return replace(state, phase="buzz", turn=replace(turn, buzzers=tuple(seats)))
        case {"type": "declined", "seat": seat}:
            buzzers = tuple(other for other in turn.buzzers if other != seat)
            return replace(state, turn=replace(turn, buzzers=buzzers))
        case {"type": "buzzed", "seat": seat}:
            return replace(state, phase="answer", turn=replace(turn, answerer=seat, buzzers=()))
        case {"type": "turn_ended", "next": following}:
            return replace(_under_the_deck(state, turn.slot), phase="pick", player=following)
    raise ValueError(f"unknown event {event.get('type')!r}")


def fold(state: State | None, events: Iterable[Event]) -> State:
    for event in events:
        if state is None:
            setup = Setup.from_json(event["setup"])
            state = State(setup, dict.fromkeys(setup.seats, 0), dict.fromkeys(setup.seats, ()))
        else:
            # One seat declining must not make another's buzz late.
            prompt = state.prompt + (event["type"] != "declined")
            state = replace(_evolve_round(state, event), prompt=prompt)
    if state is None:
        raise ValueError("the log is empty")
    return state
