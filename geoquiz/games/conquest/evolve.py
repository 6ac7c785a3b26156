"""How each logged event changes the state. No rule lives here."""

from collections.abc import Callable, Iterable
from typing import Any

from geoquiz.games.conquest.setup import Setup
from geoquiz.games.conquest.state import NONE, Attack, State, Token
from geoquiz.games.move import Event
from geoquiz.questions import question_from

Changes = dict[str, Any]

# Many seats answer one prompt while they plan, decline or discard. These leave it open.
QUIET = frozenset(
    ("added", "removed", "noted", "closed", "scrapped", "committed", "declined", "discarded")
)
TOLD = frozenset(
    "revealed passed moved answered aimed bonus spoiled took stole gave_up time_called".split()
)

_CHANGES: dict[str, Callable[[State, Event], Changes]] = {}


def _on(change: Callable[[State, Event], Changes]) -> None:
    _CHANGES[change.__name__.removeprefix("_")] = change


def _without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def _takes(state: State, seat: str, cards: Iterable[int]) -> Changes:
    return {"hands": {**state.hands, seat: (*state.hands[seat], *cards)}}


def _gives(state: State, seat: str, card: int) -> Changes:
    return {"hands": {**state.hands, seat: _without(state.hands[seat], card)}}


def _done(state: State, seat: str) -> Changes:
    return {"waiting": tuple(other for other in state.waiting if other != seat)}


def _drafted(state: State, seat: str, draft: Attack) -> Changes:
    return {"drafts": {**state.drafts, seat: draft}}


def _attack_spent(state: State) -> Changes:
    return {
        "plans": {**state.plans, state.player: state.plans[state.player][1:]},
        "discards": state.discards + state.attack.cards,
        **{"target": "", "edge": None, "phase": "target", "waiting": (state.player,)},
    }


@_on
def _shuffled(state: State, event: Event) -> Changes:
    return {"deck": tuple(event["deck"]), "discards": ()}


@_on
def _drew(state: State, event: Event) -> Changes:
    count = len(event["cards"])
    return _takes(state, event["seat"], event["cards"]) | {"deck": state.deck[count:]}


@_on
def _round_began(state: State, event: Event) -> Changes:
    seats = state.setup.from_seat(event["first"])
    return {
        **{"phase": "plan", "round": state.round + 1, "first": seats[0], "waiting": seats},
        **{"events": state.next_events, "next_events": (), "markers": NONE, "ranges": NONE},
        **{"plans": dict.fromkeys(seats, ()), "drafts": dict.fromkeys(seats, Attack())},
        **{"revealed": (), "history": ()},
    }


@_on
def _added(state: State, event: Event) -> Changes:
    seat, card = event["seat"], event["card"]
    draft = state.drafts[seat]
    return _gives(state, seat, card) | _drafted(
        state, seat, Attack((*draft.cards, card), draft.note)
    )


@_on
def _removed(state: State, event: Event) -> Changes:
    seat, card = event["seat"], event["card"]
    cards = _without(state.drafts[seat].cards, card)
    return _takes(state, seat, [card]) | _drafted(
        state, seat, Attack(cards, state.drafts[seat].note if cards else "")
    )


@_on
def _noted(state: State, event: Event) -> Changes:
    seat = event["seat"]
    return _drafted(state, seat, state.drafts[seat]._replace(note=event["zone"]))


@_on
def _closed(state: State, event: Event) -> Changes:
    seat = event["seat"]
    plan = (*state.plans[seat], state.drafts[seat])
    return {"plans": {**state.plans, seat: plan}} | _drafted(state, seat, Attack())


@_on
def _scrapped(state: State, event: Event) -> Changes:
    seat, plan = event["seat"], list(state.plans[event["seat"]])
    cards = plan.pop(event["attack"]).cards
    return _takes(state, seat, cards) | {"plans": {**state.plans, seat: tuple(plan)}}


@_on
def _committed(state: State, event: Event) -> Changes:
    return _done(state, event["seat"])


@_on
def _revealed(state: State, event: Event) -> Changes:
    seat = event["seat"]
    return {"revealed": (*state.revealed, seat), "phase": "target", "waiting": (seat,)}


