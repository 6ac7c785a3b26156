"""A game on one shared screen."""

import logging
from collections.abc import Mapping

from geoquiz.locale import N_, Refusal
from geoquiz.records.rooms import SavedRooms
from geoquiz.records.saved_games import TakenOver
from geoquiz.table import Table
from geoquiz.table.shared_screen import SharedScreen
from geoquiz.ui.pages.page import Desk, Json, Page

log = logging.getLogger(__name__)


class ElsewherePage(Page):
    """Another window has taken the game, or a room is playing it."""

    name = "elsewhere"

    def __init__(self, desk: Desk, game_id: str, on_phones: bool = False) -> None:
        super().__init__(desk)
        self.game_id, self._on_phones = game_id, on_phones

    def answer(self, request: Json, content: bytes) -> None:
        if request.get("do") == "take_over":
            self.desk.page = TablePage(self.desk, Table.resume(self.game_id, self.desk.saved))

    def state(self) -> Json:
        return {"game_id": self.game_id, "is_on_phones": self._on_phones}


class TablePage(Page):
    name = "table"

    def __init__(self, desk: Desk, table: Table) -> None:
        super().__init__(desk)
        self.table = table
        table.use(desk.atlas)
        table.seat(desk.own_bots)
        self._screen = SharedScreen(table)

    @property
    def address(self) -> dict[str, str]:
        return {"game": self.table.game_id}

    @property
    def pictures(self) -> Mapping[str, str]:
        return self.table.game.pictures

    def answer(self, request: Json, content: bytes) -> Json | None:
        try:
            return self._screen.answer(request) or self._bot_notice()
        except TakenOver:
            game_id, rooms = self.table.game_id, SavedRooms(self.desk.database)
            self.desk.page = ElsewherePage(self.desk, game_id, rooms.game_on_phones() == game_id)
            return None

    def _bot_notice(self) -> Json | None:
        fault, self.table.bot_fault = self.table.bot_fault, None
        if not fault:
            return None
        log.error("%s", fault, exc_info=fault.__cause__)
        told = Refusal(N_("{cause} One of our robots made that move for it."), cause=fault)
        return {"notice": told.told_in(self.desk.lang)}

    def state(self) -> Json:
        return self._screen.state(self.desk.lang)
