"""geoquiz on the computers that schools have: older Pythons and SQLites, and Windows."""

import os
import subprocess
import sys
import venv
from types import SimpleNamespace

import pytest

import run
from benchmarks import programs
from geoquiz import locale
from geoquiz.records.database import StorageError


def test_on_windows_the_terminal_speaks_the_systems_language(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_CTYPE", "LANG", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x040C)
    monkeypatch.setattr(
        locale, "ctypes", SimpleNamespace(windll=SimpleNamespace(kernel32=kernel32))
    )
    monkeypatch.setattr(locale, "sys", SimpleNamespace(platform="win32"))
    assert locale.system_language() == "fr"


def test_a_checkout_in_a_folder_with_an_accent_is_found_whatever_the_code_page(
    tmp_path, monkeypatch
):
    root = tmp_path / "Géographie"
    venv.create(root / ".venv", symlinks=os.name != "nt")
    (root / "marker.py").write_text("")
    packages = next((root / ".venv").rglob("site-packages"))
    (packages / "_geoquiz.pth").write_text(str(root), encoding="utf-8")
    python = root / run.PYTHON.relative_to(run.ROOT)
    monkeypatch.setattr(run, "ROOT", root), monkeypatch.setattr(run, "VENV", root / ".venv")
    run.point_to_checkout()
    not_utf8 = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert (
        subprocess.run([python, "-c", "import marker"], env=not_utf8, cwd=tmp_path).returncode == 0
    )


def test_a_request_that_sqlite_does_not_know_is_not_called_damage(saved):
    with pytest.raises(StorageError, match="could not carry out a request"):
        saved.database.rows("SELECT unheard_of()")


@pytest.mark.fetches
def test_an_older_python_is_told_which_is_needed():
    done = subprocess.run([programs.python("3.9"), run.ROOT / "run.py"], capture_output=True)
    assert done.stderr.decode().startswith("geoquiz needs Python 3.11 or later, and this is 3.9")


@pytest.mark.fetches
def test_everything_is_stored_with_sqlite_3_34():
    older = os.environ | {"LD_PRELOAD": str(programs.sqlite("3.34.0"))}
    # Lazily, since this Python was built to call functions that came later.
    script = (
        "import os, sys; sys.setdlopenflags(os.RTLD_LAZY); import sqlite3, pytest;"
        " assert sqlite3.sqlite_version == '3.34.0'; sys.exit(pytest.main(sys.argv[1:]))"
    )
    storing = ["tests/released", "tests/study/test_classes.py", "tests/study/test_deleting.py"]
    done = subprocess.run(
        [sys.executable, "-c", script, *storing], env=older, cwd=run.ROOT, capture_output=True
    )
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
