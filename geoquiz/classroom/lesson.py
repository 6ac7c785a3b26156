"""Where a room stands, and how each logged event changes that. No rule lives here.

Unlike a game it changes in place, since a thousand answers can arrive in one second.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from geoquiz.games.move import Event
from geoquiz.questions import Question, question_from
from geoquiz.records.classes import Need
from geoquiz.records.rooms import SeatHolder

NEEDED_SECONDS = 20


@dataclass(slots=True)
class Pupil:
    id: int
    nickname: str
    first_poll: int  # the first that was asked after they came in
    name: str = ""
    alias: str = ""  # of one who came back under another name; their marks stay under the first
    phone: str = ""
    team: int | None = None  # the index of a seat at the table
    extra: int = 0  # seconds more for every question
    removed: bool = False  # from the room, and not from its marks
    barred: bool = False  # from coming back under that name
    is_void: bool = False  # merged into another seat, or erased
    needs: frozenset[Need] = frozenset()  # from the class list, and no event

    @property
    def more_seconds(self) -> int:
        return max(self.extra, NEEDED_SECONDS * ("time" in self.needs))

    @property
    def shown_name(self) -> str:
        return self.alias or self.name


class Answer(NamedTuple):
    text: str
    group: str  # answers that come to the same thing share it
    right: bool | None  # None for one that would have earned another try
    seconds: float
    share: float = 0  # of its parts that were right, where not all were
    more: int = 0  # seconds that its pupil had, where speed earns points


@dataclass(slots=True)
class Poll:
    """One question, put to every phone."""

    number: int
    question: Question
    mode: str
    opened: float
    cue: int  # which turn of a game asked it, since a question may come up twice
    status: str = "open"  # then closed, then shown; or dropped, if its answer was never shown
    closed: float = 0
    answers: dict[int, Answer] = field(default_factory=dict)
    votes: dict[int, Answer] = field(default_factory=dict)  # for teams' answers, in a board game
    silent: set[int] = field(default_factory=set)  # who was there, and let it go by
    accepted: set[str] = field(default_factory=set)  # groups that the teacher counts as right
    overruled: set[str] = field(default_factory=set)  # those of them that the game's verdict holds
    is_struck: bool = False  # out of the marks, by the teacher

    @property
    def counts(self) -> bool:
        return self.status == "shown" and not self.is_struck

    def is_right(self, answer: Answer) -> bool | None:
        return answer.group in self.accepted or answer.right

    def score(self, answer: Answer) -> float | None:
        return None if (right := self.is_right(answer)) is None else right or answer.share

    def scores(self) -> dict[int, float]:
        """Returns each pupil's mark on it. Every total and every export is made of these."""
        scored = ((pupil, self.score(answer)) for pupil, answer in self.answers.items())
        return dict.fromkeys(self.silent, 0) | {
            p: score for p, score in scored if score is not None
        }


@dataclass(slots=True)
class Moment:
    """What is being waited for, and since when."""

    prompt: str = ""
    at: float = 0
    more: int = 0  # seconds that have been added for everyone
    votes: dict[int, Answer] = field(default_factory=dict)
    last_call: float | None = None
    held: set[int] = field(default_factory=set)  # teams that have asked for time


class Captain(NamedTuple):
    pupil: int
    term: int


@dataclass(slots=True)
class Play:
    """One quiz or one game."""

    settings: Event
    stage: str
    polls: list[Poll] = field(default_factory=list)
    reviewing: int = 0
    captains: dict[int, Captain] = field(default_factory=dict)
    moment: Moment = field(default_factory=Moment)


