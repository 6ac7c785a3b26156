"""Conquest, through Voilà, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from geoquiz import ConquestGame
from geoquiz.bundle import CONQUEST
from geoquiz.games.simulation import bot_moves
from geoquiz.locale import catalogue
from geoquiz.records.game_file import write_game
from tests.browser.flags_window import phase_is
from tests.browser.window import OLD_PROJECTOR, PHONE, PROJECTOR

HAND = ".gq-hand .gq-playing-card"
CHOSEN = f"{HAND}[aria-pressed=true]"
# A phone shows half the map, and it must be the half with the pawn.
SHOWS_MY_PAWN = """() => {
  const pawn = document.querySelector(".gq-traveller [data-seat='1']").getBoundingClientRect();
  return innerWidth > 760 || Math.abs(pawn.left - innerWidth / 2) < 60;
}"""


def click_and_wait(screen, target):
    """Until the kernel's answer has changed the table."""
    before = screen.locator(".gq-room").inner_html()
    target.first.click()
    screen.wait_for_function(
        "(old) => document.querySelector('.gq-room').innerHTML !== old", arg=before
    )


def plan_an_attack(screen):
    """The longest range and the strongest domain, or a pass if that lights nothing."""
    cards = screen.locator(HAND).evaluate_all(
        "(all) => all.map((c) => [c.dataset.suit, +c.querySelector('b').innerText, c.dataset.card])"
    )
    suits = [
        [card for card in cards if card[0] == suit] for suit in ("military", "cultural", "economic")
    ]
    actions = max(suits, key=lambda suit: sum(card[1] for card in suit))
    reasons = [card for card in cards if card[0] == "range"]
    for _, _, card in [*reasons[-1:], *reversed(actions)] if reasons else []:
        if not screen.locator(".gq-zone.gq-lit").count():
            click_and_wait(screen, screen.locator(f"{HAND}[data-card='{card}'] .gq-corner"))
    while screen.locator(CHOSEN).count() and not screen.locator(".gq-zone.gq-lit").count():
        click_and_wait(screen, screen.locator(CHOSEN))
    click_and_wait(screen, screen.locator(".gq-tray .gq-controls button"))


def test_three_people_play_a_whole_game_with_a_reload_during_planning(window, server):
    screen = window(f"{server.address}?play=conquest&players=Ana,Bo,Cy&seed=7&tokens=6")
    screen.sees("Everyone else, look away!")
    assert screen.locator("[data-card]").count() == 0
    screen.press("Show cards: Bo")
    click_and_wait(screen, screen.locator(f"{HAND}[data-suit=range] .gq-corner"))
    screen.press("My plan is ready")
    screen.sees("An attack needs at least one Action", ".gq-notice")
    hand = screen.texts(HAND)
    screen.reload()
    screen.press("Show cards: Bo")
    assert screen.texts(HAND) == hand and len(hand) == 10
    click_and_wait(screen, screen.locator(CHOSEN))

    while not screen.locator(".gq-ending").count():
        if (asked := screen.locator("dialog :is(.gq-danger, .gq-large)")).count():
            click_and_wait(screen, asked)
        elif screen.locator(".gq-planning").count():
            plan_an_attack(screen)
        elif screen.locator(".gq-know-target").count():
            click_and_wait(screen, screen.locator(".gq-option"))
        else:
            steps = f".gq-zone.gq-lit, .gq-dock .gq-primary, {HAND} .gq-corner"
            click_and_wait(screen, screen.locator(steps))
    screen.sees("A last token was placed.")
    for line in screen.locator(".gq-final-scores > li").all():
        *tokens, total = map(int, line.locator("b").all_inner_texts())
        assert sum(tokens) == total > 0


def load(window, server, tmp_path, until, **options):
    """Robots play until a position is reached, and people then sit down in their places."""
    names = ["Ana", "Bartholomew-Maximilian", "Cy", "Di"]
    game = ConquestGame.new(
        names, seed=4, bots=dict.fromkeys(names, "patient"), know_your_target=True
    )
    while not until(game.state):
        game = game.apply(bot_moves(game)[0][1])
    (tmp_path / "game.json").write_text(
        write_game(game)
        .replace('"patient"', "null")
        .replace('{"@seat1": null, "@seat2": null, "@seat3": null, "@seat4": null}', "{}")
    )
    screen = options.get("screen") or window(server.address, **options)
    screen.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    phase_is(screen, game.state.phase)
    screen.locator("path.gq-in-RU").first.wait_for(state="attached")
    return screen


