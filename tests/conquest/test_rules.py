"""One test or more for each rule of docs/teachers/conquest.md."""

from collections import Counter

import pytest

from geoquiz import ConquestGame, IllegalAction
from geoquiz.games import CLOCK, TEACHER
from geoquiz.games.conquest.state import Token
from tests.conquest.table import table

NAMES = ["Ana", "Bo", "Cy", "Di"]


def with_one_token_left(game, name):
    seat = game.seat(name)["id"]
    spots = [
        (zone, domain)
        for zone in ("sw", "island", "se")
        for domain in ("military", "cultural", "economic")
    ]
    return game.rigged(tokens=dict.fromkeys(spots[:7], Token(seat, 0, 5)))


def test_c1_three_or_four_seats_start_at_home_with_six_to_ten_tokens_each():
    for count in (3, 4):
        seats = ConquestGame.new(NAMES[:count], tokens=6).view()["seats"]
        assert len({seat["home"] for seat in seats}) == count
        assert all(seat["pawn"] == seat["home"] and seat["tokens"] == 6 for seat in seats)
    with pytest.raises(ValueError, match="3 to 4 players or teams, not 2"):
        ConquestGame.new(NAMES[:2])
    with pytest.raises(ValueError, match="from 6 to 10"):
        ConquestGame.new(NAMES, tokens=11)


def test_c2_every_zone_has_three_printed_values():
    for zone in ConquestGame.new(NAMES).view()["zones"].values():
        assert list(zone["values"]) == ["military", "cultural", "economic"]
        assert set(zone["values"].values()) <= {3, 4, 5, 6}


def test_c3_boats_and_planes_join_zones_both_ways():
    game = table(Ana="J1 C3 C2 J1 E3 E2", Cy="J1 M3 M2").plan(
        Ana="J1 C3 C2, J1 E3 E2", Cy="J1 M3 M2"
    )
    game = game.takes("island")
    assert game.targets == {"se"}
    assert "island" in game.takes("se").others_stay().targets


def test_c4_the_decks_hold_88_cards_and_12_events():
    deck = ConquestGame.new(NAMES).state.setup.deck
    assert Counter(card.kind for card in deck.cards) == {
        "action": 54,
        "justification": 22,
        "bonus": 12,
    }
    assert len(deck.events) == 12


def test_c5_each_seat_starts_with_eight_hidden_cards_and_the_youngest_is_first():
    game = ConquestGame.new(NAMES, first="Cy")
    assert len(game.view("Bo")["hand"]) == 8 + 2  # and has drawn for the first round
    assert game.view()["hand"] is None
    assert game.names[game.view()["first"]] == "Cy"


def test_c6_an_empty_deck_is_refilled_from_its_discards_or_gives_nothing():
    game = table().rigged(deck=(0,), discards=(1, 2)).plan().others_stay()
    assert [len(game.hand(name)) for name in NAMES[:3]] == [2, 1, 0]


def test_c7_everyone_draws_two_and_plans_at_once():
    game = table(Bo="J1 C3").plan().next_round()
    assert len(game.hand("Ana")) == 2 + 2
    bos_move = game.legal_actions("Bo")[0]
    assert game.does("Ana", "commit").apply(bos_move).view("Bo")["draft"]["cards"]


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("J1 C3 E2", "must all be of one domain"),
        ("J1 J2 C3", "only one Justification"),
        ("C3", "needs a Justification"),
        ("J1", "needs at least one Action"),
        ("J1 C3 V-1", "no part of an attack"),
    ],
)
def test_c7_an_illegal_plan_is_refused_with_its_reason_and_costs_no_card(cards, reason):
    game = table(Ana="J1 J2 C3 E2 V-1")
    with pytest.raises(IllegalAction, match=reason):
        game.lays("Ana", cards).does("Ana", "commit")
    with pytest.raises(IllegalAction, match=reason):
        game.does("Ana", "plan", " ".join(str(game.card("Ana", title)) for title in cards.split()))
    assert len(game.hand("Ana")) == 5


def test_c7_a_plan_cannot_use_a_card_twice_or_a_rivals():
    game = table(Ana="J1 C3", Bo="C2")
    j1, c3 = game.card("Ana", "J1"), game.card("Ana", "C3")
    for plan in (f"{j1} {c3} {c3}", f"{j1} {game.card('Bo', 'C2')}", "nonsense"):
        with pytest.raises(IllegalAction, match="only cards from your hand"):
            game.does("Ana", "plan", plan)


