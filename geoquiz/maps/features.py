"""Any map but that of the countries: regions, rivers, cities, or a teacher's own."""

from __future__ import annotations

import base64
import hashlib
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

import msgspec

from geoquiz.maps.built import further_names
from geoquiz.maps.globe import KM_A_DEGREE, Position
from geoquiz.maps.map import Frame, Level, Map, Place, own_map_of
from geoquiz.maps.map_file import Form, MapFile, Names, StoredPlace, pieces_of
from geoquiz.maps.spelling import Lexicon, fold, run_together
from geoquiz.maps.words import WORDS_OF, feature_name

if TYPE_CHECKING:
    import pandas

    from geoquiz.maps.projection import Points
    from geoquiz.maps.shapes import Shapes

WORLD_TOLERANCE_KM = 150
TOLERANCE = 0.03  # of the radius in view, within which a line or a point is hit

# By id, then by "name en", "capital", "also name" or "also capital".
Corrected = Mapping[str, Mapping[str, list[str]]]


def _shown(names: Names, lang: str) -> str:
    return (names.get(lang) or next(iter(names.values())))[0]


def _every(names: Names) -> set[str]:
    return {text for texts in names.values() for text in texts}


@dataclass(frozen=True, repr=False)
class Feature(Place):
    _map: FeatureMap
    _id: str

    def __repr__(self) -> str:
        return f"<Place {self.id} {self.name}>"

    @property
    def stored(self) -> StoredPlace:
        return self._map.stored[self._id]

    def _corrected(self, field: str) -> list[str]:
        return self._map.corrected.get(self._id, {}).get(field, [])

    @property
    def map(self) -> FeatureMap:
        return self._map

    @property
    def id(self) -> str:
        return self._id

    def _with_further(self, names: Names, ref: str) -> Names:
        found = further_names(self._map.lang).get(ref)
        return {**names, self._map.lang: found} if found else names

    @property
    def _names(self) -> Names:
        return self._with_further(self.stored.names, f"place:{self._id}")

    @property
    def _capitals(self) -> list[Names]:
        seats = enumerate(self.stored.capitals)
        return [self._with_further(seat.names, f"seat:{self._id}:{n}") for n, seat in seats]

    @property
    def name(self) -> str:
        lang = self._map.lang
        return (self._corrected(f"name {lang}") or [_shown(self._names, lang)])[0]

    @property
    def names(self) -> set[str]:
        """Every accepted name, in this language and our own four."""
        changed = self._map.corrected.get(self._id, {}).items()
        added = (text for field, texts in changed if "name" in field for text in texts)
        return {*_every(self._names), *added}

    @property
    def capitals(self) -> tuple[str, ...]:
        usual = (_shown(names, self._map.lang) for names in self._capitals)
        return tuple(self._corrected("capital") or usual)

    def capital_names(self, index: int) -> set[str]:
        """Returns every accepted name of one of its capitals."""
        usual = list(map(_every, self._capitals))
        # A teacher who adds a second seat keeps the first one's names in the other languages.
        own = [
            next((names for names in usual if fold(text) in map(fold, names)), set()) | {text}
            for text in self._corrected("capital")
        ]
        also = self._corrected("also capital") if index == 0 else []
        return set(also).union(*(own or usual)[index : index + 1])

    @property
    def pin(self) -> Position | None:
        """Where to mark its capital, if that is known."""
        named = (c for c in self.stored.capitals if _every(c.names) <= self.capital_names(0))
        return next((capital.position for capital in named), None)

    @property
    def form(self) -> Form:
        return self.stored.form

    @property
    def facts(self) -> Mapping[str, str]:
        return self.stored.facts

    @property
    def parent(self) -> str:
        return self.stored.parent

    @property
    def continents(self) -> tuple[str, ...]:
        return self.stored.continents

    @property
    def level(self) -> Level:
        return self.stored.level

    @property
    def position(self) -> Position:
        return self.stored.anchor

    @property
    def anchor(self) -> Position:
        return self.stored.anchor

    @property
    def frame(self) -> Frame:
        return self.stored.frame

    @property
    def properties(self) -> dict[str, Any]:
        ours = super().properties | {"parent": self.parent}
        return ours | {field: text for field, text in self.facts.items() if field not in ours}

    def is_part_of(self, other: Place) -> bool:
        whole = self._map.get(self.parent)
        return bool(whole and (whole.id == other.id or whole.is_part_of(other)))


@lru_cache(maxsize=16)
def _read(content: bytes) -> MapFile:
    return msgspec.json.decode(content, type=MapFile)


