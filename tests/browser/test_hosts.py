"""The same game after a crash, and in JupyterLab."""

import re
import shutil
import signal
import time
from contextlib import suppress
from urllib.error import HTTPError
from urllib.request import urlopen

import psutil
import pytest
from playwright.sync_api import expect

from benchmarks.launch import Server, free_port, until
from geoquiz.bundle import NOTEBOOKS
from geoquiz.inlined import TOO_OLD
from geoquiz.locale import catalogue
from geoquiz.records.work_file import read_work
from tests.browser.flags_window import choose, phase_is, pick

TOKEN = "a-secret-token"
SLOW_CELL = """
import pathlib, time
def hold(cell):
    pathlib.Path({held!r}).touch()
    time.sleep(1)
get_ipython().events.register("pre_run_cell", hold)
"""
SAFARI_15 = """
for (const name of ["DecompressionStream", "OffscreenCanvas", "structuredClone", "reportError",
  "requestIdleCallback", "BroadcastChannel"]) delete window[name];
for (const name of ["at", "findLast", "findLastIndex", "toSorted"]) delete Array.prototype[name];
for (const name of ["any", "timeout"]) delete AbortSignal[name];
for (const name of ["showModal", "show", "close"]) delete HTMLDialogElement.prototype[name];
delete AbortSignal.prototype.throwIfAborted; delete Promise.withResolvers;
"""


def jupyter(home, app, **server):
    """From a copy of the repository's notebooks, as on Binder."""
    shutil.copytree(NOTEBOOKS, home / "notebooks")
    options = ("--ip=127.0.0.1", f"--port={free_port()}", "--allow-root", "--no-browser")
    offline = ("--LabApp.news_url=None", "--LabApp.extension_manager=readonly")
    never = "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"
    named = (f"--IdentityProvider.token={TOKEN}", "--ServerApp.base_url=/user/pupil/")
    settings = {"BINDER_LAUNCH_HOST": "binder"}
    return Server(home, app, *options, *offline, never, *named, settings=settings, **server)


def test_after_a_crash_the_game_goes_on_from_the_same_question(window, home):
    port = free_port()
    with Server.dashboard(home, port=port) as server:
        screen = window(f"{server.address}?players=Ana,Bo")
        country = pick(screen)
        options = screen.texts(".gq-option")
    choose(screen, country.name)
    screen.sees("geoquiz is not answering")
    with Server.dashboard(home, port=port) as server:
        with screen.expect_navigation():  # by itself
            pass
        assert screen.texts(".gq-option") == options
        assert len(server.said.splitlines()) == 2, "the teacher's terminal stays quiet"


def test_an_old_tab_that_asks_for_its_kernel_leaves_the_terminal_quiet(home):
    with Server.dashboard(home) as server:
        with pytest.raises(HTTPError, match="404"):
            urlopen(f"{server.address}api/kernels/{'-'.join(['0'] * 5)}/channels")
        assert len(server.said.splitlines()) == 2


@pytest.mark.parametrize("presses", [1, 3])
def test_ctrl_c_is_quiet_while_a_kernel_is_still_making_its_page(home, presses):
    startup, held = home / "ipythondir/profile_default/startup", home / "held"
    startup.mkdir(parents=True)
    (startup / "slow.py").write_text(SLOW_CELL.format(held=str(held)), encoding="utf-8")
    with Server.dashboard(home) as server:
        until(held.exists, "the kernel to run its cell")
        kernels = server.kernels()
        for _ in range(presses):
            with suppress(psutil.NoSuchProcess):
                server.process.send_signal(signal.SIGINT)
            time.sleep(0.02)
        assert server.process.wait(60) == 0
        assert kernels and psutil.wait_procs(kernels, timeout=5)[1] == []
        assert server.said.splitlines()[2:] == []


def test_a_page_whose_kernel_alone_was_killed_comes_back_by_itself(window, home):
    with Server.dashboard(home) as server:
        screen = window(f"{server.address}?players=Ana,Bo")
        pick(screen)
        options = screen.texts(".gq-option")
        with screen.expect_navigation():
            server.kernels()[0].kill()
        assert screen.texts(".gq-option") == options


def test_what_is_typed_while_the_kernel_is_gone_comes_back_by_itself(window, home):
    port = free_port()
    with Server.dashboard(home, port=port) as server:
        screen = window(f"{server.address}?page=sets")
        screen.press("New set")
        screen.get_by_role("radio", name="My questions").check()
        screen.press("Typed answer")
        screen.locator("textarea").fill("Which river")
        screen.sees("Which river", ".gq-question-list")
    screen.locator("textarea").press_sequentially(" flows through Cairo?")
    screen.get_by_label("Title").fill("Rivers")
    screen.sees("not saved yet")
    screen.sees("What you typed since is kept in this browser")
    screen.check("editor-offline")
    with Server.dashboard(home, port=port):
        screen.sees("What you typed has been recovered.")
        screen.reload()
        screen.sees("Which river flows through Cairo?", ".gq-question-list")
        expect(screen.get_by_label("Title")).to_have_value("Rivers")
        screen.sees("0 questions · saved as you type")
        assert screen.locator(".gq-question-list li").count() == 1


