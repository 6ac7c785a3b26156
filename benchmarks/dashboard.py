"""Loading the dashboard and playing Flags on it, beside stock Voilà."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from subprocess import Popen
from typing import NamedTuple

from playwright.sync_api import Browser, Locator, Page

from benchmarks.launch import Server, free_port
from benchmarks.meter import Meter, percentile
from benchmarks.report import Row

LOADS = 5
CLICKS = 100
GAMES = 20
SETTLING_SECONDS = 6  # the last page's kernel stops, and the next one starts
BOARD = "?play=flags&players=Ana,Bo,Cy&seed=7&rounds=5"

MOVES = (
    "button[data-slot]:enabled, .gq-option:enabled, .gq-choices button, .gq-buzzer,"
    " .gq-card-back .gq-primary, .gq-scoring .gq-primary"
)

# In the page, since Playwright would look only twice a second.
FIRST_CLICK = """async ([flag, answer, text]) => {
  const found = async (selector, text = "") => {
    while (!document.querySelector(selector)?.textContent.includes(text))
      await new Promise((resolve) => setTimeout(resolve, 10));
    return document.querySelector(selector);
  };
  await found(".leaflet-overlay-pane path");
  (await found(flag)).click();
  await found(answer, text);
  await new Promise(requestAnimationFrame);
}"""

# Plays in the page, as fast as the kernel answers, until set-up comes up again.
WHOLE_GAME = """async (moves) => {
  document.querySelector(".gq-setup [type=submit]")?.click();
  while (!document.querySelector(".gq-table")) await new Promise(requestAnimationFrame);
  while (!document.querySelector(".gq-setup")) {
    const open = document.querySelectorAll(moves);
    await new Promise((resolve) => {
      const changes = new MutationObserver(() => resolve(changes.disconnect()));
      changes.observe(document.querySelector(".gq"), { subtree: true, childList: true });
      open[Math.floor(Math.random() * open.length)].click();
    });
  }
}"""


class Load(NamedTuple):
    seconds: float
    megabytes: float
    foreign: int


def _stock_click(page: Page) -> None:
    page.evaluate(FIRST_CLICK, [".widget-vbox .widget-vbox button", ".said", "1"])


def _our_click(page: Page) -> None:
    page.evaluate(FIRST_CLICK, ["button[data-slot]:enabled", ".gq-option", ""])


def _load(browser: Browser, address: str, first_click: Callable[[Page], None]) -> Load:
    time.sleep(SETTLING_SECONDS)
    meter = Meter(browser)
    start = time.perf_counter()
    meter.page.goto(address, wait_until="commit")
    first_click(meter.page)
    seconds = time.perf_counter() - start
    meter.page.wait_for_timeout(1000)
    meter.close()
    return Load(seconds, (meter.http_bytes + meter.socket_bytes) / 1e6, len(meter.foreign))


def any_of(page: Page, selector: str, rng: Random) -> Locator:
    choices = page.locator(selector)
    choices.first.wait_for()
    return choices.nth(rng.randrange(choices.count()))


def _megabytes_in_use(server: Server) -> float:
    """Of the kernel that has worked most, which is not the one in waiting."""
    busiest = max(server.kernels(), key=lambda kernel: kernel.cpu_times().user)
    return busiest.memory_info().rss / 1e6


def _clicks(browser: Browser, stock: Server, ours: Server) -> list[Row]:
    theirs, mine, rng = Meter(browser), Meter(browser), Random(1)
    theirs.page.goto(stock.address)
    _stock_click(theirs.page)
    mine.page.goto(ours.address + BOARD)
    _our_click(mine.page)
    time.sleep(SETTLING_SECONDS)
    bare, moves, sizes = [], [], []
    for _ in range(CLICKS):
        bare.append(theirs.click(theirs.page.locator("button:text('Flag')").first, ".said")[0])
        milliseconds, size = mine.click(any_of(mine.page, MOVES, rng), ".gq")
        moves.append(milliseconds)
        sizes.append(size / 1000)
    recolour = theirs.click(theirs.page.locator("button:text('Recolour')"), ".said")[1] / 1000
    stock_memory = _megabytes_in_use(stock)
    theirs.close()
    mine.close()
    bare_p95 = percentile(bare, 0.95)
    return [
        Row("Click to paint, median", "ms", median(bare), median(moves)),
        Row("Click to paint, p95", "ms", bare_p95, percentile(moves, 0.95), 2 * bare_p95),
        Row("Bytes per move, median", "KB", recolour, median(sizes)),
        Row("Bytes per move, largest", "KB", recolour, max(sizes), 10),
        *_memory(browser, ours, stock_memory),
    ]


def _memory(browser: Browser, ours: Server, stock_memory: float) -> list[Row]:
    time.sleep(SETTLING_SECONDS)
    meter, after = Meter(browser), []
    meter.page.goto(ours.address + "?play=flags&rounds=1")
    meter.page.locator(".gq-setup").wait_for()
    for _ in range(GAMES):
        meter.page.evaluate(WHOLE_GAME, MOVES)
        after.append(_megabytes_in_use(ours))
    meter.close()
    return [
        Row("Kernel memory, after 1 game", "MB", stock_memory, after[0], 130),
        Row(f"Kernel memory, after {GAMES} games", "MB", stock_memory, after[-1], after[0] * 1.05),
    ]


def _stock_server(home: Path) -> Server:
    root = Path(__file__).parents[1]
    voila = ("voila", str(root / "benchmarks/baseline.ipynb"), "--no-browser")
    return Server(
        home / "stock", *voila, f"--port={free_port()}", settings={"PYTHONPATH": str(root)}
    )


@contextmanager
def _both_servers(home: Path) -> Iterator[tuple[Server, Server]]:
    with _stock_server(home) as stock, Server.dashboard(home / "ours") as ours:
        yield stock, ours


@contextmanager
def _busy_cores() -> Iterator[None]:
    spinning = [
        Popen([sys.executable, "-c", "while True: pass"]) for _ in range(os.cpu_count() or 1)
    ]
    try:
        yield
    finally:
        for process in spinning:
            process.kill()
            process.wait()


def _loads(browser: Browser, stock: Server, ours: Server) -> tuple[Load, ...]:
    pairs = [
        (
            _load(browser, stock.address, _stock_click),
            _load(browser, ours.address + BOARD, _our_click),
        )
        for _ in range(LOADS)
    ]
    return tuple(
        Load._make(map(median, zip(*loads, strict=True))) for loads in zip(*pairs, strict=True)
    )


def _first_screen(browser: Browser, start: Callable[[], Server], shown: str) -> float:
    """Returns the seconds from the command, with the browser already open."""
    meter, began = Meter(browser), time.perf_counter()
    with start() as server:
        meter.page.goto(server.address, wait_until="commit")
        meter.page.locator(shown).first.wait_for()
        seconds = time.perf_counter() - began
        meter.close()
    return seconds


def starting(browser: Browser, home: Path) -> list[Row]:
    pairs = [
        (
            _first_screen(browser, lambda: _stock_server(home), "button:text('Flag')"),
            _first_screen(browser, lambda: Server.dashboard(home / "ours"), ".gq-home"),
        )
        for _ in range(LOADS)
    ]
    theirs, mine = map(median, zip(*pairs, strict=True))
    return [Row("From the command to the home screen", "s", theirs, mine)]


def loading(browser: Browser, home: Path) -> list[Row]:
    with _both_servers(home) as (stock, ours):
        theirs, mine = _loads(browser, stock, ours)
        with _busy_cores():
            busy = [load.seconds for load in _loads(browser, stock, ours)]
    first_click = "Cold load to first answered click"
    return [
        Row(first_click, "s", theirs.seconds, mine.seconds, 0.5 * theirs.seconds),
        Row("The same with every core busy", "s", busy[0], busy[1], 0.7 * busy[0]),
        Row("Bytes to a playable board", "MB", theirs.megabytes, mine.megabytes, 1.8),
        Row("Requests to other hosts", "", theirs.foreign, mine.foreign, 0),
    ]


def playing(browser: Browser, home: Path) -> list[Row]:
    with _both_servers(home) as (stock, ours):
        return _clicks(browser, stock, ours)
