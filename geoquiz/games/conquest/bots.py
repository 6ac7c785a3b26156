"""Bots for Conquest. Each is given its own seat's sight of the game, and nothing else."""

import math
from collections import Counter
from functools import cached_property
from random import Random

from geoquiz.atlas import Atlas
from geoquiz.games.conquest import choices, planner, reach
from geoquiz.games.conquest.indicators import DOMAINS
from geoquiz.games.conquest.planner import Chain, Strike
from geoquiz.games.conquest.state import Attack, State
from geoquiz.games.move import Choice, Plan
from geoquiz.questions import kinds
from geoquiz.questions.draw import draw_subject

# Seconds, so that people can follow the reveal. They read a round's end for as long as they like.
PACE = {"plan": 0.6, "target": 2.5, "question": 4, "respond": 2.5, "move": 2, "discard": 0.6}
BONUS_AFTER = 1.5
CONFLICT = 1.4  # what a conflict's points are worth, since they are a rival's loss too
KNOWS = 0.6  # how often it answers a question rightly


class Quick:
    """Attacks whenever it can, taking the best that its hand reaches today."""

    least_points = 0

    def __init__(self, state: State, seat: str, atlas: Atlas, seed: str) -> None:
        self.state, self.seat, self.atlas, self.seed = state, seat, atlas, seed

    @cached_property
    def rng(self) -> Random:
        return Random(f"{self.seed} {self.state.prompt} {self.state.hands[self.seat]}")

    def printed(self, zone: str, domain: str) -> int:
        return self.state.setup.board.zones[zone].values[domain]

    def liking(self, strike: Strike) -> tuple[float, ...]:
        return strike.points, -strike.power, -strike.range

    def wants(self, strike: Strike, chain: Chain) -> bool:
        return True

    def chain(self) -> Chain:
        chain = planner.start(self.state, self.seat)
        while wanted := [s for s in planner.strikes(self.state, chain) if self.wants(s, chain)]:
            chain = chain.then(max(wanted, key=self.liking))
        return chain

    def plan(self) -> Choice:
        return Choice("plan", choices.write_plan(self.chain().attacks))

    def _best_run(
        self, stand: reach.Stand, attacks: tuple[Attack, ...], taken: frozenset[tuple[str, str]]
    ) -> tuple[float, str]:
        """The most that these attacks can still make, and the first one's target for that."""
        best = (0.0, "")
        domain = self.state.setup.deck.force(attacks[0].cards).domain
        for zone in reach.targets(self.state, stand, attacks[0]):
            if (zone, domain) not in taken:
                gain = self.printed(zone, domain) * (
                    CONFLICT if (zone, domain) in self.state.tokens else 1
                )
                gain += 0.1 * (zone == attacks[0].note)
                if attacks[1:]:
                    onward = reach.Stand(self.seat, zone, zone)
                    gain += self._best_run(onward, attacks[1:], taken | {(zone, domain)})[0]
                best = max(best, (gain, zone))
        return best

    def _rescue(self) -> Choice | None:
        """A Bonus of its own that gives the attack a target."""
        state, stand = self.state, reach.stand_of(self.state, self.seat)
        force = reach.force_of(state, self.seat, state.attack)
        for card in choices.bonuses(state, self.seat):
            change, on = state.card(card).amount, state.card(card).domain
            if on == "value" and change < 0:
                for zone in reach.targets(state, stand, state.attack, -change):
                    if (zone, force.domain) not in state.tokens:
                        return Choice("bonus", f"{card} {zone} {force.domain}")
            elif on == "range" and change > 0:
                farther = state._replace(
                    ranges={self.seat: state.ranges.get(self.seat, 0) + change}
                )
                if reach.targets(farther, stand, state.attack):
                    return Choice("bonus", f"{card} {self.seat}")
        return None

    def target(self) -> Choice:
        state = self.state
        attacks = state.plans[self.seat][: min(3, state.tokens_left(self.seat))]
        _, zone = self._best_run(reach.stand_of(state, self.seat), attacks, frozenset())
        if not zone:
            return self._rescue() or Choice("give_up")
        return Choice(
            "study" if state.setup.know_your_target and state.edge is None else "target", zone
        )

    def question(self) -> Choice:
        question = self.state.question
        assert isinstance(question, kinds.Choice)
        recalled = self.rng.random() < KNOWS and draw_subject(
            self.atlas[question.place], question.subject, self.rng
        )
        known = recalled.rights if recalled else ()
        right = [index for index, option in enumerate(question.refs) if option in known]
        return Choice("answer", self.rng.choice(right or range(len(question.refs))))

    def minds(self, attacker: str) -> bool:
        """It keeps its Bonuses for a rival who is halfway, or whoever starts would get them all."""
        return (
            attacker != self.seat
            and self.state.tokens_left(attacker) <= self.state.setup.tokens / 2
        )

    def respond(self) -> Choice:
        state, zone = self.state, self.state.target
        cards = choices.bonuses(state, self.seat)
        if not cards or not self.minds(state.player):
            return Choice("decline")
        stand = reach.stand_of(state, state.player)
        force = reach.force_of(state, state.player, state.attack, zone)
        for card in cards if not reach.obstacle(state, stand, force, zone) else ():
            change, on = state.card(card).amount, state.card(card).domain
            if on == "value" and reach.value(state, zone, force.domain) + change > force.power:
                return Choice("bonus", f"{card} {zone} {force.domain}")
            steps = len(reach.routes_from(state, stand.zone)[zone])
            if on == "range" and max(1, force.range + change) < steps:
                return Choice("bonus", f"{card} {state.player}")
        return Choice("decline")

    def move(self) -> Choice:
        """To where the most of what it wants lies one step away."""
        state, home = self.state, self.state.setup.homes[self.seat]

        def worth(zone: str) -> int:
            values = state.setup.board.zones[zone].values
            free = [values[d] for d in DOMAINS if (zone, d) not in state.tokens]
            return 0 if zone == home else sum(value >= self.least_points for value in free)

        def around(here: str) -> list[str]:
            return [
                zone for zone, route in reach.routes_from(state, here).items() if len(route) == 1
            ]

        here = state.pawns[self.seat]
        return Choice("move", max([here, *around(here)], key=lambda z: sum(map(worth, around(z)))))

    def discard(self) -> Choice:
        """The weakest card of the kind that it has most of."""
        hand = {card: self.state.card(card) for card in self.state.hands[self.seat]}
        counts = Counter((face.kind, face.domain) for face in hand.values())

        def spare(card: int) -> tuple[int, int]:
            return counts[hand[card].kind, hand[card].domain], -abs(hand[card].amount)

        return Choice("discard", max(hand, key=spare))

    def round_over(self) -> Choice:
        return Choice("deal")

    def decide(self) -> Choice:
        choice: Choice = getattr(self, self.state.phase)()
        return choice

    @cached_property
    def end_is_near(self) -> bool:
        rivals = (seat for seat in self.state.setup.seats if seat != self.seat)
        return bool(self.state.ending) or min(map(self.state.tokens_left, rivals)) <= 1


