"""The one place where a move is played, saved and only then shown."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from geoquiz.atlas import Atlas
from geoquiz.games import CLOCK, TEACHER, Action, IllegalAction, LateAction
from geoquiz.games.move import View
from geoquiz.games.own_bots import BotError, OwnBot
from geoquiz.games.shelf import AnyGame
from geoquiz.games.simulation import bot_moves
from geoquiz.locale import N_
from geoquiz.names import tidy
from geoquiz.records.saved_games import Claim, SavedGames, TakenOver


class Table:
    """It keeps no time itself: a view carries an alarm, and whoever shows the view rings it.

    So a game whose window is closed, or covered by the rules, waits where it is.
    """

    def __init__(self, game: AnyGame, saved: SavedGames, claim: Claim) -> None:
        self.game, self._saved, self._claim = game, saved, claim
        self._thought: tuple[AnyGame | None, list[tuple[float, Action]]] = None, []
        self.alone: str | None = None  # the seat of the one person at a screen of their own
        self._own_bots: dict[str, OwnBot] = {}
        self.bot_fault: BotError | None = None  # until a screen has told of it

    @classmethod
    def start(cls, game: AnyGame, saved: SavedGames) -> Self:
        return cls(game, saved, saved.add(game))

    @classmethod
    def resume(cls, game_id: str, saved: SavedGames) -> Self:
        claim, game = saved.take_over(game_id)
        return cls(game, saved, claim)

    @property
    def game_id(self) -> str:
        return self._claim.game_id

    @property
    def people(self) -> set[str]:
        """Whom a shared screen may act for."""
        return {TEACHER, *self.game.names} - set(self.game.state.bots)

    def use(self, atlas: Atlas) -> None:
        """From now on, questions come from this atlas, with the teacher's corrections."""
        self.game = replace(self.game, atlas=atlas)

    def seat(self, bots: Iterable[OwnBot]) -> None:
        """Gives each student's bot the robot's seat that has its name."""
        seats = {self.game.names[seat]: seat for seat in self.game.state.bots}
        self._own_bots = {seats[name]: bot for bot in bots if (name := tidy(bot.name)) in seats}

    def view(self, seat: str | None, lang: str) -> View:
        due = self.due(self.game.countdown)
        alarm = due and {"move": len(self.game.log), "seconds": due[0]}
        hurried = {} if self._short_pause is None else {"countdown": 0}
        return self.game.view(seat, lang) | {"alarm": alarm} | hurried

    @property
    def _short_pause(self) -> float | None:
        """After an undo the usual pace leaves time for another."""
        is_undone = self.game.log[-1].back_to is not None
        return self.game.pause_alone(self.alone) if self.alone and not is_undone else None

    def send(self, action: Action, allowed: set[str]) -> None:
        """Plays an action from a screen that may act for `allowed`. A late one changes nothing."""
        if action.actor not in allowed:
            raise IllegalAction(N_("This screen cannot play for that seat."))
        try:
            if action.kind in self.game.hurrying_kinds and action.prompt == self.game.prompt:
                for _, reply in self._bot_moves():
                    self._play(reply)
            self._play(action)
        except LateAction:
            self.check_owner()

    def ring(self, move: int) -> None:
        """The alarm of the view after that many moves has run out: a bot or the clock acts."""
        if move != len(self.game.log) or not (due := self.due(self.game.countdown)):
            return
        prompt = self.game.prompt
        self._play(due[1])
        # What is due at the same moment needs no trip to the browser and back.
        while self.game.prompt == prompt and not self.bot_fault:
            if not (also := self.due(self.game.countdown)) or also[0] > due[0]:
                break
            self._play(also[1])

    def check_owner(self) -> None:
        if not self._saved.holds(self._claim):
            raise TakenOver

    def _bot_moves(self) -> list[tuple[float, Action]]:
        """Worked out once for a position, however often it is shown."""
        if self._thought[0] is not self.game:
            self._thought = self.game, bot_moves(self.game, self._own_bots)
        return self._thought[1]

    def due(self, countdown: float) -> tuple[float, Action] | None:
        """What a bot or the clock does next, and how many seconds after the prompt opened."""
        moves = self._bot_moves() + [(countdown, tick) for tick in self.game.legal_actions(CLOCK)]
        if (pause := self._short_pause) is not None:
            moves = [(min(seconds, pause), action) for seconds, action in moves]
        return min((m for m in moves if math.isfinite(m[0])), key=lambda m: m[0], default=None)

    def _play(self, action: Action) -> None:
        if not (bot := self._own_bots.get(action.actor)):
            return self.play(action)
        try:
            self._keep(bot.play(self.game, action.actor))
        except BotError as fault:  # the people at the table should not be stuck with it
            self.bot_fault = fault
            self.play(Action(action.actor, *self.game.plan_of(action.actor).choice))

    def play(self, action: Action) -> None:
        self._keep(self.game.apply(action))

    def _keep(self, after: AnyGame) -> None:
        if after is not self.game:
            self._saved.save(self._claim, after, start=len(self.game.log))
            self.game = after
