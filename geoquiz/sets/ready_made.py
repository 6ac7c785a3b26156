"""The sets that come with geoquiz: one for each continent and each map, and some courses."""

import tomllib
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from geoquiz.atlas import CONTINENTS, Atlas
from geoquiz.bundle import READY_MADE
from geoquiz.locale import N_
from geoquiz.maps.built import index
from geoquiz.maps.spelling import words
from geoquiz.sets.question_set import QuestionSet

USUAL_COUNT, MOST_REGIONS = 20, 60
PHYSICAL = ("rivers", "lakes", "seas", "mountains", "peaks", "deserts", "islands")
GROUPS = {
    "countries": N_("Countries"),
    "courses": N_("Common courses"),
    "physical": N_("Physical geography"),
    "world": N_("Cities, territories and the globe"),
    "regions": N_("Regions of a country"),
}


class Shelved(NamedTuple):
    set: QuestionSet
    group: str
    is_graded: bool = True  # a level chooses among its places


@cache
def listed() -> dict[str, dict[str, Any]]:
    return tomllib.loads(READY_MADE.read_text(encoding="utf-8"))


def _places(wanted: str) -> Iterator[str]:
    """Reads ids, and a map's key for all its places, or "cities:FR" for those in something."""
    for word in wanted.split():
        key, _, within = word.partition(":")
        if key not in index():
            yield word
            continue
        for place_id, place in index()[key].places.items():
            if within in ("", place.parent, *place.continents):
                yield place_id


def _of_countries(atlas: Atlas) -> Iterator[tuple[str, Shelved]]:
    t = atlas.catalogue.t
    world = QuestionSet(t("Whole world"), countries=tuple(atlas), count=USUAL_COUNT)
    yield "world", Shelved(world, "countries")
    for key, name in (
        {key: t(name) for key, name in CONTINENTS.items()} | atlas.continents
    ).items():
        codes = tuple(c.code for c in atlas.values() if key in (c.continent_key, c.facts.continent))
        topics = ("country", "capital", "locate")
        yield key, Shelved(QuestionSet(name, (), codes, topics, USUAL_COUNT), "countries")


def _of_the_file(atlas: Atlas) -> Iterator[tuple[str, Shelved]]:
    for key, fields in listed().items():
        countries, without = tuple(fields.get("countries", "").split()), fields.get("without", ())
        found = QuestionSet(
            atlas.catalogue.term(fields["title"]),
            countries=countries,
            topics=tuple(fields["topics"]),
            count=fields["count"],
            places=tuple(key for key in _places(fields.get("places", "")) if key not in without),
            level=fields.get("level", "expert"),
        )
        group = fields.get("group", "countries")
        yield key, Shelved(found, group, is_graded=group != "courses")


def _of_maps(atlas: Atlas) -> Iterator[tuple[str, Shelved]]:
    for key, name in CONTINENTS.items():
        title = atlas.catalogue.t(
            "{continent}: physical features", continent=atlas.catalogue.t(name)
        )
        places = tuple(_places(" ".join(f"{each}:{key}" for each in PHYSICAL)))
        found = QuestionSet(title, (), (), ("locate", "name"), USUAL_COUNT, places=places)
        yield f"physical-{key}", Shelved(replace(found, level="secondary"), "physical")
    titles = {key: atlas.maps.title(key) for key in index()}
    for key in sorted(titles, key=lambda key: [] if index()[key].title else words(titles[key])):
        every = index()[key].places
        topics = ["locate", "name", *["capital"] * any(p.has_capital for p in every.values())]
        topics += ["country"] * any(place.has_flag for place in every.values())
        found = QuestionSet(titles[key], (), (), tuple(topics), USUAL_COUNT, places=tuple(every))
        if index()[key].title:
            group = "physical" if key in PHYSICAL else "world"
            yield key, Shelved(replace(found, level="secondary"), group)
        else:
            count = min(MOST_REGIONS, max(USUAL_COUNT, len(every)))
            yield key, Shelved(replace(found, count=count), "regions", is_graded=False)


@lru_cache(maxsize=2)
def shelved(atlas: Atlas) -> dict[str, Shelved]:
    return dict([*_of_countries(atlas), *_of_the_file(atlas), *_of_maps(atlas)])


def ready_made(atlas: Atlas) -> dict[str, QuestionSet]:
    return {key: each.set for key, each in shelved(atlas).items()}