@_on
def _passed(state: State, event: Event) -> Changes:
    seat = event["seat"]
    return {"revealed": (*state.revealed, seat), "phase": "move", "waiting": (seat,)}


@_on
def _moved(state: State, event: Event) -> Changes:
    return {"pawns": {**state.pawns, event["seat"]: event["zone"]}}


@_on
def _asked(state: State, event: Event) -> Changes:
    question = question_from(event["item"])
    asked = state.asked if state.player in state.bots else state.asked | {question.id}
    return {"phase": "question", "target": event["zone"], "question": question, "asked": asked}


@_on
def _answered(state: State, event: Event) -> Changes:
    edge = state.target if event["right"] else ""
    return {"phase": "target", "target": "", "question": None, "edge": edge}


@_on
def _aimed(state: State, event: Event) -> Changes:
    rivals = state.setup.from_seat(event["seat"])[1:]
    return {"phase": "respond", "target": event["zone"], "waiting": rivals}


@_on
def _declined(state: State, event: Event) -> Changes:
    return _done(state, event["seat"])


@_on
def _discarded(state: State, event: Event) -> Changes:
    seat, card = event["seat"], event["card"]
    changes = _gives(state, seat, card) | {"discards": (*state.discards, card)}
    return changes | (_done(state, seat) if event["enough"] else {})


@_on
def _bonus(state: State, event: Event) -> Changes:
    seat, card, change = event["seat"], event["card"], int(event["change"])
    changes = _gives(state, seat, card) | {"discards": (*state.discards, card)}
    if "on" in event:
        changes["ranges"] = {**state.ranges, event["on"]: state.ranges.get(event["on"], 0) + change}
    else:
        spot = event["zone"], event["domain"]
        changes["markers"] = {**state.markers, spot: state.markers.get(spot, 0) + change}
    if state.phase == "respond":
        return changes | {"waiting": state.setup.from_seat(seat)[1:]}
    return changes | {"prompt": state.prompt}


@_on
def _spoiled(state: State, event: Event) -> Changes:
    return {"phase": "target", "target": "", "waiting": (state.player,)}


@_on
def _took(state: State, event: Event) -> Changes:
    seat, zone = event["seat"], event["zone"]
    token = Token(seat, state.round, int(event["power"]))
    return _attack_spent(state) | {
        "tokens": {**state.tokens, (zone, event["domain"]): token},
        "pawns": {**state.pawns, seat: zone},
        "last_taken": {**state.last_taken, seat: zone},
        "conflicts": state.conflicts + bool(event["beaten"]),
    }


@_on
def _stole(state: State, event: Event) -> Changes:
    robbed = state._replace(**_gives(state, event["from"], event["card"]))
    return _takes(robbed, event["seat"], [event["card"]])


@_on
def _gave_up(state: State, event: Event) -> Changes:
    return _attack_spent(state)


@_on
def _last_round(state: State, event: Event) -> Changes:
    return {"ending": event["cause"]}


@_on
def _time_called(state: State, event: Event) -> Changes:
    return {"ending": "time", "prompt": state.prompt}


@_on
def _hands_full(state: State, event: Event) -> Changes:
    return {"phase": "discard", "waiting": tuple(event["seats"])}


@_on
def _round_ended(state: State, event: Event) -> Changes:
    drawn = {"next_events": tuple(event["events"]), "event_deck": tuple(event["left"])}
    return drawn | {"phase": "round_over", "waiting": (event["first"],)}


@_on
def _game_ended(state: State, event: Event) -> Changes:
    return {"phase": "over", "waiting": (), "markers": NONE, "events": (), "next_events": ()}


def fold(state: State | None, events: Iterable[Event]) -> State:
    for event in events:
        kind = event["type"]
        if state is None:
            setup = Setup.from_json(event["setup"])
            state = State(setup, setup.homes, dict.fromkeys(setup.seats, ()))
            continue
        changes = _CHANGES[kind](state, event)
        if kind not in QUIET:
            changes.setdefault("prompt", state.prompt + 1)
        if kind in TOLD:
            changes["history"] = (*state.history, event)
        state = state._replace(**changes)
    if state is None:
        raise ValueError("the log is empty")
    return state
