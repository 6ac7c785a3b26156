"""The same game after a crash, and in JupyterLab."""

import shutil

import pytest
from playwright.sync_api import expect

from benchmarks.launch import Server, free_port, until
from geoquiz.bundle import NOTEBOOKS
from tests.browser.flags_window import choose, phase_is, pick

TOKEN = "a-secret-token"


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
        screen.go(server.address)
        screen.press("Resume")
        assert screen.texts(".gq-option") == options
        assert len(server.said.splitlines()) == 2, "the teacher's terminal stays quiet"


def test_reloads_leave_no_kernel_behind(window, home):
    with Server.dashboard(home) as server:
        screen = window(f"{server.address}?players=Ana,Bo")
        pick(screen)
        for _ in range(6):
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


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_play_runs_in_jupyterlab(window, home, theme):
    chosen = home / "jupyter_config_dir/lab/user-settings/@jupyterlab/apputils-extension"
    chosen.mkdir(parents=True)
    (chosen / "themes.jupyterlab-settings").write_text(f'{{"theme": "JupyterLab {theme}"}}')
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
        screen.picture(f"lab-{theme}")