def test_c7_cards_can_be_taken_back_until_the_plan_is_committed():
    start = table(Ana="J1 C3 C2")
    game = start.lays("Ana", "J1 C3 C2").does("Ana", "remove", start.card("Ana", "C2"))
    assert game.hand("Ana") == ["C2"]
    assert game.does("Ana", "close").does("Ana", "scrap", 0).hand("Ana") == start.hand("Ana")


def test_c8_a_noted_target_is_secret_and_binds_nothing():
    game = table(Ana="J1 C3 C2").lays("Ana", "J1 C3 C2").does("Ana", "note", "a").plan()
    assert [game.view(who)["attacks"][0]["note"] for who in ("Ana", "Bo", None)] == ["a", "", ""]
    assert game.takes("sw").scores["Ana"] == 5


def test_c9_plans_are_revealed_clockwise_from_the_first_player():
    game = table(Ana="J1 C3 C2", Cy="J1 E3 E2", first="Cy").plan(Ana="J1 C3 C2", Cy="J1 E3 E2")
    assert (game.player, game.takes("d").player) == ("Cy", "Ana")


@pytest.mark.parametrize("actions", ["C2 C3", "C3 C1 C1"])
def test_c10_against_a_five_both_two_and_three_and_three_one_and_one_succeed(actions):
    assert table(Ana=f"J1 {actions}").plan(Ana=f"J1 {actions}").takes("a").scores["Ana"] == 5


def test_c10_the_map_says_why_a_zone_cannot_be_taken():
    game = table(Ana="J2 C3 C1").lays("Ana", "J2 C3 C1")
    assert game.view("Ana")["prospects"]["b"]["light"] == "open"
    assert game.why_not("a", "Ana") == "needs 5, you have 4"
    assert game.why_not("ne", "Ana") == "3 steps away, your range is 2"
    with pytest.raises(IllegalAction, match="A: needs 5, you have 4"):
        game.plan().aims("a")


def test_c11_the_pawn_moves_and_the_next_attack_starts_from_there():
    game = table(Ana="J1 C3 C2 J1 E3").plan(Ana="J1 C3 C2, J1 E3").takes("a")
    assert (game.seat("Ana")["pawn"], game.seat("Ana")["tokens"], game.targets) == ("a", 7, {"b"})


def test_c11_while_planning_a_second_attack_is_lit_from_the_first_ones_target():
    def light(note):
        game = table(Ana="J1 C3 C2 J1 E3").lays("Ana", "J1 C3 C2").does("Ana", "note", note)
        return game.does("Ana", "close").lays("Ana", "J1 E3").view("Ana")["prospects"]["b"]["light"]

    assert (light(""), light("a"), light("sw")) == ("open", "open", "")


def test_c12_never_home_nor_where_the_pawn_stands_nor_the_last_zone_taken():
    game = table(Ana="J1 C3 C2 J3 E3 E2").plan(Ana="J1 C3 C2").takes("a").next_round()
    game = game.plan()
    game = game.does("Bo", "move", "ne").does("Cy", "move", "se").does("Ana", "move", "c")
    game = game.next_round().plan(Ana="J3 E3 E2").others_stay()
    assert game.targets == {"b", "d", "ne", "se", "sw", "island"}


def test_c13_taking_a_rivals_home_takes_a_card_from_their_hand_and_not_their_plan():
    game = table(Ana="J2 C3 C2", Cy="V+2 J1 E3").plan(Ana="J2 C3 C2", Cy="J1 E3").takes("se")
    assert (game.hand("Ana"), game.hand("Cy")) == (["V+2"], [])
    assert "Ana takes “V+2” from Cy." in str(game.view("Cy")["history"])
    assert "Ana takes a card from Cy." in str(game.view("Bo")["history"])


def test_c13_an_empty_hand_and_an_unused_home_give_nothing():
    for zone in ("se", "sw"):
        assert table(Ana="J2 C3 C2").plan(Ana="J2 C3 C2").takes(zone).hand("Ana") == []


def test_c14_an_attack_with_no_target_is_lost_and_the_chain_goes_on():
    game = table(Ana="J1 C1 J1 E3 E2").plan(Ana="J1 C1, J1 E3 E2")
    assert [action.kind for action in game.legal_actions("Ana")] == ["give_up"]
    game = game.does("Ana", "give_up")
    assert (len(game.state.discards), game.hand("Ana")) == (2, [])
    assert game.does("Ana", "give_up").scores["Ana"] == 0
    assert game.takes("a").scores["Ana"] == 5