def leave(screen, t):
    screen.press(t("Menu"))
    screen.press(t("Leave for the home screen"))


@pytest.mark.parametrize(
    ("size", "lang"), [(PROJECTOR, "fr"), (OLD_PROJECTOR, "de"), (PHONE, "es")]
)
def test_every_screen_fits_and_is_accessible(window, server, tmp_path, size, lang):
    t = catalogue(lang).t
    screen = load(window, server, tmp_path, lambda s: s.round == 6, size=size, locale=lang)
    screen.check("conquest-curtain")
    screen.locator(".gq-curtain .gq-primary").click()
    click_and_wait(screen, screen.locator(f"{HAND}[data-suit=economic] .gq-corner"))
    screen.check("conquest-plan")
    screen.wait_for_function(SHOWS_MY_PAWN)
    screen.locator("[data-zone=southern-europe]").click()
    expect(screen.locator(".gq-members img")).to_have_count(17)
    screen.check("conquest-zone")
    screen.keyboard.press("Escape")
    for phase in ("question", "round_over", "over"):
        leave(screen, t)
        load(
            window, server, tmp_path, lambda s, p=phase: s.round > 4 and s.phase == p, screen=screen
        )
        screen.check(f"conquest-{phase}")
    screen.press(t("Behind the numbers"))
    screen.check("conquest-debrief")
    screen.press(t("Play again"))
    screen.press(t("Start the game"))
    screen.press(t("Rules"))
    screen.check("conquest-rules")


@pytest.mark.parametrize("size", [PROJECTOR, OLD_PROJECTOR])
def test_no_two_zones_cover_each_other_on_a_projector(window, server, size):
    screen = window(f"{server.address}?play=conquest&players=Ana,Bo,Cy", size=size)
    screen.get_by_label("All values").check()
    overlapping = """() => {
      const boxes = [...document.querySelectorAll(".gq-zone-name, .gq-spots")]
        .map((part) => [part.parentNode.dataset.zone, part.getBoundingClientRect()]);
      const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1
        && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      return boxes.flatMap(([one, a]) =>
        boxes.filter(([other, b]) => one < other && meet(a, b)).map(([other]) => [one, other]));
    }"""
    for lang, t in ((lang, catalogue(lang).t) for lang in ("de", "es", "fr", "en")):
        screen.locator(".gq-tools .gq-tool").last.click()
        screen.locator(".gq-language select").select_option(lang)
        screen.keyboard.press("Escape")
        screen.sees(t("Everyone plans in secret."))
        assert screen.evaluate(overlapping) == [], lang


@pytest.mark.parametrize(("size", "lang"), [(PROJECTOR, "de"), (OLD_PROJECTOR, "fr")])
def test_a_full_hand_can_be_read(window, server, tmp_path, size, lang):
    game = ConquestGame.new(["Ana", "Bo", "Cy"], seed=2, first="Ana")
    while len(game.view("Ana")["hand"]) < 16 or game.state.phase != "plan":
        passing = ("commit", "move", "discard", "deal")
        actions = (action for actor in game.actors for action in game.legal_actions(actor))
        game = game.apply(next(action for action in actions if action.kind in passing))
    (tmp_path / "game.json").write_text(write_game(game))
    screen = window(server.address, size=size, locale=lang)
    screen.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    screen.locator(".gq-curtain .gq-primary").click()
    assert len(screen.texts(HAND)) >= 16
    screen.picture("conquest-full-hand")
    assert screen.clipped(f"{HAND}, {HAND} .gq-card-title") == []
    assert screen.smaller_than(12) == []


