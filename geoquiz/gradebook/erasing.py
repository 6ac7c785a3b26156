"""Finds all that a pupil has left on this computer, says what it is, and deletes it for good."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Self

from geoquiz.games.seats import visible
from geoquiz.gradebook.filing import unfiled_plays
from geoquiz.gradebook.matching import Matching, Sender, namesakes
from geoquiz.locale import N_, BadInput, Catalogue
from geoquiz.records import traces
from geoquiz.records.classes import Member, Register, classes
from geoquiz.records.rooms import SavedRooms

LISTED_NAMES = 8


def _quoted(names: Iterable[str], words: Catalogue) -> str:
    listed = [words.t("“{name}”", name=name) for name in dict.fromkeys(names)]
    return ", ".join(listed[:LISTED_NAMES] + ["…"] * (len(listed) > LISTED_NAMES))


class Erasure:
    """Work under a name that could be anyone else's is left alone, and `losses` says so."""

    def __init__(self, register: Register, leaving: Sequence[Member] = ()) -> None:
        self._register, self._database, self._leaving = register, register.database, list(leaving)
        self._ids = {member.id for member in leaving}
        self._traces = traces.Traces(pupils=set(self._ids))
        self._profiles: list[Member] = []
        self._spared: list[str] = []
        registers = [Register(self._database, each["id"]) for each in classes(self._database)]
        self._senders = [
            (each, sender) for each in registers for sender in Matching(each).senders()
        ]
        self._room_seats = traces.room_seats(self._database)
        if leaving:
            self._find([member for each in registers for member in each.members()])

    @classmethod
    def of_sender(cls, register: Register, key: str) -> Self:
        """Returns the erasure of work that was matched to nobody."""
        erasure = cls(register)
        for sender in Matching(register).senders():
            if sender.key == key and not sender.pupil_id:
                erasure._take(register, sender)
        return erasure

    @classmethod
    def of_class(cls, register: Register) -> Self:
        """With the names that were never matched, and the rooms in which no other class played."""
        erasure = cls(register, register.members())
        for sender in Matching(register).senders():
            erasure._take(register, sender)
        rooms = {lesson.room_id for lesson in register.lessons() if lesson.room_id}
        erasure._traces.class_id = register.class_id
        erasure._traces.rooms = [r for r in rooms if not unfiled_plays(register.database, r)]
        return erasure

    def _take(self, register: Register, sender: Sender) -> None:
        if (entry := (register.class_id or 0, sender.key)) not in self._traces.senders:
            self._traces.senders.add(entry)
            seats = (s for s in self._room_seats if f"{s.room_id} {s.number}" == sender.key)
            self._traces.room_seats += seats

    def _find(self, pupils: list[Member]) -> None:
        register, profiles = self._register, Register(self._database).members()
        matched = {s.key: s for _, s in self._senders if s.pupil_id in self._ids}
        taken = {s.key for _, s in self._senders if s.pupil_id and s.pupil_id not in self._ids}
        # A profile with another name stands for a pupil too, though no class may list them.
        strangers = [
            profile
            for profile in profiles
            if profile.id not in self._ids
            and profile.key not in matched
            and not (register.class_id and namesakes(profile.name, self._leaving))
        ]
        everyone = [*pupils, *strangers] + ([] if register.class_id else self._leaving)
        classmates, used = register.members(), {visible(s.name) for s in matched.values()}

        @cache
        def is_theirs(name: str, in_class: bool = False) -> bool:
            found = {each.id for each in namesakes(name, classmates if in_class else everyone)}
            if found & self._ids and found - self._ids:
                self._spared.append(name)
            return found <= self._ids if found else visible(name) in used

        self._traces.game_seats = [
            s for s in traces.game_seats(self._database) if is_theirs(s.name)
        ]
        if not register.class_id:
            return
        self._profiles = [
            p for p in profiles if p.key in matched or (p.key not in taken and is_theirs(p.name))
        ]
        self._traces.pupils |= {profile.id for profile in self._profiles}
        for owner, sender in self._senders:
            in_class = owner.class_id == register.class_id
            if sender.pupil_id in self._ids or (
                not sender.pupil_id and is_theirs(sender.name, in_class)
            ):
                self._take(owner, sender)
        rooms, filed = (
            {each.room_id for each in register.lessons()},
            {s.key for _, s in self._senders},
        )
        self._traces.room_seats += [
            seat
            for seat in self._room_seats
            if seat.name
            and f"{seat.room_id} {seat.number}" not in filed
            and is_theirs(seat.name, seat.room_id in rooms)
        ]

    def _check_rooms(self) -> None:
        door = SavedRooms(self._database).left_open()
        if door and door.id in {*self._traces.rooms, *(s.room_id for s in self._traces.room_seats)}:
            raise BadInput(N_("The room that they played in is still open. Close it first."))

    def losses(self, words: Catalogue) -> list[str]:
        """Returns a line for each thing that would go."""
        self._check_rooms()
        found, t = self._traces, words.t

        def answers(pupils: Iterable[int], senders: Iterable[tuple[int, str]] = ()) -> str:
            count = traces.count_answers(self._database, pupils, senders)
            return words.tn("{n} answer", "{n} answers", count)

        names = [m.name for m in self._leaving] or [
            s.name for owner, s in self._senders if (owner.class_id, s.key) in found.senders
        ]
        lines = [
            t(
                "{names}, with {answers}",
                names=_quoted(names, words),
                answers=answers(self._ids, found.senders),
            )
        ]
        if found.class_id:
            lessons = len(self._register.lessons())
            lines.append(words.tn("{n} lesson or homework", "{n} lessons and homeworks", lessons))
        if self._profiles:
            named, ids = (p.name for p in self._profiles), [p.id for p in self._profiles]
            lines.append(
                t(
                    "Under Study: {names}, with {answers}",
                    names=_quoted(named, words),
                    answers=answers(ids),
                )
            )
        if seated := [seat.name or "…" for seat in found.room_seats]:
            lines.append(t("Seats and answers in rooms: {names}", names=_quoted(seated, words)))
        if playing := [seat.name for seat in found.game_seats]:
            lines.append(
                t("Names in saved games, which play on: {names}", names=_quoted(playing, words))
            )
        if self._spared:
            spared = _quoted(self._spared, words)
            lines.append(t("Kept, since it could be someone else’s: {names}", names=spared))
        return lines

    def carry_out(self) -> None:
        self._check_rooms()
        traces.erase(self._database, self._traces)


def erase_pupil(register: Register, member: Member) -> None:
    Erasure(register, [member]).carry_out()


def erase_sender(register: Register, key: str) -> None:
    Erasure.of_sender(register, key).carry_out()


def erase_class(register: Register) -> None:
    Erasure.of_class(register).carry_out()
