import subprocess
import sys

import ipywidgets
import numpy as np
import pytest
from traitlets import TraitError, link

import geoquiz
from geoquiz import FlagPicker, QuestionSet, QuestionWidget, QuizWidget, ask
from geoquiz.questions.kinds import Choice, Number, Typed
from tests.sets import examples as e
from tests.widgets.conftest import press

RIGHT_AND_WRONG = [
    (e.ETNA, "italy", "=1+1"),
    (e.COASTS, ["Chile", "Peru"], {"Peru"}),
    (e.EQUATOR, False, True),
    (e.EQUATOR, "false", "True"),
    (e.YAOUNDE, "yaounde", "Douala"),
    (e.EVEREST, np.float64(8.849), 8849),
    (e.REUNION, (-21, 55), "48.8, 2.3"),
    (e.MALTA, geoquiz.load_atlas()["MT"], "Italy"),
    (e.RIVERS, {"Italy": "Po", "Egypt": "Nile", "France": "Seine"}, ["Po", "Volga", "Nile"]),
    (e.PEAKS, "Everest | K2 | Mont Blanc", ["K2", "Mont Blanc", "Everest"]),
    (e.TOWNS, {1: "Lyon", 2: "Turin"}, ["Turin", "Lyon"]),
    (e.VOLCANO, ("crater", "magma"), None),
]


@pytest.mark.parametrize(("question", "right", "wrong"), RIGHT_AND_WRONG)
def test_every_kind_is_answered_from_code(question, right, wrong):
    box, heard = QuestionWidget(question), []
    box.observe(lambda change: heard.append((change.new, box.score, box.is_over)), "verdict")
    assert box.answer(right).correct and box._shown["tried"]["answer"]
    box.reset()
    assert not box.answer(wrong).correct
    assert [(bool(v), score, over) for v, score, over in heard] == [
        (True, 1, True),
        (False, 0, False),
        (False, 0, True),
    ]


def test_a_float_is_never_read_as_thousands():
    question = Number("How many?", numbers=((1234, 0),))
    assert not QuestionWidget(question).answer(1.234) and QuestionWidget(question).answer(1234.0)


@pytest.mark.parametrize(("question", "answer"), [(e.YAOUNDE, ["a", "b"]), (e.PEAKS, {"K2", "a"})])
def test_an_answer_of_the_wrong_shape_is_refused_and_not_marked(question, answer):
    box = QuestionWidget(question)
    with pytest.raises(TypeError, match="is answered with"):
        box.answer(answer)
    assert box.verdict is None


def test_the_key_stays_in_the_kernel_until_the_answer_is_given(sent, atlas):
    secret = Typed("Say it.", accepted=("Ouagadougou",), explanation="Because of Burkina.")
    box = QuestionWidget(secret)
    QuizWidget([ask(atlas["PE"], "country", 1), secret], typed=True)
    FlagPicker(["PE", "BF"], selected="PE")
    assert [
        word for word in (b"Ouaga", b"Burkina", b"Peru", b'"PE"') if word in b"".join(sent)
    ] == []
    box.answer("no")
    assert b"Ouagadougou" in b"".join(sent)


def test_a_teachers_first_option_is_not_always_shown_first():
    question = Choice("Which?", ("right", "b", "c", "d"), (0,))
    firsts = {QuestionWidget(question, seed=n)._shown["question"]["options"][0] for n in range(20)}
    assert len(firsts) == 4


def test_the_first_answer_stands_against_a_doubled_or_a_late_one(atlas):
    box = QuestionWidget(e.YAOUNDE)
    turn = box._shown["turn"]
    press(box, do="answer", turn=turn, response={"type": "written", "text": "Douala"})
    press(box, do="answer", turn=turn, response={"type": "written", "text": "Yaoundé"})
    with pytest.warns(UserWarning, match="already answered"):
        assert not box.answer("Yaoundé")
    assert box.response == "Douala"
    box.question = ask(atlas["PE"], "capital", 1)
    press(box, do="answer", turn=turn, response={"type": "picked", "options": [0]})
    assert box.verdict is None


def test_an_ambiguous_answer_leaves_the_question_open(atlas):
    box = QuestionWidget(ask(atlas["CD"], "country", 1), typed=True)
    assert box.answer("Congo").retry and box.verdict is None and box._shown["retry"]
    assert box.answer("DR Congo").correct and not box._shown["retry"]


