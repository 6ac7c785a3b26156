import json
import zipfile
from dataclasses import replace
from datetime import date
from io import BytesIO
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest

from geoquiz.gradebook.handing_in import InTray
from geoquiz.gradebook.learner import load_progress
from geoquiz.gradebook.matching import Matching
from geoquiz.gradebook.report import Report
from geoquiz.locale import BadInput
from geoquiz.questions.kinds import Number
from geoquiz.records.classes import Register, add_class
from geoquiz.records.work_file import LARGEST_WORK, read_work, write_work
from geoquiz.sets import QuestionSet, set_file
from geoquiz.sets.ready_made import ready_made
from geoquiz.study.homework import LONGEST_LINK, Assignment, clean_address
from geoquiz.ui.dashboard import Dashboard
from tests.sets import examples
from tests.study.pupil import HOMEWORK, Pupil

BINDER = "https://binder.example/v2/gh/school/geoquiz/v1"
DASHBOARD = "?urlpath=geoquiz%2F"
HUB = "https://hub.example"


def take_in(register, *files):
    tray = InTray(register)
    return [str(told) for n, file in enumerate(files) for _, told in tray.take_in(file, f"f{n}")]


def marks(register, atlas):
    return [row[0] for row in Report(register, atlas).marks(20)]


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (BINDER, BINDER + DASHBOARD),
        (f"{BINDER}{DASHBOARD}%3Ftoken%3Dsecret&token=secret#secret", BINDER + DASHBOARD),
        (f"{BINDER}?urlpath=voila/render/a.ipynb", f"{BINDER}?urlpath=voila%2Frender%2Fa.ipynb"),
        (f"{BINDER}?urlpath=lab", BINDER + DASHBOARD),
        (f"{HUB}/user/teacher/geoquiz/?token=secret", f"{HUB}/hub/user-redirect/geoquiz/"),
        (f"{HUB}/user/teacher/lab/tree/a.ipynb", f"{HUB}/hub/user-redirect/geoquiz/"),
        ("teacher:secret@hub.example/hub/home", f"{HUB}/hub/user-redirect/geoquiz/"),
        *(
            (f"{HUB}/{path}", f"{HUB}/hub/user-redirect/geoquiz/")
            for path in (
                *(
                    "hub/admin",
                    "hub/admin#/add",
                    "hub/spawn-pending/teacher",
                    "hub/spawn/teacher/x",
                ),
                *(
                    "hub/token",
                    "hub",
                    "user/teacher/own/lab",
                    "user/teacher/own/geoquiz/",
                    "user/t",
                ),
            )
        ),
        ("https://teacher.hub.example/user/teacher/lab", f"{HUB}/hub/user-redirect/geoquiz/"),
        (
            f"{HUB}/j/user/t/own/voila/render/a.ipynb",
            f"{HUB}/j/hub/user-redirect/voila/render/a.ipynb",
        ),
        *(
            (f"{HUB}{base}/{page}", f"{HUB}{base}/hub/user-redirect/geoquiz/")
            for base in ("/hub/jupyter", "/hub")
            for page in ("hub/home", "hub/", "hub/user/t/lab", "hub/user-redirect/geoquiz/")
        ),
        (f"{HUB}/hub/jupyter/user/t/lab", f"{HUB}/hub/jupyter/hub/user-redirect/geoquiz/"),
        (" http://127.0.0.1:8866 ", "http://127.0.0.1:8866/"),
    ],
)
def test_an_address_keeps_no_token_and_no_teachers_name(typed, address):
    assert clean_address(typed) == address


@pytest.mark.parametrize(
    "typed", ["javascript:alert(1)", "two words", "http://", "https://hub.binder.example/user/x/"]
)
def test_what_pupils_could_not_open_is_refused(typed):
    with pytest.raises(BadInput):
        clean_address(typed)


def test_a_link_holds_the_assignment_through_binders_encoding(atlas):
    assignment = Assignment("a1", "Le monde", 20, ready_made(atlas)["world"])
    link, is_whole = assignment.link(BINDER + DASHBOARD)
    (inner,) = parse_qs(urlsplit(link).query)["urlpath"]
    (packed,) = parse_qs(urlsplit(inner).query)["homework"]
    assert is_whole and Assignment.unpacked(packed) == assignment
    assert len(assignment.drawn(atlas)) == 20
    for cut in (packed[:-9], "", "é", packed.swapcase()):
        with pytest.raises(BadInput, match="cut short"):
            Assignment.unpacked(cut)


def test_where_the_set_does_not_fit_the_link_asks_for_its_file():
    rng = Random(1)
    asked = (Number(str(rng.random()), numbers=((1, 0),)) for _ in range(300))
    big = replace(examples.EVERY_KIND, questions=(*examples.EVERY_KIND.questions, *asked))
    link, is_whole = Assignment("a2", "Big", 5, big).link(f"{HUB}/")
    assert not is_whole and len(link) < LONGEST_LINK
    desk = Dashboard("en")
    desk.go({"homework": link.partition("=")[2]})
    assert (desk.state()["awaited"], desk.state()["homework"]) == ("Big", [])
    desk.answer({"do": "load", "name": "big.geoquiz"}, set_file.write_set(big))
    desk.answer({"do": "be", "name": "Ana"})
    assert (desk.state()["awaited"], desk.state()["length"]) == (None, 5)


