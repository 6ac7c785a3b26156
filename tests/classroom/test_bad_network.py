"""A seeded lesson in which messages are dropped, repeated and reordered, and the server dies."""

import json
from collections import Counter
from random import Random

import pytest

from tests.classroom.school import School, sums

QUESTIONS, PUPILS = 8, 12


class Wire:
    """One connection. What is sent waits here, and may arrive late, twice or never."""

    def __init__(self, board):
        self.board, self.up, self.down = board, [], []
        self.end = board.connect(self, "10.0.0.1")

    def say(self, text):
        self.down.append(json.loads(text))

    def hang_up(self):
        self.down.clear()


class Pupil:
    """It does what the page does: it sends a request again until that is acknowledged."""

    def __init__(self, number, code):
        self.name, self.wire, self.view = f"P{number}", None, {}
        self.hello = {"do": "hello", "key": f"{number:032x}", "code": code, "lang": "en"}
        self.unsent, self.chosen, self.stored = {}, {}, {}

    def dial(self, board, wires):
        self.wire, self.view = Wire(board), {}
        wires.append(self.wire)
        board.hear(self.wire.end, json.dumps(self.hello))
        self.wire.up += self.unsent.values()

    def listen(self):
        message = self.wire.down.pop(0)
        self.view |= message.get("view", {})
        for sent in message.get("ack", ()):
            request = self.unsent.pop(sent, {})
            if "poll" in request and "notice" not in message:
                self.stored[request["poll"]] = request["text"]

    def think(self, rng):
        ask = self.view.get("ask")
        if self.view.get("stage") == "name" and not self.unsent:
            request = {"do": "join", "name": self.name, "id": "join"}
        elif ask and ask["poll"] not in self.chosen:
            text = self.chosen[ask["poll"]] = str(ask["poll"] + rng.choice([1, 1, 100]))
            request = {"do": "answer", "poll": ask["poll"], "text": text, "id": f"a{ask['poll']}"}
        else:
            return
        for tap in range(rng.choice([1, 1, 3])):
            sent = f"{request['id']}-{tap}"
            self.unsent[sent] = request | {"id": sent}
            self.wire.up.append(self.unsent[sent])


def run(school, rng, pupils, mishaps, steps):
    wires = [pupil.wire for pupil in pupils if pupil.wire]
    for _ in range(steps):
        pupil, chance = rng.choice(pupils), rng.random()
        if not pupil.wire or pupil.view.get("stage") == "elsewhere":
            pupil.dial(school.board, wires)
        elif chance < 0.003:
            mishaps["restart"] += 1
            school.restart()  # whatever was heard and not yet pumped dies with it
            wires.clear()
            for each in pupils:
                each.wire = None
        elif chance < 0.04:
            mishaps["drop"] += 1
            if rng.random() < 0.5:  # or else the room goes on listening to the old line
                school.board.hung_up(pupil.wire.end)
            pupil.wire = None
        elif chance < 0.35 and (busy := [wire for wire in wires if wire.up]):
            wire = rng.choice(busy)
            place, is_repeated = rng.randrange(len(wire.up)), rng.random() < 0.3
            mishaps.update(repeat=is_repeated, reorder=place > 0)
            request = wire.up[place] if is_repeated else wire.up.pop(place)
            school.board.hear(wire.end, json.dumps(request))
        elif chance < 0.5:
            school.wait(0.1)
        elif pupil.wire.down:
            pupil.listen()
        else:
            pupil.think(rng)


@pytest.mark.parametrize("pace", ["teacher", "own"])
@pytest.mark.parametrize("seed", range(4))
def test_no_acknowledged_answer_is_lost_or_counted_twice(saved, seed, pace):
    school, rng, mishaps = School(saved.database), Random(seed), Counter()
    pupils = [Pupil(number, school.door.code) for number in range(PUPILS)]
    run(school, rng, pupils, mishaps, 300)
    school.quiz(sums(QUESTIONS), pace=pace)
    run(school, rng, pupils, mishaps, 2500 * (pace == "own"))
    while school["phase"] != "over":
        run(school, rng, pupils, mishaps, 220)
        school.presses("next" if school["phase"] == "reveal" else "reveal")
    assert min(mishaps[kind] for kind in ("restart", "drop", "repeat", "reorder")) > 0

    events, entries = school.saved.read(school.door.id)
    ids = {entry.name: entry.pupil for entry in entries}
    assert sorted(ids) == sorted(pupil.name for pupil in pupils)
    answered = [event for event in events if event["type"] == "answered"]
    logged = {(event["pupil"], event["poll"]): event["text"] for event in answered}
    assert len(logged) == len(answered)
    assert sum(len(pupil.stored) for pupil in pupils) > PUPILS * QUESTIONS / 3

    school.restart()
    for pupil in pupils:
        mine = {poll: text for (who, poll), text in logged.items() if who == ids[pupil.name]}
        assert pupil.stored.items() <= mine.items() <= pupil.chosen.items()
        pupil.unsent = {}
        pupil.dial(school.board, [])
        school.wait(0.1)
        pupil.listen()
        right = sum(text == str(poll + 1) for poll, text in mine.items())
        assert (pupil.view["ending"][0] or "0 out").startswith(f"{right} out")
