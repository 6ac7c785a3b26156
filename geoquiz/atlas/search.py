"""Finds places on every map by the start or a part of any of their names."""

from collections.abc import Iterator
from functools import lru_cache

from geoquiz.atlas.atlas import Atlas
from geoquiz.maps import LEVELS, Feature, Place
from geoquiz.maps.spelling import run_together
from geoquiz.maps.words import feature_name


def _names(place: Place, atlas: Atlas) -> Iterator[tuple[str, bool]]:
    """Yields each name, and whether it is the place's own and not its capital's."""
    own = place.names if isinstance(place, Feature) else atlas.spellings("country", place.id)
    for text in own:
        yield from ((run_together(each), True) for each in {text, feature_name(text).name})
    yield from ((run_together(text), False) for text in place.capitals)


@lru_cache(maxsize=1)
def _index(atlas: Atlas) -> list[tuple[str, bool, str]]:
    places = (place for each in atlas.maps.values() for place in each.values())
    return [(key, is_own, place.id) for place in places for key, is_own in _names(place, atlas)]


def search(text: str, atlas: Atlas, most: int) -> list[Place]:
    sought, ranks = run_together(text[:100]), dict[str, tuple[int, bool]]()
    for key, is_own, place_id in _index(atlas.plain) if sought else ():
        if key.startswith(sought) or (len(sought) > 3 and sought in key):
            rank = (key != sought) + (not key.startswith(sought)), not is_own
            ranks[place_id] = min(rank, ranks.get(place_id, rank))

    def fame(place: Place) -> tuple[object, ...]:
        # A region is at the primary level only for its own country's pupils.
        level = 3 if place.map.frame else LEVELS.index(place.level)
        return ranks[place.id], place.id not in atlas, level, len(place.name)

    return sorted(filter(None, map(atlas.place, ranks)), key=fame)[:most]
