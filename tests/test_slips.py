"""At a shared screen, one press never undoes more than it says."""

import pytest

from geoquiz import Action, ConquestGame, FlagsGame
from geoquiz.games import TEACHER
from geoquiz.games.simulation import bot_moves
from geoquiz.table import Table
from geoquiz.table.shared_screen import SharedScreen


def missed_a_flag(rounds):
    game = FlagsGame.new(["Ana", "Bo"], rounds=rounds, seed=1)
    return game.apply(game.legal_actions("Ana")[0]).apply(Action("Ana", "pass"))


@pytest.mark.parametrize(
    ("rounds", "calls", "phase"),
    [(2, ["round"], "round_over"), (2, ["game"], "over"), (1, ["game"], "over"),
     (2, ["round", "game"], "over"), (2, [], "choose")],
)  # fmt: skip
def test_an_overrule_leaves_time_called(rounds, calls, phase):
    game = missed_a_flag(rounds)
    for scope in calls:
        game = game.apply(Action(TEACHER, "call_time", scope))
    game = game.apply(Action(TEACHER, "overrule", 0))
    assert (game.state.phase, game.scores["Ana"]) == (phase, 2 * bool(calls))
    game = game.apply(Action(TEACHER, "overrule", 0))
    assert (game.state.phase, game.scores["Ana"]) == (phase if calls else "pick", 0)


def test_a_robots_misses_are_nobodys_to_revise():
    game = FlagsGame.new(["Robot", "Ana"], seed=1, bots={"Robot": "beginner"})
    game = game.apply(bot_moves(game)[0][1]).apply(Action("Robot", "pass"))
    game = game.apply(game.legal_actions("Ana")[0]).apply(Action("Ana", "pass"))
    assert game.state.missed == (game.state.turn.country,)


def test_undo_in_planning_takes_back_only_ones_own_move_or_says_whose(saved):
    screen = SharedScreen(Table.start(ConquestGame.new(["Ana", "Bo", "Cy"], seed=199), saved))

    def press(actor, kind, value=None):
        screen.answer({"do": "act", "action": {"actor": actor, "kind": kind, "value": value}})
        return screen.state("en")

    assert press("@seat1", "commit")["undoes"] == "@seat1"
    screen.answer({"do": "look", "seat": "@seat2"})
    shown = press(TEACHER, "undo")
    assert "undo" not in shown["actions"][TEACHER] and "@seat1" not in shown["waiting"]
    assert (
        "undo" in press("@seat2", "add", shown["actions"]["@seat2"]["add"][0])["actions"][TEACHER]
    )
    shown = press(TEACHER, "undo")
    assert (shown["you"], shown["draft"]["cards"]) == ("@seat2", [])
