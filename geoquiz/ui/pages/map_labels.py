"""A map's names, for the pages that may show them."""

from functools import lru_cache

from geoquiz.atlas import Atlas
from geoquiz.maps import LEVELS, Map, Place
from geoquiz.maps.map import own_map_of
from geoquiz.maps.spelling import words
from geoquiz.ui.pages.page import Json


@lru_cache(maxsize=16)
def labels_of(shown: Map[Place]) -> list[Json]:
    """Returns them with the most important first, since a label gives way to those before it."""
    places = sorted(shown.values(), key=lambda place: (LEVELS.index(place.level), -place.frame[2]))
    return [
        {
            "text": place.name,
            "at": [*place.anchor, round(place.frame[2], 4)],
            "key": place.shape_key,
        }
        | {"sort": shown.sort, "level": LEVELS.index(place.level)}
        for place in places
    ]


@lru_cache(maxsize=4)
def place_names(shown: Map[Place]) -> list[list[str]]:
    """Returns each place's id, name and shape, in the order of the names."""
    rows = ([place.id, place.name, place.shape_key] for place in shown.values())
    return sorted(rows, key=lambda row: words(row[1]))


@lru_cache(maxsize=4)
def map_titles(atlas: Atlas) -> list[list[str]]:
    """Returns each map's key, title and group: the world's maps first, then the countries' own."""
    t = atlas.catalogue.t

    def group(key: str) -> str:
        is_regions = key.partition("-")[0] in atlas
        return (
            t("Regions of a country")
            if is_regions
            else t("My maps")
            if own_map_of(key)
            else t("The world")
        )

    rows = [[key, atlas.maps.title(key), group(key)] for key in atlas.maps]
    regions = sorted(
        (row for row in rows if row[0].partition("-")[0] in atlas), key=lambda r: words(r[1])
    )
    return (
        sorted((row for row in rows if row not in regions), key=lambda r: not own_map_of(r[0]))
        + regions
    )
