"""Plays any game by picking at random among everyone's legal actions."""

from itertools import islice
from random import Random

from geoquiz.games import CLOCK, TEACHER

MOST_MOVES = 20_000


def positions(game, seed, teacher=0.0):
    """Every position from the first to the last. `teacher` is how often the teacher steps in."""
    rng = Random(seed)
    for _ in range(MOST_MOVES):
        yield game
        if game.is_over:
            return
        actions = [a for who in (*game.names, CLOCK) for a in game.legal_actions(who)]
        if rng.random() < teacher or not actions:
            actions = [a for a in game.legal_actions(TEACHER) if a.value != "game"] or actions
            if game.key == "quiz":  # where nobody else moves on, undoing must stay rare
                actions = [a for a in actions if a.kind != "undo" or rng.random() < 0.1]
        game = game.apply(rng.choice(actions))
    raise AssertionError("The game does not end")


def after(game, moves, seed=0):
    *_, last = islice(positions(game, seed), moves + 1)
    return last