def test_on_binder_progress_outlives_the_server_in_the_browser(window, tmp_path):
    arguments = ("geoquiz", "--no-browser", f"--port={free_port()}")
    settings = {"BINDER_LAUNCH_HOST": "binder"}
    with Server(tmp_path / "first", *arguments, settings=settings) as server:
        pupil = window(f"{server.address}?page=study")
        pupil.get_by_label("Your name").fill("Ana")
        pupil.press("Start"), pupil.sees("My world"), pupil.press("Start")
        pupil.press("I don’t know")
        pupil.sees("Go on")
    pupil.press("Go on")
    pupil.sees("Binder stops after about ten minutes", ".gq-notice")
    assert "saved" not in pupil.texts(".gq-notice")[0]
    pupil.check("binder-gone")
    with pupil.expect_download() as download:
        pupil.press("Download my progress")
    assert len(read_work(download.value.path().read_bytes(), "file").sheets[0].answers) == 1
    with Server(tmp_path / "second", *arguments, settings=settings):
        pupil.press("Ana")
        pupil.sees("1 to revise")


def test_reloads_on_the_loading_screen_leave_few_kernels(window, home):
    with Server.dashboard(home) as server:
        screen, most = window("about:blank"), 0
        for _ in range(6):
            screen.goto(server.address, wait_until="commit")
            most = max(most, len(server.kernels()))
        for _ in range(4):  # as a page that crashed, and said no goodbye
            urlopen(server.address).read()
            most = max(most, len(server.kernels()))
        assert most <= 5
        screen.go(server.address).sees("Flags of the World")
        assert "Traceback" not in server.said


@pytest.mark.parametrize("agent", ["Chrome/99.0.4844.84 Safari/537.36", "Gecko/1 Firefox/103.0"])
def test_an_older_browser_is_told_so_in_its_language(window, home, agent):
    with Server.dashboard(home, "--class", "--class-host=127.0.0.1", "--class-port=0") as server:
        room = until(lambda: re.search(r"join at (\S+)", server.said), "the room")[1]
        for address in (server.address, room):
            screen = window("about:blank", user_agent=f"Mozilla/5.0 {agent}", locale="fr-FR")
            screen.goto(address, wait_until="commit")
            expect(screen.locator("body")).to_have_text(catalogue("fr").t(TOO_OLD))


def test_a_game_is_played_without_what_safari_15_lacks(window, server):
    screen = window("about:blank")
    screen.add_init_script(SAFARI_15)
    screen.go(f"{server.address}?players=Ana,Bo&seed=7")
    choose(screen, pick(screen).name)
    screen.press("Overrule a verdict"), screen.press("Count as wrong")
    screen.locator(".gq-card-back").wait_for()
    assert screen.locator("dialog, .backdrop, ._dialog_overlay").count() == 0


def test_a_board_gets_its_libraries_in_one_script(window, server):
    screen, asked = window("about:blank"), []
    screen.on("request", lambda request: asked.append(request.url))
    pick(screen.go(f"{server.address}?players=Ana,Bo"))
    screen.locator("path.gq-in-FR").first.wait_for(state="attached")
    assert sum(url.endswith("/geoquiz/libraries.js") for url in asked) == 1
    assert [url for url in asked if re.search(r"/static/\d", url)] == [], "list it in libraries.py"


def test_reloads_leave_no_kernel_behind(window, home):
    with Server.dashboard(home) as server:
        screen = window(f"{server.address}?players=Ana,Bo")
        pick(screen)
        for _ in range(3):
            screen.reload()
            phase_is(screen, "answer")
        # One for the page and one in waiting, well before idle kernels are culled.
        assert until(lambda: len(server.kernels()) == 2, "old kernels to stop", seconds=45)


def test_a_damaged_database_is_explained_on_the_screen(window, home):
    home.mkdir()
    (home / "geoquiz.sqlite").write_text("Dear diary" * 99)
    with Server.dashboard(home) as server:
        screen = window(f"{server.address}?players=Ana,Bo")
        screen.sees("geoquiz.sqlite is damaged", ".gq-notice")
        screen.press("Close")
        pick(screen)


def test_play_runs_in_jupyterlab(window, home):
    """test_notebooks.py has it in the dark theme."""
    with jupyter(home, "jupyterlab") as server:
        notebook = f"{server.address}user/pupil/lab/tree/notebooks/flags.ipynb?token={TOKEN}"
        screen = window(notebook, size=(1600, 1000))
        screen.sees("Idle", "#jp-main-statusbar")
        screen.locator(".jp-CodeCell .cm-content").click()
        screen.keyboard.press("Control+Enter")
        screen.press("Start the game")
        phase_is(screen, "pick")
        screen.keyboard.type("abdd")
        country = pick(screen)
        screen.keyboard.press("abcd"[screen.texts(".gq-option span").index(country.name)])
        phase_is(screen, "choose")
        expect(screen.locator(".jp-Cell")).to_have_count(2)  # the keys were not JupyterLab's
        expect(screen.locator(f"path.gq-{country.facts.continent}").first).to_be_attached()
        screen.picture("lab")
