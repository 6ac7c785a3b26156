import json
from random import Random

import pytest

from geoquiz import ask, load_atlas
from geoquiz.printing import printed
from geoquiz.questions.draw import draw_about
from geoquiz.questions.easing import leniently, spare_options
from geoquiz.questions.kinds import Choice, MultiChoice, Number, TrueFalse, Typed
from geoquiz.records.classes import Register, add_class
from geoquiz.sets import QuestionSet
from geoquiz.ui.dashboard import Dashboard
from tests.classroom.school import sums

RIVER = Choice("Which river?", ("Nile", "Po", "Rhine", "Volga"), (0,))
CAPITAL = Typed("What is the capital of Burkina Faso?", ("Ouagadougou",))


def listed(school, title, **needs):
    register = Register(school.database, add_class(school.database, title))
    register.add((name.replace("_", " "), "") for name in needs)
    for member, each in zip(register.members(), needs.values(), strict=True):
        register.change(member._replace(needs=tuple(each.split())))


def test_more_time_follows_the_pupil_into_a_room_and_through_a_restart(school):
    listed(school, "5B", Ana_Roy="", Bo_Li="time")
    ana, bo = school.pupils("Ana", "bo")
    school.quiz(sums(1), seconds=10)
    assert bo["until"] - ana["until"] == pytest.approx(20)
    school.restart()
    ana.dial(), bo.dial()
    school.wait(30)
    assert (ana.answer(1).notice, bo.answer(1).notice) == ("Too late: the time was up.", None)


@pytest.mark.parametrize(("seconds", "score"), [(12, ""), (35, "0 out of 1")])
def test_silence_does_not_count_if_the_answer_is_shown_in_a_pupils_own_time(school, seconds, score):
    listed(school, "5B", Ana="", Bo="time", Cy="")
    ana, bo, cy = school.pupils("Ana", "Bo", "Cy")
    school.quiz(sums(1), seconds=10)
    ana.answer(1)
    school.wait(seconds)
    school.presses("reveal")
    assert (bo["score"], cy["score"]) == (score, "0 out of 1")


def test_fewer_options_keep_their_letters_and_are_marked_alike(school):
    listed(school, "5B", Ana="", Bo="options")
    ana, bo = school.pupils("Ana", "Bo")
    school.quiz(QuestionSet("Rivers", (RIVER,)))
    whole, eased = ana["ask"]["question"], bo["ask"]["question"]
    assert whole["options"] == eased["options"] and "left_out" not in whole
    assert [whole["options"][n] != "Nile" for n in eased["left_out"]] == [True]
    bo.picks("Nile")
    school.presses("reveal")
    assert bo["score"] == "1 out of 1"


def test_leniency_is_that_pupils_alone_and_shows_nowhere(school):
    listed(school, "5B", Ana="", Bo="spelling time options")
    ana, bo = school.pupils("Ana", "Bo")
    school.quiz(QuestionSet("Capitals", (CAPITAL,)))
    for phone in (ana, bo):
        phone.answer("Ouagabuku")
    school.presses("reveal")
    assert [ana["score"], bo["score"]] == ["0 out of 1", "1 out of 1"]
    assert bo["result"]["tried"]["message"] == "Mind the spelling: Ouagadougou."
    first, second = ({**each, "id": 0, "name": "", "called": ""} for each in school["pupils"])
    assert first == second
    seen = json.dumps([school.room.projector("en"), ana.heard, school.saved.read(school.door.id)])
    assert "spelling" not in seen and "needs" not in seen


def test_a_shared_first_name_goes_by_the_class_that_is_in_the_room(school):
    listed(school, "5A", Emma_Roy="time", Ana="")
    listed(school, "5B", Emma_Li="", Bo="", Noah_Fox="time", Noah_Day="")
    school.quiz(sums(1))

    def needs(phone):
        return set(school.room.lesson.pupils[phone.id].needs)

    emma = school.joins("Emma")
    assert needs(emma) == set()
    school.joins("Ana")
    assert needs(emma) == {"time"}
    _, noah = school.pupils("Bo", "Noah")
    assert (needs(emma), needs(noah)) == (set(), set())
    school.teacher("rename", pupil=noah.id, name="Noah F.")
    assert needs(noah) == {"time"}


