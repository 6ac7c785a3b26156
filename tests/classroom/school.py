"""A real room and database, with a clock that the test turns and phones that need no socket."""

import json
from itertools import count

import msgspec

from geoquiz.classroom.messages import PhoneReply
from geoquiz.classroom.room import Room
from geoquiz.classroom.switchboard import Switchboard
from geoquiz.games import TEACHER
from geoquiz.questions.kinds import Number
from geoquiz.records.rooms import SavedRooms
from geoquiz.records.saved_games import SavedGames
from geoquiz.records.teacher import SavedSets
from geoquiz.sets import QuestionSet

NUMBERS = count(1)


def sums(how_many):
    """Typed questions, the answer to each of which is its own number."""
    asked = (Number(f"{n} + 0?", numbers=((n, 0),)) for n in range(1, how_many + 1))
    return QuestionSet("Sums", tuple(asked))


class Phone:
    def __init__(self, school, key=None, address="10.0.0.1", lang="en"):
        self.school, self.address, self.lang = school, address, lang
        self.key = key or f"{next(NUMBERS):032x}"
        self.heard, self.view, self.notice, self.acked, self.end = [], {}, None, set(), None

    def say(self, text):
        self.heard.append(text)
        message = json.loads(text)
        assert msgspec.json.decode(text, type=PhoneReply) == message  # so its type stays true
        self.view |= message.get("view", {})
        self.notice = message.get("notice")
        self.acked.update(message.get("ack", ()))

    def hang_up(self):
        self.end = None

    def dial(self, code=None):
        self.view, self.end = {}, self.school.board.connect(self, self.address)
        code = self.school.door.code if code is None else code
        return self.send(do="hello", key=self.key, code=code, lang=self.lang)

    def drop(self):
        self.school.board.hung_up(self.end)
        self.end = None
        self.school.board.pump()
        return self

    def send(self, **request):
        self.notice, self.sent = None, f"m{next(NUMBERS)}"
        self.school.board.hear(self.end, json.dumps({"id": self.sent} | request))
        self.school.wait(0.1)
        return self

    def answer(self, text, ask=None):
        ask = ask or self.view["ask"]
        return self.send(do="answer", poll=ask["poll"], prompt=ask.get("prompt"), text=str(text))

    def picks(self, label):
        return self.answer(self.view["ask"]["question"]["options"].index(label))

    def act(self, kind, value=None):
        return self.send(do="act", kind=kind, value=value, prompt=self.school.game.prompt)

    @property
    def id(self):
        return self.school.room.roll.holder(self.school.room.roll.digest(self.key)).id

    def __getitem__(self, key):
        return self.view.get(key)


class School:
    def __init__(self, database):
        self.database, self.saved, self.seconds = database, SavedRooms(database), 1000.0
        self.door = self.saved.add("127.0.0.1", 8880)
        self.restart()

    def restart(self):
        """As after a power cut: only what was stored is left."""
        self.door = self.saved.reopen(self.door, "127.0.0.1", 8880)
        self.room = Room(self.saved, self.door, lambda: self.seconds)
        self.board = Switchboard(self.room)

    def wait(self, seconds):
        for _ in range(max(1, round(seconds))):
            self.seconds += seconds / max(1, round(seconds))
            self.board.pump()

    def joins(self, name, **phone):
        return Phone(self, **phone).dial().send(do="join", name=name)

    def pupils(self, *names):
        return [self.joins(name) for name in names]

    def teacher(self, do, **request):
        reply = self.board.obey({"do": do, **request}, "en")
        self.board.pump()
        return reply

    def presses(self, kind, value=None, actor=TEACHER):
        self.seconds += 2 * (kind == "reveal")  # a question is left up for a moment
        action = {"actor": actor, "kind": kind, "value": value, "prompt": self["prompt"]}
        self.teacher("act", action=action)

    def quiz(self, question_set, **settings):
        stored = SavedSets(self.database).add(question_set)
        self.teacher("begin_quiz", settings={"set": stored.id, "seed": 1, **settings})

    def plays(self, game):
        self.teacher("begin_game", game=SavedGames(self.database).add(game).game_id)
        self.teacher("kick_off")

    @property
    def game(self):
        return self.room.activity.game

    def __getitem__(self, key):
        """Of what the projector shows."""
        return self.room.projector("en")[key]
