"""Reads any map file, and makes a teacher's map of its named features."""

import hashlib
import json
import re
import warnings
from collections import Counter
from collections.abc import Callable, Mapping
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from shapely import GeometryCollection

from geoquiz.checks import check_choice
from geoquiz.formats.detect import without_collections
from geoquiz.formats.map_headings import SHAPEFILE, is_archive_of_maps
from geoquiz.formats.maps import archive, geojson, table, xml_maps
from geoquiz.formats.maps.repairs import listed, repaired
from geoquiz.formats.maps.survey import NO_MAP, Found, Survey
from geoquiz.formats.reading import LARGEST_FILE, PastLimit
from geoquiz.formats.text import decode, read_bytes
from geoquiz.locale import N_, BadInput, Refusal
from geoquiz.maps import FeatureMap
from geoquiz.maps.making import as_one
from geoquiz.maps.map import OWN_MAP
from geoquiz.maps.map_file import LONGEST_NAME
from geoquiz.maps.own_map import Named, own_map
from geoquiz.maps.shapes import form_of, parts_of
from geoquiz.maps.spelling import word_list, words

KEPT_FIELDS = 16
MOST_NAMESAKES = 40
_NAME, _PLACE = ("|".join(sorted(word_list(name))) for name in ("map_name", "map_place"))


class MapOptions(NamedTuple):
    """What the teacher has said, in place of what geoquiz would assume."""

    name_field: str | None = None
    layer: str = ""
    is_swapped: bool | None = None


class MapReading(NamedTuple):
    map: FeatureMap
    notes: list[Refusal]
    fields: list[str]  # any of which could hold the names
    options: MapOptions  # as they were settled


