"""A game: an immutable value that lists actions, applies one, and shows each seat its view."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from geoquiz.atlas import Atlas
from geoquiz.games.move import (
    CLOCK,
    TEACHER,
    Action,
    Choice,
    Event,
    IllegalAction,
    LateAction,
    Move,
    Plan,
    View,
)
from geoquiz.locale import N_, BadInput
from geoquiz.questions import Attempt
from geoquiz.questions.response import decoded
from geoquiz.shown import Shown

NO_BOTS = N_("This game has no robots.")


class GameState(Protocol):
    """What the contract needs to know of any game's state."""

    @property
    def seed(self) -> int: ...
    @property
    def prompt(self) -> int: ...
    @property
    def round(self) -> int: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def scores(self) -> Mapping[str, float]: ...
    @property
    def bots(self) -> Mapping[str, str]: ...


State = TypeVar("State", bound=GameState)


@dataclass(frozen=True, repr=False)
class Game(ABC, Generic[State], Shown):
    """Rules decide which events follow from an action, and events evolve the state.

    Only events are logged, so a saved game outlives a change of rules, atlas or shuffle.
    """

    key: ClassVar[str]
    seat_range: ClassVar[tuple[int, int]]
    usual_bots: ClassVar[tuple[str, ...]] = ()  # who plays in a simulation
    strengths: ClassVar[tuple[str, ...]] = ()  # of all its bots
    # Kinds whose value is the player's own text, so that they cannot all be listed.
    typed_kinds: ClassVar[tuple[str, ...]] = ()
    # Kinds whose very offer would tell of a seat's secrets, and which the projector is not shown.
    private_kinds: ClassVar[tuple[str, ...]] = ()
    # Kinds by which the teacher cuts a wait short. Bots have their say first.
    hurrying_kinds: ClassVar[tuple[str, ...]] = ()
    # Events that show somebody a secret, so that no undo goes back past one.
    telling_events: ClassVar[frozenset[str]] = frozenset()

    names: Mapping[str, str]  # by seat id, in turn order
    log: tuple[Move, ...]  # only ever grows
    standing: tuple[Move, ...]  # the log less what was taken back
    state: State
    atlas: Atlas = field(compare=False)

    @classmethod
    @abstractmethod
    def new(
        cls,
        names: Iterable[str],
        *,
        seed: int | None = None,
        bots: Mapping[str, str] | None = None,
        first: str | None = None,
        atlas: Atlas | None = None,
    ) -> Self:
        """Each game adds its own settings."""

    @staticmethod
    @abstractmethod
    def _fold(state: State | None, events: Iterable[Event]) -> State: ...

    @abstractmethod
    def _choices(self, actor: str) -> list[Choice]: ...

    @abstractmethod
    def _decide(self, action: Action, chance: Callable[[], Random]) -> tuple[Move, State]:
        """The move, and the state that its events lead to. Most moves need no chance."""

    @abstractmethod
    def _view(self, seat: str | None, atlas: Atlas) -> View: ...

    @staticmethod
    def bot_plan(sight: Any, strength: str, atlas: Atlas, seed: str) -> Plan:
        """Static, so that a bot has nothing to look at but what its seat sees."""
        raise BadInput(NO_BOTS)

    @classmethod
    def stand_in(cls) -> str:
        """Returns who the log seats for a student's bot, and who plays when that one cannot."""
        if not cls.usual_bots:
            raise BadInput(NO_BOTS)
        return cls.usual_bots[0]

    def plan_of(self, seat: str) -> Plan:
        """Returns what our bot in that seat means to do."""
        seed = f"{self.state.seed} {seat}"
        return self.bot_plan(self.sight(seat), self.state.bots[seat], self.atlas, seed)

    def pause_of(self, seat: str) -> float:
        """Returns the seconds that a student's bot waits. It has no head start on ours."""
        return self.plan_of(seat).seconds

    def pause_alone(self, person: str) -> float | None:
        """Returns the longest that robots and the clock may take, if that person only watches."""
        return None

    @property
    def pictures(self) -> Mapping[str, str]:
        """A teacher's own, which the log holds, by the keys that views give."""
        return {}

    def attempts(self, seat: str, at: float) -> Iterator[Attempt]:
        """Yields what the seat has answered, for the gradebook."""
        return iter(())

    def sight(self, seat: str) -> Any:
        """What a bot is shown: its view, or the same knowledge before it is put into words."""
        return self.view(seat)

    @property
    def awaited(self) -> Sequence[str]:
        """The seats that the game cannot go on without."""
        return [seat for seat in self.names if self._choices(seat)]

    @property
    def countdown(self) -> int:
        """Seconds from the opening of the prompt until the clock acts, or 0 if it does not run."""
        return 0

    @property
    def statistics(self) -> dict[str, float]:
        """What a simulation averages over finished games."""
        return {"mean_rounds": self.state.round, "mean_moves": len(self.log)}

    def _offered(self, actor: str) -> list[Choice]:
        """The choices as a view lists them, where all of them would be too many to send."""
        return self._choices(actor)

    def _vet(self, actor: str, choice: Choice) -> bool:
        """Whether the rules allow it. A game may raise IllegalAction itself, to say why not."""
        typed = choice.kind in self.typed_kinds and isinstance(choice.value, str)
        return (Choice(choice.kind, "") if typed else choice) in self._choices(actor)

    @classmethod
    def replay(cls, names: Mapping[str, str], log: Sequence[Move], atlas: Atlas) -> Self:
        standing: list[Move] = []
        for move in log:
            if move.back_to is not None:
                del standing[move.back_to :]
            if move.events:
                standing.append(move)
        state = cls._fold(None, (event for move in standing for event in move.events))
        return cls(dict(names), tuple(log), tuple(standing), state, atlas)

    def noting(self, chosen: Mapping[str, Any]) -> Self:
        """Returns a new game whose log also keeps what was chosen at set-up, to play it again."""
        started, *rest = self.log[0].events
        log = (replace(self.log[0], events=(started | {"chosen": dict(chosen)}, *rest)),)
        return replace(self, log=log, standing=log)

    @property
    def actors(self) -> list[str]:
        """Who can bring the game to its end."""
        return list(self.names) if self.usual_bots else [TEACHER]

    def check(self) -> None:
        """Raises if a log from outside has left the game in a state that cannot be played."""
        for seat in (None, *self.names):
            json.dumps(self.view(seat), allow_nan=False)
        if not all(url.startswith("data:image/") for url in self.pictures.values()):
            raise ValueError("a picture is not in the file")
        if list(self.names) != list(self.state.scores) or not set(self.state.bots) <= set(
            self.names
        ):
            raise ValueError("the seats are not those of the log")
        if not self.is_over and not any(self._choices(seat) for seat in self.actors):
            raise ValueError("nobody can play")

    def __repr__(self) -> str:
        stage = "over" if self.is_over else f"round {self.state.round}"
        return f"<{type(self).__name__}, {stage}: {self.scores}>"

    @property
    def is_over(self) -> bool:
        return self.state.is_over

    @property
    def scores(self) -> dict[str, float]:
        return {name: self.state.scores[seat] for seat, name in self.names.items()}

    @property
    def winners(self) -> list[str]:
        """Nobody until the game is over. A tie is shared."""
        best = max(self.scores.values())
        return [name for name, score in self.scores.items() if self.is_over and score == best]

    @property
    def prompt(self) -> str:
        """Names what is being waited for. A rewind reopens a question under a new name."""
        return f"{len(self.log) - len(self.standing)}.{self.state.prompt}"

    def _actor(self, who: str) -> str:
        """The id of a seat given by id or by name."""
        if who in self.names or who in (TEACHER, CLOCK):
            return who
        for seat, name in self.names.items():
            if name == " ".join(str(who).split()):
                return seat
        raise BadInput(N_("Nobody at this table is called “{name}”."), name=who)

    def tells(self, move: Move) -> bool:
        return any(event["type"] in self.telling_events for event in move.events)

    def _undo_point(self) -> int | None:
        """Just before a person's last move, since a bot would only play its own again."""
        for index in range(len(self.standing) - 1, 0, -1):
            move = self.standing[index]
            if self.tells(move):
                return None
            if move.actor not in self.state.bots:
                return index
        return None

    @property
    def undone_actor(self) -> str | None:
        """Returns whose move an undo would take back, if one is possible."""
        return self.standing[point].actor if (point := self._undo_point()) else None

    def _undo(self, actor: str) -> list[Choice]:
        return [Choice("undo")] if actor == TEACHER and self._undo_point() else []

    def legal_actions(self, seat: str) -> list[Action]:
        actor, prompt = self._actor(seat), self.prompt
        choices = self._choices(actor) + self._undo(actor)
        return [Action(actor, kind, value, prompt) for kind, value in choices]

    def apply(self, action: Action) -> Self:
        """The game after the action. Raises IllegalAction if the rules do not allow it."""
        if isinstance(action, Action) and action.id and any(m.id == action.id for m in self.log):
            return self
        action = self._checked(action)
        if action.kind == "undo":
            move, state = Move(TEACHER, (), back_to=self._undo_point()), self.state
        else:
            # Chance hangs on the position, so undoing a move and playing it again gains nothing.
            move, state = self._decide(
                action, lambda: Random(f"{self.state.seed} {self.state.prompt}")
            )
        move = replace(move, id=action.id) if action.id else move
        if move.back_to is not None:
            return self.replay(self.names, (*self.log, move), self.atlas)
        return type(self)(self.names, (*self.log, move), (*self.standing, move), state, self.atlas)

    def _checked(self, action: Action) -> Action:
        if not isinstance(action, Action):
            raise IllegalAction(N_("The rules do not allow “{action}” now."), action=action)
        if action.prompt not in ("", self.prompt):
            raise LateAction(N_("Too late: the game has moved on."))
        try:
            actor = self._actor(action.actor)
        except BadInput as unknown:
            raise IllegalAction(unknown.message, **unknown.values) from None
        if action.kind in self.typed_kinds and isinstance(action.value, dict):  # from a screen
            action = replace(action, value=decoded(action.value, "typed").text)
        choice = Choice(action.kind, None if isinstance(action.value, dict) else action.value)
        # True == 1 and 1.0 == 1, yet neither belongs in a log.
        is_plain = action.value is None or type(action.value) in (int, str)
        if not is_plain or not (choice in self._undo(actor) or self._vet(actor, choice)):
            raise IllegalAction(N_("The rules do not allow “{action}” now."), action=action.kind)
        return action if action.actor == actor else replace(action, actor=actor)

    def view(self, seat: str | None = None, lang: str | None = None) -> View:
        """Plain JSON with only what the seat may know. With no seat, the projector's."""
        viewer = None if seat is None else self._actor(seat)
        atlas = self.atlas.in_language(lang) if lang else self.atlas
        actions: dict[str, dict[str, list[int | str | None]]] = {}
        for actor in [*self.names, TEACHER]:
            actions[actor] = {}
            for kind, value in self._offered(actor) + self._undo(actor):
                if actor == viewer or kind not in self.private_kinds:
                    actions[actor].setdefault(kind, []).append(value)
        shared = {"game": self.key, "lang": atlas.lang, "you": viewer, "prompt": self.prompt}
        return (
            shared | {"actions": actions, "countdown": self.countdown} | self._view(viewer, atlas)
        )
