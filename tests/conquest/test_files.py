"""The board and the deck: ours, and a teacher's changed copy."""

import pytest

from geoquiz import ConquestGame
from geoquiz.bundle import CONQUEST
from geoquiz.games.conquest import indicators
from geoquiz.records.game_file import read_game, write_game

NAMES = ["Ana", "Bo", "Cy"]
BOARD = ConquestGame.new(NAMES).state.setup.board


@pytest.fixture
def play_with(tmp_path):
    def play(part, *changes, encoding="utf-8"):
        text = (CONQUEST / f"{part}.toml").read_text(encoding="utf-8")
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
        return ConquestGame.new(NAMES, seed=1, **{part: tmp_path / "mine.toml"})

    return play


def test_the_zones_cover_the_atlas_and_touch_where_their_countries_do(atlas):
    zone_of = {code: key for key, zone in BOARD.zones.items() for code in zone.countries}
    assert zone_of.keys() == atlas.keys()
    for key, zone in BOARD.zones.items():
        borders = (set(atlas[c].neighbours) - set(atlas[c].facts.near) for c in zone.countries)
        assert set(zone.links["land"]) == {zone_of[code] for codes in borders for code in codes} - {
            key
        }


@pytest.mark.parametrize("domain", indicators.DOMAINS)
def test_the_printed_values_are_the_formulas(atlas, domain):
    countries = {key: zone.countries for key, zone in BOARD.zones.items()}
    printed = {key: zone.values[domain] for key, zone in BOARD.zones.items()}
    assert printed == indicators.values(countries, domain, atlas)


def test_the_figures_behind_the_values(atlas):
    assert indicators.figure(["US"], "military", atlas) == pytest.approx(9.5e11, rel=0.15)
    assert indicators.figure(["FR"], "economic", atlas) == pytest.approx(3.2e12, rel=0.1)
    assert indicators.figure(["FR", "DE"], "cultural", atlas) == pytest.approx(109, abs=3)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_changed_board_is_played_and_stays_with_the_saved_game(play_with, encoding):
    changes = (
        '"Canada"\ncountries = "CA"\nmilitary = 5',
        "“Québec”\ncountries = 'ca'\nmilitary = 9",
        "\n",
        "\r\n",
    )
    saved = write_game(play_with("board", *changes, encoding=encoding))
    zone = read_game(saved.encode(), "game.json").view(lang="de")["zones"]["canada"]
    assert (zone["name"], zone["values"]["military"]) == ("Québec", 9)


def test_a_value_left_out_comes_from_the_atlas_and_a_name_can_be_in_several_languages(play_with):
    game = play_with(
        "board",
        '"Canada"\ncountries = "CA"\nmilitary = 5',
        '{ en = "North", fr = "Nord" }\ncountries = "CA"',
    )
    assert [game.view(lang=lang)["zones"]["canada"]["name"] for lang in ("fr", "de")] == [
        "Nord",
        "North",
    ]
    assert game.view()["zones"]["canada"]["values"]["military"] == 5


@pytest.mark.parametrize(
    ("part", "old", "new", "message"),
    [
        (
            "board",
            '"CA"',
            '"CA XX"',
            r"\[zones.canada\]: the atlas has no country with the code “XX”",
        ),
        ("board", '"CA"', '"CA US"', r"\[zones.usa\]: US is already in the zone “canada”"),
        (
            "board",
            '"CA"\nmilitary = 5',
            '"CA"\nmilitary = 12',
            r"\[zones.canada\]: military = 12 is not .* 1 to 9",
        ),
        ("board", '"CA"\nmilitary', '"CA"\nmilitry', r"\[zones.canada\]: “militry” is not one of"),
        (
            "board",
            'land = ["usa"]',
            'land = ["usa", "andes"]',
            r"\[zones.canada\]: the link to “andes” goes one way",
        ),
        (
            "board",
            'land = ["usa"]',
            'land = ["usa", "atlantis"]',
            "“atlantis”, which is no other zone",
        ),
        ("board", "homes = [", 'homes = ["russia", ', "“homes” needs 4 different zones"),
        ("board", 'name = "Canada"', 'name = "Canada', r"line \d+ cannot be read"),
        ("board", "# Conquest", "#" * 200_001, "200 KB at most"),
        ("deck", "power = 3", "power = 0", r"\[\[action\]\] 3: power = 0 is not"),
        ("deck", 'domain = "military", power', 'domain = "naval", power', "“naval” is not one of"),
        ("deck", '"europe" }', '"narnia" }', r"\[\[event\]\] 6: “narnia” is not one of"),
    ],
    ids=lambda value: value[:14],
)
def test_a_bad_file_is_refused_with_the_place_and_the_cause(play_with, part, old, new, message):
    with pytest.raises(ValueError, match=f"^mine.toml.*{message}"):
        play_with(part, old, new)


def test_a_zone_that_cannot_be_reached_is_named(play_with):
    island = '[zones.tuvalu]\nname = "Tuvalu"\ncountries = "TV"\n\n[zones.canada]'
    with pytest.raises(ValueError, match=r"\[zones.tuvalu\]: this zone cannot be reached"):
        play_with("board", " TV", "", "[zones.canada]", island)
