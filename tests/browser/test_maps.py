"""Regions, rivers and a teacher's own town: from the shelf to phones, study, marks and paper."""

import re

import pytest
from playwright.sync_api import expect

from geoquiz import QuestionSet, load_map, read_map
from geoquiz.records.classes import Register, add_class
from geoquiz.records.database import Database
from geoquiz.records.teacher import SavedSets
from tests.browser.test_phones import option, phone, start, types, way_in  # noqa: F401
from tests.browser.window import OLD_PROJECTOR, PHONE
from tests.maps.files import TOWN, kmz

# A pixel of a place: its dot, or else the middle of its line, or else a spot well inside it.
ON_PLACE = """(mark) => {
  const all = [...document.querySelectorAll(`.gq-porthole [data-code="${mark}"]`)];
  const found = all.filter((each) => !each.hidden).pop();
  const { x, y, width, height } = found.getBoundingClientRect();
  if (!found.getCTM || found.classList.contains("gq-point")) return [x + width / 2, y + height / 2];
  const matrix = found.getScreenCTM();
  if (found.classList.contains("gq-line")) {
    const at = found.getPointAtLength(found.getTotalLength() / 2).matrixTransform(matrix);
    return [at.x, at.y];
  }
  const box = found.closest(".gq-porthole").getBoundingClientRect();
  const inside = (a, b) => a > box.left + 9 && a < box.right - 60 && b > box.top + 9
    && b < box.bottom - 60
    && found.isPointInFill(new DOMPoint(a, b).matrixTransform(matrix.inverse()));
  for (const room of [20, 9, 4, 2, 0]) {
    for (let step = 0; step < 1600; step++) {
      const [a, b] = [x + (width * (step % 40)) / 40, y + (height * Math.floor(step / 40)) / 40];
      const around = [[0, 0], [room, 0], [-room, 0], [0, room], [0, -room]];
      if (around.every(([across, down]) => inside(a + across, b + down))) return [a, b];
    }
  }
  return [x + width / 2, y + height / 2];
}"""


def tap(screen, place):
    screen.locator(f'.gq-porthole [data-code="{place.mark}"]').first.wait_for(state="attached")
    screen.locator(".gq-porthole").scroll_into_view_if_needed()
    point = screen.evaluate(ON_PLACE, place.mark)
    screen.touchscreen.tap(*point) if screen.is_phone else screen.mouse.click(*point)


def zoomed(screen):
    """Whether the view is closer than the whole map, whose scale bar says 200 km or more."""
    return int(screen.texts(".gq-scale-bar")[0].split()[0]) < 200


def sought(screen, on, where="h2"):
    screen.sees("Find it on the map", where)
    return on.find(re.search(r"map: (.+)\.$", screen.texts(where)[0])[1])


def lit(screen, on):
    mark = screen.locator("path.gq-lit").first.get_attribute("data-code")
    return next(place for place in on.values() if place.mark == mark)


def from_the_shelf(screen, words, title, button):
    screen.get_by_label("Search the ready-made sets").fill(words)
    card = screen.get_by_role("listitem", name=title, exact=True)
    card.locator("img").wait_for()
    card.get_by_role("button", name=button).click()


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with start(tmp_path_factory.mktemp("home")) as server:
        yield server


@pytest.mark.quick
def test_the_french_regions_from_the_shelf_to_the_projector(window, school):
    screen, france = window(f"{school.address}?page=sets", size=OLD_PROJECTOR), load_map("FR")
    screen.locator(".gq-sketch img").nth(3).wait_for()
    screen.check("maps-shelf")
    from_the_shelf(screen, "france", "France: regions", "Play")
    screen.press("Quiz", exact=False), screen.press("Start the game")
    seen = set()
    for number in range(1, 7):
        screen.sees(f"Question {number} of")
        text = screen.texts(".gq-asked h2")[0]
        seen.add(kind := "find" if "Find" in text else "lit" if "lit" in text else "capital")
        if kind == "find":
            tap(screen, sought(screen, france, ".gq-asked h2"))
            screen.check("maps-france-find")
            screen.press("It is here")
        elif kind == "lit":
            name = lit(screen, france).name
            screen.check("maps-france-lit")
            screen.get_by_role("button", name=name, exact=True).click()
        else:
            screen.press(france.find(text.rpartition(":")[0]).capitals[0])
        screen.sees("Right", ".gq-verdict")
        screen.press("Next question")
    assert seen == {"find", "lit", "capital"}


