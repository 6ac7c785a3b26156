"""A game as one JSON file. docs/programmers/files.md describes the format."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from geoquiz.atlas import load_atlas
from geoquiz.games import Move
from geoquiz.games.seats import name_seats
from geoquiz.games.shelf import AnyGame, game_called
from geoquiz.locale import N_, BadInput
from geoquiz.sets.set_file import NEWER
from geoquiz.stored import DAMAGED_AT, read_as

FORMAT = "geoquiz-game"
VERSION = 2
LARGEST_FILE = 100_000_000  # bytes; a five-round game is about 200,000, and may hold a whole set

NOT_A_GAME = N_("{name} is not a geoquiz game file. Choose one made with “Download this game”.")

# What replaying a log that somebody has edited or cut can run into.
_BROKEN = (AssertionError, AttributeError, LookupError, TypeError, ValueError, ArithmeticError)


class _File(Struct):
    version: Annotated[int, Meta(ge=1)]
    game: str
    names: dict[str, str]
    log: Annotated[list[Any], Meta(min_length=1)]  # `rebuild` says which move is damaged


def write_game(game: AnyGame) -> str:
    head = {"format": FORMAT, "version": VERSION, "game": game.key, "names": dict(game.names)}
    moves = ",\n".join(json.dumps(move.to_json()) for move in game.log)
    return f'{json.dumps(head)[:-1]}, "log": [\n{moves}\n]}}\n'


def _parsed(content: bytes, name: str) -> Any:
    if len(content) > LARGEST_FILE:
        message = N_("{name} is too large for a game file, which is {limit} MB at most.")
        raise BadInput(message, name=name, limit=LARGEST_FILE // 1_000_000)
    try:
        try:
            return json.loads(content)  # this also reads a byte-order mark, and UTF-16
        except UnicodeDecodeError:
            return json.loads(content.decode("cp1252"))
    except json.JSONDecodeError as error:
        if FORMAT in error.doc[:200]:
            message = N_(
                "{name}, line {line}: the file is cut short or damaged. Download it again."
            )
            raise BadInput(message, name=name, line=error.lineno) from None
        raise BadInput(NOT_A_GAME, name=name) from None
    except (ValueError, RecursionError):
        raise BadInput(NOT_A_GAME, name=name) from None


def read_game(content: bytes, name: str) -> AnyGame:
    fields = _parsed(content, name)
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise BadInput(NOT_A_GAME, name=name)
    version = fields.get("version")
    if isinstance(version, int) and version > VERSION:
        raise BadInput(NEWER, name=name, found=version)
    try:
        file = read_as(_File, fields)
    except BadInput as cause:
        raise BadInput(DAMAGED_AT, name=name, cause=cause) from None
    return rebuild(file.game, file.names, file.log, name)


def rebuild(key: str, names: Mapping[str, str], log: list[Any], name: str) -> AnyGame:
    """Replays a stored log. If it is damaged, says at which move."""
    try:
        kind = game_called(key)
        seats = name_seats((names[seat] for seat in sorted(names)), *kind.seat_range)
    except BadInput as cause:
        raise BadInput(N_("{name}: {cause}"), name=name, cause=cause) from None

    def replayed(count: int) -> AnyGame | None:
        try:
            game = kind.replay(seats, [Move.from_json(move) for move in log[:count]], load_atlas())
            game.check()
        except _BROKEN:
            return None
        return game

    if game := replayed(len(log)):
        return game
    good, bad = 0, len(log)
    while bad - good > 1:
        middle = (good + bad) // 2
        good, bad = (middle, bad) if replayed(middle) else (good, middle)
    message = N_("{name}, move {move}: the game is damaged there, and cannot be opened.")
    raise BadInput(message, name=name, move=bad)
