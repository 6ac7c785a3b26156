"""A board game with a team of phones at each seat. Captains move, and teams vote on answers."""

from abc import abstractmethod
from collections.abc import Mapping
from random import Random
from typing import ClassVar

from geoquiz.classroom.activity import LAG_SECONDS, TOO_LATE, Activity
from geoquiz.classroom.answers import as_given, judged
from geoquiz.classroom.ballot import Ballot, OpenQuestion
from geoquiz.classroom.lesson import Play, Poll, Pupil
from geoquiz.classroom.marks import Mark
from geoquiz.classroom.roll import Roll
from geoquiz.classroom.teams import Teams
from geoquiz.games import CLOCK, Action
from geoquiz.games.move import Choice, View
from geoquiz.games.shelf import AnyGame
from geoquiz.locale import N_, BadInput, Refusal, catalogue
from geoquiz.questions import Question
from geoquiz.table import Table
from geoquiz.table.shared_screen import SharedScreen

LAST_CALL_SECONDS = 8  # for the rest, once most of a team has voted
# The least that the class gets for its private answers, however quick the team or the robot is.
PRIVATE_SECONDS = {"options": 12, "several": 20, "typed": 25, "map": 25, "parts": 45}


class TeamGame(Activity):
    """Its stage is "teams" until the teacher starts it, and "playing" after."""

    captains_kinds: ClassVar[tuple[str, ...]]
    anyones_kinds: ClassVar[tuple[str, ...]] = ()

    def __init__(self, roll: Roll, play: Play, table: Table) -> None:
        super().__init__(roll, play, table.game.atlas)
        self.table, self.screen, self.seats = (
            table,
            SharedScreen(table, has_phones=True),
            list(table.game.names),
        )
        people = [index for index, seat in enumerate(self.seats) if seat in table.people]
        self.teams = Teams(roll, play, people)
        self._followed: AnyGame | None = None
        self._terms: list[int] = []
        self._cue = 0
        self._views: dict[tuple[str, str], View] = {}

    @abstractmethod
    def _question(self) -> OpenQuestion | None: ...

    @abstractmethod
    def _is_settled(self, question: Question) -> bool:
        """Whether the table has shown that question's answer."""

    @abstractmethod
    def _term(self, seat: str) -> int:
        """Changes whenever the team is due a new captain."""

    @abstractmethod
    def _turn(self) -> int:
        """Tells the same question apart when another turn asks it."""

    @abstractmethod
    def _choice(self, mode: str, text: str) -> Choice:
        """The move that gives the team's answer."""

    @abstractmethod
    def _table_on_phone(self, pupil: Pupil, seat: str, lang: str) -> View:
        """It holds the prompt if the pupil can move."""

    @property
    def game(self) -> AnyGame:
        return self.table.game

    @property
    def pictures(self) -> Mapping[str, str]:
        return self.game.pictures

    @property
    def countdown(self) -> int:
        return self.game.countdown

    @property
    def _has_secrets(self) -> bool:
        return bool(self.game.private_kinds) and self.play.stage == "playing"

    def seen(self, seat: str, lang: str) -> View:
        if (seat, lang) not in self._views:
            self._views[seat, lang] = self.game.view(seat, lang)
        return self._views[seat, lang]

    def _poll(self, asked: Question) -> Poll | None:
        polls = (p for p in reversed(self.play.polls) if p.question == asked and p.cue == self._cue)
        return next((poll for poll in polls if poll.status != "dropped"), None)

    def _follow(self) -> None:
        """Brings polls and the clock into line with the game, however it got where it is."""
        if self._followed is self.game:
            return
        self._followed, self._views = self.game, {}
        self._terms, self._cue = [self._term(seat) for seat in self.seats], self._turn()
        self.journal.stir()
        if self.play.stage != "playing":
            return
        if self.play.moment.prompt != self.game.prompt:
            self.journal.note("prompted", prompt=self.game.prompt)
        question = self._question()
        for poll in (poll for poll in self.play.polls if poll.status in ("open", "closed")):
            if not question or poll is not self._poll(question.asked):
                self.settle(poll, "shown" if self._is_settled(poll.question) else "dropped")
            elif poll.status == "open" and not question.is_untried:
                self.settle(poll, "closed")
        if question and not self._poll(question.asked):
            self.ask(question.asked, question.mode, self._cue)
            if not question.is_untried:
                self.settle(self.play.polls[-1], "closed")

    def move(self, action: Action) -> None:
        self.journal.flush()  # the votes are stored before the move that they decide
        self.table.send(action, allowed={action.actor})
        self._follow()

    def _until(self, extra: int = 0) -> float | None:
        """When the votes are counted, or the clock acts."""
        moment = self.play.moment
        ends = [moment.last_call, self.countdown and moment.at + self.countdown]
        soonest = min(filter(None, ends), default=None)
        return soonest and soonest + moment.more + extra

    def _ballot(self, question: OpenQuestion) -> Ballot:
        team = self.seats.index(question.seat) if question.seat else None
        return Ballot(self.teams, team, self._poll(question.asked), question.readers)

    def _count_votes(self, question: OpenQuestion) -> None:
        if question.seat and (ballot := self._ballot(question)).votes:
            choice = self._choice(question.mode, ballot.outcome(question.mode))
            self.move(Action(question.seat, *choice, prompt=self.game.prompt))

    def _step_question(self, question: OpenQuestion) -> bool:
        """Whether robots and the clock must wait for phones."""
        moment, clock, ballot = self.play.moment, self.journal.clock, self._ballot(question)
        awaited, votes = ballot.awaited, ballot.votes
        extra = max((pupil.more_seconds for pupil in awaited), default=0)
        private = moment.at + PRIVATE_SECONDS[question.mode] * question.is_untried
        if question.seat in self.game.state.bots:
            return bool(awaited) and clock < private + moment.more + extra
        if moment.last_call is not None and not votes:
            self.journal.note("last_call", until=None)
        is_half = votes and len(votes) * 2 >= len(ballot.voters)
        if moment.last_call is None and is_half and awaited:
            self.journal.note("last_call", until=max(clock + LAST_CALL_SECONDS, private))
        until = self._until(extra)
        is_time = bool(until and clock > until + LAG_SECONDS)
        if votes and (is_time or not awaited):
            self._count_votes(question)
        return bool(question.seat) and not is_time

    def step(self) -> None:
        self._follow()
        # A newcomer could be a rival's second phone, so only the teacher shows them a hand.
        if not self._has_secrets:
            self.teams.fill()
        if self.play.stage != "playing" or self.game.is_over:
            return
        if not self.lesson.paused:
            question = self._question()
            if not (question and self._step_question(question)):
                self._ring()
        for team in self.teams.numbers:
            self.teams.appoint(team, self._terms[team])

    def _ring(self) -> None:
        moment = self.play.moment
        due = self.table.due(self.countdown + moment.more + LAG_SECONDS)
        if due and self.journal.clock >= moment.at + due[0]:
            if due[1].actor == CLOCK and moment.votes and (question := self._question()):
                self._count_votes(question)
            self.move(due[1])

    def hear(self, pupil: Pupil, request: View, lang: str) -> None:
        if self.play.stage != "playing" or pupil.team not in self.teams.numbers:
            raise BadInput(TOO_LATE)
        match request:
            case {"do": "answer", "poll": number, "prompt": str(prompt), "text": sent}:
                self._hear_answer(pupil, self.numbered(number), prompt, sent, lang)
            case {"do": "act", "id": str(sent), "kind": str(kind), "prompt": str(prompt)} if prompt:
                is_captain = self.teams.captain(pupil.team) is pupil
                if kind not in self.anyones_kinds + self.captains_kinds * is_captain:
                    raise BadInput(N_("Only your team’s captain can do that."))
                if self.lesson.paused:
                    raise BadInput(N_("The game is paused."))
                assert pupil.team is not None
                seat, value = self.seats[pupil.team], request.get("value")
                self.move(Action(seat, kind, value, prompt, f"{pupil.id}-{sent}"))

    def _votes_now(self, pupil: Pupil, question: OpenQuestion | None) -> bool:
        return bool(question and question.seat and self.seats.index(question.seat) == pupil.team)

    def _hear_answer(self, pupil: Pupil, poll: Poll, prompt: str, sent: object, lang: str) -> None:
        """A member's first vote is their own answer too."""
        question = self._question()
        if question and question.readers == pupil.team and question.asked == poll.question:
            raise BadInput(TOO_LATE)
        is_current = question and question.asked == poll.question and prompt == self.game.prompt
        if question and is_current and self._votes_now(pupil, question):
            if pupil.id not in self.play.moment.votes:
                vote = judged(self.asked(poll, lang, question.mode), sent, self.exact)
                if vote["text"] in map(str, question.struck) or not (
                    vote["text"] or self._can_pass
                ):
                    raise BadInput(N_("That is no answer to this question."))
                self.journal.note("voted", poll=poll.number, pupil=pupil.id, **vote)
        elif poll.status != "open" and pupil.id not in poll.answers:
            raise BadInput(TOO_LATE)
        if poll.status == "open" and pupil.id not in poll.answers:
            self.record(pupil, poll, sent, lang)

    @property
    def _can_pass(self) -> bool:
        return True

    def obey(self, request: View) -> View | None:
        match request:
            case {"do": "shuffle"}:
                self.teams.shuffle(Random())
            case {"do": "place", "pupil": number, "team": int(team)}:
                self.teams.place(self.roll.numbered(number), team)
            case {"do": "kick_off"}:
                self.teams.fill()
                self.journal.note("staged", stage="playing")
                self._followed = None
            case {"do": "count_votes", "prompt": self.game.prompt}:
                if question := self._question():
                    self._count_votes(question)
            case {"do": "promote", "pupil": number}:
                self.teams.promote(self.roll.numbered(number))
            case {"do": "dispute" | "accept" | "strike"}:
                self.correct(request)
            case _:
                self.journal.flush()
                try:
                    return self.screen.answer(request)
                finally:
                    self._follow()
        return None

    def accept(self, poll: Poll, group: str, on: bool) -> None:
        super().accept(poll, group, on)
        # A room saved before votes were kept by question has none.
        if not poll.votes or any(vote.group == group for vote in poll.votes.values()):
            self.remark = self._credit_teams(poll, group, on)

    def _credit_teams(self, poll: Poll, group: str, on: bool) -> Refusal | None:
        """Brings the game into line with the teacher's ruling, or returns why it cannot be."""
        return Refusal(
            N_("The pupils’ marks have changed. The game has not: that attack is played.")
        )

    def finish(self) -> None:
        for poll in (poll for poll in self.play.polls if poll.status in ("open", "closed")):
            self.settle(poll, "dropped")

    def _asking(self, pupil: Pupil, question: OpenQuestion, lang: str) -> View:
        poll, words = self._poll(question.asked), catalogue(lang)
        assert poll
        if votes := self._votes_now(pupil, question):
            asked, answer = self.asked(poll, lang, question.mode), self.play.moment.votes
            say = words.t("Vote for your team’s answer.")
        elif poll.status == "open" and question.readers != pupil.team:
            asked, answer = self.asked(poll, lang), poll.answers
            say = words.t("Answer for yourself, and keep it secret.")
            if question.speakers == pupil.team:
                say = words.t("Your team answers aloud. Type here only for your own mark.")
        else:
            return {}
        shown = self.shown(asked, pupil)
        if question.struck:  # what was left might be the answer alone
            shown.pop("left_out", None)
        ask = {"poll": poll.number, "prompt": self.game.prompt, "question": shown}
        return {
            "say": say,
            "ask": ask | {"struck": question.struck, "must": votes and not self._can_pass},
            "given": as_given(asked, answer[pupil.id]) if pupil.id in answer else None,
        }

    def phone(self, pupil: Pupil, lang: str) -> View:
        words = catalogue(lang)
        if pupil.team is None or pupil.team not in self.teams.numbers:
            is_waiting = self._has_secrets and not self.game.is_over
            waiting = words.t("The game has begun. Your teacher will put you in a team.")
            return {"say": waiting if is_waiting else words.t("Look at the board.")}
        seat, captain = self.seats[pupil.team], self.teams.captain(pupil.team)
        name = self.game.names[seat]
        view: View = {"team": {"place": pupil.team, "name": name, "captain": captain is pupil}}
        if self.play.stage != "playing":
            return view | {"say": words.t("Your team: {name}. Sit together!", name=name)}
        score = self.score(self.marks.get(pupil.id, Mark()), lang)
        if self.game.is_over:
            winners = self.game.winners
            won = words.tn(
                "Winner: {names}!", "Winners: {names}!", len(winners), names=words.listed(winners)
            )
            return view | {"say": won, "ending": [score]}
        view |= {"score": score} | self._table_on_phone(pupil, seat, lang)
        # Only a phone with something to do is told of the clock, which saves the others a message.
        if "prompt" in view:
            view["until"] = self._until()
        if question := self._question():
            view |= self._asking(pupil, question, lang)
            is_awaited = "ask" in view and view["given"] is None
            return view | ({"until": self._until(pupil.more_seconds)} if is_awaited else {})
        last = self.play.polls[-1] if self.play.polls else None
        if last and last.status == "shown" and self._is_settled(last.question):
            view["result"] = result = self.result(pupil, last, lang)
            if result["tried"] and not result["tried"]["right"]:  # whatever the team did after
                result["tried"]["message"] = result["tried"]["message"] or words.t(
                    "Your own answer."
                )
        return view

    def projector(self, lang: str) -> View:
        present = {self.lesson.pupils[number].team for number in self.roll.present}
        on_phones = {self.seats[team] for team in self.teams.numbers if team in present}
        question, progress = self._question(), None
        poll = question and self._poll(question.asked)
        if question and poll:
            votes = len(self.play.moment.votes)
            done = len(poll.answers) if poll.status == "open" else votes
            progress = {
                "done": done,
                "of": done + len(self._ballot(question).awaited),
                "votes": votes,
            }
        captains = (self.teams.captain(team) for team in range(len(self.seats)))
        return self.screen.state(lang) | {
            "page": "table" if self.play.stage == "playing" else "teams",
            **{"alarm": None, "progress": progress},
            **self.countdown_shown(
                self._until(), self._ballot(question).awaited if question else ()
            ),
            "newcomers": [
                pupil.id
                for pupil in self.lesson.seated
                if pupil.team not in self.teams.numbers and pupil.id in self.roll.present
            ],
            "on_phones": sorted(on_phones),
            "captains": [captain and self.lesson.called(captain) for captain in captains],
        }
