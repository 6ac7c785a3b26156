"""One test or more for each rule of docs/teachers/flags.md."""

from collections import Counter

import pytest

from geoquiz import FlagsGame, IllegalAction
from geoquiz.games import CLOCK, TEACHER
from geoquiz.games.flags.deck import is_flag, is_joker
from tests.flags.table import BOARD, table

WITH_JOKERS = ["joker:currency", "joker:area", *BOARD]


def cards(game):
    return [card for card in (*game.state.board, *game.state.deck) if card]


def test_f1_two_to_five_seats_start_at_nought_with_no_pawn_placed():
    for names in (["Ana", "Bo"], ["Ana", "Bo", "Cy", "Di", "Ed"]):
        game = table(*names)
        assert game.scores == dict.fromkeys(names, 0)
        assert not any(game.pawns.values())
    for names in (["Ana"], list("ABCDEF")):
        with pytest.raises(ValueError, match=f"2 to 5 players or teams, not {len(names)}"):
            FlagsGame.new(names)


def test_f2_the_deck_has_every_country_and_two_jokers_per_topic(atlas):
    deck = cards(FlagsGame.new(["Ana", "Bo"], seed=1))
    assert sorted(filter(is_flag, deck)) == sorted(atlas)
    assert Counter(filter(is_joker, deck)) == {
        f"joker:{topic}": 2 for topic in ("currency", "language", "religion", "area")
    }


def test_f3_thirty_six_shuffled_cards_are_laid():
    one, other = (FlagsGame.new(["Ana", "Bo"], seed=seed).view()["board"] for seed in (1, 2))
    assert len(one) == len(other) == 36
    assert one != other


def test_f3_a_jokers_topic_is_hidden_until_it_is_taken():
    game = table("Ana", "Bo", board=WITH_JOKERS)
    assert game.view()["board"][:2] == [{"joker": True}, {"joker": True}]
    assert game.names("Ana", "JP").takes_joker().question["topic"] == "currency"


def test_f3_a_small_deck_is_laid_whole_with_jokers_in_proportion():
    game = FlagsGame.new(["Ana", "Bo"], continents=["south-america"], seed=1)
    assert Counter(map(is_joker, game.state.board)) == {False: 12, True: 1}
    assert game.state.deck == ()


@pytest.mark.parametrize("rounds", [0, 6, "2", 2.0, True])
def test_f4_there_are_one_to_five_rounds(rounds):
    assert FlagsGame.new(["Ana", "Bo"], rounds=5).view()["rounds"] == 5
    with pytest.raises(ValueError, match="not a whole number from 1 to 5"):
        FlagsGame.new(["Ana", "Bo"], rounds=rounds)


def test_f5_a_hard_seat_types_country_and_capital_and_picks_the_rest():
    game = table("Ana", "Bo", hard=["Ana"], board=WITH_JOKERS).picks("Ana", "PE")
    assert (game.question["mode"], game.question["options"]) == ("typed", [])
    game = game.types("Peru").takes_joker()
    assert len(game.question["options"]) == 4
    game = game.is_right().tries("capital")
    assert game.question["mode"] == "typed"
    game = game.types("Lima").tries("fact")
    assert len(game.question["options"]) == 4
    assert len(game.is_right().picks("Bo").question["options"]) == 4


def test_f6_the_youngest_starts_and_play_goes_in_seat_order():
    game = table("Ana", "Bo", "Cy", first="Cy")
    assert game.player == "Cy"
    assert game.can("Ana") == set()
    assert game.misses("Cy").player == "Ana"


def test_f7_the_back_of_a_card_shows_where_the_country_is():
    game = table("Ana", "Bo").names("Ana", "PE")
    assert game.view()["turn"]["back"] is None
    back = game.stops().view()["turn"]["back"]
    assert (back["name"], back["continents"], back["capital"]) == ("Peru", "South America", "Lima")
    assert back["frame"][:2] == pytest.approx([-9, -75], abs=1)


def test_f8_the_seat_before_the_player_is_quizmaster():
    game = table("Ana", "Bo", "Cy")
    assert game.game.names[game.view()["quizmaster"]] == "Cy"
    assert game.game.names[game.misses("Ana").view()["quizmaster"]] == "Ana"


def test_f9_a_right_country_places_a_pawn_and_pawns_stack():
    game = table("Ana", "Bo").names("Ana", "FR").stops().misses("Bo").names("Ana", "DE")
    assert game.pawns == {"Ana": ["europe", "europe"], "Bo": []}
    assert game.scores == {"Ana": 0, "Bo": 0}


