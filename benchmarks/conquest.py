"""How fair Conquest is, how fast its bots are, and what a move costs the browser."""

import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import Browser

from benchmarks.dashboard import BOARD, MOVES, any_of
from benchmarks.launch import Server
from benchmarks.meter import Meter, percentile
from benchmarks.report import Row
from geoquiz import ConquestGame, FlagsGame
from geoquiz.games.shelf import AnyGame
from geoquiz.games.simulation import bot_moves, simulate

GAMES = 2000
CLICKS = 100
TABLES = {
    "expert": (4, ["expert", "random", "random", "random"]),
    "usual": (4, None),
    **{f"{seats} {bot}": (seats, [bot]) for seats in (3, 4) for bot in ("quick", "patient")},
}
CONQUEST_MOVES = (
    ".gq-planning > .gq-fan .gq-playing-card:not(.gq-dim, [data-suit=bonus]) .gq-corner,"
    " .gq-draft .gq-corner, .gq-dock:not(.gq-planning) .gq-primary, .gq-zone.gq-lit[data-focus],"
    " .gq-planning:not(:has(.gq-draft)) .gq-controls > :first-child,"
    " .gq-planning:has(.gq-draft .gq-force > :nth-child(2)) .gq-controls > :first-child"
)


def _played(table: str) -> dict[str, Any]:
    seats, bots = TABLES[table]
    return simulate(ConquestGame, GAMES, seats, seed=0, bots=bots)


def _off_even(shares: list[float]) -> float:
    return 100 * max(abs(share - 1 / len(shares)) for share in shares)


def balance(browser: Browser, home: Path) -> list[Row]:
    with ProcessPoolExecutor() as cores:
        played = dict(zip(TABLES, cores.map(_played, TABLES), strict=True))
    usual = played["usual"]
    return [
        *(
            Row(
                f"{what}, furthest from even: {table} bots",
                "points",
                None,
                _off_even(played[table][key]),
                4,
            )
            for what, key in (
                ("Home zone", "wins_by_seat"),
                ("Place in turn order", "wins_by_turn"),
            )
            for table in TABLES
            if table[0].isdigit()
        ),
        *(
            Row(f"Two quick against two patient: {bot} wins", "%", None, 100 * share, at_least=35)
            for bot, share in usual["wins_by_bot"].items()
        ),
        Row(
            "Expert against three random: wins",
            "%",
            25,
            100 * played["expert"]["wins_by_bot"]["expert"],
            at_least=85,
        ),
        Row("Mean length", "rounds", None, usual["mean_rounds"], 14, 7),
        Row("Games that reach round 30", "%", None, 100 * usual["capped"], 1),
        Row("Games with a conflict", "%", None, 100 * usual["with_conflict"], at_least=40),
    ]


def _games_a_second(kind: type[AnyGame], games: int) -> float:
    start = time.perf_counter()
    simulate(kind, games, 4, seed=0)
    return games / (time.perf_counter() - start)


def _longest_thought(kind: type[AnyGame]) -> float:
    longest, names = 0.0, ["A", "B", "C", "D"]
    for seed in range(20):
        game = kind.new(names, seed=seed, bots=dict.fromkeys(names, "expert"))
        while not game.is_over:
            start = time.perf_counter()
            action = bot_moves(game)[0][1]
            longest = max(longest, time.perf_counter() - start)
            game = game.apply(action)
    return 1000 * longest


def _clicks(browser: Browser, address: str, moves: str) -> tuple[float, float]:
    meter, rng = Meter(browser), Random(1)
    meter.page.goto(address)
    meter.page.locator("path.gq-in-RU").first.wait_for()
    time.sleep(6)
    clicks = [meter.click(any_of(meter.page, moves, rng), ".gq") for _ in range(CLICKS)]
    meter.close()
    return percentile([ms for ms, _ in clicks], 0.95), max(size for _, size in clicks) / 1000


def speed(browser: Browser, home: Path) -> list[Row]:
    """The baseline is Flags."""
    rows = [
        Row(
            "Games a second, one core",
            "",
            _games_a_second(FlagsGame, 20),
            _games_a_second(ConquestGame, 300),
            at_least=20,
        ),
        Row(
            "Longest thought, four experts at once",
            "ms",
            _longest_thought(FlagsGame),
            _longest_thought(ConquestGame),
            1000,
        ),
    ]
    with Server.dashboard(home) as server:
        flags = _clicks(browser, server.address + BOARD, MOVES)
        ours = _clicks(
            browser, f"{server.address}?play=conquest&players=Ana,Bo,Cy&seed=7", CONQUEST_MOVES
        )
    return [
        *rows,
        Row("Click to paint, p95", "ms", flags[0], ours[0]),
        Row("Bytes per move, largest", "KB", flags[1], ours[1], 10),
    ]
