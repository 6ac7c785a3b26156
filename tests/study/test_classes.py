import csv
import gzip
from io import BytesIO

import pytest
from openpyxl import load_workbook

import geoquiz
from geoquiz import FlagsGame
from geoquiz.classroom.results import results
from geoquiz.cli import main
from geoquiz.formats.workbook import write_workbook
from geoquiz.gradebook.class_list import read_class_list
from geoquiz.gradebook.erasing import erase_class, erase_pupil, erase_sender
from geoquiz.gradebook.filing import Filing
from geoquiz.gradebook.mark_sheet import mark_sheet
from geoquiz.gradebook.matching import Matching
from geoquiz.gradebook.next_lesson import set_of_mistakes
from geoquiz.gradebook.report import Report
from geoquiz.gradebook.sample import FIRST_DAY, simulated_class
from geoquiz.locale import BadInput
from geoquiz.records import backup
from geoquiz.records.classes import Register, add_class, classes
from geoquiz.sets import QuestionSet
from geoquiz.ui.dashboard import Dashboard
from geoquiz.ui.pages.one_class import TABS
from tests.classroom.school import School, sums
from tests.sets import examples
from tests.study.pupil import DAY, Pupil
from tests.study.test_homework import take_in


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("\ufeffLéa\r\n\r\n Bob 🐺 \r\n", [("Léa", ""), ("Bob 🐺", "")]),
        ("Nom\tPrénom\tIdentifiant\nDUPONT\tMarie\t007", [("DUPONT Marie", "007")]),
        ("1. Dupont, Marie\n2) Li", [("Dupont, Marie", ""), ("Li", "")]),
        ('"Roy, Emma",e.roy@school.example', [("Roy, Emma", "e.roy@school.example")]),
        ("4B, term 1\nId,Remarks,Name\nS1,ill,Li,\n,,\nS2,,Bo", [("Li", "S1"), ("Bo", "S2")]),
        ("Li;4B;1/2/2013\nBo;4B;3/4/2013;S3", [("Li", ""), ("Bo", "S3")]),
        ("Prénom,Nom de famille,Numéro d’identification\nZoé,Roy,7", [("Zoé Roy", "7")]),
        ("N°;Nom d'usage;Prénom(s);Email\n1;Roy;Zoé;z@a.example", [("Roy Zoé", "z@a.example")]),
        ("Name;User name\nZoé Roy;zroy", [("Zoé Roy", "zroy")]),
        ("Zoé Roy;zroy\nLi Wei;lwei", [("Zoé Roy", "zroy"), ("Li Wei", "lwei")]),
        ("1\tLi\tF\t4B\n2\tBo\tM\t4B\n3\tCy\tF\t4A", [("Li", "1"), ("Bo", "2"), ("Cy", "3")]),
        ("Name,ID\nLi,1\nBo,1\nCy,3", [("Li", "1"), ("Bo", "1"), ("Cy", "3")]),
        ("```\nName,Id\nLi &amp; co,S1\nB\to,S2\n```", [("Li &amp; co", "S1"), ("B o", "S2")]),
        (
            "First name,Last name,ID number,Quiz: Name the capitals\nAna,Diaz,1,8.00",
            [("Ana Diaz", "1")],
        ),
        (
            "Surname,First name,Full name,Teacher name\nDiaz,Ana,Ana Diaz,Mr Hill",
            [("Diaz Ana", "")],
        ),
        ("Ana Diaz\nSok Nom", [("Ana Diaz", ""), ("Sok Nom", "")]),
        ("First,Last,Email\nAna,Diaz,a@x.example", [("Ana Diaz", "a@x.example")]),
        ("StudentName,CourseID,StudentID\nAna,7,S1", [("Ana", "S1")]),
        ("Oppilas;Tunnus\nAna;S1\nBo;S2", [("Ana", "S1"), ("Bo", "S2")]),
        ("Li;S1\nBo;S1\nCy;S3", [("Li", "S1"), ("Bo", "S1"), ("Cy", "S3")]),
        (
            "Last Name,First Name,Email Address,Quiz\nDate,,,1-Sep\nPoints,,,10\nRoy,Zoé,z@a.example,8",
            [("Roy Zoé", "z@a.example")],
        ),
        (
            'Student,ID,SIS User ID,Section\n,,,Manual Posting\nPoints Possible\n"Roy, Zoé",5,S9,4B\n"Student, Test",6',
            [("Roy, Zoé", "S9")],
        ),
        ('Élèves;Né(e) le;Sexe;Classe\n"ROY Zoé";01/02/2013;F;4B', [("ROY Zoé", "")]),
        (
            "First name,Last name,ID number,Email address\nZoé,Roy,,z@a.example",
            [("Zoé Roy", "z@a.example")],
        ),
        ("Nom,Prénom,Identifiant", []),
        ("Ana Doe, Bo Roe, Cy", [("Ana Doe", ""), ("Bo Roe", ""), ("Cy", "")]),
        (
            "Leerlingnummer;Roepnaam;Tussenvoegsel;Achternaam\n7;Jan;de;Vries",
            [("Jan de Vries", "7")],
        ),
        ("Прізвище;Ім'я\nКосач;Лариса\nAnzahl: 1", [("Косач Лариса", "")]),
        ("Classe de 4B\nLi\nTotal : 1 élève", [("Li", "")]),
        ("1\tS0042\tZoé", [("Zoé", "S0042")]),
        ("Name; Kennung\nKoala7\n=1+1", [("Koala7", ""), ("=1+1", "")]),
    ],
)
def test_a_class_list_is_read_as_it_is_pasted(text, pupils):
    assert read_class_list(text) == pupils


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Emma\nBo\nemma ", "Lines 1 and 3"), ("A\n" + "x" * 61, "Line 2: "), ("A\n" * 9999, "1200")],
)
def test_a_bad_list_is_refused_with_its_line(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_class_list(text)


def close_rooms(database):
    with database.transaction() as db:
        db.execute("UPDATE rooms SET is_open = 0")


def plays(school, answers):
    """A quiz of sums, in which each phone gives those answers and then drops."""
    size = max(map(len, answers.values()))
    school.quiz(sums(size))
    for number in range(size):
        for phone, given in answers.items():
            if number < len(given):
                phone.answer(given[number])
            elif phone.end:
                phone.drop()
        school.presses("reveal"), school.presses("next")


@pytest.fixture
def school(database, register):
    """Zoé gets 5 of 8, an Emma none, and a nickname all. The room is filed under the class."""
    school = School(database)
    zoe, emma = school.pupils("zoe", "Mimi R.")
    school.teacher("switch", what="nicknames", on=True)
    koala = school.joins("")
    school.quiz(sums(8))
    for number in range(1, 9):
        zoe.answer(number if number <= 5 else 0), emma.answer(0), koala.answer(number)
        school.presses("reveal"), school.presses("next")
    filing = Filing(register)
    assert [room["pupils"] for room in filing.unfiled_rooms()] == [3]
    filing.file_room(school.door.id)
    _, _, roy, sum_ = register.members()
    for sender in (sender for sender in Matching(register).senders() if not sender.pupil_id):
        Matching(register).match(sender.key, roy if sender.name == "Mimi R." else sum_)
    return school


def test_nicknames_are_matched_and_absent_is_not_zero(school, register, atlas):
    assert Report(register, atlas).marks(20) == [[12.5, 12.5], [None, None], [0, 0], [20, 20]]
    assert [member.aliases for member in register.members()] == [[], [], ["Mimi R."], []]
    take_in(register, Pupil("Emma Diallo").does_homework(3), Pupil("Zoé").does_homework(4))
    assert [row[-1] for row in Report(register, atlas).marks(100)] == [81.25, 75, 0, 100]


def test_a_room_that_plays_on_is_brought_up_to_date(school, register, atlas):
    school.teacher("accept", poll=0, group='"0"', on=True)
    Filing(register).refresh_rooms()
    assert Report(register, atlas).marks(20)[2] == [2.5, 2.5]


def test_each_export_is_what_its_reader_expects(school, register, atlas):
    report = Report(register, atlas.in_language("fr"))
    french = mark_sheet(report, "excel_fr", 20)[0]
    assert (
        french.startswith(b"\xef\xbb\xbfNom;")
        and "Zoé Martin;0042;12,5;12,5\r\n".encode() in french
    )
    assert "\r\nEmma Diallo;7;;\r\n" in french.decode() and "\r\n'=1+1;" in french.decode()

    moodle, left_out = mark_sheet(report, "moodle", 20)
    rows = list(csv.reader(moodle.decode().splitlines()))
    assert rows[0][0] == "ID number" and rows[1:] == [["0042", "12.5"], ["7", ""], ["9", "20"]]
    assert left_out == ["Emma Roy"]

    sheet = load_workbook(BytesIO(mark_sheet(report, "xlsx", 20)[0])).active
    assert [(cell.value, cell.data_type) for cell in (sheet["B2"], sheet["C2"], sheet["A5"])] == [
        ("0042", "s"), (12.5, "n"), ("=1+1", "s")
    ]  # fmt: skip


def test_a_lessons_table_has_its_questions_in_order(school, register, atlas):
    grid = Report(register, atlas, register.lessons()[0].key).grid()
    assert [question["text"] for question in grid["questions"]][:2] == ["1 + 0?", "2 + 0?"]
    assert grid["rows"][:2] == [["Zoé Martin", [1] * 5 + [0] * 3], ["Emma Diallo", [None] * 8]]


def test_the_worst_known_places_say_what_they_were_taken_for(database, register, atlas):
    school = School(database)
    phones = school.pupils("Zoé", "Emma Roy", "=1+1")
    school.quiz(QuestionSet(questions=(examples.ETNA, examples.MALTA), pictures=examples.PICTURES))
    for answers in (["Italy", "Italy", "=1+1"], ["48.8 2.3", "47 3", "52 13"]):
        for phone, text in zip(phones, answers, strict=True):
            (phone.answer if " " in text else phone.picks)(text)
        school.presses("reveal"), school.presses("next")
    Filing(register).file_room(school.door.id)
    report = Report(register, atlas)
    assert report.class_map() == {"MT": (0, 3, "Malta"), "IT": (2, 3, "Italy")}
    assert report.weakest_places()[0]["confused"] == [["France", 2], ["Germany", 1]]
    made = set_of_mistakes(report, "Again")
    assert [question.prompt for question in made] == [examples.MALTA.prompt, examples.ETNA.prompt]
    assert made.pictures == examples.PICTURES


def test_a_term_takes_only_its_own_lessons_and_a_year_is_charted_by_the_week(database, atlas):
    register = simulated_class(database, pupils=3, lessons=72)
    term = Report(register, atlas, since=FIRST_DAY, until=FIRST_DAY + 14 * DAY)
    assert (len(term.marked), len(term.progress()["dates"])) == (4, 4)
    year = Report(register, atlas)
    assert len(year.progress()["dates"]) in (36, 37)
    assert sum(pupil["asked"] for pupil in year.progress()["pupils"]) == len(year.answers)
    assert len(load_workbook(BytesIO(mark_sheet(year, "xlsx", 20)[0])).active[1]) == 75


def test_every_tab_opens_with_and_without_results(school, register):
    desk = Dashboard("de")
    for period in ({"since": ""}, {"since": "2090-01-01"}):
        desk.go({"class": str(register.class_id)})
        desk.answer({"do": "period", "lesson": "", "until": ""} | period)
        assert desk.state()["has_results"] == (not period["since"])
        assert [desk.answer({"do": "tab", "tab": tab}) or desk.state()["tab"] for tab in TABS] == [
            *TABS
        ]


def test_the_answer_log_is_a_data_frame(school):
    log = geoquiz.answer_log("4B")
    assert log.groupby("pupil").right.sum().to_dict() == {"=1+1": 8, "Emma Roy": 0, "Zoé Martin": 5}
    with pytest.raises(ValueError, match="not one of 4B"):
        geoquiz.answer_log("5A")


def test_with_no_class_the_log_is_empty_and_nothing_is_created(home):
    assert list(geoquiz.answer_log().columns)[:2] == ["class_name", "pupil"]
    assert not home.exists()


def test_a_deleted_pupil_leaves_no_trace_and_the_others_lose_nothing(
    school, register, saved, atlas
):
    zoe = Pupil("Zoé M", saved.database)
    take_in(register, zoe.does_homework(2))
    filing, member = Filing(register), register.members()[0]
    Matching(register).match(zoe.member.key, member)
    game_id = saved.add(FlagsGame.new(["ZOE", "Emma"], seed=1)).game_id
    School(saved.database).joins("Zoé Martin")
    with pytest.raises(BadInput, match="still open"):
        erase_pupil(register, register.members()[0])
    close_rooms(saved.database)
    erase_pupil(register, register.members()[0])

    stored = saved.database.path.read_bytes().lower()
    assert [
        trace
        for trace in (b"zo\xc3\xa9", b"zo\\u00", b"zoe", b"martin", b"0042\x00")
        if trace in stored
    ] == []
    assert list(saved.read(game_id).names.values()) == ["#1", "Emma"]
    school.restart()
    school.wait(1)
    assert load_workbook(BytesIO(results(school.room.lesson, "en"))).active.max_row == 3
    filing.refresh_rooms()
    assert [row[-1] for row in Report(register, atlas).marks(20)] == [None, 0, 20]


def test_a_deleted_class_takes_its_rooms_with_it(school, register, database):
    close_rooms(register.database)
    erase_class(register)
    assert (classes(database), school.saved.listed()) == ([], [])
    assert b"Emma" not in database.path.read_bytes()


def test_a_backup_restores_everything_and_keeps_what_it_replaces(school, register, tmp_path, atlas):
    marks, file = Report(register, atlas).marks(20), tmp_path / "all.geoquiz-backup"
    assert main(["backup", str(file)]) == 0
    assert main(["backup", str(file)]) == 1
    close_rooms(register.database)
    erase_class(register)
    assert main(["restore", str(file)]) == 0
    assert Report(register, atlas).marks(20) == marks
    (before,) = tmp_path.glob("*before-restoring*")
    assert classes(backup.opened(before.read_bytes(), "before")) == []


def test_a_bad_backup_changes_nothing(register, database):
    whole, desk = database.to_bytes(), Dashboard("en")
    desk.go({"page": "classes"})
    newer = whole[:60] + (99).to_bytes(4) + whole[64:]
    for content in (b"", b"hello", gzip.compress(whole)[:-20], whole[:5000], newer):
        told = desk.answer({"do": "restore", "name": "old"}, content)["notice"]
        assert told.startswith(
            "old was saved by a newer" if content is newer else "old is no backup"
        )
    assert len(register.members()) == 4


def test_a_numbered_name_is_not_remembered_and_nobody_yet_stands(database, register):
    school, matching = School(database), Matching(register)
    plays(school, {phone: [1] for phone in school.pupils("Emma", "Emma", "Zoé")})
    Filing(register).file_room(school.door.id)
    _, second, zoe = matching.senders()
    matching.match(second.key, register.members()[2]), matching.match(zoe.key, None)
    school.teacher("leave")
    Filing(register).refresh_rooms(), matching.offer_to([99])
    assert [member.aliases for member in register.members()] == [[]] * 4
    assert [bool(sender.pupil_id) for sender in matching.senders()] == [False, True, False]
    close_rooms(database)
    erase_sender(register, zoe.key)
    assert [entry.name for entry in school.saved.read(school.door.id)[1]] == ["Emma", "Emma 2"]


def test_two_phones_that_could_be_one_pupil_both_wait_for_the_teacher(database, register):
    school = School(database)
    plays(school, {phone: [1] for phone in school.pupils("Zoé Martin", "Zoé")})
    Filing(register).file_room(school.door.id)
    assert [sender.pupil_id for sender in Matching(register).senders()] == [None, None]


def test_less_than_half_a_quiz_gives_no_mark_and_a_quiz_can_be_left_out(database, register, atlas):
    school = School(database)
    zoe, roy, sum_ = school.pupils("Zoé", "Emma Roy", "=1+1")
    plays(school, {zoe: [1, 2, 3, 0], roy: [1], sum_: [1, 0]})
    Filing(register).file_room(school.door.id)
    assert [row[0] for row in Report(register, atlas).marks(20)] == [15, None, None, 10]
    desk = Dashboard("en")
    desk.go({"class": str(register.class_id), "tab": "marks"})
    desk.answer({"do": "count_lesson", "key": register.lessons()[0].key, "on": False})
    assert desk.state()["marks"]["rows"] == [[None]] * 4


def test_one_room_serves_two_classes_and_deleting_one_spares_the_other(school, register, atlas):
    other = Register(school.database, add_class(school.database, "5A"))
    other.add([("Léo Petit", "")])
    school.teacher("switch", what="nicknames", on=False)
    plays(school, {school.joins("Léo"): [1, 2]})
    Filing(register).refresh_rooms()
    assert (len(register.lessons()), len(Filing(other).unfiled_rooms())) == (1, 1)
    Filing(other).file_room(school.door.id)
    close_rooms(school.database)
    erase_class(register)
    Filing(other).refresh_rooms()
    assert Report(other, atlas).marks(20) == [[20, 20]]


def test_deleting_a_pupil_spares_a_namesake_of_another_class(database, register):
    Register(database, add_class(database, "5A")).add([("Zoé Petit", "")])
    school = School(database)
    school.pupils("Zoé", "Zoé Martin")
    close_rooms(database)
    Pupil("Zoé Martin", database).sits(["PE"])
    erase_pupil(register, register.members()[0])
    assert [entry.name for entry in school.saved.read(school.door.id)[1]] == ["Zoé"]
    assert Register(database).members() == []


def test_a_list_with_columns_is_shown_first_and_any_column_can_be_changed(database):
    (desk := Dashboard("en")).go({"page": "classes"})
    rows = [["Nom", "Prénom", "Casier"], ["O'NEIL", "Seán", "c12"], ["O'NEIL", "Bo", "c13"]]
    desk.answer({"do": "add_class", "name": "4C.xlsx", "title": "4C"}, write_workbook(rows, ()))
    assert desk.state()["pupils"] == [("O'NEIL Seán", ""), ("O'NEIL Bo", "")] and not classes(
        database
    )
    for column in ([1, ""], [2, "school_id"]):
        desk.answer({"do": "reread", "wishes": {"column": column}})
    assert "have the same name" in desk.state()["notes"][0]
    desk.answer({"do": "reread", "wishes": {"column": [1, "name"]}})
    desk.answer({"do": "keep"}), desk.answer({"do": "keep"})
    (found,) = classes(database)
    register = Register(database, found["id"])
    assert [member.school_id for member in register.members()] == ["c12", "c13"]
    assert Matching(register).pupils_of({"a": "Sean ONeil"}) == {"a": register.members()[0].id}


@pytest.mark.parametrize(
    ("lang", "text", "first"),
    [
        ("fr", "Élèves;Né(e) le\nDUPONT Léa;12/03/2012\nO'NEIL Seán;02/02/2012", "DUPONT Léa"),
        ("es", "Apellidos;Nombre\nMuñoz;Íñigo\nPérez;Lucía", "Muñoz Íñigo"),
    ],
)
def test_names_in_windows_1252_stay_right_and_a_file_names_an_unnamed_class(
    database, lang, text, first
):
    (desk := Dashboard(lang)).go({"page": "classes"})
    desk.answer({"do": "add_class", "name": "5A.csv", "title": " "}, text.encode("cp1252"))
    assert desk.state()["pupils"][0][0] == first
    desk.answer({"do": "keep"})
    assert [each["name"] for each in classes(database)] == ["5A"]
