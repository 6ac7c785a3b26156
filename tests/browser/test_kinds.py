"""Matching, ordering and labelling, from the editor to the projector, phones, study and paper."""

import io
import os
from dataclasses import replace
from pathlib import Path

import pytest
from openpyxl import load_workbook
from PIL import Image, ImageDraw
from playwright.sync_api import expect
from pypdf import PdfReader

from geoquiz import load_atlas
from geoquiz.formats.pictures import keep_picture
from geoquiz.printing import printed
from geoquiz.questions.kinds import Label, Locate, Match
from geoquiz.questions.kinds.parts import Part
from geoquiz.records.database import Database
from geoquiz.records.teacher import SavedSets
from geoquiz.sets import QuestionSet
from tests.browser.test_phones import SMALL_PHONE, click_on, option, phone, start, way_in  # noqa: F401
from tests.browser.window import OLD_PROJECTOR
from tests.sets.examples import PEAKS, RIVERS, TOWNS, VOLCANO, read


def volcano():
    picture = Image.new("RGB", (600, 400), "lightblue")
    ImageDraw.Draw(picture).polygon([(40, 400), (260, 40), (340, 40), (560, 400)], "sienna")
    picture.save(file := io.BytesIO(), "png")
    return file.getvalue()


PICTURES = {}
QUESTIONS = (
    *(RIVERS, PEAKS, TOWNS, replace(VOLCANO, picture=keep_picture(volcano(), PICTURES))),
    Locate("Where is Lyon?", point=(45.76, 4.84), radius_km=50),
)
PARTS = QuestionSet("Parts", QUESTIONS, pictures=PICTURES)


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    database = Database((home := tmp_path_factory.mktemp("home")) / "geoquiz.sqlite")
    SavedSets(database).add(PARTS)
    database.close()
    with start(home) as server:
        yield server


def by_keys(screen, *texts):
    for text in texts:
        button = screen.locator("button.gq-option", has=screen.get_by_text(text, exact=True))
        screen.keyboard.press(button.get_attribute("aria-keyshortcuts").lower())
        expect(button).to_have_attribute("aria-pressed", "true")


def test_a_teacher_writes_each_kind(window, server, tmp_path):
    screen = window(f"{server.address}?page=sets")

    def fill(**fields):
        for label, text in fields.items():
            screen.get_by_label(label.replace("_", " "), exact=True).last.fill(text)

    def add(kind, number):
        screen.press("Add a question")
        expect(screen.locator(".gq-question-tools input")).to_have_value(str(number))
        screen.get_by_label("Kind", exact=True).select_option(kind)

    screen.press("New set")
    screen.get_by_label("My questions").check()
    screen.press("Match pairs")
    fill(Left_side_1="Egypt", Answer_1="Nile", Left_side_2="France", Question="Rivers?")
    screen.sees("only half filled in")
    screen.press("Add a wrong answer")
    fill(Answer_2="Seine", Wrong_answer_1="Po")
    screen.check("editor-match")
    add("order", 2)
    fill(Question="Highest first", Answer_1="K2", Answer_2="Everest")
    screen.locator(".gq-parts-form").get_by_label("Move up").nth(1).click()
    screen.check("editor-order")
    add("label", 3)
    fill(Question="Name them", Answer_1="Chad")
    click_on(screen, "TD")
    fill(Answer_2="Mali")
    click_on(screen, "ML")
    screen.check("editor-label")
    add("label", 4)
    (tmp_path / "volcano.png").write_bytes(volcano())
    screen.get_by_label("Add a picture").set_input_files(tmp_path / "volcano.png")
    screen.locator(".gq-marked img").wait_for()
    fill(Answer_1="crater")
    screen.locator(".gq-marked img").click()
    fill(Answer_2="slope")
    screen.get_by_label("Place label 2").press("ArrowLeft")
    screen.check("editor-picture")
    add("numeric", 5)
    fill(Question="How long?", Right_answer="6,650", Give_or_take="50 km")
    screen.sees("Right from 6\u202f600 to 6\u202f700.")
    screen.check("editor-number")

    screen.press("Export")
    with screen.expect_download() as download:
        screen.press("geoquiz set", exact=False)
    match, order, on_map, on_picture, number = read(download.value.path().read_bytes()).finished
    assert (match.shown_answers, match.extras) == (["Egypt → Nile", "France → Seine"], ("Po",))
    assert (order.answers, on_map.part_places) == (("Everest", "K2"), ("TD", "ML"))
    assert [part.at[0] for part in on_picture.parts] == pytest.approx([50, 48], abs=1)
    assert number.numbers == ((6650, 50),)


def test_the_projector_takes_keys_and_gives_teams_their_parts(window, school):
    screen = window(f"{school.address}?play=quiz&set=Parts&players=Ana,Bo")
    screen.sees("Match each country")
    by_keys(screen, "Nile", "Volga")
    expect(screen.get_by_role("button", name="Answer", exact=True)).to_be_disabled()
    screen.check("quiz-match")
    by_keys(screen, "Po")
    screen.press("Answer")
    screen.sees("Parts right: 2 of 3.")
    screen.press("One more part right: Bo", exact=False)
    screen.sees("0.33", ".gq-teams")
    screen.check("quiz-match-solved")
    for question in QUESTIONS[1:4]:
        screen.press("Next question")
        screen.sees(question.prompt)
        by_keys(screen, *question.answers)
        screen.check(f"quiz-{question.prompt[:4]}")
        screen.press("Answer")
        screen.sees("Right", ".gq-verdict")
    screen.press("Next question")
    click_on(screen, "CH")
    assert screen.locator("path[data-code=FR]").first.bounding_box()["width"] > 100
    screen.press("It is here")
    screen.sees("km away.")
    screen.check("quiz-lyon")


