"""The editor's maps: the one that places are chosen on, and the teacher's own."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from geoquiz.atlas import CONTINENTS, Atlas
from geoquiz.maps import FeatureMap, Map, Place, Position
from geoquiz.maps.map import own_map_of
from geoquiz.maps.map_file import Form
from geoquiz.maps.spelling import words
from geoquiz.questions.draw import ALL_TOPICS
from geoquiz.questions.levels import level_of
from geoquiz.questions.place_topics import FIELD
from geoquiz.sets import QuestionSet
from geoquiz.sets.ready_made import shelved
from geoquiz.sets.topics import map_key_of, topics_for
from geoquiz.stored import read_as
from geoquiz.ui.pages.map_labels import labels_of, map_titles, place_names
from geoquiz.ui.pages.page import Json


class Group(NamedTuple):
    title: str
    ids: tuple[str, ...]
    is_main: bool = True  # the others are in a list


class _Drawn(Struct):
    name: str
    form: Form
    points: list[Position]


@lru_cache(maxsize=4)
def _groups(shown: Map[Place], atlas: Atlas) -> list[Group]:
    if shown is atlas:
        hidden = {"north-america", "south-america"} - atlas.continents.keys()
        sets = (
            each.set
            for key, each in shelved(atlas).items()
            if key not in hidden and each.group == "countries"
        )
        return [Group(each.title, each.countries) for each in sets]

    def within(key: str) -> tuple[str, ...]:
        return tuple(p.id for p in shown.values() if key in (p.parent, *p.continents))

    names = {key: atlas.catalogue.t(name) for key, name in CONTINENTS.items()}
    parents = filter(None, map(atlas.place, {place.parent for place in shown.values()}))
    others = [
        Group(place.name, within(place.id), False) for place in parents if place.map is not shown
    ]
    main = [Group(name, ids) for key, name in names.items() if len(ids := within(key)) > 1]
    return [
        Group(atlas.catalogue.t("All"), tuple(shown)),
        *main,
        *sorted(others, key=lambda g: words(g.title)),
    ]


def first_map(chosen: QuestionSet) -> str:
    return next(filter(None, map(map_key_of, (*chosen.countries, *chosen.places))), "countries")


def choosing(chosen: QuestionSet, key: str, atlas: Atlas) -> Json:
    """Returns what the editor shows of the map with that key. The atlas carries the set's own."""
    shown = atlas.maps.get(key, atlas)
    own = [
        each
        for key in atlas.maps
        if own_map_of(key) and isinstance(each := atlas.maps[key], FeatureMap)
    ]
    fields = dict.fromkeys(FIELD + field for each in own for field in each.fields)
    # Topics differ only from map to map, and by whether a place has a capital or a flag.
    ids = [*chosen.countries[:1], *chosen.places[:1500], *list(shown)[:60]]
    possible = {t for each in ids for t in topics_for(each, [*ALL_TOPICS, *fields], "expert")}
    possible -= atlas.world.topics_off | ({"fact"} - set(chosen.topics))
    at_any_level = replace(chosen, level="expert").asked
    return {
        "choosing": {"key": shown.key, "map": shown.drawing, "sort": shown.sort},
        "maps": map_titles(atlas),
        "place_names": place_names(shown),
        "groups": [group._asdict() for group in _groups(shown, atlas)],
        "set_topics": [[t, level_of(t)] for t in (*ALL_TOPICS, *fields) if t in possible],
        "above_level": len(at_any_level) - len(chosen.asked),
        "not_asked": len({*chosen.countries, *chosen.places}) - len(at_any_level),
    }


def own_map_in(key: str, atlas: Atlas) -> FeatureMap | None:
    """Returns the one that is being looked at, or else the set's first."""
    keys = [each for each in atlas.maps if own_map_of(each)]
    own = atlas.maps.get(key if key in keys else next(iter(keys), ""))
    return own if isinstance(own, FeatureMap) else None


def drawing_board(own: FeatureMap | None) -> Json | None:
    if not own:
        return None
    return {
        "key": own.key,
        "map": own.drawing,
        "frame": own.frame,
        "places": place_names(own),
        "labels": labels_of(own),
    }


def redrawn(
    chosen: QuestionSet, own: FeatureMap | None, request: Json, atlas: Atlas
) -> QuestionSet:
    from geoquiz.maps import own_map  # with shapely, which other editing does not need

    match request:
        case {"do": "draw_place"}:
            drawn, title = read_as(_Drawn, request), atlas.catalogue.t("My map")
            changed = chosen.with_map(
                own_map.with_drawn(own, title, drawn.name, drawn.form, drawn.points)
            )
            is_asked = own or {"locate", "name", "label"} & set(chosen.topics)
            return (
                changed if is_asked else replace(changed, topics=(*chosen.topics, "locate", "name"))
            )
        case {"do": "rename_place", "id": str(key), "name": str(name)} if own and key in own:
            return chosen.with_map(own_map.renamed(own, key, name))
        case {"do": "remove_place", "id": str(key)} if own and key in own:
            return chosen.with_map(own_map.without(own, key))
    return chosen
