"""What each actor may do now. docs/teachers/flags.md numbers the rules."""

from geoquiz.games.flags.deck import is_flag, is_joker
from geoquiz.games.flags.state import State, Turn
from geoquiz.games.move import CLOCK, TEACHER, Choice

BUZZ_SECONDS = 10


def answer_mode(state: State, turn: Turn) -> str:
    """How the open question is answered: "options", "typed" or "spoken" (F5).

    A teacher's own question is answered in its own way.
    """
    assert turn.question
    if turn.question.is_own or turn.topic == "locate":
        return turn.question.mode
    if state.setup.levels[turn.answerer] == "easy" or turn.topic not in ("country", "capital"):
        return "options"
    return "spoken" if state.setup.house.spoken and turn.answerer not in state.bots else "typed"


def countdown(state: State) -> int:
    """Seconds until the clock acts, or 0 if it is not running."""
    if state.phase == "buzz":
        return BUZZ_SECONDS
    running = state.phase == "answer" and state.turn and not state.turn.revealed
    return state.setup.house.timer if running else 0


def _answers(state: State, turn: Turn) -> list[Choice]:
    assert turn.question
    indexes = range(turn.question.option_count)
    ways = {
        "options": [Choice("answer", index) for index in indexes if index not in turn.struck],
        "spoken": [],
    }
    # With no pause for it, the joker is offered until the capital is answered.
    is_unasked = state.setup.house.always_go_on and turn.topic == "capital" and not turn.tries
    jokers = _jokers(state, turn) if is_unasked and not turn.revealed else []
    return [*ways.get(answer_mode(state, turn), [Choice("type", "")]), Choice("pass"), *jokers]


def _jokers(state: State, turn: Turn) -> list[Choice]:
    slots = [slot for slot, card in enumerate(state.board) if is_joker(card)]
    return [] if turn.joker else [Choice("joker", slot) for slot in slots]


def _going_on(state: State, turn: Turn) -> list[Choice]:
    if turn.topic == "capital":
        return [Choice("fact"), Choice("stop")]  # F11
    stop = [] if state.setup.house.always_go_on else [Choice("stop")]
    return [Choice("capital"), *_jokers(state, turn), *stop]  # F10, F17


def _seat(state: State, seat: str) -> list[Choice]:
    turn = state.turn
    if state.phase == "pick" and seat == state.player:
        return [Choice("pick", slot) for slot, card in enumerate(state.board) if is_flag(card)]
    if state.phase == "round_over" and seat == state.player:
        return [Choice("deal")]
    if turn and state.phase == "answer" and seat == turn.answerer:
        return _answers(state, turn)
    if turn and state.phase == "choose" and seat == turn.player:
        return _going_on(state, turn)
    if turn and state.phase == "buzz" and seat in turn.buzzers:
        return [Choice("buzz"), Choice("decline")]
    return []


def _teacher(state: State) -> list[Choice]:
    turn, choices = state.turn, []
    if turn and state.phase == "answer" and answer_mode(state, turn) == "spoken":
        choices += [Choice("mark", "right"), Choice("mark", "wrong")]
        choices += [] if turn.revealed else [Choice("reveal")]
    if state.phase == "buzz":
        choices.append(Choice("close"))
    if state.phase == "round_over":
        choices += [Choice("deal"), Choice("call_time", "game")]
    elif not state.is_over:
        choices += [Choice("call_time", "round"), Choice("call_time", "game")]
    # The last turn stays in the state until the next flag is picked, and so can be overruled.
    return choices + [
        Choice("overrule", index) for index in range(len(turn.verdicts if turn else ()))
    ]


def choices(state: State, actor: str) -> list[Choice]:
    if actor == CLOCK:
        return (
            [Choice("close" if state.phase == "buzz" else "time_out")] if countdown(state) else []
        )
    return _teacher(state) if actor == TEACHER else _seat(state, actor)
