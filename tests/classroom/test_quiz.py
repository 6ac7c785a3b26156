import pytest

from geoquiz.classroom.marks import Mark, ranking
from geoquiz.sets import QuestionSet
from tests.classroom.school import Phone, sums
from tests.classroom.test_joining import sheet
from tests.sets import examples


def on(school):
    school.presses("reveal")
    school.presses("next")


def only(*questions):
    return QuestionSet("Only", questions, pictures=examples.PICTURES)


def test_a_reload_before_the_reveal_keeps_the_seat_and_the_points(school):
    ana = school.joins("Ana")
    school.quiz(sums(2))
    again = Phone(school, ana.answer(1).drop().key).dial()
    assert (again["name"], again["given"]) == ("Ana", "1")
    school.presses("reveal")
    assert again["score"] == "1 out of 1"


def test_submit_tapped_five_times_is_one_answer_and_the_first_stands(school):
    ana = school.joins("Ana")
    school.quiz(sums(1))
    ask = ana["ask"]
    for text in (1, 1, 7, 1, 7):
        assert ana.answer(text).notice is None
    school.presses("reveal")
    assert (school["spread"]["answered"], ana["score"]) == (1, "1 out of 1")
    school.teacher("leave")
    assert ana.answer(1, ask).notice is None


def test_a_pupil_who_joins_during_question_3_plays_from_the_next(school):
    ana = school.joins("Ana")
    school.quiz(sums(4))
    for _ in range(2):
        ana.answer(0)
        on(school)
    late = school.joins("Late")
    assert (late["ask"], late["say"]) == (None, "You play from the next question.")
    assert late.answer(3, ana["ask"]).notice == "You play from the next question."
    ana.answer(0)
    on(school)
    late.answer(4)
    school.presses("reveal")
    assert (late["score"], ana["score"]) == ("1 out of 1", "0 out of 4")


def test_35_pupils_behind_one_address_are_all_scored(school):
    phones = school.pupils(*map(str, range(35)))
    school.quiz(sums(1))
    for phone in phones:
        school.board.hear(phone.end, '{"do": "answer", "poll": 0, "text": "1", "id": "a"}')
    school.presses("reveal")
    assert [phone["score"] for phone in phones] == ["1 out of 1"] * 35


def test_an_answer_after_the_deadline_is_refused_with_a_reason(school):
    ana, bo, cy = school.pupils("Ana", "Bo", "Cy")
    school.teacher("extra", pupil=bo.id, seconds=10)
    school.quiz(sums(1), seconds=10)
    ask = ana["ask"]
    school.wait(12)
    assert ana.answer(1).notice == "Too late: the time was up."
    assert bo.answer(1).notice is None
    assert school["phase"] == "reveal"
    assert cy.answer(1, ask).notice == "Too late: that question has closed."
    assert [phone["score"] for phone in (ana, bo)] == ["0 out of 1", "1 out of 1"]


def test_a_pause_and_more_time_both_put_the_deadline_off(school):
    ana, _ = school.pupils("Ana", "Bo")
    school.quiz(sums(1), seconds=10)
    school.teacher("switch", what="paused", on=True)
    school.wait(60)
    assert ana["paused"]
    school.teacher("switch", what="paused", on=False)
    school.teacher("more")
    school.wait(24)
    assert ana.answer(1).notice is None
    school.wait(3)
    assert school["phase"] == "reveal"


def test_a_restart_gives_phones_time_to_come_back(school):
    ana = school.joins("Ana")
    school.quiz(sums(1), seconds=10)
    school.seconds += 600
    school.restart()
    school.wait(20)
    assert ana.dial().answer(1)["score"] == "1 out of 1"


def test_a_phone_that_was_off_the_line_is_not_marked_wrong(school):
    gone, dead, idle, back, zoe = school.pupils("Gone", "Dead", "Idle", "Just back", "Zoe")
    school.quiz(sums(1))
    gone.drop(), back.drop(), zoe.answer(1)
    school.wait(30)
    back.dial()
    school.presses("reveal")
    school.wait(10)
    dead.drop()  # only now does its line prove dead
    idle.send(do="speak", lang="en").drop()
    assert [phone.dial()["score"] for phone in (gone, dead, idle)] == ["", "", "0 out of 1"]
    marks = [row[3:6] for row in sheet(school).iter_rows(min_row=2, values_only=True)]
    none = (None, None, None)
    assert marks == [none, none, (0, 1, 0), none, (1, 1, 100)]


