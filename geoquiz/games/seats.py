"""Seats' ids and names. A name is only a label, and never enters the log."""

from collections.abc import Iterable, Mapping

from geoquiz.checks import check_choice
from geoquiz.locale import N_, BadInput
from geoquiz.names import LONGEST_NAME, tidy, visible


def seat_id(index: int) -> str:
    return f"@seat{index + 1}"


def name_seats(names: Iterable[str], fewest: int, most: int) -> dict[str, str]:
    """Names by seat id, in turn order."""
    listed = [names] if isinstance(names, str) else [tidy(name) for name in names]
    if not fewest <= len(listed) <= most:
        raise BadInput(
            N_("This game is for {fewest} to {most} players or teams, not {count}."),
            fewest=fewest,
            most=most,
            count=len(listed),
        )
    seen: dict[str, int] = {}
    for seat, name in enumerate(listed, start=1):
        if not visible(name):
            raise BadInput(N_("The name of player {seat} is blank. Type a name."), seat=seat)
        if len(name) > LONGEST_NAME:
            raise BadInput(
                N_("The name of player {seat} is too long. Keep it to {limit} characters."),
                seat=seat,
                limit=LONGEST_NAME,
            )
        if (first := seen.setdefault(visible(name), seat)) != seat:
            raise BadInput(
                N_("Players {first} and {seat} have the same name, “{name}”. Change one of them."),
                first=first,
                seat=seat,
                name=name,
            )
    return {seat_id(index): name for index, name in enumerate(listed)}


class Seating:
    """Turns settings that go by players' names into ones that go by seat."""

    def __init__(self, names: Iterable[str], fewest: int, most: int) -> None:
        typed = [names] if isinstance(names, str) else list(names)
        self.names = name_seats(typed, fewest, most)
        self._seats = dict(zip(typed, self.names, strict=True))

    def _seat(self, setting: str, name: str) -> str:
        check_choice(setting, name, self._seats)
        return self._seats[name]

    def by_seat(self, setting: str, by_name: Mapping[str, str] | None) -> dict[str, str]:
        return {self._seat(setting, name): value for name, value in (by_name or {}).items()}

    def first(self, name: str | None) -> str:
        return self._seat("first", name) if name else seat_id(0)
