"""Every map that an atlas can reach: its own countries, the built ones, and a teacher's."""

from __future__ import annotations

import base64
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from geoquiz.maps import FeatureMap, Map, Place
from geoquiz.maps.built import built_map_of, content_of_map, index
from geoquiz.maps.map import own_map_of
from geoquiz.maps.sorts import SORTS

if TYPE_CHECKING:
    from geoquiz.atlas.atlas import Atlas

# A teacher's maps, as the pictures that they travel as: each one's key and its data URL.
Carried = tuple[tuple[str, str], ...]


@lru_cache(maxsize=8)
def _content(url: str) -> bytes:
    return base64.b64decode(url.partition(",")[2])


class Library(Mapping[str, Map[Place]]):
    """A mapping from key to map, each of which is opened when it is first asked for."""

    def __init__(self, atlas: Atlas, carried: Carried) -> None:
        self._atlas, self._open = atlas, dict[str, Map[Place]]({atlas.key: atlas})
        self._own = {own_map_of(picture): (picture, url) for picture, url in carried}

    def __iter__(self) -> Iterator[str]:
        return iter([self._atlas.key, *index(), *self._own])

    def __len__(self) -> int:
        return 1 + len(index()) + len(self._own)

    def __contains__(self, key: object) -> bool:
        return key in self._open or key in self._own or key in index()

    def __getitem__(self, key: str) -> Map[Place]:
        if key not in self._open:
            world, (picture, url) = self._atlas.world, self._own.get(key, ("", ""))
            title = "" if url else self.title(key)
            self._open[key] = FeatureMap(
                _content(url) if url else content_of_map(key),
                self._atlas.lang,
                title=title,
                drawing=picture,
                corrected=world.places,
                left_out=world.left_out,
            )
        return self._open[key]

    def title(self, key: str) -> str:
        if key in self._open or key in self._own:
            return self[key].title
        listed, words = index()[key], self._atlas.catalogue
        if listed.title:
            return words.term(listed.title)
        country = self._atlas[key.partition("-")[0]]
        return words.t(SORTS[listed.sort].of_country, country=country.name)

    def of_country(self, code: str) -> list[str]:
        """Returns the keys of the maps of its regions."""
        return [key for key in index() if key.partition("-")[0] == code]

    def key_of(self, place_id: str) -> str:
        """Returns the key of the map that has this place, if any has."""
        if not place_id or place_id in self._atlas:
            return place_id and self._atlas.key
        own = own_map_of(place_id)
        return own if own in self._own else built_map_of(place_id)

    def place(self, place_id: str) -> Place | None:
        return self[key].get(place_id) if (key := self.key_of(place_id)) else None
