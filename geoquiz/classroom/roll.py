"""Who is in the room, under what name, and whose phone is on the line."""

import hashlib
from itertools import count

from geoquiz.classroom import limits
from geoquiz.classroom.journal import Journal
from geoquiz.classroom.lesson import Poll, Pupil
from geoquiz.locale import N_, BadInput
from geoquiz.names import LONGEST_NAME, checked_name, visible

RELOAD_SECONDS, RESTART_SECONDS = 8, 20
GLANCE_SECONDS = 10
FULL = N_("The room is full: it holds {limit} pupils.")
OWN_PACE = -1  # the cue of such a quiz's polls
# Much the same in all four languages, and none is an insult.
ANIMALS = "Koala Panda Puma Jaguar Gecko Kiwi Condor Impala Okapi Orca Ibis Alpaca Dingo".split()
# These would turn round the words that follow a name.
DIRECTION_MARKS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def _names(pupil: Pupil) -> set[str]:
    return {visible(name) for name in (pupil.name, pupil.alias) if name}


class Roll:
    def __init__(self, journal: Journal) -> None:
        self.journal, self.lesson = journal, journal.lesson
        self.present: set[int] = set()
        self._opened = journal.now()
        self._left: dict[int, float] = {}
        self._came: dict[int, float] = {}  # by the room's clock
        self._by_phone = {pupil.phone: pupil for pupil in self.lesson.pupils.values()}
        self._by_name = {name: pupil for pupil in self.lesson.seated for name in _names(pupil)}
        self._barred = {visible(p.shown_name) for p in self.lesson.pupils.values() if p.barred}

    def digest(self, key: str) -> str:
        """What is stored of a phone's key. It differs from room to room."""
        return hashlib.sha256(f"{self.journal.door.id} {key}".encode()).hexdigest()[:32]

    def holder(self, phone: str) -> Pupil | None:
        return self._by_phone.get(phone)

    def numbered(self, number: object) -> Pupil:
        pupil = self.lesson.pupils.get(number) if type(number) is int else None
        if not pupil or pupil.removed:
            raise BadInput(N_("That pupil is no longer in the room."))
        return pupil

    def _free_name(self, typed: str, owner: Pupil | None) -> str:
        """A name never leads to a seat, so a second Emma becomes "Emma 2"."""
        name = checked_name(typed.translate(DIRECTION_MARKS), LONGEST_NAME)
        free, numbers = name, count(2)
        while self._by_name.get(visible(free), owner) is not owner:
            suffix = f" {next(numbers)}"
            free = name[: LONGEST_NAME - len(suffix)].rstrip() + suffix
        return free

    def _enter(self, pupil: Pupil, name: str, phone: str, alias: str = "") -> None:
        self._release_name(pupil)
        self._by_phone.pop(pupil.phone, None)
        self._by_phone[phone] = pupil
        self.journal.enter(pupil, name, phone, alias)
        for taken in _names(pupil):
            self._by_name.setdefault(taken, pupil)

    def _release_name(self, pupil: Pupil) -> None:
        for name in _names(pupil):
            if self._by_name.get(name) is pupil:
                del self._by_name[name]

    def join(self, phone: str, typed: str) -> Pupil:
        """A phone has one seat for good. Marks keep the name that they were earned under."""
        lesson, pupil = self.lesson, self.holder(phone)
        if pupil and not pupil.removed:
            return pupil
        if lesson.locked:
            raise BadInput(N_("The room is locked. Ask your teacher to let you in."))
        if len(self.present) >= limits.MOST_PRESENT:
            raise BadInput(FULL, limit=limits.MOST_PRESENT)
        if not pupil and len(lesson.pupils) >= limits.MOST_PUPILS:
            raise BadInput(FULL, limit=limits.MOST_PUPILS)
        name = "" if lesson.nicknames else self._free_name(typed, None)
        if name and visible(name) in self._barred:
            raise BadInput(N_("Your teacher removed that name. Choose another."))
        was_barred = bool(pupil and pupil.barred)
        if pupil:
            self.journal.note("returned", pupil=pupil.id)
        else:
            number = len(lesson.pupils) + 1
            animal = ANIMALS[(number + int(self.journal.door.id, 16)) % len(ANIMALS)]
            self.journal.note("joined", pupil=number, nickname=f"{animal} {number}")
            pupil = lesson.pupils[number]
        is_marked = lesson.answers_of(pupil) or any(pupil.id in p.silent for p in lesson.polls)
        if pupil.name and (is_marked or not name) and visible(name) != visible(pupil.name):
            self._enter(pupil, pupil.name, phone, alias=name or pupil.nickname * was_barred)
        else:
            self._enter(pupil, name, phone)
        return pupil

    def rename(self, pupil: Pupil, typed: str) -> None:
        self._enter(pupil, self._free_name(typed, pupil), pupil.phone)
        self.journal.stir()  # a captain's name is on other phones

    def remove(self, pupil: Pupil, bar_the_name: bool) -> None:
        self._release_name(pupil)
        if bar_the_name:
            self._barred.add(visible(pupil.shown_name))
        self.present.discard(pupil.id)
        self.journal.note("removed", pupil=pupil.id, barred=bar_the_name)

    def merge(self, newcomer: Pupil, seat: Pupil) -> None:
        """For a pupil who has come back on another phone."""
        if newcomer is seat:
            raise BadInput(N_("That pupil is no longer in the room."))
        phone = newcomer.phone
        self._enter(newcomer, "", "")
        self._enter(seat, seat.name, phone, seat.alias)
        self.present -= {newcomer.id, seat.id}
        self.journal.note("merged", pupil=newcomer.id, into=seat.id)

    def arrives(self, pupil: Pupil) -> None:
        self.present.add(pupil.id)
        self._came[pupil.id] = self.journal.clock
        self.journal.stir(pupil.id)

    def leaves(self, pupil: Pupil, last_heard: float) -> None:
        """A dead line takes a while to show, and questions that closed meanwhile do not count."""
        self.present.discard(pupil.id)
        self._left[pupil.id] = self.journal.now()
        self.journal.stir(pupil.id)
        for poll in self.lesson.polls:
            # At their own pace, pupils lose no question by dropping at the very end.
            if pupil.id in poll.silent and poll.closed > last_heard and poll.cue != OWN_PACE:
                self.journal.note("excused", pupil=pupil.id, poll=poll.number)

    def is_around(self, pupil: Pupil) -> bool:
        """On the line, or off it for so short a time that the phone may be on its way back."""
        left = self._left.get(pupil.id)
        awaited = self._opened + RESTART_SECONDS if left is None else left + RELOAD_SECONDS
        return pupil.id in self.present or self.journal.now() < awaited

    def has_seen(self, pupil: Pupil, poll: Poll) -> bool:
        """Whether the phone has shown that question for long enough to be marked on it."""
        latest = max(poll.opened, self.journal.clock - GLANCE_SECONDS)
        return pupil.id in self.present and self._came[pupil.id] <= latest
