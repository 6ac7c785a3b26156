"""The options that a topic puts forward, before they are checked for fairness."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple


class Offer(NamedTuple):
    """A right option, and wrong ones with the most plausible first."""

    right: str
    wrong: list[str]
    also: tuple[str, ...] = ()


def shuffled(options: Iterable[str], rng: Random, first: int | None = None) -> list[str]:
    """Shuffles them all, or only the first few, which keeps the rest as a reserve."""
    listed = list(options)
    head = listed[:first]
    rng.shuffle(head)
    return head + listed[len(head) :]
