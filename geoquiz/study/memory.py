"""What one pupil knows, worked out from their answers. FSRS says when each card returns."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

import fsrs

from geoquiz.study.cards import Card, Given, place_of
from geoquiz.study.level import Level, with_guessing

AIM = 0.75
FORMS = (2, 3, 4, 6, 0)  # numbers of options, from the easiest; 0 is typed or pointed at
KNOWN_STREAK = 2
# The chance of knowing a card that is not yet fading, by its streak.
STRENGTHS = (0.45, 0.68, 0.88)
RECENT = 20
PLACING = 8
# Pupils study at different hours, and FSRS counts whole days.
EARLY_SECONDS = 6 * 3600

# A sitting brings a miss back by itself, so there are no steps of minutes.
SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Trace(NamedTuple):
    schedule: fsrs.Card
    streak: int  # right answers in a row, one with no options counting double


def _day(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def _rating(given: Given, is_first: bool) -> fsrs.Rating:
    if not given.right:
        return fsrs.Rating.Again
    if not given.choices:
        return fsrs.Rating.Easy if is_first else fsrs.Rating.Good
    return fsrs.Rating.Good if given.choices >= 4 else fsrs.Rating.Hard


class Memory:
    def __init__(self, log: Iterable[Given] = ()) -> None:
        self.traces: dict[Card, Trace] = {}
        self.level = Level()
        self._confusions: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._recent = deque([AIM] * RECENT, maxlen=RECENT)
        for given in sorted(log, key=lambda given: given.at):
            self.learn(given)

    def learn(self, given: Given) -> None:
        trace, at = self.traces.get(given.card), _day(given.at)
        if not trace:
            self.level.learn(given)
        before = trace.schedule if trace else fsrs.Card(card_id=0, due=at)
        schedule, _ = SCHEDULER.review_card(before, _rating(given, not trace), at)
        streak = (trace.streak if trace else 0) + (1 if given.choices else 2)
        self.traces[given.card] = Trace(schedule, streak if given.right else 0)
        self._recent.append(given.right)
        country, other = given.card.country, place_of(given.confused)
        if other and other != country:
            self._confusions[country][other] += 1
            self._confusions[other][country] += 1

    def confused_with(self, code: str) -> list[str]:
        """The most often first."""
        return [other for other, _ in self._confusions[code].most_common()]

    def retention(self, card: Card, now: float) -> float:
        return SCHEDULER.get_card_retrievability(self.traces[card].schedule, _day(now))

    def is_due(self, card: Card, now: float) -> bool:
        trace = self.traces[card]
        return not trace.streak or trace.schedule.due.timestamp() <= now + EARLY_SECONDS

    def knows(self, card: Card, now: float) -> float:
        """The chance of a right answer with no options to choose from."""
        if trace := self.traces.get(card):
            return STRENGTHS[min(trace.streak, KNOWN_STREAK)] * self.retention(card, now)
        return self.level.knows(card)

    def choices(self, card: Card, now: float) -> int:
        """The form that comes nearest the aim, which gives way after a run of luck or of misses."""
        trace, knows = self.traces.get(card), self.knows(card, now)
        if trace and trace.streak >= KNOWN_STREAK and self.retention(card, now) >= AIM:
            return 0
        aim = AIM + (AIM - sum(self._recent) / RECENT)
        forms: tuple[int, ...] = FORMS[:2] if trace and not trace.streak else FORMS
        if not trace and len(self.traces) < PLACING:
            forms = FORMS[2:]  # a toss of a coin would tell little of a new pupil's level
        return min(forms, key=lambda choices: abs(with_guessing(knows, choices) - aim))

    def by_country(self, now: float) -> dict[str, float]:
        """From 0 to 1, over the cards that have been asked about each."""
        found = defaultdict(list)
        for card, trace in self.traces.items():
            if card.country:
                held = min(trace.streak, KNOWN_STREAK) / KNOWN_STREAK
                found[card.country].append(held * self.retention(card, now))
        return {code: sum(values) / len(values) for code, values in found.items()}
