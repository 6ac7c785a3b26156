"""Pupils who read another language, or read with difficulty, take part with their class."""

import io
from contextlib import closing

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from geoquiz import load_atlas
from geoquiz.homework.page import questions_of, write_page
from geoquiz.homework.purpose import Purpose
from geoquiz.locale import catalogue
from geoquiz.printing import printed
from geoquiz.questions.kinds import Locate, Typed
from geoquiz.records.classes import Register, add_class
from geoquiz.records.database import Database
from geoquiz.records.teacher import SavedSets
from geoquiz.sets import QuestionSet
from geoquiz.study.homework import Assignment
from tests.browser.flags_window import choose, pick
from tests.browser.page_window import begin
from tests.browser.test_phones import answered, option, phone, start, types, way_in  # noqa: F401
from tests.browser.window import PHONE

ar, uk = catalogue("ar").t, catalogue("uk").t

# Chromium has no voice here. The one that is not on the device comes first, and is the default.
VOICES = """window.said = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [
    { name: "far", lang: "en-GB", localService: false, default: true },
    { name: "near", lang: "en-US", localService: true },
    { name: "remote", lang: "uk-UA", localService: false },
  ],
  speak: ({ text, voice }) => said.push(`${voice.name} ${text}`),
  cancel() {},
} })"""


def tick(screen, *labels, t=str):
    screen.press(t("Reading help"))
    for label in labels:
        screen.get_by_role("checkbox", name=t(label)).check()


def test_one_quiz_in_ukrainian_in_arabic_and_with_reading_help(tmp_path, window, phone):  # noqa: F811
    one = QuestionSet("Egypt", countries=("EG",), topics=("capital",))
    with closing(Database(tmp_path / "geoquiz.sqlite")) as database:
        SavedSets(database).add(one)
        Register(database, add_class(database, "5B")).add([("Sam Reed", ""), ("Olena K", "")])
    with start(tmp_path, "--class-port=0") as server:
        teacher = window(f"{server.address}?class=1&tab=list")
        teacher.press("Edit: Sam Reed")
        teacher.get_by_role("checkbox", name="Fewer options").check()
        teacher.check("needs")
        teacher.press("Save")
        expect(teacher.locator("dialog")).to_have_count(0)
        teacher.go(server.address).press("Play with phones")
        address, code = way_in(teacher)
        olena = phone(address, "Olena", code, locale="uk-UA")
        omar = phone(address, "عمر", code, locale="ar-SY")
        sam = phone(address, "Sam", code)
        for pupil in (sam, olena):
            pupil.evaluate(VOICES + "; 0")
        tick(sam, "Larger, spaced text", "High contrast", "Read aloud")
        sam.get_by_role("combobox", name="Also name places in").select_option("pl")
        sam.check("help-panel")
        sam.press("Close")
        tick(olena, "Read aloud", t=uk)
        olena.sees(uk("This device has no voice of its own for that language."))
        olena.press(uk("Close"))

        teacher.press("Quiz")
        teacher.get_by_label("Question set").select_option(label="Egypt")
        teacher.press("Start the game")
        sam.sees("What is the capital of Egypt?Egipt")
        for name, pupil in {"uk": olena, "ar": omar, "helped": sam}.items():
            pupil.locator("button.gq-option").first.wait_for()
            pupil.check(f"{name}-phone")
        assert [p.locator("button.gq-option").count() for p in (olena, omar, sam)] == [4, 4, 3]
        said = sam.evaluate("said")
        assert (said[0], len(said)) == ("near What is the capital of Egypt?", 4)
        assert olena.evaluate("said") == []
        expect(omar.locator("html")).to_have_attribute("dir", "rtl")
        option(olena, "Каїр"), option(omar, "القاهرة"), option(sam, "Cairo")
        answered(teacher, 3)
        teacher.press("Show the answer")
        teacher.sees("Right answers: 3 of 3")
        omar.sees(ar("Right"))
        omar.check("ar-phone-result")


def test_the_games_and_study_run_from_right_to_left_and_their_maps_do_not(server, window):
    screen = window(server.address, locale="ar-EG")
    screen.locator(".gq-box").first.wait_for()
    screen.check("ar-home")
    screen.go(f"{server.address}?play=flags&players=Ana,عمر&seed=3")
    country = pick(screen, "ar")
    screen.check("ar-flags-question")
    # An Arabic keyboard, on which the key for A gives ش.
    letter = "ABCD"[screen.texts(".gq-option:enabled span").index(country.name)]
    screen.locator(".gq-asked h2").dispatch_event("keydown", {"key": "ش", "code": f"Key{letter}"})
    screen.locator(".gq-go-on").wait_for()
    screen.check("ar-flags-card")
    screen.go(f"{server.address}?play=conquest&players=Ana,عمر,Bo&seed=3")
    screen.locator(".gq-dialog, .gq-realm").first.wait_for()
    screen.check("ar-conquest-opening")
    screen.go(f"{server.address}?page=explore")
    screen.locator(".gq-porthole [data-code=PT]").first.wait_for(state="attached")
    west, east = (screen.locator(f"path[data-code={c}]").first.bounding_box() for c in ("BR", "IN"))
    assert west["x"] < east["x"]
    screen.check("ar-explore")
    screen.go(f"{server.address}?page=sets").sees("Ready-made sets")
    expect(screen.locator("html")).to_have_attribute("dir", "ltr")


