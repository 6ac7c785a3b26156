"""Flags of the World in teams."""

from collections import Counter

from geoquiz.classroom.answers import NO_IDEA, judged
from geoquiz.classroom.ballot import OpenQuestion
from geoquiz.classroom.lesson import Play, Poll, Pupil
from geoquiz.classroom.roll import Roll
from geoquiz.classroom.team_game import TeamGame
from geoquiz.games import TEACHER, Action
from geoquiz.games.flags.choices import answer_mode
from geoquiz.games.flags.state import State
from geoquiz.games.move import Choice, Event, View
from geoquiz.locale import N_, BadInput, Catalogue, Refusal, catalogue
from geoquiz.questions import Question
from geoquiz.table import Table


def _offer(kind: str, label: str, look: str = "", value: int | str | None = None) -> View:
    return {"kind": kind, "value": value, "label": label, "look": look}


def _joker(can: View, words: Catalogue) -> list[View]:
    label = words.t("Risk a joker: +3 or −2")
    return [_offer("joker", label, "joker", slot) for slot in can.get("joker", [])[:1]]


def _going_on(can: View, words: Catalogue) -> list[View]:
    stop = _offer("stop", words.t("Stop here"))
    if "fact" in can:
        return [_offer("fact", words.t("Try the fact: +1"), "primary"), stop]
    both = _offer("capital", words.t("Go on: up to +2"), "primary", "fact")
    capital = _offer("capital", words.t("Only the capital: +1"), "", "stop")
    return [both, *_joker(can, words), *([capital, stop] if "stop" in can else [])]


