"""Bots play whole games, to show how fair and how long a game is."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from geoquiz.games.game import NO_BOTS
from geoquiz.games.move import Action, Choice, Plan
from geoquiz.games.own_bots import OwnBot
from geoquiz.games.shelf import AnyGame
from geoquiz.locale import BadInput


def bot_moves(game: AnyGame, own: Collection[str] = ()) -> list[tuple[float, Action]]:
    """What each bot that is awaited means to do and after how many seconds, the soonest first.

    Students' bots, in the `own` seats, are asked only when their time has come.
    """
    moves, prompt = [], game.prompt
    for seat in game.awaited:
        if seat in game.state.bots:
            plan = Plan(Choice("think"), game.pause_of(seat)) if seat in own else game.plan_of(seat)
            moves.append((plan.seconds, Action(seat, *plan.choice, prompt=prompt)))
    return sorted(moves, key=lambda move: move[0])


def play_out(game: AnyGame, own: Mapping[str, OwnBot] | None = None) -> AnyGame:
    own = own or {}
    while not game.is_over:
        # Those who answer one prompt do so at once, as people would.
        for _, action in bot_moves(game, own):
            if action.prompt == game.prompt:
                bot = own.get(action.actor)
                game = bot.play(game, action.actor) if bot else game.apply(action)
    return game


def simulate(
    kind: type[AnyGame],
    games: int,
    seats: int,
    seed: int,
    bots: Sequence[str] | None = None,
    **settings: Any,
) -> dict[str, Any]:
    """Bots, and who starts, rotate through the seats. A shared win counts as its share."""
    if not kind.usual_bots:
        raise BadInput(NO_BOTS)
    bots = bots or kind.usual_bots
    names = [f"Seat {index + 1}" for index in range(seats)]
    by_seat, by_turn, by_bot = [0.0] * seats, [0.0] * seats, dict.fromkeys(bots, 0.0)
    totals: Counter[str] = Counter()
    kind.new(names, **settings)  # refuses a bad table before any arithmetic on it
    for number in range(games):
        seated = {name: bots[(index + number) % len(bots)] for index, name in enumerate(names)}
        first = number // len(bots) % seats
        start = kind.new(
            names, seed=seed * games + number, bots=seated, first=names[first], **settings
        )
        game = play_out(start)
        for name in game.winners:
            share, index = 1 / len(game.winners) / games, names.index(name)
            by_seat[index] += share
            by_turn[(index - first) % seats] += share
            by_bot[seated[name]] += share
        totals.update(game.statistics)
    shares = {"wins_by_seat": by_seat, "wins_by_turn": by_turn, "wins_by_bot": by_bot}
    return {"games": games, **shares} | {name: total / games for name, total in totals.items()}
