"""The homework page, from a file, and its way to the teacher's marks."""

import re
from contextlib import closing
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from benchmarks.launch import Server
from geoquiz import load_atlas
from geoquiz.gradebook.handing_in import InTray
from geoquiz.gradebook.marking import Marker
from geoquiz.gradebook.setting import assignment_in, set_for
from geoquiz.homework.code import codes_in
from geoquiz.homework.page import write_page
from geoquiz.homework.purpose import Purpose
from geoquiz.questions.attempt import total
from geoquiz.records.classes import Register, add_class
from geoquiz.records.database import Database
from geoquiz.sets import QuestionSet
from geoquiz.study.homework import Assignment
from tests.browser.page_window import answer, begin, open_question, sit_test
from tests.browser.test_maps import ON_PLACE, tap
from tests.browser.test_study import saved
from tests.browser.window import PHONE
from tests.classroom.school import sums
from tests.homework.pages import HOMEWORK, asked, code

QUESTIONS = asked(HOMEWORK)
SHORT = replace(
    HOMEWORK, set=replace(HOMEWORK.set, questions=HOMEWORK.set.questions[:3], countries=())
)


@pytest.fixture
def pupil(window, tmp_path):
    def open_page(assignment, mode="practice", **options):
        path = tmp_path / f"{assignment.id}-{mode}.html"
        if not path.exists():
            path.write_bytes(write_page(replace(assignment, mode=mode), "en", Purpose()))
        return window(
            path.as_uri(), **{"size": PHONE, "is_mobile": True, "has_touch": True, **options}
        )

    return open_page


def marks_in(screen, assignment):
    found = codes_in(screen.get_by_label("Your code").input_value())
    return [total(Marker(assignment).work_of(each.answers).sheets[0].answers) for each in found]


def test_practice_explains_every_kind_and_brings_misses_back(pupil):
    zoe, requests = pupil(HOMEWORK), []
    zoe.on("request", lambda request: requests.append(request.url))
    zoe.sees("Zoé’s <b>set</b>")
    zoe.sees("Practice · 13 questions · Due: Tuesday, September 8")
    zoe.check("page-door")
    begin(zoe)
    for number, question in enumerate(QUESTIONS):
        assert open_question(zoe, QUESTIONS) is question
        if number == 5:
            zoe.reload()
            zoe.sees("Question 6 of 13")
        zoe.check(f"page-{number}")
        answer(zoe, question, is_right=number not in (0, 6))
        zoe.sees("km away" if number == 6 else "On Sicily" if number == 0 else "Go on")
        zoe.check(f"page-{number}-explained") if number in (0, 6, 9, 11) else None
        zoe.press("Go on")
    for missed, is_right in ((0, False), (6, True), (0, True)):
        assert open_question(zoe, QUESTIONS) is QUESTIONS[missed]
        answer(zoe, QUESTIONS[missed], is_right)
        zoe.press("Go on")
    zoe.sees("11 out of 13")
    zoe.press("Where is Malta?", exact=False)
    zoe.check("page-result")
    assert marks_in(zoe, HOMEWORK) == [11]
    zoe.press("Start again"), zoe.press("My last code")
    assert marks_in(zoe, HOMEWORK) == [11]
    assert [url for url in requests if not url.startswith("data:")] == [zoe.url]


def test_a_test_shows_nothing_until_the_end_and_gives_each_pupil_an_order(pupil, tmp_path):
    zoe = pupil(HOMEWORK, "test")
    begin(zoe)
    first = open_question(zoe, QUESTIONS)
    answer(zoe, first, is_right=False)
    expect(zoe.locator(".gq-sign, .gq-explanation")).to_have_count(0)
    zoe.press("All questions")
    zoe.sees("12 questions have no answer yet")
    zoe.check("page-overview")
    zoe.press("Question 1 of 13")
    zoe.check("page-revisited")
    zoe.press("Next question")
    assert open_question(zoe, QUESTIONS) is not first
    zoe.reload()
    zoe.sees("Question 2 of 13")
    sit_test(zoe, QUESTIONS, right=12)
    (mark,) = marks_in(zoe, HOMEWORK)
    assert 12 <= mark < 13
    zoe.sees(f"{mark} out of 13")
    assert "GQ1" in saved(zoe, "Save the result file", tmp_path).read_text("utf-8")
    zoe.press("Copy the code")
    zoe.sees("Copied")
    order = zoe.texts(".gq-reviewed")

    zoe.press("Not you?")
    expect(zoe.locator("input[name=name]")).to_have_value("")
    begin(zoe, "Emma Roy")
    zoe.press("All questions"), zoe.press("Finish the test")
    zoe.check("page-finishing")
    zoe.press("Finish anyway")
    zoe.sees("0 out of 13")
    assert zoe.texts(".gq-reviewed") != order and sorted(zoe.texts(".gq-reviewed")) == sorted(order)
    zoe.press("Not you?")
    zoe.locator("input[name=name]").fill("martin  zoe"), zoe.press("Start")
    zoe.sees(f"{mark} out of 13")
    (next_pupil := zoe.context.new_page()).goto(zoe.url)
    expect(next_pupil.locator("input[name=name]")).to_have_value("")
    zoe.go("about:blank").go(next_pupil.url)
    expect(zoe.locator("input[name=name]")).to_have_value("")


