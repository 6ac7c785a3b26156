"""Every file of data/maps."""

import gzip
from collections.abc import Iterator
from typing import Any

import msgspec
import shapely
from shapely.geometry.base import BaseGeometry

from data.build import shapes
from data.build.light_flags import webp
from data.build.maps import backdrop, names, places
from data.build.maps.sources import FOLDER, tables
from data.build.tables import BuildError, table
from geoquiz.atlas.drawings import DETAIL
from geoquiz.maps import LEVELS
from geoquiz.maps.built import Listed, ListedMap
from geoquiz.maps.drawing import drawing_of
from geoquiz.maps.making import layout, stored_place, thinned
from geoquiz.maps.map import mark_of
from geoquiz.maps.map_file import MapFile
from geoquiz.maps.messages import Drawing
from geoquiz.maps.shapes import form_of

SCALE = 1000
# Zipped, for a phone, which also needs the map's script, and for a layer the world beneath it.
LARGEST_DRAWING, LARGEST_LAYER = 50_000, 36_000
FINEST = 1 / 700  # of a map's radius: about half a pixel on a projector
WORLD_GRAIN = 0.05
DETAIL_GRAIN = 5  # times finer than the first drawing


def _encoded(value: Any) -> bytes:
    """A place on each line, so that a rebuild reads as a short diff."""
    text = msgspec.json.encode(value)
    for start in (b'{"id":', b'{"classes":'):
        text = text.replace(start, b"\n" + start)
    return text + b"\n"


def _thinned(whole: list[BaseGeometry], grain: float, is_tiled: bool) -> list[BaseGeometry]:
    """Regions are thinned together, which keeps each border the same on both its sides."""
    if is_tiled:
        return thinned(list(shapely.coverage_simplify(whole, 2 * grain)), grain, keeps_points=True)
    return [
        shape.segmentize(3) if form_of(shape) != "point" else shape
        for shape in thinned(whole, grain)
    ]


def _map(key: str, about: dict[str, str]) -> tuple[MapFile, Drawing]:
    """Returns it with the finest drawing that a phone can be sent."""
    rows, whole, own = tables()[key], places.whole_shapes(key), places.own_shapes(key)
    is_regions = "title" not in about
    far_off = [row["id"] for row in table("insets") if row["id"] in whole]
    frame = layout(whole, far_off) if is_regions else None
    grain = FINEST * frame.frame[2] if frame else WORLD_GRAIN
    level = "secondary" if "-" in key else "primary"
    fine = _thinned(list(whole.values()), grain / DETAIL_GRAIN, is_regions)
    stored = [
        stored_place(
            shapely.set_precision(shape, 1 / SCALE) or shape,
            SCALE,
            None if own[row["id"]] is whole[row["id"]] else own[row["id"]],
            **places.fields(row, level),
        )
        for row, shape in zip(rows, fine, strict=True)
    ]
    places.check_names(key, [place.names for place in stored])
    credit = about.get("credit") or ("IGN, INSEE" if key.startswith("FR") else "Natural Earth")
    while True:
        grain = float(f"{grain:.2g}")
        head = key, about.get("title", ""), about["sort"], credit, SCALE, grain, frame
        file = MapFile("geoquiz-map", *head, stored)
        around = backdrop.neighbours(key.partition("-")[0], frame, grain) if frame else None
        drawing = drawing_of(file, _thinned(list(whole.values()), grain, is_regions), around)
        size = len(gzip.compress(_encoded(drawing)))
        if size <= (LARGEST_DRAWING if frame else LARGEST_LAYER) or about["sort"] == "city":
            return file, drawing
        grain *= 1.3


def _listed(file: MapFile) -> ListedMap:
    rows = {
        place.id: Listed(
            place.level, bool(place.capitals), place.flag == "own", place.continents, place.parent
        )
        for place in file.places
    }
    return ListedMap(file.sort, file.title, rows)


def _flags() -> Iterator[tuple[str, bytes]]:
    """A territory's arms can weigh more as a drawing than a whole lesson may."""
    for row in (row for row in tables()["territories"] if row["flag"]):
        svg = gzip.decompress((FOLDER / "flags" / f"{row['id'].lower()}.svg.gz").read_bytes())
        yield f"flags/flag-{mark_of(row['id'])}.webp", webp(svg.decode(), "card")


def files() -> dict[str, bytes]:
    listed = {row["key"]: row for row in (*table("world_maps"), *table("regions"))}
    if odd := listed.keys() ^ tables().keys():
        raise BuildError(f"{min(odd)} needs a table in maps/, and a row in regions.csv.")
    built, index, maps = dict(_flags()), {}, []
    for key, about in listed.items():
        file, drawing = _map(key, about)
        built |= {f"{key}.json": _encoded(file), f"drawings/{key}.json": _encoded(drawing)}
        index[key] = _listed(file)
        maps.append(file)
    return built | {
        **names.files(maps),
        "index.json": msgspec.json.encode(index).replace(b"]}},", b"]}},\n") + b"\n",
        "drawings/world.json": _encoded(backdrop.world(shapes.MAP_TOLERANCE, LEVELS[:1])),
        f"drawings/world{DETAIL}.json": _encoded(backdrop.world(shapes.OUTLINE_TOLERANCE, LEVELS)),
    }
