"""The homework page: its size, and its first question beside the dashboard's."""

import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.launch import Server
from benchmarks.report import Row
from geoquiz import load_atlas
from geoquiz.homework.page import write_page
from geoquiz.homework.purpose import Purpose
from geoquiz.sets.ready_made import ready_made
from geoquiz.study.homework import MOST_QUESTIONS, Assignment

RUNS, DRAWS, SLOWER = 5, 5, 4
REST_SECONDS = 6  # so that the dashboard has a kernel waiting, as it would for a lone pupil


def _first_question(browser: Browser, address: str) -> float:
    """From the address, through the pupil's name, to a question with its flag or its map."""
    # The page's own policy forbids the script by which Playwright waits.
    with browser.new_context(viewport={"width": 390, "height": 844}, bypass_csp=True) as context:
        page = context.new_page()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        time.sleep(1)  # until the browser has finished opening its tab
        start = time.perf_counter()
        page.goto(address, wait_until="commit")
        # Playwright's own waiting looks less and less often, which would count against the slower.
        page.wait_for_function("document.querySelector('form input.gq-field')", timeout=120_000)
        page.evaluate(
            """(name) => { const field = document.querySelector("form input.gq-field");
            field.value = name; field.dispatchEvent(new Event("input"));
            field.form.requestSubmit() }""",
            f"Pupil {time.monotonic_ns() % 10**6}",
        )
        page.wait_for_function("document.querySelector('.gq-porthole path, button.gq-option')")
        return time.perf_counter() - start


def measure(browser: Browser, home: Path) -> list[Row]:
    atlas = load_atlas()
    eu, world = (ready_made(atlas)[key] for key in ("eu", "world"))
    drawn = [Assignment(f"eu{number}", eu.title, eu.count, eu) for number in range(DRAWS)]
    flags = Assignment("flags", "", MOST_QUESTIONS, replace(world, topics=("country",), count=0))
    pages = [write_page(each, "en", Purpose()) for each in drawn]
    start = time.perf_counter()
    whole = write_page(flags, "en", Purpose())
    writing = time.perf_counter() - start
    stock, ours = [], []
    with Server.dashboard(home) as server:
        for number in range(RUNS):
            (path := home / "page.html").write_bytes(pages[number])
            time.sleep(REST_SECONDS)
            ours.append(_first_question(browser, path.as_uri()))
            stock.append(_first_question(browser, drawn[number].link(server.address)[0]))
    return [
        Row(
            f"The `eu` page, the largest of {DRAWS} draws",
            "KB",
            None,
            max(map(len, pages)) / 1000,
            400,
        ),
        Row("The page of all 197 flags", "MB", None, len(whole) / 1e6, 2),
        Row("Writing that page", "s", None, writing),
        Row("To the first question", "s", median(stock), median(ours), median(stock) / 5),
        Row("The same for the slowest draw", "s", stock[ours.index(max(ours))], max(ours)),
    ]
