"""How fair Conquest is, how fast its bots are, and what a move costs the browser."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any

from playwright.sync_api import Browser

from benchmarks.dashboard import BOARD, MOVES, any_of
from benchmarks.launch import Server
from benchmarks.meter import Meter, percentile
from benchmarks.report import Row
from geoquiz import ConquestGame, FlagsGame
from geoquiz.games import TEACHER, Action
from geoquiz.games.conquest.pace import can_turn_the_attack
from geoquiz.games.shelf import AnyGame
from geoquiz.games.simulation import bot_moves, simulate
from geoquiz.records.database import Database
from geoquiz.records.saved_games import SavedGames
from geoquiz.table import Table

GAMES = 2000
CLICKS = 100
TABLES = {
    "expert": (4, ["expert", "random", "random", "random"]),
    "usual": (4, None),
    **{f"{seats} {bot}": (seats, [bot]) for seats in (3, 4) for bot in ("quick", "patient")},
}
_PRESSABLE = (
    ".gq-planning .gq-playing-card:not(.gq-dim, [data-suit=bonus]),"
    " .gq-dock:not(.gq-planning) .gq-primary, .gq-zone.gq-lit[data-focus], .gq-option,"
    " .gq-planning:not(:has(.gq-draft)) .gq-controls > :first-child,"
    " .gq-planning:has(.gq-draft .gq-force > :nth-child(2)) .gq-controls > :first-child"
)
# While a dialog is open, nothing else can be pressed.
CONQUEST_MOVES = (
    f".gq:not(:has(dialog)) :is({_PRESSABLE}), dialog :is(.gq-primary, .gq-danger),"
    " dialog:not(:has(.gq-primary, .gq-danger)) .gq-row .gq-button"
)
SOLO_GAMES = 50
TICK_SECONDS = 0.1  # the browser looks at its alarm this often


def _played(table: str, know_your_target: bool) -> dict[str, Any]:
    seats, bots = TABLES[table]
    return simulate(ConquestGame, GAMES, seats, 0, bots, know_your_target=know_your_target)


def _off_even(shares: list[float]) -> float:
    return 100 * max(abs(share - 1 / len(shares)) for share in shares)


def balance(browser: Browser, home: Path) -> list[Row]:
    """The baseline is the game without "Know your target"."""
    pairs = zip(_balance(know_your_target=False), _balance(know_your_target=True), strict=True)
    return [asked._replace(baseline=plain.ours) for plain, asked in pairs]


def _balance(know_your_target: bool) -> list[Row]:
    with ProcessPoolExecutor() as cores:
        results = cores.map(partial(_played, know_your_target=know_your_target), TABLES)
        played = dict(zip(TABLES, results, strict=True))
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
            None,
            100 * played["expert"]["wins_by_bot"]["expert"],
            at_least=85,
        ),
        Row("Mean length", "rounds", None, usual["mean_rounds"], 14, 7),
        Row("Games that reach round 30", "%", None, 100 * usual["capped"], 1),
        Row("Games with a conflict", "%", None, 100 * usual["with_conflict"], at_least=40),
    ]


def forced_waiting(seed: int, seats: int, is_hurried: bool) -> float:
    """Returns the seconds a round in which a lone person, played by a robot, can only watch."""
    names, me = ["Me", "B", "C", "D"][:seats], "@seat1"
    bots = dict(zip(names[1:], ("quick", "patient", "expert"), strict=False))
    game = ConquestGame.new(names, seed=seed, bots=bots, know_your_target=True)
    table = Table.start(game, SavedGames(Database(None)))
    table.alone = me if is_hurried else None
    waited, prompt, elapsed = 0.0, "", 0.0
    while not (now := table.game).is_over:
        if me in now.awaited and (
            now.state.phase != "respond" or can_turn_the_attack(now.state, me)
        ):
            choice = now.bot_plan(now.sight(me), "quick", now.atlas, "me").choice
            table.play(Action(me, *choice))
        elif due := table.due(now.countdown):
            elapsed = elapsed if prompt == now.prompt else 0
            waited += max(0, due[0] - elapsed) + TICK_SECONDS
            prompt, elapsed = now.prompt, max(elapsed, due[0])
            table.ring(len(now.log))
        else:
            table.play(Action(TEACHER, "deal"))
    return waited / int(table.game.state.round)


def waiting(browser: Browser, home: Path) -> list[Row]:
    """The baseline is the pace of a table at which several people sit."""

    def mean_wait(seats: int, is_hurried: bool) -> float:
        return mean(forced_waiting(seed, seats, is_hurried) for seed in range(SOLO_GAMES))

    return [
        Row(
            f"Waiting a round, against {n - 1} robots",
            "s",
            mean_wait(n, False),
            mean_wait(n, True),
            10,
        )
        for n in (3, 4)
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
        Row("Click to paint, p95", "ms", flags[0], ours[0], 1.2 * flags[0]),
        Row("Bytes per move, largest", "KB", flags[1], ours[1], 10),
    ]