def test_f10_after_the_country_the_player_stops_or_tries_the_capital_for_one():
    game = table("Ana", "Bo").names("Ana", "FR")
    assert game.can("Ana") == {"capital", "stop"}
    assert game.tries("capital").is_right().scores["Ana"] == 1


def test_f11_after_the_capital_a_fact_is_worth_one_and_ends_the_turn():
    game = table("Ana", "Bo").names("Ana", "FR").tries("capital").is_right()
    assert game.can("Ana") == {"fact", "stop"}
    game = game.tries("fact").is_right()
    assert (game.scores["Ana"], game.player) == (2, "Bo")


def test_f12_a_wrong_answer_costs_nothing_and_the_pawn_stays():
    game = table("Ana", "Bo").names("Ana", "FR").tries("capital").is_wrong()
    assert (game.scores["Ana"], game.pawns["Ana"], game.player) == (0, ["europe"], "Bo")


def test_f12_not_knowing_and_running_out_of_time_are_wrong_answers():
    game = table("Ana", "Bo", "Cy", timer=20).picks("Ana", "FR")
    for ended in (game.passes(), game.time_runs_out()):
        assert ended.view()["turn"]["verdicts"][0]["outcome"] == "wrong"
        assert "buzz" in ended.can("Bo")


@pytest.mark.parametrize(
    ("flag", "nearly", "right"), [("CD", "Congo", "DR Congo"), ("TD", "Romania", "Chad")]
)
def test_f12_an_ambiguous_answer_or_a_twin_gets_one_more_try(flag, nearly, right):
    game = table("Ana", "Bo", hard=["Ana"], board=[flag, "FR"]).picks("Ana", flag).types(nearly)
    assert game.player == "Ana"
    assert game.types(right).pawns["Ana"] == ["africa"]
    assert game.types(nearly).player == "Bo"


def test_f13_all_but_player_and_quizmaster_may_buzz_for_plus_or_minus_one():
    game = table("Ana", "Bo", "Cy", "Di").picks("Ana", "FR").is_wrong()
    assert [name for name in game.scores if "buzz" in game.can(name)] == ["Bo", "Cy"]
    game = game.buzzes("Cy")
    assert game.can("Bo") == set()
    assert game.is_right().scores == {"Ana": 0, "Bo": 0, "Cy": 1, "Di": 0}
    assert game.is_wrong().scores == {"Ana": 0, "Bo": 0, "Cy": -1, "Di": 0}


def test_f13_with_two_seats_nobody_can_buzz():
    assert table("Ana", "Bo").picks("Ana", "FR").is_wrong().can("Bo") == {"pick"}


def test_f13_the_chance_closes_when_all_decline_or_by_the_clock_or_the_teacher():
    game = table("Ana", "Bo", "Cy", "Di").picks("Ana", "FR").is_wrong()
    assert game.does("Bo", "decline").state.phase == "buzz"
    declined = game.does("Bo", "decline").does("Cy", "decline")
    for closed in (declined, game.time_runs_out(), game.teacher("close")):
        assert closed.can("Bo") == {"pick"}


def test_f13_one_seat_declining_does_not_make_anothers_buzz_late():
    game = table("Ana", "Bo", "Cy", "Di").picks("Ana", "FR").is_wrong()
    buzz = game.legal_actions("Cy")[0]
    assert game.does("Bo", "decline").apply(buzz).state.phase == "answer"


def test_f14_a_steal_places_no_pawn_and_opens_nothing_more():
    stealing = table("Ana", "Bo", "Cy", "Di").picks("Ana", "FR").is_wrong().buzzes("Bo")
    for game in (stealing.is_right(), stealing.is_wrong()):
        assert game.pawns["Bo"] == []
        assert (game.can("Bo"), game.can("Cy")) == ({"pick"}, set())


def test_f14_a_refused_option_is_struck_out_and_the_answer_stays_hidden():
    game = table("Ana", "Bo", "Cy").picks("Ana", "FR").is_wrong().buzzes("Bo")
    [struck] = game.question["struck"]
    with pytest.raises(IllegalAction):
        game.does("Bo", "answer", struck)
    assert "answer" not in game.view()["turn"]["verdicts"][0]
    assert game.is_wrong().view()["turn"]["verdicts"][0]["answer"] == "France"


def test_f14_the_stealer_answers_at_their_own_level():
    game = table("Ana", "Bo", "Cy", hard=["Bo"]).picks("Ana", "FR").is_wrong().buzzes("Bo")
    assert game.question["options"] == []
    assert game.types("france").scores["Bo"] == 1