def test_find_them_all_by_pointing_and_by_typing_in_the_pupils_language(pupil):
    atlas = load_atlas("fr")
    zoe = pupil(HOMEWORK, locale="fr-FR", size=(1024, 768), is_mobile=False)
    zoe.locator(".gq-door > button[type=button]").click()
    zoe.locator(".gq-stretch .gq-primary").click()
    places = HOMEWORK.set.places_in_play(atlas)
    for done in range(2):
        zoe.sees(f"{done} / {len(places)}")
        sought = next(place for place in places if place.name in zoe.texts(".gq-drill h2")[0])
        zoe.locator(".gq-porthole [data-code]").first.wait_for(state="attached")
        zoe.mouse.click(*zoe.evaluate(ON_PLACE, sought.code))
    zoe.sees(sought.name, ".gq-verdict")
    zoe.reload()
    zoe.sees(f"2 / {len(places)}")
    zoe.check("page-drill")
    zoe.locator("select").select_option("en")
    zoe.press("Start again"), zoe.press("By typing")
    for done in range(len(places)):
        zoe.sees(f"{done} / {len(places)}")
        lit = atlas[zoe.locator("path.gq-lit").first.get_attribute("data-code")]
        zoe.locator(".gq-typing input").fill(lit.name if done else "Atlantis")
        zoe.keyboard.press("Enter")
    zoe.sees(f"{len(places) - 1} out of {len(places)}")
    zoe.check("page-drill-end")
    zoe.press("Try the 1 missed again")
    zoe.sees("0 / 1")


def test_it_works_with_no_storage_and_says_what_to_do_with_no_script(pupil):
    zoe = pupil(SHORT, "test")
    zoe.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw 1 } })")
    zoe.reload()
    zoe.sees("This browser keeps nothing.")
    begin(zoe)
    sit_test(zoe, asked(SHORT), right=3)
    assert marks_in(zoe, SHORT) == [3]
    preview = pupil(SHORT, "test", java_script_enabled=False)
    expect(preview.get_by_text("ask your teacher for a web link")).to_be_visible()
    preview.picture("page-not-running")


def test_a_reload_comes_back_to_the_same_screen_with_what_was_half_typed(pupil):
    two = replace(HOMEWORK, set=QuestionSet("", HOMEWORK.set.questions[0:4:3]))
    begin(zoe := pupil(two))
    for question in asked(two):
        if question.mode == "typed":
            zoe.locator(".gq-typing input").fill("yaou")
            zoe.reload()
            expect(zoe.locator(".gq-typing input")).to_have_value("yaou")
        answer(zoe, question)
        zoe.reload()
        expect(zoe.get_by_role("img", name="Right").first).to_be_visible()
        zoe.press("Go on")
    assert marks_in(zoe, two) == [2]
    begin(emma := pupil(HOMEWORK, "test"))
    emma.press("Skip"), emma.press("Skip"), emma.reload()
    emma.sees("Question 3 of 13")
    emma.press("Not you?"), emma.reload()
    expect(emma.locator("input[name=name]")).to_have_value("")


def test_in_a_test_what_was_typed_is_kept_when_the_pupil_moves_on(pupil):
    typed = replace(HOMEWORK, set=QuestionSet("", HOMEWORK.set.questions[3:4]))
    begin(zoe := pupil(typed, "test"))
    zoe.locator(".gq-typing input").fill("yaounde")
    zoe.press("All questions"), zoe.press("Finish the test")
    assert marks_in(zoe, typed) == [1]


def test_a_second_window_cannot_answer_a_question_again(pupil):
    zoe = pupil(SHORT)
    begin(zoe)
    other = zoe.context.new_page()
    other.goto(zoe.url)
    answer(zoe, asked(SHORT)[0], is_right=False)
    expect(other.locator(".gq-step")).to_contain_text("Question 2 of 3")


