from geoquiz import FlagsGame
from geoquiz.games.flags.choices import BUZZ_SECONDS
from geoquiz.games.simulation import bot_moves, play_out, simulate
from tests.flags.table import table


def test_each_strength_beats_the_one_below():
    for weaker, stronger in (("beginner", "regular"), ("regular", "expert")):
        wins = simulate(FlagsGame, games=20, seats=2, seed=1, bots=[weaker, stronger])[
            "wins_by_bot"
        ]
        assert wins[stronger] >= 0.75


def test_a_bot_leaves_a_person_time_to_buzz_first():
    game = table("Ana", "Bo", "Cy", "Di", bots={"Cy": "expert"}).picks("Ana").is_wrong()
    [(seconds, _)] = bot_moves(game.game)
    assert 5 < seconds < BUZZ_SECONDS


def test_a_hard_bot_types_its_answers_in_the_games_language():
    seats = {"Ana": "expert", "Bo": "expert"}
    game = FlagsGame.new(seats, seed=1, bots=seats, levels=dict.fromkeys(seats, "hard"), lang="de")
    typed = [e for move in play_out(game).log for e in move.events if "text" in e]
    assert typed and all(event["outcome"] == "right" for event in typed)
