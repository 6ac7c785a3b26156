"""What one pupil knows, worked out from their answers. FSRS says when each question returns."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

import fsrs

from geoquiz.maps import place_of
from geoquiz.questions import Attempt, Question
from geoquiz.study.level import Level, with_guessing

AIM = 0.75
FORMS = (2, 3, 4, 6, 0)  # numbers of options, from the easiest; 0 is typed or pointed at
KNOWN_STREAK = 2
# The chance of knowing a question that is not yet fading, by its streak.
STRENGTHS = (0.45, 0.68, 0.88)
RECENT = 20
PLACING = 8
# Pupils study at different hours, and FSRS counts whole days.
EARLY_SECONDS = 6 * 3600

# A sitting brings a miss back by itself, so there are no steps of minutes.
SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Trace(NamedTuple):
    schedule: fsrs.Card
    place: str
    streak: int  # right answers in a row, one with no options counting double

    def retention(self, now: float) -> float:
        return SCHEDULER.get_card_retrievability(self.schedule, _day(now))

    def is_due(self, now: float) -> bool:
        return not self.streak or self.schedule.due.timestamp() <= now + EARLY_SECONDS


def _day(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def _rating(attempt: Attempt, is_first: bool) -> fsrs.Rating:
    if not attempt.right:
        return fsrs.Rating.Again
    if not attempt.choices:
        return fsrs.Rating.Easy if is_first else fsrs.Rating.Good
    return fsrs.Rating.Good if attempt.choices >= 4 else fsrs.Rating.Hard


class Memory:
    def __init__(self, log: Iterable[Attempt] = ()) -> None:
        self.traces: dict[str, Trace] = {}  # by question id
        self.level = Level()
        self._confusions: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._recent = deque([AIM] * RECENT, maxlen=RECENT)
        for attempt in sorted(log, key=lambda attempt: attempt.at):
            self.learn(attempt)

    def learn(self, attempt: Attempt) -> None:
        trace, at = self.traces.get(attempt.question.id), _day(attempt.at)
        if not trace:
            self.level.learn(attempt)
        before = trace.schedule if trace else fsrs.Card(card_id=0, due=at)
        schedule, _ = SCHEDULER.review_card(before, _rating(attempt, not trace), at)
        streak = (trace.streak if trace else 0) + (1 if attempt.choices else 2)
        self.traces[attempt.question.id] = Trace(
            schedule,
            "" if attempt.verdict.places else attempt.question.place,
            streak if attempt.right else 0,
        )
        self._recent.append(attempt.right)
        country, other = attempt.question.place, place_of(attempt.verdict.confused_with)
        if other and other != country:
            self._confusions[country][other] += 1
            self._confusions[other][country] += 1

    def confused_with(self, code: str) -> list[str]:
        """The most often first."""
        return [other for other, _ in self._confusions[code].most_common()]

    def knows(self, question: Question, now: float) -> float:
        """The chance of a right answer with no options to choose from."""
        if trace := self.traces.get(question.id):
            return STRENGTHS[min(trace.streak, KNOWN_STREAK)] * trace.retention(now)
        return self.level.knows(question)

    def choices(self, question: Question, now: float) -> int:
        """The form that comes nearest the aim, which gives way after a run of luck or of misses."""
        trace, knows = self.traces.get(question.id), self.knows(question, now)
        if trace and trace.streak >= KNOWN_STREAK and trace.retention(now) >= AIM:
            return 0
        aim = AIM + (AIM - sum(self._recent) / RECENT)
        forms: tuple[int, ...] = FORMS[:2] if trace and not trace.streak else FORMS
        if not trace and len(self.traces) < PLACING:
            forms = FORMS[2:]  # a toss of a coin would tell little of a new pupil's level
        return min(forms, key=lambda choices: abs(with_guessing(knows, choices) - aim))

    def by_place(self, now: float) -> dict[str, float]:
        """From 0 to 1, over the questions that have been asked about each."""
        found = defaultdict(list)
        for trace in self.traces.values():
            if trace.place:
                held = min(trace.streak, KNOWN_STREAK) / KNOWN_STREAK
                found[trace.place].append(held * trace.retention(now))
        return {code: sum(values) / len(values) for code, values in found.items()}
