"""Finds the flags that a screen's state refers to."""

from collections.abc import Iterator
from functools import cache

from geoquiz.atlas import Country, load_atlas


@cache
def _unnamed() -> dict[str, Country]:
    return {country.facts.flag.picture: country for country in load_atlas().values()}


def pictures_in(state: object) -> Iterator[str]:
    """Every value under a "picture" key, however deep."""
    if isinstance(state, dict):
        if state.get("picture"):
            yield state["picture"]
        state = list(state.values())
    if isinstance(state, list):
        for part in state:
            yield from pictures_in(part)


def drawing(picture: str) -> str:
    """A picture is a digest while the flag is unnamed, and may be its country's code after."""
    unnamed = _unnamed().get(picture)
    named = load_atlas().get(picture)
    return unnamed.unnamed_flag_svg if unnamed else named.flag_svg if named else ""
