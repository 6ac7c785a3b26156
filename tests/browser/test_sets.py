"""A teacher's Sunday, tried as a new user would."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from geoquiz import load_atlas
from geoquiz.locale import catalogue
from geoquiz.printing import printed
from geoquiz.sets.exchange import give_out
from geoquiz.sets.ready_made import ready_made
from tests.browser.flags_window import choose, phase_is, pick, scores
from tests.browser.test_phones import click_on
from tests.browser.window import CLIPPED, OLD_PROJECTOR, PHONE, PROJECTOR
from tests.sets.examples import DOT, EVERY_KIND, read
from tests.sets.test_any_file import FILES
from tests.sets.test_formats import MOODLE


def print_and_play(screen, on_paper):
    screen.press("Print")
    screen.press("Worksheet", exact=False)
    expect(screen.frame_locator("iframe").locator("main")).to_contain_text(on_paper)
    screen.keyboard.press("Escape")
    screen.press("Play")
    screen.press("Quiz", exact=False)
    screen.press("Start the game")
    phase_is(screen, "ask")


def test_eu_capitals_fifteen_questions_in_french(window, server):
    screen = window(server.address)
    for name in ("Question sets", "New set", "European Union"):
        screen.press(name)
    screen.get_by_label("Language of the questions").select_option("fr")
    screen.get_by_label("Title").press_sequentially("Capitales de l’UE")
    screen.sees("15 questions")
    screen.wait_for_timeout(500)
    screen.reload()
    expect(screen.get_by_label("Title")).to_have_value("Capitales de l’UE")
    print_and_play(screen, "Quelle est la capitale")
    for number in range(1, 16):
        screen.sees(f"Question {number} of 15")
        screen.keyboard.press("PageDown")
        phase_is(screen, "reveal")
        screen.keyboard.press("2")
        screen.keyboard.press("PageDown")
    screen.sees("Winner: Blue!")
    assert scores(screen) == [0, 15, 0]


def test_pasting_two_columns(window, server):
    screen = window(f"{server.address}?page=sets")
    screen.press("Paste questions")
    screen.locator("textarea").fill(
        "Pays\tCapitale\nPérou\tLima\nTchad\t\nGrèce\tAthènes\n<b>Chili</b>\tSantiago"
    )
    screen.press("Read them")
    screen.sees("3 imported, 1 skipped")
    screen.sees("row 3: column B is empty.")
    screen.get_by_label("Wording, if you want one").fill("Capitale : … ?")
    screen.sees("Capitale : <b>Chili</b> ?")
    screen.press("Keep these questions")
    print_and_play(screen, "Capitale : <b>Chili</b> ?")
    choose(screen, "Lima")
    screen.sees("Right", ".gq-verdict")


def test_dropping_in_a_moodle_export(window, server):
    screen = window(f"{server.address}?page=sets")
    dropped = screen.evaluate_handle(
        "(text) => { const drop = new DataTransfer();"
        " drop.items.add(new File([text], 'old.xml')); return drop; }",
        MOODLE + " " * 2_500_000,
    )
    screen.locator(".gq-desk").dispatch_event("drop", {"dataTransfer": dropped})
    screen.sees("2 imported, 1 skipped")
    screen.press("Keep these questions")
    print_and_play(screen, "Trinidad & Tobago")
    assert (
        screen.locator(".gq-illustration").evaluate(
            "(image) => image.decode().then(() => image.naturalWidth)"
        )
        == 1
    )
    screen.keyboard.type("trinidad and tobago\n")
    screen.sees("Trinidad & Tobago", ".gq-revealed")
    expect(screen.locator(".gq-verdict .gq-sign")).to_have_attribute("data-outcome", "right")


def test_a_question_written_in_the_editor_is_its_cards_fact_in_flags(window, server, tmp_path):
    screen = window(f"{server.address}?page=sets")
    screen.press("New set")
    screen.get_by_label("My questions").check()
    screen.press("Find on the map")
    screen.get_by_label("Question", exact=True).last.fill("Where is São Tomé?")
    screen.get_by_label("A point").check()
    click_on(screen, "ST")
    screen.get_by_label("Country", exact=True).select_option("GH")
    (tmp_path / "dot.png").write_bytes(DOT)
    screen.get_by_label("Add a picture").set_input_files(tmp_path / "dot.png")
    expect(screen.locator(".gq-thumbnail")).to_be_visible()
    screen.press("Export")
    with screen.expect_download() as download:
        screen.press("geoquiz set", exact=False)
    [question] = read(download.value.path().read_bytes())
    assert question.point == pytest.approx((0.3, 6.6), abs=1) and question.picture
    screen.press("Play")
    screen.press("Flags of the World", exact=False)
    screen.press("Start the game")
    choose(screen, pick(screen).name)
    screen.press("Go on: up to +2")
    choose(screen, "Accra")
    click_on(screen, "ST")
    screen.press("It is here")
    phase_is(screen, "round_over")
    assert scores(screen)[0] == 2 + 2
    expect(screen.locator(".gq-world path.gq-in-RU").first).to_be_visible()


def test_tiny_countries_can_be_tapped_on_a_phone(window, server):
    screen = window(f"{server.address}?page=sets", size=PHONE, has_touch=True)
    screen.press("New set")
    screen.locator("path.gq-in-RU").first.wait_for()
    screen.locator(".gq-porthole").scroll_into_view_if_needed()
    for code in ("VA", "BH", "MT", "TV"):
        box = screen.locator(f".gq-speck[data-code={code}]").bounding_box()
        screen.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(screen.locator(f"option[value={code}]")).to_contain_text("✓")


@pytest.mark.parametrize(
    ("size", "lang"), [(PROJECTOR, "fr"), (OLD_PROJECTOR, "de"), (PHONE, "es")]
)
def test_every_screen_fits_and_is_accessible(window, server, tmp_path, size, lang):
    t, screen = catalogue(lang).t, window(f"{server.address}?page=atlas", size=size, locale=lang)
    screen.get_by_label(t("Country"), exact=True).select_option("BO")
    screen.locator(".gq-facts").wait_for()
    screen.check("corrections")
    screen.press(t("Home"))
    screen.press(t("Question sets"))
    screen.sees(t("Ready-made sets"))
    screen.check("sets")
    files = {
        "wide.csv": b"Peru;PE;Lima\nChad;TD;\nChile;CL;Santiago",
        "all.geoquiz": give_out(EVERY_KIND, "geoquiz", load_atlas())[0],
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
        screen.get_by_label(t("Import a file")).set_input_files(tmp_path / name)
        screen.sees(name)
        screen.check(f"import-{name[:3]}")
        screen.press(t("Cancel" if name == "wide.csv" else "Keep these questions"))
    for place in (0, 4, 5):
        screen.locator(".gq-question-list li button").nth(place).click()
        expect(screen.locator("textarea")).to_have_value(EVERY_KIND.questions[place].prompt)
        screen.check(f"editor-{place}")
    screen.get_by_label(t("From the atlas")).check()
    screen.check("editor-atlas")
    screen.get_by_label(t("See it as a pupil")).check()
    screen.sees("Etna", ".gq-previewing")
    screen.press(t("Play"))
    screen.press(t("The whole class, or up to 5 teams"), exact=False)
    screen.sees(t("In random order"))
    screen.check("quiz-setup")
    screen.press(t("Start the game"))
    for place in range(len(EVERY_KIND)):
        for phase in ("ask", "reveal"):
            phase_is(screen, phase)
            if place in (0, 1, 5):
                screen.check(f"quiz-{phase}-{place}")
            screen.locator(".gq-teams > .gq-primary").dispatch_event("click")
    phase_is(screen, "over")
    screen.check("quiz-over")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_printed_pages_fit_the_paper_and_each_back_lies_behind_its_front(browser, paper):
    atlas, page = load_atlas("de"), browser.new_page()

    def pages(what, key):
        page.set_content(printed(what, ready_made(atlas)[key], atlas))
        return PdfReader(io.BytesIO(page.pdf(format=paper))).pages

    assert len(pages("map", "eu")) == 2
    assert len(pages("worksheet", "first")) in (4, 6)
    page.set_content(printed("conquest", ready_made(atlas)["world"], atlas))
    assert page.locator(".deck > div").count() == 88 + 12
    assert page.locator(".deck > div").evaluate_all(CLIPPED) == []
    assert len(PdfReader(io.BytesIO(page.pdf(format=paper))).pages) <= 11
    assert len(pages("cards", "africa")) == 2 * 8 + 3
    fronts, backs = (
        page.locator(".cards").nth(side).locator(".card").all_inner_texts() for side in (0, 1)
    )
    for place, front in enumerate(fronts):
        country = next(c for c in atlas.values() if backs[place ^ 1].startswith(f"{c.name}\n"))
        assert front == country.flag_description
    assert (
        page.evaluate(
            "[...document.querySelectorAll('.card')]"
            ".filter((c) => c.scrollHeight > c.clientHeight).length"
        )
        == 0
    )
    page.close()


def test_a_decimal_comma_typed_in_the_editor_is_kept(window, server):
    screen = window(f"{server.address}?page=sets")
    screen.press("New set")
    screen.get_by_label("My questions").check()
    screen.press("Number")
    screen.locator("textarea").fill("Half of seven?")
    screen.get_by_label("Right answer").press_sequentially("3,5")
    screen.get_by_label("See it as a pupil").check()
    screen.get_by_label("Half of seven?").fill("35")
    screen.press("Answer")
    screen.sees("3.5", ".gq-revealed")


def test_a_table_is_put_right_on_the_spot(window, server):
    screen = window(f"{server.address}?page=sets")
    text = "Soru;Seçenek 1;Seçenek 2;Not\nMısır’ın başkenti?;Kahire;İskenderiye;Nil kıyısında"
    file = {"name": "sorular.csv", "mimeType": "text/csv", "buffer": text.encode("cp1254")}
    screen.locator("input[type=file]").set_input_files(file)
    screen.sees("The text was read as")
    screen.get_by_label("Encoding").select_option("cp1254")
    screen.sees("Mısır’ın başkenti?", ".gq-grid-preview")
    screen.sees("0 imported, 1 skipped")
    screen.get_by_label("The first option is always the right one").click()
    screen.sees("1 imported, 0 skipped")
    screen.get_by_label("Column D").select_option(label="Explanation")
    expect(screen.get_by_text("These columns were not read")).to_have_count(0)
    screen.check("import-table")
    screen.press("Keep these questions")
    expect(screen.get_by_label("Explanation", exact=False)).to_have_value("Nil kıyısında")


def test_a_class_list_comes_from_a_file(window, server):
    screen = window(f"{server.address}?page=classes")
    screen.press("New class")
    screen.get_by_label("The class’s name").fill("5A")
    screen.locator("dialog input[type=file]").set_input_files(FILES / "class_canvas.txt")
    screen.sees("1 pupil")
    screen.get_by_label("Column B").select_option(label="Not read")
    screen.sees("were not read: B, C")
    screen.press("Add these pupils")
    screen.sees("5A", "h1")
    screen.sees("Doe, Ana", ".gq-members-of-class")