@dataclass(slots=True)
class RoomState:
    pupils: dict[int, Pupil] = field(default_factory=dict)
    polls: list[Poll] = field(default_factory=list)
    plays: list[Play] = field(default_factory=list)
    play: Play | None = None
    locked: bool = False
    nicknames: bool = False
    paused: bool = False
    clock: float = 0  # at the latest event

    @classmethod
    def replay(cls, events: Iterable[Event], entries: Iterable[SeatHolder]) -> "RoomState":
        lesson = cls()
        for event in events:
            lesson.evolve(event)
        for entry in entries:
            pupil = lesson.pupils[entry.pupil]
            pupil.name, pupil.alias, pupil.phone = entry.name, entry.alias, entry.phone
        return lesson

    @property
    def seated(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils.values() if not pupil.removed]

    @property
    def ever_seated(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils.values() if not pupil.is_void]

    def called(self, pupil: Pupil) -> str:
        return pupil.nickname if self.nicknames else pupil.shown_name or pupil.nickname

    def answers_of(self, pupil: Pupil) -> set[int]:
        """Returns the numbers of the polls that the pupil has answered."""
        return {poll.number for poll in self.polls if pupil.id in poll.answers}

    def evolve(self, event: Event) -> None:
        self.clock = event["at"]
        match event:
            case {"type": "answered", "poll": number, "pupil": pupil}:
                poll = self.polls[number]
                poll.answers[pupil] = self._answer(event, poll.opened)
            case {"type": "joined", "pupil": pupil, "nickname": nickname}:
                self.pupils[pupil] = Pupil(pupil, nickname, len(self.polls))
                self.pupils[pupil].removed = self.pupils[pupil].is_void = "erased" in event
            case {"type": "removed" | "returned", "pupil": pupil}:
                self.pupils[pupil].removed = event["type"] == "removed"
                self.pupils[pupil].barred = event.get("barred", False)
            case {"type": "placed", "pupil": pupil, "team": team}:
                self.pupils[pupil].team = team
            case {"type": "extra", "pupil": pupil, "seconds": seconds}:
                self.pupils[pupil].extra = seconds
            case {"type": "merged", "pupil": pupil, "into": into}:
                self._merge(pupil, into)
            case {"type": "excused", "pupil": pupil, "poll": number}:
                self.polls[number].silent.discard(pupil)
            case {"type": "accepted", "poll": number, "group": group, "on": on}:
                poll = self.polls[number]
                poll.accepted = poll.accepted | {group} if on else poll.accepted - {group}
                poll.overruled = poll.overruled - {group} | (
                    {group} if "by_game" in event else set()
                )
            case {"type": "struck", "poll": number, "on": on}:
                self.polls[number].is_struck = on
            case {"type": "switched", "what": "locked" | "nicknames" | "paused" as what, "on": on}:
                setattr(self, what, on)
            case {"type": "began", "stage": stage}:
                self.play = Play(event, stage)
                self.plays.append(self.play)
            case {"type": "left"}:
                self.play = None
            case _:
                assert self.play
                self._evolve_play(self.play, event)

    def _answer(self, event: Event, since: float) -> Answer:
        rest = self.clock - since, event.get("share", 0), event.get("more", 0)
        return Answer(event["text"], event["group"], event["right"], *rest)

    def _merge(self, pupil: int, into: int) -> None:
        self.pupils[pupil].removed = self.pupils[pupil].is_void = True
        for poll in self.polls:
            if answer := poll.answers.pop(pupil, None):
                poll.answers.setdefault(into, answer)
                poll.silent.discard(into)

    def _evolve_play(self, play: Play, event: Event) -> None:
        match event:
            case {"type": "staged", "stage": stage}:
                play.stage, play.reviewing = stage, event.get("reviewing", 0)
            case {"type": "asked", "item": question, "mode": mode}:
                number, cue = len(self.polls), event.get("cue", 0)
                self.polls.append(Poll(number, question_from(question), mode, self.clock, cue))
                play.polls.append(self.polls[-1])
            case {"type": "polled", "poll": number, "status": status}:
                poll = self.polls[number]
                poll.status, poll.closed = status, self.clock
                poll.silent = set(event["silent"])
            case {"type": "prompted", "prompt": prompt}:
                play.moment = Moment(prompt, self.clock)
            case {"type": "more", "seconds": seconds}:
                play.moment.more += seconds
                play.moment.held.update(event.get("teams", ()))
            case {"type": "voted", "pupil": pupil}:
                play.moment.votes[pupil] = self._answer(event, play.moment.at)
                if "poll" in event:
                    self.polls[event["poll"]].votes[pupil] = play.moment.votes[pupil]
            case {"type": "last_call", "until": until}:
                play.moment.last_call = until
            case {"type": "captain", "team": team, "pupil": pupil, "term": term}:
                play.captains[team] = Captain(pupil, term)
            case _:
                raise ValueError(f"unknown event {event.get('type')!r}")
