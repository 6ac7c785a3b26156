"""The home screen: the games, and those that have been played."""

from contextlib import suppress

from geoquiz.locale import N_, BadInput
from geoquiz.records.database import StorageError
from geoquiz.records.game_file import read_game
from geoquiz.records.rooms import SavedRooms
from geoquiz.table import Table
from geoquiz.ui.pages.page import Json, Page
from geoquiz.ui.pages.table import TablePage

# On the lid of the box: one for each continent, and all quick to draw.
LID_FLAGS = ("CA", "BR", "ZA", "GR", "JP", "NZ")


class HomePage(Page):
    name = "home"

    def answer(self, request: Json, content: bytes) -> None:
        match request:
            case {"do": "delete", "id": str(game_id)}:
                if SavedRooms(self.desk.database).game_on_phones() == game_id:
                    raise BadInput(N_("The class is playing this game on their phones."))
                self.desk.saved.delete(game_id)
            case {"do": "load", "name": str(name)}:
                table = Table.start(read_game(content, name), self.desk.saved)
                self.desk.page = TablePage(self.desk, table)

    def _games(self) -> Json:
        try:
            return {
                "unfinished": self.desk.saved.unfinished(),
                "finished": self.desk.saved.finished(),
            }
        except StorageError as trouble:
            self.desk.trouble = trouble
            return {"unfinished": [], "finished": []}

    def _has_open_room(self) -> bool:
        with suppress(StorageError):
            return bool(SavedRooms(self.desk.database).left_open())
        return False

    def state(self) -> Json:
        atlas = self.desk.atlas
        return self._games() | {
            "lid": [{"picture": atlas[code].facts.flag.picture} for code in LID_FLAGS],
            "why_no_room": self.desk.why_no_room,
            "has_open_room": self._has_open_room(),
            "atlas_date": atlas.world.date,
        }
