import json
from random import Random

import pytest

from geoquiz import ConquestGame, FlagsGame
from geoquiz.records.saved_games import SavedGames
from geoquiz.sets import QuestionSet
from geoquiz.table import Table
from tests.sets import examples

TEAMS = ["Red", "Blue", "Green"]


def seated(school, game, size=9):
    """The phones, by team."""
    phones = school.pupils(*(f"P{number}" for number in range(size)))
    school.plays(game)
    places = range(len(game.names))
    return [[phone for phone in phones if phone["team"]["place"] == team] for team in places]


def flags(school, size=9, **settings):
    return seated(school, FlagsGame.new(TEAMS, seed=3, **settings), size)


def captain(team):
    (found,) = (phone for phone in team if phone["team"]["captain"] and phone.end)
    return found


def pick(team):
    captain(team).act("pick", captain(team)["flags"][0]["slot"])


def right_and_wrong(school):
    right = school.game.state.turn.question.right[0]
    return right, (right + 1) % 4, (right + 2) % 4


def red_and_one_rival_are_wrong(school):
    """Until the steal has gone by. Gives the rival's team, and the option."""
    red, blue, _ = flags(school)
    pick(red)
    _, wrong, _ = right_and_wrong(school)
    for phone in (blue[0], *red):
        phone.answer(wrong)
    school.wait(26)
    return blue, wrong


def test_teams_are_even_and_the_teacher_can_move_a_pupil(school):
    red, blue, green = flags(school, size=8)
    assert [len(team) for team in (red, blue, green)] == [3, 3, 2]
    assert school.joins("Late")["team"]["name"] == "Green"
    leaver = captain(red)
    school.teacher("place", pupil=leaver.id, team=1)
    assert leaver["team"] == {"place": 1, "name": "Blue", "captain": False}
    assert captain([phone for phone in red if phone is not leaver])["flags"]


def test_only_the_captain_of_the_team_in_turn_picks(school):
    red, blue, _ = flags(school)
    assert "captain" in red[1].act("pick", 0).notice
    assert "do not allow" in captain(blue).act("pick", 0).notice
    assert "captain" in captain(red).act("call_time", "game").notice
    assert len(school.game.log) == 1


def test_the_captains_role_rotates_and_passes_from_a_phone_that_stays_away(school):
    red, *others = flags(school)
    assert captain(red) is red[0]
    for team in (red, *others):
        pick(team)
        school.presses("pass", actor=school["player"])
        school.presses("close")
    assert captain(red) is red[1]
    red[1].drop()
    school.wait(3)
    assert school["captains"][0] == red[1]["name"]
    school.wait(6)
    assert captain(red) is red[2]


def test_the_team_votes_and_everyone_else_answers_for_themselves(school):
    red, blue, green = flags(school)
    pick(red)
    right, wrong, _ = right_and_wrong(school)
    for phone, option in zip(red + blue + green, [wrong, right, right] * 3, strict=True):
        assert school["phase"] == "answer"
        phone.answer(option)
    assert (school["phase"], len(school["seats"][0]["pawns"])) == ("choose", 1)
    assert [phone["score"] for phone in blue] == ["0 out of 1", "1 out of 1", "1 out of 1"]
    assert [offer["value"] for offer in captain(red)["offers"] if offer["kind"] == "capital"] == [
        "fact",
        "stop",
    ]


def test_the_captain_breaks_a_tie_and_the_silent_hold_nobody_up(school):
    red, blue, _ = flags(school)
    pick(red)
    right, wrong, _ = right_and_wrong(school)
    red[1].answer(wrong), captain(red).answer(right)
    school.wait(14)
    assert (school["phase"], blue[0]["score"]) == ("choose", "")


def test_spellings_of_the_right_answer_vote_together(school):
    red, *_ = flags(school, size=15, levels={"Red": "hard"}, countries=["CH"])
    pick(red)
    for phone, text in zip(
        red, ["Sweden", "sweden", "Suisse", "Switzerland", "switzerlnd"], strict=True
    ):
        phone.answer(text)
    school.teacher("count_votes", prompt=school["prompt"])
    assert school["phase"] == "choose"


def test_a_private_answer_gives_nothing_away_before_the_steal(school):
    red, blue, green = flags(school)
    pick(red)
    right, wrong, other = right_and_wrong(school)
    ask, start = blue[0]["ask"], [len(phone.heard) for phone in blue]
    blue[1].answer(right), blue[2].answer(other)
    for phone in red:
        phone.answer(wrong)
    school.wait(14)
    assert (school["phase"], school["spread"], green[0]["offers"]) == ("buzz", None, None)
    assert "closed" in blue[0].answer(right, ask).notice
    blue[2].act("buzz")
    # The pupil who was right and the one who was wrong have been told just the same.
    assert blue[1].view | {"name": ""} == blue[2].view | {"name": ""}
    heard = "".join(
        text for phone, at in zip(blue, start, strict=True) for text in phone.heard[at:]
    )
    assert "right" not in heard and "out of" not in heard
    assert blue[0].answer(wrong).notice == "That is no answer to this question."
    for phone in blue:
        phone.answer(right)
    assert school.game.scores["Blue"] == 1
    assert [phone["score"] for phone in blue] == ["", "1 out of 1", "0 out of 1"]


