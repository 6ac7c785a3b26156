"""What every kind of question promises, and what is particular to those in parts."""

import json
from dataclasses import replace
from random import Random

import msgspec
import pytest

import geoquiz
from geoquiz.games import TEACHER
from geoquiz.games.quiz import QuizGame
from geoquiz.locale import BadInput
from geoquiz.questions import question_from
from geoquiz.questions.kinds import KINDS, Choice, Label, Locate, Match, Number, Order
from geoquiz.questions.kinds.parts import Part
from geoquiz.questions.messages import Asking, Solution
from geoquiz.questions.response import Blank
from geoquiz.sets import QuestionSet
from geoquiz.sets.exchange import give_out
from geoquiz.sets.ready_made import ready_made
from tests.sets.examples import EVERY_KIND, IN_PARTS, PICTURES, RIVERS, giving, read

ALL = QuestionSet("All", EVERY_KIND.questions + IN_PARTS.questions, pictures=PICTURES)


@pytest.fixture(params=ALL.questions, ids=lambda question: question.kind)
def question(request, atlas):
    return request.param.shuffled(Random(1)).worded(atlas)


def test_every_kind_has_an_example():
    assert {question.kind for question in ALL} == set(KINDS)


def test_the_solution_is_judged_right_however_it_arrives(question):
    response = question.right_response
    sent = json.loads(msgspec.json.encode(response))
    verdicts = (
        question.judge(response),
        question.judge_sent(sent),
        question.judge_sent(response.text),
    )
    assert [(verdict.correct, verdict.score) for verdict in verdicts] == [(True, 1)] * 3
    assert question.judge(" | ".join(question.answers[: 1 if question.mode == "typed" else None]))


@pytest.mark.parametrize(
    "sent", ["", "99 99 99", "nan inf", {"type": "picked", "options": [11]}, {}, 3, None]
)
def test_what_does_not_fit_earns_nothing(question, sent):
    assert question.judge_sent(sent).score == question.judge(Blank()).score == 0


def other_answer(question):
    """The same question with another right answer, as far as a pupil can see."""
    match question:
        case Choice():
            return replace(question, right=(int(0 in question.right),))
        case Number():
            return replace(question, numbers=((1, 0),))
        case Locate():
            return replace(question, point=question.point and (1, 1), place="PE")
        case Match() | Order() | Label():
            texts = question.answers[1:] + question.answers[:1]
            parts = (
                replace(part, text=text) for part, text in zip(question.parts, texts, strict=True)
            )
            return replace(question, parts=tuple(parts))
    return replace(question, accepted=("other",))


def test_the_view_holds_no_secret(question):
    other = replace(other_answer(question), explanation="")
    assert not other.judge(question.right_response)
    assert question.view() == other.view()


def test_the_view_and_the_solution_are_plain_json_of_their_types(question):
    for message, shape in (question.view(), Asking), (question.solution(), Solution):
        assert msgspec.json.decode(json.dumps(message), type=shape) == message


def test_it_survives_a_log_and_keeps_its_id_however_it_is_shuffled(question):
    assert question_from(json.loads(json.dumps(question.to_json()))) == question
    unpinned = replace(question, given_id="")
    assert len({question.id, *(unpinned.shuffled(Random(seed)).id for seed in range(9))}) == 1


def test_every_kind_survives_a_file(atlas):
    again = read(give_out(ALL, "geoquiz", atlas)[0])
    assert again == ALL and all(isinstance(each, geoquiz.Question) for each in again)


@pytest.mark.parametrize("key", ["xlsx", "csv"])
def test_parts_survive_a_sheet_but_for_the_marks_on_a_picture(key, atlas):
    content, losses = give_out(IN_PARTS, key, atlas)
    assert read(content).questions == IN_PARTS.questions[:3]
    assert losses == ["Left out, as they are nothing without their picture: 1."]
    assert QuestionSet.from_frame(IN_PARTS.to_frame()).questions == IN_PARTS.questions[:3]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"kind": "essay"}, "“kind” holds a value that is not allowed"),
        ({"kind": "single_choice", "options": "ab"}, "“options” should be a list"),
        ({"kind": "numeric", "numbers": [[1, 0], ["x", 0]]}, "“numbers 2 1” should be a number"),
        ({"kind": "match", "parts": [{"text": []}]}, "“parts 1.text” should be text"),
    ],
)
def test_a_damaged_question_is_refused_with_the_place_and_the_cause(fields, cause):
    with pytest.raises(BadInput, match=cause) as refusal:
        question_from(fields)
    assert "should" not in refusal.value.told_in("fr")