def test_an_unfinished_attempt_goes_on_and_is_not_handed_in():
    ana = Pupil()
    assert ana.go_at(HOMEWORK, 4) == ana.go_at(HOMEWORK, 4)
    assert ana.result(HOMEWORK.id).sheets == []


def test_thirty_files_come_in_at_once_and_a_second_time_changes_nothing(database, atlas):
    register = Register(database, add_class(database, "5A"))
    register.add((f"Pupil {number}", "") for number in range(31))
    files = [Pupil(f"pupil {number}").does_homework(number % 5) for number in range(30)]
    take_in(register, *files)
    before = database.to_bytes()[100:]
    assert marks(register, atlas) == [5 * (number % 5) for number in range(30)] + [None]
    assert {told.partition(": ")[2] for told in take_in(register, *files)} == {"nothing new in it."}
    assert database.to_bytes()[100:] == before


def test_the_teacher_chooses_the_first_or_the_best_attempt(register, atlas):
    zoe = Pupil("Zoe")
    zoe.does_homework(1), zoe.does_homework(3)
    take_in(
        register,
        zoe.does_homework(2),
        Pupil("martin zoé", seconds=zoe.seconds + 9).does_homework(0),
    )
    (lesson,) = register.lessons()
    assert [each["right"] for each in InTray(register).handed_in(lesson.id)] == [1, 3, 2, 0]
    assert marks(register, atlas)[0] == 5
    register.hold(lesson.key, "homework", "", {"attempt": "best"})
    assert marks(register, atlas)[0] == 15


def test_a_name_that_fits_two_pupils_waits_for_the_teacher(register, atlas):
    take_in(register, Pupil("Emma").does_homework(4), Pupil("Zozo").does_homework(2))
    matching, (zoe, _, roy, _) = Matching(register), register.members()
    assert marks(register, atlas) == [None] * 4
    for sender in matching.senders():
        matching.match(sender.key, roy if sender.name == "Emma" else zoe)
    assert marks(register, atlas) == [10, None, 20, None]
    assert [member.aliases for member in register.members()] == [["Zozo"], [], [], []]