def test_speed_wins_points_and_never_marks(school):
    slow, fast = school.pupils("Slow", "Fast")
    school.quiz(sums(10), speed=True, ranking=True)
    for number in range(1, 11):
        fast.answer(number if number <= 7 else 0)
        school.wait(28)
        slow.answer(number)
        on(school)
    assert [leader["name"] for leader in school["leaders"]] == ["Fast"]
    rows = sheet(school).iter_rows(min_row=2, values_only=True)
    assert {row[1]: row[3:6] for row in rows} == {"Fast": (7, 10, 70), "Slow": (10, 10, 100)}


@pytest.mark.parametrize(
    ("points", "ranks"),
    [
        ([], []),
        ([3], []),
        ([3, 3, 3], []),
        ([3, 2, 1], [1]),
        ([5, 4, 4, 2, 1, 0], [1, 2, 2]),
        ([5, 4, 4, 4, 1, 0], [1]),
        (range(30, 0, -1), [1, 2, 3, 4, 5]),
        ([9] * 7 + [1] * 23, [1] * 7),
        ([9] * 29 + [1], []),
    ],
)
def test_the_ranking_stops_in_the_upper_half(school, points, ranks):
    marked = {school.joins(str(n)).id: Mark(points=each) for n, each in enumerate(points)}
    assert list(ranking(school.room.lesson, marked).values()) == ranks


def test_the_ranking_can_be_turned_off(school):
    ana, _ = school.pupils("Ana", "Bo")
    school.quiz(sums(1), ranking=False)
    ana.answer(1)
    on(school)
    assert (school["leaders"], ana["ending"]) == ([], ["1 out of 1", ""])


def test_every_kind_of_question_is_judged_and_none_is_given_away(school):
    ana, bo = school.pupils("Ana", "Bo")
    school.quiz(examples.EVERY_KIND)

    def places(*labels):
        return " ".join(str(ana["ask"]["question"]["options"].index(label)) for label in labels)

    answers = [
        lambda: (places("Italy"), places("=1+1")),
        lambda: (places("Chile", "Peru"), places("Peru")),
        lambda: (places("False"), places("True")),
        lambda: ("yaounde", "Douala"),
        lambda: ("8,85", "885"),
        lambda: ("-21 55", "48.8 2.3"),
        lambda: ("35.9 14.4", "48.8 2.3"),
    ]
    for given in answers:
        before = len(ana.heard), len(bo.heard), ana["score"]
        for phone, text in zip((ana, bo), given(), strict=True):
            phone.answer(text)
        early = "".join([*ana.heard[before[0] :], *bo.heard[before[1] :], str(ana.view)])
        assert not [word for word in ("right", "solution", "France", "Jaunde") if word in early]
        assert (ana["score"], school["spread"]) == (before[2], None)
        school.presses("reveal")
        assert [phone["result"]["tried"]["right"] for phone in (ana, bo)] == [True, False]
        spread = school["spread"]
        school.presses("next")
    assert [group["label"] for group in spread["groups"]] == ["Malta", "France"]
    assert spread["pins"][1] == {"position": (48.8, 2.3), "right": False}


@pytest.mark.parametrize("text", ["7", "0 1", "Italy", "-1", "٣"])
def test_what_is_no_option_is_refused_and_costs_no_try(school, text):
    ana = school.joins("Ana")
    school.quiz(only(examples.ETNA))
    assert ana.answer(text).notice == "That is no answer to this question."
    assert ana.picks("Italy")["given"] == "Italy"


def test_a_disputed_answer_is_accepted_for_everyone_who_gave_it(school):
    phones = school.pupils("Ana", "Bo", "Cy")
    school.quiz(only(examples.YAOUNDE))
    for phone, text in zip(phones, ("Ongola", " ongola!", "Douala"), strict=True):
        phone.answer(text)
    school.presses("reveal")
    group = school["spread"]["groups"][0]["group"]
    school.teacher("accept", poll=0, group=group, on=True)
    assert [phone["score"] for phone in phones] == ["1 out of 1", "1 out of 1", "0 out of 1"]
    school.teacher("accept", poll=0, group=group, on=False)
    assert school["class_mark"] == [0, 3]


