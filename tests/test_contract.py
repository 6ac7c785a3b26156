"""What every game promises."""

import json
from dataclasses import replace

import pytest

from geoquiz import Action, IllegalAction
from geoquiz.games import TEACHER
from geoquiz.games.shelf import BOARD_GAMES, GAMES
from geoquiz.games.simulation import play_out
from geoquiz.records.game_file import read_game, write_game
from tests.random_play import after, positions

NAMES = ["Ana", "Bo", "Cy"]


@pytest.fixture(params=GAMES.values(), ids=GAMES)
def kind(request):
    return request.param


def first_action(game):
    """In a quiz only the teacher acts."""
    return game.legal_actions(game.actors[0])[0]


@pytest.mark.parametrize("seed", range(6))
def test_random_play_ends_and_its_log_replays_to_the_same_state(kind, seed):
    for number, game in enumerate(positions(kind.new(NAMES, seed=seed), seed, teacher=0.01)):
        if number % 97 == 0 or game.is_over:
            reread = read_game(write_game(game).encode(), "game.json")
            assert reread.state == game.state
            assert reread.view() == game.view()
    assert game.winners
    assert not any(game.legal_actions(name) for name in NAMES)


def test_a_seed_fixes_the_game(kind):
    assert after(kind.new(NAMES, seed=7), 40) == after(kind.new(NAMES, seed=7), 40)
    assert kind.new(NAMES, seed=7).state != kind.new(NAMES, seed=8).state


def test_a_view_is_plain_json_in_every_language_and_is_the_callers_own(kind):
    game = after(kind.new(NAMES, seed=1), 30)
    for lang in ("en", "fr", "es", "de"):
        view = game.view("Bo", lang)
        assert json.loads(json.dumps(view)) == view
    before = json.dumps(game.view("Bo"))
    game.view("Bo")["seats"][0].clear()
    assert json.dumps(game.view("Bo")) == before


def test_applying_an_action_leaves_the_old_game_as_it_was(kind):
    game = kind.new(NAMES, seed=1)
    before = game.view("Ana")
    assert game.apply(first_action(game)).view("Ana") != before
    assert game.view("Ana") == before


def test_an_action_sent_twice_counts_once(kind):
    game = kind.new(NAMES, seed=1)
    action = replace(first_action(game), id="click-1")
    once = game.apply(action)
    assert once.apply(action) is once


def test_an_action_for_a_closed_prompt_is_refused(kind):
    game = kind.new(NAMES, seed=1)
    stale = first_action(game)
    with pytest.raises(IllegalAction, match="Too late"):
        game.apply(stale).apply(Action(TEACHER, "undo")).apply(stale)


@pytest.mark.parametrize(
    "action",
    [Action("Ana", "fly"), Action("Zoe", "pick", 0), Action("Ana", "pick", [0]), "pick", None],
)
def test_anything_else_is_an_illegal_action(kind, action):
    with pytest.raises(IllegalAction):
        kind.new(NAMES, seed=1).apply(action)


def test_a_name_never_enters_the_log(kind):
    game = after(kind.new(["Zoé Unique", "Bo", "Cy"], seed=1), 60)
    assert "Unique" not in json.dumps([move.to_json() for move in game.log])


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["Ana", "  ", "Cy"], "player 2 is blank"),
        (["Ana", "\u200b", "Cy"], "player 2 is blank"),
        (["Emma", "Bo", "emma "], "Players 1 and 3 have the same name"),
        (["Zoé", "Zoe\u0301", "Cy"], "Players 1 and 2 have the same name"),
        (["Ana", "B" * 25, "Cy"], "player 2 is too long"),
        (list("ABCDEF"), "not 6"),
    ],
)
def test_bad_names_are_refused_with_their_place(kind, names, message):
    with pytest.raises(ValueError, match=message):
        kind.new(names)


def test_one_text_is_one_name(kind):
    if kind.seat_range[0] == 1:
        assert list(kind.new("Ana").scores) == ["Ana"]
    else:
        with pytest.raises(ValueError, match="not 1"):
            kind.new("Ana")


def test_any_real_name_is_kept_as_typed(kind):
    names = ["Bob 🐺", "<b>Zoé</b>", "=1+1"]
    assert list(kind.new(names).scores) == names


def test_a_name_that_looks_like_an_id_is_only_a_name(kind):
    game = kind.new(["@seat2", "@teacher", "Cy"], seed=1)
    assert after(game, 10**6).is_over


@pytest.mark.parametrize("kind", BOARD_GAMES.values())
def test_bots_finish_a_game(kind):
    bots = dict(zip(NAMES, kind.usual_bots * 3, strict=False))
    assert play_out(kind.new(NAMES, seed=3, bots=bots)).winners
