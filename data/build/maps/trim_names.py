"""python -m data.build.maps.trim_names FOLDER ...: rewrites data/sources/names.

The folders hold what data.build.maps.trim reads, and CLDR's `common/subdivisions`. A source's name
is kept only where the source and our table agree on the English one, and so on the place.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from defusedxml import ElementTree

from data.build import facts
from data.build.further_names import FOLDER, further_languages
from data.build.maps import places
from data.build.maps.sources import tables
from data.build.maps.trim import FILES, RIVERS, features
from data.build.tables import split
from geoquiz.maps.globe import Position, distance_km
from geoquiz.maps.spelling import fold
from geoquiz.maps.words import feature_name

Fields = dict[str, Any]
SAME_TOWN_KM = 30


def _keys(names: Iterable[str | None]) -> set[str]:
    return {fold(each) for name in names if name for each in (name, feature_name(name).name)}


class Sources:
    def __init__(self, found: dict[str, Path]) -> None:
        self._shapes: dict[str, Fields] = {}
        self._towns = defaultdict[str, list[tuple[Position, Fields]]](list)
        for name in FILES:
            for fields, geometry in features(found[name]):
                self._shapes[str(fields.get("ne_id"))] = fields
                if name == RIVERS:
                    self._shapes[f"river-{fields['number']}"] = fields
                if FILES[name] == "cities":
                    for key in _keys([fields["name"], fields.get("name_en")]):
                        self._towns[key].append((geometry["coordinates"][::-1], fields))

    def shape(self, ids: list[str], names: list[str]) -> Fields:
        known = (self._shapes.get(each, {}) for each in ids)
        return next((f for f in known if _keys([f.get("name_en")]) & _keys(names)), {})

    def town(self, position: Position, names: list[str]) -> Fields:
        known = (town for key in sorted(_keys(names)) for town in self._towns[key])
        return next((f for at, f in known if distance_km(at, position) < SAME_TOWN_KM), {})

    def named(self) -> Iterator[tuple[str, Fields]]:
        for city in facts.places():
            yield f"city:{city.key}", self.town((city.lat, city.lon), [city.name])
        for row in (row for rows in tables().values() for row in rows):
            place = places.fields(row, "")
            yield f"place:{row['id']}", self.shape(split(row["shapes"]), place["names"]["en"])
            for index, seat in enumerate(place["capitals"]):
                yield f"seat:{row['id']}:{index}", self.town(seat.position, seat.names["en"])


def _subdivisions(path: Path) -> dict[str, str]:
    """By ISO code. CLDR puts a raised digit after names that two places share."""
    listed = ElementTree.parse(path).iter("subdivision")
    names = {each.attrib["type"].upper(): str(each.text).rstrip("¹²³") for each in listed}
    return {f"place:{code[:2]}-{code[2:]}": name for code, name in names.items()}


def main() -> None:
    paths = [path for folder in sys.argv[1:] for path in Path(folder).rglob("*.*")]
    named = list(Sources({path.name: path for path in paths}).named())
    cldr = {path.stem: _subdivisions(path) for path in paths if path.parent.name == "subdivisions"}
    english = {f"place:{r['id']}": places.names(r)["en"] for t in tables().values() for r in t}
    # ISO gives old codes to new regions.
    same = {ref for ref, name in cldr["en"].items() if _keys([name]) & _keys(english.get(ref, ()))}
    FOLDER.mkdir(exist_ok=True)
    for lang in further_languages():
        regions = {ref: name for ref, name in cldr.get(lang, {}).items() if ref in same}
        names = {ref: fields.get(f"name_{lang}") or regions.get(ref) for ref, fields in named}
        text = json.dumps({k: v for k, v in names.items() if v}, ensure_ascii=False, indent=0)
        (FOLDER / f"{lang}.json").write_text(f"{text}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
