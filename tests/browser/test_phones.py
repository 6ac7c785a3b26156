"""A class plays from its phones, each in a browser profile of its own."""

import re

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from benchmarks.launch import Server, free_port, until
from geoquiz import load_atlas
from geoquiz.questions.kinds import Choice
from geoquiz.records.database import Database
from geoquiz.records.teacher import SavedSets
from geoquiz.sets import QuestionSet
from tests.browser.window import OLD_PROJECTOR, PHONE, PROJECTOR
from tests.sets import examples

SMALL_PHONE = (320, 568)
LONGEST = sorted((country.name for country in load_atlas("fr").values()), key=len)[-4:]
WORDY = Choice("Quel pays a le nom le plus long ?", tuple(LONGEST), (3,))
QUESTIONS = (examples.ETNA, examples.COASTS, examples.YAOUNDE, examples.MALTA, WORDY)

# Where a country is on the screen: its dot if it has one, or else the middle of its shape.
ON_MAP = """(code) => {
  const found = document.querySelectorAll(`.gq-porthole [data-code=${code}]`);
  const { x, y, width, height } = found[found.length - 1].getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def click_on(screen, code):
    screen.locator(".gq-porthole [data-code]").first.wait_for(state="attached")
    screen.locator(".gq-porthole").scroll_into_view_if_needed()
    screen.mouse.click(*screen.evaluate(ON_MAP, code))


def start(home, *options, port=0):
    return Server.dashboard(home, "--class-host=127.0.0.1", *options, port=port)


@pytest.fixture
def phone(window):
    def join(address, name, code=None, size=PHONE, locale="en-GB"):
        pupil = window(address, size=size, locale=locale, has_touch=True, is_mobile=True)
        for typed in filter(None, (code, name)):
            field = pupil.locator("input.gq-code" if typed is code else "input:not(.gq-code)")
            field.fill(typed)
            field.press("Enter")
        pupil.sees(name, "h1")
        return pupil

    return join


def way_in(teacher):
    (address,), (code,) = teacher.texts(".gq-address"), teacher.texts(".gq-room-code")
    return f"http://{address}/", code


def option(pupil, label):
    pupil.locator("button.gq-option").get_by_text(label, exact=True).tap()


def types(pupil, text):
    pupil.locator("input[name=answer]").fill(text)
    pupil.keyboard.press("Enter")


def answered(teacher, count):
    teacher.sees(f"Answers: {count} of")


def test_a_class_plays_a_quiz_through_reloads_and_a_power_cut(tmp_path, window, phone):
    database = Database(tmp_path / "geoquiz.sqlite")
    SavedSets(database).add(QuestionSet("Mixed", QUESTIONS, pictures=examples.PICTURES))
    database.close()
    port = free_port()
    with start(tmp_path, f"--class-port={free_port()}", port=port) as server:
        teacher = window(server.address)
        teacher.press("Play with phones")
        address, code = way_in(teacher)
        teacher.check("room-empty")
        teacher.press("Phones can’t connect?")
        teacher.sees("Nothing has reached this computer yet")
        teacher.check("room-help")
        teacher.press("Close")

        zoe = phone(address, "<b>Zoé</b>", code.lower(), SMALL_PHONE, "fr-FR")
        bob, sums = (phone(address, name, code) for name in ("Bob 🐺", "=1+1"))
        teacher.sees("3 pupils")
        assert teacher.texts(".gq-pupils li") == ["<b>Zoé</b>", "Bob 🐺", "=1+1"]
        teacher.check("room-lobby")
        bob.check("phone-lobby")

        teacher.press("Quiz")
        teacher.get_by_label("Question set").select_option(label="Mixed")
        teacher.check("room-quiz-setup")
        teacher.press("Start the game")
        zoe.sees("Question 1 sur 5")
        bob.check("phone-options")
        option(zoe, "Italy"), option(bob, "Italy"), option(sums, "=1+1")
        answered(teacher, 3)
        teacher.check("room-question")
        bob.reload(), teacher.reload()
        bob.sees("Your answer is saved.")
        teacher.press("Show the answer")
        bob.sees("1 out of 1")
        sums.sees("On Sicily")
        sums.check("phone-result")
        teacher.sees("Right answers: 2 of 3")
        teacher.check("room-spread")

        teacher.press("Next question")
        option(bob, "Peru"), option(bob, "Chile")
        bob.press("Answer")
        bob.sees("Your answer is saved.")
        server.kill()
    sums.sees("Connecting again")
    option(sums, "Peru"), option(sums, "Chile")
    sums.press("Answer")
    sums.sees("Sending…")
    sums.check("phone-offline")

    with start(tmp_path, port=port):
        answered(teacher, 2)
        teacher.press("Show the answer")
        bob.sees("2 out of 2")
        teacher.press("Next question")
        types(bob, "yaounde"), types(sums, "Ongola")
        zoe.check("phone-typed")
        types(zoe, "ongola")
        answered(teacher, 3)
        teacher.keyboard.press("PageDown")
        teacher.sees("Right answers: 1 of 3")
        teacher.check("room-spread-typed")
        teacher.press("Accept another answer")
        teacher.press("Count as right")
        sums.sees("Your teacher accepted this answer.")
        teacher.check("room-accepting")
        teacher.press("Close")

        teacher.press("Next question")
        for pupil, place in ((bob, "MT"), (sums, "PL")):
            pupil.locator(".gq-speck").first.wait_for()
            x, y = pupil.evaluate(ON_MAP, place)
            pupil.touchscreen.tap(x + 3, y + 1)
            pupil.check("phone-map")
            pupil.press("It is here")
        zoe.locator("summary").tap()
        for name, degrees in (("lat", "36"), ("lon", "14.5")):
            zoe.locator(f"input[name={name}]").fill(degrees)
        zoe.keyboard.press("Enter")
        answered(teacher, 3)
        teacher.press("Show the answer")
        teacher.sees("Right answers: 2 of 3")
        sums.sees("You pointed at: Poland. 1,7")
        sums.check("phone-map-result")
        teacher.check("room-spread-map")

        teacher.press("Next question")
        zoe.sees(LONGEST[0])
        zoe.check("phone-longest")
        for label in reversed(LONGEST):
            zoe.get_by_role("button", name=label).tap(trial=True)
        option(zoe, LONGEST[3])
        answered(teacher, 1)
        sums.go("about:blank")
        teacher.press("The class: 2/3")
        teacher.sees("1 is offline")
        teacher.check("room-class")
        teacher.press("Close")
        teacher.press("Show the answer")
        teacher.press("See the score")
        sums.go(address).sees("2 out of 4")
        teacher.check("room-quiz-end")
        bob.check("phone-end")
        with teacher.expect_download() as download:
            teacher.press("Download the marks")
        download.value.save_as(tmp_path / "marks.xlsx")
        rows = load_workbook(tmp_path / "marks.xlsx").active.iter_rows(min_row=2, values_only=True)
        marks = {row[1]: row[3] for row in rows}
        assert marks == {"<b>Zoé</b>": 4, "=1+1": 2, "Bob 🐺": 4}

        teacher.press("Back to the room")
        teacher.press("Close the room")
        teacher.locator("dialog").get_by_role("button", name="Close the room").click()
        bob.sees("The room is closed.")
        teacher.sees("Earlier rooms")
        teacher.check("room-closed")


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with start(tmp_path_factory.mktemp("school"), "--class", "--class-port=0") as server:
        said = r"Phones join at (\S+) with the code (\w+)"
        yield server, *until(lambda: re.search(said, server.said), "the room").groups()


def begin(school, window, phone, game, names, size=PROJECTOR):
    server, address, code = school
    teacher = window(f"{server.address}?page=room", size=size)
    teacher.locator(".gq-masthead, .gq-bar").wait_for()
    if teacher.get_by_role("button", name="Menu").count():
        teacher.press("Back to the room")
        teacher.locator("dialog .gq-danger").click()
    pupils = [phone(address, name, code) for name in names]
    if teacher.locator(".gq-dropped").count():
        teacher.press("Remove those who dropped out"), teacher.press("Remove them")
    expect(teacher.locator(".gq-pupils li")).to_have_count(len(names))
    teacher.press(game)
    return teacher, pupils


def test_teams_play_flags_with_a_vote_and_a_steal(school, window, phone):
    names = ["Ana", "Bo", "Cy", "Wilhelmina Wolfeschlegel"]
    teacher, (ana, bo, cy, mina) = begin(
        school, window, phone, "Flags of the World", names, OLD_PROJECTOR
    )
    teacher.press("Add a player")
    teacher.press("Make the teams")
    teacher.locator(".gq-team").first.wait_for()  # the lobby, which shows first, has the name too
    teacher.press(names[3])
    teacher.check("room-pupil")
    teacher.locator("dialog").get_by_role("button", name="Blue").click()
    mina.sees("Your team: Blue.")
    teacher.check("room-teams")
    teacher.press("Start the game")

    teacher.sees("Ana (Red), pick a flag.")
    ana.sees("You are the captain. Pick a flag.")
    ana.check("phone-pick")
    by_picture = {country.facts.flag.picture: country for country in load_atlas().values()}
    first = ana.locator(".gq-flag-choice img").first
    country = by_picture[first.get_attribute("src").rpartition("/")[2]]
    first.tap()
    wrong = next(label for label in ana.texts(".gq-option span") if label != country.name)
    option(bo, country.name), option(cy, wrong), option(ana, wrong)
    answered(teacher, 3)
    teacher.check("room-flags-question")
    teacher.press("Pause")
    mina.sees("Paused")
    teacher.check("room-paused")
    teacher.press("Resume")
    option(mina, wrong)

    mina.sees("Buzz!")
    mina.picture("phone-buzzer")
    mina.press("Buzz!")
    teacher.sees("Blue, vote on your phones.")
    expect(bo.locator(".gq-struck")).to_have_text(wrong)
    mina.check("phone-steal")
    option(bo, country.name), option(mina, country.name)
    bo.sees("1 out of 1")
    mina.sees("0 out of 1")
    mina.check("phone-flags-result")
    assert teacher.texts(".gq-score") == ["0", "1", "0"]
    teacher.check("room-flags-after")


def test_teams_play_conquest_with_their_hands_on_their_phones(school, window, phone):
    teacher, pupils = begin(school, window, phone, "Conquest", ["Di", "Ed", "Flo"])
    teacher.press("Make the teams")
    teacher.press("Start the game")
    teacher.press("Let’s play")
    teacher.sees("Still choosing, on their phones")
    teacher.check("room-conquest-plan")
    assert teacher.locator(".gq-playing-card:not(.gq-face-down)").count() == 0

    attackers = []
    for pupil in pupils:
        pupil.sees("Plan your attacks.")
        hinted = pupil.locator(".gq-hinted")
        for left in reversed(range(hinted.count())):
            hinted.first.click()  # a second tap on one spot would be taken for a double tap
            expect(hinted).to_have_count(left)
        if pupil.locator(".gq-zone-choice").count():
            attackers.append(pupil)
            pupil.check("phone-plan")
        pupil.press("My plan is ready" if pupil in attackers else "Pass: draw 2 cards")

    def play_on():
        for pupil in pupils:
            offered = pupil.locator(
                "button.gq-zone-choice, .gq-paper .gq-primary, .gq-link, .gq-danger"
            )
            if offered.count():
                pupil.picture("phone-turn")
                offered.first.dispatch_event("click", timeout=2000)
        return teacher.get_by_role("button", name="Start round 2").count()

    until(play_on, "the round to end")
    assert bool(attackers) == any(score != "0" for score in teacher.texts(".gq-score"))
    teacher.check("room-conquest-round")


@pytest.mark.quick
def test_at_their_own_pace_pupils_read_each_answer_before_the_next(school, window, phone):
    teacher, (gus,) = begin(school, window, phone, "Quiz", ["Gus"])
    teacher.get_by_label("Each at their own").check()
    teacher.press("Start the game")
    gus.locator("button.gq-option").first.tap()
    gus.locator(".gq-correct").wait_for()
    gus.get_by_label("Language").select_option("de")
    gus.sees("Frage 1 von")
    gus.locator(".gq-paper > .gq-primary").tap()
    gus.sees("Frage 2 von")
    teacher.check("room-own-pace")
    teacher.press("Stop, and go through the answers")
    teacher.sees("1 pupil has not finished.", "dialog")
    teacher.sees("counts as wrong", "dialog")
    teacher.press("Stop now")
    teacher.locator(".gq-bars").wait_for()
    teacher.check("room-spread-atlas")

    teacher.press("Accept another answer")
    teacher.sees("(1 pupil)", "dialog")
    teacher.check("room-dispute")
    arrow = teacher.locator("dialog").get_by_role("button", name="Next question")
    place = arrow.bounding_box()
    arrow.click()
    teacher.sees("Nobody answered.", "dialog")
    expect(arrow).to_be_focused()
    assert arrow.bounding_box() == place
