"""The board, a phone and the homework page in WebKit and in Firefox 104, through Selenium."""

import os
import re
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from benchmarks import programs
from benchmarks.launch import Server, free_port, until
from geoquiz.gradebook.marking import Marker
from geoquiz.homework.code import codes_in
from geoquiz.homework.page import write_page
from geoquiz.homework.purpose import Purpose
from geoquiz.questions.kinds import Locate, Number, Typed
from geoquiz.records.database import Database
from geoquiz.records.teacher import SavedSets
from geoquiz.sets import QuestionSet
from geoquiz.study.homework import Assignment
from tests.browser.test_phones import ON_MAP
from tests.browser.window import OVERFLOWING

pytestmark = pytest.mark.fetches


@contextmanager
def firefox():
    browser, driver = programs.firefox("104")
    options = webdriver.FirefoxOptions()
    options.binary_location = str(browser)
    options.add_argument("-headless")
    # It would otherwise call home, and wait for an answer on a closed network.
    for name, value in {"type": 1, "http": "127.0.0.1", "ssl": "127.0.0.1"}.items():
        options.set_preference(f"network.proxy.{name}", value)
    for name in ("http_port", "ssl_port"):
        options.set_preference(f"network.proxy.{name}", free_port())
    with webdriver.Firefox(options, webdriver.FirefoxService(str(driver))) as window:
        assert window.capabilities["browserVersion"].startswith("104.")
        yield window


@contextmanager
def webkit():
    driver = programs.webkit_driver()
    xvfb = [programs.xvfb(), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as screen:
        settings = os.environ | {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "NO_AT_BRIDGE": "1",
        }
        service = webdriver.WebKitGTKService(str(driver), env=settings)
        try:
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as window:
                yield window
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit])
def engine(request):
    with request.param() as window:
        window.implicitly_wait(60)
        yield window


def find(engine, selector):
    return engine.find_element(By.CSS_SELECTOR, selector)


def click(engine, selector):
    """As a person would: once the screen has stood still for a moment."""
    element = find(engine, selector)
    until(lambda: engine.execute_script("return !document.querySelector('.gq-ghosts')"), "a pause")
    element.click()


def look(engine, name):
    if folder := os.environ.get("GEOQUIZ_SHOTS"):
        engine.save_screenshot(Path(folder) / f"{name}-{engine.name}.png")
    assert engine.execute_script(f"return ({OVERFLOWING})(innerWidth > 760)") == []


def test_a_flag_is_picked_and_answered_on_a_coloured_map(engine, server):
    engine.set_window_size(1280, 800)
    engine.get(f"{server.address}?players=Ana,Bo&seed=7")
    land = find(engine, "path.gq-in-BR")
    assert land.value_of_css_property("fill") == "rgb(249, 221, 224)"
    assert (
        0.7 < find(engine, ".gq-world").rect["width"] / find(engine, ".gq-stage").rect["width"] < 1
    )
    look(engine, "board")
    click(engine, "button[data-slot]:enabled")
    click(engine, "button.gq-option")
    find(engine, ".gq-go-on, .gq-card-back")
    click(engine, ".gq-tools .gq-tool")
    find(engine, "button.gq-option")
    look(engine, "question")
    engine.get(f"{server.address}?play=conquest&players=Ana,Bo,Cy&seed=7")
    click(engine, ".gq-curtain .gq-primary")
    click(engine, "[data-zone=southern-europe]")
    find(engine, "dialog[open] .gq-members img")
    look(engine, "conquest")


def test_a_phone_answers_on_the_map(engine, home, window):
    database = Database(home / "geoquiz.sqlite")
    SavedSets(database).add(QuestionSet("Map", (Locate("Brazil?", place="BR"),)))
    database.close()
    with Server.dashboard(home, "--class", "--class-host=127.0.0.1", "--class-port=0") as server:
        said = until(lambda: re.search(r"join at (\S+) with the code (\w+)", server.said), "a room")
        engine.set_window_size(500, 850)
        engine.get(f"{said[1]}#{said[2]}")
        find(engine, "input:not(.gq-code)").send_keys("Ana", Keys.ENTER)
        until(lambda: find(engine, "h1").text == "Ana", "a seat", 20)
        teacher = window(f"{server.address}?page=room&play=quiz")
        teacher.get_by_label("Question set").select_option(label="Map")
        teacher.press("Start the game")
        find(engine, ".gq-speck")
        x, y = engine.execute_script(f"return ({ON_MAP})('BR')")
        tap = webdriver.ActionChains(engine)
        tap.w3c_actions.pointer_action.move_to_location(x, y).click()
        tap.perform()
        find(engine, ".gq-pin")
        look(engine, "phone-map")
        click(engine, ".gq-here:enabled")
        teacher.sees("Answers: 1 of 1")
        teacher.press("Show the answer")
        teacher.sees("Right answers: 1 of 1")


def test_the_homework_page_is_done_from_a_file(engine, tmp_path):
    questions = (
        Locate("Brazil?", place="BR"),
        Typed("Which king?", ("Louis XIV",)),
        Number("How many?", numbers=((21, 0),)),
    )
    homework = Assignment("engines", "Engines", 3, QuestionSet("", questions))
    (path := tmp_path / "page.html").write_bytes(write_page(homework, "en", Purpose()))
    engine.set_window_size(800, 900)
    engine.get(path.as_uri())
    find(engine, "input[name=name]").send_keys("Ana", Keys.ENTER)
    find(engine, ".gq-speck")
    until(lambda: engine.execute_script("return !document.querySelector('.gq-ghosts')"), "a pause")
    tap = webdriver.ActionChains(engine)
    tap.w3c_actions.pointer_action.move_to_location(
        *engine.execute_script(f"return ({ON_MAP})('BR')")
    )
    tap.w3c_actions.pointer_action.click()
    tap.perform()
    click(engine, ".gq-here:enabled")
    for text in ("louis 14", "twenty-one"):
        assert find(engine, ".gq-verdict .gq-sign").get_attribute("data-outcome") == "right"
        look(engine, f"page-before-{text}")
        click(engine, ".gq-onward")
        find(engine, ".gq-typing input").send_keys(text)
        click(engine, ".gq-typing button")
    click(engine, ".gq-onward")
    assert find(engine, ".gq-mark").text == "3 out of 3"
    (found,) = codes_in(find(engine, "textarea").get_property("value"))
    assert all(each.right for each in Marker(homework).work_of(found.answers).sheets[0].answers)
