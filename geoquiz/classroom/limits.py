"""What one phone, or one address, may cost the room. docs/hosting/network.md has each figure."""

import sys
from collections import OrderedDict

LONGEST_MESSAGE = 2048  # bytes
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 10, 40
UNSENT_BYTES = 256_000  # held for a phone that has stopped reading
MOST_PUPILS = 1200
UNSEATED_LINES = 1200
# On Windows the event loop fails past 512 sockets, and the dashboard needs some of those.
MOST_SOCKETS, MOST_LINES, MOST_PRESENT = (
    (440, 380, 350) if sys.platform == "win32" else (3600, 2400, 1200)
)
HELD_REQUESTS = 2400  # that wait for a locked database

WRONG_CODES_A_SECOND, WRONG_CODES_AT_ONCE = 0.5, 60
SLOWED_SECONDS, SLOWED_AT_ONCE = 2, 200
REMEMBERED_ADDRESSES = 4096


class Allowance:
    """So many at once, and then so many a second."""

    __slots__ = ("_at", "_left", "_most", "_rate")

    def __init__(self, rate: float, most: float, now: float) -> None:
        self._rate, self._most, self._left, self._at = rate, most, most, now

    def has_some(self, now: float) -> bool:
        self._left = min(self._most, self._left + (now - self._at) * self._rate)
        self._at = now
        return self._left >= 1

    def spend(self, now: float) -> bool:
        has_some = self.has_some(now)
        self._left -= has_some
        return has_some


class Guesses:
    """A whole school may share one address, so wrong codes slow it and never shut it out."""

    def __init__(self) -> None:
        self._left: OrderedDict[str, Allowance] = OrderedDict()

    def are_spent(self, address: str, now: float) -> bool:
        return address in self._left and not self._left[address].has_some(now)

    def count(self, address: str, now: float) -> None:
        fresh = Allowance(WRONG_CODES_A_SECOND, WRONG_CODES_AT_ONCE, now)
        self._left.setdefault(address, fresh).spend(now)
        self._left.move_to_end(address)
        if len(self._left) > REMEMBERED_ADDRESSES:
            self._left.popitem(last=False)