class Patient(Quick):
    """Saves its cards for strong zones, until its hand is full or the end is near."""

    least_points = 5

    def wants(self, strike: Strike, chain: Chain) -> bool:
        is_full = len(chain.hand) + 2 > choices.HAND_LIMIT
        return strike.points >= self.least_points or is_full or self.end_is_near


class Expert(Patient):
    """Looks ahead through whole chains, and weighs each against passing for two more cards."""

    BEAM = 40
    # In points: what a token could make later, and what each part of a card could.
    TOKEN, POWER, REASON, RANGE, PASS = 1.2, 0.45, 0.8, 0.2, 2.2

    def worth(self, chain: Chain) -> float:
        state = self.state
        if len(chain.strikes) == state.tokens_left(self.seat):
            best_rival = max(score for seat, score in state.scores.items() if seat != self.seat)
            return chain.points + (
                20 if state.scores[self.seat] + chain.points > best_rival else -20
            )
        if self.end_is_near:
            return chain.points
        spent = sum(
            self.TOKEN + self.REASON + self.POWER * strike.power + self.RANGE * strike.range
            for strike in chain.strikes
        )
        held = len(chain.hand) + (0 if chain.strikes else 2)
        wasted = max(0, held - choices.HAND_LIMIT) * self.PASS / 2
        return chain.points - spent - wasted + (0 if chain.strikes else self.PASS)

    def chain(self) -> Chain:
        beam = [planner.start(self.state, self.seat)]
        found = list(beam)
        while beam:
            longer = [chain.then(s) for chain in beam for s in planner.strikes(self.state, chain)]
            beam = sorted(longer, key=self.worth, reverse=True)[: self.BEAM]
            found += beam[:1]
        return max(found, key=self.worth)

    def minds(self, attacker: str) -> bool:
        """And of those, for whoever leads."""
        rivals = {seat: score for seat, score in self.state.scores.items() if seat != self.seat}
        return super().minds(attacker) and rivals[attacker] == max(rivals.values())


class Aimless(Quick):
    """Plans and plays at random. It is the yardstick for the others."""

    def plan(self) -> Choice:
        cards = self.rng.sample(self.state.hands[self.seat], len(self.state.hands[self.seat]))
        attacks = []
        while cards and self.rng.random() < 0.6:
            attack: list[int] = []
            for card in cards:
                wanted = choices.lack(self.state, attack) or self.rng.random() < 0.6
                attack += (
                    [card] if wanted and not choices.misfit(self.state, [*attack, card]) else []
                )
            attacks += [] if choices.lack(self.state, attack) else [Attack(tuple(attack))]
            cards = [card for card in cards if card not in attack]
        return Choice("plan", choices.write_plan(attacks))

    def decide(self) -> Choice:
        if self.state.phase == "plan":
            return self.plan()
        return self.rng.choice(choices.choices(self.state, self.seat))


BOTS = {"quick": Quick, "patient": Patient, "expert": Expert, "random": Aimless}


def pause(state: State) -> float:
    return PACE.get(state.phase, math.inf)


def plan(state: State, seat: str, style: str, atlas: Atlas, seed: str) -> Plan:
    if state.phase == "plan" and state.laid(seat):  # a student's bot has left it half made
        last = choices.choices(state, seat)
        ending = (choice for choice in last if choice.kind in ("commit", "remove"))
        return Plan(next(ending, last[0]), pause(state))
    choice = BOTS[style](state, seat, atlas, seed).decide()
    return Plan(choice, BONUS_AFTER if choice.kind == "bonus" else pause(state))