def test_c15_a_pass_draws_two_and_may_move_one_zone_in_its_turn():
    game = table().plan()
    assert (len(game.hand("Ana")), len(game.hand("Bo"))) == (2, 0)
    assert {action.value for action in game.legal_actions("Ana")} == {"nw", "a", "sw", "island"}
    assert game.does("Ana", "move", "a").seat("Ana")["pawn"] == "a"


def test_c16_a_domain_taken_in_an_earlier_round_is_safe():
    game = table(Ana="J2 C3", Bo="J1 C3 C3").plan(Ana="J2 C3").takes("b").next_round()
    assert game.plan(Bo="J1 C3 C3").why_not("b") == "already taken"


def test_c17_more_power_wins_a_domain_taken_this_round_and_a_tie_does_not():
    def challenge(actions):
        return (
            table(Ana="J2 C3 C1", Bo=f"J1 {actions}")
            .plan(Ana="J2 C3 C1", Bo=f"J1 {actions}")
            .takes("b")
        )

    assert challenge("C2 C2").why_not("b") == "needs 5 to beat its holder, you have 4"
    assert challenge("C2 C3").takes("b").scores == {"Ana": 0, "Bo": 3, "Cy": 0}


def test_c18_the_challenger_must_also_reach_the_current_value():
    game = table(Ana="J2 C3 V+2", Bo="J1 C3 C1").plan(Ana="J2 C3", Bo="J1 C3 C1").takes("b")
    assert game.targets == {"b"}
    assert game.plays("Ana", "V+2", "b cultural").targets == set()


def test_c18_the_beaten_holder_keeps_token_pawn_and_stolen_card():
    game = table(Ana="J2 C3 C2", Bo="J1 C3 C3", Cy="V+1").plan(Ana="J2 C3 C2", Bo="J1 C3 C3")
    game = game.takes("se").takes("se")
    assert (game.seat("Ana")["tokens"], game.seat("Ana")["pawn"], game.hand("Ana")) == (
        8,
        "se",
        ["V+1"],
    )


def test_c19_two_domains_of_one_zone_do_not_conflict():
    game = table(Ana="J2 C3", Bo="J1 E3").plan(Ana="J2 C3", Bo="J1 E3").takes("b").takes("b")
    assert game.scores == {"Ana": 3, "Bo": 3, "Cy": 0}
    assert game.seat("Ana")["pawn"] == game.seat("Bo")["pawn"] == "b"


def test_c20_a_bonus_that_spoils_an_attack_makes_the_attacker_choose_again():
    aimed = table(Ana="J2 C3 C2", Bo="V+1 R-1").plan(Ana="J2 C3 C2").aims("c")
    for card, where in (("V+1", "c cultural"), ("R-1", "Ana")):
        game = aimed.plays("Bo", card, where).settles()
        assert (game.scores["Ana"], "c" in game.targets) == (0, False)
        assert game.takes("a").scores["Ana"] == 5


def test_c20_everyone_sees_that_a_bonus_has_put_the_target_out_of_range():
    aimed = table(Ana="J2 C3 C2", Bo="R-1").plan(Ana="J2 C3 C2").aims("c")
    assert aimed.plays("Bo", "R-1", "Ana").view()["aim"].items() >= {"steps": 2, "range": 1}.items()


def test_c20_the_attacker_can_answer_a_bonus_with_another():
    game = table(Ana="J1 C3 C2 V-1", Bo="V+1").plan(Ana="J1 C3 C2").aims("a")
    game = game.plays("Bo", "V+1", "a cultural").plays("Ana", "V-1", "a cultural")
    assert game.settles().scores["Ana"] == 5


def test_c20_the_moment_closes_when_all_decline_or_the_clock_runs_out_and_is_final():
    aimed = table(Ana="J1 C3 C2", Bo="V+2").plan(Ana="J1 C3 C2").aims("a")
    assert aimed.does("Bo", "decline").scores["Ana"] == 0
    for game in (aimed.does("Bo", "decline").does("Cy", "decline"), aimed.does(CLOCK, "settle")):
        assert game.plays("Bo", "V+2", "a cultural").scores["Ana"] == 5


def test_c21_a_change_is_shown_and_nothing_falls_below_one():
    game = table(Ana="V-2 V-2 R-1 J1 C1").plays("Ana", "V-2", "b cultural")
    assert game.view()["shifts"] == {"b cultural": -2}
    game = game.plays("Ana", "V-2", "b cultural").plays("Ana", "R-1", "Ana")
    assert game.view()["shifts"] == {"b cultural": -2}
    assert game.lays("Ana", "J1").view("Ana")["draft"]["range"] == 1


