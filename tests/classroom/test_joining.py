from io import BytesIO

import pytest
from openpyxl import load_workbook

from geoquiz.classroom import limits
from geoquiz.classroom.results import results
from geoquiz.records.database import StorageError
from geoquiz.records.rooms import RoomTaken
from tests.classroom.school import Phone, sums

NAMES = ["Léa", "Li", "Bob 🐺", "<b>Zoé</b>", "=1+1"]


def called(school):
    return [pupil["called"] for pupil in school["pupils"]]


def sheet(school):
    return load_workbook(BytesIO(results(school.room.lesson, "en"))).active


def test_names_are_shown_as_typed_on_phones_on_the_projector_and_in_the_marks(school):
    phones = school.pupils(*NAMES)
    school.quiz(sums(1))
    phones[0].answer(1)
    school.presses("reveal")
    assert [phone["name"] for phone in phones] == called(school) == NAMES
    cells = [row[1] for row in sheet(school).iter_rows(min_row=2)]
    assert {(cell.value, cell.data_type) for cell in cells} == {(name, "s") for name in NAMES}


def test_no_name_enters_the_log(school):
    school.pupils("Perpetua")
    events, entries = school.saved.read(school.door.id)
    assert "Perpetua" not in str(events)
    assert [entry.name for entry in entries] == ["Perpetua"]


def test_a_second_emma_is_told_apart_and_the_first_can_return(school):
    first = school.joins("Emma").drop()
    assert school.joins("emma ")["name"] == "emma 2"
    assert school.joins("E\u200bmma")["name"] == "E\u200bmma 3"
    assert first.dial()["name"] == "Emma"
    assert [school.joins("W" * 24)["name"] for _ in range(2)] == ["W" * 24, "W" * 22 + " 2"]


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "\u3164", "\u202e", "\ud800"])
def test_a_blank_name_is_refused(school, name):
    phone = school.joins(name)
    assert (phone["stage"], phone.notice) == ("name", "The name is blank. Type a name.")


def test_join_tapped_twice_gives_one_seat(school):
    school.joins("Ana").send(do="join", name="Ana")
    assert called(school) == ["Ana"]


def test_a_closed_tab_comes_back_to_its_seat_and_a_second_tab_takes_it_over(school):
    ana = school.joins("Ana").drop()
    assert not school["pupils"][0]["here"]
    tab, other = Phone(school, ana.key).dial(), Phone(school, ana.key).dial()
    assert (tab["stage"], other["stage"], called(school)) == ("elsewhere", "in", ["Ana"])
    assert tab.drop() and school["pupils"][0]["here"]


def test_a_removed_pupil_returns_under_another_name_with_their_answers(school):
    rude = school.joins("Poo")
    school.quiz(sums(2))
    rude.answer(1)
    school.presses("reveal")
    school.teacher("remove", pupil=rude.id)
    assert (rude["stage"], rude["name"], called(school)) == ("name", None, [])
    assert "removed that name" in rude.send(do="join", name="poo").notice
    assert rude.send(do="join", name="Pat")["score"] == "1 out of 1"


def test_a_locked_room_takes_nobody_new_and_lets_its_own_back(school):
    ana = school.joins("Ana").drop()
    school.teacher("switch", what="locked", on=True)
    assert "locked" in school.joins("Bo").notice
    assert ana.dial()["stage"] == "in"


def test_nicknames_hide_every_typed_name_and_a_rename_shows_at_once(school):
    ana = school.joins("Ana")
    school.teacher("rename", pupil=ana.id, name="Anna")
    assert ana["name"] == "Anna"
    school.teacher("switch", what="nicknames", on=True)
    bo = school.joins("")
    assert called(school) == [ana["name"], bo["name"]]
    assert [name.split()[1] for name in called(school)] == ["1", "2"]


