"""Which card comes next. It follows from the log, so a reload asks the same question."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from geoquiz.study.cards import Card, Given
from geoquiz.study.memory import Memory

LENGTH = 10
GAP = 3  # other questions between a miss and its return
NEW_EVERY = 3  # so that a backlog of reviews does not shut out everything new
# A new card that is as likely known as not tells the most about the pupil's level.
NEW_CHANCE = 0.55


def _missed(answers: Sequence[Given]) -> dict[Card, int]:
    """Those that are still to return, each with its place in the sitting."""
    times, latest = Counter(a.card for a in answers), {a.card: n for n, a in enumerate(answers)}
    return {
        card: place
        for card, place in sorted(latest.items(), key=lambda pair: pair[1])
        if not answers[place].right and times[card] == 1
    }


def length(deck: Sequence[Card], answers: Sequence[Given]) -> int:
    """As far as can be told yet."""
    bound = len(answers) + len(_missed(answers))
    return max(bound, min(LENGTH, bound + len(set(deck) - {answer.card for answer in answers})))


def _fresh(
    deck: Sequence[Card], memory: Memory, answers: Sequence[Given], now: float, rng: Random
) -> Card | None:
    asked = {answer.card for answer in answers}
    # One card about a country would give away the next.
    countries = {card.country for card in asked if not card.own}
    left = [card for card in deck if card not in asked]
    left = [card for card in left if card.own or card.country not in countries] or left
    seen = [card for card in left if card in memory.traces]
    new = [card for card in left if card not in memory.traces]
    due = [card for card in seen if memory.is_due(card, now)]
    if new and (not due or len(asked) % NEW_EVERY == NEW_EVERY - 1):
        return min(new, key=lambda c: abs(memory.level.knows(c) - NEW_CHANCE) + rng.random() / 8)
    return min(due or seen, key=lambda c: memory.knows(c, now) + rng.random() / 50, default=None)


def next_card(
    deck: Sequence[Card], memory: Memory, answers: Sequence[Given], now: float, rng: Random
) -> Card | None:
    """`memory` has learnt the sitting's `answers`. None ends the sitting."""
    missed = _missed(answers)
    first = next(iter(missed), None)
    if first and len(answers) - missed[first] > GAP:
        return first
    has_room = len(answers) + len(missed) < LENGTH
    return (has_room and _fresh(deck, memory, answers, now, rng)) or first
