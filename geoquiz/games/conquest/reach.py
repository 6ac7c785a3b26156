"""Which zones an attack can take, and why not the others. See docs/teachers/conquest.md."""

from collections.abc import Mapping
from typing import NamedTuple

from geoquiz.games.conquest.board import Route
from geoquiz.games.conquest.deck import Force
from geoquiz.games.conquest.state import Attack, State
from geoquiz.locale import N_

HOME = N_("your own home zone")
HERE = N_("you must move to attack")
TAKEN = N_("already taken")
CUT_OFF = N_("cannot be reached this round")
FAR = N_("{needs} steps away, your range is {has}")
WEAK = N_("needs {needs}, you have {has}")
HELD = N_("needs {needs} to beat its holder, you have {has}")


class Obstacle(NamedTuple):
    reason: str
    needs: int = 0
    has: int = 0


class Stand(NamedTuple):
    """Where a seat attacks from."""

    seat: str
    zone: str
    last_taken: str


def stand_of(state: State, seat: str) -> Stand:
    return Stand(seat, state.pawns[seat], state.last_taken.get(seat, ""))


def closed_ways(state: State) -> tuple[str, ...]:
    events = state.setup.deck.events
    return tuple([events[number].closes for number in state.events if events[number].closes])


def routes_from(state: State, zone: str) -> Mapping[str, Route]:
    return state.setup.board.routes(zone, closed_ways(state))


def value(state: State, zone: str, domain: str) -> int:
    """The printed value with this round's Bonuses and Events (C21, C22)."""
    printed = state.setup.board.zones[zone]
    total = printed.values[domain] + state.markers.get((zone, domain), 0)
    for number in state.events:
        event = state.setup.deck.events[number]
        if event.domain == domain and printed.continent in event.continents:
            total += event.change
    return max(1, total)


def reach(state: State, seat: str, printed: int) -> int:
    return max(1, printed + state.ranges.get(seat, 0))  # C21


def force_of(state: State, seat: str, attack: Attack, zone: str = "") -> Force:
    domain, power, printed = state.setup.deck.force(attack.cards)
    return Force(
        domain, power + (bool(zone) and zone == state.edge), printed and reach(state, seat, printed)
    )


def barred(state: State, stand: Stand, zone: str) -> Obstacle | None:
    if zone == state.setup.homes[stand.seat]:  # C12
        return Obstacle(HOME)
    return Obstacle(HERE) if zone in (stand.zone, stand.last_taken) else None


def needed(state: State, seat: str, zone: str, domain: str) -> int | None:
    """The power that takes a domain, or None if it cannot be attacked."""
    token = state.tokens.get((zone, domain))
    if not token:
        return value(state, zone, domain)  # C10
    if token.round < state.round or token.seat == seat:  # C16
        return None
    return max(value(state, zone, domain), token.power + 1)  # C17, C18


def obstacle(state: State, stand: Stand, force: Force, zone: str) -> Obstacle | None:
    if found := barred(state, stand, zone):
        return found
    needs = needed(state, stand.seat, zone, force.domain) if force.domain else 1
    if needs is None:
        return Obstacle(TAKEN)
    route = routes_from(state, stand.zone).get(zone)
    if route is None:
        return Obstacle(CUT_OFF)
    if len(route) > force.range:
        return Obstacle(FAR, len(route), force.range)
    if force.power < needs:
        return Obstacle(HELD if (zone, force.domain) in state.tokens else WEAK, needs, force.power)
    return None


def targets(state: State, stand: Stand, attack: Attack, more: int = 0) -> list[str]:
    """The nearest first. `more` is power that the attack might yet gain."""
    found, force = [], force_of(state, stand.seat, attack)
    for zone, route in routes_from(state, stand.zone).items():
        if len(route) > force.range:
            break
        needs = needed(state, stand.seat, zone, force.domain)
        power = force.power + more + (zone == state.edge)
        if needs is not None and needs <= power and not barred(state, stand, zone):
            found.append(zone)
    return found


def lands(state: State) -> bool:
    """Whether the attack that is aimed would take its target as things stand."""
    seat, zone = state.player, state.target
    force = force_of(state, seat, state.attack, zone)
    return not obstacle(state, stand_of(state, seat), force, zone)