def test_f14_a_typed_miss_is_struck_out_for_an_easy_stealer():
    options = table("Ana", "Bo", "Cy").picks("Ana", "FR").question["options"]
    wrong = next(option for option in options if option != "France")
    game = table("Ana", "Bo", "Cy", hard=["Ana"]).picks("Ana", "FR").types(wrong).buzzes("Bo")
    assert game.question["struck"] == [options.index(wrong)]


def test_f15_a_played_card_goes_under_the_deck_and_its_slot_stays_empty():
    game = table("Ana", "Bo").names("Ana", "FR").stops().misses("Bo", "DE")
    assert game.state.deck == ("FR", "DE")
    assert game.view()["board"][:2] == [None, None]


def test_f16_a_steal_does_not_change_the_order():
    game = table("Ana", "Bo", "Cy", "Di").picks("Ana", "FR").is_wrong().buzzes("Cy").is_right()
    assert game.player == "Bo"


def test_f17_a_joker_can_be_taken_only_straight_after_the_country():
    game = table("Ana", "Bo", board=WITH_JOKERS)
    assert game.can("Ana") == {"pick"}
    with pytest.raises(IllegalAction):
        game.does("Ana", "pick", 0)
    game = game.names("Ana", "JP")
    assert game.takes_joker().question["text"] == "What is the currency of Japan?"
    assert "joker" not in game.tries("capital").is_right().can("Ana")


def test_f18_a_right_joker_is_worth_three_and_the_turn_goes_on():
    game = table("Ana", "Bo", board=WITH_JOKERS).names("Ana", "JP").takes_joker().is_right()
    assert game.scores["Ana"] == 3
    assert game.tries("capital").is_right().tries("fact").is_right().scores["Ana"] == 5


def test_f19_a_wrong_joker_costs_two_and_ends_the_turn_with_no_buzz():
    game = table("Ana", "Bo", "Cy", board=WITH_JOKERS).names("Ana", "JP").takes_joker().is_wrong()
    assert (game.scores["Ana"], game.can("Bo")) == (-2, {"pick"})


def test_f20_one_joker_per_turn_and_it_goes_under_the_deck():
    game = table("Ana", "Bo", board=WITH_JOKERS).names("Ana", "JP").takes_joker().is_right()
    assert game.can("Ana") == {"capital", "stop"}
    assert game.state.deck == ("joker:currency",)


def test_f20_a_joker_with_no_safe_answer_asks_another_topic():
    game = table("Ana", "Bo", board=["joker:religion", "KR", "FR"]).names("Ana", "KR")
    assert game.takes_joker().question["topic"] in ("currency", "language", "area")


def test_f20_the_fact_never_repeats_the_jokers_topic():
    for topic in ("currency", "language", "religion", "area"):
        for flag in BOARD:
            game = table("Ana", "Bo", board=[f"joker:{topic}", flag]).names("Ana").takes_joker()
            fact = game.is_right().tries("capital").is_right().tries("fact")
            assert fact.question["kind"] != game.question["kind"]


def test_f21_the_round_ends_as_soon_as_a_fifth_pawn_is_placed():
    game = table("Ana", "Bo").places_four().names("Ana", "PE")
    assert game.view()["phase"] == "round_over"
    assert "capital" not in game.can("Ana")


def test_f22_pawns_score_per_pawn_per_continent_and_for_finishing():
    game = table("Ana", "Bo").places_four()
    assert game.scores == {"Ana": 0, "Bo": 0}
    assert game.names("Ana", "PE").scores == {"Ana": 5 + 3 + 1, "Bo": 0}


def test_f23_with_no_flag_left_the_round_is_scored_with_no_finishers_point():
    game = table("Ana", "Bo", board=["joker:area", "FR", "JP", "PE"])
    game = game.names("Ana", "FR").stops().names("Bo", "JP").stops().names("Ana", "PE").stops()
    assert game.scores == {"Ana": 2 + 2, "Bo": 1 + 1}


def test_f23_the_teacher_calls_time_on_a_round_or_on_the_game():
    game = table("Ana", "Bo").places_four().picks("Ana", "PE")
    on_round, on_game = game.teacher("call_time", "round"), game.teacher("call_time", "game")
    assert on_round.scores == on_game.scores == {"Ana": 4 + 2, "Bo": 0}
    assert (on_round.is_over, on_game.is_over) == (False, True)
    assert on_round.teacher("call_time", "game").scores == {"Ana": 6, "Bo": 0}