def test_the_first_buzz_wins_and_without_one_the_clock_ends_the_turn(school):
    red, blue, green = flags(school, quizmaster_buzzes=True)
    pick(red)
    school.presses("pass", actor="@seat1")
    prompt = blue[0]["prompt"]
    green[2].act("buzz"), blue[0].send(do="act", kind="buzz", prompt=prompt)
    assert school["turn"]["question"]["answerer"] == "@seat3"
    school.presses("undo")
    school.wait(12)
    assert (school["phase"], school["player"]) == ("pick", "@seat2")


@pytest.mark.parametrize("way", ["overrule", "accept"])
def test_an_answer_that_the_teacher_allows_counts_for_the_team_and_for_everyone(school, way):
    blue, wrong = red_and_one_rival_are_wrong(school)
    if way == "overrule":
        school.presses("overrule", 0)
    else:
        school.teacher("accept", poll=0, group=str(wrong), on=True)
    assert (len(school["seats"][0]["pawns"]), blue[0]["score"]) == (1, "1 out of 1")


def test_undoing_an_overrule_takes_it_back_from_everyone(school):
    blue, _ = red_and_one_rival_are_wrong(school)
    school.presses("overrule", 0)
    school.presses("undo")
    assert blue[0]["score"] == "0 out of 1"


def test_a_question_that_comes_up_again_is_put_to_everyone_again(school):
    yaounde = QuestionSet(questions=(examples.YAOUNDE,))
    teams = flags(school, size=3, question_set=yaounde)
    for team in teams[:2]:
        pick(team)
        for kind in ("capital", "fact"):
            school.presses("answer", school.game.state.turn.question.right[0], school["player"])
            school.presses(kind, actor=school["player"])
        for (phone,) in teams:
            phone.answer("Yaounde")
        if school["phase"] == "round_over":
            school.presses("deal")
    assert teams[2][0]["ending"] == ["2 out of 2"]


def test_what_one_member_alone_types_is_not_shown_as_the_teams_answer(school):
    red, *_ = flags(school, levels={"Red": "hard"})
    pick(red)
    red[0].answer(""), red[1].answer("something rude")
    school.teacher("count_votes", prompt=school["prompt"])
    assert [verdict["how"] for verdict in school["turn"]["verdicts"]] == ["pass"]


def test_a_vote_leaves_with_its_pupil_and_the_team_can_vote_again(school):
    red, *_ = flags(school, size=6)
    pick(red)
    red[0].answer(0)
    school.teacher("remove", pupil=red[0].id)
    school.wait(60)
    assert (school["phase"], red[1]["until"], red[1]["team"]["captain"]) == ("answer", None, True)


def test_after_a_restart_private_answers_are_still_awaited(school):
    red, blue, _ = flags(school, size=3)
    pick(red)
    red[0].answer(0)
    school.restart()
    school.wait(15)
    assert blue[0].dial().answer(0).notice is None


def test_the_teacher_makes_another_pupil_captain(school):
    red, *_ = flags(school)
    school.teacher("promote", pupil=red[2].id)
    assert captain(red) is red[2]


def test_a_robot_waits_for_the_class_and_a_pause_stops_it(school):
    _, blue, green = flags(school, size=2, bots={"Red": "expert"})
    school.teacher("switch", what="paused", on=True)
    school.wait(30)
    assert school["phase"] == "pick"
    school.teacher("switch", what="paused", on=False)
    school.wait(10)
    assert not school["turn"]["verdicts"]
    blue[0].answer(0), green[0].answer(0)
    assert school["turn"]["verdicts"]


def test_a_restart_keeps_teams_captains_and_votes(school):
    red, *_ = flags(school)
    pick(red)
    right, *_ = right_and_wrong(school)
    red[1].answer(right)
    before = school["captains"], [pupil["team"] for pupil in school["pupils"]]
    school.restart()
    assert red[1].dial()["given"]
    assert (school["captains"], [pupil["team"] for pupil in school["pupils"]]) == before
    school.teacher("count_votes", prompt=school["prompt"])
    assert school["phase"] == "choose"


def test_a_game_that_another_window_takes_sends_the_class_to_the_lobby(school):
    red, *_ = flags(school)
    Table.resume(school["game_id"], SavedGames(school.database))
    pick(red)
    assert (school["page"], "another window" in str(school.board.trouble)) == ("lobby", True)


