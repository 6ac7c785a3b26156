import re
from random import Random

import pytest

import geoquiz
from geoquiz import Action, BotError, tournament
from geoquiz.games import racing
from geoquiz.games.shelf import GAMES
from run import ROOT
from tests.widgets.conftest import press

SHORT = {"flags": {"rounds": 1}, "conquest": {"tokens": 6}}


def guesser(view, actions):
    return Random(view["prompt"] + str(len(actions))).choice(actions)


@pytest.mark.parametrize("game", SHORT)
def test_a_bot_sees_its_own_view_from_every_seat_and_cannot_spoil_the_game(game):
    seats = set()

    def vandal(view, actions):
        assert {action.actor for action in actions} == {view["you"]}
        assert game == "flags" or not any(
            "add" in can for seat, can in view["actions"].items() if seat != view["you"]
        )
        seats.add(view["you"])
        action = guesser(view, actions)
        for part in view.values():
            if isinstance(part, list | dict):
                part.clear()
        return action

    race = {"games": 2, "seed": 1, "progress": False, **SHORT[game]}
    table = tournament(game, {"mine": vandal, "expert": "expert"}, **race)
    assert table.equals(tournament(game, {"mine": guesser, "expert": "expert"}, **race))
    assert len(seats) == {"flags": 2, "conquest": 4}[game]
    assert list(table.index) == ["expert", "mine"] and table.wins.sum() == 2


@pytest.mark.parametrize("count", [2, 3, 7])
@pytest.mark.parametrize("game", SHORT)
def test_each_bot_has_each_seat_equally_often(game, count):
    tables = racing._tables(list("abcdefg"[:count]), GAMES[game], Random(1))
    for column in zip(*[next(tables) for _ in range(2 * count)], strict=True):
        assert sorted(column) == sorted(2 * "abcdefg"[:count])


def test_the_interval_is_wilsons():
    assert racing._interval(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert racing._interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def dither(view, actions):
    draft = view["draft"]["cards"]
    return Action(view["you"], "remove", draft[0]["id"]) if draft else actions[0]


@pytest.mark.parametrize(
    ("game", "bot", "said"),
    [
        (
            "flags",
            lambda view, actions: view["nothing"],
            r"raised KeyError\('nothing'\) at move \d",
        ),
        ("flags", lambda view, actions: None, "returned None at move"),
        ("flags", lambda view, actions: Action(view["you"], "pick", 99), "kind='pick', value=99"),
        ("flags", lambda view, actions: Action("@teacher", "call_time", "game"), "call_time"),
        ("conquest", dither, "without ending its turn"),
    ],
)
def test_a_faulty_bot_is_named_with_its_move(game, bot, said):
    with pytest.raises(BotError, match=f"“mine” .*{said}") as caught:
        tournament(game, {"ours": "expert", "mine": bot}, games=2, seed=3, progress=False)
    assert caught.value.actions[0].actor == caught.value.view["you"]


def test_an_unknown_strength_is_refused_before_any_game():
    with pytest.raises(ValueError, match=r"bots\['b'\]: “wizard” is not one of beginner"):
        tournament("flags", {"a": guesser, "b": "wizard"})


def ring(board):
    press(board, do="ring", move=len(board.game.log))


def test_a_board_tells_of_its_scores_and_seats_a_students_bot():
    asked, heard = [], []

    def mine(view, actions):
        asked.append(view["prompt"])
        return actions[0]

    board = geoquiz.play("flags", players=["Bot", "Ana"], bots={"Bot": mine}, seed=7, rounds=1)
    board.observe(lambda change: heard.append((change.new, board.game.scores)), "is_over")
    assert (board.scores, board.is_over, asked) == ({"Bot": 0, "Ana": 0}, False, [])
    ring(board)
    assert len(asked) == 1 and board.game.view()["phase"] == "answer"
    board.apply(Action("@teacher", "call_time", "game"))
    assert heard == [(True, board.scores)]


@pytest.mark.parametrize("game", SHORT)
def test_a_board_goes_on_when_a_students_bot_fails(game):
    def once(view, actions):
        if view.get("draft", {"cards": 1})["cards"]:
            raise RuntimeError("oops")
        return actions[0]

    board = geoquiz.play(game, players=["Bot", "Ana", "Bo"], bots={"Bot": once}, seed=7)
    replies = [board.dashboard.answer({"do": "ring", "move": move}) for move in range(1, 12)]
    assert "“Bot” raised RuntimeError('oops')" in next(filter(None, replies))["notice"]
    table = board.dashboard.page.table
    assert len(table.game.log) > 3 and "@seat1" not in table.game.awaited


@pytest.mark.parametrize(("game", "heading"), [("flags", "Flags"), ("conquest", "Conquest")])
def test_the_views_have_every_key_that_the_manual_promises(game, heading):
    def keys_in(value):
        if isinstance(value, dict):
            yield from value
        for part in value.values() if isinstance(value, dict) else value:
            yield from keys_in(part) if isinstance(part, dict | list) else ()

    seen = set()

    def noting(view, actions):
        seen.update(keys_in(view))
        return guesser(view, actions)

    settings = {"know_your_target": True} if game == "conquest" else {}
    tournament(game, {"a": noting, "b": noting}, 2, 1, progress=False, **settings)
    tables = (ROOT / "docs/programmers/bots.md").read_text(encoding="utf-8").split("\n\n")
    rows = [table for table in tables if table.startswith((f"| In {heading}", "| In both"))]
    promised = {
        key for each in re.findall("`(.+?)`", "".join(rows)) for key in re.findall(r"\w+", each)
    }
    assert len(rows) == 2 and promised - seen <= {"None", "flag_description"}