def test_options_that_are_places_are_spread_on_the_map(school):
    ana = school.joins("Ana", lang="de")
    school.quiz(QuestionSet(countries=("AT",), topics=("capital",)))
    ana.picks("Wien")
    school.presses("reveal")
    spread = school["spread"]
    place = spread["question"]["options"].index("Vienna")
    assert spread["counts"][place] == spread["right"] == 1
    assert spread["places"][place] == pytest.approx([48.2, 16.4], abs=0.1)


def test_at_their_own_pace_pupils_see_each_answer_and_cannot_skip_ahead(school):
    ana, bo = school.pupils("Ana", "Bo")
    school.quiz(sums(3), pace="own")
    assert ana.answer(1).answer(9)["result"]["solution"]["answers"] == ["2"]
    assert (ana["say"], bo["say"], bo["result"]) == ("Question 3 of 3", "Question 1 of 3", None)
    assert bo.answer(3, ana["ask"]).notice
    late = school.joins("Late").answer(1).answer(2).answer(3)
    assert (late["ending"], school["progress"]["reached"]) == (["3 out of 3"], [1, 0, 1, 1])
    on(school)
    assert (school["round"], school["spread"]["right"], ana["score"]) == (2, 1, "1 out of 3")


@pytest.mark.parametrize("size", [3, 60])
def test_a_question_costs_a_phone_three_messages_however_large_the_class(school, size):
    phones = school.pupils(*map(str, range(size)))
    before = len(phones[0].heard)
    school.quiz(sums(1), ranking=True)
    for phone in phones:
        phone.answer(1)
    school.presses("reveal")
    assert len(phones[0].heard) - before == 3


def test_a_double_click_on_next_skips_no_question(school):
    school.quiz(sums(3))
    school.presses("reveal")
    action = {"kind": "next", "prompt": school["prompt"]}
    for _ in range(2):
        school.teacher("act", action=action)
    assert (school["round"], school["phase"]) == (2, "ask")


def test_one_press_too_many_marks_nobody_wrong(school):
    ana = school.joins("Ana")
    school.quiz(sums(2))
    school.teacher("act", action={"kind": "reveal", "prompt": school["prompt"]})
    assert school["phase"] == "ask"
    school.presses("reveal")
    assert (school["phase"], ana["score"]) == ("reveal", "")


def test_the_teacher_leaves_a_question_out_of_the_marks(school):
    ana = school.joins("Ana")
    school.quiz(sums(2))
    ana.answer(7)
    school.presses("reveal")
    for on, score in ((True, ""), (False, "0 out of 1")):
        school.teacher("strike", poll=0, on=on)
        assert ana["score"] == score


@pytest.mark.parametrize(("way", "score"), [("reveal", "1 out of 2"), ("call_time", "1 out of 1")])
def test_at_their_own_pace_closing_the_tab_changes_no_mark(school, way, score):
    stays, leaves, idle, quick = school.pupils("Stays", "Leaves", "Idle", "Quick")
    school.quiz(sums(5), pace="own")
    quick.answer(1).answer(2)
    stays.answer(1), leaves.answer(1).drop()
    school.presses(way)
    school.presses("call_time")
    assert [phone["ending"][0] for phone in (stays, leaves.dial(), idle)] == [score, score, ""]


def test_those_who_were_removed_keep_their_marks(school):
    gone, rude = school.pupils("Gone", "Rude")
    school.quiz(sums(1))
    gone.answer(1).drop(), rude.answer(0)
    on(school)
    school.teacher("remove_dropped")
    school.teacher("remove", pupil=rude.id)
    rows = sheet(school).iter_rows(min_row=2, values_only=True)
    assert (school["pupils"], [(row[1], row[3]) for row in rows]) == (
        [],
        [("Gone", 1), ("Rude", 0)],
    )
    school.restart()
    assert gone.dial().send(do="join", name="Gone")["name"] == "Gone"
