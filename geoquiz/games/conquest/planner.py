"""Lists the attacks that a hand could make, for the bots and for the guide's hint."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from geoquiz.games.conquest import reach
from geoquiz.games.conquest.indicators import DOMAINS
from geoquiz.games.conquest.state import Attack, Spot, State


class Strike(NamedTuple):
    zone: str
    domain: str
    points: int
    power: int
    range: int
    cards: tuple[int, ...]


class Chain(NamedTuple):
    """Attacks planned so far, with where they leave the pawn and the hand."""

    stand: reach.Stand
    hand: tuple[int, ...]
    strikes: tuple[Strike, ...] = ()

    def then(self, strike: Strike) -> "Chain":
        hand = tuple([card for card in self.hand if card not in strike.cards])
        stand = reach.Stand(self.stand.seat, strike.zone, strike.zone)
        return Chain(stand, hand, (*self.strikes, strike))

    @property
    def points(self) -> int:
        return sum(strike.points for strike in self.strikes)

    @property
    def attacks(self) -> list[Attack]:
        return [Attack(strike.cards, strike.zone) for strike in self.strikes]


@lru_cache(maxsize=4096)
def _cheapest(powers: tuple[int, ...], needs: int) -> tuple[int, ...]:
    """The indexes of the powers that reach a value with the least to spare, the low ones first."""
    sums: dict[int, tuple[int, ...]] = {0: ()}
    for index, power in enumerate(powers):
        for total, indexes in list(sums.items()):
            if total < needs:
                sums.setdefault(total + power, (*indexes, index))
    return sums[min(total for total in sums if total >= needs)]


def strikes(state: State, chain: Chain) -> Iterator[Strike]:
    """Each domain that the chain could take next, with the least that it would cost."""
    seat, faces = chain.stand.seat, state.setup.deck.cards
    piles: dict[str, list[tuple[int, int]]] = {key: [] for key in ("", *DOMAINS)}
    for card in chain.hand:
        if faces[card].kind != "bonus":
            piles[faces[card].domain].append((faces[card].amount, card))
    reasons = sorted((reach.reach(state, seat, printed), card) for printed, card in piles[""])
    if not reasons or len(chain.strikes) >= state.tokens_left(seat):
        return
    actions = {domain: sorted(piles[domain]) for domain in DOMAINS}
    powers = {domain: tuple([power for power, _ in actions[domain]]) for domain in DOMAINS}
    totals = {domain: sum(powers[domain]) for domain in DOMAINS if powers[domain]}
    planned: set[Spot] = {(strike.zone, strike.domain) for strike in chain.strikes}
    barred = (state.setup.homes[seat], chain.stand.zone, chain.stand.last_taken)
    for zone, route in reach.routes_from(state, chain.stand.zone).items():
        if len(route) > reasons[-1][0]:
            return
        if zone in barred:
            continue
        far, reason = next(pair for pair in reasons if pair[0] >= len(route))
        for domain, total in totals.items():
            needs = reach.needed(state, seat, zone, domain)
            if needs is not None and needs <= total and (zone, domain) not in planned:
                used = [actions[domain][index] for index in _cheapest(powers[domain], needs)]
                points = state.setup.board.zones[zone].values[domain]
                cards = (reason, *[card for _, card in used])
                yield Strike(zone, domain, points, sum([p for p, _ in used]), far, cards)


def start(state: State, seat: str) -> Chain:
    return Chain(reach.stand_of(state, seat), state.hands[seat])
