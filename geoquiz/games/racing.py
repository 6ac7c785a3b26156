"""Bots race each other over many games."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from random import Random
from statistics import NormalDist
from typing import Any

import pandas
from tqdm.auto import tqdm

from geoquiz.checks import check_choice, check_number, seed_or_any
from geoquiz.games.own_bots import Bot, BotError, OwnBot
from geoquiz.games.shelf import BOARD_GAMES, AnyGame
from geoquiz.games.simulation import play_out

MOST_GAMES = 100_000
Z = NormalDist().inv_cdf(0.975)


def _interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's, at 95%. Unlike the usual one, it stays honest when a bot wins none or all."""
    middle, spread = wins + Z**2 / 2, Z * math.sqrt(wins * (games - wins) / games + Z**2 / 4)
    return max(0, (middle - spread) / (games + Z**2)), min(1, (middle + spread) / (games + Z**2))


def _tables(names: Sequence[str], kind: type[AnyGame], rng: Random) -> Iterator[list[str]]:
    """In as many games as there are bots, each has every seat once. Neighbours then change."""
    fewest, most = kind.seat_range
    copies = math.ceil(fewest / len(names))  # two bots play Conquest with two seats each
    while True:
        order = rng.sample(names, len(names)) * copies
        for turn in range(len(names)):
            yield (order[turn:] + order[:turn])[:most]


def tournament(
    game: str,
    bots: Mapping[str, Bot | str],
    games: int = 200,
    seed: int | None = None,
    *,
    progress: bool = True,
    **settings: Any,
) -> pandas.DataFrame:
    """Plays that many games, and returns a row for each bot, the best first.

    A bot is a function `bot(view, actions)`, or the strength of one of ours. `settings` are those
    of the game's `new`. A bot's true `share` of wins lies between `low` and `high`, at 95%.
    """
    check_choice("game", game, BOARD_GAMES)
    kind, seed = BOARD_GAMES[game], seed_or_any(seed)
    if not isinstance(bots, Mapping) or len(bots) < 2:
        raise ValueError('A tournament needs two bots or more: {"mine": bot, "ours": "expert"}.')
    check_number("games", games, len(bots), MOST_GAMES)
    for name, bot in bots.items():
        if not callable(bot):
            check_choice(f"bots[{name!r}]", bot, kind.strengths)
    rng, rows = Random(seed), []
    tables = islice(_tables(list(bots), kind, rng), games)
    with tqdm(tables, total=games, unit="game", leave=False, disable=not progress) as shown:
        for number, table in enumerate(shown, 1):
            try:
                played = _play(kind, table, bots, rng.randrange(10**9), settings)
            except BotError as error:
                error.add_note(f"That was in game {number} of the tournament with seed={seed}.")
                raise
            for name, (seat, score) in zip(table, played.scores.items(), strict=True):
                rows.append((name, number, (seat in played.winners) / len(played.winners), score))
    return _standings(pandas.DataFrame(rows, columns=["bot", "game", "won", "score"]))


def _play(
    kind: type[AnyGame],
    table: list[str],
    bots: Mapping[str, Bot | str],
    seed: int,
    settings: Mapping[str, Any],
) -> AnyGame:
    seated = {f"Seat {number}": bots[name] for number, name in enumerate(table, 1)}
    ours = {seat: bot if isinstance(bot, str) else kind.stand_in() for seat, bot in seated.items()}
    start = kind.new(seated, seed=seed, bots=ours, **settings)
    entrants = zip(start.names, table, seated.values(), strict=True)
    return play_out(start, {s: OwnBot(name, bot) for s, name, bot in entrants if callable(bot)})


def _standings(seats: pandas.DataFrame) -> pandas.DataFrame:
    frame = seats.groupby("bot").agg(
        games=("game", "nunique"), wins=("won", "sum"), mean_score=("score", "mean")
    )
    frame.insert(2, "share", frame.wins / frame.games)
    low, high = zip(*map(_interval, frame.wins, frame.games), strict=True)
    frame.insert(3, "low", low)
    frame.insert(4, "high", high)
    return frame.sort_values("share", ascending=False, kind="stable")
