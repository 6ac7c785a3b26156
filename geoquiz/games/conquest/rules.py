"""Which events follow from a legal action. docs/teachers/conquest.md numbers the rules."""

from collections.abc import Callable
from functools import cached_property
from random import Random

from geoquiz.atlas import Atlas
from geoquiz.games.conquest import reach
from geoquiz.games.conquest.asking import question_for, worded
from geoquiz.games.conquest.choices import HAND_LIMIT, read_plan
from geoquiz.games.conquest.evolve import fold
from geoquiz.games.conquest.state import State
from geoquiz.games.move import Action, Event, IllegalAction
from geoquiz.questions.response import LONGEST_ANSWER

FIRST_HAND = 8
DRAW = 2
EVENTS = 2
LAST_ROUND = 30


class Referee:
    """Works out one action's events, following the state as each one happens."""

    def __init__(self, state: State, atlas: Atlas, chance: Callable[[], Random]) -> None:
        self.state, self.atlas, self._chance = state, atlas, chance
        self.events: list[Event] = []

    @cached_property
    def rng(self) -> Random:
        return self._chance()

    def log(self, kind: str, **fields: object) -> None:
        event = {"type": kind, **fields}
        self.events.append(event)
        self.state = fold(self.state, (event,))

    def play(self, action: Action) -> None:
        seat = action.actor
        match action.kind, action.value:
            case "add", card:
                self.log("added", seat=seat, card=card)
            case "remove", card:
                self.log("removed", seat=seat, card=card)
            case "note", zone:
                self.log("noted", seat=seat, zone=zone)
            case "close", _:
                self.log("closed", seat=seat)
            case "scrap", attack:
                self.log("scrapped", seat=seat, attack=attack)
            case "plan" | "commit", plan:
                self.commit(seat, str(plan or ""))
            case "target", str(zone):
                self.aim(zone)
            case "study", str(zone):
                self.ask(zone)
            case "answer" | "type", int() | str() as given:
                self.judge(given)
            case "give_up", _:
                self.log("gave_up", seat=seat, cause="choice")  # C14
                self.carry_on()
            case "bonus", str(played):
                self.play_bonus(seat, *played.split())
            case "decline", _:
                self.log("declined", seat=seat)
                if not self.state.waiting:
                    self.settle()
            case "settle", _:
                self.settle()
            case "move", zone:
                self.log("moved", seat=seat, zone=zone, start=self.state.pawns[seat])
                self.carry_on()
            case "discard", card:
                enough = len(self.state.hands[seat]) - 1 <= HAND_LIMIT
                self.log("discarded", seat=seat, card=card, enough=enough)
                if not self.state.waiting:
                    self.end_round()
            case "deal", _:
                self.begin_round(self.state.waiting[0])
            case "call_time", _:
                self.log("time_called")
                if self.state.phase in ("discard", "round_over"):
                    self.log("game_ended")

    def shuffled(self, cards: range | tuple[int, ...] | list[int]) -> list[int]:
        return self.rng.sample(cards, len(cards))

    def draw(self, seat: str, count: int) -> None:
        if len(self.state.deck) < count and self.state.discards:  # C6
            self.log("shuffled", deck=[*self.state.deck, *self.shuffled(self.state.discards)])
        self.log("drew", seat=seat, cards=list(self.state.deck[:count]))

    def begin(self, first: str) -> None:
        self.log("shuffled", deck=self.shuffled(range(len(self.state.setup.deck.cards))))
        for seat in self.state.setup.seats:
            self.draw(seat, FIRST_HAND)  # C5
        self.begin_round(first)

    def begin_round(self, first: str) -> None:
        self.log("round_began", first=first)
        if self.state.round == LAST_ROUND:  # C27
            self.log("last_round", cause="rounds")
        for seat in self.state.waiting:
            self.draw(seat, DRAW)  # C7

    def commit(self, seat: str, plan: str) -> None:
        for attack in read_plan(plan):
            for card in attack.cards:
                self.log("added", seat=seat, card=card)
            self.log("noted", seat=seat, zone=attack.note)
            self.log("closed", seat=seat)
        if self.state.drafts[seat].cards:
            self.log("closed", seat=seat)
        self.log("committed", seat=seat)
        if not self.state.waiting:
            self.reveal_next()

    def carry_on(self) -> None:
        player = self.state.player
        while self.state.plans[player] and not self.state.tokens_left(player):  # C26
            self.log("gave_up", seat=player, cause="tokens")
        if not self.state.plans[player]:
            self.reveal_next()

    def reveal_next(self) -> None:
        order = self.state.setup.from_seat(self.state.first)  # C9
        if len(self.state.revealed) == len(order):
            self.after_reveals()
        elif plan := self.state.plans[seat := order[len(self.state.revealed)]]:
            self.log("revealed", seat=seat, attacks=len(plan))
        else:
            self.log("passed", seat=seat)  # C15
            self.draw(seat, DRAW)

    def aim(self, zone: str) -> None:
        state = self.state
        start = state.pawns[state.player]
        route = [start, *reach.routes_from(state, start)[zone]]
        domain = state.setup.deck.force(state.attack.cards).domain
        self.log("aimed", seat=state.player, zone=zone, domain=domain, route=route)

    def ask(self, zone: str) -> None:
        question = question_for(self.state, zone, self.atlas, self.rng)
        self.log("asked", zone=zone, item=question.to_json())

    def judge(self, given: int | str) -> None:
        """An ambiguous answer is refused, so that it costs nothing and can be given again."""
        seat, zone, question = self.state.player, self.state.target, self.state.question
        assert question
        if isinstance(given, int):
            answer: Event = {"right": given in question.right, "option": given}
        else:
            verdict = worded(question, self.state, self.atlas).judge_sent(given)
            if verdict.retry:
                raise IllegalAction("{cause}", cause=verdict.message)
            answer = {"right": verdict.correct, "text": given[:LONGEST_ANSWER]}
        self.log("answered", seat=seat, **answer, item=question.to_json())
        if zone in reach.targets(self.state, reach.stand_of(self.state, seat), self.state.attack):
            self.aim(zone)

    def play_bonus(self, seat: str, card: str, *where: str) -> None:
        target = {"on": where[0]} if len(where) == 1 else {"zone": where[0], "domain": where[1]}
        self.log(
            "bonus", seat=seat, card=int(card), change=self.state.card(int(card)).amount, **target
        )

    def settle(self) -> None:
        state = self.state
        seat, zone = state.player, state.target
        force = reach.force_of(state, seat, state.attack, zone)
        if not reach.lands(state):  # C20
            self.log("spoiled", seat=seat, zone=zone)
            return
        held = state.tokens.get((zone, force.domain))
        beaten = held and {"seat": held.seat, "power": held.power}  # C18
        self.log(
            "took", seat=seat, zone=zone, domain=force.domain, power=force.power, beaten=beaten
        )
        for rival, home in state.setup.homes.items():
            if home == zone and state.hands[rival]:  # C13
                card = self.rng.choice(state.hands[rival])
                self.log("stole", seat=seat, card=card, **{"from": rival})
        if not self.state.tokens_left(seat) and not state.ending:  # C26
            self.log("last_round", cause="tokens")
        self.carry_on()

    def after_reveals(self) -> None:
        full = [seat for seat, hand in self.state.hands.items() if len(hand) > HAND_LIMIT]
        if self.state.ending:
            self.log("game_ended")
        elif full:
            self.log("hands_full", seats=full)  # C23
        else:
            self.end_round()

    def end_round(self) -> None:
        state, left = self.state, list(self.state.event_deck)
        if len(left) < EVENTS:  # C6
            left += self.shuffled([n for n in range(len(state.setup.deck.events)) if n not in left])
        first = state.setup.from_seat(state.first)[1]  # C25
        self.log("round_ended", events=left[:EVENTS], left=left[EVENTS:], first=first)  # C24
