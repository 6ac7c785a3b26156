import math

import ipyleaflet
import pandas as pd
import pytest
from traitlets import link

from geoquiz import FlagPicker, WorldMap, list_maps, load_map
from geoquiz.maps.shading import bounds_of
from geoquiz.widgets.colouring import class_of
from tests.widgets.conftest import press


def click(world, lat, lon):
    press(world, event="interaction", type="click", coordinates=[lat, lon])
    return world.selected


def legend(world):
    return [label for _, label in world._shaded.legend]


def test_it_is_an_ipyleaflet_map_with_no_tiles(sent):
    world = WorldMap(center=(48, 2), zoom=3, layers=[ipyleaflet.Marker(location=(48, 2))])
    assert isinstance(world, ipyleaflet.Map) and (world.center, world.zoom) == ([48, 2], 3)
    assert len(world.layers) == 2 and b"TileLayer" not in b"".join(sent)


def test_a_click_selects_what_is_under_it_or_its_dot():
    world = WorldMap()
    assert [click(world, *at) for at in [(-10, -75), (0, -30), (-0.2, 166.4), (95, 0)]] == [
        "PE",
        None,
        "NR",
        None,
    ]
    assert click(WorldMap("US"), 31, -99) == "US-TX"
    assert click(WorldMap("rivers"), 26, 32.6) == "rivers-nile"


def test_a_region_across_180_degrees_is_whole_and_is_clicked_on_either_side():
    russia = WorldMap("RU")
    chukotka = class_of(russia.places["RU-CHU"])
    shapes = russia._base.layers[-1].data["features"]
    (drawn,) = (each for each in shapes if chukotka in each["properties"]["style"]["className"])
    lons = [lon for ring in drawn["geometry"]["coordinates"] for lon, _ in ring]
    assert max(lons) > 189 and min(lons) < -179
    assert click(russia, 66.5, 185) == click(russia, 66.5, -175) == "RU-CHU"


def test_a_map_and_a_picker_can_be_linked():
    world, flags = WorldMap(), FlagPicker(["PE", "CL", "GL"])
    link((world, "selected"), (flags, "selected"))
    assert (click(world, -10, -75), flags.selected) == ("PE", "PE")
    assert (click(world, 47, 2), flags.selected) == ("FR", None)
    flags.selected = "CL"
    assert world.selected == "CL"
    flags.selected = load_map("territories")["GL"]
    assert (flags.selected, world.selected) == ("GL", None)
    with pytest.raises(ValueError, match="no place is called 'Narnia'"):
        world.selected = "Narnia"


@pytest.mark.parametrize(
    ("key", "lat", "lon"), [("RU", 77.7, 104.3), ("CA", 83, -70), ("RU", 66, 190)]
)
def test_a_region_opens_with_its_far_ends_in_view(key, lat, lon):
    world = WorldMap(key)
    north = [math.degrees(math.asinh(math.tan(math.radians(y)))) for y in (lat, world.center[0])]
    pixels = 256 * 2**world.zoom / 360
    assert abs(north[0] - north[1]) * pixels < 200 and abs(lon - world.center[1]) * pixels < 400


def test_keys_are_codes_or_names_and_the_rest_are_named(atlas):
    keys = ["PE", "chl", "Allemagne", "XKX", "NA", "World", "Congo", "DDR", 604, float("nan")]
    world = WorldMap()
    with pytest.warns(UserWarning, match="'World', 'Congo', 'DDR', 604, nan"):
        world.values = pd.Series(range(len(keys)), index=keys, name="<b>Rank")
    assert list(world._shaded.fills) == [class_of(atlas[c]) for c in "PE CL DE XK NA".split()]
    assert len(world.unmatched) == 5 and "&lt;b&gt;Rank" in world._legend.value
    world.values = None
    assert world.unmatched == [] and world._legend.value == ""


