"""What one screen has been sent, so that it is sent only what is new."""

import logging
from collections.abc import Iterator, Mapping

from geoquiz.atlas.pictures import for_screens
from geoquiz.games.move import View
from geoquiz.locale import N_, Refusal

log = logging.getLogger(__name__)


def _pictures_in(state: object) -> Iterator[str]:
    """Every value under a "picture" key, however deep."""
    if isinstance(state, dict):
        if state.get("picture"):
            yield state["picture"]
        state = list(state.values())
    if isinstance(state, list):
        for part in state:
            yield from _pictures_in(part)


class Feed:
    def __init__(self) -> None:
        self._shown: View = {}
        self._pictures: set[str] = set()

    def changes(self, state: View) -> View:
        changed = {k: v for k, v in state.items() if k not in self._shown or self._shown[k] != v}
        self._shown |= changed
        return changed

    def pictures(self, changes: View, own: Mapping[str, str]) -> dict[str, str]:
        """`own` holds a teacher's pictures, by the keys that the state gives."""
        new = set(_pictures_in(changes)) - self._pictures
        self._pictures |= new
        return {key: own.get(key) or for_screens(key) for key in sorted(new)}


def download(name: str, content: str | bytes) -> View:
    """The reply that hands a file to the browser."""
    return {"file": name, "content": content.encode() if isinstance(content, str) else content}


def failure(error: Exception, request: View, lang: str) -> View:
    """The reply that says why a request was not carried out."""
    if not isinstance(error, Refusal):
        log.error("The request %r failed", request.get("do"), exc_info=error)
        message = N_("Something went wrong ({error}). Everything is kept as it was.")
        error = Refusal(message, error=repr(error))
    return {"notice": error.told_in(lang)}