def test_a_board_names_places_in_a_second_language_and_in_large_text(server, window):
    screen = window(server.address, locale="fr-FR")
    tick(screen, "Larger, spaced text", t=catalogue("fr").t)
    screen.locator(".gq-reading select").select_option("uk")
    screen.check("fr-help")
    screen.go(f"{server.address}?play=flags&players=Ana,Bo&seed=3")
    country = pick(screen, "fr")
    screen.check("fr-large-flags")
    choose(screen, f"{country.name}\n{load_atlas('uk')[country.code].name}")
    screen.sees(load_atlas("uk")[country.code].name, ".gq-go-on h2")


def opened(window, tmp_path, question_set, locale):
    homework = Assignment("lang1", "", 1, question_set)
    (path := tmp_path / "page.html").write_bytes(write_page(homework, "en", Purpose()))
    pupil = window(path.as_uri(), size=PHONE, locale=locale)
    begin(pupil)
    return pupil, questions_of(homework, load_atlas())


def test_homework_takes_an_answer_from_an_input_method(tmp_path, window):
    asked = QuestionSet("", (Typed("What is the capital of China?", ("Beijing",)),))
    pupil, _ = opened(window, tmp_path, asked, "zh-CN")
    pupil.locator("input[name=answer]").focus()
    keyboard = pupil.context.new_cdp_session(pupil.page)
    keyboard.send(
        "Input.imeSetComposition", {"text": "bei", "selectionStart": 3, "selectionEnd": 3}
    )
    keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "windowsVirtualKeyCode": 229})
    keyboard.send("Input.insertText", {"text": "北京"})
    expect(pupil.locator("input[name=answer]")).to_have_value("北京")
    pupil.keyboard.press("Enter")
    expect(pupil.locator(".gq-verdict .gq-sign")).to_have_attribute("data-outcome", "right")
    pupil.check("zh-homework")


NO_PLACE = "There is no place that way."
# Presses a key until that is said, and returns all that was. No frame is painted meanwhile.
SWEEP = """async (told, [key, last]) => {
  const [said, press] = [[], { key, shiftKey: true, bubbles: true }];
  while (!said.at(-1)?.startsWith(last)) {
    if (said.length > 999) throw new Error(`Never said: ${last}`);
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", press));
    await null;
    said.push(told.textContent);
  }
  return said;
}"""


@pytest.mark.parametrize("place", ["ZA", "US-TX"])
def test_a_map_question_is_answered_from_place_to_place(tmp_path, window, place):
    asked = QuestionSet("", (Locate("Where is it?", place=place),))
    pupil, _ = opened(window, tmp_path, asked, "en-GB")
    pupil.locator(".gq-porthole[data-map]").focus()
    told, on = pupil.locator(".gq-picker [aria-live]"), load_atlas().place(place).map
    pupil.keyboard.press("Shift+ArrowDown")
    expect(told).to_contain_text("km from end to end")
    told.evaluate(SWEEP, ["PageUp", NO_PLACE])
    reached = told.evaluate(SWEEP, ["PageDown", NO_PLACE])
    assert len(set(reached)) >= len(on)  # the world has its territories too
    assert not any(each.name in " ".join(reached) for each in on.values() if each.id != "ZA")

    def position(text):
        parts = (part.split("° ") for part in text.split(", ") if "°" in part)
        return [float(n) * (-1 if side in ("south", "west") else 1) for n, side in parts]

    goal = next(text for text in reached[:-1] if on.at(*position(text)) == on[place])
    told.evaluate(SWEEP, ["PageUp", goal])
    pupil.keyboard.press("Enter")
    pupil.check(f"stops-{place}")
    pupil.press("It is here")
    expect(pupil.locator(".gq-verdict .gq-sign")).to_have_attribute("data-outcome", "right")


def test_large_print_and_arabic_worksheets_keep_to_the_page(window):
    asked = QuestionSet("EU", countries=("FR", "PL", "IT"), topics=("country", "capital", "locate"))
    page = window("about:blank")
    for what, lang in (("worksheet-eased", "en"), ("worksheet", "ar")):
        page.set_content(printed(what, asked, load_atlas(lang)))
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        text = " ".join(each.extract_text() for each in PdfReader(io.BytesIO(page.pdf())).pages)
        assert ("Warsaw" in text) == (lang == "en")
    page.set_content(printed("worksheet-large", asked, load_atlas()))
    sizes = page.locator(".prompt, .options bdi").evaluate_all(
        "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    )
    assert min(sizes) == 24


def test_a_city_is_found_from_city_to_city(tmp_path, window):
    asked = QuestionSet("", (Locate("Where is Perth?", place="cities-AU-perth"),))
    pupil, _ = opened(window, tmp_path, asked, "en-GB")
    pupil.locator(".gq-porthole[data-map]").focus()
    told = pupil.locator(".gq-picker [aria-live]")
    told.evaluate(SWEEP, ["PageDown", "Oceania, 2"])
    for _ in range(8):
        before = told.text_content()
        if "32° south, 115" not in before:
            pupil.keyboard.press("Shift+ArrowLeft")
            expect(told).not_to_have_text(before)
    pupil.keyboard.press("Enter")
    expect(told).to_contain_text("Chosen, 32° south, 115")
