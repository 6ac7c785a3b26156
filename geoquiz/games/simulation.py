"""Bots play whole games, to show how fair and how long a game is."""

from collections.abc import Sequence
from typing import Any

from geoquiz.games.move import Action
from geoquiz.games.shelf import AnyGame


def bot_moves(game: AnyGame) -> list[tuple[float, Action]]:
    """What each bot that can act means to do, and after how many seconds."""
    moves = []
    for seat, strength in game.state.bots.items():
        if game.legal_actions(seat):
            plan = game.bot_plan(game.view(seat), strength, game.atlas, f"{game.state.seed} {seat}")
            moves.append((plan.seconds, Action(seat, *plan.choice, prompt=game.prompt)))
    return moves


def play_out(game: AnyGame) -> AnyGame:
    while not game.is_over:
        game = game.apply(min(bot_moves(game), key=lambda move: move[0])[1])
    return game


def simulate(
    kind: type[AnyGame], games: int, seats: int, seed: int, bots: Sequence[str] | None = None
) -> dict[str, Any]:
    """Bots rotate through the seats from game to game. A shared win counts as its share."""
    bots = bots or kind.usual_bots
    names = [f"Seat {place + 1}" for place in range(seats)]
    by_seat, by_bot = dict.fromkeys(names, 0.0), dict.fromkeys(bots, 0.0)
    rounds = moves = 0
    for number in range(games):
        seated = {name: bots[(place + number) % len(bots)] for place, name in enumerate(names)}
        game = play_out(kind.new(names, seed=seed * games + number, bots=seated))
        for name in game.winners:
            by_seat[name] += 1 / len(game.winners)
            by_bot[seated[name]] += 1 / len(game.winners)
        rounds, moves = rounds + game.state.round, moves + len(game.log)
    return {
        "games": games,
        "wins_by_seat": [wins / games for wins in by_seat.values()],
        "wins_by_bot": {bot: wins / games for bot, wins in by_bot.items()},
        "mean_rounds": rounds / games,
        "mean_moves": moves / games,
    }
