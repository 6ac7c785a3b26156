"""What "Play again" keeps of a game's set-up."""

from geoquiz.games.shelf import AnyGame
from geoquiz.ui.pages.page import Json

# These go by players' names, which never enter a log. A seed would deal the same cards again.
NOT_KEPT = ("names", "bots", "levels", "first", "seed", "board", "deck", "lang")


def worth_keeping(settings: Json) -> Json:
    """Returns those of the settings that the set-up's form could hold."""
    kept = {key: value for key, value in settings.items() if key not in NOT_KEPT}
    return {
        key: value
        for key, value in kept.items()
        if isinstance(value, str | int)
        or (isinstance(value, list) and all(isinstance(each, str) for each in value))
    }


def settings_of(game: AnyGame) -> Json:
    """A game from an earlier release kept no choices, so its form gets what its rules kept."""
    started, view = game.log[0].events[0], game.view()
    setup = {**started["setup"], **started["setup"].get("house", {})}
    ruled = {key: value for key, value in worth_keeping(setup).items() if type(value) is not list}
    chosen = dict(started.get("chosen") or {})
    seats = [{key: seat.get(key) for key in ("name", "bot", "level")} for seat in view["seats"]]
    level = {} if game.key == "quiz" else {"school_level": "expert"}
    return level | ruled | {k: v for k, v in chosen.items() if v is not None} | {"seats": seats}
