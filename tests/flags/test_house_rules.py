"""The one choice of a turn, the map of named countries, and the house rules that change a turn."""

from collections import Counter
from random import Random

import pytest

from geoquiz import FlagsGame, IllegalAction, load_atlas
from geoquiz.games.simulation import play_out
from geoquiz.maps import LEVELS
from geoquiz.printing import printed
from geoquiz.questions.draw import draw_at, locating
from geoquiz.records.game_file import read_game, write_game
from geoquiz.sets import QuestionSet
from geoquiz.sets.ready_made import ready_made
from tests.flags.table import BOARD, table


def named(game):
    return [(mark["name"], game.game.names[mark["seat"]]) for mark in game.view()["named"]]


def topic(game):
    return game.state.turn.topic


def pointing_at(code):
    return locating(code).worded(load_atlas()).right_response.text


def with_a_joker(**house):
    laid = FlagsGame.new(["Ana", "Bo"], seed=1).state
    joker = next(card for card in (*laid.board, *laid.deck) if card not in load_atlas())
    return table("Ana", "Bo", board=[*BOARD, joker], **house)


def test_a_named_country_stays_on_the_map_until_the_next_round():
    game = table("Ana", "Bo", "Cy").names("Ana", "FR").stops().misses("Bo", "DE")
    game = game.names("Cy", "KE").stops()
    assert named(game) == [("France", "Ana"), ("Kenya", "Cy")]
    game = game.teacher("call_time", "round")
    assert len(named(game)) == 2
    assert named(game.teacher("deal")) == []


def test_one_choice_says_how_far_a_turn_goes():
    game = table("Ana", "Bo").names("Ana", "FR")
    both = game.does("Ana", "capital", "fact").is_right()
    assert (both.state.phase, topic(both)) == ("answer", "fact")
    assert both.is_right().scores["Ana"] == 2
    one = game.does("Ana", "capital", "stop").is_right()
    assert (one.player, one.scores["Ana"]) == ("Bo", 1)
    assert game.tries("capital").is_right().can("Ana") == {"fact", "stop"}
    with pytest.raises(IllegalAction):
        game.does("Ana", "capital", "joker")


def test_always_going_on_asks_everything_and_offers_the_joker_once():
    game = with_a_joker(always_go_on=True).names("Ana", "FR")
    assert topic(game) == "capital" and "joker" in game.can("Ana")
    assert topic(game.is_right()) == "fact" and "joker" not in game.is_right().can("Ana")
    back = game.takes_joker().is_right()
    assert back.question["options"] == game.question["options"]
    assert back.scores["Ana"] == 3 and "joker" not in back.can("Ana")


def test_finding_a_country_gives_a_point_and_a_miss_costs_nothing():
    game = table("Ana", "Bo", "Cy", find_it=True).names("Ana", "FR")
    assert game.question["mode"] == "map" and named(game) == []
    found, missed = (game.types(pointing_at(code)) for code in ("FR", "DE"))
    assert (found.scores["Ana"], missed.scores["Ana"]) == (1, 0)
    for after in (found, missed):
        assert "capital" in after.can("Ana") and named(after) == [("France", "Ana")]


@pytest.mark.parametrize("seed", range(3))
def test_robots_finish_a_game_with_both_and_it_reads_back(seed):
    seats = {"Ana": "expert", "Bo": "regular", "Cy": "beginner"}
    game = play_out(FlagsGame.new(seats, seed=seed, bots=seats, always_go_on=True, find_it=True))
    assert game.is_over and read_game(write_game(game).encode(), "x").scores == game.scores


def test_a_printed_board_asks_for_no_more_cards_than_its_deck_has():
    atlas = load_atlas()
    assert "lay 29 round" in printed("cards", ready_made(atlas)["eu"], atlas)
    assert "lay 36 round" in printed("cards", QuestionSet(countries=list(atlas.in_play)), atlas)


def test_a_place_that_was_not_found_is_shown_before_always_going_on():
    game = table("Ana", "Bo", find_it=True, always_go_on=True).names("Ana", "FR")
    assert topic(game.types(pointing_at("FR"))) == "capital"
    assert (game.passes().state.phase, named(game.passes())) == ("choose", [("France", "Ana")])
    for stopping in (("stop",), ("capital", "stop")):
        with pytest.raises(IllegalAction):
            game.passes().does("Ana", *stopping)
    assert topic(game.passes().does("Ana", "capital", "fact")) == "capital"


def test_primary_pupils_get_several_kinds_of_fact_and_no_hard_one_on_screen_or_paper(atlas):
    known = [country for country in atlas.values() if country.level == "primary"]
    kinds = Counter(draw_at("primary", each, "fact", Random(each.code)).subject for each in known)
    assert kinds.keys() == {"coast", "neighbour", "sea", "peak", "river"}
    assert max(kinds.values()) < len(known) / 2
    codes = [country.code for country in known]
    cards = [printed("cards", QuestionSet(countries=codes, level=at), atlas) for at in LEVELS]
    assert ["closest to the capital" in each for each in cards] == [False, False, True]
