"""What helps a newcomer, and what the game teaches."""

import re
from random import Random

import numpy as np
import pytest

from geoquiz import ConquestGame, load_atlas
from geoquiz.games import TEACHER
from geoquiz.games.conquest.asking import about_zone
from geoquiz.games.conquest.pace import ALONE
from geoquiz.printing.conquest import BOX_MM, game_on_paper
from geoquiz.questions.kinds import Number
from geoquiz.sets import QuestionSet
from tests.conquest.table import table
from tests.sets.examples import MALTA

NAMES = ["Ana", "Bo", "Cy"]


def test_the_map_brings_forward_what_the_hand_can_take():
    game = table(Ana="J1 J2 C3 E3 E2")
    near = ["a economic", "b cultural", "b economic", "c economic", "island economic"]
    assert game.view("Ana")["in_view"] == [*near, "se economic", "sw economic"]
    assert game.lays("Ana", "J1").view("Ana")["in_view"] == [
        f"{zone} economic" for zone in ("a", "island", "sw")
    ]
    assert game.view()["in_view"] == []  # or the table would learn of the hand


def test_an_attack_that_can_take_nothing_is_named():
    game = table(Ana="J1 J1 E3 E2 C1").lays("Ana", "J1 E3 E2")
    assert game.view("Ana")["futile"] == []
    assert game.does("Ana", "close").lays("Ana", "J1 C1").view("Ana")["futile"] == [2]


@pytest.mark.parametrize(
    ("hand", "pause"), [("V+1", None), ("V-1", ALONE["respond"]), ("", ALONE["respond"])]
)
def test_a_lone_player_is_waited_for_only_if_a_bonus_would_matter(hand, pause):
    game = table(Ana="J1 E3 E2", Bo=hand).plan(Ana="J1 E3 E2").aims("a")
    assert game.pause_alone(game.seat("Bo")["id"]) == pause


def test_the_guide_stays_for_a_player_who_has_only_passed():
    game = table(Ana="J1 E3 E2", guided=True).plan().next_round()
    assert (game.state.round, game.view()["guided"]) == (2, True)


def asked_about(zone, **settings):
    game = table(Ana="J2 E2 E2", know_your_target=True, **settings).plan(Ana="J2 E2 E2")
    return game.does("Ana", "study", zone)


def test_a_sets_question_about_the_target_comes_first_and_wins_the_point():
    sums = [Number(f"{n} + 1?", numbers=((n + 1, 0),)) for n in range(20)]
    french = Number("France’s regions in Europe?", numbers=((13, 0),), place="FR")
    game = asked_about("a", question_set=QuestionSet("Mine", (*sums, french)))
    assert game.view()["question"]["text"] == french.prompt
    assert "13" not in str(game.view("Ana")["question"])
    right, wrong = game.does("Ana", "type", "13"), game.does("Ana", "type", "12")
    assert right.settles().scores["Ana"] == 5
    assert wrong.state.phase == "target" and wrong.view()["answered"]["answer"] == "13"
    [attempt] = wrong.attempts(game.seat("Ana")["id"], 0)
    assert not attempt.right


def test_questions_keep_to_the_level():
    atlas = load_atlas()
    zone = ConquestGame.new(NAMES).state.setup.board.zones["southern-europe"].countries

    def levels(level):
        asked = (about_zone(zone, level, atlas, Random(seed)) for seed in range(60))
        return {atlas[question.place].level for question in asked}

    assert levels("primary") == {"primary"} != levels("expert")


def test_python_asks_no_questions_unless_told_to():
    assert not ConquestGame.new(NAMES).state.setup.know_your_target
    with pytest.raises(ValueError, match="no finished question"):
        ConquestGame.new(NAMES, know_your_target=True, question_set=QuestionSet("Empty"))


def test_an_attack_that_a_right_answer_would_land_is_not_futile():
    for is_asked, futile in ((True, []), (False, [1])):
        game = table(Ana="J1 E2 E2", know_your_target=is_asked).lays("Ana", "J1 E2 E2")
        assert game.view("Ana")["futile"] == futile


def test_a_missed_place_is_shown_and_cannot_be_answered_again():
    missed = asked_about("a", question_set=QuestionSet("Mine", (MALTA,))).does("Ana", "type", "")
    assert missed.view()["answered"]["solved"]["solution"]["place"]["code"] == "MT"
    assert "undo" not in missed.view()["actions"].get(TEACHER, {})


def test_on_paper_a_way_bends_round_a_zone_and_three_players_know_their_homes(atlas):
    board = game_on_paper(QuestionSet(), atlas)["board"]
    at = {zone["name"]: zone["at"] for zone in board["zones"]}
    curves = [
        np.array(re.findall(r"[\d.-]+", path), float).reshape(3, 2) for _, path in board["ways"]
    ]
    ends = sorted([at["Russia"], at["Western Asia"]])
    [(start, pull, end)] = [each for each in curves if sorted(each[::2].tolist()) == ends]
    assert abs(((start + 2 * pull + end) / 4 - at["Central Asia"])[0]) > BOX_MM[0]
    assert board["for_three"] == ["Canada", "Brazil and Guianas", "Oceania"]
