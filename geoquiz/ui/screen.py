"""The dashboard's widget. It carries the state to the browser, and requests back."""

from collections.abc import Iterable, Mapping
from typing import Any

from ipyleaflet import Map
from ipywidgets import widget_serialization
from traitlets import Bool, Dict, Instance

from geoquiz.atlas import load_atlas
from geoquiz.games import Action, Game
from geoquiz.games.own_bots import OwnBot
from geoquiz.games.shelf import game_called
from geoquiz.records.backup import LARGEST_DATABASE
from geoquiz.records.game_file import LARGEST_FILE
from geoquiz.sets import QuestionSet
from geoquiz.table.feed import Feed
from geoquiz.ui.address import KEYS
from geoquiz.ui.board_map import board_lands, board_map
from geoquiz.ui.dashboard import Dashboard
from geoquiz.ui.kit import Part, Zipped, zipped
from geoquiz.ui.pages.page import Json
from geoquiz.ui.pages.table import TablePage

LIMITS = {"query_keys": KEYS, "largest_file": LARGEST_FILE, "largest_backup": LARGEST_DATABASE}


class Screen(Part):
    """`game`, `scores` and `is_over` are those of the last game that it has shown."""

    game: "Instance[Game[Any] | None]" = Instance(
        "geoquiz.games.Game", allow_none=True, read_only=True
    )
    scores: "Dict[str, float]" = Dict(read_only=True)
    is_over = Bool(read_only=True)

    _map = Instance(Map, allow_none=True).tag(sync=True, **widget_serialization)
    _lands = Instance(Zipped).tag(sync=True, **widget_serialization)
    _limits: "Dict[str, Any]" = Dict().tag(sync=True)
    _is_output = Bool().tag(sync=True)  # a cell's own, and not a child of some box

    def __init__(self, dashboard: Dashboard) -> None:
        super().__init__("dashboard", _lands=board_lands(), _limits=LIMITS)
        self.dashboard = dashboard
        self._feed: Feed | None = None  # until a browser has said hello
        self._arriving: list[memoryview] = []
        dashboard.on_progress = lambda share: self.send({"progress": share})
        self._follow_game()

    def __repr__(self) -> str:
        return f"<geoquiz: {self.dashboard.page.name}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        self._is_output = True
        return super()._repr_mimebundle_(**options)

    def apply(self, action: Action) -> None:
        """Plays a move from code, as `game.apply` does, and saves and shows it."""
        if not isinstance(page := self.dashboard.page, TablePage):
            raise ValueError("No game is on this board. Give play() its players.")
        page.table.play(action)
        self._reply({"do": "act"}, {})

    def close(self) -> None:
        if self.comm and self._map:
            for widget in (self._map, *self._map.layers):
                widget.close()
        super().close()

    def _follow_game(self) -> None:
        if isinstance(page := self.dashboard.page, TablePage):
            game = page.table.game
            with self.hold_trait_notifications():
                self.set_trait("game", game)
                self.set_trait("scores", game.scores)
                self.set_trait("is_over", game.is_over)

    def _drawing(self, key: str) -> bytes:
        return self.dashboard.drawing(key)

    def _on_request(self, request: Json, buffers: list[memoryview]) -> None:
        if request.get("do") == "hello" or not self._feed:
            self._feed, self._arriving = Feed(), []
        # A WebSocket message has a size limit, so a file arrives in pieces.
        self._arriving += buffers
        if request.get("do") != "piece":
            content, self._arriving = b"".join(self._arriving), []
            self._reply(request, self.dashboard.answer(request, content))
        # Only now, so that the first screen does not wait for the browser to load Leaflet.
        self._map = self._map or board_map()

    def _reply(self, request: Json, reply: Json) -> None:
        if self._feed:
            state, trouble = self.dashboard.state_or_home()
            reply, changes = trouble | reply, self._feed.changes(state)
            file = [reply.pop("content")] if "file" in reply else []
            reply |= {"to": request.get("do"), "returning": "returning" in request}
            pictures = self._feed.pictures(changes, self.dashboard.page.pictures)
            self.send(reply | {"changes": changes}, file + ([zipped(pictures)] if pictures else []))
        self._follow_game()  # last, so that an observer that raises leaves the board playable


def play(
    game: str | None = None,
    lang: str | None = None,
    players: Iterable[str] | None = None,
    **settings: Any,
) -> Screen:
    """The widget, for any notebook: the home screen, a game's set-up, or its board.

    With `players` the game starts at once, and `settings` are those of its `new`.
    `set` is a QuestionSet, or the name of one. With no `lang` it speaks the browser's language.
    Among `bots`, a function `bot(view, actions)` can stand in place of a strength.
    """
    dashboard = Dashboard(lang)
    if players is not None:
        settings["names"] = players if isinstance(players, str) else list(players)
    if isinstance(settings.get("set"), QuestionSet):
        settings["question_set"] = settings.pop("set")
    if not isinstance(bots := settings.get("bots") or {}, Mapping):
        raise TypeError('bots goes by the players\' names, as in bots={"Bo": my_bot}.')
    if own := {name: bot for name, bot in bots.items() if callable(bot)}:
        stand_in = game_called(game or "flags").stand_in()
        dashboard.own_bots = [OwnBot(name, bot) for name, bot in own.items()]
        settings["bots"] = {**bots, **dict.fromkeys(own, stand_in)}
    if game or settings:
        dashboard.open(game or "flags", settings)
    # What any first screen needs, read now, since a kernel often waits for its page.
    load_atlas(dashboard.lang).catalogue.listed("ab")
    return Screen(dashboard)
