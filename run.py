"""Sets geoquiz up in .venv, with nothing but Python, and then runs it.

python3 run.py [OPTIONS]       opens the dashboard; the options are those of the geoquiz command
python3 run.py test [OPTIONS]  runs the tests; the options are pytest's
python3 run.py bench [NAME]    runs the benchmarks
python3 run.py atlas           rebuilds data/atlas
python3 run.py maps            rebuilds data/maps
python3 run.py words [LANG]    updates the catalogues, and starts one for LANG
python3 run.py lock            rewrites requirements/ from pyproject.toml
"""

from __future__ import annotations  # so that an older Python gets as far as its version check

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)

BROWSER_SETTING = "GEOQUIZ_BROWSER"
BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
# The same engine without Chromium's own windows, which only slow the tests down.
BARE_BROWSER = "chromium-headless-shell"
NO_BROWSER = (
    "No browser was found, and none could be installed. Install Chromium or Chrome,"
    f" and put it on PATH or give its path in {BROWSER_SETTING}."
)

TOOLS = {
    "test": ["pytest", "--numprocesses=2"],
    "bench": ["benchmarks"],
    "atlas": ["data.build"],
    "maps": ["data.build.maps"],
    "words": ["data.catalogues"],
}


def succeeds(*command: object) -> bool:
    try:
        return subprocess.call([str(part) for part in command], cwd=ROOT) == 0
    except OSError:
        return False


def make_venv() -> None:
    try:
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{VENV} cannot be made ({error}). On Debian or Ubuntu, install python3-venv.")


def install(*wanted: object) -> bool:
    """uv takes seconds where pip takes minutes, but only pip reads a school's pip.conf."""
    return succeeds(PYTHON, "-m", "uv", "pip", "install", "-q", "-p", PYTHON, *wanted) or succeeds(
        PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", *wanted
    )


def point_to_checkout() -> None:
    """Python 3.11 reads this path in the system's code page, where an accent comes out wrong."""
    for pattern in ("lib/*/site-packages", "Lib/site-packages"):
        for path in VENV.glob(f"{pattern}/*geoquiz*.pth"):
            path.write_text(os.path.relpath(ROOT, path.parent) + "\n", encoding="ascii")


def set_up(needs: str) -> None:
    """Installs requirements/NEEDS.txt. Once that is done, it needs no network."""
    copied = ROOT.glob("geoquiz/server/jupyter/**/*.*")  # into the environment, even when editable
    recipe = [ROOT / "pyproject.toml", *sorted([*ROOT.glob("requirements/*.txt"), *copied])]
    # A virtual environment does not survive a move of its folder.
    digest = hashlib.sha256(b"".join([bytes(ROOT), *map(Path.read_bytes, recipe)])).hexdigest()
    stamp = VENV / "geoquiz.stamp"
    installed = stamp.read_text() if stamp.exists() and PYTHON.exists() else None
    if installed in (f"{needs} {digest}", f"dev {digest}"):
        return
    print("Setting geoquiz up. This needs the internet once, and takes a minute.", flush=True)
    if not installed:
        make_venv()
    point_to_checkout()
    succeeds(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "uv")
    if not (
        install("-r", f"requirements/{needs}.txt")
        and install("--no-deps", "--force-reinstall", "-e", ".")
    ):
        sys.exit("geoquiz could not be set up. Check the connection, and run this again.")
    point_to_checkout()
    stamp.write_text(f"{needs} {digest}")


def find_browser() -> str | None:
    if chosen := os.environ.get(BROWSER_SETTING):
        if not shutil.which(chosen):
            sys.exit(f"{BROWSER_SETTING} is {chosen}, and there is no program there.")
        return shutil.which(chosen)
    return next(filter(None, map(shutil.which, BROWSER_NAMES)), None)


def debians_browser() -> str | None:
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        succeeds("apt-get", "update", "-qq")
        for package in ("chromium", BARE_BROWSER):  # one at a time, as the second may not exist
            succeeds("apt-get", "install", "-y", "-qq", "-o=Dpkg::Use-Pty=0", package)
    return find_browser()


def playwrights_browser() -> str | None:
    if not succeeds(PYTHON, "-m", "playwright", "install", "chromium"):
        return None
    where = (
        "from playwright.sync_api import sync_playwright\n"
        "with sync_playwright() as playwright: print(playwright.chromium.executable_path)"
    )
    return subprocess.check_output([PYTHON, "-c", where], text=True).strip()


def lock() -> int:
    common = ("--universal", "--python-version=3.11", "--no-header", "--no-annotate", "-q")
    compiled = (PYTHON, "-m", "uv", "pip", "compile", "pyproject.toml", *common)
    done = succeeds(*compiled, "--all-extras", "-o", "requirements/dev.txt") and succeeds(
        *compiled, "-c", "requirements/dev.txt", "-o", "requirements/app.txt"
    )
    return int(not done)


def wait_for(command: list[str], folder: Path | None) -> int:
    with subprocess.Popen([PYTHON, "-m", *command], cwd=folder) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                continue  # it had the same Ctrl-C, and is shutting its kernels down


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"geoquiz needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    # uv compiles nothing ahead, so with this set every kernel would compile its libraries anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    task = arguments[0] if arguments else ""
    if task in ("-h", "--help"):
        print(__doc__)
    if task == "lock":
        set_up("app")
        return lock()
    if task not in TOOLS:
        set_up("app")
        return wait_for(["geoquiz", *arguments], None)
    set_up("dev")
    if task in ("test", "bench"):
        browser = find_browser() or debians_browser() or playwrights_browser()
        if task == "test" and not os.environ.get(BROWSER_SETTING):
            browser = shutil.which(BARE_BROWSER) or browser
        os.environ[BROWSER_SETTING] = browser or sys.exit(NO_BROWSER)
    return wait_for([*TOOLS[task], *arguments[1:]], ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
