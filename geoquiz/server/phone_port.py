"""The second port. It serves one room to its phones, and nothing else."""

import gzip
import socket
import sys
from asyncio import Future
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from tornado.http1connection import HTTP1ServerConnection
from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application, HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from geoquiz.atlas import load_atlas
from geoquiz.atlas.drawings import drawing_json
from geoquiz.atlas.pictures import light_drawing
from geoquiz.classroom import limits
from geoquiz.classroom.switchboard import Phone, Switchboard
from geoquiz.formats.pictures import content_of
from geoquiz.inlined import map_script
from geoquiz.locale import BadInput, best_language
from geoquiz.maps.map import own_map_of
from geoquiz.server import phone_page

PING_SECONDS = 10
LOADING_AT_ONCE = 1200  # connections that are not yet WebSockets
OPEN_FILES = 4096
FOR_GOOD = "max-age=86400, immutable"


@lru_cache(maxsize=512)
def _zipped(content: bytes | str) -> bytes:
    return gzip.compress(content.encode() if isinstance(content, str) else content)


def _allow_many_sockets() -> None:
    """A Mac starts a program with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            if 0 <= soft < OPEN_FILES:
                most = OPEN_FILES if hard < 0 else min(OPEN_FILES, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


class Served(RequestHandler):
    def initialize(self, port: "PhonePort") -> None:
        self.port = port

    def give(self, kind: str, content: bytes | str, keep: str = "no-cache") -> None:
        self.set_header("Content-Type", kind)
        self.set_header("Cache-Control", keep)
        self.set_header("X-Content-Type-Options", "nosniff")
        is_text = isinstance(content, str) or "svg" in kind
        if is_text and "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            content = _zipped(content)
        self.write(content)


class JoinPage(Served):
    def get(self) -> None:
        self.port.has_been_visited = True
        wanted = self.request.headers.get("Accept-Language", "").split(",")
        lang = best_language(tag.partition(";")[0] for tag in wanted)
        self.set_header("Content-Security-Policy", phone_page.policy(lang))
        self.give("text/html; charset=utf-8", phone_page.page(lang))


class Words(Served):
    def get(self, lang: str) -> None:
        self.give("application/json", phone_page.words(best_language([lang])))


class MapDrawing(Served):
    def get(self, key: str = "world") -> None:
        url = self.port.switchboard.room.pictures.get(key, "")
        try:
            drawing = drawing_json(key, load_atlas().carrying({key: url}))
        except BadInput:
            raise HTTPError(404) from None
        self.give("application/json", drawing.decode())


class MapScript(Served):
    def get(self) -> None:
        self.give("text/javascript", map_script())


class Picture(Served):
    def get(self, size: str, key: str) -> None:
        found = light_drawing(key, size) or self.port.own_picture(key)
        if not found:
            raise HTTPError(404)
        self.set_header("Content-Security-Policy", "sandbox")  # a teacher's SVG may hold a script
        self.give(*found, keep=FOR_GOOD)


class PhoneLine(WebSocketHandler):
    phone: Phone | None = None

    def initialize(self, port: "PhonePort") -> None:
        self.port, self._unsent = port, 0

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self.port.lines.add(self)
        self.phone = self.port.switchboard.connect(self, self.request.remote_ip or "")

    def on_message(self, message: str | bytes) -> None:
        if self.phone:
            self.port.switchboard.hear(self.phone, message)
            self.port.wake()

    def on_pong(self, data: bytes) -> None:
        if self.phone:
            self.port.switchboard.is_alive(self.phone)

    on_ping = on_pong

    def on_close(self) -> None:
        self.port.lines.discard(self)
        if self.phone:
            if self.close_code:  # it said goodbye, and so was there until now
                self.port.switchboard.is_alive(self.phone)
            self.port.switchboard.hung_up(self.phone)

    def say(self, text: str) -> None:
        self._unsent += len(text)
        if self._unsent > limits.UNSENT_BYTES:
            self.hang_up()
            return
        with suppress(WebSocketClosedError):
            self.write_message(text).add_done_callback(partial(self._sent, len(text)))

    def _sent(self, size: int, writing: "Future[None]") -> None:
        self._unsent -= size
        if not writing.cancelled():
            writing.exception()  # a line that closed meanwhile is no news

    def hang_up(self) -> None:
        """At once. A polite close would wait for a phone that may not be listening."""
        if self.ws_connection and self.ws_connection.stream:
            self.ws_connection.stream.close()


class Listener(HTTPServer):
    def initialize(self, *args: Any, **kwargs: Any) -> None:
        super().initialize(*args, **kwargs)
        self.loading: dict[IOStream, None] = {}  # the oldest first
        self.lines: set[PhoneLine] = set()

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        room = min(LOADING_AT_ONCE, limits.MOST_SOCKETS - len(self.lines))
        while self.loading and len(self.loading) >= room:
            del self.loading[oldest := next(iter(self.loading))]
            oldest.close()
        self.loading[stream] = None
        super().handle_stream(stream, address)

    def on_close(self, server_conn: object) -> None:
        if isinstance(server_conn, HTTP1ServerConnection):
            self.loading.pop(server_conn.stream, None)
        super().on_close(server_conn)


class PhonePort:
    def __init__(self, switchboard: Switchboard, wake: Callable[[], None]) -> None:
        """`wake` is called when a phone has spoken, and the switchboard needs pumping."""
        self.switchboard, self.wake = switchboard, wake
        self.has_been_visited = False
        self._own_pictures: dict[str, tuple[str, bytes]] = {}
        routes = {
            "/": JoinPage,
            r"/words/(\w{2,8})": Words,
            "/map": MapDrawing,
            r"/map/([\w-]{1,40})": MapDrawing,
            r"/map\.js": MapScript,
            r"/(card|thumb)/([\w-]{1,40})": Picture,
            "/line": PhoneLine,
        }
        application = Application(
            [(path, served, {"port": self}) for path, served in routes.items()],
            websocket_max_message_size=limits.LONGEST_MESSAGE,
            websocket_ping_interval=PING_SECONDS,
            websocket_ping_timeout=PING_SECONDS,
            log_function=lambda _: None,
        )
        self._listener = Listener(
            application, idle_connection_timeout=10, max_header_size=16_384, max_body_size=1
        )
        self.lines = self._listener.lines
        _allow_many_sockets()

    def own_picture(self, key: str) -> tuple[str, bytes] | None:
        # A teacher's map travels as a picture too, and holds every answer.
        url = None if own_map_of(key) else self.switchboard.room.pictures.get(key)
        if url and key not in self._own_pictures:
            self._own_pictures[key] = url[len("data:") : url.find(";")], content_of(url)
        return self._own_pictures[key] if url else None

    def listen(self, sockets: list[socket.socket]) -> None:
        self._listener.add_sockets(sockets)

    def close(self) -> None:
        self._listener.stop()
        self.switchboard.close()
        for line in list(self.lines):
            line.close()
        for stream in list(self._listener.loading):
            stream.close()
