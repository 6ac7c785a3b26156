"""Which events follow from a legal action. docs/teachers/flags.md numbers the rules."""

from random import Random

from geoquiz.atlas import Atlas, Country
from geoquiz.atlas.country import counted_in
from geoquiz.games.flags.deck import SLOTS, is_flag, joker_topic
from geoquiz.games.flags.own_facts import own_fact
from geoquiz.games.flags.state import State, Turn, fold
from geoquiz.games.move import Action, Event
from geoquiz.questions import JOKER_TOPICS, Question, can_ask
from geoquiz.questions.draw import draw_at, locating
from geoquiz.questions.kinds import Choice
from geoquiz.questions.response import LONGEST_ANSWER
from geoquiz.sets.region import Region

PAWNS = 5
POINTS = {  # if right, if wrong
    "country": (0, 0),  # F9, F12
    "question": (1, 0),  # F10, F11
    "find": (1, 0),
    "steal": (1, -1),  # F13
    "joker": (3, -2),  # F18, F19
}


class Referee:
    """Works out one action's events, following the state as each one happens."""

    def __init__(self, state: State, atlas: Atlas, rng: Random, moves: int) -> None:
        self.state, self.atlas, self.rng = state, atlas, rng
        self.moves = moves  # how many stand before this one, which is where an overrule returns
        self.events: list[Event] = []

    @property
    def turn(self) -> Turn:
        assert self.state.turn
        return self.state.turn

    @property
    def question(self) -> Question:
        assert self.turn.question
        return self.turn.question

    def log(self, kind: str, **fields: object) -> None:
        self.events.append({"type": kind, **fields})
        self.state = fold(self.state, self.events[-1:])

    def play(self, action: Action) -> None:
        match action.kind, action.value:
            case "pick", slot:
                self.log("picked", slot=slot)
                self.ask("country")
            case "capital" | "fact", then:
                self.ask(action.kind, then=str(then or ""))
            case "joker", int(slot):
                self.take_joker(slot)
            case "answer", int(option):
                self.judge("right" if option in self.question.right else "wrong", option=option)
            case "type", str(text) if text.strip():
                self.judge_typed(text.strip())
            case "pass" | "type", _:
                self.judge("wrong", how="pass")
            case "time_out", _:
                self.judge("wrong", how="time_out")
            case "mark", str(outcome):
                self.judge(outcome, how="spoken")
            case "reveal", _:
                self.log("revealed")
            case "buzz", _:
                self.log("buzzed", seat=action.actor)
            case "decline", _:
                self.log("declined", seat=action.actor)
                if not self.turn.buzzers:
                    self.end_turn()
            case "stop" | "close", _:
                self.end_turn()
            case "deal", _:
                cards = [*filter(None, self.state.board), *self.state.deck]
                self.deal(cards, self.state.player)  # F24
            case "call_time", scope:
                self.call_time(last_round=scope == "game")

    def deal(self, cards: list[str], player: str) -> None:
        self.rng.shuffle(cards)
        self.log("dealt", board=cards[:SLOTS], deck=cards[SLOTS:], player=player)  # F3

    def ask(self, topic: str, asked_as: str = "", then: str = "") -> None:
        setup, country = self.state.setup, self.atlas[self.turn.country]
        own = setup.own_facts if topic == "fact" and not asked_as else ()
        # A capital that gave way to a joker keeps its options, or two sets would give it away.
        put_off = next((q for q in self.turn.asked if q.topic == topic == "capital"), None)
        question = put_off or own_fact(own, country.id, self.atlas, self.rng)
        item = (question or self._drawn(country, topic)).to_json()
        self.log("asked", item=item, topic=asked_as or topic, **({"then": then} if then else {}))

    def _drawn(self, country: Country, topic: str) -> Question:
        if topic == "locate":
            return Region([], self.state.setup.countries, self.atlas).framed(locating(country.id))
        setup = self.state.setup
        return draw_at(setup.school_level, country, topic, self.rng, set(setup.countries))

    def take_joker(self, slot: int) -> None:
        printed = joker_topic(str(self.state.board[slot]))
        self.log("joker_taken", slot=slot)
        others = self.rng.sample(JOKER_TOPICS, len(JOKER_TOPICS))
        country = self.atlas[self.turn.country]
        if topic := next((t for t in [printed, *others] if can_ask(country, t)), None):  # F20
            self.ask(topic)
        else:  # the teacher has switched off every topic that is safe here
            self.ask("fact", asked_as="joker")

    def judge_typed(self, text: str) -> None:
        question = self.question.worded(self.atlas).in_mode("typed")
        verdict = question.judge_sent(text, exact=self.state.setup.house.exact_spelling)
        retried = any(earlier["seat"] == self.turn.answerer for earlier in self.turn.tries)
        given: dict[str, object] = {"text": text[:LONGEST_ANSWER]}
        if verdict.correct:
            self.judge("right", **given, reason=verdict.reason)
        elif verdict.retry and not retried:  # F12
            self.judge("retry", **given, reason=verdict.reason)
        else:
            refs, named = (
                question.refs if isinstance(question, Choice) else (),
                verdict.confused_with,
            )
            self.judge("wrong", **given, option=refs.index(named) if named in refs else None)

    def _stake(self) -> str:
        if self.turn.answerer != self.turn.player:
            return "steal"
        if self.turn.topic in (*JOKER_TOPICS, "joker"):
            return "joker"
        return {"country": "country", "locate": "find"}.get(self.turn.topic, "question")

    def judge(self, outcome: str, **given: object) -> None:
        stake = self._stake()
        self.log(
            "judged",
            seat=self.turn.answerer,
            question=len(self.turn.asked) - 1,
            outcome=outcome,
            points=0 if outcome == "retry" else POINTS[stake][outcome == "wrong"],
            at=self.moves,
            **given,
        )
        if outcome == "right":
            self.after_right(stake)
        elif outcome == "wrong":
            self.after_wrong(stake)

    def after_right(self, stake: str) -> None:
        if stake == "country":
            continent = self.atlas[self.turn.country].facts.continent
            self.log(
                "pawn_placed", continent=counted_in(continent, self.state.setup.one_america)
            )  # F9
        finished = self.finisher() and not self.state.setup.house.finish_turn  # F21
        if finished or stake == "steal" or self.turn.topic == "fact":  # F11, F14
            self.end_turn()
        elif stake == "country" and self.state.setup.house.find_it:
            self.ask("locate")
        else:
            self.go_on()

    def go_on(self) -> None:
        if self.turn.then == "stop":
            self.end_turn()
        elif self.turn.then == "fact" or self.state.setup.house.always_go_on:
            self.ask("fact" if self.turn.topic == "capital" else "capital")
        else:
            self.log("may_go_on")

    def after_wrong(self, stake: str) -> None:
        if stake == "find":  # the turn goes on, after a pause in which the map shows the place
            self.log("may_go_on")
            return
        if stake == "country":
            self.log("missed")
        state = self.state
        barred = {state.player} | (
            set() if state.setup.house.quizmaster_buzzes else {state.quizmaster}
        )
        buzzers = [seat for seat in state.setup.seats if seat not in barred]  # F13
        if buzzers and stake in ("country", "question") and not self.turn.revealed:  # F14, F19
            self.log("buzz_opened", seats=buzzers)
        else:
            self.end_turn()

    def finisher(self) -> str | None:
        return next((seat for seat, pawns in self.state.pawns.items() if len(pawns) == PAWNS), None)

    def pass_the_turn(self) -> None:
        self.log("turn_ended", next=self.state.setup.after(self.state.player))  # F15, F16

    def end_turn(self) -> None:
        self.pass_the_turn()
        if self.finisher():
            self.end_round("finished")
        elif not any(map(is_flag, self.state.board)):  # F23
            self.end_round("no_flags")

    def call_time(self, last_round: bool) -> None:
        if self.state.in_turn:
            self.pass_the_turn()
        if self.state.phase != "round_over":
            self.end_round("time")  # F23
        if last_round and not self.state.is_over:
            self.log("game_ended")

    def end_round(self, cause: str) -> None:
        lines = []
        for seat, pawns in self.state.pawns.items():  # F22
            parts = {
                "pawns": len(pawns),
                "continents": len(set(pawns)),
                "finish": int(seat == self.finisher()),
            }
            lines.append({"seat": seat, **parts, "total": sum(parts.values())})
        self.log("round_ended", cause=cause, lines=lines)
        if self.state.round == self.state.setup.rounds:  # F25
            self.log("game_ended")
