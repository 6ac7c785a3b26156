"""Presses that are late, doubled or mistaken, in a real browser."""

import re

from playwright.sync_api import expect

from benchmarks.launch import until
from geoquiz import FlagsGame
from geoquiz.records.game_file import write_game
from tests.browser.flags_window import phase_is
from tests.browser.test_conquest import HAND, click_and_wait, load, plan_an_attack
from tests.browser.test_phones import ON_MAP, phone, start  # noqa: F401
from tests.browser.window import OLD_PROJECTOR, PHONE


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_second_enter_shows_no_hand_and_a_bonus_is_looked_at_in_secret(window, server):
    screen = window(f"{server.address}?play=conquest&seed=199&players=Ana,Bo,Cy", hurried=True)
    screen.press("Show cards: Ana")
    screen.get_by_role("button", name="Pass: draw 2 cards").focus()
    screen.keyboard.press("Enter")
    expect(screen.get_by_role("button", name="Show cards: Bo")).to_be_focused()
    screen.keyboard.press("Enter")
    screen.wait_for_timeout(700)
    assert screen.locator(HAND).count() == 0
    screen.press("Undo")
    screen.sees("This takes back the last move of Ana.", "dialog")
    screen.press("Cancel")
    for name in ("Bo", "Cy"):
        screen.press(f"Show cards: {name}")
        screen.locator(HAND).first.wait_for()
        expect(screen.get_by_role("button", name="Undo")).to_be_disabled()
        plan_an_attack(screen)
    screen.press("Play a Bonus: Bo")
    screen.sees("Everyone else, look away!", "dialog")
    assert screen.locator(".gq-own-bonuses").count() == 0
    screen.check("conquest-look-away")


def test_a_click_just_after_the_countdown_gives_no_attack_up(window, server, tmp_path):
    def another_follows(state):
        others = (plan for seat, plan in state.plans.items() if seat not in state.revealed)
        return state.phase == "respond" and not state.plans[state.player][1:] and all(others)

    screen = load(window, server, tmp_path, another_follows, hurried=True)
    x, y = middle(screen.get_by_role("button", name="No Bonus: go on"))
    screen.wait_for_function("document.querySelector('[data-phase=target]')")
    screen.mouse.click(x, y)
    screen.wait_for_timeout(700)
    assert screen.locator("dialog").count() == 0
    screen.press("Give this attack up")
    screen.sees("loses the cards of this attack", "dialog")
    screen.press("Cancel")
    phase_is(screen, "target")


def test_a_double_click_gives_a_team_its_point(window, server):
    screen = window(f"{server.address}?play=quiz&players=Ana,Bo", hurried=True)
    screen.press("Show the answer")
    screen.locator("button.gq-place-card").first.dblclick(delay=120)
    screen.wait_for_timeout(700)
    assert screen.texts(".gq-score") == ["1", "0"]


def test_arrows_only_look_through_a_list_and_enter_chooses(window, server):
    screen = window(f"{server.address}?page=sets")
    screen.press("New set")
    screen.get_by_label("Add or remove a country").focus()
    for key in ("ArrowDown", "ArrowDown", "c", "Escape", "ArrowDown", "ArrowDown"):
        screen.keyboard.press(key)
    screen.sees("Click countries, or a group")
    screen.keyboard.press("Enter")
    screen.sees("1 country")
    screen.sees("Albania ✓")


def test_a_list_that_acts_goes_back_when_it_is_left_and_one_in_a_form_does_not(window, server):
    screen = window(f"{server.address}?page=sets")
    language = screen.get_by_label("Language").first
    language.press("ArrowDown"), language.press("Tab")
    expect(language).to_have_value("en")
    screen.go(f"{server.address}?play=quiz")
    count = screen.get_by_label("How many questions")
    count.press("End")
    shown = count.input_value()
    count.press("Tab")
    screen.wait_for_timeout(300)
    expect(count).to_have_value(shown)


