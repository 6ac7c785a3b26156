"""Where a quiz stands, and how each logged event changes that."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from geoquiz.games.move import Event
from geoquiz.questions import Item


class State(NamedTuple):
    seats: tuple[str, ...]
    seed: int
    title: str
    lang: str  # of the atlas's questions; empty for the screen's
    items: tuple[Item, ...]
    pictures: Mapping[str, str]
    phase: str = "ask"  # or reveal, over
    prompt: int = 0
    awards: tuple[frozenset[str], ...] = (frozenset(),)  # who was right, for each question so far
    tried: Event | None = None  # an answer given on the screen

    @property
    def round(self) -> int:
        return len(self.awards)

    @property
    def item(self) -> Item:
        return self.items[self.round - 1]

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    @property
    def bots(self) -> Mapping[str, str]:
        return {}

    @property
    def scores(self) -> dict[str, int]:
        return {seat: sum(seat in right for right in self.awards) for seat in self.seats}


def _evolve(state: State, event: Event) -> State:
    moved_on = state._replace(prompt=state.prompt + 1)
    match event:
        case {"type": "revealed"}:
            return moved_on._replace(phase="reveal", tried=event if "answer" in event else None)
        case {"type": "awarded", "seat": str(seat)}:
            return state._replace(awards=(*state.awards[:-1], state.awards[-1] ^ {seat}))
        case {"type": "next"}:
            return moved_on._replace(phase="ask", awards=(*state.awards, frozenset()), tried=None)
        case {"type": "ended"}:
            # A question that was never revealed was never played.
            awards = state.awards if state.phase == "reveal" else state.awards[:-1]
            return moved_on._replace(phase="over", awards=awards)
    raise ValueError(f"unknown event {event.get('type')!r}")


def fold(state: State | None, events: Iterable[Event]) -> State:
    for event in events:
        if state is None:
            setup = event["setup"]
            items = tuple(map(Item.from_json, setup["items"]))
            named = (tuple(setup["seats"]), setup["seed"], str(setup["title"]), setup["lang"])
            state = State(*named, items, dict(setup["pictures"]))
        else:
            state = _evolve(state, event)
    if state is None:
        raise ValueError("the log is empty")
    return state