def test_in_a_room_of_strangers_only_a_whole_name_gets_its_help(school):
    listed(school, "5B", Omar_Haddad="time", Sam_Reed="time")
    school.quiz(sums(1))
    school.pupils("Omar", "Sam Reed", "Ana", "Bo", "Cy")
    assert [p.name for p in school.room.lesson.seated if p.needs] == ["Sam Reed"]


def test_the_class_list_keeps_what_is_ticked():
    dashboard = Dashboard("en")
    dashboard.answer({"do": "go", "query": {"page": "classes"}})
    dashboard.answer({"do": "add_class", "name": "5B", "list": "Ana Roy"})
    change = {"do": "change_pupil", "pupil": 1, "name": "Ana Roy", "school_id": ""}
    dashboard.answer(change | {"time": "on", "spelling": "on"})
    assert dashboard.state()["members"][0]["needs"] == ("time", "spelling")
    dashboard.answer(change)
    assert dashboard.state()["members"][0]["needs"] == ()


def test_only_wrong_options_are_left_out_and_one_of_them_stays(atlas):
    for seed, country in enumerate(atlas.values()):
        question = ask(country, "country", seed=seed)
        spare = spare_options(question)
        assert len(question.options) - len(spare) == 3 and not {*spare} & {*question.right}
    assert spare_options(MultiChoice("?", ("x", "y", "z"), (0, 1))) == []
    assert spare_options(TrueFalse("?", ("True", "False"), (0,))) == []
    assert spare_options(Choice("?", ("Po", "Nile", "Ebro", "A and B"), (3,))) == []


@pytest.mark.parametrize(
    ("code", "forgiven", "refused"),
    [
        ("PH", "Filipeens|Fillipins", "Fiji|Finland"),
        ("KG", "Kirgistann|Curgistan", "Kazakhstan|Kazakstan"),
        ("AT", "Ostria", "Australia|Austrailia"),
        ("SK", "Slowackia", "Slovenia|Slovinia"),
        ("KP", "Norf Corea", "South Korea|Sowth Korea"),
        ("NE", "Nijer", "Nigeria|Nijeria"),
    ],
)
def test_leniency_never_takes_another_place_for_the_answer(atlas, code, forgiven, refused):
    question = draw_about(atlas[code], "country", atlas, Random(1), wrong_count=0)
    question = question.in_mode("typed").worded(atlas)
    assert [t for t in forgiven.split("|") if not leniently(question, t).correct] == []
    assert [t for t in refused.split("|") if leniently(question, t).correct] == []


def test_leniency_hears_doubled_vowels():
    for answer, text in (("Lima", "Leema"), ("Peru", "Peroo"), ("Fiji", "Feejee")):
        assert leniently(Typed("?", (answer,)), text).correct, text


def test_leniency_never_takes_another_word_or_town():
    pairs = (
        "immigration emigration|stalactite stalagmite|latitude altitude|Dublin Lublin|Rome Rhone"
    )
    for answer, text in map(str.split, f"{pairs}|Vienna Siena".split("|")):
        assert not leniently(Typed("?", (answer,)), text).correct, text


def test_leniency_leaves_numbers_and_exact_answers_alone():
    assert not leniently(Number("?", numbers=((1789, 0),)), "1798").correct
    assert not leniently(Typed("?", ("Louis XIV",)), "Louis XVI").correct
    assert not leniently(Typed("?", ("Ouagadougou",), exact=True), "Ouagadugu").correct


def test_the_large_print_is_version_a_with_the_same_letters():
    def options(what):
        page = printed(what, QuestionSet("Rivers", (RIVER,)), load_atlas())
        return page.split('<ul class="options">')[1].split("</ul>")[0].split("<li>")[1:]

    assert options("worksheet-large") == options("worksheet")
    assert set(options("worksheet-eased")) < set(options("worksheet"))
    assert len(options("worksheet-eased")) == 3


def test_a_pupil_who_reads_another_language_gets_the_teachers_places_in_it(school):
    olena = school.joins("Olena", lang="uk")
    school.quiz(QuestionSet("Rivers", (RIVER,)))
    assert (olena["glossary"]["Nile"], olena["ask"]["question"]["lang"]) == ("Ніл", "en")
    assert school.joins("Ana")["glossary"] is None
