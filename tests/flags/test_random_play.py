import json
import re
from random import Random

import pytest

from geoquiz import FlagsGame
from geoquiz.atlas.pictures import drawing
from geoquiz.games.flags.rules import PAWNS
from tests.random_play import positions


def any_table(seed):
    rng = Random(seed)
    names = ["Ana", "Bo", "Cy", "Di", "Ed"][: rng.randint(2, 5)]
    house = ("quizmaster_buzzes", "finish_turn", "spoken", "exact_spelling")
    return FlagsGame.new(
        names,
        rounds=rng.randint(1, 3),
        seed=seed,
        levels={name: rng.choice(["easy", "easy", "hard"]) for name in names},
        continents=rng.choice([None, None, ["oceania"], ["africa", "europe"]]),
        timer=rng.choice([0, 20]),
        lang=rng.choice(["en", "fr", "es", "de"]),
        **{rule: rng.random() < 0.3 for rule in house},
    )


@pytest.mark.parametrize("seed", range(25))
def test_cards_are_conserved_and_no_seat_has_more_than_five_pawns(seed):
    def cards(game):
        return sorted(card for card in (*game.state.board, *game.state.deck) if card)

    start = any_table(seed)
    for game in positions(start, seed, teacher=0.05):
        assert cards(game) == cards(start)
        assert max(map(len, game.state.pawns.values())) <= PAWNS


@pytest.mark.parametrize("seed", range(12))
def test_no_view_holds_a_secret(seed):
    for game in positions(any_table(seed), seed, teacher=0.05):
        state, turn = game.state, game.state.turn
        hidden = {card for card in state.board if card}
        if state.in_turn and turn.named:
            hidden.discard(turn.country)
        if state.is_over:
            hidden -= set(state.missed)
        for seat in (None, *game.names):
            view = game.view(seat)
            text = json.dumps(view, ensure_ascii=False)
            assert not hidden & set(re.findall(r'"([A-Z]{2})"', text))
            assert "joker:" not in text and "seed" not in text
            if state.phase not in ("answer", "buzz"):
                continue
            question = view["turn"]["question"]
            assert view["turn"]["back"] is None
            assert "right" not in question
            open_now = [v for v in view["turn"]["verdicts"] if v["question"] == len(turn.asked) - 1]
            assert not any("answer" in verdict for verdict in open_now)
            if not turn.named and not question["options"] and not turn.revealed:
                assert f'"{game.atlas[turn.country].name}"' not in text


def test_no_unnamed_flags_drawing_or_id_says_whose_it_is(atlas):
    for country in atlas.values():
        picture = country.facts.flag.picture
        text = re.sub(r' d="[^"]*"|base64,[^"]*', "", drawing(picture))
        assert re.fullmatch(r"[0-9a-f]{8,}", picture)
        assert not re.search(rf"<title|<desc|<!--|<text|\b{re.escape(country.name)}\b", text, re.I)
