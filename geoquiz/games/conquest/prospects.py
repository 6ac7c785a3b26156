"""What the map lights while an attack is being built or aimed, and what it says of the rest."""

from geoquiz.games.conquest import reach
from geoquiz.games.conquest.state import Attack, State, Token
from geoquiz.games.move import View
from geoquiz.locale import N_, Catalogue

NO_RANGE = N_("add a Justification to give the attack a range")
NO_POWER = N_("within range: add Actions to give the attack power")


def _after_plan(state: State, seat: str) -> tuple[State, list[reach.Stand]]:
    """Where the attacks already planned could leave the pawn: at a noted target, or at any.

    A domain that they are sure to take counts as taken.
    """
    stands = [reach.stand_of(state, seat)]
    for attack in state.plans[seat]:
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
    if state.phase == "target":
        stands, attack = [reach.stand_of(state, state.player)], state.attack
    elif state.phase == "plan" and seat and state.drafts[seat].cards:
        (state, stands), attack = _after_plan(state, seat), state.drafts[seat]
    else:
        return None
    return {zone: _prospect(state, stands, attack, zone, words) for zone in state.setup.board.zones}
