"""Every country, in one language."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from geoquiz.atlas.corrections import Corrections, corrected, names_in
from geoquiz.atlas.country import AMERICA, CONTINENTS, FIGURES_AND_FACTS, Country, counted_in
from geoquiz.atlas.further import countries_by_key
from geoquiz.atlas.library import Carried, Library
from geoquiz.atlas.outlines import code_at, outlines
from geoquiz.atlas.world import World, load_world
from geoquiz.checks import check_choice
from geoquiz.locale import ATLAS_LANGUAGES, capitalised, catalogue, check_language
from geoquiz.maps import FeatureMap, Map, Place, place_of
from geoquiz.maps.globe import distance_km
from geoquiz.maps.map import own_map_of
from geoquiz.maps.spelling import Lexicon, fold, loose_key

if TYPE_CHECKING:
    import pandas

    from geoquiz.maps.shapes import Shapes


class Atlas(Map[Country]):
    """A mapping from ISO alpha-2 code to Country, and the way to every other map."""

    key, sort, drawing = "countries", "country", "world"
    credit = "Visionscarto, after Natural Earth"

    def __init__(self, world: World, lang: str, carried: Carried = ()) -> None:
        self.world, self.lang, self._carried = world, lang, carried
        self.names = names_in(world, lang)
        self.catalogue = catalogue(lang)
        self._countries = {code: Country(self, code) for code in world.countries}
        self.title, self.left_out = self.catalogue.t("Countries"), world.left_out
        self.maps = Library(self, carried)
        self._near: dict[str, tuple[Country, ...]] = {}

    def __getitem__(self, code: str) -> Country:
        return self._countries[code]

    def __iter__(self) -> Iterator[str]:
        return iter(self._countries)

    def __len__(self) -> int:
        return len(self._countries)

    def __repr__(self) -> str:
        return f"<Atlas of {len(self)} countries, {self.lang}, {self.world.date}>"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return load_atlas, (self.lang,)

    def in_language(self, lang: str) -> Atlas:
        return _atlas(self.world, check_language(lang), self._carried)

    def with_corrections(self, corrections: Corrections) -> Atlas:
        return _atlas(corrected(corrections), self.lang, self._carried)

    def carrying(self, pictures: Mapping[str, str]) -> Atlas:
        """Returns it with the teacher's maps that are among these pictures."""
        maps = tuple((key, url) for key, url in pictures.items() if url and own_map_of(key))
        return _atlas(self.world, self.lang, maps) if maps else self

    @property
    def plain(self) -> Atlas:
        """The one that holds the lexicons. Our own four languages share theirs."""
        return _atlas(self.world, "en" if self.lang in ATLAS_LANGUAGES else self.lang, ())

    def place(self, place_id: str) -> Place | None:
        """Returns the place with that id, on any map."""
        return self.maps.place(place_id)

    @property
    def shapes(self) -> Shapes:
        return outlines()

    @property
    def continents(self) -> dict[str, str]:
        """Names by key: six, or five where the Americas count as one."""
        names = {**CONTINENTS, **AMERICA}
        keys = dict.fromkeys(counted_in(key, self.world.one_america) for key in CONTINENTS)
        return {key: self.catalogue.t(names[key]) for key in keys}

    def name(self, kind: str, key: str) -> str:
        """What this language calls a country, city, peak, language or currency."""
        known = self.names[kind].get(key)
        # A saved game may hold a city that a later atlas has dropped. Its key ends in its name.
        return known.name if known else key.rpartition(":")[2]

    def _at(self, lat: float, lon: float) -> Country | None:
        """The country at a point, or None at sea and in a territory such as Greenland."""
        code = code_at(self.world, lat, lon)
        return self[code] if code else None

    def spellings(self, kind: str, key: str) -> set[str]:
        """Returns its proper names in this language and our own four, and the teacher's."""
        langs = {*ATLAS_LANGUAGES, self.lang}
        names = (names_in(self.world, lang).get(kind, {}).get(key) for lang in langs)
        known = {text for name in names if name for text in (capitalised(name.name), *name.aliases)}
        return known | set(self.world.spellings.get(f"{kind}:{key}", ()))

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon((f"country:{code}", self.spellings("country", code)) for code in self)

    def find(self, text: str) -> Country | None:
        named = self.plain.lexicon.get(fold(text)) or {countries_by_key().get(loose_key(text), "")}
        return self.get(place_of(min(named))) if len(named) == 1 else None

    def near(self, place: Place) -> tuple[Country, ...]:
        if place.id not in self._near:
            others = [self[code] for code in self.in_play if code != place.id]
            others.sort(key=lambda other: distance_km(place.position, other.position))
            self._near[place.id] = tuple(others)
        return self._near[place.id]

    def to_frame(self) -> pandas.DataFrame:
        """One row per country, indexed by code."""
        import pandas  # 25 MB that a game does not need

        rows = [country.properties for country in self.values()]
        frame = pandas.DataFrame(rows, index=pandas.Index(list(self), name="code"))
        return frame[[*FIGURES_AND_FACTS, "latitude", "longitude"]]


@lru_cache(maxsize=64)
def _atlas(world: World, lang: str, carried: Carried) -> Atlas:
    return Atlas(world, lang, carried)


def load_atlas(lang: str = "en") -> Atlas:
    """The 197 countries, named in one of the languages that have a catalogue."""
    return _atlas(load_world(), check_language(lang), ())


def atlas_of(shown: Map[Place]) -> Atlas:
    """Returns an atlas in the map's language that reaches its places."""
    if isinstance(shown, FeatureMap):
        return load_atlas(shown.lang).carrying(shown.as_picture)
    return shown if isinstance(shown, Atlas) else load_atlas(shown.lang)


def list_maps(lang: str = "en") -> dict[str, str]:
    """The title of each map that comes with geoquiz, by its key."""
    maps = load_atlas(lang).maps
    return {key: maps.title(key) for key in maps}


def load_map(key: str, lang: str = "en") -> Map[Place]:
    """A mapping from id to place. A country's code is the key of its regions."""
    maps = load_atlas(lang).maps
    known = {each.casefold(): each for each in maps}
    check_choice("key", known.get(str(key).casefold(), key), list(maps))
    return maps[known[key.casefold()]]
