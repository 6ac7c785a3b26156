import pytest

from benchmarks.launch import Server, open_browser
from tests.browser.window import Window


@pytest.fixture(scope="session")
def browser():
    # No test's page lives long enough to repay V8's work in the background.
    with open_browser("--js-flags=--single-threaded --no-opt --min-semi-space-size=32") as browser:
        yield browser


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server.dashboard(tmp_path_factory.mktemp("home")) as server:
        yield server


@pytest.fixture
def window(browser):
    """Opens windows, each in a profile of its own. None may raise or call another host."""
    opened = []

    def open_window(address, **options):
        opened.append(Window(browser, **options))
        return opened[-1].go(address)

    yield open_window
    for each in opened:
        each.close()
    assert [trouble for each in opened for trouble in each.troubles] == []
