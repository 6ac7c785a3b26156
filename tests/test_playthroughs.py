"""Whole games as text, so that any change of behaviour shows as a diff.

After a change that is meant, delete the file and run this test to write it again.
"""

from pathlib import Path

import pytest

from geoquiz.games.shelf import BOARD_GAMES
from geoquiz.games.simulation import play_out

FOLDER = Path(__file__).parent / "playthroughs"


def words(value):
    if isinstance(value, dict):
        return " ".join(f"{key}={words(part)}" for key, part in value.items() if part)
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(words, value[:6]))}{', …' if len(value) > 6 else ''}]"
    return str(value)


@pytest.mark.parametrize("key", BOARD_GAMES)
def test_bots_play_the_recorded_game(key):
    kind, names = BOARD_GAMES[key], ["Ana", "Bo", "Cy"]
    game = play_out(
        kind.new(names, seed=7, bots=dict(zip(names, kind.usual_bots * 3, strict=False)))
    )
    lines = [
        f"{game.names.get(move.actor, 'teacher')}: {words(event).removeprefix('type=')}"
        for move in game.log
        for event in move.events
    ]
    played, path = "\n".join([*lines, words(game.scores), ""]), FOLDER / f"{key}.txt"
    if not path.exists():
        path.write_text(played, encoding="utf-8")
        pytest.fail(f"{path.name} was written anew. Read it, and commit it.")
    assert played == path.read_text(encoding="utf-8")