@lru_cache(maxsize=16)
def _shapes(content: bytes) -> Shapes:
    from geoquiz.maps.shapes import Shapes, shape_of

    file = _read(content)
    return Shapes({p.id: shape_of(pieces_of(p), p.form, file.scale) for p in file.places})


class FeatureMap(Map[Feature]):
    def __init__(
        self,
        content: bytes,
        lang: str = "en",
        *,
        title: str = "",
        drawing: str = "",
        corrected: Corrected | None = None,
        left_out: frozenset[str] = frozenset(),
    ) -> None:
        """`content` is that of a `MapFile`."""
        self.content, self.file, self.lang = content, _read(content), lang
        self.key, self.sort, self.credit = self.file.key, self.file.sort, self.file.credit
        self.title = title or self.file.title
        self.drawing = drawing or next(iter(self.as_picture), self.key)
        self.frame = self.file.layout.frame if self.file.layout else None
        self.corrected, self.left_out = corrected or {}, left_out
        self.stored = {place.id: place for place in self.file.places}
        self.notes: tuple[str, ...] = ()  # what was assumed or repaired in a teacher's file

    def __getitem__(self, key: str) -> Feature:
        return Feature(self, self.stored[key].id)

    def __iter__(self) -> Iterator[str]:
        return iter(self.stored)

    def __len__(self) -> int:
        return len(self.stored)

    def __repr__(self) -> str:
        return f"<Map {self.title!r}: {len(self)} places>"

    @property
    def shapes(self) -> Shapes:
        return _shapes(self.content)

    @cached_property
    def as_picture(self) -> dict[str, str]:
        """A teacher's map under its key, as a set carries it among its pictures."""
        if not own_map_of(self.key):
            return {}
        url = f"data:application/json;base64,{base64.b64encode(self.content).decode()}"
        return {f"{self.key}-{hashlib.sha256(self.content).hexdigest()[:16]}": url}

    @cached_property
    def fields(self) -> list[str]:
        """The names of its places' facts."""
        return list(dict.fromkeys(field for place in self.file.places for field in place.facts))

    @property
    def grain_km(self) -> float:
        """How far a border on a screen may be from the true one."""
        return self.file.grain * KM_A_DEGREE

    def tolerance_km(self, view: Frame | None = None) -> float:
        """Returns how near a line or a point must be, when the map opens on that view."""
        frame = view or self.frame
        return min(WORLD_TOLERANCE_KM, TOLERANCE * frame[2] * KM_A_DEGREE if frame else math.inf)

    def _at(self, lat: float, lon: float) -> Feature | None:
        """A point or a line comes before the area that it lies in, and a part before its whole."""
        near = self.shapes.within(max(self.tolerance_km(), self.grain_km), (lat, lon))
        hits = [(self[key], km) for key, km in near]
        hits = [(hit, km) for hit, km in hits if hit.form != "area" or km <= self.grain_km / 2]
        return min((hit for hit, _ in hits), key=lambda hit: hit.form == "area", default=None)

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon((key, place.names) for key, place in self.items())

    @cached_property
    def _short_names(self) -> Lexicon:
        """With no word such as Lake or Mount."""
        short = ((key, (feature_name(text).name for text in self[key].names)) for key in self)
        return Lexicon(short)

    def find(self, text: str) -> Feature | None:
        """A shown name comes before another place's alias, and both before a shortened name."""
        said = feature_name(text)
        named = self.lexicon.get(fold(text)) or self.lexicon.get(run_together(text))
        if not named and said.feature in ("", *WORDS_OF.get(self.sort, [self.sort])):
            named = self._short_names.get(fold(said.name))
        places = [self[key] for key in named or ()]
        places = [
            place for place in places if run_together(place.name) == run_together(text)
        ] or places
        return places[0] if len(places) == 1 else None

    @cached_property
    def _anchors(self) -> Points:
        import numpy as np

        return np.array([place.anchor[::-1] for place in self.file.places])

    def near(self, place: Place) -> Iterator[Feature]:
        from geoquiz.maps.projection import around

        order = (around(place.anchor, self._anchors) ** 2).sum(axis=1).argsort(kind="stable")
        ids = (self.file.places[index].id for index in order)
        return (self[key] for key in ids if key != place.id and key not in self.left_out)

    def to_frame(self) -> pandas.DataFrame:
        """One row for each place, indexed by id."""
        import pandas  # 25 MB that a game does not need

        rows = [place.properties for place in self.values()]
        return pandas.DataFrame(rows, index=pandas.Index(list(self), name="id"))
