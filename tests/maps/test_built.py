"""The maps that come with geoquiz, and each trap in their sources."""

import gzip
import json
import subprocess
import sys

import pytest
import shapely

from geoquiz import list_maps, load_atlas, load_map
from geoquiz.atlas.drawings import drawing_json
from geoquiz.bundle import MAPS
from geoquiz.inlined import map_script
from geoquiz.maps.globe import distance_km

WITH_CAPITALS = {
    **{"US": 51, "CA": 13, "MX": 32, "BR": 27, "AR": 24, "FR": 18, "FR-2": 101, "DE": 16, "ES": 19},
    **{"IT": 20, "GB": 4, "CH": 26, "AT": 9, "BE": 11, "NL": 12, "PL": 16, "PT": 20, "UA": 27},
    **{"IN": 36, "CN": 33, "JP": 47, "AU": 8, "ZA": 9},
}
FEWEST = {
    **{"seas": 105, "rivers": 120, "lakes": 50, "mountains": 60, "peaks": 60, "deserts": 20},
    **{"islands": 80, "continents": 7, "lines": 6, "cities": 1000, "territories": 45},
}


@pytest.mark.slow
def test_a_rebuild_gives_the_committed_maps_byte_for_byte(tmp_path):
    def files(folder):
        return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}

    command = [sys.executable, "-m", "data.build.maps", tmp_path]
    subprocess.run(command, check=True, cwd=MAPS.parents[1])
    built, committed = files(tmp_path), files(MAPS)
    assert built.keys() == committed.keys()
    assert [name for name in built if built[name] != committed[name]] == []


def test_the_syllabus_is_covered_and_outdated_maps_are_left_out():
    countries = {key[:2] for key in list_maps() if key[:2] in load_atlas()}
    assert len(countries) >= 80 and not countries & {"NO", "ID", "VN", "NP", "KE", "MA"}
    assert {key: len(load_map(key)) for key in WITH_CAPITALS} == WITH_CAPITALS
    assert [key for key, least in FEWEST.items() if len(load_map(key)) < least] == []
    cities = [place.parent for place in load_map("cities").values()]
    assert [key for key in WITH_CAPITALS if cities.count(key[:2]) < 10] == []


@pytest.mark.parametrize("key", WITH_CAPITALS)
def test_each_region_has_its_capital_in_it_or_on_its_border(key):
    regions = load_map(key)
    assert {p.id for p in regions.values() if not p.capitals} <= {"CN-HK", "CN-MO"}
    seats = ((p, c.position) for p in regions.values() for c in p.stored.capitals)
    outside = {place.id for place, at in seats if regions.km_to(place, at) > 3}
    assert outside <= {"UA-32", "IN-HR", "IN-PB"}  # each is governed from next door


@pytest.mark.parametrize("key", list_maps())
def test_every_place_is_found_by_its_name_and_at_its_anchor(key):
    for lang in ("en", "fr", "de", "es"):
        found = load_map(key, lang)
        assert [p.name for p in found.values() if found.find(p.name) != p] == []
    if key not in ("countries", "lines"):
        hits = ((place, found.at(*place.anchor)) for place in found.values())
        assert [(p, hit) for p, hit in hits if hit != p and found.km_to(hit, p.anchor) > 1] == []


@pytest.mark.parametrize(
    ("key", "lat", "lon", "name"),
    [
        ("US", 31, -99, "Texas"),
        ("US", 52.9, 173.1, "Alaska"),  # past 180°
        ("US", 30, -60, None),
        ("UA", 44.95, 34.1, "Crimea"),
        ("RU", 44.95, 34.1, None),
        ("RU", 55.75, 37.62, "Moscow"),
        ("FR", 4.5, -53, "French Guiana"),
        ("rivers", 30.04, 31.23, "Nile"),
        ("rivers", 33.5, 96, "Yangtze"),  # where it is called the Tongtian
        ("rivers", 51.2, 6.75, "Rhine"),
        ("rivers", 46.8, -71.2, "St. Lawrence"),
        ("rivers", 23, 5, None),
        ("lakes", -1, 33, "Lake Victoria"),
        ("seas", -30, -15, "Atlantic Ocean"),
        ("seas", 43, 15, "Adriatic Sea"),
        ("seas", 48.85, 2.35, None),
        ("continents", 55.75, 37.62, "Europe"),
        ("continents", 55, 83, "Asia"),
        ("territories", 24, -14.5, "Western Sahara"),
        ("lines", 0.3, 32.6, "Equator"),
        ("cities", 45.8, 4.9, "Lyon"),
    ],
)
def test_what_lies_at_a_point(key, lat, lon, name):
    hit = load_map(key).at(lat=lat, lon=lon)
    assert (hit and hit.name) == name


