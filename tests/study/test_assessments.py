"""Frozen questions, and what is made from a class's answers."""

import csv
import json
from random import Random

import pytest

from geoquiz.formats.reading import Reading
from geoquiz.games.quiz import QuizGame
from geoquiz.gradebook.headings import headings
from geoquiz.gradebook.mark_sheet import mark_sheet
from geoquiz.gradebook.next_lesson import five_for_today, set_of_mistakes
from geoquiz.gradebook.report import Report
from geoquiz.locale import BadInput
from geoquiz.printing.worksheet import versions
from geoquiz.questions import Attempt, Question, Verdict
from geoquiz.questions.kinds import Typed
from geoquiz.records.answer_log import AnswerLog, Owner, Sheet
from geoquiz.sets import set_file
from geoquiz.study.homework import Assignment
from geoquiz.ui.dashboard import Dashboard
from tests.study.pupil import DAY, NOON


def do(desk, verb, **fields):
    assert "notice" not in (reply := desk.answer({"do": verb, **fields})), reply
    return desk.state()


def ids(state):
    return [row["id"] for row in state["rows"]]


@pytest.fixture
def desk():
    do(desk := Dashboard("en"), "go", query={"freeze": "eu"})
    return desk


def frozen(desk):
    do(desk, "draw", count=6, level="expert")
    return desk.sets.open(do(desk, "freeze", title="Test 1")["set_id"]).set


def test_a_swap_changes_one_question_once_and_outlives_a_reload(desk):
    before = ids(do(desk, "draw", count=6, level="expert"))
    after = ids(do(desk, "swap", id=before[2]))
    assert [a == b for a, b in zip(before, after, strict=True)] == [
        True,
        True,
        False,
        True,
        True,
        True,
    ]
    assert after[2].split(":")[0] == before[2].split(":")[0]
    assert ids(do(desk, "swap", id=before[2])) == after
    assert ids(do(Dashboard("en"), "go", query={"freeze": "eu"})) == after
    do(desk, "freeze", title=""), do(desk, "freeze", title="")
    assert [row["title"] for row in desk.sets.listed()] == ["European Union: test"]


def test_frozen_questions_are_the_same_on_paper_in_a_quiz_and_as_homework(desk, atlas):
    found = frozen(desk)

    def said(questions):
        return [(q.worded(atlas).prompt, q.worded(atlas).options) for q in questions]

    homework = Assignment.chosen_from(found, 100, atlas, "Test", "")
    linked = Assignment.unpacked(homework.packed(with_set=True))
    assert len(same := said(found.frozen)) == 6
    assert said(linked.drawn(atlas)) == same
    assert all(said(QuizGame.new(["A"], found, seed).state.questions) == same for seed in (1, 2))
    paper = str(versions(found, atlas, Random(5)))
    assert all(
        prompt in paper and all(text in paper for text in options) for prompt, options in same
    )
    assert Assignment.chosen_from(found, 2, atlas, "", "").set.sizes["questions"] == 2


def test_a_frozen_set_is_changed_in_place_or_unfrozen_in_the_editor(desk):
    found, key = frozen(desk), desk.state()["set_id"]
    do(desk, "remove", id=found.frozen[0].id)
    assert desk.sets.open(key).set == found
    assert do(desk, "freeze", title="Test 1")["set_id"] == key
    do(desk, "go", query={"edit": key})
    assert do(desk, "settings", settings={"title": "Test 2"})["sizes"]["frozen"] == 5
    assert "frozen" not in do(desk, "thaw")["sizes"]


@pytest.mark.parametrize(
    "damage", [{"place": "XX"}, {"refs": ["country:XX", "metres:x"], "right": [1]}, {"kind": ""}]
)
def test_a_damaged_frozen_question_is_refused(damage):
    question = {"kind": "single_choice", "subject": "country", "place": "FR", "right": [0]}
    question |= {"refs": ["country:FR", "country:DE"]} | damage
    fields = {"format": set_file.FORMAT, "questions": [], "frozen": [question]}
    with pytest.raises(BadInput, match="is damaged"):
        set_file.read_fields(json.loads(json.dumps(fields)), Reading("set"))


