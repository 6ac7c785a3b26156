"""Which question comes next. It follows from the log, so a reload asks the same question."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from geoquiz.questions import Attempt, Question
from geoquiz.study.memory import Memory

LENGTH = 10
GAP = 3  # other questions between a miss and its return
NEW_EVERY = 3  # so that a backlog of reviews does not shut out everything new
# A new question that is as likely known as not tells the most about the pupil's level.
NEW_CHANCE = 0.55


def _missed(deck: Sequence[Question], answers: Sequence[Attempt]) -> dict[Question, int]:
    """Those that are still to return, each with its index in the sitting."""
    times = Counter(answer.question.id for answer in answers)
    missed = [n for n, a in enumerate(answers) if not a.right and times[a.question.id] == 1]
    # As the deck has it now, since the teacher may have mended it meanwhile.
    latest = {question.id: question for question in deck} if missed else {}
    return {latest.get(answers[n].question.id, answers[n].question): n for n in missed}


def length(deck: Sequence[Question], answers: Sequence[Attempt]) -> int:
    """As far as can be told yet."""
    bound = len(answers) + len(_missed(deck, answers))
    left = {question.id for question in deck} - {answer.question.id for answer in answers}
    return max(bound, min(LENGTH, bound + len(left)))


def _fresh(
    deck: Sequence[Question], memory: Memory, answers: Sequence[Attempt], now: float, rng: Random
) -> Question | None:
    asked = {answer.question.id for answer in answers}
    # One question about a country would give away the next.
    places = {answer.question.place for answer in answers if not answer.question.is_own}
    left = [question for question in deck if question.id not in asked]
    left = [q for q in left if q.is_own or q.place not in places] or left
    seen = [question for question in left if question.id in memory.traces]
    new = [question for question in left if question.id not in memory.traces]
    due = [question for question in seen if memory.traces[question.id].is_due(now)]
    if new and (not due or len(asked) % NEW_EVERY == NEW_EVERY - 1):
        return min(new, key=lambda q: abs(memory.level.knows(q) - NEW_CHANCE) + rng.random() / 8)
    return min(due or seen, key=lambda q: memory.knows(q, now) + rng.random() / 50, default=None)


def next_question(
    deck: Sequence[Question], memory: Memory, answers: Sequence[Attempt], now: float, rng: Random
) -> Question | None:
    """`memory` has learnt the sitting's `answers`. None ends the sitting."""
    missed = _missed(deck, answers)
    first = next(iter(missed), None)
    if first and len(answers) - missed[first] > GAP:
        return first
    has_room = len(answers) + len(missed) < LENGTH
    return (has_room and _fresh(deck, memory, answers, now, rng)) or first
