import json
from random import Random

import pytest

from geoquiz import FlagsGame
from geoquiz.games.shelf import BOARD_GAMES
from geoquiz.locale import BadInput
from geoquiz.records.game_file import LARGEST_FILE, read_game, write_game
from tests.random_play import after

GAME = after(FlagsGame.new(["Zoé", "Bo", "Cy"], seed=1), 40)
TEXT = write_game(GAME)
PRETTY = json.dumps(json.loads(TEXT), indent=2, ensure_ascii=False, sort_keys=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text", [TEXT, TEXT.replace("\n", "\r\n"), PRETTY], ids=["own", "crlf", "pretty"]
)
def test_a_file_that_an_editor_has_saved_opens_the_same(text, encoding):
    assert read_game(text.encode(encoding), "game.json").view() == GAME.view()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is not a geoquiz game file"),
        (b"\x89PNG\r\n\x1a\n\x81", "is not a geoquiz game file"),
        (b"[" * 100_000, "is not a geoquiz game file"),
        (b'{"cells": []}', "is not a geoquiz game file"),
        (TEXT.encode()[:5000], r"line \d+: the file is cut short"),
        (
            TEXT.replace('"version": 2', '"version": 9').encode(),
            r"newer geoquiz \(file version 9\)",
        ),
        (TEXT.replace('"flags"', '"chess"').encode(), "no game “chess”"),
        (TEXT.replace('"Bo"', '"Cy"').encode(), "Players 2 and 3 have the same name"),
        (TEXT.replace('"picked"', '"pickled"').encode(), "move 2: the game is damaged"),
        (b" " * (LARGEST_FILE + 1), "100 MB at most"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_place_and_the_cause(content, message):
    with pytest.raises(BadInput, match=f"^game.json.*{message}"):
        read_game(content, "game.json")


@pytest.mark.parametrize("kind", BOARD_GAMES.values(), ids=BOARD_GAMES)
def test_a_file_with_any_value_spoilt_is_refused_or_plays_on(kind):
    def places(value):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            if isinstance(value[key], dict | list) and len(value[key]) < 30:
                yield from places(value[key])

    rng, refused = Random(1), 0
    text = write_game(after(kind.new(["Ana", "Bo", "Cy"], seed=1), 12))
    for _ in range(200):
        fields = json.loads(text)
        holder, key = rng.choice(list(places(fields)))
        holder[key] = rng.choice([None, -1, 99, "x", [], {}, 1.5])
        try:
            game = read_game(json.dumps(fields).encode(), "game.json")
        except BadInput:
            refused += 1
        else:
            assert after(game, 12).view()
    assert 0 < refused < 200
