"""A student's function `bot(view, actions)` in a seat."""

import json
from collections.abc import Callable
from dataclasses import replace
from numbers import Integral

from geoquiz.games.move import Action, View
from geoquiz.games.shelf import AnyGame
from geoquiz.locale import N_, Refusal

Bot = Callable[[View, list[Action]], Action]

MOST_MOVES_A_PROMPT = 200
RAISED = N_("The bot “{name}” raised {error} at move {move}.")
ILLEGAL = N_("The bot “{name}” returned {action} at move {move}, which is none of its actions.")
STALLED = N_("The bot “{name}” keeps playing without ending its turn: {action} at move {move}.")


class BotError(Refusal, ValueError):
    """`bot(error.view, error.actions)` shows the fault again."""

    view: View
    actions: list[Action]


class OwnBot:
    def __init__(self, name: str, choose: Bot) -> None:
        self.name, self._choose = name, choose
        self._prompt, self._moves = "", 0

    def play(self, game: AnyGame, seat: str) -> AnyGame:
        """Returns the game after its move, or raises BotError."""

        def fault(message: str, **values: object) -> BotError:
            error = BotError(message, name=self.name, move=len(game.log), **values)
            error.view, error.actions = game.view(seat), game.legal_actions(seat)
            return error

        # A copy, so that whatever it does to its view leaves the game alone.
        view = json.loads(json.dumps(game.view(seat)))
        try:
            action = self._choose(view, game.legal_actions(seat))
        except Exception as error:
            raise fault(RAISED, error=repr(error)) from error
        shown = repr(action)[:200]
        self._moves = self._moves + 1 if self._prompt == game.prompt else 1
        self._prompt = game.prompt
        if self._moves > MOST_MOVES_A_PROMPT:
            raise fault(STALLED, action=shown)
        if not isinstance(action, Action) or action.actor not in (seat, game.names[seat]):
            raise fault(ILLEGAL, action=shown)
        if isinstance(action.value, Integral) and not isinstance(action.value, bool):
            action = replace(action, value=int(action.value))  # as NumPy's argmax gives it
        try:
            return game.apply(action)
        except Refusal as cause:
            raise fault(ILLEGAL, action=shown) from cause