def test_c22_a_bonus_lasts_one_round():
    game = table(Ana="V-2 R+1").plays("Ana", "V-2", "b cultural").plays("Ana", "R+1", "Ana")
    game = game.plan().next_round()
    assert (game.view()["shifts"], game.seat("Ana")["range"]) == ({}, 0)


def test_c23_a_hand_over_sixteen_is_discarded_down_by_choice():
    game = table(Ana="C1 " * 8 + "E2 " * 8).plan().others_stay()
    assert game.view()["phase"] == "discard"
    for _ in range(2):
        game = game.does("Ana", "discard", game.card("Ana", "C1"))
    assert (len(game.hand("Ana")), game.view()["phase"]) == (16, "round_over")


def test_c24_two_events_are_shown_at_a_rounds_end_and_apply_in_the_next():
    events = [{"closes": "boat"}, {"domain": "cultural", "change": -1, "continents": "asia"}]
    game = table(events, Ana="J1 C3 C2")
    assert game.view()["events"] == game.view()["next_events"] == []
    game = game.plan().others_stay()
    assert (len(game.view()["next_events"]), game.view()["shifts"]) == (2, {})
    game = game.next_round()
    assert game.view()["shifts"] == {"ne cultural": -1, "d cultural": -1}
    assert game.plan(Ana="J1 C3 C2").others_stay().targets == {"a", "sw"}


def test_c22_and_c6_events_last_a_round_and_come_round_again():
    game, seen = table([{"domain": "cultural", "change": n} for n in (-2, -1, 1, 2)]), []
    for _ in range(3):
        game = game.plan().next_round()
        seen.append(set(game.state.events))
    assert seen[0] | seen[1] == {0, 1, 2, 3} and len(seen[2]) == 2


def test_c25_the_next_seat_becomes_first_player():
    assert table(first="Cy").plan().next_round().plan().player == "Ana"


def test_c26_a_last_token_ends_the_game_after_the_round_even_if_it_is_lost():
    game = with_one_token_left(table(Ana="J2 C3 J1 E3 E2", Bo="J1 C3 C1"), "Ana")
    game = game.plan(Ana="J2 C3, J1 E3 E2", Bo="J1 C3 C1").takes("b")
    assert (game.player, game.is_over) == ("Bo", False)
    game = game.takes("b").others_stay()
    assert (game.is_over, game.seat("Ana")["tokens"]) == (True, 1)


def test_c27_printed_values_score_and_a_tie_is_shared():
    game = table(Ana="J1 C3 V-2", Bo="J1 E3 E2").plays("Ana", "V-2", "a cultural")
    game = game.does(TEACHER, "call_time", "game").plan(Ana="J1 C3", Bo="J1 E3 E2").takes("a")
    assert not game.is_over
    game = game.takes("se").others_stay()
    assert (game.scores, game.winners) == ({"Ana": 5, "Bo": 5, "Cy": 0}, ["Ana", "Bo"])


def test_c27_round_thirty_is_the_last():
    game = table().rigged(round=29).plan().next_round()
    assert not game.is_over
    assert game.plan().others_stay().is_over


def test_house_rule_a_right_answer_about_the_target_gives_one_power_once():
    game = (
        table(Ana="J1 C3 C1", know_your_target=True).plan(Ana="J1 C3 C1").does("Ana", "study", "a")
    )
    assert "France" in game.view()["question"]["text"]
    right = game.state.question.right[0]
    assert game.does("Ana", "answer", right).settles().scores["Ana"] == 5
    missed = game.does("Ana", "answer", (right + 1) % 4)
    assert [action.kind for action in missed.legal_actions("Ana")] == ["give_up"]


def test_house_rule_the_extra_power_counts_in_a_conflict_and_is_off_by_default():
    def tied(**house):
        return table(Ana="J2 C3", Bo="J1 C3", **house).plan(Ana="J2 C3", Bo="J1 C3").takes("b")

    game = tied(know_your_target=True).does("Bo", "study", "b")
    assert game.does("Bo", "answer", game.state.question.right[0]).settles().scores["Bo"] == 3
    with pytest.raises(IllegalAction):
        tied().does("Bo", "study", "b")


def test_undo_never_goes_back_past_a_secret_that_was_shown():
    def can_undo(game):
        return "undo" in game.view()["actions"][TEACHER]

    planning = table(Ana="J1 C3 C2", Bo="V+1").lays("Ana", "J1 C3 C2")
    aimed = planning.plan().aims("a")
    assert can_undo(planning) and can_undo(aimed)
    assert not can_undo(planning.plan())
    assert not can_undo(aimed.plays("Bo", "V+1", "a cultural"))