def test_a_hand_is_on_its_own_teams_phones_and_nowhere_else(school):
    teams = seated(school, ConquestGame.new(TEAMS, seed=3), size=6)
    for team, hand in zip(teams, school.game.state.hands.values(), strict=True):
        for phone in team:
            shown = phone["conquest"]
            assert sorted(card["id"] for card in shown["hand"]) == sorted(hand)
            assert bool(shown["can"]) == phone["team"]["captain"]
    assert school["hand"] is None
    quiet = len(teams[1][0].heard)
    card = captain(teams[0])["conquest"]["can"]["add"][0]
    captain(teams[0]).act("add", card)
    assert [each["id"] for each in teams[0][1]["conquest"]["draft"]["cards"]] == [card]
    assert len(teams[1][0].heard) == quiet
    school.teacher("look", seat="@seat1")
    assert school["hand"]


def test_a_lone_teams_hand_stays_off_the_projector(school):
    seated(school, ConquestGame.new(TEAMS, bots={"Blue": "quick", "Green": "quick"}), size=2)
    assert school["hand"] is None


def _any_move(phone, rng):
    if phone["ask"] and phone["given"] is None:
        ask = phone["ask"]
        open_ones = set(range(len(ask["question"]["options"]))) - set(ask["struck"])
        return phone.answer(rng.choice(sorted(open_ones)) if open_ones else "Peru")
    moves = [("pick", flag["slot"]) for flag in phone["flags"] or ()]
    moves += [(offer["kind"], offer["value"]) for offer in phone["offers"] or ()]
    can = (phone["conquest"] or {}).get("can", {})
    legal = phone.school.game.legal_actions(phone["team"]["name"]) if can else ()
    moves += [(a.kind, a.value) for a in legal if a.kind not in ("bonus", "plan", "answer", "deal")]
    return phone.act(*rng.choice(moves)) if moves else None


@pytest.mark.parametrize(
    "new",
    [
        lambda: FlagsGame.new(TEAMS, 1, seed=5, levels={"Blue": "hard"}, timer=20),
        lambda: ConquestGame.new(TEAMS, 6, seed=5, know_your_target=True),
    ],
    ids=["flags", "conquest"],
)
def test_phones_that_press_anything_they_are_offered_finish_a_game(school, new):
    rng, phones = Random(1), [phone for team in seated(school, new(), size=6) for phone in team]
    for step in range(6000):
        if school.game.is_over:
            break
        if school.game.state.phase == "round_over":
            school.presses(*(["call_time", "game"] if school.game.state.round > 5 else ["deal"]))
        elif moved := _any_move(rng.choice(phones), rng):
            assert moved.notice is None
        if step % 97 == 0:
            school.restart()
            [phone.dial() for phone in phones]
    assert {phone["say"][:6] for phone in phones} == {"Winner"}
    assert any(poll.status == "shown" for poll in school.room.lesson.polls)
    json.dumps(school.room.projector("fr"))


def test_the_quizmasters_read_a_spoken_question_and_their_captain_judges(school):
    red, blue, green = flags(school, spoken=True, levels=dict.fromkeys(TEAMS, "hard"))
    pick(red)
    country = school.game.atlas[school.game.state.turn.country]
    assert all(country.name in phone["card"]["answers"] and not phone["ask"] for phone in green)
    assert not any(phone["card"] for phone in red + blue)
    assert "aloud" in red[0]["say"] and "secret" in blue[0]["say"]
    for other in (captain(red), captain(blue), green[1]):
        assert "captain" in other.act("mark", "right").notice
    prompt = captain(green)["prompt"]
    for _ in range(2):
        captain(green).send(do="act", kind="mark", value="right", prompt=prompt)
    assert (school["phase"], len(school["seats"][0]["pawns"])) == ("choose", 1)


def test_a_latecomer_to_conquest_sees_no_hand_until_let_in(school):
    seated(school, ConquestGame.new(TEAMS, seed=3), size=3)
    late = school.joins("Late")
    school.wait(5)
    assert not late["conquest"] and "Your teacher will put you in a team" in late["say"]
    assert school["newcomers"] == [late.id]
    school.teacher("place", pupil=late.id, team=1)
    assert late["conquest"]["hand"] and school["newcomers"] == []


def test_a_capital_that_gave_way_to_a_joker_is_still_marked(school):
    red, blue, green = flags(school, always_go_on=True, countries=["FR", "DE", "PE"])

    def everyone_is_right():
        right, *_ = right_and_wrong(school)
        for phone in red + blue + green:
            phone.answer(right)

    pick(red)
    everyone_is_right()
    blue[0].answer(right_and_wrong(school)[0])
    [joker] = captain(red)["offers"]
    captain(red).act("joker", joker["value"])
    everyone_is_right()
    assert school.game.state.turn.topic == "capital"
    everyone_is_right()
    assert {phone["score"] for phone in blue} == {"3 out of 3"}


def test_after_a_place_was_not_found_a_captain_can_only_go_on(school):
    red, *_ = flags(school, always_go_on=True, find_it=True, countries=["FR", "DE", "PE"])
    pick(red)
    for phone in red:
        phone.answer(right_and_wrong(school)[0])
    school.wait(60)
    for phone in red:
        phone.answer("-80 0")
    school.wait(60)
    assert [offer["kind"] for offer in captain(red)["offers"]] == ["capital", "joker"]
