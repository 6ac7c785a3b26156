"""The widget. It carries the dashboard's state to the browser, and requests back."""

import gzip
import json
from collections.abc import Iterable
from typing import Any

from anywidget import AnyWidget
from ipyleaflet import Map
from ipywidgets import widget_serialization
from traitlets import Dict, Instance

from geoquiz.bundle import STATIC
from geoquiz.records.backup import LARGEST_DATABASE
from geoquiz.records.game_file import LARGEST_FILE
from geoquiz.sets import QuestionSet
from geoquiz.table.feed import Feed
from geoquiz.ui.address import KEYS
from geoquiz.ui.dashboard import Dashboard
from geoquiz.ui.pages.page import Json
from geoquiz.ui.world_map import world_map


class Screen(AnyWidget):
    """All that it needs travels through the widget, so it is the same in Voilà and JupyterLab."""

    _esm = (STATIC / "widget.js").read_text(encoding="utf-8")
    _css = (STATIC / "widget.css").read_text(encoding="utf-8")

    map = Instance(Map).tag(sync=True, **widget_serialization)
    kit: "Dict[str, Any]" = Dict().tag(sync=True)

    def __init__(self, dashboard: Dashboard) -> None:
        kit = {
            "fonts": {
                path.stem: path.read_bytes() for path in sorted(STATIC.glob("fonts/*.woff2"))
            },
            "query_keys": KEYS,
            "largest_file": LARGEST_FILE,
            "largest_backup": LARGEST_DATABASE,
        }
        super().__init__(map=world_map(), kit=kit)
        self.dashboard = dashboard
        self._feed = Feed()
        self._arriving: list[memoryview] = []
        dashboard.on_progress = lambda share: self.send({"progress": share})
        self.on_msg(self._on_request)

    def __repr__(self) -> str:
        return f"<geoquiz: {self.dashboard.page.name}>"

    def _on_request(self, _: object, request: Json, buffers: list[memoryview]) -> None:
        if request.get("do") == "drawing":
            drawing = self.dashboard.drawing(key := str(request.get("key")))
            self.send({"drawing": key}, [gzip.compress(drawing, 2)])
            return
        if request.get("do") == "hello":
            self._feed, self._arriving = Feed(), []
        # A WebSocket message has a size limit, so a file arrives in pieces.
        self._arriving += buffers
        if request.get("do") == "piece":
            return
        content, self._arriving = b"".join(self._arriving), []
        reply = self.dashboard.answer(request, content)
        state, trouble = self.dashboard.state_or_home()
        reply, changes = trouble | reply, self._feed.changes(state)
        file = [reply.pop("content")] if "file" in reply else []
        reply |= {"to": request.get("do"), "returning": "returning" in request, "changes": changes}
        # The server's gzip does not reach WebSocket frames.
        pictures = self._feed.pictures(changes, self.dashboard.page.pictures)
        zipped = [gzip.compress(json.dumps(pictures).encode(), 4)] if pictures else []
        self.send(reply, file + zipped)


def play(
    game: str | None = None,
    lang: str | None = None,
    players: Iterable[str] | None = None,
    **settings: Any,
) -> Screen:
    """The widget, for any notebook: the home screen, a game's set-up, or its board.

    With `players` the game starts at once, and `settings` are those of its `new`.
    `set` is a QuestionSet, or the name of one. With no `lang` it speaks the browser's language.
    """
    dashboard = Dashboard(lang)
    if players is not None:
        settings["names"] = players if isinstance(players, str) else list(players)
    if isinstance(settings.get("set"), QuestionSet):
        settings["question_set"] = settings.pop("set")
    if game or settings:
        dashboard.open(game or "flags", settings)
    return Screen(dashboard)
