"""A teacher's slip loses no mark, and what the projector says of the marks is true."""

import sqlite3

import pytest

from geoquiz.classroom import limits
from geoquiz.gradebook.gathering import played_in
from geoquiz.ui.dashboard import Dashboard
from tests.classroom.school import Phone, sums
from tests.classroom.test_teams import flags, pick


def marks(school):
    seats = (seat for play in played_in(school.database, school.door.id) for seat in play.seats)
    return {seat.name: [given.right for given in seat.answers] for seat in seats}


def test_before_a_merge_the_teacher_is_told_how_many_answers_it_loses(school):
    old, new = school.pupils("Ana", "Bo")
    school.quiz(sums(2))
    old.answer(1).drop(), new.answer(1)
    school.presses("reveal")
    merge = {"do": "merge", "pupil": new.id, "into": old.id}
    _, lost = school.teacher("weigh", request=merge)["losses"]
    assert lost == "1 answer of Bo is lost, since Ana answered that question too."
    assert marks(school) == {"Ana": [True], "Bo": [True]}


@pytest.mark.parametrize("nicknames", [False, True])
def test_marks_keep_their_name_when_a_removed_pupil_returns(school, nicknames):
    (ana,) = school.pupils("Ana")
    school.quiz(sums(2))
    ana.answer(1)
    school.presses("reveal")
    school.teacher("remove", pupil=ana.id)
    school.teacher("switch", what="nicknames", on=nicknames)
    ana.send(do="join", name="Batman")
    school.teacher("switch", what="nicknames", on=False)
    school.restart()
    assert ana.dial()["name"] == (school.room.lesson.pupils[1].nickname if nicknames else "Batman")
    assert marks(school) == {"Ana": [True]}


def test_a_rude_name_with_no_marks_is_simply_replaced(school):
    (rude,) = school.pupils("Rude")
    school.teacher("remove", pupil=rude.id)
    rude.send(do="join", name="Ana")
    assert [(p["called"], p["name"]) for p in school["pupils"]] == [("Ana", "Ana")]


def test_questions_that_nobody_reached_do_not_count(school):
    (ana,) = school.pupils("Ana")
    school.quiz(sums(5), pace="own")
    ana.answer(1).answer(2)
    school.presses("reveal"), school.presses("call_time")
    assert (ana["ending"][0], marks(school)) == ("2 out of 2", {"Ana": [True, True]})


def test_a_removed_pupil_who_rushed_ahead_lowers_no_mark(school):
    ana, rusher = school.pupils("Ana", "Rusher")
    school.quiz(sums(5), pace="own")
    ana.answer(1).answer(2)
    for _ in range(5):
        rusher.answer(0)
    school.teacher("remove", pupil=rusher.id)
    school.presses("reveal"), school.presses("call_time")
    assert marks(school)["Ana"] == [True, True]


def test_a_dispute_opens_on_the_last_question_that_was_answered(school):
    (ana,) = school.pupils("Ana")
    school.quiz(sums(5), pace="own")
    ana.answer(1).answer(7)
    school.presses("reveal"), school.presses("call_time")
    assert school["last_shown"] == 1


def test_a_pause_lets_no_silent_pupil_off(school):
    ana, silent = school.pupils("Ana", "Silent")
    school.quiz(sums(2))
    ana.answer(1)
    school.teacher("switch", what="paused", on=True)
    school.presses("reveal")
    assert silent["score"] == "0 out of 1"


@pytest.mark.parametrize("has_left", [False, True])
def test_a_dispute_is_settled_after_the_score_is_shown(school, has_left):
    (ana,) = school.pupils("Ana")
    school.quiz(sums(2))
    for given in (7, 2):
        ana.answer(given)
        school.presses("reveal"), school.presses("next")
    if has_left:
        school.teacher("leave"), school.restart()
    school.teacher("dispute", poll=school["last_shown"])
    school.teacher("dispute", poll=school["disputed"]["earlier"])
    school.teacher("accept", poll=0, group=school["disputed"]["groups"][0]["group"], on=True)
    assert marks(school) == {"Ana": [True, True]}


def red_types(school, *texts):
    """Returns the teams, once nobody has stolen the question."""
    teams = flags(school, levels={"Red": "hard"}, countries=["CH", "FR", "JP"])
    pick(teams[0])
    for phone, text in zip(teams[0], texts, strict=True):
        phone.answer(text)
    school.wait(40)
    school.teacher("dispute", poll=0)
    return teams


def pawns(school):
    return len(school["seats"][0]["pawns"])


def test_an_accepted_answer_reaches_a_team_whose_members_typed_different_things(school):
    red_types(school, "Narnia", "Helvetica", "Mordor")
    school.teacher("accept", poll=0, group='"helvetica"', on=True)
    assert (pawns(school), school["disputed"]["remark"]) == (1, None)
    school.teacher("accept", poll=0, group='"helvetica"', on=False)
    assert pawns(school) == 0


def test_the_teacher_is_told_when_the_team_voted_for_another_answer(school):
    red, *_ = red_types(school, "Narnia", "Helvetica", "Narnia")
    school.teacher("accept", poll=0, group='"helvetica"', on=True)
    assert (pawns(school), red[1]["score"]) == (0, "1 out of 1")
    assert "the team voted for another answer" in school["disputed"]["remark"]


def test_the_dispute_keeps_its_question_and_says_that_the_next_flag_is_picked(school):
    _, blue, _ = red_types(school, "Helvetica", "Helvetica", "Narnia")
    pick(blue)
    school.presses("pass", actor="@seat2"), school.presses("close")
    assert (school["disputed"]["later"], school["disputed"]["poll"]) == (1, 0)
    school.teacher("accept", poll=0, group='"helvetica"', on=True)
    assert pawns(school) == 0 and "the next flag is picked" in school["disputed"]["remark"]


def test_resume_leaves_a_game_on_the_phones_until_the_teacher_has_been_warned(school):
    flags(school)
    game_id, desk = school["game_id"], Dashboard("en")
    assert "on their phones" in desk.answer({"do": "delete", "id": game_id})["notice"]
    desk.go({"game": game_id})
    school.teacher("ping")
    assert (desk.state()["is_on_phones"], school["page"]) == (True, "table")
    desk.answer({"do": "take_over"})
    assert desk.state()["page"] == "table"


def test_a_move_made_while_the_database_is_locked_waits_and_keeps_its_turn(school, home):
    red, blue, green = flags(school, quizmaster_buzzes=True)
    pick(red)
    school.presses("pass", actor="@seat1")
    school.database._connection.execute("PRAGMA busy_timeout = 0")
    other = sqlite3.connect(home / "geoquiz.sqlite", isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    green[0].act("buzz")
    assert green[0].sent not in green[0].acked
    other.close()
    blue[0].act("buzz")
    assert school["turn"]["question"]["answerer"] == "@seat3" and green[0].sent in green[0].acked


def test_past_the_sockets_that_windows_can_watch_a_phone_is_told_so(school, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PRESENT", 2)
    monkeypatch.setattr(limits, "MOST_LINES", 3)
    assert school.pupils("A", "B", "C")[2].notice == "The room is full: it holds 2 pupils."
    late = Phone(school)
    school.board.connect(late, "")
    assert late["stage"] == "full"