def _json(text: str, name: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        message = N_("{name}, line {line}: the JSON is damaged there.")
        raise BadInput(message, name=name, line=error.lineno) from None
    except (RecursionError, ValueError):
        raise BadInput(NO_MAP, name=name) from None


@without_collections()
def surveyed(content: bytes, name: str, layer: str = "") -> Survey:
    if len(content) > LARGEST_FILE:
        message = N_("{name} is too large. A map file is {limit} MB at most.")
        raise PastLimit(message, name=name, limit=LARGEST_FILE // 1_000_000)
    if content.startswith(SHAPEFILE):
        message = N_("{name} is one part of a Shapefile. Zip it with its .dbf and .prj files.")
        raise BadInput(message, name=name)
    survey = Survey(name)
    if is_archive_of_maps(content):
        if (unpacked := archive.read(content, survey, layer)) is None:
            return survey
        content = unpacked
    text = "" if content.startswith(b"PK") else decode(content)
    try:
        if text.lstrip().startswith("<"):
            xml_maps.read(text, survey)
        elif text.lstrip().startswith(("{", "[")):
            geojson.read(_json(text, name), survey, layer)
        else:
            table.read(content, survey, layer)
    except RecursionError:
        raise BadInput(NO_MAP, name=name) from None
    return survey


def _fields(found: list[Found]) -> list[str]:
    """Returns them with the likeliest to hold the names first."""

    def likeness(field: str) -> float:
        values = [each.fields[field] for each in found if field in each.fields]
        said = " ".join(words(field))
        hint = 2 * bool(re.fullmatch(_NAME, said)) + bool(
            re.search(rf"\b(?:{_NAME})|name\b|^(?:{_PLACE})$", said)
        )
        is_wordy = sum(
            bool(re.fullmatch(r"(?=.*[^\W\d_]{2})[^/_]{2,50}", v)) for v in values
        ) / len(values)
        return len(set(values)) / len(found) * (1 + hint + 2 * is_wordy)

    fields = dict.fromkeys(field for each in found for field in each.fields)
    return sorted(fields, key=likeness, reverse=True)


def _apart(
    key: str, same: list[Found], name_field: str, others: list[str]
) -> list[tuple[str, list[Found]]]:
    """Two Portlands stay two if a field of words, such as their state, tells them apart."""
    shapes = [each.shape for each in same if each.shape]
    if not 1 < len(same) <= MOST_NAMESAKES or any(form_of(shape) == "line" for shape in shapes):
        return [(key, same)]
    for field in others if not any(a.intersects(b) for a, b in combinations(shapes, 2)) else ():
        texts = [each.fields.get(field, "") for each in same]
        if len(set(texts)) == len(same) and all(re.fullmatch(r"\D{2,30}", text) for text in texts):
            names = (f"{each.fields[name_field][:60]} ({each.fields[field]})" for each in same)
            pairs = zip(names, same, strict=True)
            return [
                (name, [each._replace(fields=each.fields | {name_field: name})])
                for name, each in pairs
            ]
    return [(key, same)]


def _named(found: list[Found], name_field: str, others: list[str], survey: Survey) -> list[Named]:
    by_name: dict[str, list[Found]] = {}
    for each in found:
        name = each.fields.get(name_field, "") if name_field else str(each.number)
        by_name.setdefault(name[:LONGEST_NAME].casefold(), []).append(each)
    if not name_field:
        survey.note(
            N_("Its places have no names, so they are numbered. Rename them in the editor.")
        )
    if unnamed := by_name.pop("", None):
        message = N_("Left out, with nothing under “{field}”: number {numbers}.")
        survey.note(message, field=name_field, numbers=listed([each.number for each in unnamed]))
    by_name = dict(
        pair for key, same in by_name.items() for pair in _apart(key, same, name_field, others)
    )
    places = [
        Named(
            first.fields.get(name_field, str(first.number))[:LONGEST_NAME],
            as_one(parts_of(GeometryCollection([each.shape for each in (first, *rest)]))),
            # A fact that its parts disagree on has no one right answer.
            {
                field: text
                for field in others
                if 0 < len(text := first.fields.get(field, "")) <= LONGEST_NAME
                and all(each.fields.get(field, text) == text for each in rest)
            },
        )
        for first, *rest in by_name.values()
    ]
    if joined := [p.name for p, same in zip(places, by_name.values(), strict=True) if same[1:]]:
        message = N_("Features with the same name were joined into one place: {names}.")
        survey.note(message, names=listed(joined))
    return places


@without_collections()
def made(
    survey: Survey, options: MapOptions, on_progress: Callable[[float], object] = bool
) -> MapReading:
    found, notes, is_swapped = repaired(survey, options.is_swapped)
    told = Survey(survey.name, notes=[*survey.notes, *notes])
    if not found:
        why = next(iter(told.notes), "")
        raise BadInput(N_("{name} holds no place. {why}"), name=survey.name, why=why)
    if len(survey.layers) > 1:
        message = N_("Only the layer “{layer}” was read. It also holds: {others}.")
        told.note(message, layer=survey.layers[0], others=listed(survey.layers[1:]))
    fields = _fields(found)
    name_field = next(iter(fields), "") if options.name_field is None else options.name_field
    if name_field or fields:
        check_choice("name_field", name_field, fields)
    filled = Counter(field for each in found for field in each.fields if field != name_field)
    others = sorted(filled, key=lambda field: -filled[field])[
        : max(KEPT_FIELDS, 50_000 // len(found))
    ]
    on_progress(0.6)
    places = _named(found, name_field, others, told)
    # The same file gives the same ids, so that its places keep their history.
    digest = hashlib.sha256(repr([(p.name, p.shape.bounds) for p in places]).encode())
    key, title = OWN_MAP + digest.hexdigest()[:8], " ".join(survey.title.split())
    title = title.encode(errors="replace").decode()
    ids = {f"{key}-{number}": place for number, place in enumerate(places, 1)}
    own = own_map(
        key,
        Path(title).stem if re.search(r"\.km[lz]$", title) else title or Path(survey.name).stem,
        ids,
    )
    layer = next(iter(survey.layers), "")
    return MapReading(own, told.notes, fields, MapOptions(name_field, layer, is_swapped))


def read_map(source: Any, name_field: str | None = None, *, layer: str = "") -> FeatureMap:
    """Reads a file, or anything with `__geo_interface__`, such as a GeoDataFrame.

    With no `name_field`, the likeliest is taken. Every repair is in the map's `notes`.
    """
    if isinstance(source, str | Path):
        survey = surveyed(read_bytes(source, LARGEST_FILE), Path(source).name, layer)
    elif isinstance(shape := getattr(source, "__geo_interface__", source), Mapping):
        geojson.read(shape, survey := Survey(type(source).__name__), layer)
        # A GeoDataFrame keeps its projection apart from its shapes.
        if crs := getattr(source, "crs", None):
            survey.projection = str(crs.to_epsg() or crs.to_wkt())
    else:
        raise TypeError(
            f"read_map() takes a path or something with __geo_interface__, not {source!r}"
        )
    reading = made(survey, MapOptions(name_field, layer))
    reading.map.notes = tuple(map(str, reading.notes))
    for note in reading.map.notes:
        warnings.warn(f"{survey.name}: {note}", stacklevel=2)
    return reading.map
