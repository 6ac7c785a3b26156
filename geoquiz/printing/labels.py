"""Puts each label on its place, or as near as there is room."""

import math
from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]
DIRECTIONS, RINGS = 16, 40


class Spot(NamedTuple):
    text: str
    at: Point
    is_small: bool  # so its label goes beside it


class Label(NamedTuple):
    text: str
    at: Point
    place: Point  # what it stands for, if it had to move aside


def spread(spots: Sequence[Spot], size: Point, gap: float) -> list[Label]:
    """Returns them in the order given. No label covers another, or the spot of another."""
    labels: dict[int, Label] = {}
    for index in sorted(range(len(spots)), key=lambda each: spots[each].is_small):
        text, (x, y), is_small = spots[index]
        tries = (
            (x + ring * gap * 0.8 * math.cos(angle), y + ring * gap * 0.8 * math.sin(angle))
            for ring in range(is_small, RINGS)
            for angle in (step * math.tau / DIRECTIONS for step in range(DIRECTIONS if ring else 1))
        )
        free = (
            at
            for at in tries
            if all(gap / 2 < at[axis] < size[axis] - gap / 2 for axis in (0, 1))
            and all(math.dist(at, other.at) >= gap for other in labels.values())
            and all(math.dist(at, o.at) >= gap * 0.6 for o in spots if o is not spots[index])
        )
        labels[index] = Label(text, next(free, (x, y)), (x, y))
    return [labels[index] for index in range(len(spots))]
