"""What the map lights while an attack is being built or aimed, and what it says of the rest."""

from collections.abc import Sequence

from geoquiz.games.conquest import planner, reach
from geoquiz.games.conquest.choices import lack, misfit
from geoquiz.games.conquest.indicators import DOMAINS
from geoquiz.games.conquest.state import Attack, Spot, State, Token
from geoquiz.games.move import View
from geoquiz.locale import N_, Catalogue

NO_RANGE = N_("add a Justification to give the attack a range")
NO_POWER = N_("within range: add Actions to give the attack power")


def _after_plan(state: State, seat: str, plan: Sequence[Attack]) -> tuple[State, list[reach.Stand]]:
    """Where those attacks could leave the pawn: at a noted target, or at any.

    A domain that they are sure to take counts as taken.
    """
    stands = [reach.stand_of(state, seat)]
    for attack in plan:
        zones = {zone for stand in stands for zone in reach.targets(state, stand, attack)}
        zones = {attack.note} if attack.note in zones else zones
        stands = [reach.Stand(seat, zone, zone) for zone in sorted(zones)] or stands
        if len(zones) == 1:
            spot = min(zones), state.setup.deck.force(attack.cards).domain
            state = state._replace(tokens={**state.tokens, spot: Token(seat, state.round, 0)})
    return state, stands


def _prospect(
    state: State, stands: list[reach.Stand], attack: Attack, zone: str, words: Catalogue
) -> View:
    force = reach.force_of(state, stands[0].seat, attack, zone)
    found = [reach.obstacle(state, stand, force, zone) for stand in stands]
    if not all(found):
        return {"light": "open", "why": ""}
    # Of several starting places, the one that comes closest.
    order = (reach.WEAK, reach.HELD, reach.FAR)
    obstacle = min(
        filter(None, found),
        key=lambda o: (o.reason not in order[:2], o.reason not in order, o.needs),
    )
    near = obstacle.reason in order[:2]
    reason = obstacle.reason
    if reason == reach.FAR and not force.range:
        reason = NO_RANGE
    elif near and not force.power:
        reason = NO_POWER
    return {
        "light": "near" if near else "",
        "why": words.t(reason, needs=obstacle.needs, has=obstacle.has),
    }


def prospects(state: State, seat: str | None, words: Catalogue) -> View | None:
    if state.phase == "target" and state.player not in state.bots:
        stands, attack = [reach.stand_of(state, state.player)], state.attack
    elif state.phase == "plan" and seat and state.drafts[seat].cards:
        (state, stands), attack = _after_plan(state, seat, state.plans[seat]), state.drafts[seat]
    else:
        return None
    return {zone: _prospect(state, stands, attack, zone, words) for zone in state.setup.board.zones}


def futile(state: State, seat: str) -> list[int]:
    """Returns the numbers of the plan's attacks, its draft included, that have no target now."""
    draft = state.drafts[seat]
    plan, numbers = (*state.plans[seat], *[draft] * (not lack(state, draft.cards))), []
    for index, attack in enumerate(plan):
        then, stands = _after_plan(state, seat, plan[:index])
        more = int(state.setup.know_your_target)  # a right answer could still land it
        if not any(reach.targets(then, stand, attack, more) for stand in stands):
            numbers.append(index + 1)
    return numbers


def _within_the_hand(state: State, seat: str) -> set[Spot]:
    """Returns what the attack in the making could take, once the best of the hand is added."""
    draft = state.drafts[seat].cards
    force = state.setup.deck.force(draft)
    fitting = [card for card in state.hands[seat] if not misfit(state, (*draft, card))]
    then, stands = _after_plan(state, seat, state.plans[seat])
    chains = (planner.Chain(stand, (*draft, *fitting)) for stand in stands)
    spots = {(s.zone, s.domain) for chain in chains for s in planner.strikes(then, chain)}
    return {spot for spot in spots if force.domain in ("", spot[1])}


def in_view(state: State, seat: str | None, lights: View | None) -> list[str]:
    """Returns the values that matter now, as "ZONE DOMAIN". The map lets the rest recede."""
    spots: set[Spot] = set()
    attack = state.drafts.get(seat or "") if state.phase == "plan" else None
    if attack and seat and seat in state.waiting:
        spots = _within_the_hand(state, seat)
    elif state.phase in ("target", "question", "respond"):
        attack = state.attack
    if attack and (domain := state.setup.deck.force(attack.cards).domain):
        near = [zone for zone, light in (lights or {}).items() if light["light"]]
        spots |= {(zone, domain) for zone in near or [state.target] if zone}
    if state.phase == "move" and state.player not in state.bots:
        routes = reach.routes_from(state, state.pawns[state.player])
        spots = {(zone, d) for zone, route in routes.items() if len(route) == 1 for d in DOMAINS}
    return sorted(map(" ".join, spots))
