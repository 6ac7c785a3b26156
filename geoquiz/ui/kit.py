"""What all the widgets of one kernel share, so that a page is sent it once."""

import gzip
import json
from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from anywidget import AnyWidget
from ipywidgets import Widget, widget_serialization
from traitlets import Bytes, Dict, Instance, Unicode

from geoquiz.bundle import STATIC

W = TypeVar("W", bound=Widget)


def static(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def zipped(content: object, level: int = 4) -> bytes:
    """Returns its JSON, compressed. The server's own gzip does not reach WebSocket frames."""
    return gzip.compress(
        json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode(errors="replace"),
        level,
    )


def shared(make: Callable[..., W]) -> Callable[..., W]:
    """Makes one widget for each set of positional arguments, and another once that is closed."""
    made: dict[tuple[Hashable, ...], W] = {}

    def get(*arguments: Hashable, **extras: object) -> W:
        if arguments not in made or made[arguments].comm is None:
            made[arguments] = make(*arguments, **extras)
        return made[arguments]

    return get


def check_settings(kind: type[Widget], settings: Iterable[str]) -> None:
    """traitlets would only hide a misspelt setting behind a DeprecationWarning."""
    if unknown := sorted(set(settings) - set(kind.class_trait_names())):
        raise TypeError(f"{kind.__name__} has no setting {unknown[0]!r}.")


class Zipped(Widget):  # type: ignore[misc]
    """JSON that several widgets read."""

    content = Bytes().tag(sync=True)


class Kit(AnyWidget):
    """Scripts, styles and fonts travel in a widget, so they are the same in Voilà and Jupyter."""

    _esm = static("kit.js")

    code = Bytes().tag(sync=True)
    fonts: "Dict[str, bytes]" = Dict().tag(sync=True)


@shared
def _kit() -> Kit:
    return Kit(
        code=zipped({"script": static("widget.js"), "style": static("widget.css")}, 6),
        fonts={path.stem: path.read_bytes() for path in sorted(STATIC.glob("fonts/*.woff2"))},
    )


class Part(AnyWidget):
    """A widget that the kit's script draws, with the component that `_component` names."""

    _esm = static("part.js")

    _kit = Instance(Kit).tag(sync=True, **widget_serialization)
    _component = Unicode().tag(sync=True)

    def __init__(self, component: str, **traits: Any) -> None:
        check_settings(type(self), traits)
        super().__init__(_kit=_kit(), _component=component, **traits)
        self.on_msg(self._on_message)

    def _on_message(self, _: object, request: dict[str, Any], buffers: list[memoryview]) -> None:
        if request.get("do") == "drawing":
            key = str(request.get("key"))
            self.send({"drawing": key}, [gzip.compress(self._drawing(key), 2)])
        else:
            self._on_request(request, buffers)

    def _drawing(self, key: str) -> bytes:
        """Returns the JSON of a map's shapes. A page asks for each once."""
        return b"null"

    def _on_request(self, request: dict[str, Any], buffers: list[memoryview]) -> None:
        raise NotImplementedError