def test_a_missing_figure_is_no_zero_and_a_bad_series_changes_nothing(atlas):
    world = WorldMap(values=pd.Series({"PE": 0, "CL": None, "BO": 2.5}, dtype="Float64"))
    for bad, said in [
        (pd.Series([1, 2], index=["PE", "Peru"]), "'PE' and 'Peru' are the same place"),
        (atlas.to_frame().population.astype(str), "is not a number"),
        (atlas.to_frame(), "not a DataFrame"),
    ]:
        with pytest.raises((ValueError, TypeError), match=said):
            world.values = bad
    assert legend(world) == ["0", "2.5"] and class_of(atlas["CL"]) not in world._shaded.fills


def test_a_series_that_was_changed_in_place_is_shown_when_set_again():
    figures = {"PE": 1, "CL": 2}
    world = WorldMap(values=figures)
    figures["CL"] = 7
    world.values = figures
    assert legend(world) == ["1", "7"]


def test_categories_and_continents_are_shaded_too(atlas):
    frame = atlas.to_frame()
    assert legend(WorldMap(values=frame.continent))[:2] == ["Africa", "Asia"]
    world = WorldMap(values=frame.groupby("continent").size(), selected="Peru")
    assert len(world._shaded.fills) == 6 and "<b>Peru</b> 12" in world._legend.value


@pytest.mark.parametrize(
    "values", [range(1990, 2001), [70 + n / 100 for n in range(30)], [0] * 50 + [*range(-3, 9)]]
)
def test_no_shade_is_empty(values):
    bounds = bounds_of(values)
    shades = {sum(value >= bound for bound in bounds) for value in values}
    assert bounds and shades == set(range(len(bounds) + 1))


def test_lit_takes_places_and_continents_and_refuses_the_rest(atlas):
    world = WorldMap(lit=["PE", "Afrique", "US-TX", atlas["FJ"]])
    assert ".gq-africa" in world._colours.value and class_of(atlas["PE"]) in world._colours.value
    with pytest.raises(ValueError, match="'Narnia' is no continent"):
        world.lit = ["CL", "Narnia"]
    assert world.lit[0] == "PE"
    georgia = load_map("US").find("Georgia")
    assert class_of(georgia) in WorldMap("US", lit="Georgia")._colours.value


def test_shapes_are_sent_once_however_many_maps_are_coloured(sent, atlas):
    first = WorldMap()
    first.close()
    sent.clear()
    world = WorldMap()
    world.values, world.lit = atlas.to_frame().area_km2, ["Asia", "PE"]
    assert b"coordinates" not in b"".join(sent) and sum(map(len, sent)) < 40_000


@pytest.mark.slow
def test_every_map_opens_and_a_click_on_an_anchor_selects_something():
    for key in list_maps():
        world = WorldMap(key, zoom=7)
        assert click(world, *next(iter(world.places.values())).anchor), key
        assert -1 <= WorldMap(key).zoom <= 12, key
    world.close_all()


def test_the_keys_of_real_tables_are_matched_or_named_and_never_misread(atlas):
    with pytest.warns(UserWarning, match="'EU'"):
        world = WorldMap(values={"EU": 1, "Korea, Rep.": 2, "GRL": 3, "UK": 4})
    assert list(world._shaded.fills) == [class_of(atlas.place(c)) for c in ("KR", "GL", "GB")]
    with pytest.warns(UserWarning, match="'Europe'"):
        assert legend(WorldMap("US", values={"Europe": 1, "TX": 2})) == ["2"]
    with pytest.raises(TypeError, match="no setting 'value'"):
        WorldMap(value={"PE": 1})


def test_it_keeps_the_world_in_view_until_somebody_zooms():
    def resize(width):
        world.set_state({"left": 0, "top": 0, "right": width, "bottom": 400})
        return world.zoom

    world = WorldMap()
    assert resize(400) < resize(700) < resize(1000)
    world.zoom = 5
    assert resize(500) == 5
