"""Codes, from whatever text holds them to the class's marks."""

import textwrap
import zipfile
from dataclasses import replace
from io import BytesIO
from random import Random

import pytest

from geoquiz.gradebook.comparing import compared, counted_at
from geoquiz.gradebook.handing_in import InTray
from geoquiz.gradebook.matching import Matching
from geoquiz.gradebook.report import Report
from geoquiz.homework.code import LONGEST_TEXT, MOST_CODES, codes_in
from geoquiz.homework.page import write_page
from geoquiz.homework.purpose import Purpose
from geoquiz.homework.source import assignment_in_page
from geoquiz.locale import BadInput
from geoquiz.records.classes import Register, add_class
from tests.homework.pages import HOMEWORK, NOON, asked, code

ZOE, DAY, KEY = code(HOMEWORK, "Zoé Martin", 13), 86_400, f"homework {HOMEWORK.id}"


def school_class(database, name, *pupils, has_homework=True):
    register = Register(database, add_class(database, name))
    register.add((pupil, "") for pupil in pupils)
    if has_homework:
        register.hold(KEY, "homework", HOMEWORK.title, HOMEWORK.to_json())
    return register


@pytest.fixture
def register(saved):
    return school_class(saved.database, "4A", "Zoé Martin", "Emma Roy")


def paste(register, text):
    tray = InTray(register, KEY)
    return [str(told) for _, told in tray.report(tray.receive_codes(text))]


def marks(register, atlas):
    return [row[0] for row in Report(register, atlas).marks(13)]


@pytest.mark.parametrize(
    "text",
    [
        f"Hello Miss,{ZOE}Bye",
        f'2026/09/02 10:11,"Zoé","{ZOE}"\r\n',
        f"<p>{ZOE.lower()}.</p>",
        "> " + "\r\n> ".join(textwrap.wrap(ZOE, 30)),
        "=\n".join(textwrap.wrap(ZOE, 30)),
        "\u200b".join(textwrap.wrap(ZOE, 30)),
        f"A code begins with GQ1. Mine:\n{ZOE}",
    ],
)
def test_a_code_is_found_in_whatever_surrounds_or_folds_it(text):
    assert [found.answers for found in codes_in(text)] == [next(codes_in(ZOE)).answers]


def test_no_cut_or_changed_letter_passes_or_spoils_the_next_code():
    rng, emma = Random(1), code(HOMEWORK, "Emma Roy", 2)
    for at in range(8, len(ZOE) - 2):
        other = rng.choice([letter for letter in "ABCDEFG234" if letter != ZOE[at]])
        for damaged in (ZOE[:at], ZOE[:at] + ZOE[at + 1 :], ZOE[:at] + other + ZOE[at + 1 :]):
            first, second = codes_in(f"{damaged}\n{emma}")
            assert first.answers is None and second.answers.name == "Emma Roy"


def test_a_damaged_code_is_named_by_its_line_and_its_pupil(register):
    headless = ZOE[20:]
    assert [
        told.partition(":")[0] for told in paste(register, f"\n{ZOE[:40]}\n\n. {headless}")
    ] == [
        "Line 2 (Zoé Martin)",
        f"Line 4 ({headless[:12]}…)",
    ]


def test_thirty_are_marked_again_at_once_and_twice_changes_nothing(saved, atlas):
    names = [f"Pupil {letter}{number}" for letter in "ABC" for number in range(10)]
    register = school_class(saved.database, "4A", *names)
    text = "\n".join(
        f"{name} wrote: {code(HOMEWORK, name, n % 14)}!" for n, name in enumerate(names)
    )
    assert paste(register, text)[3] == "Line 4 (Pupil A3): taken in for Pupil A3."
    assert marks(register, atlas) == [n % 14 for n in range(30)]
    before = register.database.rows("SELECT * FROM answers")
    assert all(told.endswith("nothing new in it.") for told in paste(register, text))
    assert register.database.rows("SELECT * FROM answers") == before
    assert Report(register, atlas).class_map()["MT"][:2] == (14, 30)


