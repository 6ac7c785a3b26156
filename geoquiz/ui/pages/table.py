"""A game on one shared screen."""

from collections.abc import Mapping

from geoquiz.records.saved_games import TakenOver
from geoquiz.table import Table
from geoquiz.table.shared_screen import SharedScreen
from geoquiz.ui.pages.page import Desk, Json, Page


class ElsewherePage(Page):
    """Another window has taken the game."""

    name = "elsewhere"

    def __init__(self, desk: Desk, game_id: str) -> None:
        super().__init__(desk)
        self.game_id = game_id

    def state(self) -> Json:
        return {"game_id": self.game_id}


class TablePage(Page):
    name = "table"

    def __init__(self, desk: Desk, table: Table) -> None:
        super().__init__(desk)
        self.table, self.activity = table, table.game.key
        table.use(desk.atlas)
        self._screen = SharedScreen(table)

    @property
    def address(self) -> dict[str, str]:
        return {"game": self.table.game_id}

    @property
    def pictures(self) -> Mapping[str, str]:
        return self.table.game.pictures

    def answer(self, request: Json, content: bytes) -> Json | None:
        try:
            return self._screen.answer(request)
        except TakenOver:
            self.desk.page = ElsewherePage(self.desk, self.table.game_id)
            return None

    def state(self) -> Json:
        return self._screen.state(self.desk.lang)
