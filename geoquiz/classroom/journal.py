"""A room's log as it is written: events, the clock that dates them, and whose screen they stir."""

from collections.abc import Callable

from geoquiz.classroom.lesson import Pupil, RoomState
from geoquiz.games.move import Event
from geoquiz.records.rooms import Door, SavedRooms, SeatHolder

# These change no phone but that of their own pupil.
PERSONAL = frozenset(("answered", "voted", "joined", "returned", "placed", "excused"))


class Journal:
    """An event takes effect at once, and no phone may hear of it before `flush` has stored it.

    So answers that arrive together share one write to the disk.
    """

    def __init__(self, saved: SavedRooms, door: Door, now: Callable[[], float]) -> None:
        self.saved, self.door, self.now = saved, door, now
        self.lesson = RoomState.replay(*saved.read(door.id))
        self._events: list[Event] = []
        self._entries: dict[int, SeatHolder] = {}
        self._zero = now() - self.lesson.clock
        self.revision = 0  # grows with everything that the projector might show
        self.markings = 0  # grows with everything but a pupil's own answer or arrival
        self.namings = 0  # grows whenever a seat gets a name
        self.stirred: set[int] = set()
        self.all_stirred = False

    @property
    def clock(self) -> float:
        """Seconds of lesson. It stands still in a pause, and while the server is down."""
        return self.lesson.clock if self.lesson.paused else round(self.now() - self._zero, 2)

    def note(self, kind: str, /, **fields: object) -> None:
        event: Event = {"type": kind, "at": self.clock, **fields}
        if self.lesson.paused:
            self._zero = self.now() - self.lesson.clock
        self.lesson.evolve(event)
        self._events.append(event)
        self.markings += kind not in PERSONAL or kind in ("excused", "returned")
        self.stir(event["pupil"] if kind in PERSONAL else None)

    def enter(self, pupil: Pupil, name: str, phone: str, alias: str) -> None:
        pupil.name, pupil.phone, pupil.alias = name, phone, alias
        self.namings += 1
        self._entries[pupil.id] = SeatHolder(pupil.id, name, phone, alias)
        self.stir(pupil.id)

    def stir(self, pupil: int | None = None) -> None:
        """That pupil's phone, or every phone, may have something new to show."""
        self.revision += 1
        if pupil is None:
            self.all_stirred = True
        else:
            self.stirred.add(pupil)

    def flush(self) -> None:
        """If it raises, what is unwritten waits for the next try."""
        if self._events or self._entries:
            self.saved.save(self.door, self._events, self._entries.values())
            self._events, self._entries = [], {}