def test_the_teacher_gives_a_dropped_seat_to_a_new_phone(school):
    old = school.joins("Ana")
    school.quiz(sums(3))
    old.answer(1).drop()
    new = school.joins("Ana")
    school.presses("reveal")
    school.presses("next")
    new.answer(2)
    school.teacher("merge", pupil=new.id, into=old.id)
    school.presses("reveal")
    school.restart()
    assert (new.dial()["name"], new["score"], called(school)) == ("Ana", "2 out of 2", ["Ana"])
    assert old.dial()["stage"] == "name"


def test_each_phone_speaks_its_own_language(school):
    ana, bo = school.joins("Ana", lang="fr"), school.joins("Bo")
    school.quiz(sums(1))
    assert (ana["say"], bo["say"]) == ("Question 1 sur 1", "Question 1 of 1")
    assert bo.send(do="speak", lang="de")["say"] == "Frage 1 von 1"


def test_a_full_room_says_so(school, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PUPILS", 2)
    assert school.pupils("A", "B", "C")[2].notice == "The room is full: it holds 2 pupils."


def test_a_code_may_be_typed_in_any_case_and_without_it_there_is_no_seat(school):
    code = school.door.code
    assert Phone(school).dial(f" {code[:3].lower()} {code[3:]}")["stage"] == "name"
    stranger = Phone(school).dial("AAAAAA").send(do="join", name="Eve")
    assert (stranger["stage"], called(school)) == ("code", [])


def test_guessing_slows_an_address_and_shuts_nobody_out(school):
    ana, door = school.joins("Ana").drop(), school.door
    for _ in range(limits.WRONG_CODES_AT_ONCE + 10):
        Phone(school).dial("AAAAAA")
    typed = Phone(school).dial()
    assert typed["stage"] is None
    assert ana.dial()["stage"] == "in"
    assert Phone(school).dial(f"{door.code}-{door.ticket}")["stage"] == "name"
    assert Phone(school, address="10.0.0.2").dial()["stage"] == "name"
    school.wait(limits.SLOWED_SECONDS)
    assert typed["stage"] == "name"


@pytest.mark.parametrize(
    "message", ["", "[]", "{", b"\xff", "[" * 2000, '{"id": 1}', '{"do": "' + "x" * 3000 + '"}']
)
def test_a_malformed_message_ends_that_line_alone(school, message):
    ana, bo = school.pupils("Ana", "Bo")
    school.board.hear(ana.end, message)
    assert ana.end is None
    assert [pupil["here"] for pupil in school["pupils"]] == [False, True]
    assert bo.end and ana.dial()["stage"] == "in"


def test_a_flood_ends_that_line(school):
    ana = school.joins("Ana")
    end = ana.end
    for _ in range(limits.MESSAGES_AT_ONCE + 1):
        school.board.hear(end, '{"do": "speak", "lang": "fr"}')
    assert ana.end is None


def test_lines_that_never_give_the_code_make_way_for_those_that_do(school, monkeypatch):
    monkeypatch.setattr(limits, "UNSEATED_LINES", 3)
    typing = Phone(school).dial()
    idle = [Phone(school).dial("") for _ in range(5)]
    assert [bool(phone.end) for phone in (typing, *idle)] == [True, False, False, False, True, True]


def test_nothing_is_acknowledged_until_it_is_stored(school):
    ana = school.joins("Ana")
    school.quiz(sums(1))
    with school.database.transaction() as db:
        db.execute("ALTER TABLE room_events RENAME TO elsewhere")
    with pytest.raises(StorageError):
        ana.answer(1)
    assert ana.sent not in ana.acked and ana["given"] is None
    with school.database.transaction() as db:
        db.execute("ALTER TABLE elsewhere RENAME TO room_events")
    school.wait(1)
    assert ana.sent in ana.acked
    school.restart()
    assert ana.dial()["given"] == "1"


def test_only_the_latest_server_writes_a_rooms_log(school):
    school.saved.reopen(school.door, "127.0.0.1", 8881)
    with pytest.raises(RoomTaken):
        school.joins("Ana")