def test_a_damaged_file_is_named_and_skipped_and_the_rest_of_a_zip_is_read(register, atlas):
    good = Pupil("Zoé").does_homework(1)
    files = {
        "a/zoe.json": good,
        "cut.json": good[:-30],
        "edited.json": good.replace(b",0,4,", b",1,4,"),
        "newer.json": good.replace(b'"version":2', b'"version":3'),
        "essay.txt": b"My homework",
        "huge.json": b" " * (LARGEST_WORK + 1),
        "__MACOSX/._zoe.json": b"\0",
    }
    with zipfile.ZipFile(packed := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    told = take_in(register, packed.getvalue(), packed.getvalue()[:300])
    causes = [
        "zoe.json: taken in",
        "cut.json is damaged",
        "edited.json is damaged",
        "newer.json was",
    ]
    causes += ["essay.txt is neither", "huge.json is too large", "f1 is a damaged zip"]
    assert [text[: len(cause)] for text, cause in zip(told, causes, strict=True)] == causes
    assert marks(register, atlas)[0] == 5


def test_another_classs_homework_is_not_taken(register, database):
    take_in(register, result := Pupil("Zoé").does_homework(1))
    other = Register(database, add_class(database, "5A"))
    assert take_in(other, result) == ["f0 is homework of the class 4B."]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_an_editor_saved_again_reads_the_same(encoding):
    content = Pupil("Zoé").does_homework(2)
    again = json.dumps(json.loads(content), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_work(again.encode(encoding), "f") == read_work(content, "f")


def test_progress_goes_from_day_to_day_through_one_small_file(database):
    monday = Pupil("Ana")
    monday.sits(["PE", "BO", "CL"], lambda asked: asked.place != "BO")
    file = write_work(monday.progress()).encode()
    tuesday = Pupil("Ana", seconds=monday.seconds + 86_400)
    tuesday.sits(["JP"])
    for _ in range(2):
        load_progress(tuesday.database, read_work(file, "f"), tuesday.member)
    tuesday.reread()
    assert tuesday.sheets[0] == monday.sheets[0] and len(tuesday.sheets) == 2
    assert len(file) < 600

    Pupil("Ana", database).sits(["FR"])
    assert load_progress(database, read_work(file, "f"), None).name == "Ana 2"


def test_a_progress_file_counts_for_the_class_map_and_not_for_marks(register, atlas):
    zoe = Pupil("Zoé Martin")
    zoe.sits(["PE"]), zoe.does_homework(4)
    take_in(register, write_work(zoe.progress()).encode())
    report = Report(register, atlas)
    assert (report.class_map(), report.marked) == ({"PE": (1, 1, "Peru")}, [])


def test_homework_of_a_teachers_own_questions_comes_back_with_its_confusions(register, atlas):
    assignment = Assignment("own1", "Etna", 1, QuestionSet(questions=(examples.ETNA,)))
    take_in(register, Pupil("Zoé").does_homework(0, assignment))
    (place,) = Report(register, atlas).weakest_places()
    assert place["name"] == "Italy" and place["confused"][0][0] in ("=1+1", "Trinidad & Tobago")


def test_a_progress_file_handed_in_by_mistake_brings_its_homework(register, atlas):
    register.hold(f"homework {HOMEWORK.id}", "homework", "Andes", {})
    (zoe := Pupil("Zoé")).does_homework(3)
    take_in(register, write_work(zoe.progress()).encode())
    assert marks(register, atlas)[0] == 15


def teachers_window(register):
    desk = Dashboard("en")
    desk.go({"class": str(register.class_id), "tab": "homework"})
    desk.answer({"do": "pupils_address", "address": HUB})
    return desk


def set_homework(desk):
    desk.answer({"do": "set_homework", "set": "eu", "count": 5})
    return desk.state()["assignment"]["link"].partition("=")[2]


def test_each_link_leads_to_its_own_homework_which_has_a_title_and_a_date(register):
    teacher = teachers_window(register)
    first, second = set_homework(teacher), set_homework(teacher)
    pupil = Dashboard("en")
    for link in (first, second, first):
        pupil.go({"homework": link})
    pupil.go(pupil.state()["address"])  # a reload
    listed = [(each["title"], each["date"]) for each in pupil.state()["homework"]]
    today = str(date.today())
    assert listed == [("European Union", today), ("European Union (2)", today)]
    pupil.answer({"do": "be", "name": "Ana"})
    assert pupil.state()["plan"]["homework"] == Assignment.unpacked(first).id


def test_a_file_is_called_taken_in_only_if_its_pupil_is_no_longer_missing(register):
    teacher = teachers_window(register)
    earlier, shown = (Assignment.unpacked(set_homework(teacher)) for _ in range(2))
    files = [("Zoé", earlier), ("Zoé", HOMEWORK), ("Batman", shown), ("Emma Roy", shown)]
    for number, (name, assignment) in enumerate(files):
        result = Pupil(name).does_homework(1, assignment)
        teacher.answer({"do": "hand_in", "name": f"f{number}"}, result)
    assert teacher.state()["received"] == [
        [
            False,
            "f0 is Zoé Martin’s result for another homework, and counts there: European Union.",
        ],
        [False, "f1 is Zoé Martin’s result for another homework, and counts there: Andes."],
        [False, "f2: it does not count until you say who “Batman” is."],
        [True, "f3: taken in for Emma Roy."],
    ]
    assert teacher.state()["assignment"]["key"] == f"homework {shown.id}"


def test_saying_who_one_pupil_is_changes_only_the_lines_of_their_files(register):
    teacher = teachers_window(register)
    earlier, shown = (Assignment.unpacked(set_homework(teacher)) for _ in range(2))
    teacher.answer({"do": "hand_in", "name": "broken"}, b"{")
    for name, assignment in (("Batman", shown), ("Zorro", earlier)):
        result = Pupil(name).does_homework(1, assignment)
        teacher.answer({"do": "hand_in", "name": name[0]}, result)
    broken, _, zorro = teacher.state()["received"]
    assert zorro[1] == (
        "Z is for another homework: European Union. It counts there once you say who “Zorro” is."
    )
    senders = {sender["name"]: sender["key"] for sender in teacher.state()["senders"]}
    zoe = next(member.id for member in register.members() if member.name == "Zoé Martin")
    teacher.answer({"do": "match", "sender": senders["Batman"], "pupil": zoe})
    assert teacher.state()["received"] == [broken, zorro, [True, "B: taken in for Zoé Martin."]]
    teacher.answer({"do": "erase_sender", "sender": senders["Zorro"]})
    assert teacher.state()["received"] == [broken, [True, "B: taken in for Zoé Martin."]]


def test_on_binder_the_browser_is_given_a_copy_that_a_new_server_takes(monkeypatch, tmp_path):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "binder")
    desk = Dashboard("en")
    desk.go({"homework": HOMEWORK.packed(with_set=True)})
    desk.answer({"do": "be", "name": "Ana"})
    desk.answer({"do": "answer", "number": 0, "text": "0"})
    copy = desk.state()["copy"]

    monkeypatch.setenv("GEOQUIZ_HOME", str(tmp_path / "another server"))
    desk = Dashboard("en")
    desk.go({"homework": HOMEWORK.packed(with_set=True)})
    desk.answer({"do": "load_copy"}, copy["text"].encode())
    desk.answer({"do": "be", "name": "Ana"})
    assert desk.state()["number"] == 1
    assert desk.answer({"do": "forget"}) == {"forgotten": copy["key"]}
