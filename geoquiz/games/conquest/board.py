"""The board: zones, their printed values, and the ways between them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from geoquiz.games.conquest.entry import Title

WAYS = ("land", "boat", "plane")

Route = tuple[str, ...]  # the zones on the way, the last one included and the first one not


class Zone(NamedTuple):
    name: Title
    countries: tuple[str, ...]
    continent: str
    values: Mapping[str, int]
    links: Mapping[str, tuple[str, ...]]  # by way
    at: tuple[float, float]  # where its values are shown


@dataclass(frozen=True, eq=False)
class Board:
    zones: Mapping[str, Zone]
    homes: Mapping[int, tuple[str, ...]]  # by the number of seats
    _routes: dict[tuple[str, tuple[str, ...]], dict[str, Route]] = field(default_factory=dict)

    def routes(self, start: str, closed: tuple[str, ...] = ()) -> Mapping[str, Route]:
        """A shortest route to every zone that can be reached, the nearest first (C3, C10)."""
        if (start, closed) not in self._routes:
            routes: dict[str, Route] = {start: ()}
            queue = [start]
            for here in queue:
                for way, linked in self.zones[here].links.items():
                    for there in linked if way not in closed else ():
                        if there not in routes:
                            routes[there] = (*routes[here], there)
                            queue.append(there)
            self._routes[start, closed] = routes
        return self._routes[start, closed]