def test_phones_earn_partial_credit(window, school, phone):  # noqa: F811
    teacher = window(f"{school.address}?page=room")
    teacher.press("Open a room")
    address, code = way_in(teacher)
    ana = phone(address, "Ana", code, size=SMALL_PHONE)
    teacher.go(f"{school.address}?page=room&play=quiz")
    teacher.get_by_label("Question set").select_option(label="Parts")
    teacher.get_by_label("In random order").uncheck()
    teacher.press("Start the game")
    for question in QUESTIONS[:4]:
        ana.sees(question.prompt)
        for text in ("Nile", "Volga", "Po") if question is RIVERS else question.answers:
            option(ana, text)
        ana.check(f"phone-{question.prompt[:4]}"), teacher.check(f"room-{question.prompt[:4]}")
        ana.get_by_role("button", name="Answer", exact=True).tap()
        teacher.sees("Answers: 1 of 1")
        teacher.press("Show the answer")
        ana.sees("Parts right: 2 of 3." if question is RIVERS else "Right")
        (
            ana.check(f"phone-{question.prompt[:4]}-solved"),
            teacher.check(f"room-{question.prompt[:4]}-solved"),
        )
        teacher.press("Next question")
    ana.sees("3.67 out of 4")
    ana.locator(".gq-porthole path").first.wait_for(state="attached")
    ana.check("phone-lyon")
    ana.press("I don’t know")
    teacher.press("Show the answer"), teacher.press("See the score")
    with teacher.expect_download() as download:
        teacher.press("Download the", exact=False)
    marks = load_workbook(io.BytesIO(download.value.path().read_bytes())).active
    assert [cell.value for cell in marks[2]][3:5] == [3.67, 5]


def test_study_shows_which_parts_were_wrong(window, school):
    pupil = window(f"{school.address}?page=study")
    pupil.get_by_role("textbox").first.fill("Cy")
    pupil.keyboard.press("Enter")
    pupil.get_by_label("Question set").select_option(label="Parts")
    pupil.press("Start", exact=False)
    while not pupil.texts(".gq-asked h2")[0].startswith("Match"):
        pupil.press("I don’t know"), pupil.press("Go on")
        pupil.get_by_role("button", name="I don’t know").wait_for()
    by_keys(pupil, "Nile", "Po", "Seine")
    pupil.press("Answer")
    pupil.sees("Parts right: 1 of 3.")
    assert pupil.texts(".gq-gaps s") == ["Po", "Seine"]
    pupil.check("study-match")


def test_a_worksheet_has_the_parts_and_its_key_their_letters(browser):
    page = browser.new_page()
    page.set_content(printed("worksheet", PARTS, load_atlas()))
    if folder := os.environ.get("GEOQUIZ_SHOTS"):
        page.pdf(path=Path(folder) / "parts.pdf", format="A4")
    text = " ".join(each.extract_text() for each in PdfReader(io.BytesIO(page.pdf())).pages)
    assert all(word in text for word in ("Thames", "Turin", "magma", "Egypt"))
    offered = page.locator(".parts").first.locator("ul").last.locator("li").all_inner_texts()
    by_letter = dict(each.split() for each in offered)
    letters = page.locator(".key li").first.locator("p b").all_inner_texts()
    assert [by_letter[letter] for letter in letters] == ["Nile", "Seine", "Po"]


def test_ten_long_parts_and_oceania_can_be_read_on_an_old_projector(window, tmp_path):
    atlas, words = load_atlas(), "the wearing away of rock by water, wind and ice, number"
    capitals = (atlas[code] for code in "AT SK HU CZ SI HR PL DE RS RO".split())
    questions = (
        Match("Terms", tuple(Part(f"{words} {n}", f"Erosion {n}") for n in range(10))),
        Label("Capitals", tuple(Part(each.capitals[0], at=each.position) for each in capitals)),
        Locate("Sydney", point=(-33.9, 151.2)),
    )
    SavedSets(database := Database(tmp_path / "geoquiz.sqlite")).add(QuestionSet("Ten", questions))
    database.close()
    with start(tmp_path) as server:
        screen = window(f"{server.address}?play=quiz&set=Ten&players=Ana", size=OLD_PROJECTOR)
        for question in questions[:2]:
            screen.sees(question.prompt, ".gq-asked h2")
            by_keys(screen, *question.answers)
            for control in screen.locator(".gq-bank button, .gq-part-lists .gq-primary").all():
                expect(control).to_be_in_viewport(ratio=0.99)
            screen.check(f"ten-{question.prompt}")
            screen.press("Answer")
            expect(screen.locator("li.gq-gap").last).to_be_in_viewport(ratio=0.99)
            screen.check(f"ten-{question.prompt}-solved")
            screen.press("Next question")
        expect(screen.locator("path[data-code=AU]")).to_be_in_viewport()
        screen.check("sydney")
        screen.go("about:blank")
