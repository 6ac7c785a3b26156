"""What the languages for pupils alone cost someone who uses English."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.report import Row
from geoquiz.locale import FOLDER, languages, teachers_languages

RUNS = 9
SCRIPT = """
import json, psutil, time
marks = [time.perf_counter()]
import geoquiz
from geoquiz.ui.dashboard import Dashboard
state = Dashboard("en").state()
marks.append(time.perf_counter())
asked = [geoquiz.ask(each, "capital", seed=1) for each in geoquiz.load_atlas().values()]
marks.append(time.perf_counter())
assert asked[1].judge(asked[1].answers[0][:-1]).reason == "typo"
marks.append(time.perf_counter())
spans = [1000 * (b - a) for a, b in zip(marks, marks[1:])]
print(json.dumps([*spans, psutil.Process().memory_info().rss / 1e6]))
"""
MEASURES = (
    ("From the import to the home screen's state", "ms"),
    ("Drawing and wording 197 questions", "ms"),
    ("The first typed answer, which has a slip", "ms"),
    ("Memory after that", "MB"),
)


def _copy(folder: Path, left_out: set[str]) -> Path:
    for name in ("geoquiz", "data"):
        shutil.copytree(FOLDER.parents[1] / name, folder / name)
    for lang in left_out:
        shutil.rmtree(folder / "geoquiz" / "locale" / lang)
    for path in folder.glob("data/*/further.json") if left_out else ():
        path.write_text("{}")
    return folder


def _figures(folder: Path) -> list[float]:
    settings = {"GEOQUIZ_HOME": str(folder / "home")}
    return list(
        json.loads(
            subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=folder, env=settings)
        )
    )


def measure(browser: Browser, home: Path) -> list[Row]:
    four = _copy(home / "four", {*languages()} - {*teachers_languages()})
    folders = four, _copy(home / "all", set())
    _, *runs = ([_figures(folder) for folder in folders] for _ in range(RUNS + 1))
    baseline, ours = (
        [median(each) for each in zip(*side, strict=True)] for side in zip(*runs, strict=True)
    )
    figures = zip(MEASURES, baseline, ours, strict=True)
    return [Row(name, unit, before, now, 1.1 * before) for (name, unit), before, now in figures]
