"""A browser page that counts what it receives, and times a click."""

import math
import re
from collections.abc import Sequence
from typing import Any

from playwright.sync_api import Browser, Locator, WebSocket

GZIP = b"\x1f\x8b\x08"  # how the new images begin, at the end of a reply

# From the click, through the change that answers it, to the end of the next frame.
STOPWATCH = """(watched) => {
  window.painted = new Promise((resolve) => addEventListener("click", (click) => {
    const changes = new MutationObserver(() => {
      changes.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - click.timeStamp)));
    });
    const everything = { subtree: true, childList: true, characterData: true };
    changes.observe(document.querySelector(watched), everything);
  }, { once: true, capture: true }));
}"""


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


class Meter:
    """Each has a new profile, and so an empty cache."""

    def __init__(self, browser: Browser) -> None:
        self.page = browser.new_context(viewport={"width": 1280, "height": 720}).new_page()
        self.page.set_default_timeout(120_000)
        self.http_bytes = self.socket_bytes = self.image_bytes = 0
        self.foreign: list[str] = []
        network = self.page.context.new_cdp_session(self.page)
        network.send("Network.enable")
        network.on("Network.loadingFinished", self._count_response)
        self.page.on("websocket", self._watch_socket)
        self.page.on("request", lambda request: self._note_request(request.url))

    def _count_response(self, event: dict[str, Any]) -> None:
        self.http_bytes += event["encodedDataLength"]

    def _watch_socket(self, socket: WebSocket) -> None:
        def count(frame: bytes | str) -> None:
            content = frame if isinstance(frame, bytes) else frame.encode()
            self.socket_bytes += len(content)
            if (start := content.find(GZIP)) >= 0:
                self.image_bytes += len(content) - start

        socket.on("framereceived", count)
        socket.on("framesent", count)

    def _note_request(self, url: str) -> None:
        if not re.match(r"blob:|data:|http://127\.0\.0\.1:", url):
            self.foreign.append(url)

    @property
    def _bytes_but_images(self) -> int:
        return self.http_bytes + self.socket_bytes - self.image_bytes

    def click(self, target: Locator, watched: str) -> tuple[float, int]:
        """Milliseconds until the change is painted, and the bytes that it took."""
        target.hover()
        self.page.wait_for_timeout(150)  # as a hand comes to rest
        self.page.evaluate(STOPWATCH, watched)
        before = self._bytes_but_images
        self.page.mouse.down()
        self.page.mouse.up()
        milliseconds = self.page.evaluate("window.painted")
        self.page.wait_for_timeout(500)  # the animation ends, and late frames arrive
        return milliseconds, self._bytes_but_images - before

    def close(self) -> None:
        self.page.goto("about:blank")
        self.page.context.close()
