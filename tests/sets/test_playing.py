"""A set as a quiz, as the deck of Flags, and on paper."""

import json
from dataclasses import replace
from random import Random

import pytest

from geoquiz import Action, FlagsGame, QuestionSet, load_atlas
from geoquiz.cli import main
from geoquiz.games import TEACHER
from geoquiz.games.quiz import QuizGame
from geoquiz.games.simulation import play_out
from geoquiz.printing import PRINTS, printed
from geoquiz.records.game_file import read_game, write_game
from geoquiz.sets.ready_made import ready_made
from tests.flags.table import Table
from tests.sets.examples import ETNA, EVERY_KIND, PICTURES


def does(game, *steps):
    for step in steps:
        game = game.apply(Action(TEACHER, *step.split(" ", 1)))
    return game


def test_the_ready_made_sets(atlas):
    sets = ready_made(atlas)
    sizes = {
        key: len(sets[key].countries_in_play(atlas))
        for key in ("eu", "g20", "francophonie", "commonwealth")
    }
    assert len(sets) >= 12 and sizes == {
        "eu": 27,
        "g20": 19,
        "francophonie": 50,
        "commonwealth": 56,
    }
    for each in sets.values():
        assert set(each.countries) <= set(atlas)
        assert len(each.drawn(atlas, Random(1))) == each.sizes["questions"] > 0


def test_eu_capitals_fifteen_questions_in_french_on_an_english_screen(atlas):
    chosen = replace(ready_made(atlas)["eu"], topics=("capital",), count=15, lang="fr")
    game = QuizGame.new(["Class"], chosen)
    assert len({item.place for item in game.state.questions}) == 15
    assert game.view(lang="en")["question"]["text"].startswith("Quelle est la capitale")


def test_the_teacher_reveals_awards_goes_on_and_undoes():
    game = QuizGame.new(["Owls", "Foxes"], EVERY_KIND, seed=1)
    assert "Sicily" not in json.dumps(game.view()) and game.view()["solution"] is None
    game = does(game, "reveal", "award @seat1", "award @seat2", "award @seat2")
    assert (game.view()["solution"]["answers"], game.scores) == (["Italy"], {"Owls": 1, "Foxes": 0})
    assert does(game, "next", "undo").state == game.state
    ended = does(game, "next", "call_time game")
    assert (ended.winners, len(ended.view()["review"])) == (["Owls"], 1)


def test_every_kind_is_played_and_the_file_holds_the_pictures():
    game = QuizGame.new(["Class"], EVERY_KIND, seed=1)
    for question, answer in zip(
        EVERY_KIND, [None, None, None, "yaounde", "8,85", "-21 55", "35.9 14.4"], strict=True
    ):
        options = game.view()["question"]["options"]
        game = does(
            game,
            f"try {answer or ' '.join(str(options.index(a)) for a in question.answers)}",
            "next",
        )
    again = read_game(write_game(game).encode(), "quiz.json")
    assert (again.is_over, again.scores, again.pictures) == (True, {"Class": 7}, PICTURES)


def test_options_are_shuffled_unless_one_refers_to_the_others():
    def places(*options):
        question = replace(ETNA, options=options, right=(0,))
        return {question.shuffled(Random(seed)).right for seed in range(30)}

    assert (len(places("a", "b", "c")), len(places("a", "b", "All of the above"))) == (3, 1)


def test_a_sets_countries_are_the_deck_and_its_questions_their_facts():
    start = Table(
        FlagsGame.new(["Ana", "Bo"], question_set=replace(EVERY_KIND, countries=("JP",)), seed=1)
    )
    assert set(start.state.setup.countries) == {"JP", "IT", "PE", "KE", "CM", "NP", "FR", "MT"}
    for question, answer in zip(
        EVERY_KIND, [None, None, None, "Jaunde", "8.85", "-21 55", "35.9 14.4"], strict=True
    ):
        game = start.names("Ana", question.place).tries("capital").is_right().tries("fact")
        assert game.question["text"] == question.prompt
        if game.question["mode"] == "options":
            game = game.is_right()
        else:
            game = game.types(
                answer or " ".join(str(game.question["options"].index(a)) for a in question.answers)
            )
        assert game.scores["Ana"] == 2
        assert read_game(write_game(game.game).encode(), "game.json").view() == game.view()


def test_robots_get_through_a_teachers_questions():
    seats = {"Ana": "expert", "Bo": "expert", "Cy": "expert"}
    assert play_out(FlagsGame.new(seats, question_set=EVERY_KIND, bots=seats, seed=1)).is_over


def test_a_set_that_cannot_be_played_says_why():
    with pytest.raises(ValueError, match="no finished question"):
        QuizGame.new(["Class"], QuestionSet())
    with pytest.raises(ValueError, match="no countries, and so no flags"):
        FlagsGame.new(["Ana", "Bo"], question_set=QuestionSet(questions=(replace(ETNA, place=""),)))


@pytest.mark.parametrize("what", PRINTS)
def test_a_printed_page_keeps_text_as_text_and_needs_nothing_else(what):
    page = printed(
        what,
        replace(EVERY_KIND, title="<i>&", questions=(replace(ETNA, picture=""),)),
        load_atlas("de"),
    )
    assert "&lt;i&gt;&amp;" in page and "<b>Etna" not in page
    assert "http" not in page.replace("base64,", "").split("</style>")[1].split('src="data')[0]


def test_check_convert_and_print_from_the_command_line(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.csv").write_text("Peru;PE;Lima\nChad;TD;\nChile;CL;Santiago", encoding="utf-8")
    assert main(["check", "in.csv"]) == 1
    assert "3 (C) “Lima”. Say which" in capsys.readouterr().err
    assert main(["check", "in.csv", "--columns", "1,3"]) == 0
    assert capsys.readouterr().out == "2 imported, 1 skipped\nin.csv, row 2: column C is empty.\n"
    assert main(["convert", "in.csv", "out.xml", "--columns", "A,C", "--choices"]) == 0
    assert main(["check", "out.xml", "--json"]) == 0
    first = json.loads(capsys.readouterr().out)["questions"][0]
    assert (first["kind"], sorted(first["options"]), first["answers"]) == (
        "single_choice",
        ["Lima", "Santiago"],
        ["Lima"],
    )
    assert main(["print", "g20", "-o", "g20.html"]) == 0
    assert "Answer key · Version B" in (tmp_path / "g20.html").read_text(encoding="utf-8")
    for refused in (
        ["convert", "out.xml", "out.xml"],
        ["convert", "out.xml", "out.pdf"],
        ["check", "gone.csv"],
    ):
        assert main(refused) == 1
