"""Importing large files, and typing in a large set."""

import csv
import io
import json
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from xml.etree import ElementTree

from openpyxl import load_workbook
from playwright.sync_api import Browser

from benchmarks.launch import Server
from benchmarks.meter import Meter
from benchmarks.report import Row
from geoquiz import QuestionSet, load_atlas
from geoquiz.formats.reading import Wishes
from geoquiz.questions.kinds import Choice
from geoquiz.sets.exchange import give_out, take_in

# Each format's baseline only takes the file apart, with the usual library or by lines.
BASELINES: dict[str, Callable[[bytes], object]] = {
    "csv": lambda content: list(csv.reader(io.StringIO(content.decode()))),
    "xlsx": lambda content: list(
        load_workbook(io.BytesIO(content), read_only=True).worksheets[0].values
    ),
    "gift": lambda content: content.decode().split("\n"),
    "moodle": ElementTree.fromstring,
    "anki": lambda content: list(csv.reader(io.StringIO(content.decode()), delimiter="\t")),
    "geoquiz": json.loads,
}


def _file(key: str, count: int) -> bytes:
    questions = tuple(
        Choice(
            f"Où se jette le fleuve {n} ?",
            tuple(f"Mer {n + k}" for k in range(4)),
            (n % 4,),
        )
        for n in range(count)
    )
    return give_out(QuestionSet("Fleuves", questions), key, load_atlas())[0]


def _seconds(work: Callable[[bytes], object], content: bytes) -> float:
    start = time.perf_counter()
    work(content)
    return time.perf_counter() - start


def _changing(browser: Browser, server: Server, count: int) -> float:
    """Milliseconds from a click on Duplicate, which saves the whole set, to its paint."""
    meter, path = Meter(browser), server.home / "set.geoquiz"
    path.write_bytes(_file("geoquiz", count))
    meter.page.goto(f"{server.address}?page=sets")
    meter.page.locator("input[type=file]").set_input_files(path)
    meter.page.get_by_text("Keep these questions").click()
    time.sleep(4)
    clicks = [meter.click(meter.page.get_by_text("Duplicate"), ".gq")[0] for _ in range(15)]
    meter.close()
    return median(clicks)


def measure(browser: Browser, home: Path) -> list[Row]:
    def read(content: bytes) -> None:
        if take_in(content, "file", Wishes())[0].skipped:
            raise RuntimeError("A question was skipped")

    rows = []
    for key, baseline in BASELINES.items():
        small, large = _file(key, 2500), _file(key, 10_000)
        read(small)
        seconds = _seconds(read, large)
        rows.append(Row(f"10,000 questions from {key}", "s", _seconds(baseline, large), seconds, 3))
        rows.append(
            Row(
                f"The same, over the time for 2,500: {key}",
                "times",
                4,
                seconds / _seconds(read, small),
            )
        )
    with Server.dashboard(home) as server:
        few, many = (_changing(browser, server, count) for count in (10, 1000))
    return [*rows, Row("A change in the editor: 10 questions, then 1,000", "ms", few, many)]