@pytest.mark.parametrize(("key", "size"), [("FR", PHONE), ("US", PHONE), ("ES", OLD_PROJECTOR)])
def test_every_place_can_be_hit_in_a_drill_with_its_insets(window, school, key, size):
    touch = {"has_touch": True, "is_mobile": True} if size == PHONE else {}
    screen, on = window(f"{school.address}?drill={key}", size=size, **touch), load_map(key)
    for number in range(len(on)):
        screen.sees(f"{number} / {len(on)}")
        place = sought(screen, on, ".gq-drill h2")
        if number == len(on) // 2:
            screen.check(f"maps-drill-{key}")
        tap(screen, place)
        screen.wait_for_timeout(500 if touch else 0)  # or the next would be a double tap
        if (
            touch
            and screen.locator(".gq-drill h2", has_text=f": {place.name}.").count()
            and zoomed(screen)
        ):
            tap(screen, place)  # the first tap near a small place only came closer
            screen.wait_for_timeout(500)
    screen.sees(f"{len(on)} out of {len(on)}")
    screen.sees("A new personal best!")


def test_a_typed_drill_outlives_a_reload_and_brings_its_misses_back(window, school):
    screen, britain = window(f"{school.address}?drill=GB"), load_map("GB")
    screen.get_by_role("radio", name="By typing").click()
    missed = lit(screen, britain)
    types(screen, "Narnia")
    screen.sees("1 / 4")
    screen.reload()
    for number in range(1, 4):
        screen.sees(f"{number} / 4")
        types(screen, lit(screen, britain).name.lower())
    screen.sees("3 out of 4 · 0:")
    screen.get_by_label("Show the clock").uncheck()
    expect(screen.locator(".gq-drill h2")).to_have_text("3 out of 4")
    screen.check("maps-drill-end")
    screen.press("Try the 1 missed again")
    screen.sees("0 / 1")
    assert lit(screen, britain) == missed
    screen.check("maps-drill-typed")


def test_explore_finds_any_place_and_opens_a_countrys_regions(window, school):
    screen = window(f"{school.address}?page=explore")
    screen.locator(".gq-place-name").first.wait_for()
    screen.check("maps-explore")
    wanted = {"Sahara": "Sahara", "Kiev": "Kyiv", "Guadeloupe": "Guadeloupe", "Lyon": "Lyon"}
    for typed, name in (wanted | {"UK": "United Kingdom"}).items():
        screen.get_by_label("Find any place").fill(typed)
        screen.keyboard.press("Enter")
        expect(screen.locator(".gq-country-card h2")).to_have_text(name)
        screen.locator(".gq-place-name", has_text=name).first.wait_for()
        screen.picture(f"maps-explore-{typed}")
    screen.press("United Kingdom: nations")
    tap(screen, load_map("GB")["GB-WLS"])
    screen.sees("Cardiff", ".gq-country-card")
    screen.check("maps-explore-regions")
    screen.press("Find them all")
    screen.sees("0 / 4")


def test_a_kmz_of_a_town_is_played_on_phones_and_marked(window, school, phone, tmp_path):  # noqa: F811
    (path := tmp_path / "our town.kmz").write_bytes(kmz(TOWN))
    teacher = window(f"{school.address}?page=sets")
    teacher.get_by_label("Import a file").set_input_files(path)
    teacher.sees("6 places")
    teacher.locator(".gq-place-name", has_text="Castle").wait_for()
    teacher.get_by_label("Built").check()
    teacher.check("maps-import")
    teacher.press("Keep this map")
    teacher.locator("path.gq-lit").first.wait_for(state="attached")
    teacher.check("maps-editor-own")
    teacher.go(f"{school.address}?page=room").press("Open a room")
    address, code = way_in(teacher)
    ana = phone(address, "Ana", code)
    teacher.go(f"{school.address}?page=room&play=quiz")
    teacher.get_by_label("Question set").select_option(label="Ludlow")
    teacher.press("Start the game")
    town = read_map(path)
    for number in range(1, 7):
        ana.sees(f"Question {number} of")
        text = ana.texts(".gq-asked h2")[0]
        if "Find" in text:
            tap(ana, sought(ana, town))
            ana.check("maps-phone-find"), teacher.check("maps-room-find")
            ana.press("It is here")
        elif "lit" in text:
            name = lit(ana, town).name
            # Here axe-core sometimes takes the table, and not the paper, for a link's background.
            ana.picture("maps-phone-lit"), teacher.check("maps-room-lit")
            option(ana, name)
        else:
            option(ana, town.find(text.partition(":")[0]).facts["Built"])
        teacher.sees("Answers: 1 of 1")
        teacher.press("Show the answer")
        ana.sees(f"{number} out of {number}")
        teacher.picture(f"maps-room-shown-{text[:4]}")
        teacher.press("Next question")


