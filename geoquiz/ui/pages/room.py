"""The way to a room. The room itself lives in the server, and the browser talks to it there."""

import os

from geoquiz.locale import Refusal
from geoquiz.ui.pages.home import HomePage
from geoquiz.ui.pages.page import Desk, Json
from geoquiz.ui.pages.setup import SetupPage


class RoomPage(HomePage):
    """Like the home screen, it offers the games and those left unfinished."""

    name = "room"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        if reason := desk.why_no_room:
            raise Refusal("{reason}", reason=reason)

    @property
    def address(self) -> dict[str, str]:
        return {"page": "room"}

    def state(self) -> Json:
        return super().state() | {"room_secret": os.environ["GEOQUIZ_ROOM_SECRET"]}


class RoomSetupPage(SetupPage):
    def __init__(self, desk: Desk, key: str) -> None:
        super().__init__(desk, key, {})
        self._room = RoomPage(desk)

    @property
    def address(self) -> dict[str, str]:
        return self._room.address | super().address

    def start(self, settings: Json) -> Json:
        """The browser passes the reply on to the room."""
        if self.kind.key == "quiz":
            request = {"do": "begin_quiz", "settings": settings}
        else:
            claim = self.desk.saved.add(self.new_game(settings))
            request = {"do": "begin_game", "game": claim.game_id}
        self.desk.page = self._room
        return {"for_room": request}

    def state(self) -> Json:
        return self._room.state() | super().state()
