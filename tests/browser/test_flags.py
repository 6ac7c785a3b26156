"""Flags, through Voilà, in a real browser."""

import pytest
from playwright.sync_api import expect

from geoquiz import load_atlas
from geoquiz.locale import catalogue
from tests.browser.flags_window import choose, phase_is, pick, scores
from tests.browser.window import OLD_PROJECTOR, PHONE, PROJECTOR


def name_four_each(window, lang="en"):
    for _ in range(8):
        choose(window, pick(window, lang).name)
        window.press(catalogue(lang).t("Stop here"))


@pytest.mark.quick
def test_a_whole_game_from_home_to_the_winner_with_a_reload_in_the_middle(window, server):
    class_ = window(server.address)
    class_.press("Play: Flags of the World")
    class_.press("Remove player 3")
    class_.get_by_label("Name of player 1").fill("<b>Zoé</b>")
    class_.get_by_label("Name of player 2").fill(" ")
    class_.press("Start the game")
    class_.sees("The name of player 2 is blank", ".gq-notice")
    class_.get_by_label("Name of player 2").fill("Bob 🐺")
    class_.press("Start the game")
    class_.sees("<b>Zoé</b>, pick a flag.")
    assert class_.locator("[data-slot]").count() == 36

    name_four_each(class_)
    country = pick(class_)
    options = class_.texts(".gq-option")
    class_.reload()
    assert class_.texts(".gq-option") == options
    choose(class_, country.name)
    class_.press("See the score")
    class_.sees("Fifth pawn placed: <b>Zoé</b>.")
    first_round = scores(class_)
    assert first_round[0] >= 7 and first_round[1] >= 5

    class_.press("Start round 2")
    missed = pick(class_)
    choose(class_, missed.name, right=False)
    class_.sees(missed.capitals[0], ".gq-card-back")
    name_four_each(class_)
    choose(class_, pick(class_).name)
    class_.press("See the score")
    class_.sees("Winner", ".gq-scoring h2")
    class_.sees(missed.name, ".gq-missed")
    assert min(b - a for a, b in zip(first_round, scores(class_), strict=True)) >= 5


@pytest.mark.parametrize(
    ("size", "lang"), [(PROJECTOR, "fr"), (OLD_PROJECTOR, "de"), (PHONE, "es")]
)
def test_every_screen_fits_and_is_accessible(window, server, size, lang):
    t = catalogue(lang).t
    screen = window(server.address, size=size, locale=lang)
    screen.press(f"{t('Play')}: {t('Flags of the World')}")
    for _ in range(2):
        screen.press(t("Add a player"))
    screen.locator(".gq-seat-row").nth(1).get_by_label(t("Hard")).check()
    screen.check("flags-setup")
    screen.press(t("Home"))
    screen.sees(t("Unfinished games"))
    screen.check("home")

    screen.go(f"{server.address}?players=Ana,Bartholomew-Maximilian,Cy,Di,Ed&seed=5&rounds=2")
    phase_is(screen, "pick")
    screen.check("flags-board")
    country = pick(screen, lang)
    screen.check("flags-question")
    choose(screen, country.name)
    phase_is(screen, "choose")
    screen.check("flags-go-on")
    screen.press(t("Go on: up to +2"))
    choose(screen, country.capitals[0], right=False)
    phase_is(screen, "buzz")
    screen.press(t("Overrule a verdict"))
    screen.check("flags-overrule")
    screen.keyboard.press("Escape")
    screen.check("flags-buzz")
    screen.evaluate("document.querySelector('.gq-buzzing .gq-foot button')?.click()")
    screen.sees(country.name, ".gq-card-back")
    screen.check("flags-card-back")
    choose(screen, pick(screen, lang).name, right=False)
    screen.press(t("Nobody: show the answer"))
    for name in ("Rules", "Menu"):
        screen.press(t(name))
        screen.check(f"flags-{name.lower()}")
        screen.keyboard.press("Escape")
    for button, phase in (("End only this round", "round_over"), ("End the game", "over")):
        for name in ("Menu", "Call time", button):
            screen.press(t(name))
        phase_is(screen, phase)
        screen.check(f"flags-{phase}")


def test_a_turn_and_a_steal_by_keyboard_alone(window, server):
    screen = window(f"{server.address}?players=Ana,Bo,Cy&seed=7")
    phase_is(screen, "pick")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        screen.keyboard.press(key)
    phase_is(screen, "answer")
    alt = screen.locator(".gq-lifted-card img").get_attribute("alt")
    atlas = {country.name: country for country in load_atlas().values()}
    is_right = [atlas[name].flag_description == alt for name in screen.texts(".gq-option span")]
    screen.keyboard.press("abcd"[is_right.index(False)])
    phase_is(screen, "buzz")
    screen.keyboard.press("3")  # the quizmaster
    screen.keyboard.press("2")
    screen.sees("Bo, choose an answer.")
    screen.keyboard.press("abcd"[is_right.index(True)])
    phase_is(screen, "pick")
    assert scores(screen) == [0, 1, 0]


