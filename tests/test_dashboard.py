"""The dashboard's behaviour, with no browser."""

import pytest

import geoquiz
from geoquiz.table import Table
from geoquiz.ui.dashboard import Dashboard
from geoquiz.ui.pages.table import TablePage
from tests.conquest.table import table as conquest
from tests.conquest.test_rules import with_one_token_left


def visit(languages=("en",), **query):
    dashboard = Dashboard()
    reply = dashboard.answer({"do": "hello", "languages": list(languages), "query": query})
    return dashboard, reply.get("notice")


def act(dashboard, actor, kind, value=None):
    action = {"actor": actor, "kind": kind, "value": value, "prompt": dashboard.state()["prompt"]}
    return dashboard.answer({"do": "act", "action": action})


def test_a_query_goes_straight_to_the_board():
    dashboard, notice = visit(play="flags", players="Ana,Bo,Cy", seed="7", lang="fr")
    expected = geoquiz.FlagsGame.new(["Ana", "Bo", "Cy"], seed=7).view(None, "fr")
    assert notice is None
    assert dashboard.state().items() >= expected.items()


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"play": "chess"}, "no game “chess”"),
        ({"lang": "xx"}, "no language “xx”"),
        ({"players": "Ana,Bo", "seed": "seven"}, "seed=seven is not a whole number"),
        ({"players": "Ana,Bo", "rounds": "9"}, "“9” is not a whole number from 1 to 5"),
        ({"players": "Ana,Bo", "set": "mars"}, "no set “mars”"),
        ({"players": "Ana,,Cy"}, "player 2 is blank"),
        ({"players": "A,B,C,D,E,F"}, "not 6"),
        ({"game": "gone"}, "no saved game “gone”"),
    ],
)
def test_a_bad_query_names_its_cause_and_starts_nothing(query, message):
    dashboard, notice = visit(**query)
    assert message in notice
    assert dashboard.saved.unfinished() == []


def test_refused_names_wait_in_set_up_to_be_corrected():
    dashboard, notice = visit(["fr-FR"], players="Ana,Bo,ana")
    assert "Les joueurs 1 et 3 ont le même nom" in notice
    assert dashboard.state()["prefilled"]["names"] == ["Ana", "Bo", "ana"]


def test_home_lists_unfinished_games_only():
    visit(players="Ana,Bo")
    act(visit(players="Cy,Di")[0], "@teacher", "call_time", "game")
    assert [game["names"] for game in visit()[0].state()["unfinished"]] == [["Ana", "Bo"]]


def test_a_downloaded_game_loads_on_another_computer(tmp_path, monkeypatch):
    here, _ = visit(players="Ana,Bo", set="europe")
    act(here, "@seat1", "pick", here.state()["actions"]["@seat1"]["pick"][0])
    file = here.answer({"do": "download"})
    monkeypatch.setenv("GEOQUIZ_HOME", str(tmp_path / "elsewhere"))
    there, _ = visit()
    there.answer({"do": "load", "name": file["file"]}, file["content"])
    assert there.state()["turn"] == here.state()["turn"] is not None


def test_a_bot_moves_when_its_alarm_rings_and_nobody_can_move_for_it():
    dashboard = geoquiz.play("flags", players=["Robot", "Ana"], bots={"Robot": "expert"}).dashboard
    assert "cannot play for that seat" in act(dashboard, "@seat1", "pick", 0)["notice"]
    ring = {"do": "ring", "move": dashboard.state()["alarm"]["move"]}
    for _ in range(2):
        dashboard.answer(ring)
    assert len(dashboard.page.table.game.log) == 2


def test_a_failing_click_shows_a_message_and_keeps_the_game():
    dashboard, _ = visit(players="Ana,Bo")
    before = dashboard.state()
    assert "Something went wrong" in dashboard.answer({"do": "act", "action": {}})["notice"]
    assert dashboard.state() == before


def test_the_older_window_is_told_that_the_game_has_moved():
    older, _ = visit(players="Ana,Bo")
    visit(game=older.state()["game_id"])
    older.answer({"do": "ping"})
    assert older.state()["page"] == "elsewhere"


def conquest_page(game, saved):
    dashboard, _ = visit()
    dashboard.page = TablePage(dashboard, Table.start(game.game, saved))
    return dashboard


def test_going_on_at_once_does_not_rob_a_robot_of_its_bonus(saved):
    game = conquest(Ana="J1 C3 C2", Bo="V+1", bots={"Bo": "quick"}).plan(Ana="J1 C3 C2").aims("a")
    dashboard = conquest_page(with_one_token_left(game, "Ana"), saved)
    act(dashboard, "@teacher", "settle")
    assert dashboard.state()["shifts"] == {"a cultural": 1}
    assert "a cultural" not in dashboard.state()["held"]


def test_the_curtain_falls_once_a_bonus_is_played(saved):
    game = conquest(Ana="J1 C3 C2", Bo="V+1 V+2").plan(Ana="J1 C3 C2")
    dashboard = conquest_page(game, saved)
    dashboard.answer({"do": "look", "seat": "@seat2"})
    act(dashboard, "@seat2", "bonus", f"{dashboard.state()['hand'][0]['id']} a cultural")
    assert (dashboard.state()["shifts"], dashboard.state()["hand"]) == ({"a cultural": 1}, None)


def test_an_unknown_verb_is_an_error():
    assert "does not know the request “fly”" in Dashboard("en").answer({"do": "fly"})["notice"]


def test_a_finished_game_stays_at_home_and_is_played_again_as_it_was_set_up():
    dashboard, _ = visit(play="flags")
    chosen = {"set": "europe", "rounds": 3, "timer": 20, "find_it": True}
    settings = {"names": ["Ana", "Bo"], "bots": {"Bo": "expert"}, "first": "Bo", **chosen}
    dashboard.answer({"do": "start", "settings": settings})
    act(dashboard, "@teacher", "call_time", "game")
    [finished] = visit()[0].state()["finished"]
    assert finished["names"] == ["Ana", "Bo"]
    assert visit(game=finished["id"])[0].state()["phase"] == "over"
    form = visit(play="flags", again=finished["id"])[0].state()["prefilled"]
    assert form.items() >= chosen.items() and form["first_place"] == 1
    assert [(seat["name"], seat["bot"]) for seat in form["seats"]] == [
        ("Ana", None),
        ("Bo", "expert"),
    ]


def test_conquest_asks_questions_in_the_dashboard():
    dashboard, _ = visit(play="conquest", players="Ana,Bo,Cy")
    assert dashboard.page.table.game.state.setup.know_your_target
