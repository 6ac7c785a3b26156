"""The three ways in: a laptop, Binder and a hub. Each is installed as its users would."""

import os
import shutil
import signal
import subprocess
import sys
import tomllib
import zipfile
from urllib.request import urlopen

import psutil
import pytest

from benchmarks import programs
from benchmarks.hub import log_in, start_hub
from benchmarks.launch import Server, free_port, until
from geoquiz.study.homework import clean_address
from run import ROOT
from tests.browser.flags_window import choose, phase_is, pick
from tests.browser.test_hosts import TOKEN, jupyter

pytestmark = pytest.mark.fetches

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
OLDEST, *_, NEWEST = (classifier.rpartition(" ")[2] for classifier in PROJECT["classifiers"])


def run(*command, folder=None):
    done = subprocess.run(list(map(str, command)), cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of the files as they are now, committed or not."""
    clone = tmp_path_factory.mktemp("clone")
    litter = shutil.ignore_patterns(
        ".*", "__pycache__", "dist", "node_modules", "tests", "docs", "sources"
    )
    shutil.copytree(ROOT, clone, ignore=litter, dirs_exist_ok=True)
    committer = ("-c", "user.name=geoquiz", "-c", "user.email=geoquiz@localhost")
    for step in (["init"], ["add", "."], [*committer, "commit", "--no-gpg-sign", "-m", "Copy"]):
        run("git", *step, folder=clone)
    return clone


def clean_python(version, folder, *wanted, source=None):
    run(*programs.UV, "venv", "--seed", "-p", programs.python(version), folder)
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run(*programs.UV, "pip", "install", "-p", python, *wanted, folder=source)
    assert run(python, "--version").startswith(f"Python {version}.")
    return python


def plays_a_turn_in_french(window, address):
    screen = window(f"{address}players=Ana,Bo&seed=7&lang=fr&set=eu")
    screen.sees("Drapeaux du monde")
    screen.locator("button[data-slot]:enabled").first.click()
    screen.locator("button.gq-option").first.click()
    screen.locator(".gq-verdict, .gq-cheer").first.wait_for()
    assert screen.locator("#rendered_cells[role=main] path.gq-in-FR").count() > 0
    return screen


def laptop(python, home, port):
    options = ("--no-browser", f"--port={port}", "--class-host=127.0.0.1")
    return Server(home, "geoquiz", *options, "--class", "--class-port=0", python=python)


def test_a_wheel_runs_on_the_oldest_python_and_ctrl_c_leaves_no_kernel(clone, tmp_path, window):
    assert PROJECT["requires-python"] == f">={OLDEST}"
    run(*programs.UV, "build", "--wheel", "-o", tmp_path, clone)
    (wheel,) = tmp_path.glob("*.whl")
    assert "geoquiz/bundled/notebooks/results.ipynb" in zipfile.ZipFile(wheel).namelist()
    # The lock only constrains here, so a dependency that is not declared would be missing.
    python = clean_python(OLDEST, tmp_path / "env", wheel, "-c", ROOT / "requirements/app.txt")
    everything = "import geoquiz as g; g.ConquestGame.new(list('ABC')); g.answer_log()"
    run(python, "-c", f"{everything}; import geoquiz.ui.pages.study", folder=tmp_path)

    with laptop(python, tmp_path / "home", free_port()) as server:
        plays_a_turn_in_french(window, f"{server.address}?")
        assert b"<main" in urlopen(server.said.partition("join at ")[2].split()[0]).read()
        settings = os.environ | {"GEOQUIZ_HOME": str(server.home)}
        again = subprocess.check_output([python.with_name("geoquiz"), "--no-browser"], env=settings)
        assert again.decode().strip() == f"geoquiz is already open at {server.address}"
        kernels = until(lambda: server.kernels()[1:] and server.kernels(), "the spare kernel")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert psutil.wait_procs(kernels, timeout=5)[1] == []
        assert "Traceback" not in server.said


def test_pip_installs_it_from_a_git_url_on_the_newest_python(clone, tmp_path, window):
    python = clean_python(NEWEST, tmp_path / "env", "-r", ROOT / "requirements/app.txt")
    run(python, "-m", "pip", "install", f"git+{clone.as_uri()}", folder=tmp_path)
    with laptop(python, tmp_path / "home", 0) as server:
        plays_a_turn_in_french(window, f"{server.address}?")
        assert len(server.said.splitlines()) == 3, "the teacher's terminal stays quiet"


def test_binder_builds_it_and_serves_it_under_a_base_url_with_a_token(clone, tmp_path, window):
    version = (clone / "binder/runtime.txt").read_text().strip().removeprefix("python-")
    options = ("--no-build", "--Repo2Docker.default_buildpack=None", "--user-id=1000")
    recipe = run(sys.executable, "-m", "repo2docker", *options, "--user-name=jovyan", clone)
    assert f"python={version}" in recipe
    assert recipe.index("src/ ${REPO_DIR}/") < recipe.index('-r "binder/requirements.txt"')

    python = clean_python(version, tmp_path / "env", "-r", "binder/requirements.txt", source=clone)
    with jupyter(tmp_path / "home", "jupyter_server", python=python) as server:
        base = f"{server.address}user/pupil/"
        assert "/login" in urlopen(f"{base}geoquiz/").url
        screen = plays_a_turn_in_french(window, f"{base}geoquiz/?token={TOKEN}&")
        # A teacher pastes this very address as the one for homework.
        assert TOKEN in screen.url and TOKEN not in clean_address(screen.url)
        screen.go(f"{base}voila/render/notebooks/dashboard.ipynb")
        screen.sees("Binder keeps nothing")
        screen.sees("Phones cannot reach a room on Binder")
        screen.press("Resume")
        screen.locator(".gq-ring").wait_for()


def test_two_users_of_a_hub_each_play_and_see_only_their_own(tmp_path, window):
    with start_hub(tmp_path) as hub:
        screens = {name: window("about:blank") for name in ("ana", "bo")}
        for name, screen in screens.items():
            # As a homework link does, it names no user.
            board = f"hub/user-redirect/geoquiz/?players={name}1,{name}2"
            log_in(screen.page, hub.address + board, name)
        for screen in screens.values():
            choose(screen, pick(screen).name)
            phase_is(screen, "choose")
            screen.press("Menu")
            screen.press("Leave for the home screen")
        for name, screen in screens.items():
            assert screen.texts(".gq-saved bdi") == [f"{name}1", f"{name}2"]
        screens["ana"].sees("Phones cannot reach a room on Binder or a hub.")
        page = screens["ana"].request.get(f"{hub.address}user/ana/geoquiz/")
        assert page.headers["content-encoding"] == "gzip"
        assert len(list(tmp_path.glob("users/*/**/geoquiz.sqlite"))) == 2

        bo = screens["bo"].go(f"{hub.address}user/ana/geoquiz/")
        bo.sees("403", "body")
        with bo.go(f"{hub.address}user/bo/lab").expect_popup() as launched:
            bo.locator(".jp-LauncherCard", has_text="geoquiz").click()
        launched.value.locator(".gq-saved", has_text="bo1").wait_for()
