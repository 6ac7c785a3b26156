"""A game of Flags in the players' own words."""

from dataclasses import dataclass, replace

from geoquiz import Action, FlagsGame
from geoquiz.games import CLOCK, TEACHER
from geoquiz.games.flags.deck import is_flag, is_joker

BOARD = ["FR", "DE", "JP", "CN", "PE", "KE", "IT", "CL", "IN", "AU", "CA", "BR"]


def table(*names, board=BOARD, hard=(), **settings):
    """A game whose first board is laid as given."""
    levels = dict.fromkeys(hard, "hard")
    flags = list(filter(is_flag, board))
    game = FlagsGame.new(names, countries=flags, levels=levels, seed=1, **settings)
    started, dealt = game.log[0].events
    laid = replace(game.log[0], events=(started, dealt | {"board": list(board), "deck": []}))
    return Table(FlagsGame.replay(game.names, [laid], game.atlas))


@dataclass(frozen=True)
class Table:
    game: FlagsGame

    def __getattr__(self, name):
        return getattr(self.game, name)

    def does(self, who, kind, value=None):
        return Table(self.game.apply(Action(who, kind, value)))

    def can(self, who):
        return {action.kind for action in self.game.legal_actions(who)}

    @property
    def player(self):
        return self.game.names[self.state.player]

    @property
    def pawns(self):
        return {self.game.names[seat]: list(on) for seat, on in self.state.pawns.items()}

    @property
    def question(self):
        return self.view()["turn"]["question"]

    def picks(self, who, flag=None):
        """With no flag named, the last one on the board."""
        flag = flag or list(filter(is_flag, self.state.board))[-1]
        return self.does(who, "pick", self.state.board.index(flag))

    def is_right(self):
        turn = self.state.turn
        return self.does(turn.answerer, "answer", turn.question.right[0])

    def is_wrong(self):
        turn = self.state.turn
        wrong = next(o for o in range(4) if o != turn.question.right[0] and o not in turn.struck)
        return self.does(turn.answerer, "answer", wrong)

    def types(self, text):
        return self.does(self.state.turn.answerer, "type", text)

    def passes(self):
        return self.does(self.state.turn.answerer, "pass")

    def names(self, who, flag=None):
        return self.picks(who, flag).is_right()

    def misses(self, who, flag=None):
        missed = self.picks(who, flag).is_wrong()
        return missed.teacher("close") if missed.state.phase == "buzz" else missed

    def stops(self):
        return self.does(self.player, "stop")

    def tries(self, topic):
        return self.does(self.player, topic)

    def takes_joker(self):
        slot = next(slot for slot, card in enumerate(self.state.board) if is_joker(card))
        return self.does(self.player, "joker", slot)

    def buzzes(self, who):
        return self.does(who, "buzz")

    def teacher(self, kind, value=None):
        return self.does(TEACHER, kind, value)

    def time_runs_out(self):
        return Table(self.game.apply(*self.game.legal_actions(CLOCK)))

    def places_four(self):
        """Ana has four pawns on Europe and Asia, Bo has none, and it is Ana's turn."""
        game = self
        for flag in ["FR", "DE", "JP", "CN"]:
            game = game.names("Ana", flag).stops().misses("Bo")
        return game
