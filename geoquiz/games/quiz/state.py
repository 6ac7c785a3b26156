"""Where a quiz stands, and how each logged event changes that."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from geoquiz.games.move import Event
from geoquiz.questions import Question, question_from
from geoquiz.questions.numbers import as_mark


class State(NamedTuple):
    seats: tuple[str, ...]
    seed: int
    title: str
    lang: str  # of the atlas's questions; empty for the screen's
    questions: tuple[Question, ...]
    pictures: Mapping[str, str]
    phase: str = "ask"  # or reveal, over
    prompt: int = 0
    awards: tuple[Mapping[str, float], ...] = ({},)  # each seat's score, for each question so far
    tried: Event | None = None  # an answer given on the screen

    @property
    def round(self) -> int:
        return len(self.awards)

    @property
    def question(self) -> Question:
        return self.questions[self.round - 1]

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    @property
    def bots(self) -> Mapping[str, str]:
        return {}

    @property
    def scores(self) -> dict[str, float]:
        totals = ((seat, sum(each.get(seat, 0) for each in self.awards)) for seat in self.seats)
        return {seat: as_mark(total) for seat, total in totals}


def _evolve(state: State, event: Event) -> State:
    moved_on = state._replace(prompt=state.prompt + 1)
    match event:
        case {"type": "revealed"}:
            return moved_on._replace(phase="reveal", tried=event if "answer" in event else None)
        case {"type": "awarded", "seat": str(seat)}:
            # With no share it gives the whole point, or takes that back.
            score = float(event.get("share", state.awards[-1].get(seat) != 1))
            if not 0 <= score <= 1:
                raise ValueError("a share is more than the whole")
            return state._replace(awards=(*state.awards[:-1], {**state.awards[-1], seat: score}))
        case {"type": "next"}:
            return moved_on._replace(phase="ask", awards=(*state.awards, {}), tried=None)
        case {"type": "ended"}:
            # A question that was never revealed was never played.
            awards = state.awards if state.phase == "reveal" else state.awards[:-1]
            return moved_on._replace(phase="over", awards=awards)
    raise ValueError(f"unknown event {event.get('type')!r}")


def fold(state: State | None, events: Iterable[Event]) -> State:
    for event in events:
        if state is None:
            setup = event["setup"]
            questions = tuple(map(question_from, setup["items"]))
            named = (tuple(setup["seats"]), setup["seed"], str(setup["title"]), setup["lang"])
            state = State(*named, questions, dict(setup["pictures"]))
        else:
            state = _evolve(state, event)
    if state is None:
        raise ValueError("the log is empty")
    return state
