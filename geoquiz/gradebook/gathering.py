"""Turns games and rooms into sheets of answers. Their own logs stay the truth."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from geoquiz.atlas import Atlas, load_atlas
from geoquiz.classroom.lesson import Poll, RoomState
from geoquiz.locale import BadInput
from geoquiz.names import visible
from geoquiz.questions import Attempt
from geoquiz.records.answer_log import AnswerLog, Owner, Sheet
from geoquiz.records.classes import Member
from geoquiz.records.database import Database
from geoquiz.records.rooms import SavedRooms
from geoquiz.records.saved_games import SavedGames


class Seat(NamedTuple):
    """One pupil's part in one quiz or game of a room."""

    number: int
    name: str
    is_nickname: bool
    answers: list[Attempt]


class Played(NamedTuple):
    number: int
    kind: str
    title: str
    held_at: float
    seats: list[Seat]


def _in_poll(poll: Poll, atlas: Atlas, at: float) -> Iterator[tuple[int, Attempt]]:
    asked = poll.question.worded(atlas).in_mode(poll.mode)
    known: dict[tuple[str, float], Attempt] = {}
    for pupil, score in poll.scores().items():
        answer = poll.answers.get(pupil)
        if (key := (answer.group if answer else "", score)) not in known:
            known[key] = Attempt.logged(asked, answer.text if answer else "", score, at)
        yield pupil, known[key]


def played_in(database: Database, room_id: str) -> Iterator[Played]:
    """The same answers that the room's own marks count."""
    rooms = SavedRooms(database)
    lesson = RoomState.replay(*rooms.read(room_id))
    for number, (play, began) in enumerate(
        zip(lesson.plays, rooms.beginnings(room_id), strict=False)
    ):
        answers, atlas = defaultdict(list), load_atlas().carrying(play.settings.get("pictures", {}))
        for poll in (poll for poll in play.polls if poll.counts):
            for pupil, given in _in_poll(poll, atlas, began + poll.opened - play.settings["at"]):
                answers[pupil].append(given)
        seats = [
            Seat(pupil.id, pupil.name or pupil.nickname, not pupil.name, answers[pupil.id])
            for pupil in lesson.ever_seated
            if pupil.id in answers
        ]
        yield Played(number, play.settings["kind"], play.settings.get("title", ""), began, seats)


def gather_games(database: Database, learner: Member, known: list[Sheet]) -> bool:
    """Counts what was answered here under the learner's name. True if there was anything new."""
    name, gathered = visible(learner.name), {s.key: s.details.get("as_of") for s in known}
    games, rooms = SavedGames(database).seated(), SavedRooms(database).seated()
    sheets = []
    for game_id, names, at in games:
        with suppress(BadInput, ValueError):  # a damaged game says so when it is opened
            seats = [seat for seat, each in json.loads(names).items() if visible(each) == name]
            if seats and gathered.get(key := f"game {game_id}") != at:
                game = SavedGames(database).read(game_id)
                answers = [] if seats[0] in game.state.bots else list(game.attempts(seats[0], at))
                sheets.append(Sheet(key, int(at), {"kind": game.key, "as_of": at}, answers))
    for room_id, seated, at in rooms:
        if visible(seated) == name and gathered.get(key := f"room {room_id}") != at:
            mine = (s for p in played_in(database, room_id) for s in p.seats if s.name == seated)
            details: dict[str, Any] = {"kind": "room", "as_of": at}
            sheets.append(Sheet(key, int(at), details, [a for seat in mine for a in seat.answers]))
    if sheets:
        AnswerLog(database).write(((Owner(learner.id), s) for s in sheets), replace=True)
    return bool(sheets)
