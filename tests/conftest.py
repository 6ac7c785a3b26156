import pytest

from geoquiz import load_atlas
from geoquiz.records.database import Database
from geoquiz.records.saved_games import SavedGames


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own games, or depends on their language."""
    monkeypatch.setenv("GEOQUIZ_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("GEOQUIZ_LANG", raising=False)
    return tmp_path / "home"


@pytest.fixture
def atlas():
    return load_atlas("en")


@pytest.fixture
def saved(home):
    database = Database(home / "geoquiz.sqlite")
    yield SavedGames(database)
    database.close()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        in_browser = "browser" in item.path.parts[-2:] and not item.get_closest_marker("quick")
        if in_browser or item.get_closest_marker("fetches"):
            item.add_marker("slow")