def test_a_question_taken_out_of_its_set_keeps_its_picture_and_its_map():
    box = QuestionWidget(e.EVERY_KIND.questions[0])
    assert box._shown["picture"] == e.PICTURES[e.PICTURE]
    assert e.PICTURES[e.PICTURE] not in str(e.EVERY_KIND.questions[0].to_json())
    points = [{"type": "Point", "coordinates": [2.3 + n / 100, 48.8]} for n in range(3)]
    features = [
        {"type": "Feature", "properties": {"name": f"Stop {n}"}, "geometry": at}
        for n, at in enumerate(points)
    ]
    walk = geoquiz.read_map({"type": "FeatureCollection", "features": features})
    box = QuestionWidget(ask(walk.find("Stop 1"), "locate"), lang="fr")
    assert box._drawing(box._shown["question"]["map"]) != b"null"
    assert box.answer((48.8, 2.31)).correct


def test_a_quiz_counts_every_answer_and_tells_of_each():
    quiz, heard = QuizWidget("eu", count=5, seed=1), []
    bar = ipywidgets.IntProgress(max=5)
    link((quiz, "score"), (bar, "value"))
    quiz.observe(lambda change: heard.append(bool(change.new)), "verdict")
    quiz.answer(None)
    while not quiz.is_over:
        quiz.answer(quiz.question.answers[0])
    assert (quiz.score, bar.value, quiz.answered, quiz.question) == (4, 4, 5, None)
    assert heard == list(quiz.to_frame().right) == [False, True, True, True, True]
    with pytest.raises(ValueError, match="quiz is over"):
        quiz.answer("Malta")
    with pytest.raises(TraitError, match="read-only"):
        quiz.score = 5
    quiz.reset()
    assert (quiz.score, quiz.is_over, len(quiz.to_frame())) == (0, False, 0)


def test_a_doubled_next_skips_no_question():
    quiz = QuizWidget(QuestionSet("", (e.YAOUNDE, e.EVEREST, e.MALTA)))
    turn = quiz._shown["turn"]
    press(quiz, do="go_on", turn=turn)
    press(quiz, do="answer", turn=turn, response={"type": "blank"})
    press(quiz, do="go_on", turn=turn)
    press(quiz, do="go_on", turn=turn)
    assert (quiz.answered, quiz.question.prompt) == (1, e.EVEREST.prompt)


def test_bad_input_names_its_cause():
    for make, kind, said in [
        (lambda: QuizWidget("nowhere"), ValueError, "no set “nowhere”"),
        (lambda: QuizWidget([]), ValueError, "no finished question"),
        (lambda: QuestionWidget("Peru"), TypeError, "'Peru' is no Question"),
        (lambda: QuestionWidget(Typed("Unfinished?")), ValueError, "no right answer"),
        (lambda: FlagPicker(["PE", "Narnia"]), ValueError, "'Narnia'"),
        (lambda: FlagPicker(["PE"], selected="CL"), TraitError, "not among"),
        (lambda: FlagPicker(["PE"], names=True), TypeError, "no setting 'names'"),
    ]:
        with pytest.raises(kind, match=said):
            make()


def test_two_pickers_link_and_a_late_press_picks_none_of_the_next_flags():
    one, other = FlagPicker(["PE", "Chile", "BOL"]), FlagPicker(["CL", "PE", "BO"])
    link((one, "selected"), (other, "selected"))
    turn = one._turn
    press(one, do="pick", turn=turn, index=1)
    assert (one.selected, other.selected, other._picked) == ("CL", "CL", 0)
    one.flags = ["FR", "DE"]
    press(one, do="pick", turn=turn, index=1)
    assert one.selected is other.selected is None


def test_ten_widgets_share_what_one_is_sent_and_close_without_taking_it(sent, atlas):
    first = QuestionWidget(ask(atlas["MX"], "country"), lang="fr")
    one = sum(map(len, sent))
    first.close()
    others = [QuestionWidget(ask(atlas[code], "country"), lang="fr") for code in list(atlas)[:9]]
    assert sum(map(len, sent)) <= 2 * one and all(box._kit.comm for box in others)
    ipywidgets.Widget.close_all()
    assert QuestionWidget(e.MALTA)._kit.comm


def test_importing_the_package_loads_no_widget_and_it_says_that_it_is_typed():
    script = "import geoquiz, sys; print({'ipywidgets', 'pandas', 'shapely'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
    assert (geoquiz.bundle.STATIC.parent / "py.typed").exists()


def test_setting_the_same_question_asks_it_anew_and_an_index_is_no_answer():
    box = QuestionWidget(e.ETNA)
    box.answer("Italy")
    box.question = e.ETNA
    with pytest.raises(TypeError, match="the text of an option"):
        box.answer(1)
    assert box.verdict is None and QuestionWidget(e.REUNION).answer("Réunion").correct