class FlagsInTeams(TeamGame):
    captains_kinds = ("pick", "capital", "fact", "joker", "stop", "decline")
    anyones_kinds = ("buzz",)

    def __init__(self, roll: Roll, play: Play, table: Table) -> None:
        super().__init__(roll, play, table)
        self.question_lang = self.state.setup.lang
        self.exact = self.state.setup.house.exact_spelling

    @property
    def state(self) -> State:
        state: State = self.game.state
        return state

    def _question(self) -> OpenQuestion | None:
        state, turn = self.state, self.state.turn
        if not turn or not turn.question or state.phase not in ("answer", "buzz"):
            return None
        mode = answer_mode(state, turn)
        # A spoken answer is the teacher's to mark, so there is nothing to vote on.
        seat = turn.answerer if state.phase == "answer" and mode != "spoken" else None
        struck = tuple(turn.struck) if mode == "options" else ()
        is_untried = not turn.tries and not turn.revealed
        return OpenQuestion(
            turn.question,
            mode.replace("spoken", "typed"),
            seat,
            is_untried,
            struck,
            self._quizmasters,
            self.seats.index(turn.answerer) if mode == "spoken" else None,
        )

    @property
    def _quizmasters(self) -> int | None:
        """The team that reads a spoken question out. One that may buzz must not see the card."""
        state, turn = self.state, self.state.turn
        if not turn or state.phase != "answer" or state.setup.house.quizmaster_buzzes:
            return None
        team = self.seats.index(state.quizmaster)
        return team if answer_mode(state, turn) == "spoken" and team in self.teams.numbers else None

    def hear(self, pupil: Pupil, request: View, lang: str) -> None:
        if request.get("do") != "act" or request.get("kind") != "mark":
            super().hear(pupil, request, lang)
        elif request.get("prompt") == self.game.prompt:
            if self.teams.captain(self._quizmasters) is not pupil:
                raise BadInput(N_("Only your team’s captain can do that."))
            if self.lesson.paused:
                raise BadInput(N_("The game is paused."))
            self.move(Action(TEACHER, "mark", request.get("value"), self.game.prompt))

    def _card(self, pupil: Pupil, lang: str) -> View:
        """Returns the back of the card, for the quizmaster's team."""
        words, turn = catalogue(lang), self.state.turn
        assert turn and turn.question
        asked = turn.question.worded(self.atlas.in_language(self.question_lang or lang))
        caution = words.t("Keep the answer to yourselves.")
        card = {"text": asked.prompt, "answers": list(asked.answers), "caution": caution}
        name, captain = self.game.names[turn.answerer], self.teams.captain(pupil.team)
        if captain and captain is not pupil:
            say = words.t(
                "You are the quizmasters. {name} judges.", name=self.lesson.called(captain)
            )
            return {"say": say, "card": card}
        return {
            "say": words.t("You are the quizmaster. Ask {name}, and judge the answer.", name=name),
            "card": card,
            "prompt": self.game.prompt,
            "offers": [
                _offer("mark", words.t("Right"), "yes", "right"),
                _offer("mark", words.t("Wrong"), "danger", "wrong"),
            ],
        }

    def projector(self, lang: str) -> View:
        captain = self.teams.captain(self._quizmasters)
        is_judging = captain and captain.id in self.roll.present
        return super().projector(lang) | {"judge": self.state.quizmaster if is_judging else None}

    def _verdicts(self, question: Question) -> dict[int, Event]:
        """The last turn's verdicts on that question, by their indexes."""
        turn = self.state.turn
        verdicts = enumerate(turn.verdicts if turn else ())
        return {n: v for n, v in verdicts if turn and turn.asked[v["question"]] == question}

    def _is_settled(self, question: Question) -> bool:
        return bool(self._verdicts(question))

    def _term(self, seat: str) -> int:
        events = (event for move in self.game.standing for event in move.events)
        return sum(event["type"] == "turn_ended" and event["next"] == seat for event in events)

    def _turn(self) -> int:
        return sum(e["type"] == "picked" for move in self.game.standing for e in move.events)

    def _choice(self, mode: str, text: str) -> Choice:
        if not text:
            return Choice("pass")
        return Choice("answer", int(text)) if mode == "options" else Choice("type", text)

    def _group(self, poll: Poll, verdict: Event) -> str | None:
        """Which of the class's answers the team's was."""
        given = verdict.get("option" if poll.mode == "options" else "text")
        if given is None:
            return None
        return str(judged(self.asked(poll, self.atlas.lang), str(given), self.exact)["group"])

    def _wins_the_vote(self, poll: Poll, verdict: Event) -> bool:
        """Whether the team's answer is right, with its votes counted again after a ruling."""
        members = self.teams.members(self.seats.index(verdict["seat"]))
        votes = [poll.votes[pupil.id] for pupil in members if pupil.id in poll.votes]
        wrong = Counter(v.group for v in votes if not poll.is_right(v) and v.group != NO_IDEA)
        lead = sum(bool(poll.is_right(vote)) for vote in votes) - max(wrong.values(), default=0)
        # A tie stands as it was broken, unless no two agreed and the team gave no answer at all.
        is_open_tie = lead == 0 and bool(wrong) and verdict.get("how") == "pass"
        return self._group(poll, verdict) in poll.accepted or lead > 0 or is_open_tie

    def _credit_teams(self, poll: Poll, group: str, on: bool) -> Refusal | None:
        if poll.cue != self._cue:
            return Refusal(
                N_("The pupils’ marks have changed. The score has not: the next flag is picked.")
            )
        tries = {n: v for n, v in self._verdicts(poll.question).items() if v["outcome"] != "retry"}
        for index, verdict in tries.items():
            is_right, wins = verdict["outcome"] == "right", self._wins_the_vote(poll, verdict)
            if (
                (wins and not is_right)
                if on
                else (is_right and verdict.get("overruled") and not wins)
            ):
                self.move(Action(TEACHER, "overrule", index))
                return None
        if not on or any(verdict["outcome"] == "right" for verdict in tries.values()):
            return None
        message = N_(
            "The pupils’ marks have changed. The score has not: the team voted for another answer."
            " To change that too, overrule the verdict."
        )
        return Refusal(message)

    def _follow(self) -> None:
        """An overruled verdict holds for everyone who gave that answer, until it is undone."""
        is_new, turn = self._followed is not self.game, self.state.turn
        super()._follow()
        for poll in filter(None, map(self._poll, turn.asked if is_new and turn else ())):
            verdicts = self._verdicts(poll.question).values()
            allowed = (v for v in verdicts if v.get("overruled") and v["outcome"] == "right")
            groups = {group for verdict in allowed if (group := self._group(poll, verdict))}
            for group in poll.overruled - groups:
                self.journal.note("accepted", poll=poll.number, group=group, on=False)
            for group in groups - poll.accepted:
                self.journal.note("accepted", poll=poll.number, group=group, on=True, by_game=True)

    def _waiting_for(self, seat: str, words: Catalogue) -> str:
        state = self.state
        if state.phase == "round_over":
            return words.t("Round {round} is over.", round=state.round)
        if state.phase in ("answer", "buzz"):
            return words.t("Look at the board.")
        if state.player == seat and (captain := self.teams.captain(self.seats.index(seat))):
            return words.t("Your captain, {name}, is choosing.", name=self.lesson.called(captain))
        return words.t("Now playing: {name}.", name=self.game.names[state.player])

    def _table_on_phone(self, pupil: Pupil, seat: str, lang: str) -> View:
        words, seen = catalogue(lang), self.seen(seat, lang)
        can, is_captain = seen["actions"][seat], self.teams.captain(pupil.team) is pupil
        moving = {"prompt": self.game.prompt}
        if pupil.team == self._quizmasters:
            return self._card(pupil, lang)
        if "buzz" in can:
            offers = [_offer("buzz", words.t("Buzz!"), "buzzer")]
            offers += [_offer("decline", words.t("Pass"))] * is_captain
            return moving | {"say": words.t("Buzz to steal the question!"), "offers": offers}
        if is_captain and "pick" in can:
            flags = [{"slot": slot, **seen["board"][slot]} for slot in can["pick"]]
            return moving | {"say": words.t("You are the captain. Pick a flag."), "flags": flags}
        if is_captain and ("capital" in can or "fact" in can):
            has_choice = "stop" in can
            say = words.t("You are the captain. Go on or stop?") if has_choice else words.t("Go on")
            return moving | {"say": say, "offers": _going_on(can, words)}
        jokers = _joker(can, words) * is_captain
        return {"say": self._waiting_for(seat, words)} | (
            moving | {"offers": jokers} if jokers else {}
        )
