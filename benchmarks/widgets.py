"""Recolouring a WorldMap beside ipyleaflet's Choropleth, and ten QuestionWidgets beside one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import nbformat
from playwright.sync_api import Browser

from benchmarks.launch import Server, free_port
from benchmarks.meter import Meter
from benchmarks.report import Row

CLICKS = 20
MAP = ".leaflet-container"


@contextmanager
def _page(browser: Browser, home: Path, call: str, ready: str) -> Iterator[Meter]:
    home.mkdir(parents=True)
    cell = nbformat.v4.new_code_cell(f"from benchmarks.widget_pages import *\n{call}")  # type: ignore[no-untyped-call]
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), home / "page.ipynb")  # type: ignore[no-untyped-call]
    arguments = ("voila", "page.ipynb", "--no-browser", f"--port={free_port()}")
    with Server(
        home, *arguments, settings={"PYTHONPATH": str(Path(__file__).parents[1])}
    ) as server:
        meter = Meter(browser)
        meter.page.goto(server.address)
        meter.page.locator(ready).first.wait_for(state="attached")
        meter.page.wait_for_timeout(3000)
        yield meter
        meter.close()


def _recolouring(browser: Browser, home: Path) -> list[Row]:
    with (
        _page(browser, home / "stock", "stock()", f"{MAP} path") as stock,
        _page(browser, home / "ours", "ours()", f"{MAP} path") as ours,
    ):
        pairs = [
            [
                each.click(each.page.locator("button:text('Recolour')"), MAP)
                for each in (stock, ours)
            ]
            for _ in range(CLICKS)
        ]
    (their_ms, their_bytes), (ms, size) = (
        map(median, zip(*clicks, strict=True)) for clicks in zip(*pairs, strict=True)
    )
    return [
        Row("Recolouring: bytes", "KB", their_bytes / 1e3, size / 1e3, their_bytes / 20e3),
        Row("Recolouring: click to paint", "ms", their_ms, ms, their_ms / 2),
    ]


def _kilobytes(browser: Browser, home: Path, number: int) -> float:
    with _page(browser, home / str(number), f"questions({number})", ".gq-option") as meter:
        return meter.socket_bytes / 1e3


def measure(browser: Browser, home: Path) -> list[Row]:
    one, ten = _kilobytes(browser, home, 1), _kilobytes(browser, home, 10)
    return [*_recolouring(browser, home), Row("Ten questions, beside one", "KB", one, ten, 2 * one)]
