"""Serves the page's libraries from memory, already zipped.

A first visit asks for some 130 of them, and Jupyter would zip each one while the page waited.
"""

import gzip
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from threading import Thread

from tornado.web import HTTPError, RequestHandler


@cache
def _zipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6, mtime=0)


def scripts_in(folders: Iterable[str | Path], parts: Iterable[str] = ("",)) -> dict[str, Path]:
    """By their paths in the first folder that has them. They are zipped in the background."""
    found: dict[str, Path] = {}
    for folder in map(Path, folders):
        for path in (path for part in parts for path in (folder / part).rglob("*.js")):
            found.setdefault(path.relative_to(folder).as_posix(), path)
    Thread(target=lambda: list(map(_zipped, found.values())), daemon=True).start()
    return found


class Library(RequestHandler):
    def initialize(self, scripts: Mapping[str, Path]) -> None:
        self._scripts = scripts

    def get(self, name: str) -> None:
        if not (path := self._scripts.get(name)):
            raise HTTPError(404)
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(_zipped(path))
        else:
            self.write(path.read_bytes())
