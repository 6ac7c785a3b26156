"""Geography board games for the classroom. What `__all__` does not list is internal."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from geoquiz.atlas import Atlas, Country, list_maps, load_atlas, load_map
    from geoquiz.formats.maps import read_map
    from geoquiz.games import Action, IllegalAction
    from geoquiz.games.conquest import ConquestGame
    from geoquiz.games.flags import FlagsGame
    from geoquiz.games.own_bots import BotError
    from geoquiz.games.racing import tournament
    from geoquiz.gradebook.frame import answer_log
    from geoquiz.maps import Map, Place
    from geoquiz.questions import Question, Verdict, ask
    from geoquiz.sets import QuestionSet
    from geoquiz.sets.exchange import read_set
    from geoquiz.ui import play
    from geoquiz.widgets import FlagPicker, QuestionWidget, QuizWidget, WorldMap

__all__ = [
    "Action",
    "Atlas",
    "BotError",
    "ConquestGame",
    "Country",
    "FlagPicker",
    "FlagsGame",
    "IllegalAction",
    "Map",
    "Place",
    "Question",
    "QuestionSet",
    "QuestionWidget",
    "QuizWidget",
    "Verdict",
    "WorldMap",
    "answer_log",
    "ask",
    "list_maps",
    "load_atlas",
    "load_map",
    "play",
    "read_map",
    "read_set",
    "tournament",
]

# Each name is imported on first use, so that a script pays for no widget.
_HOMES = {
    **dict.fromkeys(("Atlas", "Country", "list_maps", "load_atlas", "load_map"), "atlas"),
    **dict.fromkeys(("Map", "Place"), "maps"),
    "read_map": "formats.maps",
    **dict.fromkeys(("Question", "Verdict", "ask"), "questions"),
    **dict.fromkeys(("Action", "IllegalAction"), "games"),
    "ConquestGame": "games.conquest",
    "FlagsGame": "games.flags",
    "QuestionSet": "sets",
    "read_set": "sets.exchange",
    "answer_log": "gradebook.frame",
    "play": "ui",
    "BotError": "games.own_bots",
    "tournament": "games.racing",
    **dict.fromkeys(("FlagPicker", "QuestionWidget", "QuizWidget", "WorldMap"), "widgets"),
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'geoquiz' has no attribute {name!r}")
    return getattr(import_module(f"geoquiz.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
