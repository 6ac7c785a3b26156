"""A pupil studies on Binder and hands homework in, and the teacher marks it."""

import re
from contextlib import closing

from openpyxl import load_workbook
from playwright.sync_api import expect

from benchmarks.launch import Server
from geoquiz import load_atlas
from geoquiz.gradebook.sample import simulated_class
from geoquiz.records.database import Database
from tests.browser.test_phones import click_on
from tests.browser.window import PHONE


def saved(window, label, folder):
    with window.expect_download() as download:
        window.press(label)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def answers_anything(pupil, seen=None):
    """Plays a sitting to its end, and looks once at each kind of screen."""
    stage = pupil.locator(".gq-teams .gq-button").last
    while True:
        expect(stage).not_to_have_text("Go on")
        if stage.inner_text() != "I don’t know":
            return
        marks = (".gq-flag-options", ".gq-locator", ".gq-tag", ".gq-typing", ".gq-here", ".gq-flag")
        kind = next((mark[4:] for mark in marks if pupil.locator(mark).count()), "words")
        is_new = seen is not None and kind not in seen
        if is_new:
            seen.add(kind)
            pupil.check(f"study-{kind}")
        if kind == "typing":
            pupil.keyboard.type("Peru\n")
        elif kind == "here":
            pupil.locator(".gq-porthole").click()
            pupil.press("It is here")
        else:
            pupil.keyboard.press("b")
        expect(stage).to_have_text("Go on")
        if is_new:
            pupil.check(f"study-{kind}-taught")
        pupil.enter()


def test_the_world_is_explored_by_search_by_click_and_by_figure(server, window):
    visitor = window(server.address)
    visitor.sees("Explore the world")
    visitor.check("home-ways")
    visitor.press("Explore the world")
    visitor.get_by_role("searchbox").fill("lima")
    visitor.keyboard.press("Enter")
    visitor.sees("Lima", ".gq-country-card h2")
    visitor.locator(".gq-country-card").get_by_role("button", name="Peru").click()
    visitor.sees("Peru", ".gq-country-card h2")
    visitor.check("explore")
    visitor.press("Bolivia")
    visitor.sees("Sucre", ".gq-country-card")
    visitor.get_by_label("Colour by:").select_option("population")
    visitor.sees("From", ".gq-key")
    fill = "(code) => getComputedStyle(document.querySelector(`.gq-in-${code}`)).fill"
    india, china, iceland = (visitor.evaluate(fill, code) for code in ("IN", "CN", "IS"))
    assert india == china != iceland
    click_on(visitor, "BR")
    visitor.sees("Brazil", ".gq-country-card h2")
    visitor.press("Zoom out"), visitor.press("Zoom out"), visitor.press("Zoom out")
    visitor.check("explore-coloured")