def test_a_regions_map_is_tapped_and_judged(pupil):
    regions = load_atlas().maps["DE"]
    homework = Assignment("de1", "Länder", 3, QuestionSet.from_map(regions, ["locate"]))
    zoe, questions = pupil(homework, "test"), asked(homework)
    begin(zoe)
    for number in range(3):
        zoe.sees(f"Question {number + 1} of 3")
        tap(zoe, open_question(zoe, questions).about)
        zoe.check("page-regions") if not number else None
        zoe.press("It is here")
    zoe.press("Finish the test")
    zoe.sees("3 out of 3")
    assert marks_in(zoe, homework) == [3]


def test_a_class_that_was_asked_about_no_place_is_not_said_to_know_them(window, tmp_path):
    with closing(Database(tmp_path / "geoquiz.sqlite")) as database:
        register = Register(database, add_class(database, "4A"))
        register.add([("Ana", "")])
        set_for([register], sums(3), 3, load_atlas(), title="Sums", due="", mode="test")
        InTray(register).receive_codes(
            code(assignment_in(register, register.lessons()[0]), "Ana", 1)
        )
    with Server.dashboard(tmp_path) as server:
        teacher = window(f"{server.address}?page=classes")
        teacher.press("Open: 4A")
        teacher.sees("No answer here is about a place.")


def test_frozen_questions_go_to_two_classes_and_their_codes_come_back(window, tmp_path):
    with closing(Database(tmp_path / "geoquiz.sqlite")) as database:
        classes = [Register(database, add_class(database, name)) for name in ("4A", "4B")]
        classes[0].add([("Zoé Martin", "1"), ("Maximiliana Featherstonehaugh-Cholmondeley", "2")])
        classes[1].add([("Emma Roy", "3")])
    with Server.dashboard(tmp_path) as server:
        teacher = window(f"{server.address}?page=sets")
        teacher.get_by_role("listitem", name="European Union").get_by_text("Freeze").click()
        teacher.get_by_label("How many questions").select_option("5")
        expect(rows := teacher.locator(".gq-drawn-questions li")).to_have_count(5)
        before = rows.nth(1).inner_text()
        teacher.press("Swap: question 2")
        expect(rows.nth(1)).not_to_have_text(before, use_inner_text=True)
        shown = rows.all_inner_texts()
        teacher.reload()
        expect(rows).to_have_text(shown, use_inner_text=True)
        teacher.check("freeze")
        teacher.press("Freeze these questions")
        teacher.sees("These questions are frozen")
        teacher.check("frozen")
        teacher.press("Set homework")
        teacher.get_by_role("radio", name="Test").check()
        teacher.get_by_label("Due on").fill("2099-09-01")
        expect(teacher.get_by_text("That day has passed")).to_have_count(0)
        teacher.get_by_label("Due on").fill("2026-09-01")
        teacher.sees("That day has passed")
        teacher.get_by_label("4A").check(), teacher.get_by_label("4B").check()
        teacher.check("homework-setting")
        teacher.press("Set it")
        with teacher.expect_download() as download:
            teacher.press("Web page", exact=False)
        download.value.save_as(path := tmp_path / "page.html")

        with closing(Database(tmp_path / "geoquiz.sqlite")) as database:
            register = Register(database, 1)
            homework = assignment_in(register, register.lessons()[0])
        questions = asked(homework)
        assert [q.prompt for q in questions] == [text.split("\n")[0] for text in shown]
        zoe = window(path.as_uri(), size=PHONE)
        begin(zoe)
        zoe.press("All questions"), zoe.press("Finish the test"), zoe.press("Finish anyway")
        hers, cut = zoe.get_by_label("Your code").input_value(), code(homework, "Liam Roy", 5)[:50]
        others = [code(homework, name, 4, at=1_700_000_000) for name in ("Emma Roy", "Maximiliana")]
        teacher.press("Paste codes")
        teacher.locator("textarea").fill(
            f"Hello Miss,\n{hers}\nthanks\n{cut}\n" + "\n".join(others)
        )
        teacher.press("Take them in")
        teacher.sees("Handed in: 2 of 2")
        teacher.sees("Line 5 (Liam Roy): the code is cut short")
        teacher.sees(re.compile(r"Zoé Martin\s*Late\s*0 out of 5"), ".gq-handed-in")
        teacher.sees(re.compile(r"Mean\s*40%\s*80%"), ".gq-side-by-side")
        teacher.check("homework-codes")
        for tab in ("Progress", "Questions", "Marks", "The map"):
            teacher.get_by_role("radio", name=tab).check()
            teacher.locator(".gq-tall").wait_for()
            teacher.check(f"homework-{tab}")
            assert teacher.clipped(".gq-charts bdi") == []
        teacher.press("Five for today")
        teacher.sees("4A: five for today")
        expect(rows).to_have_count(5)