def test_parts_earn_a_share_and_speak_for_their_places():
    verdict = RIVERS.judge(giving(RIVERS, "Nile", "Thames", "Volga"))
    assert (verdict.correct, round(verdict.score, 2)) == (False, 0.33)
    assert verdict.places == (("EG", True), ("FR", False), ("IT", False))


def test_two_parts_with_one_answer_may_change_places():
    question = Match("?", (Part("Asia", "Iran"), Part("Asia", "Laos"), Part("Africa", "Mali")))
    first, second, third = question.right
    assert question.judge_sent(f"{second} {first} {third}").correct
    assert question.judge_sent(f"{first} {first} {third}").score == 0


def test_a_teacher_gives_a_team_its_parts_one_by_one():
    game = QuizGame.new(["Ana", "Bo"], QuestionSet("", (RIVERS,)))
    presses = [("reveal", None), *[("award_part", "@seat1")] * 2, *[("award_part", "@seat2")] * 4]
    for kind, seat in [*presses, ("next", None)]:
        game = game.apply(geoquiz.Action(TEACHER, kind, seat))
    assert game.scores == {"Ana": 0.67, "Bo": 0}
    assert [round(attempt.verdict.score, 2) for attempt in game.attempts("@seat1", 1)] == [0.67]


@pytest.mark.parametrize(
    "last",
    [
        "a and b",
        "A, B et C",
        "Les deux premières réponses",
        *("Both of them", "1 et 3", "I and II only", "Only A"),
        *("Les deux sont vraies", "Keine davon"),
        "Las dos primeras",
        "b) und c)",
    ],
)
def test_an_option_that_points_at_others_fixes_the_order(last):
    question = Choice("?", ("Nile", "Po", "Rhine", last), (3,))
    assert {question.shuffled(Random(seed)).options for seed in range(9)} == {question.options}


def test_a_teacher_can_fix_the_order_and_other_options_are_still_shuffled():
    question = Choice("?", ("Trinidad and Tobago", "Il y a un lac", "Bosnia y Herzegovina"), (0,))
    assert len({question.shuffled(Random(seed)).options for seed in range(9)}) > 1
    fixed = replace(question, keeps_order=True)
    assert {fixed.shuffled(Random(seed)).options for seed in range(9)} == {question.options}


def test_a_year_is_not_grouped():
    assert Number("?", ((1989, 0), (20000, 0))).shown_answers == ["1989", "20,000"]


def frames(atlas, *questions, **fields):
    drawn = QuestionSet("", questions, **fields).drawn(atlas, Random(0))
    return [question.worded(atlas).view()["frame"] for question in drawn]


def test_a_map_opens_on_its_sets_region_whichever_place_is_asked(atlas):
    lyon, brest = (Locate("?", point=at, radius_km=50) for at in [(45.8, 4.8), (48.4, -4.4)])
    first, second = frames(atlas, lyon, brest)
    assert first == second and first[:2] == list(atlas["FR"].frame[:2]) and first[2] < 10
    europe = frames(atlas, countries=ready_made(atlas)["eu"].countries, topics=("locate",))
    assert len({tuple(frame) for frame in europe}) == 1 and europe[0][2] < 25
    assert frames(atlas, countries=tuple(atlas), topics=("locate",), count=1) == [None]


def test_a_lone_country_is_asked_on_its_continent(atlas):
    peru, chile = (frames(atlas, Locate("?", place=code)) for code in ("PE", "CL"))
    assert peru == chile and peru[0][2] > 20


def test_a_miss_is_told_its_distance_from_the_edge(atlas):
    message = Locate("?", place="RU").judge_sent("52.2 21").message
    assert message.startswith("You pointed at: Poland. 2") and message.endswith("km away.")


def test_a_lone_namesake_of_a_country_does_not_reach_the_class_map():
    states = Match(
        "?", (Part("Atlanta", "Georgia"), Part("Austin", "Texas"), Part("Salem", "Oregon"))
    )
    assert "GE" not in states.part_places
    assert Match("?", (Part("Seine", "Paris"), Part("Tiber", "Rome"))).part_places == ("FR", "IT")


@pytest.mark.parametrize(
    "point", [(41.9, 12.5), (45.8, 4.8), (40.4, -3.7), (-25.3, 131), (27.7, 85.3)]
)
def test_the_middle_of_a_map_is_never_the_answer(atlas, point):
    [[lat, lon, radius]] = frames(atlas, question := Locate("Where?", point=point))
    assert not question.judge_sent(f"{lat} {lon}") and abs(lat - point[0]) < radius < 50
