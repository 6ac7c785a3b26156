"""A table as everyone sees it on one screen, with a curtain over each seat's secrets."""

from datetime import datetime

from geoquiz.games import TEACHER, Action
from geoquiz.games.move import View
from geoquiz.records.game_file import write_game
from geoquiz.table.feed import download
from geoquiz.table.table import Table


class SharedScreen:
    def __init__(self, table: Table, has_phones: bool = False) -> None:
        self.table, self._has_phones = table, has_phones
        self._looking: tuple[str, str, bool] | None = None
        self._inspected: list[str] = []
        people = table.people & set(table.game.names)
        table.alone = min(people) if len(people) == 1 and not has_phones else None

    def _moment(self, seat: str) -> tuple[str, str, bool]:
        return seat, self.table.game.prompt, seat in self.table.game.awaited

    @property
    def viewer(self) -> str | None:
        """Whose secrets the screen shows. The curtain falls as soon as that seat has acted."""
        if self.table.alone and self.table.game.private_kinds:
            return self.table.alone
        if self._looking and self._looking != self._moment(self._looking[0]):
            self._looking = None
        return self._looking[0] if self._looking else None

    @property
    def _would_undo_a_rival(self) -> bool:
        return self.viewer is not None and self.table.game.undone_actor not in (
            self.viewer,
            TEACHER,
        )

    def answer(self, request: View) -> View | None:
        table = self.table
        match request:
            case {"do": "act", "action": dict(fields)}:
                action, viewer = Action(**fields), self.viewer
                if action.kind == "undo" and self._would_undo_a_rival:
                    return None
                table.send(action, allowed=table.people)
                if action.kind == "undo" and viewer:
                    self._looking = self._moment(viewer)
                if table.game.tells(table.game.log[-1]):
                    self._looking = None  # everyone may look now
            case {"do": "ring", "move": int(move)}:
                table.ring(move)
            case {"do": "look", "seat": seat}:
                self._looking = self._moment(seat) if seat in table.people else None
            case {"do": "inspect", "codes": list(codes)}:
                self._inspected = [code for code in codes if code in table.game.atlas]
            case {"do": "ping"}:
                table.check_owner()
            case {"do": "download"}:
                name = f"geoquiz-{table.game.key}-{datetime.now():%Y-%m-%d-%H%M}.json"
                return download(name, write_game(table.game))
        return None

    def state(self, lang: str) -> View:
        atlas = self.table.game.atlas.in_language(lang)
        inspected = [{"code": c, "name": atlas[c].name, "picture": c} for c in self._inspected]
        shown = {"game_id": self.table.game_id, "inspected": inspected}
        game, view = self.table.game, self.table.view(self.viewer, lang)
        if self._would_undo_a_rival:
            view["actions"][TEACHER].pop("undo", None)
        # Nobody can see what a secret move was, so the screen says whose it is before undoing it.
        is_secret = game.private_kinds and not self.viewer and game.undone_actor in game.names
        return shown | view | {"undoes": game.undone_actor if is_secret else None}