def test_a_pupil_studies_on_binder_hands_in_and_is_marked(tmp_path, server, window):
    teacher = window(f"{server.address}?page=classes")
    teacher.press("New class")
    teacher.get_by_label("The class’s name").fill("4B")
    teacher.locator("textarea").fill("Nom\tId\nMartin Zoé\t0042\n=1+1\t0043\nDiallo Awa\t0044")
    teacher.check("class-new")
    teacher.press("Make the class")
    teacher.check("class-preview")
    teacher.press("Add these pupils")
    teacher.sees("3 pupils")
    teacher.check("class-list")
    teacher.get_by_role("radio", name="Homework").check()
    teacher.press("Set homework")
    teacher.get_by_label("How many questions").select_option("5")
    teacher.press("Set it")

    arguments = ("geoquiz", "--no-browser", "--port=0")
    with Server(tmp_path / "binder", *arguments, settings={"BINDER_LAUNCH_HOST": "1"}) as binder:
        teacher.get_by_text("With Binder or a hub").click()
        teacher.locator("input[name=address]").fill(f"{binder.address}?token=secret")
        teacher.press("Make the link")
        link = teacher.get_by_label("The homework’s link", exact=True).input_value()
        assert "secret" not in link

        pupil = window(link)
        pupil.sees("Homework is waiting: Europe · ")
        pupil.sees("Binder forgets everything")
        pupil.check("study-who")
        pupil.get_by_label("Your name").fill("zoe martin")
        pupil.press("Start")
        answers_anything(pupil)
        score = int(re.search(r"(\d) out of 5", pupil.texts(".gq-tally h2")[0])[1])
        result = saved(pupil, "Download my result", tmp_path)
        pupil.press("Done")
        for label in ("Find the flag", "Whose capital?", "Name the lit one"):
            pupil.get_by_label(label).check()
        pupil.check("study-home")
        pupil.press("Start")
        answers_anything(pupil, seen=set())
        pupil.sees("answers are not in your file yet")
        pupil.check("study-summary")
        progress = saved(pupil, "Download my progress", tmp_path)
        expect(pupil.locator(".gq-binder b")).to_have_count(0)
        legend = pupil.texts(".gq-key li")

    at_school = window(f"{server.address}?page=study", size=PHONE)
    at_school.locator("input[type=file]").first.set_input_files(progress)
    at_school.sees("zoe martin")
    assert at_school.texts(".gq-key li") == legend
    at_school.check("study-home")
    at_school.press("Start")
    asked = at_school.texts(".gq-asked")
    at_school.reload()
    assert at_school.texts(".gq-asked") == asked
    at_school.check("study-narrow")

    (broken := tmp_path / "broken.json").write_text(result.read_text()[:200])
    teacher.locator("input[type=file]").set_input_files([result, broken, result, progress])
    teacher.sees("3 results were read.")
    teacher.sees("broken.json is damaged")
    teacher.sees("Missing: =1+1 · Diallo Awa")
    assert teacher.texts(".gq-handed-in b") == [f"{score} out of 5"]
    teacher.check("class-homework")
    teacher.get_by_role("radio", name="Marks").check()
    sheet = load_workbook(saved(teacher, "XLSX", tmp_path)).active
    assert list(sheet.iter_rows(min_row=2, values_only=True)) == [
        ("Martin Zoé", "0042", score * 4, score * 4),
        ("=1+1", "0043", None, None),
        ("Diallo Awa", "0044", None, None),
    ]


def test_a_terms_results_are_shown_backed_up_and_restored(server, window, tmp_path):
    with closing(Database(server.home / "geoquiz.sqlite")) as database:
        number = simulated_class(database, pupils=28, lessons=14).class_id
    teacher = window(f"{server.address}?class={number}")
    worst = teacher.texts(".gq-review .gq-name")[0]
    assert worst in {country.name for country in load_atlas().values()}
    teacher.check("class-map")
    for tab, mark in (
        ("Progress", ".gq-chart"),
        ("Questions", ".gq-by-question"),
        ("Marks", "td b"),
    ):
        teacher.get_by_role("radio", name=tab).check()
        teacher.locator(mark).first.wait_for()
        teacher.check(f"class-{tab.lower()}")
    teacher.get_by_role("radio", name="The map").check()
    teacher.press("Make a set from the mistakes")
    teacher.sees("20", ".gq-desk")
    assert teacher.get_by_label("Title").input_value() == "Simulated class: to look at again"
    teacher.picture("class-next-lesson")

    teacher.go(f"{server.address}?page=classes")
    backup = saved(teacher, "Back everything up", tmp_path)
    teacher.check("classes")
    teacher.press("Open: Simulated class")
    teacher.get_by_role("radio", name="Class list").check()
    teacher.press("Delete the class")
    teacher.press("Delete")
    teacher.press("Restore a backup")
    assert "Simulated class" not in teacher.texts(".gq-desk")[0]
    teacher.locator("input[type=file]").set_input_files(backup)
    teacher.sees("28 pupils")
