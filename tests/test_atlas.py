"""The facts on which the sources disagree or are out of date, and the shapes that go wrong."""

import re
import subprocess
import sys
from collections import Counter
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from geoquiz import load_atlas
from geoquiz.atlas.world import read
from geoquiz.bundle import ATLAS
from geoquiz.locale import languages


@pytest.mark.slow
def test_a_rebuild_gives_the_committed_atlas_byte_for_byte(tmp_path):
    def files(folder):
        return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}

    subprocess.run([sys.executable, "-m", "data.build", tmp_path], check=True, cwd=ATLAS.parents[1])
    built, committed = files(tmp_path), files(ATLAS)
    assert built.keys() == committed.keys()
    assert [name for name in built if built[name] != committed[name]] == []


def test_there_are_197_countries_on_six_continents(atlas):
    assert len(atlas) == 197
    assert {"VA", "PS", "XK", "TW", "NA", "NO", "FR"} <= set(atlas)
    assert Counter(country.continent for country in atlas.values())["Africa"] == 54
    assert len({country.continent for country in atlas.values()}) == 6


def test_a_country_in_french():
    peru = load_atlas("fr")["PE"]
    assert (peru.code, peru.name, peru.capitals) == ("PE", "Pérou", ("Lima",))
    assert (peru.continent, peru.currencies) == ("Amérique du Sud", ("PEN",))
    assert "espagnol" in peru.languages
    assert peru.area_km2 == pytest.approx(1_285_000, rel=0.01)
    assert sorted(peru.neighbours) == ["BO", "BR", "CL", "CO", "EC"]


def test_the_frame_keeps_namibia(atlas):
    frame = atlas.to_frame()
    assert (len(frame), frame.loc["NA", "name"]) == (197, "Namibia")


@pytest.mark.parametrize("lang", languages())
def test_every_name_is_fit_to_print(lang):
    countries = load_atlas(lang).values()
    assert len({country.name for country in countries}) == 197
    for country in countries:
        assert not re.search(r"[&(]| - |St\.|Kinshasa|Brazzaville|Territo", country.name)
        assert country.capitals and country.area_km2 > 0 and country.population > 0


@pytest.mark.parametrize(
    ("code", "capitals"),
    [
        ("GQ", ["Ciudad de la Paz"]),
        ("BI", ["Gitega"]),
        ("KZ", ["Astana"]),
        ("PW", ["Ngerulmud"]),
        ("NR", ["Yaren"]),
        ("ID", ["Jakarta"]),
        ("BO", ["Sucre", "La Paz"]),
        ("ZA", ["Pretoria", "Cape Town", "Bloemfontein"]),
        ("NL", ["Amsterdam", "The Hague"]),
    ],
)
def test_capitals_that_sources_get_wrong(atlas, code, capitals):
    assert list(atlas[code].capitals) == capitals


def test_a_second_seat_or_a_disputed_capital_has_a_note(atlas):
    for code in ["BO", "ZA", "LK", "SZ", "BJ", "CI", "NL", "MY", "PS"]:
        assert len(atlas[code].capitals) > 1 and atlas[code].facts.capital_note
    assert all("disputed" in atlas[code].facts.capital_note for code in ("IL", "PS"))


def test_currencies_are_current_and_a_countrys_own_comes_first(atlas):
    assert atlas["BG"].currencies == atlas["HR"].currencies == ("EUR",)
    for code, own in {
        "BT": "BTN",
        "HT": "HTG",
        "LS": "LSL",
        "NA": "NAD",
        "PA": "PAB",
        "ZW": "ZWG",
    }.items():
        assert atlas[code].currencies[0] == own and len(atlas[code].currencies) > 1


def test_official_languages_are_current(atlas):
    assert not any("French" in atlas[code].languages for code in ("ML", "BF", "NE"))
    assert len(atlas["ZA"].languages) == 12


def test_borders_go_both_ways_and_forty_countries_have_none(atlas):
    for code, country in atlas.items():
        assert all(code in atlas[other].neighbours for other in country.neighbours)
    assert sum(not country.neighbours for country in atlas.values()) == 40
    assert atlas["LK"].neighbours == ()
    assert "BR" in atlas["FR"].facts.near


def test_who_is_landlocked_and_who_shares_an_island(atlas):
    def lying(where):
        return {code for code, country in atlas.items() if country.facts.coast == where}

    assert lying("shared island") == set("BN DO GB HT ID IE PG TL".split())
    assert lying("mainland") >= {"US", "BR", "PA", "DK", "MY", "GQ", "ZA"}
    assert lying("landlocked") == set(
        "AD AF AM AT AZ BF BI BO BT BW BY CF CH CZ ET HU KG KZ LA LI LS LU MD MK ML MN MW NE NP PY"
        " RS RW SK SM SS SZ TD TJ TM UG UZ VA XK ZM ZW".split()
    )


