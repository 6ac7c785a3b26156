"""The games that can be played, by the key that files and addresses use."""

from typing import Any

from geoquiz.games.conquest import ConquestGame
from geoquiz.games.flags import FlagsGame
from geoquiz.games.game import Game
from geoquiz.games.quiz import QuizGame
from geoquiz.locale import N_, BadInput

AnyGame = Game[Any]

GAMES: dict[str, type[AnyGame]] = {kind.key: kind for kind in (FlagsGame, ConquestGame, QuizGame)}
BOARD_GAMES = {key: kind for key, kind in GAMES.items() if kind.usual_bots}
TITLES = {"flags": N_("Flags of the World"), "conquest": N_("Conquest"), "quiz": N_("Quiz")}


def game_called(key: str) -> type[AnyGame]:
    if key not in GAMES:
        raise BadInput(
            N_("There is no game “{game}”. Choose one of: {choices}."),
            game=key,
            choices=", ".join(GAMES),
        )
    return GAMES[key]
