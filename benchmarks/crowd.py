"""Simulated phones and their teacher, on real WebSockets."""

import asyncio
import json
import secrets
import time
from collections.abc import Callable
from itertools import count
from typing import Any

from tornado.websocket import WebSocketClientConnection, websocket_connect

Json = dict[str, Any]

PATIENCE_SECONDS = 120


async def when(is_so: Callable[[], object]) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not is_so():
            await asyncio.sleep(0.02)


class Phone:
    """Like the page, it sends a request again on every new line until it is acknowledged."""

    line: WebSocketClientConnection

    def __init__(self, address: str, code: str = "") -> None:
        self.address = address.replace("http", "ws") + "line"
        self.hello = {"do": "hello", "key": secrets.token_hex(16), "code": code, "lang": "en"}
        self.view: Json = {}
        self.unsent: dict[str, tuple[str, float]] = {}
        self.messages, self.waited, self.refused = 0, 0.0, 0
        self._numbers = count()

    async def dial(self) -> None:
        self.view = {}
        self.line = await websocket_connect(self.address, on_message_callback=self._hear)
        for text in (json.dumps(self.hello), *(text for text, _ in self.unsent.values())):
            self._write(text)

    def _write(self, text: str) -> None:
        self.messages += 1
        self.line.write_message(text)

    def _hear(self, text: str | bytes | None) -> None:
        if text is None:
            return
        message = json.loads(text)
        self.messages += 1
        self.refused += "notice" in message
        self.view |= message.get("view", {})
        # An echo acknowledges a request by being it.
        for sent in message.get("ack", [message.get("id")]):
            if sent in self.unsent:
                self.waited = time.perf_counter() - self.unsent.pop(sent)[1]

    def send(self, request: Json, is_lost: bool = False) -> None:
        text = json.dumps(request | {"id": (sent := f"0a1b2c3d-{next(self._numbers)}")})
        self.unsent[sent] = text, time.perf_counter()
        if not is_lost:
            self._write(text)

    def answer(self, text: str, is_lost: bool = False) -> None:
        ask = self.view.get("ask") or {"poll": 0}
        request = {"do": "answer", "poll": ask["poll"], "prompt": ask.get("prompt"), "text": text}
        self.send(request, is_lost)

    def drop(self) -> None:
        """With no goodbye, and before any reply can be read."""
        assert self.line.protocol and self.line.protocol.stream
        self.line.protocol.stream.close()


class Teacher:
    line: WebSocketClientConnection

    def __init__(self) -> None:
        self.state: Json = {}

    async def dial(self, address: str, secret: str) -> None:
        self.line = await websocket_connect(
            address.replace("http", "ws") + "geoquiz/room",
            subprotocols=[secret],
            on_message_callback=self._hear,
        )
        self.send("hello")
        await when(lambda: self.state)

    def _hear(self, text: str | bytes | None) -> None:
        self.state |= json.loads(text)["changes"] if text else {}

    def send(self, do: str, **request: object) -> None:
        self.line.write_message(json.dumps({"do": do, **request}))

    async def press(self, kind: str) -> None:
        prompt = self.state["prompt"]
        self.send("act", action={"actor": "@teacher", "kind": kind, "prompt": prompt})
        await when(lambda: self.state["prompt"] != prompt)


async def gather(address: str, code: str, size: int) -> list[Phone]:
    phones = [Phone(address, code) for _ in range(size)]
    await asyncio.gather(*(phone.dial() for phone in phones))
    for number, phone in enumerate(phones):
        phone.send({"do": "join", "name": f"Pupil {number}"})
    await settled(phones)
    return phones


async def settled(phones: list[Phone]) -> None:
    await when(lambda: not any(phone.unsent for phone in phones))