def test_countries_on_two_continents_say_so(atlas):
    for code in ["RU", "TR", "KZ", "GE", "AZ", "AM", "CY", "EG"]:
        assert atlas[code].facts.also_in not in ("", atlas[code].facts.continent)


def test_flags_keep_their_true_proportions_and_need_nothing_from_outside(atlas):
    ratios = {}
    for code, country in atlas.items():
        _, _, width, height = map(
            float, ElementTree.fromstring(country.flag_svg).get("viewBox").split()
        )
        ratios[code] = width / height
        assert not re.search(r'href="https?:|<script', country.flag_svg)
    expected = {"NP": 0.82, "QA": 2.55, "CH": 1, "FR": 1.5, "ID": 1.5, "MC": 1.25}
    assert {code: ratios[code] for code in expected} == pytest.approx(expected, abs=0.015)


def test_flags_that_have_changed(atlas):
    assert atlas["SY"].facts.flag.colours[0] == "green"
    assert "red" in atlas["MR"].facts.flag.colours
    assert atlas["AF"].facts.flag.note


@pytest.mark.parametrize("code", ["BO", "CR", "DO", "SV", "NI", "PY"])
def test_a_flag_that_spells_its_name_is_blurred_while_unnamed(atlas, code):
    assert "feGaussianBlur" in atlas[code].unnamed_flag_svg
    assert atlas[code].unnamed_flag_svg != atlas[code].flag_svg


@pytest.mark.parametrize("lang", languages())
def test_alt_text_never_names_the_country(lang):
    for country in load_atlas(lang).values():
        assert not re.search(rf"\b{re.escape(country.name[:6])}", country.flag_description, re.I)


@pytest.mark.parametrize(
    ("place", "lat", "lon", "code"),
    [
        ("Lima", -12.0, -77.0, "PE"),
        ("mid-Atlantic", 0, -30, None),
        ("Crimea", 45.0, 34.1, "UA"),
        ("Laayoune", 27.15, -13.2, None),
        ("Hargeisa", 9.56, 44.06, "SO"),
        ("Kyrenia", 35.3, 33.32, "CY"),
        ("Greenland", 72, -40, None),
        ("French Guiana", 4, -53, "FR"),
        ("Bioko", 3.5, 8.7, "GQ"),
        ("Chukotka, past 180°", 66.5, -175, "RU"),
        ("the same, going east", 66.5, 185, "RU"),
        ("St Peter’s", 41.9022, 12.4539, "VA"),
        ("the Colosseum", 41.89, 12.492, "IT"),
        ("Lesotho", -29.6, 28.2, "LS"),
    ],
)
def test_which_country_a_point_lies_in(atlas, place, lat, lon, code):
    found = atlas.at(lat=lat, lon=lon)
    assert (found and found.code) == code


def test_every_capital_lies_in_its_country(atlas):
    assert [c.code for c in atlas.values() if atlas.at(*c.position) != c] == []


def test_a_point_off_the_earth_is_refused(atlas):
    with pytest.raises(ValueError, match="Latitude 95"):
        atlas.at(95, 0)


def test_no_shape_streaks_across_the_map(atlas):
    lands = [f for f in read("map.json")["features"] if f["properties"]["kind"] == "land"]
    assert {land["properties"]["code"] for land in lands} >= set(atlas)
    for land in lands:
        for ring, *_ in land["geometry"]["coordinates"]:
            assert max(abs(a[0] - b[0]) for a, b in pairwise(ring)) < 10
    french = {
        land["properties"]["continent"] for land in lands if land["properties"]["code"] == "FR"
    }
    assert {"europe", "south-america"} <= french


@pytest.mark.parametrize(
    ("code", "widest"),
    [("FJ", 4), ("KI", 6), ("MH", 6), ("NZ", 8), ("FR", 7), ("US", 25), ("RU", 45)],
)
def test_far_flung_countries_are_framed_on_their_main_landmass(atlas, code, widest):
    assert atlas[code].facts.frame[2] < widest


def test_a_country_is_found_by_every_spelling_that_the_judge_knows(atlas):
    taught = atlas.with_corrections({"spellings": {"PE": {"country": ["Piruw"]}}})
    found = [taught.find(text) for text in ("Oesterreich", "ElSalvador", "Piruw", "Congo")]
    assert [country and country.id for country in found] == ["AT", "SV", "PE", None]
