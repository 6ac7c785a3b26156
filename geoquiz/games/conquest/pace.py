"""How long the table waits for robots and for Bonuses when one person plays alone."""

from geoquiz.games.conquest import choices, reach
from geoquiz.games.conquest.state import State

# Seconds. Each is only as long as the map takes to show the move before it.
ALONE = {"plan": 0, "target": 0.6, "question": 0, "respond": 1.1, "move": 0.4, "discard": 0}


def can_turn_the_attack(state: State, seat: str) -> bool:
    """Whether its Bonuses, all together, could stop a rival's attack or rescue its own."""
    attacker, zone = state.player, state.target
    spot, is_own = (zone, state.setup.deck.force(state.attack.cards).domain), seat == attacker
    cards = [state.card(card) for card in choices.bonuses(state, seat)]
    value = sum(c.amount for c in cards if c.domain == "value" and (c.amount < 0) == is_own)
    steps = sum(c.amount for c in cards if c.domain == "range" and (c.amount > 0) == is_own)
    changed = state._replace(
        markers={**state.markers, spot: state.markers.get(spot, 0) + value},
        ranges={**state.ranges, attacker: state.ranges.get(attacker, 0) + steps},
    )
    return reach.lands(changed) != reach.lands(state)
