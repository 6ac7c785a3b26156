"""Each row of a map's table as a place: its shape, its names and its capitals."""

from collections import Counter
from functools import cache
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from data.build.maps.sources import sources, spare_waters, tables, town
from data.build.tables import BuildError, Row, split
from geoquiz.locale import ATLAS_LANGUAGES, capitalised
from geoquiz.maps.making import as_one
from geoquiz.maps.map_file import Capital, Names
from geoquiz.maps.shapes import form_of, parts_of
from geoquiz.maps.spelling import run_together

GRID = 0.001  # degrees, as the sources have them
SLIVER = 0.0005  # square degrees: a hole that is left where two shapes were joined


def _joined(shapes: list[BaseGeometry]) -> BaseGeometry:
    if len(shapes) == 1:
        return shapes[0]
    if form_of(shapes[0]) == "line":
        return shapely.line_merge(as_one([part for shape in shapes for part in parts_of(shape)]))
    whole = shapely.union_all(shapes, grid_size=GRID)
    return shapely.MultiPolygon(
        [
            (
                part.exterior,
                [hole for hole in part.interiors if shapely.Polygon(hole).area > SLIVER],
            )
            for part in parts_of(whole)
            if isinstance(part, shapely.Polygon)
        ]
    )


@cache
def own_shapes(key: str) -> dict[str, BaseGeometry]:
    """Returns each place's shape, without the places that are part of it."""
    found = {
        row["id"]: [source.shape for name in split(row["shapes"]) for source in sources(name)]
        for row in tables()[key]
    }
    if key == "seas":  # or a tap in an unnamed bay would be in no sea
        named = {place: shapely.union_all(parts) for place, parts in found.items()}
        ids, tree = list(named), shapely.STRtree(list(named.values()))
        for spare in spare_waters():
            rim = spare.buffer(0.05)
            if touched := [ids[index] for index in sorted(tree.query(rim, "intersects"))]:
                found[max(touched, key=lambda sea: named[sea].intersection(rim).area)].append(spare)
    return {place: _joined(parts) for place, parts in found.items()}


@cache
def whole_shapes(key: str) -> dict[str, BaseGeometry]:
    own = own_shapes(key)

    def whole(place: str) -> BaseGeometry:
        parts = [whole(row["id"]) for row in tables()[key] if row["parent"] == place]
        return own[place] if form_of(own[place]) != "area" else _joined([own[place], *parts])

    return {place: whole(place) for place in own}


def _without_repeats(names: Names) -> Names:
    return {lang: texts for lang, texts in names.items() if lang == "en" or texts != names["en"]}


def names(row: Row) -> Names:
    """An empty cell takes the source's name, and one that begins with a bar adds to it."""
    known, found = sources(split(row["shapes"])[0])[0].names, {}
    for lang in ATLAS_LANGUAGES:
        usual = capitalised(known.get(lang) or known.get("en") or known.get("", ""))
        found[lang] = split(row[lang] if row[lang].partition("|")[0] else usual + row[lang])
    return _without_repeats(found)


def _capitals(row: Row) -> tuple[Capital, ...]:
    numbers = [number.strip() for number in row["capitals"].split(";") if number.strip()]
    seats = {
        lang: (row[f"capital_{lang}"] or row["capital_en"]).split(";") for lang in ATLAS_LANGUAGES
    }
    if numbers and {len(each) for each in seats.values()} != {len(numbers)}:
        raise BuildError(f"{row['id']}: each language must name each of its capitals.")
    return tuple(
        Capital(
            _without_repeats({lang: split(texts[index]) for lang, texts in seats.items()}),
            (round(town(number)["latitude"], 3), round(town(number)["longitude"], 3)),
        )
        for index, number in enumerate(numbers)
    )


def fields(row: Row, level: str) -> dict[str, Any]:
    return {
        **{"id": row["id"], "names": names(row), "capitals": _capitals(row)},
        **{"level": row["level"] or level, "parent": row["parent"], "flag": row.get("flag", "")},
        "continents": tuple(split(row["continents"])),
        "facts": {"height": row["height"]} if row.get("height") else {},
    }


def check_names(key: str, every: list[Names]) -> None:
    for lang in ATLAS_LANGUAGES:
        shown = Counter(run_together(each.get(lang, each["en"])[0]) for each in every)
        if twice := [name for name, count in shown.items() if count > 1]:
            raise BuildError(f"{key}.csv: two places are shown as “{twice[0]}” in {lang}.")