def test_a_pawn_lights_its_continent_and_the_language_changes_mid_question(window, server):
    screen = window(f"{server.address}?players=Ana,Bo&seed=7&set=south-america")
    land = screen.locator("path.gq-south-america").first
    muted = land.evaluate("(shape) => getComputedStyle(shape).fill")
    country = pick(screen)
    choose(screen, country.name)
    expect(land).not_to_have_css("fill", muted)
    screen.press("Go on: up to +2")
    screen.press("Menu")
    screen.get_by_label("Language").select_option("fr")
    screen.keyboard.press("Escape")
    screen.sees("Quelle est la capitale")
    screen.reload()
    screen.sees("Quelle est la capitale")
    for _ in range(2):
        screen.press("Défaire")
        screen.wait_for_timeout(600)  # or the second would be half of a double click
    expect(land).to_have_css("fill", muted)


def test_a_double_click_is_one_move(window, server):
    screen = window(f"{server.address}?players=Ana,Bo&seed=7")
    country = pick(screen)
    screen.get_by_role("button", name=country.name, exact=True).dblclick(delay=120)
    phase_is(screen, "choose")
    screen.press("Undo")
    screen.sees("Which country has this flag?")


def test_one_pupil_types_against_a_robot_and_the_teacher_overrules(window, server):
    screen = window(f"{server.address}?play=flags&seed=7")
    screen.press("Remove player 3")
    screen.get_by_label("Hard").first.check()
    screen.get_by_label("Who plays seat 2").select_option("expert")
    screen.press("Start the game")
    country = pick(screen)
    screen.check("flags-typing")
    screen.keyboard.type(f"{country.name.lower()}\n")
    screen.press("Only the capital: +1")
    screen.sees("What is the capital")
    screen.keyboard.type("Atlantis\n")
    screen.press("Overrule a verdict")
    screen.press("Count as right")
    screen.sees("Robot 2 is thinking")
    assert scores(screen)[0] == 1
    screen.press("Menu")
    screen.get_by_label("Quick robots").check()
    screen.keyboard.press("Escape")
    screen.sees("Red, pick a flag.")


def test_a_game_downloads_and_loads_and_a_bad_file_is_named(window, server, tmp_path):
    screen = window(f"{server.address}?players=Ana,Bo&seed=3")
    pick(screen)
    options = screen.texts(".gq-option")
    screen.press("Menu")
    with screen.expect_download() as download:
        screen.press("Download this game")
    screen.press("Menu")
    screen.press("Leave for the home screen")
    (tmp_path / "notes.json").write_text("{}")
    screen.get_by_label("Load a game file").set_input_files(tmp_path / "notes.json")
    screen.sees("notes.json is not a geoquiz game file")
    screen.get_by_label("Load a game file").set_input_files(download.value.path())
    assert screen.texts(".gq-option") == options


def test_the_browsers_back_button_stays_in_geoquiz(window, server):
    screen = window(server.address)
    screen.press("Play: Flags of the World")
    screen.press("Start the game")
    pick(screen)
    screen.evaluate("history.go(-2)")
    screen.sees("Unfinished games")
    screen.evaluate("history.go(2)")
    phase_is(screen, "answer")


def test_a_second_window_takes_over_and_the_first_says_so(window, server):
    first = window(f"{server.address}?players=Ana,Bo")
    phase_is(first, "pick")
    phase_is(window(first.url), "pick")
    first.sees("This game is now open in another window.")
    first.check("elsewhere")
    first.press("Play it here")
    pick(first)


def test_a_long_name_fits_its_buzzer_and_nothing_is_tiny(window, server):
    teams = ",".join(f"The Magnificent {animal}" for animal in ("Penguins", "Walruses", "Wombats"))
    screen = window(f"{server.address}?players=Ana,Bo,{teams}&seed=7", size=OLD_PROJECTOR)
    choose(screen, pick(screen).name)
    assert screen.smaller_than(12) == []
    screen.press("Stop here")
    choose(screen, pick(screen).name, right=False)
    screen.sees("The Magnificent Penguins", ".gq-buzzing")
    screen.picture("flags-crowded-buzzers")
    assert screen.clipped(".gq-buzzing button, .gq-buzzing button *, .gq-name bdi") == []
    assert screen.smaller_than(12) == []


def test_a_timer_and_play_again_survive_a_reload(window, server):
    screen = window(f"{server.address}?play=flags&set=europe")
    screen.get_by_label("Name of player 2").fill("Bo")
    screen.locator("select:has(option[value='60'])").select_option("60")
    screen.press("Start the game")
    country = pick(screen)
    expect(screen.locator(".gq-countdown")).to_have_text("56")
    screen.reload()
    assert int(screen.texts(".gq-countdown")[0]) <= 56
    choose(screen, country.name)
    screen.sees(country.name, ".gq-world")
    for name in ("Menu", "Call time", "End the game", "Home"):
        screen.press(name)
    screen.sees("Finished games")
    screen.check("home-finished")
    screen.go_back()
    screen.press("Play again")
    screen.get_by_label("Name of player 2").wait_for()
    screen.reload()
    expect(screen.get_by_label("Name of player 2")).to_have_value("Bo")
    screen.press("Start the game")
    assert "europe" in pick(screen).continents
    expect(screen.locator(".gq-countdown")).to_be_visible()
