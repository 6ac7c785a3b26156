"""The dashboard's query, such as play=flags&players=Ana,Bo&seed=7, as a game's settings."""

from collections.abc import Mapping
from typing import Any

from geoquiz.atlas import CONTINENTS
from geoquiz.locale import N_, BadInput

# The browser sends these keys and no other, since a query can also hold Jupyter's token.
KEYS = ("play", "players", "seed", "rounds", "set", "lang", "game")


def _whole_number(key: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        message = N_("In the address, {key}={value} is not a whole number.")
        raise BadInput(message, key=key, value=text) from None


def settings_in(query: Mapping[str, str]) -> dict[str, Any]:
    settings: dict[str, Any] = {
        key: _whole_number(key, query[key]) for key in ("seed", "rounds") if key in query
    }
    if "players" in query:
        settings["names"] = query["players"].split(",")
    if (chosen := query.get("set", "world")) != "world":
        if chosen not in CONTINENTS:
            raise BadInput(
                N_("There is no set “{name}”. Choose one of: {choices}."),
                name=chosen,
                choices=", ".join(["world", *CONTINENTS]),
            )
        settings["continents"] = [chosen]
    return settings
