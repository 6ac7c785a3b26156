"""The maps that come with geoquiz, as they lie on disk."""

from functools import cache, lru_cache

import msgspec
from msgspec import Struct

from geoquiz.bundle import MAPS
from geoquiz.maps.map import Level


class Listed(Struct, array_like=True, gc=False):
    """What must be known of a place to count its questions, without opening its map."""

    level: Level
    has_capital: bool
    has_flag: bool
    continents: tuple[str, ...]
    parent: str


class ListedMap(Struct):
    sort: str
    title: str  # a term of the catalogues, or nothing for the regions of a country
    places: dict[str, Listed]


@cache
def index() -> dict[str, ListedMap]:
    return msgspec.json.decode((MAPS / "index.json").read_bytes(), type=dict[str, ListedMap])


@cache
def _keys() -> dict[str, str]:
    return {place: key for key, listed in index().items() for place in listed.places}


def built_map_of(place_id: str) -> str:
    """Returns the key of the map that has this place, if any has."""
    return _keys().get(place_id, "")


@lru_cache(maxsize=16)
def content_of_map(key: str) -> bytes:
    return (MAPS / f"{key}.json").read_bytes()


@cache
def further_names(lang: str) -> dict[str, list[str]]:
    """By reference, the shown name first. The maps themselves hold only our own four languages."""
    path = MAPS / "names" / f"{lang}.json"
    return msgspec.json.decode(path.read_bytes()) if path.exists() else {}
