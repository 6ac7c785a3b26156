"""Finds all that a pupil has left on this computer, says what it is, and deletes it for good."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple, Self

from geoquiz.gradebook.filing import unfiled_plays
from geoquiz.gradebook.gathering import played_in
from geoquiz.gradebook.matching import Matching
from geoquiz.locale import N_, BadInput, Catalogue
from geoquiz.names import visible
from geoquiz.records import traces
from geoquiz.records.class_sheets import Sender
from geoquiz.records.classes import Member, Register, classes
from geoquiz.records.namesakes import is_whole_name, possible_owners
from geoquiz.records.rooms import SavedRooms

LISTED_NAMES = 8

# In the pupil's own class; in another, or in a room of none; or in a game or a Study profile.
Place = Literal["class", "elsewhere", "computer"]
Verdict = Literal["theirs", "doubtful", "another's", "nobody's"]


class Work(NamedTuple):
    """Something that was done under a name."""

    name: str
    owner: Register | None = None
    key: str = ""  # of a sender or a seat


def _listed(labels: Iterable[str]) -> str:
    listed = list(dict.fromkeys(labels))
    return ", ".join(listed[:LISTED_NAMES] + ["…"] * (len(listed) > LISTED_NAMES))


def _quoted(names: Iterable[str], words: Catalogue) -> str:
    return _listed(words.t("“{name}”", name=name) for name in names)


class Erasure:
    """Work under a name that could be anyone else's is left alone, and `losses` says so."""

    def __init__(self, register: Register, leaving: Sequence[Member] = ()) -> None:
        self._register, self._database, self._leaving = register, register.database, list(leaving)
        self._ids = {member.id for member in leaving}
        self._traces = traces.Traces(pupils=set(self._ids))
        self._profiles: list[Member] = []
        self._spared: list[Work] = []
        self._registers = [Register(self._database, c["id"]) for c in classes(self._database)]
        self._senders = [
            (each, sender) for each in self._registers for sender in Matching(each).senders()
        ]
        self._room_seats = {seat.sender: seat for seat in traces.room_seats(self._database)}
        self._verdict = cache(self._judge)
        if leaving:
            self._find()

    @classmethod
    def of_sender(cls, register: Register, key: str) -> Self:
        """Returns the erasure of work that was matched to nobody."""
        erasure = cls(register)
        for sender in Matching(register).senders():
            if sender.key == key and not sender.pupil_id:
                erasure._take(register, sender)
        erasure._take_filed_seats()
        return erasure

    @classmethod
    def of_class(cls, register: Register) -> Self:
        """With the names that were never matched, and the rooms in which no other class played."""
        erasure = cls(register, register.members())
        for sender in Matching(register).senders():
            erasure._take(register, sender)
        erasure._take_filed_seats()
        erasure._traces.class_id = register.class_id
        erasure._traces.rooms = list(erasure._own_rooms())
        return erasure

    def _own_rooms(self) -> set[str]:
        """Returns the rooms whose every quiz and game is filed under this class."""
        ours: set[str] = set()
        others: set[str] = set()
        for each in self._registers:
            rooms = ours if each.class_id == self._register.class_id else others
            rooms.update(lesson.room_id for lesson in each.lessons() if lesson.room_id)
        return {room for room in ours - others if not unfiled_plays(self._database, room)}

    def _take(self, owner: Register, sender: Sender) -> None:
        self._traces.senders.add((owner.class_id or 0, sender.key))

    def _is_taken(self, owner: Register, key: str) -> bool:
        return (owner.class_id, key) in self._traces.senders

    def _take_filed_seats(self) -> None:
        """A phone may pass from class to class, so its seat stays while another has marks in it."""
        going = {key for _, key in self._traces.senders}
        shared = [
            Work(sender.name, owner, sender.key)
            for owner, sender in self._senders
            if sender.key in going
            and sender.key in self._room_seats
            and not self._is_taken(owner, sender.key)
        ]
        self._spared += shared
        going -= {each.key for each in shared} | {s.sender for s in self._traces.room_seats}
        self._traces.room_seats += [seat for key, seat in self._room_seats.items() if key in going]

    def _judge(self, name: str, place: Place) -> Verdict:
        known = self._classmates if place == "class" else self._everyone
        owners = possible_owners(name, known)
        # Which Emma is "Emma 2" depends on who joined first.
        if not owners and possible_owners(re.sub(r" \d+$", "", name), self._leaving):
            return "doubtful"
        if not owners & self._ids and (owners or visible(name) not in self._used):
            return "another's" if owners else "nobody's"
        # Not every pupil is on a list, so a first name proves nothing outside the class.
        is_vague = place == "elsewhere" and not is_whole_name(name, self._leaving)
        return "doubtful" if is_vague or owners - self._ids else "theirs"

    def _claims(self, found: Work, place: Place) -> bool:
        """Whether that work goes. A seat is known by both of its names."""
        name, verdict = found.name, self._verdict(found.name, place)
        seat = self._room_seats.get(found.key)
        if seat and seat.alias and verdict in ("nobody's", "doubtful"):
            second = self._verdict(seat.alias, place)
            if second == "theirs" or verdict == "nobody's":
                name, verdict = seat.alias, second
        if verdict == "theirs" and place == "computer":
            # A name that was in doubt in a room or a class is no surer here.
            kept = {visible(each.name) for each in self._spared}
            verdict = "doubtful" if visible(name) in kept else verdict
        if verdict == "doubtful":
            self._spared.append(found._replace(name=name))
        return verdict == "theirs"

    def _find(self) -> None:
        register, profiles = self._register, Register(self._database).members()
        matched = {s.key: s for _, s in self._senders if s.pupil_id in self._ids}
        taken = {s.key for _, s in self._senders if s.pupil_id and s.pupil_id not in self._ids}
        # A profile with another name stands for a pupil too, though no class may list them.
        strangers = [
            profile
            for profile in profiles
            if profile.key not in matched
            and not (register.class_id and possible_owners(profile.name, self._leaving))
        ]
        self._everyone = [*(m for each in self._registers for m in each.members()), *strangers]
        self._classmates = register.members()
        self._used = {visible(sender.name) for sender in matched.values()}
        if register.class_id:
            self._find_in_lessons()
            self._profiles = [
                p
                for p in profiles
                if p.key in matched
                or (p.key not in taken and self._claims(Work(p.name), "computer"))
            ]
            self._traces.pupils |= {profile.id for profile in self._profiles}
        self._traces.game_seats = [
            s for s in traces.game_seats(self._database) if self._claims(Work(s.name), "computer")
        ]

    def _find_in_lessons(self) -> None:
        for owner, sender in self._senders:
            place: Place = "class" if owner.class_id == self._register.class_id else "elsewhere"
            if sender.pupil_id in self._ids or (
                not sender.pupil_id and self._claims(Work(sender.name, owner, sender.key), place)
            ):
                self._take(owner, sender)
        self._take_filed_seats()
        rooms, filed = self._own_rooms(), {sender.key for _, sender in self._senders}
        going = set(self._traces.room_seats)
        for key, seat in self._room_seats.items():
            place, name = "class" if seat.room_id in rooms else "elsewhere", seat.name or seat.alias
            if name and key not in filed and self._claims(Work(name, None, key), place):
                self._traces.room_seats.append(seat)
            elif seat.alias and seat not in going and self._verdict(seat.alias, place) == "theirs":
                self._traces.aliases.append(seat)

    def _check_rooms(self) -> None:
        door, found = SavedRooms(self._database).left_open(), self._traces
        seats = (*found.room_seats, *found.aliases)
        if door and door.id in {*found.rooms, *(seat.room_id for seat in seats)}:
            raise BadInput(N_("The room that they played in is still open. Close it first."))

    def _unfiled_answers(self) -> int:
        going = {seat[:2] for seat in self._traces.room_seats}
        return sum(
            len(seat.answers)
            for room in {room for room, _ in going}
            if (unfiled := unfiled_plays(self._database, room))
            for play in played_in(self._database, room)
            for seat in play.seats
            if play.number in unfiled and (room, seat.number) in going
        )

    def _kept(self, words: Catalogue) -> str:
        found = self._traces
        seats = {s.sender for s in self._room_seats.values() if s.room_id in found.rooms}
        return _listed(
            _quoted([name], words) + (f" ({owner.name})" if owner else "")
            for name, owner, key in self._spared
            if not (self._is_taken(owner, key) if owner else key in seats)
        )

    def losses(self, words: Catalogue) -> list[str]:
        """Returns a line for each thing that would go."""
        self._check_rooms()
        found, t = self._traces, words.t

        def counted(count: int) -> str:
            return words.tn("{n} answer", "{n} answers", count)

        def answers(pupils: Iterable[int], senders: Iterable[tuple[int, str]] = ()) -> str:
            return counted(traces.count_answers(self._database, pupils, senders))

        def going(owner: Register) -> dict[tuple[int, str], str]:
            return {
                (each.class_id or 0, sender.key): sender.name
                for each, sender in self._senders
                if each.class_id == owner.class_id and self._is_taken(each, sender.key)
            }

        own = going(self._register)
        names = _quoted([member.name for member in self._leaving] or own.values(), words)
        lines = [t("{names}, with {answers}", names=names, answers=answers(self._ids, own))]
        if found.class_id:
            lessons = len(self._register.lessons())
            lines.append(words.tn("{n} lesson or homework", "{n} lessons and homeworks", lessons))
        lines += [
            t(
                "In the class {name}: {names}, with {answers}",
                name=other.name,
                names=_quoted(theirs.values(), words),
                answers=answers((), theirs),
            )
            for other in self._registers
            if other.class_id != self._register.class_id and (theirs := going(other))
        ]
        if self._profiles:
            named, ids = (p.name for p in self._profiles), [p.id for p in self._profiles]
            lines.append(
                t(
                    "Under Study: {names}, with {answers}",
                    names=_quoted(named, words),
                    answers=answers(ids),
                )
            )
        if seated := [n for s in found.room_seats for n in (s.name or "…", s.alias) if n]:
            lines.append(t("Seats and answers in rooms: {names}", names=_quoted(seated, words)))
        if unfiled := self._unfiled_answers():
            lines.append(
                t("Played on phones, and in no class: {answers}", answers=counted(unfiled))
            )
        if aliases := _quoted((s.alias for s in found.aliases if s not in found.room_seats), words):
            lines.append(t("Names on other pupils’ seats, which stay: {names}", names=aliases))
        if playing := [seat.name for seat in found.game_seats]:
            lines.append(
                t("Names in saved games, which play on: {names}", names=_quoted(playing, words))
            )
        if kept := self._kept(words):
            lines.append(t("Kept, since it could be someone else’s: {names}", names=kept))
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
