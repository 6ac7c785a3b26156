"""Files rooms and handed-in work under a class, each sheet with its pupil where that is plain."""

import zipfile
import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from geoquiz.gradebook.class_list import candidates
from geoquiz.gradebook.gathering import played_in
from geoquiz.gradebook.learner import is_finished
from geoquiz.locale import N_, BadInput, Refusal
from geoquiz.records.answer_log import AnswerLog, Owner, Sheet
from geoquiz.records.classes import Member, Register
from geoquiz.records.work_file import LARGEST_WORK, NOT_WORK, PROGRESS, read_work

MOST_ZIPPED_FILES = 500
LARGEST_UNZIPPED = 100_000_000


class Sender(NamedTuple):
    """Whoever a sheet came from: a seat in a room, or a learner on some computer."""

    key: str
    name: str
    pupil_id: int | None
    lesson_id: int


class Filing:
    def __init__(self, register: Register) -> None:
        self.register, self.database = register, register.database
        self._log = AnswerLog(self.database)

    def senders(self) -> list[Sender]:
        with self.database.transaction(writing=False) as db:
            rows = db.execute(
                "SELECT sender, name, pupil_id, max(lesson_id) FROM sheets"
                " JOIN lessons ON lessons.id = lesson_id WHERE class_id = ? GROUP BY sender",
                (self.register.class_id,),
            )
            return [Sender(*row) for row in rows]

    def handed_in(self, lesson_id: int) -> list[dict[str, Any]]:
        """Every attempt, the earliest first."""
        with self.database.transaction(writing=False) as db:
            rows = db.execute(
                "SELECT pupil_id, sender, score, out_of FROM sheets WHERE lesson_id = ?"
                " ORDER BY held_at, id",
                (lesson_id,),
            )
            return [dict(zip(("pupil", "sender", "right", "asked"), r, strict=True)) for r in rows]

    def _matched(self, named: dict[str, str]) -> dict[str, int | None]:
        """By sender. An earlier match stands, and a name that fits two pupils fits none."""
        members = self.register.members()
        earlier = {sender.key: sender.pupil_id for sender in self.senders()}
        fitting = {sender: candidates(name, members) for sender, name in named.items()}
        return {
            sender: earlier.get(sender) or (found[0].id if len(found) == 1 else None)
            for sender, found in fitting.items()
        }

    def match(self, sender: str, member: Member | None, learn_the_name: bool = True) -> None:
        """A name that could be nobody else's is remembered for next time."""
        with self.database.transaction() as db:
            row = db.execute(
                "UPDATE sheets SET pupil_id = ? WHERE sender = ? AND lesson_id IN"
                " (SELECT id FROM lessons WHERE class_id = ?) RETURNING name, details",
                (member and member.id, sender, self.register.class_id),
            ).fetchall()
        if not row or not learn_the_name or "nickname" in row[0][1]:
            return
        name = row[0][0]
        for other in self.register.members():
            if name in other.aliases:
                self.register.change(
                    other._replace(aliases=[a for a in other.aliases if a != name])
                )
        if member and not candidates(name, self.register.members()):
            member = self.register.member(member.id)
            self.register.change(member._replace(aliases=[*member.aliases, name]))

    def match_again(self) -> None:
        """After the list has grown."""
        loose = {sender.key: sender.name for sender in self.senders() if not sender.pupil_id}
        for sender, pupil_id in self._matched(loose).items():
            if pupil_id:
                self.match(sender, self.register.member(pupil_id), learn_the_name=False)

    def unfiled_rooms(self) -> list[dict[str, Any]]:
        with self.database.transaction(writing=False) as db:
            rows = db.execute(
                "SELECT id, code, used_at, (SELECT count(*) FROM room_pupils WHERE room_id = id)"
                " FROM rooms WHERE id NOT IN (SELECT room_id FROM lessons WHERE room_id NOT NULL)"
                " AND EXISTS (SELECT 1 FROM room_events WHERE room_id = id"
                " AND json_extract(event, '$.status') = 'shown') ORDER BY used_at DESC LIMIT 20"
            )
            return [dict(zip(("id", "code", "used_at", "pupils"), r, strict=True)) for r in rows]

    def _used_at(self, room_id: str) -> float:
        with self.database.transaction(writing=False) as db:
            row = db.execute("SELECT used_at FROM rooms WHERE id = ?", (room_id,)).fetchone()
        return float(row[0]) if row else 0

    def file_room(self, room_id: str) -> None:
        details, sheets = {"as_of": self._used_at(room_id)}, []
        plays = list(played_in(self.database, room_id))
        pupils = self._matched({f"{room_id} {s.number}": s.name for p in plays for s in p.seats})
        for play in plays:
            key = f"{room_id} {play.number}"
            lesson = self.register.hold(key, play.kind, play.title, details, play.held_at, room_id)
            for seat in play.seats:
                sender, about = (
                    f"{room_id} {seat.number}",
                    {"nickname": 1} if seat.is_nickname else {},
                )
                sheet = Sheet(sender, play.held_at, {"kind": play.kind, **about}, seat.answers)
                sheets.append((Owner(pupils[sender], lesson, sender, seat.name), sheet))
        self._log.write(sheets, replace=True)
        with self.database.transaction() as db:  # seats that were since removed, or merged
            kept = {(owner.lesson_id, sheet.key) for owner, sheet in sheets}
            rows = db.execute(
                "SELECT lesson_id, sheets.key FROM sheets JOIN lessons ON lessons.id = lesson_id"
                " WHERE room_id = ?",
                (room_id,),
            )
            db.executemany("DELETE FROM sheets WHERE lesson_id = ? AND key = ?", set(rows) - kept)

    def refresh_rooms(self) -> None:
        """A room may have played on since it was filed."""
        filed = {(each.room_id, each.details.get("as_of")) for each in self.register.lessons()}
        for room_id in {room for room, as_of in filed if room and as_of != self._used_at(room)}:
            self.file_room(room_id)

    def _homework(self, sheet: Sheet, name: str) -> int:
        """Work that was set on another computer, or on Binder, brings its own lesson."""
        key = f"homework {sheet.details['homework']}"
        if lesson := self.register.lesson(key):
            return lesson.id
        with self.database.transaction(writing=False) as db:
            other = db.execute(
                "SELECT name FROM lessons JOIN classes ON classes.id = class_id WHERE key = ?",
                (key,),
            ).fetchone()
        if other:
            raise BadInput(
                N_("{name} is homework of the class {other}."), name=name, other=other[0]
            )
        return self.register.hold(key, "homework", sheet.details["title"], {}, sheet.held_at)

    def _take_one(self, content: bytes, name: str) -> Refusal:
        work = read_work(content, name)
        if work.format == PROGRESS:
            practice = self.register.hold("practice", "practice", "", {})
            # Homework counts only once it is handed in, and rooms are filed by themselves.
            kept = (s for s in work.sheets if s.details["kind"] not in ("homework", "room"))
            placed = [(practice, sheet) for sheet in kept]
        else:
            attempts = (
                s for s in work.sheets if s.details["kind"] == "homework" and is_finished(s)
            )
            placed = [(self._homework(sheet, name), sheet) for sheet in attempts]
        pupil = self._matched({work.learner: work.name})[work.learner]
        sheets = ((Owner(pupil, lesson, work.learner, work.name), s) for lesson, s in placed)
        is_new = self._log.write(sheets)
        told = N_("{name}: taken in for {pupil}.") if is_new else N_("{name}: nothing new in it.")
        return Refusal(told, name=name, pupil=work.name)

    def take_in(self, content: bytes, name: str) -> Iterator[tuple[bool, Refusal]]:
        """For a file, or each file of a zip: whether it could be read, and what became of it."""
        try:
            files = (
                list(_unzipped(content, name)) if content.startswith(b"PK") else [(content, name)]
            )
        except BadInput as cause:
            yield False, cause
            return
        for each in files:
            try:
                yield True, self._take_one(*each)
            except BadInput as cause:
                yield False, cause


def _unzipped(content: bytes, name: str) -> Iterator[tuple[bytes, str]]:
    """As a school's platform hands over a class's submissions."""
    try:
        with zipfile.ZipFile(BytesIO(content)) as archive:
            paths = {each: PurePosixPath(each.filename) for each in archive.infolist()}
            wanted = [e for e, path in paths.items() if not e.is_dir() and path.name[:1] != "."]
            if "[Content_Types].xml" in archive.namelist():  # a document or a spreadsheet
                raise BadInput(NOT_WORK, name=name)
            if (
                len(wanted) > MOST_ZIPPED_FILES
                or sum(e.file_size for e in wanted) > LARGEST_UNZIPPED
            ):
                message = N_(
                    "{name} holds too much. A zip may have {limit} files, of 100 MB in all."
                )
                raise BadInput(message, name=name, limit=MOST_ZIPPED_FILES)
            for each in wanted:
                with archive.open(each) as file:
                    yield file.read(LARGEST_WORK + 1), paths[each].name
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError):
        raise BadInput(N_("{name} is a damaged zip, or has a password."), name=name) from None
