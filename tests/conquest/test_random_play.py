from dataclasses import replace
from random import Random

import pytest

from geoquiz import Action, ConquestGame, IllegalAction
from geoquiz.games.conquest.state import Attack
from geoquiz.games.simulation import bot_moves, simulate
from tests.conquest.table import table
from tests.random_play import positions

NAMES = ["Ana", "Bo", "Cy", "Di"]


def some_positions(seed, every):
    start = ConquestGame.new(
        NAMES[: 3 + seed % 2], seed=seed, know_your_target=seed % 3 == 0, guided=True
    )
    return [
        game
        for number, game in enumerate(positions(start, seed, teacher=0.002))
        if number % every == 0
    ]


def with_other_secrets(game, viewer, rng):
    """The same game as far as the viewer can know: the cards hidden from them are dealt anew."""
    state = game.state
    unseen = [seat for seat in game.names if seat != viewer]
    secret = {s: [*state.hands[s], *(() if s in state.revealed else state.laid(s))] for s in unseen}
    pool = [*state.deck, *(card for cards in secret.values() for card in cards)]
    rng.shuffle(pool)
    hands = {seat: tuple(pool.pop() for _ in secret[seat]) for seat in unseen}
    plans = {
        s: tuple(Attack(a.cards) for a in state.plans[s]) if s in state.revealed else ()
        for s in unseen
    }
    changed = state._replace(
        setup=replace(state.setup, seed=-1),
        hands={**state.hands, **hands},
        plans={**state.plans, **plans},
        drafts={**state.drafts, **dict.fromkeys(unseen, Attack())},
        deck=tuple(pool),
        event_deck=state.event_deck[::-1],
        question=state.question and replace(state.question, right=(rng.randrange(4),)),
    )
    return replace(game, state=changed)


@pytest.mark.parametrize("seed", range(6))
def test_no_view_and_no_bots_sight_depends_on_a_rivals_hand_or_plan(seed):
    rng = Random(seed)
    for game in some_positions(seed, every=11):
        for viewer in (None, *game.names):
            other = with_other_secrets(game, viewer, rng)
            assert other.view(viewer) == game.view(viewer)
            assert not viewer or other.sight(viewer) == game.sight(viewer)


@pytest.mark.parametrize("seed", range(8))
def test_cards_and_tokens_are_conserved(seed):
    for game in some_positions(seed, every=1):
        state = game.state
        held = [card for seat in game.names for card in (*state.hands[seat], *state.laid(seat))]
        assert sorted([*held, *state.deck, *state.discards]) == list(range(88))
        assert min(map(state.tokens_left, game.names)) >= 0


@pytest.mark.parametrize("seed", range(2))
def test_the_map_lights_exactly_the_zones_that_the_rules_accept(seed):
    games = [game for game in some_positions(seed, every=1) if game.state.phase == "target"]
    assert games
    for game in games:
        for zone, prospect in game.view()["prospects"].items():
            try:
                game.apply(Action(game.state.player, "target", zone))
            except IllegalAction as refusal:
                assert str(refusal).endswith(prospect["why"]) and prospect["light"] != "open"
            else:
                assert prospect["light"] == "open"


def test_the_expert_beats_the_simple_bots_and_they_beat_chance():
    for bots in (["expert", "quick", "patient"], ["quick", "random", "random"]):
        wins = simulate(ConquestGame, 24, 3, seed=1, bots=bots)["wins_by_bot"]
        assert wins[bots[0]] > 0.5


def test_the_quick_bot_takes_a_weak_zone_that_the_patient_one_passes_up():
    def attacks(style, hand):
        return bool(bot_moves(table(Ana=hand, bots={"Ana": style}).game)[0][1].value)

    assert (attacks("quick", "J2 C3"), attacks("patient", "J2 C3")) == (True, False)
    assert attacks("patient", "J2 C3 C2")
