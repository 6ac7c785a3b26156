"""The dashboard's query, such as play=flags&players=Ana,Bo&seed=7, as a game's settings."""

from collections.abc import Mapping
from typing import Any

from geoquiz.locale import N_, BadInput
from geoquiz.questions.levels import USUAL_LEVEL

# The browser sends these keys and no other, since a query can also hold Jupyter's token.
KEYS = (
    *("play", "players", "seed", "rounds", "tokens", "set", "lang", "game", "page", "edit"),
    *("homework", "pupil", "sitting", "class", "tab", "drill", "again", "freeze"),
)
OWN_KEYS = {"flags": ("rounds", "set"), "conquest": ("tokens", "set"), "quiz": ("set",)}


def _whole_number(key: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        message = N_("In the address, {key}={value} is not a whole number.")
        raise BadInput(message, key=key, value=text) from None


def settings_in(game: str, query: Mapping[str, str]) -> dict[str, Any]:
    for key in ("rounds", "tokens", "set"):
        if key in query and key not in OWN_KEYS.get(game, (key,)):
            raise BadInput(N_("In the address, “{key}” is no setting of this game."), key=key)
    settings: dict[str, Any] = {
        key: _whole_number(key, query[key]) for key in ("seed", "rounds", "tokens") if key in query
    }
    if "players" in query:
        settings["names"] = query["players"].split(",")
    if game == "conquest" and "players" in query:  # as its set-up would have it
        settings |= {"know_your_target": True, "school_level": USUAL_LEVEL}
    if "set" in query:
        settings["set"] = query["set"]
    return settings
