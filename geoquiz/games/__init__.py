"""The contract that every game keeps. Each game's rules and bots are in its own folder."""

from geoquiz.games.game import Game
from geoquiz.games.move import CLOCK, TEACHER, Action, IllegalAction, LateAction, Move

__all__ = ["CLOCK", "TEACHER", "Action", "Game", "IllegalAction", "LateAction", "Move"]
