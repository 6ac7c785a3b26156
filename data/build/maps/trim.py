"""python -m data.build.maps.trim FOLDER ...: rewrites data/sources/maps.

The folders hold Natural Earth's 10m shapefiles, and the GeoJSON files that data/CREDITS.md lists.
Only the features that a table names are kept, with their names, to 3 decimals of a degree.
"""

import gzip
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import shapefile
import shapely

from data.build.maps.sources import FOLDER, is_in_a_file, tables
from data.build.tables import split
from geoquiz.locale import ATLAS_LANGUAGES

SEAS = "ne_10m_geography_marine_polys.shp"
RIVERS = "ne_10m_rivers_lake_centerlines.shp"
FILES = {
    "ne_10m_admin_1_states_provinces_lakes.shp": "regions",
    "ne_10m_admin_0_countries.shp": "territories",
    RIVERS: "rivers",
    "ne_10m_lakes.shp": "lakes",
    SEAS: "seas",
    "ne_10m_geography_regions_polys.shp": "landforms",
    **{f"{name}.geojson.gz": name for name in ("peaks", "cities")},
    **{f"france-{name}.geojson.gz": f"france-{name}" for name in ("regions", "departements")},
}


def features(path: Path) -> Iterator[tuple[dict[str, Any], Any]]:
    if path.suffix == ".shp":
        for each in shapefile.Reader(path).iterShapeRecords():
            if each.record and each.shape and each.shape.points:
                fields = each.record.as_dict() | {"number": each.record.oid}
                yield {key.lower(): value for key, value in fields.items()}, each.shape
    else:
        for feature in json.loads(gzip.decompress(path.read_bytes()))["features"]:
            yield feature["properties"], feature["geometry"]


def _kept(path: Path, wanted: set[str]) -> Iterator[dict[str, Any]]:
    for fields, geometry in features(path):
        french = f"{FILES[path.name].removeprefix('france-')[:-1]}-{fields.get('code')}"
        ids = {str(fields.get("ne_id")), french}
        ids |= {f"river-{fields['number']}"} if path.name == RIVERS else set()
        spare = {f"spare-{fields['number']}"} if path.name == SEAS else set()
        names = {lang: fields.get(f"name_{lang}") for lang in ATLAS_LANGUAGES}
        names = {lang: text for lang, text in (names | {"": fields["name"]}).items() if text}
        for name in sorted(ids & wanted or spare):
            shape = shapely.transform(shapely.geometry.shape(geometry), lambda xy: xy.round(3))
            about = {"type": "Feature", "id": name, "properties": {"names": names}}
            yield about | {"geometry": shape.__geo_interface__}


def main() -> None:
    named = (name for rows in tables().values() for row in rows for name in split(row["shapes"]))
    wanted = {name.partition("/")[0] for name in named if is_in_a_file(name)}
    found = {path.name: path for folder in sys.argv[1:] for path in Path(folder).rglob("*.*")}
    if missing := FILES.keys() - found.keys():
        sys.exit(f"None of those folders holds {', '.join(sorted(missing))}.")
    FOLDER.mkdir(exist_ok=True)
    for name, layer in FILES.items():
        kept = {"type": "FeatureCollection", "features": list(_kept(found[name], wanted))}
        text = json.dumps(kept, ensure_ascii=False, separators=(",", ":"))
        (FOLDER / f"{layer}.geojson.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main()
