"""The projector's line to the room. It is on the dashboard's own port, and needs the secret."""

import base64
import json
from contextlib import suppress
from hmac import compare_digest

from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from geoquiz.games.move import View
from geoquiz.locale import best_language
from geoquiz.server.room_host import RoomHost
from geoquiz.table.feed import Feed, failure


class TeacherLine(WebSocketHandler):
    def initialize(self, host: RoomHost, secret: str) -> None:
        self.host, self._secret = host, secret
        self._feed, self._lang = Feed(), "en"

    def prepare(self) -> None:
        # As a subprotocol it stays out of addresses, and so out of logs and histories.
        given = self.request.headers.get("Sec-WebSocket-Protocol", "")
        if not compare_digest(ascii(given), ascii(self._secret)):
            raise HTTPError(403)

    def select_subprotocol(self, subprotocols: list[str]) -> str:
        return self._secret

    def on_close(self) -> None:
        self.host.on_change.discard(self._show)

    async def on_message(self, message: str | bytes) -> None:
        request = json.loads(message)
        self._lang = best_language([request.get("lang", self._lang)])
        self.set_nodelay(True)
        await self.host.unlocked()
        self.host.on_change.add(self._show)
        self._show(self._answer(request) | {"to": request.get("do")})
        self.host.tell()

    def _answer(self, request: View) -> View:
        try:
            reply = self.host.answer(request, self._lang) or {}
        except Exception as error:
            return failure(error, request, self._lang)
        if "file" in reply:
            reply["content"] = base64.b64encode(reply["content"]).decode()
        return reply

    def _show(self, reply: View | None = None) -> None:
        reply, switchboard = reply or {}, self.host.switchboard
        changes = self._feed.changes(self.host.state(self._lang))
        if switchboard and switchboard.trouble:
            reply["notice"], switchboard.trouble = switchboard.trouble.told_in(self._lang), None
        if changes or reply:
            pictures = self._feed.pictures(
                changes, switchboard.room.pictures if switchboard else {}
            )
            clock = switchboard.journal.clock if switchboard else 0
            with suppress(WebSocketClosedError):
                self.write_message(
                    reply | {"changes": changes, "pictures": pictures, "clock": clock}
                )
