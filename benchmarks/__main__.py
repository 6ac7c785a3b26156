"""python -m benchmarks [NAME ...]: runs those benchmarks, or all."""

import os
import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import (
    conquest,
    dashboard,
    homework,
    hub,
    languages,
    maps,
    phones,
    sets,
    study,
    widgets,
)
from benchmarks.launch import open_browser
from benchmarks.report import table

BENCHMARKS = {
    "loading": dashboard.loading,
    "starting": dashboard.starting,
    "flags": dashboard.playing,
    "balance": conquest.balance,
    "waiting": conquest.waiting,
    "conquest": conquest.speed,
    "sets": sets.measure,
    "maps": maps.measure,
    "widgets": widgets.measure,
    "phones": phones.measure,
    "study": study.measure,
    "homework": homework.measure,
    "languages": languages.measure,
    "hub": hub.measure,
}


def main() -> None:
    names = sys.argv[1:] or list(BENCHMARKS)
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"There is no benchmark {unknown.pop()}. Choose among: {', '.join(BENCHMARKS)}.")
    with open_browser() as browser, TemporaryDirectory(ignore_cleanup_errors=True) as home:
        machine = f"{os.cpu_count()} cores, {platform.machine()} {platform.system()}"
        print(f"{machine}, Python {platform.python_version()}, Chromium {browser.version}")
        for name in names:
            print(f"\n{name}\n\n{table(BENCHMARKS[name](browser, Path(home) / name))}", flush=True)


if __name__ == "__main__":
    main()