@pytest.mark.parametrize(
    ("key", "typed", "capitals"),
    [
        ("US", "washington", ("Olympia",)),
        ("CA", "Ontario", ("Toronto",)),
        ("BR", "Rio de Janeiro", ("Rio de Janeiro",)),
        ("AT", "Niederösterreich", ("St. Pölten",)),
        ("PL", "Lubusz", ("Gorzów Wielkopolski", "Zielona Góra")),
        ("IN", "Orissa", ("Bhubaneswar",)),
        ("FR-2", "haut rhin", ("Colmar",)),
        ("ZA", "Gauteng", ("Johannesburg",)),
        ("CN", "Liaoning", ("Shenyang",)),
        ("territories", "Groenland", ("Nuuk",)),
    ],
)
def test_capitals_that_the_sources_get_wrong(key, typed, capitals):
    assert load_map(key).find(typed).capitals == capitals


def test_namesakes_stay_apart():
    rivers, peaks = load_map("rivers"), load_map("peaks")
    north, south = rivers["rivers-colorado"], rivers["rivers-colorado-argentina"]
    assert distance_km(north.anchor, south.anchor) > 8000
    assert load_map("mountains").find("Sierra Nevada") is None
    assert peaks.find("Everest").facts == {"height": "8849"}
    assert load_map("lakes").find("Mount Victoria") is None


def test_a_map_reads_as_geojson_and_as_a_frame():
    usa = load_map("us", "fr")
    feature = usa["US-CA"].__geo_interface__
    assert shapely.geometry.shape(feature).contains(shapely.Point(-120, 37))
    assert feature["properties"]["name"] == "Californie"
    assert len(usa.__geo_interface__["features"]) == len(usa.to_frame()) == 51
    assert len(load_atlas().__geo_interface__["features"]) == 197
    with pytest.raises(ValueError, match="“KE” is not one of"):
        load_map("KE")


def test_a_drawing_names_no_place_and_fits_a_phone():
    def kilobytes(key):
        return len(gzip.compress(drawing_json(key, load_atlas()))) / 1000

    script = len(gzip.compress(map_script().encode())) / 1000
    for key in list_maps().keys() - {"countries"}:
        found, text = load_map(key), drawing_json(key, load_atlas()).decode()
        assert not any(f'"{p.id}"' in text or f'"{p.name}"' in text for p in found.values())
        room = 80 if found.frame else 150 - kilobytes("world")
        assert script + kilobytes(key) <= room, key


@pytest.mark.parametrize("detail", ["", "+detail"])
def test_every_place_is_drawn_however_small(detail, atlas):
    for found in atlas.maps.values():
        shapes = json.loads(drawing_json(found.drawing + detail, atlas))["shapes"]
        drawn = {shape.get("mark") for shape in shapes if shape["rings"]}
        assert [place for place in found.values() if place.mark not in drawn] == []


def test_importing_geoquiz_and_playing_flags_loads_no_shapely_and_no_format():
    script = (
        "import sys, geoquiz; geoquiz.play('flags').dashboard.state();"
        "geoquiz.play('flags', players=['A', 'B']).dashboard.state();"
        "heavy = {'shapely', 'geoquiz.formats.detect', 'geoquiz.formats.gift'} & {*sys.modules};"
        "print(geoquiz.load_map('US').find('texas').capitals, len(heavy))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "('Austin',) 0\n"
