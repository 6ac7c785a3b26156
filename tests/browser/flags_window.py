"""Plays Flags in a window. Like a pupil, it knows a flag only by what the screen shows."""

from random import Random

from playwright.sync_api import expect

from geoquiz import load_atlas


def phase_is(window, phase):
    expect(window.locator(".gq-table")).to_have_attribute("data-phase", phase)


def pick(window, lang="en"):
    """Picks a flag whose description is its own, and gives its country."""
    phase_is(window, "pick")
    cards = window.locator("button[data-slot]:enabled img")
    described = {}
    for country in load_atlas(lang).values():
        described.setdefault(country.flag_description, []).append(country)
    alts = cards.evaluate_all("(flags) => flags.map((flag) => flag.alt)")
    own = [place for place, alt in enumerate(alts) if len(described[alt]) == 1]
    place = Random(len(alts)).choice(own)
    cards.nth(place).click()
    phase_is(window, "answer")
    return described[alts[place]][0]


def choose(window, answer, right=True):
    options = window.texts(".gq-option:enabled span")
    place = next(place for place, option in enumerate(options) if (option == answer) == right)
    window.locator(".gq-option:enabled").nth(place).click()


def scores(window):
    return [int(score.replace("−", "-")) for score in window.texts(".gq-score")]
