"""Gives each pupil in a room what the class list says they need."""

from collections.abc import Sequence

from geoquiz.classroom.lesson import Pupil
from geoquiz.records.classes import Member, Need
from geoquiz.records.namesakes import candidates, is_whole_name


class Needs:
    def __init__(self, lists: Sequence[Sequence[Member]]) -> None:
        self._lists = lists
        self._fitting: dict[str, list[list[Member]]] = {}

    def _members(self, name: str) -> list[list[Member]]:
        """Returns whom the name could mean, on each list."""
        if name not in self._fitting:
            self._fitting[name] = [candidates(name, each) if name else [] for each in self._lists]
        return self._fitting[name]

    def give(self, pupils: Sequence[Pupil]) -> list[Pupil]:
        """Returns those whose needs have changed.

        A room has no class until it is filed, so it is taken to be the one that most names fit.
        If under half do, it may be another class, and only a whole name counts.
        """
        fitting = [self._members(pupil.name) for pupil in pupils]
        counts = [sum(map(bool, column)) for column in zip(*fitting, strict=True)]
        likeliest = [at for at, count in enumerate(counts) if count == max(counts)]
        is_likely = 2 * max(counts, default=0) >= sum(bool(pupil.name) for pupil in pupils)
        changed = []
        for pupil, found in zip(pupils, fitting, strict=True):
            # Of two Emmas, neither is given what only one of them needs.
            each: list[set[Need]] = [
                {*m.needs}
                for at in likeliest
                for m in found[at]
                if is_likely or is_whole_name(pupil.name, [m])
            ]
            needs = frozenset(set.intersection(*each) if each else ())
            if needs != pupil.needs:
                pupil.needs = needs
                changed.append(pupil)
        return changed