def test_on_a_phone_the_pawn_the_guide_and_the_next_step_need_no_scrolling(window, server):
    screen = window(f"{server.address}?play=conquest&seed=21", size=PHONE)
    for seat in (2, 3):
        screen.get_by_label(f"Who plays seat {seat}").select_option("quick")
    screen.press("Start the game")
    expect(screen.get_by_role("heading", name="The goal")).to_be_in_viewport(ratio=1)
    screen.press("Let’s play")
    screen.sees("you hold none", ".gq-guide")
    for part in (".gq-traveller [data-seat='0']", ".gq-guide", ".gq-tray"):
        expect(screen.locator(part)).to_be_in_viewport(ratio=0.99)
    screen.check("conquest-guide")


def test_a_page_opens_at_its_top_wherever_the_last_was_scrolled_to(window, server):
    screen = window(f"{server.address}?play=conquest", size=PHONE)
    screen.get_by_label("Guide us through").uncheck()
    screen.press("Start the game")
    phase_is(screen, "plan")
    expect(screen.locator(".gq-bar")).to_be_in_viewport(ratio=1)


def test_an_attack_that_can_take_nothing_is_warned_of(window, server):
    screen = window(f"{server.address}?play=conquest&players=Ana,Bo,Cy&seed=6")
    screen.press("Show cards: Ana")
    for card in ("Justification: Range 1", "Action: Cultural 1"):
        click_and_wait(screen, screen.get_by_role("button", name=card))
    screen.press("My plan is ready")
    screen.sees("attack 1 can take no zone", "dialog")
    screen.press("Cancel")
    expect(screen.locator(CHOSEN)).to_have_count(2)


def test_a_rival_plays_a_bonus_from_behind_the_curtain(window, server, tmp_path):
    def holders(state):
        cards = ((seat, state.card(card)) for seat in state.waiting for card in state.hands[seat])
        return [seat for seat, card in cards if card.domain == "value" and card.amount > 0]

    screen = load(
        window, server, tmp_path, lambda s: s.phase == "respond" and "@seat1" in holders(s)
    )
    screen.press("Play a Bonus: Ana"), screen.press("Show cards: Ana")
    screen.get_by_role("button", name="Bonus: Value +").first.click()
    screen.check("conquest-bonus")
    screen.locator(".gq-controls .gq-primary").click()
    screen.sees("Ana plays", ".gq-history")
    assert screen.locator(".gq-own-bonuses").count() == 0
    expect(screen.locator(".gq-aimed .gq-up")).to_be_visible()


def test_the_guide_takes_one_pupil_through_a_round_by_keyboard_on_a_changed_board(
    window, server, tmp_path
):
    board = (CONQUEST / "board.toml").read_text(encoding="utf-8")
    screen = window(f"{server.address}?play=conquest&seed=3")
    for text, said in (
        (board.replace('"RU"', '"XX"'), "[zones.russia]"),
        (board.replace('"Russia"', '"<i>Big</i>"'), "mine.toml"),
    ):
        (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
        screen.get_by_label("Load yours").first.set_input_files(tmp_path / "mine.toml")
        screen.sees(said)
    for seat in (2, 3):
        screen.get_by_label(f"Who plays seat {seat}").select_option("quick")
    screen.check("conquest-setup")
    screen.press("Start the game")
    screen.sees("Score the most points.", ".gq-opening")
    screen.check("conquest-opening")
    screen.press("Let’s play")
    screen.sees("<i>Big</i>")
    screen.sees("Pick a Justification", ".gq-guide")
    screen.check("conquest-guide")
    while hinted := screen.locator(f"{HAND}.gq-hinted").count():
        is_hinted = screen.evaluate("document.activeElement.matches('.gq-hinted')")
        screen.enter() if is_hinted else screen.keyboard.press("ArrowRight")
        expect(screen.locator(f"{HAND}.gq-hinted")).to_have_count(hinted - is_hinted)
    screen.sees("You can take any golden zone", ".gq-guide")
    screen.get_by_role("button", name="My plan is ready").press("Enter")
    phase_is(screen, "target")
    screen.enter()
    screen.sees("Answer a question for +1 power", "dialog")
    screen.enter()
    phase_is(screen, "question")
    screen.check("conquest-know-target")
    screen.keyboard.press("a")
    screen.sees(re.compile("Red takes|A Bonus stops"), ".gq-history")