def test_a_teacher_chooses_places_on_any_map_and_draws_their_own(window, school):
    screen = window(f"{school.address}?page=sets")
    screen.press("New set")
    screen.get_by_label("Map", exact=True).select_option(label="Rivers")
    screen.press("Africa")
    screen.sees("places are above this level")
    screen.check("maps-editor-rivers")
    screen.press("Clear")
    screen.get_by_role("radio", name="My map", exact=True).click()
    for form, name, clicks in (("A point", "Base camp", 1), ("An area", "Reserve", 3)):
        screen.get_by_role("radio", name=form, exact=True).click()
        screen.locator(".gq-porthole path.gq-land").first.wait_for(state="attached")
        for x, y in ((430, 200), (470, 200), (450, 240))[:clicks]:
            screen.locator(".gq-porthole").click(position={"x": x - 20 * clicks, "y": y})
        screen.get_by_label("Its name").fill(name)
        screen.press("Add it")
        screen.locator(".gq-place-name", has_text=name).wait_for()
    screen.check("maps-editor-draw")
    screen.get_by_role("radio", name="See it as a pupil").click()
    screen.sees("Question 1 of 4")
    screen.press("Undo")
    screen.sees("2 questions")


@pytest.mark.parametrize("name", ["physical-africa", "coordinates", "france"])
def test_a_pupil_studies_a_map_and_sees_their_own(window, school, name):
    pupil = window(f"{school.address}?page=study")
    pupil.get_by_role("textbox").first.fill(name)
    pupil.keyboard.press("Enter")
    pupil.get_by_label("Question set").select_option(name)
    pupil.get_by_label("Name the flag").wait_for(state="detached")
    pupil.get_by_label("Name the lit one").set_checked(name != "coordinates")
    pupil.get_by_label("Find on the map").set_checked(name != "coordinates")
    pupil.press("Start")
    for number in range(1, 5):
        pupil.sees(f"Question {number} of")
        pupil.check(f"maps-study-{name}-{number}")
        pupil.press("I don’t know")
        pupil.locator(".gq-taught .gq-pin, .gq-tag").first.wait_for()
        pupil.check(f"maps-study-{name}-taught")
        pupil.press("Go on")
    pupil.press("Stop for now")
    pupil.locator(".gq-shaded path.gq-filled").first.wait_for(state="attached")
    pupil.check(f"maps-study-{name}-own")


def test_homework_on_a_map_earns_a_share_and_reaches_the_class_map(window, tmp_path):
    database, britain = Database(tmp_path / "geoquiz.sqlite"), load_map("GB")
    SavedSets(database).add(QuestionSet.from_map(britain, ["label"], "Nations"))
    Register(database, add_class(database, "4B")).add([("Ana", "")])
    database.close()
    with start(tmp_path) as server:
        teacher = window(f"{server.address}?class=1&tab=homework")
        teacher.press("Set homework"), teacher.press("Set it")
        teacher.get_by_text("With Binder or a hub").click()
        teacher.locator("input[name=address]").fill(server.address)
        teacher.press("Make the link")
        link = teacher.get_by_label("The homework’s link", exact=True).input_value()
        pupil = window(link, size=PHONE, has_touch=True)
        pupil.get_by_label("Your name").fill("Ana")
        pupil.press("Start")
        for name in ("Scotland", "Northern Ireland", "Wales", "England"):  # the last two are wrong
            option(pupil, name)
        pupil.locator("path.gq-lit").first.wait_for(state="attached")
        pupil.check("maps-homework")
        pupil.press("Answer")
        pupil.sees("Parts right: 2 of 4.")
        pupil.press("Go on")
        with pupil.expect_download() as download:
            pupil.press("Download my result")
        download.value.save_as(result := tmp_path / "ana.json")
        teacher.locator("input[type=file]").first.set_input_files(result)
        teacher.sees("0.5")
        teacher.get_by_role("radio", name="The map").check()
        expect(teacher.locator("path.gq-filled")).to_have_count(4)
        assert sorted(teacher.texts(".gq-review .gq-name")) == ["England", "Wales"]
        teacher.check("maps-class")