def test_f24_a_new_round_keeps_the_markers_and_lays_the_whole_deck_again():
    game = table("Ana", "Bo").places_four().names("Ana", "PE").teacher("deal")
    assert (game.player, game.scores["Ana"], game.pawns["Ana"]) == ("Bo", 9, [])
    assert sorted(game.state.board) == sorted(BOARD)
    assert list(game.state.board) != BOARD


def test_f25_the_highest_score_wins_after_the_last_round():
    game = table("Ana", "Bo", rounds=1).places_four()
    assert game.winners == []
    game = game.names("Ana", "PE")
    assert (game.is_over, game.winners) == (True, ["Ana"])
    assert [face["name"] for face in game.view()["missed"]] == [
        *("Brazil", "Canada", "Australia", "India")
    ]


def test_f25_a_tie_is_shared_and_a_score_can_fall_below_nought():
    game = table("Ana", "Bo", "Cy").picks("Ana").is_wrong().buzzes("Bo").is_wrong()
    game = game.teacher("call_time", "game")
    assert (game.scores["Bo"], game.winners) == (-1, ["Ana", "Cy"])


def test_house_rules_are_off_by_default():
    game = table("Ana", "Bo").picks("Ana")
    assert not any(game.view()["house"].values())
    assert game.can(CLOCK) == set()


def test_house_rule_the_quizmaster_may_buzz():
    game = table("Ana", "Bo", quizmaster_buzzes=True).picks("Ana").is_wrong()
    assert game.buzzes("Bo").is_right().scores["Bo"] == 1


def test_house_rule_a_fifth_pawn_lets_the_player_finish_the_turn():
    game = table("Ana", "Bo", finish_turn=True).places_four().names("Ana", "PE")
    assert game.tries("capital").is_right().stops().scores["Ana"] == 9 + 1


def test_house_rule_spoken_answers_are_marked_by_the_teacher():
    game = table("Ana", "Bo", "Cy", hard=["Ana"], spoken=True).picks("Ana", "FR")
    assert game.can("Ana") == {"pass"}
    assert game.teacher("mark", "right").pawns["Ana"] == ["europe"]
    assert "buzz" in game.teacher("mark", "wrong").can("Bo")


def test_house_rule_a_revealed_answer_cannot_be_stolen():
    game = table("Ana", "Bo", "Cy", hard=["Ana"], spoken=True).picks("Ana", "FR").teacher("reveal")
    assert game.question["revealed"] == ["France"]
    assert game.teacher("mark", "wrong").can("Bo") == {"pick"}


def test_house_rule_exact_spelling_refuses_a_typo_but_not_a_missing_accent():
    game = table("Ana", "Bo", hard=["Ana"], exact_spelling=True).picks("Ana", "PE")
    assert game.types("Perru").pawns["Ana"] == []
    assert game.types("perou").pawns["Ana"] == ["south-america"]


def test_the_teacher_overrules_a_verdict_and_the_steal_is_taken_back():
    game = table("Ana", "Bo", "Cy", hard=["Ana"]).picks("Ana", "FR").types("the Hexagon")
    game = game.buzzes("Bo").is_right().teacher("overrule", 0)
    assert (game.pawns["Ana"], game.scores["Bo"]) == (["europe"], 0)
    assert game.can("Ana") == {"capital", "stop"}


def test_overruling_a_fifth_pawn_reopens_a_finished_game():
    game = table("Ana", "Bo", rounds=1).places_four().names("Ana", "PE").teacher("overrule", 0)
    assert (game.is_over, game.scores["Ana"], game.player) == (False, 0, "Bo")


def test_a_verdict_stands_once_the_next_flag_is_picked():
    game = table("Ana", "Bo").misses("Ana")
    assert "overrule" in game.can(TEACHER)
    assert "overrule" not in game.picks("Bo").can(TEACHER)


def test_undo_takes_back_one_move_and_the_same_question_returns():
    asked = table("Ana", "Bo").picks("Ana", "FR")
    assert asked.is_wrong().teacher("undo").state == asked.state
    assert asked.teacher("undo").picks("Ana", "FR").question == asked.question
    assert "undo" not in asked.teacher("undo").can(TEACHER)


def test_undo_goes_back_past_a_bots_moves():
    game = table("Ana", "Bo", bots={"Bo": "expert"}).names("Ana", "FR")
    assert game.stops().misses("Bo").teacher("undo").state == game.state


def test_the_back_of_a_card_describes_no_flag_that_is_still_on_the_board():
    def line(*others):
        game = table("Ana", "Bo", board=["NO", *others]).misses("Ana", "NO")
        return game.view()["turn"]["back"]["line"]

    assert "Iceland" in line("PE")
    assert "Iceland" not in line("IS")
