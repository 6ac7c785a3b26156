"""Serves the page's libraries as one script, from memory and already zipped.

Voilà and its extensions would ask for some 90 pieces, a few at a time. A piece that has arrived
beforehand is not asked for, and one that is not listed here is fetched as usual.
"""

import gzip
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from tornado.web import RequestHandler
from voila.paths import collect_static_paths
from voila.utils import get_voila_labextensions_path

from geoquiz.bundle import STATIC

# The numbers of the pieces that a board uses. A browser test names any that has changed.
VOILA = """73 143 431 457 630 1187 1601 1621 1670 2930 3144 3249 3307 3311 3459 3649 3916 3989 3992
    4041 4135 4173 4222 4653 4729 4972 5044 5312 5688 5764 5767 6008 6049 6382 6468 6573 7155 7483
    7556 7598 7770 7883 8017 8135 8487 8766 8773 8862 8925 9081 9151 9212 9582 9684 9890 9981"""
# The page loads these extensions and no other, whatever else is installed beside geoquiz.
EXTENSIONS = {
    "@jupyter-widgets/jupyterlab-manager": "7 32 84 160 170 452 704 967",
    "@voila-dashboards/widgets-manager8": "496 883",
    "anywidget": "2 528",
    "jupyter-leaflet": """10 82 94 142 176 180 189 256 268 269 363 380 389 464 512 630 672 844 862
        869 939 958""",
}


def _pieces(folders: list[Path], numbers: str) -> Iterator[Path]:
    """Looks where Voilà does: in the first of those folders that has any script."""
    for folder in [folder for folder in folders if any(folder.glob("[0-9]*.js"))][:1]:
        for number in numbers.split():
            if len(found := list(folder.glob(f"{number}.*js"))) == 1:
                yield found[0]


@cache
def libraries() -> bytes:
    paths = [*_pieces(list(map(Path, collect_static_paths(["voila"], "lab"))), VOILA)]
    for name, numbers in EXTENSIONS.items():
        folders = [Path(each, name, "static") for each in get_voila_labextensions_path()]
        paths += _pieces(folders, numbers)
    # Each has a function of its own, so that "use strict" holds for just those that say it.
    script = b"".join(b"(function(){%s\n})();\n" % path.read_bytes() for path in paths)
    return gzip.compress(script, compresslevel=6, mtime=0)


def no_maths() -> bytes:
    return gzip.compress((STATIC / "no-maths.js").read_bytes(), mtime=0)


class Script(RequestHandler):
    def initialize(self, zipped: Callable[[], bytes]) -> None:
        self._zipped = zipped

    def get(self) -> None:
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(self._zipped())
        else:
            self.write(gzip.decompress(self._zipped()))


SCRIPTS: dict[str, dict[str, Any]] = {
    r"geoquiz/libraries\.js": {"zipped": libraries},
    r"geoquiz/no-maths\.js": {"zipped": no_maths},
}