def test_the_map_for_a_new_capital_comes_into_view(window, server):
    screen = window(f"{server.address}?page=atlas")
    screen.get_by_label("Country", exact=True).select_option("ID")
    screen.get_by_label("Capital", exact=True).fill("Nusantara")
    screen.keyboard.press("Tab")
    expect(screen.locator(".gq-capital-map")).to_be_in_viewport(ratio=0.99)
    screen.picture("capital-map")
    screen.press("Restore")
    expect(screen.locator(".gq-capital-map")).to_have_count(0)


def test_a_seat_is_given_or_taken_only_after_a_warning_and_a_tap_lands_where_it_fell(
    home,
    window,
    phone,  # noqa: F811
):
    with start(home, "--class", "--class-port=0") as server:
        said = r"Phones join at (\S+) with the code (\w+)"
        address, code = until(lambda: re.search(said, server.said), "the room").groups()
        teacher = window(f"{server.address}?page=sets")
        teacher.press("New set")
        teacher.get_by_role("radio", name="My questions").check()
        teacher.press("Find on the map")
        teacher.get_by_label("Question", exact=True).last.fill("Where?")
        teacher.get_by_role("radio", name="A point").check()
        teacher.locator(".gq-porthole").click()
        teacher.sees("1 question · saved")
        ana = phone(address, "Ana", code)
        bo = phone(address, "Bo", code, size=PHONE[::-1])
        teacher.go(f"{server.address}?page=room&play=quiz")
        teacher.get_by_label("Question set").select_option(index=0)
        teacher.press("Start the game")

        bo.locator(".gq-speck").first.wait_for()
        x, y = bo.evaluate(ON_MAP, "MU")  # Mauritius has a dot
        bo.touchscreen.tap(x + 8, y + 5)
        pin = bo.locator(".gq-pin").evaluate("(pin) => [pin.offsetLeft, pin.offsetTop]")
        sheet = bo.locator(".gq-porthole").bounding_box()
        assert abs(sheet["x"] + pin[0] - x - 8) < 1.5 and abs(sheet["y"] + pin[1] - y - 5) < 1.5
        expect(bo.locator(".gq-here")).to_be_in_viewport(ratio=1)
        bo.check("phone-on-its-side")
        bo.press("It is here")
        ana.press("I don’t know")
        teacher.sees("Answers: 2 of 2")
        ana.go("about:blank")

        teacher.press("The class: 1/2"), teacher.press("Bo")
        teacher.keyboard.press("ArrowDown")
        teacher.check("room-seat")
        teacher.press("Ana")
        teacher.sees("1 answer of Bo is lost", "dialog")
        teacher.check("room-merge")
        teacher.press("Cancel")
        teacher.press("The class: 1/2"), teacher.press("Bo"), teacher.press("Remove from the room")
        teacher.sees("Remove Bo?", "dialog")
        bo.sees("Bo", "h1")


def test_a_second_tap_on_right_does_not_mark_the_next_question(window, server, tmp_path):
    game = FlagsGame.new(["Ana", "Bo"], levels={"Ana": "hard"}, spoken=True, always_go_on=True)
    (tmp_path / "game.json").write_text(write_game(game.apply(game.legal_actions("@seat1")[0])))
    screen = window(server.address, hurried=True)
    screen.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    first = screen.get_by_role("button", name="Right", exact=True).element_handle()
    first.click()
    screen.sees("What is the capital")
    assert not first.evaluate("(button) => button.isConnected"), "only then is its place guarded"


def test_the_guide_tells_of_a_conflict_where_it_hides_the_log(window, server):
    screen = window(f"{server.address}?play=conquest&seed=38", size=OLD_PROJECTOR)
    for seat in (2, 3):
        screen.get_by_label(f"Who plays seat {seat}").select_option("quick")
    screen.press("Start the game"), screen.press("Let’s play")
    screen.sees("The glowing cards", ".gq-guide")
    while screen.locator(f"{HAND}.gq-hinted").count():
        click_and_wait(screen, screen.locator(f"{HAND}.gq-hinted"))
    screen.press("My plan is ready")
    screen.locator("[data-zone=usa].gq-lit").click()
    screen.press("Attack now", exact=False)
    phase_is(screen, "round_over")
    screen.sees("Conflict! Robot 3 beats Red", ".gq-guide")
    screen.check("conquest-conflict")