def answers(register, at, *given):
    """Every pupil answers each (subject, place, what it was taken for, or None if it was right)."""
    lesson = register.hold(f"quiz {at}", "quiz", "Quiz", {}, at)
    attempts = [
        Attempt(
            Question(subject=subject, place=place),
            at,
            Verdict(other is None, confused_with=other or ""),
            4,
        )
        for subject, place, other in given
    ]
    sheets = (
        (Owner(member.id, lesson, member.key), Sheet(member.key, at, {"kind": "quiz"}, attempts))
        for member in register.members()
    )
    AnswerLog(register.database).write(sheets)


def test_a_mistake_comes_back_beside_what_it_was_taken_for(register, atlas):
    answers(
        register,
        NOON,
        ("flag", "CY", "country:BA"),
        ("capital", "PE", "city:NP:Kathmandu"),
        ("capital_of", "KE", "country:MN"),
        ("shape", "US-ME", "place:US-NM"),
    )
    options = {q.place: q.options for q in set_of_mistakes(Report(register, atlas), "Again")}
    assert "Bosnia and Herzegovina" in options["CY"] and "Kathmandu" in options["PE"]
    assert "Ulaanbaatar" in options["KE"] and atlas.place("US-NM").name in options["US-ME"]


def test_five_for_today_mixes_what_was_missed_with_what_is_due(register, atlas):
    def flags(codes, other):
        return (("country", code, other) for code in codes.split())

    answers(register, NOON - 60 * DAY, *flags("PE CL AR", None), *flags("JP", ""))
    answers(register, NOON, *flags("FR DE IT ES", ""), *flags("JP KE GH", None))
    five = five_for_today(Report(register, atlas), "Five", NOON + 3600)
    places = {question.place for question in five.drawn(atlas, Random(1))}
    assert (len(places & {"FR", "DE", "IT", "ES"}), len(places & {"PE", "CL", "AR"})) == (3, 2)


def test_five_for_today_needs_answers_and_leaves_one_set_for_each_class(register):
    do(desk := Dashboard("en"), "go", query=(address := {"class": str(register.class_id)}))
    assert "no answers yet" in desk.answer({"do": "five_for_today"})["notice"]
    answers(register, NOON, ("locate", "FR", ""))
    for _ in range(2):
        do(desk, "go", query=address)
        assert ids(do(desk, "five_for_today")) == ["locate:FR"]
    assert len(desk.sets.listed()) == 1


def test_columns_can_be_told_apart(atlas):
    questions = [
        Typed(f"What is the capital of {name}?", ("x",)) for name in ("Peru", "Chad", "Chile")
    ]
    questions += [Typed("Name it.", (name,)) for name in ("Etna", "Fuji")] + [Typed("Why?", ("x",))]
    shorts = [each["short"] for each in headings(questions, atlas)]
    assert shorts == ["…Peru?", "…Chad?", "…Chile?", "Etna", "Fuji", "Why?"]


def test_marks_for_canvas_and_the_warning_about_moodles_scale(register, atlas):
    for at in (NOON, NOON + 1):
        answers(register, at, ("country", "FR", None), ("country", "DE", ""))
    content, _ = mark_sheet(Report(register, atlas), "canvas", 20)
    head, points, zoe, _, nameless, formula = csv.reader(content.decode().splitlines())
    assert head[:5] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    assert head[6] == f"{head[5]} #2" and points == ["Points Possible", "", "", "", "", "20", "20"]
    assert zoe == ["Zoé Martin", "", "0042", "", "", "10", "10"]
    assert nameless[:3] == ["Emma Roy", "", ""] and not formula[0].startswith("=")
    do(desk := Dashboard("en"), "go", query={"class": str(register.class_id)})
    assert "out of 100 unless" in desk.answer({"do": "export_marks", "form": "moodle"})["notice"]
