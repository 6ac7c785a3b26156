"""Files what a room has played under a class. One room may serve several classes in a row."""

from typing import Any

from geoquiz.gradebook.gathering import Played, played_in
from geoquiz.gradebook.matching import Matching
from geoquiz.records.answer_log import AnswerLog, Owner, Sheet
from geoquiz.records.class_sheets import ClassSheets
from geoquiz.records.classes import Register
from geoquiz.records.database import Database
from geoquiz.records.rooms import SavedRooms


def unfiled_plays(database: Database, room_id: str) -> set[int]:
    rooms = SavedRooms(database)
    return rooms.marked_plays(room_id) - rooms.filed_plays(room_id)


class Filing:
    def __init__(self, register: Register) -> None:
        self.register, self.database = register, register.database

    def unfiled_rooms(self) -> list[dict[str, Any]]:
        rooms = SavedRooms(self.database).listed()
        return [room for room in rooms if unfiled_plays(self.database, room["id"])]

    def _file(self, room_id: str, play: Played, as_of: float) -> None:
        key, register = f"{room_id} {play.number}", self.register
        details = (known.details if (known := register.lesson(key)) else {}) | {"as_of": as_of}
        lesson = register.hold(key, play.kind, play.title, details, play.held_at, room_id)
        seats = {f"{room_id} {seat.number}": seat for seat in play.seats}
        pupils = Matching(register).pupils_of({sender: seat.name for sender, seat in seats.items()})
        sheets = []
        for sender, seat in seats.items():
            about = {"kind": play.kind} | ({"nickname": "yes"} if seat.is_nickname else {})
            sheet = Sheet(sender, play.held_at, about, seat.answers)
            sheets.append((Owner(pupils[sender], lesson, sender, seat.name), sheet))
        AnswerLog(self.database).write(sheets, replace=True)
        ClassSheets(register).keep_only(lesson, seats)  # a seat may have been merged since

    def _file_plays(self, room_id: str, numbers: set[int]) -> None:
        as_of = SavedRooms(self.database).used_at(room_id)
        for play in played_in(self.database, room_id):
            if play.number in numbers:
                self._file(room_id, play, as_of)

    def file_room(self, room_id: str) -> None:
        self._file_plays(room_id, unfiled_plays(self.database, room_id))

    def refresh_rooms(self) -> None:
        """A quiz may have gone on, or been corrected, since it was filed."""
        stale: dict[str, set[int]] = {}
        for lesson in self.register.lessons():
            if lesson.room_id and lesson.details.get("as_of") != SavedRooms(self.database).used_at(
                lesson.room_id
            ):
                stale.setdefault(lesson.room_id, set()).add(int(lesson.key.split()[1]))
        for room_id, numbers in stale.items():
            self._file_plays(room_id, numbers)
