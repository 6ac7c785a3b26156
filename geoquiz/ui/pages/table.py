"""A game on one shared screen."""

from collections.abc import Mapping
from datetime import datetime

from geoquiz.games import Action
from geoquiz.records.game_file import write_game
from geoquiz.records.saved_games import TakenOver
from geoquiz.table import Table
from geoquiz.ui.pages.page import Desk, Json, Page, download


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
        self.table = table
        table.use(desk.atlas)
        self._looking: tuple[str, str, bool] | None = None
        self._inspected: list[str] = []

    @property
    def address(self) -> dict[str, str]:
        return {"game": self.table.game_id}

    @property
    def pictures(self) -> Mapping[str, str]:
        return self.table.game.pictures

    def _moment(self, seat: str) -> tuple[str, str, bool]:
        return seat, self.table.game.prompt, seat in self.table.game.awaited

    @property
    def viewer(self) -> str | None:
        """Whose secrets the screen shows. The curtain falls as soon as that seat has acted."""
        people = self.table.people & set(self.table.game.names)
        if len(people) == 1 and self.table.game.private_kinds:
            return min(people)
        if self._looking and self._looking != self._moment(self._looking[0]):
            self._looking = None
        return self._looking[0] if self._looking else None

    def answer(self, request: Json, content: bytes) -> Json | None:
        try:
            return self._carry_out(self.table, request)
        except TakenOver:
            self.desk.page = ElsewherePage(self.desk, self.table.game_id)
            return None

    def _carry_out(self, table: Table, request: Json) -> Json | None:
        match request:
            case {"do": "act", "action": dict(fields)}:
                table.send(Action(**fields), allowed=table.people)
                if table.game.tells(table.game.log[-1]):
                    self._looking = None  # everyone may look now
            case {"do": "ring", "move": int(move)}:
                table.ring(move)
            case {"do": "look", "seat": seat}:
                self._looking = self._moment(seat) if seat in table.people else None
            case {"do": "inspect", "codes": list(codes)}:
                self._inspected = [code for code in codes if code in self.desk.atlas]
            case {"do": "ping"}:
                table.check_owner()
            case {"do": "download"}:
                name = f"geoquiz-{table.game.key}-{datetime.now():%Y-%m-%d-%H%M}.json"
                return download(name, write_game(table.game))
        return None

    def state(self) -> Json:
        atlas = self.desk.atlas
        inspected = [{"code": c, "name": atlas[c].name, "picture": c} for c in self._inspected]
        shown = {"game_id": self.table.game_id, "inspected": inspected}
        return shown | self.table.view(self.viewer, self.desk.lang)
