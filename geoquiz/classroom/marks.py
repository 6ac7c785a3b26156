"""Marks, which count right answers and nothing else, and points, which may count speed."""

from collections import defaultdict
from dataclasses import dataclass

from geoquiz.classroom.lesson import Play, RoomState
from geoquiz.questions.numbers import as_mark

POINTS = 1000
SLOW_SECONDS = 30  # where no time is set, an answer this slow still earns half the points
RANKED = 5


@dataclass(slots=True)
class Mark:
    right: float = 0
    out_of: int = 0
    points: float = 0


def marks(lesson: RoomState, play: Play) -> defaultdict[int, Mark]:
    """By pupil. Only polls whose answer has been shown count, or a score would give one away."""
    found: defaultdict[int, Mark] = defaultdict(Mark)
    speed, seconds = play.settings.get("speed"), play.settings.get("seconds") or SLOW_SECONDS
    for poll in (poll for poll in play.polls if poll.counts):
        for pupil, score in poll.scores().items():
            mark, points = found[pupil], score
            if speed and score:
                allowed = seconds + max(lesson.pupils[pupil].extra, poll.answers[pupil].more)
                slowness = min(1, poll.answers[pupil].seconds / allowed)
                points = round(score * POINTS * (1 - slowness / 2))
            mark.out_of += 1
            mark.right += score
            mark.points += points
    for mark in found.values():
        mark.right, mark.points = as_mark(mark.right), as_mark(mark.points)
    return found


def ranking(lesson: RoomState, marked: dict[int, Mark]) -> dict[int, int]:
    """The ranks of the best few. It stops in the upper half, so that nobody is shown last."""
    points = {p.id: marked[p.id].points for p in lesson.seated if p.id in marked}
    ordered = sorted(points.values(), reverse=True)
    # Those level with each other are all shown or none is, unless they lead.
    bar = ordered[min(RANKED, len(ordered) // 2)] if ordered else 0
    if ordered and bar == ordered[0] > ordered[-1] and ordered.count(bar) <= len(ordered) // 2:
        bar -= 1
    shown = sorted((pupil for pupil in points if points[pupil] > bar), key=lambda p: -points[p])
    return {pupil: ordered.index(points[pupil]) + 1 for pupil in shown}
