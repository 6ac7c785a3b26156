"""Turns games and rooms into sheets of answers. Their own logs stay the truth."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from geoquiz.atlas import load_atlas
from geoquiz.classroom.lesson import Lesson, Poll
from geoquiz.games.seats import visible
from geoquiz.games.shelf import AnyGame
from geoquiz.locale import BadInput
from geoquiz.questions import Item
from geoquiz.records.answer_log import AnswerLog, Owner, Sheet
from geoquiz.records.classes import Member
from geoquiz.records.database import Database
from geoquiz.records.rooms import SavedRooms
from geoquiz.records.saved_games import SavedGames
from geoquiz.study.cards import Given, card_of
from geoquiz.study.exercise import Exercise


def _given(item: Item, mode: str, text: str, right: bool, at: float) -> Given:
    asked = Exercise(card_of(item), item, mode)
    confused = "" if right else asked.confusion(text, load_atlas())
    return Given(asked.card, int(at), right, asked.choices, confused)


def _in_game(game: AnyGame, seat: str, at: float) -> Iterator[Given]:
    if game.key == "quiz":
        played = game.state.awards[: None if game.is_over else -1]
        for item, awarded in zip(game.state.items, played, strict=False):
            yield _given(item, "options", "", seat in awarded, at)
    item = None
    for event in (event for move in game.standing for event in move.events):
        if event["type"] == "asked":
            item = Item.from_json(event["item"])
        elif event["type"] in ("judged", "answered") and event["seat"] == seat and item:
            right = event.get("right", event.get("outcome") == "right")
            if "text" in event:
                is_point = item.own and item.own["kind"] == "locate"
                mode, text = "map" if is_point else "typed", event["text"]
            else:
                mode, text = "options", str(event.get("option"))
            if event.get("outcome") != "retry":
                yield _given(item, mode, text, right, at)


class Seat(NamedTuple):
    """One pupil's part in one quiz or game of a room."""

    number: int
    name: str
    is_nickname: bool
    answers: list[Given]


class Played(NamedTuple):
    number: int
    kind: str
    title: str
    held_at: float
    seats: list[Seat]


def _in_poll(poll: Poll, at: float) -> Iterator[tuple[int, Given]]:
    known: dict[str, Given] = {}
    for pupil, answer in poll.answers.items():
        if (right := poll.is_right(answer)) is not None:
            if answer.group not in known:
                known[answer.group] = _given(poll.item, poll.mode, answer.text, right, at)
            yield pupil, known[answer.group]
    silence = _given(poll.item, poll.mode, "", False, at)
    for pupil in poll.silent:
        yield pupil, silence


def played_in(database: Database, room_id: str) -> Iterator[Played]:
    """The same answers that the room's own marks count."""
    rooms = SavedRooms(database)
    lesson = Lesson.replay(*rooms.read(room_id))
    for number, (play, began) in enumerate(
        zip(lesson.plays, rooms.beginnings(room_id), strict=False)
    ):
        answers = defaultdict(list)
        for poll in (poll for poll in play.polls if poll.counts):
            for pupil, given in _in_poll(poll, began + poll.opened - play.settings["at"]):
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
    with database.transaction(writing=False) as db:
        games = db.execute("SELECT id, names, played_at FROM games").fetchall()
        rooms = db.execute(
            "SELECT id, name, used_at FROM rooms JOIN room_pupils ON room_id = id"
        ).fetchall()
    sheets = []
    for game_id, names, at in games:
        with suppress(BadInput, ValueError):  # a damaged game says so when it is opened
            seats = [seat for seat, each in json.loads(names).items() if visible(each) == name]
            if seats and gathered.get(key := f"game {game_id}") != at:
                game = SavedGames(database).read(game_id)
                answers = [] if seats[0] in game.state.bots else list(_in_game(game, seats[0], at))
                sheets.append(Sheet(key, int(at), {"kind": game.key, "as_of": at}, answers))
    for room_id, seated, at in rooms:
        if visible(seated) == name and gathered.get(key := f"room {room_id}") != at:
            mine = (s for p in played_in(database, room_id) for s in p.seats if s.name == seated)
            details: dict[str, Any] = {"kind": "room", "as_of": at}
            sheets.append(Sheet(key, int(at), details, [a for seat in mine for a in seat.answers]))
    if sheets:
        AnswerLog(database).write(((Owner(learner.id), s) for s in sheets), replace=True)
    return bool(sheets)