def test_responses_that_fit_no_question_earn_nothing(register, atlas):
    paste(register, code(HOMEWORK, "Zoé Martin", 0, responses=["99 nan"] * 13))
    assert marks(register, atlas) == [0, None]
    assert "cut short or altered" in paste(register, code(HOMEWORK, "Emma", 0, responses=["1"]))[0]


def test_late_work_shows_and_a_code_finds_its_own_class(register, atlas):
    other = school_class(register.database, "4B", "Liam Ng")
    codes = (
        code(HOMEWORK, "Zoé Martin", 13, at=NOON + 8 * DAY),
        code(HOMEWORK, "Emma Roy", 0, at=NOON + 5 * DAY),
        code(HOMEWORK, "Liam Ng", 13),
    )
    assert paste(register, "\n".join(codes))[2] == "Line 3 (Liam Ng): it counts in the class 4B."
    counted = counted_at(register, register.lesson(KEY))
    assert [counted[member.id]["is_late"] for member in register.members()] == [True, False]
    assert marks(other, atlas) == [13]
    both = compared(register, KEY, atlas)
    assert [(c["name"], c["done"], c["late"], c["mean"]) for c in both["classes"]] == [
        ("4A", 2, 1, 0.5),
        ("4B", 1, 0, 1),
    ]
    assert [row["shares"] for row in both["questions"]] == [[0.5, 1]] * len(asked(HOMEWORK))


def test_a_name_that_fits_two_classes_or_none_waits_where_it_is_pasted(register, atlas):
    other = school_class(register.database, "4B", "Emma Petit", "Liam Blanc")
    text = "\n".join(code(HOMEWORK, name, 5) for name in ("Emma", "Liam Blnac"))
    for each in (register, other):
        assert all("does not count until you say" in told for told in paste(each, text))
        assert marks(each, atlas) == [None, None]
    emma = next(sender for sender in Matching(other).senders() if sender.name == "Emma")
    Matching(other).match(emma.key, other.members()[0])
    assert [sender.name for sender in Matching(register).senders()] == ["Liam Blnac"]
    assert paste(register, text)[0] == "Line 1 (Emma): it counts in the class 4B."
    assert (marks(register, atlas), marks(other, atlas)) == ([None, None], [5, None])


def test_a_page_is_marked_by_the_questions_that_it_holds_whatever_is_drawn_later(saved, atlas):
    source = assignment_in_page(write_page(replace(HOMEWORK, mode="test"), "en", Purpose()), "page")
    later = replace(source, set=replace(source.set, countries=("PE", "CL")))
    assert [q.to_json() for q in asked(later)] == [q.to_json() for q in asked(HOMEWORK)]
    assert source.mode == "test"


def test_another_computer_learns_the_questions_from_the_page_itself(saved, atlas):
    register = school_class(saved.database, "4A", "Zoé Martin", has_homework=False)
    assert "its homework is not on this computer" in paste(register, ZOE)[0]
    short = replace(HOMEWORK, set=replace(HOMEWORK.set, questions=HOMEWORK.set.questions[:2]))
    page = write_page(replace(short, mode="test"), "en", Purpose())
    ((_, refused),) = InTray(register).take_in(page[:50_000], "cut.html")
    assert "cut short or damaged" in str(refused)
    with zipfile.ZipFile(content := BytesIO(), "w") as archive:
        archive.writestr("Zoé.txt", code(short, "Zoé Martin", 4).encode("utf-16"))
        archive.writestr("page.html", page)
    assert [is_read for is_read, _ in InTray(register).take_in(content.getvalue(), "all.zip")] == [
        True
    ] * 2
    assert marks(register, atlas) == [13]


@pytest.mark.parametrize(
    "text", ["x" * (LONGEST_TEXT + 1), "GQ1AAAA9Z " * (MOST_CODES + 1)], ids=len
)
def test_too_much_is_refused_before_anything_is_stored(register, text):
    with pytest.raises(BadInput, match="at most"):
        paste(register, f"{ZOE} {text}")
    assert register.database.rows("SELECT * FROM sheets") == []
