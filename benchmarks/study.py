"""A school year's class report, the next study question, and the scheduler's simulation."""

import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser

from benchmarks.launch import Server
from benchmarks.meter import Meter, percentile
from benchmarks.report import Row
from geoquiz import load_atlas
from geoquiz.gradebook.learner import Learner
from geoquiz.gradebook.report import Report
from geoquiz.gradebook.sample import FIRST_DAY, YEAR_SECONDS, simulated_class
from geoquiz.records.classes import Register
from geoquiz.records.database import Database
from geoquiz.sets.ready_made import ready_made
from geoquiz.study import simulation, teaching
from geoquiz.study.deck import SKILLS, deck_of

LESSONS = 132  # of 20 questions, which with a few absences gives 200 pupils 500,000 answers
LEARNERS = 300


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _opened_in_a_browser(browser: Browser, home: Path) -> float:
    """From the click to the drawn map, in a new kernel each time."""
    with Server.dashboard(home) as server:
        times = []
        for _ in range(3):
            meter = Meter(browser)
            meter.page.goto(f"{server.address}?page=classes")
            meter.page.wait_for_selector(".gq-saved")
            meter.page.wait_for_timeout(9000)  # the spare kernel has started
            start = time.perf_counter()
            meter.page.click(".gq-saved .gq-primary")
            meter.page.wait_for_selector(".gq-shaded .gq-in-FR", state="attached")
            times.append(time.perf_counter() - start)
            meter.close()
    return median(times)


def _report(browser: Browser, home: Path, pupils: int) -> list[Row]:
    with closing(Database(home / "geoquiz.sqlite")) as database:
        register = simulated_class(database, pupils, LESSONS)

        def bare() -> int:
            with database.transaction(writing=False) as db:
                return len(db.execute("SELECT * FROM answers").fetchall())

        def whole() -> None:
            report = Report(register, load_atlas())
            report.class_maps(), report.weakest_places(), report.progress()
            report.grid(), report.marks(20)

        size = f"{pupils} pupils, {bare():,} answers"
        reading, ours = (median(_seconds(work) for _ in range(5)) for work in (bare, whole))
    return [
        Row(f"Every part of a class report: {size}", "s", reading, ours, 2),
        Row(
            "The same class opened in a browser", "s", None, _opened_in_a_browser(browser, home), 2
        ),
    ]


def _next_question(home: Path, answers: int) -> list[Row]:
    """For one learner, in the database that holds the whole school's year."""
    atlas, rng, now = load_atlas(), Random(1), float(FIRST_DAY)
    deck, ours, bare = deck_of(ready_made(atlas)["world"], SKILLS, atlas), list[float](), []
    with closing(Database(home / "geoquiz.sqlite")) as database:
        Register(database).add([("Ana", "")])
        learner = Learner(database, Register(database).members()[0], lambda: now)
        while len(ours) < answers:
            now += YEAR_SECONDS / (answers / 10)
            key = learner.begin({"kind": "study"}).key
            while sheet := learner.sheet(key):
                start = time.perf_counter()
                if not (asked := learner.next_in_sitting(sheet, deck, atlas)):
                    break
                teaching.asking(asked.worded(atlas))
                ours.append(time.perf_counter() - start)
                start = time.perf_counter()
                [trace.retention(now) for trace in learner.memory.traces.values()]
                bare.append(time.perf_counter() - start)
                right = asked.mode == "options" and rng.random() < 0.75
                learner.answer(sheet, asked, asked.right_response.text if right else "", atlas)
        loading = _seconds(lambda: Learner(database, learner.member).memory)
    late = (1000 * percentile(each[-100:], 0.95) for each in (bare, ours))
    return [
        Row(
            f"Next study question, p95, after {answers:,} answers", "ms", next(late), next(late), 20
        ),
        Row("Reading that pupil's answers, once a visit", "ms", None, 1000 * loading),
    ]


def measure(browser: Browser, home: Path) -> list[Row]:
    rows = []
    for pupils, own_answers in ((20, 250), (200, 2500)):
        rows += _report(browser, home / str(pupils), pupils)
        rows += _next_question(home / str(pupils), own_answers)
    for mind in simulation.MINDS:
        found, name = simulation.compare(mind, LEARNERS, seed=0), mind.replace("_", "-")
        recalls = 100 * found["drilled_recall"], 100 * found["recall"]
        drilled = found["drilled_questions_for_the_same_recall"]
        rows += [
            Row(f"Simulation, {name}: recall after as many questions", "%", *recalls),
            Row(
                "The same: questions for that recall",
                "",
                drilled,
                found["questions"],
                drilled * 2 / 3,
            ),
            Row("The same: answers that were right", "%", None, 100 * found["share_right"]),
        ]
    return rows
