"""“Find them all”, for a pupil from Study, or else for whoever is at this computer."""

import secrets
import time
from collections.abc import Mapping
from dataclasses import replace
from random import Random

import msgspec
from msgspec import Struct

from geoquiz.atlas import Atlas
from geoquiz.gradebook.learner import Learner
from geoquiz.locale import N_, BadInput
from geoquiz.maps.shading import by_map, shaded_key
from geoquiz.questions import Question, Verdict
from geoquiz.records.classes import Register
from geoquiz.records.teacher import read_setting, write_setting
from geoquiz.sets.ready_made import shelved
from geoquiz.stored import read_as
from geoquiz.study.drill import Best, Drill, Way
from geoquiz.ui.pages.page import Desk, Json, Page


class _Kept(Struct):
    latest: Drill | None = None
    bests: dict[str, Best] = {}


class _Start(Struct):
    way: Way
    level: str


class DrillPage(Page):
    name = "drill"

    def __init__(self, desk: Desk, query: Mapping[str, str]) -> None:
        super().__init__(desk)
        self._pupil = query.get("pupil", "")
        member = Register(desk.database).member(self._pupil) if self._pupil else None
        self._learner = member and Learner(desk.database, member)
        self._setting = f"drills of {member.id if member else 'anyone'}"
        self._name, self._set = desk.sets.named(query["drill"], desk.atlas)
        drill = self._kept.latest
        if drill and drill.name == self._name and not drill.is_over and self._can_go_on(drill):
            self._take(drill)
        else:
            self._start(drill.way if drill else "point", self._set.level)

    @property
    def address(self) -> dict[str, str]:
        return {"drill": self._name} | ({"pupil": self._pupil} if self._pupil else {})

    @property
    def pictures(self) -> Mapping[str, str]:
        return self._set.pictures

    @property
    def _atlas(self) -> Atlas:
        return self.desk.atlas.in_language(self._set.lang or self.desk.lang).carrying(self.pictures)

    @property
    def _kept(self) -> _Kept:
        return read_as(_Kept, read_setting(self.desk.database, self._setting) or {})

    def _can_go_on(self, drill: Drill) -> bool:
        return all(map(self._atlas.place, drill.ids))

    def check(self) -> None:
        members = Register(self.desk.database).members()
        if self._learner and self._learner.member.id not in {member.id for member in members}:
            self.desk.go({"page": "study"})
            raise BadInput(N_("That pupil was deleted in another window, with their answers."))

    def _take(self, drill: Drill) -> None:
        self._set = self.desk.sets.named(self._name, self.desk.atlas, drill.level)[1]
        self._drill, self._asked_at = drill, time.monotonic()
        self._region = replace(self._set, topics=("locate",)).region(self._atlas)
        self._last: Json | None = None
        self._go = secrets.token_hex(4)  # so that a late answer does not count in the next drill

    def _start(self, way: Way, level: str) -> None:
        found = self.desk.sets.named(self._name, self.desk.atlas, level)[1]
        if not (places := found.places_in_play(self._atlas)):
            raise BadInput(N_("This set has no places. Choose some under “From the atlas”."))
        self._take(Drill.through(places, self._name, way, found.level, Random()))

    def _question(self) -> Question | None:
        question = self._drill.question(self._atlas)
        return question and self._region.framed(question)

    def _judged(self, question: Question, sent: object) -> Verdict:
        if not (learner := self._learner):
            return question.worded(self._atlas).judge_sent(sent)
        sheet = learner.sheet(self._drill.sheet) or learner.begin({"kind": "study"})
        self._drill.sheet = sheet.key
        return learner.answer(sheet, question, sent, self._atlas)

    def _answer(self, question: Question, sent: object) -> None:
        drill, verdict, place = (
            self._drill,
            self._judged(question, sent),
            question.worded(self._atlas).about,
        )
        assert place
        self._last = {
            "right": None if verdict.retry else verdict.correct,
            "message": verdict.message,
        }
        if verdict.retry:
            return
        self._last |= {"name": place.name, "map": shaded_key(place), "position": list(place.anchor)}
        now, kept = time.monotonic(), self._kept
        drill.answered(verdict.correct, now - self._asked_at)
        self._asked_at, drill.is_record = now, drill.beats(kept.bests.get(drill.key))
        if drill.is_record:
            kept.bests[drill.key] = Best(sum(drill.results), len(drill.ids), drill.seconds)
        write_setting(
            self.desk.database, self._setting, msgspec.to_builtins(_Kept(drill, kept.bests))
        )

    @property
    def _prompt(self) -> str:
        return f"{self._go} {len(self._drill.results)}"

    def answer(self, request: Json, content: bytes) -> None:
        match request:
            case {"do": "answer", "prompt": self._prompt, "text": sent} if (
                asked := self._question()
            ):
                self._answer(asked, sent)
            case {"do": "start"}:
                start = read_as(_Start, request)
                self._start(start.way, start.level)
            case {"do": "sit_missed", "prompt": self._prompt} if (
                self._drill.is_over and self._drill.missed
            ):
                self._take(self._drill.second_go(Random()))

    def state(self) -> Json:
        drill, atlas, question = self._drill, self._atlas, self._question()
        places = zip(map(atlas.place, drill.ids), drill.results, strict=False)
        done = {place: [right, place.name, *place.anchor] for place, right in places if place}
        sought = question and atlas.place(question.place)
        ready, best = shelved(self.desk.atlas).get(self._name), self._kept.bests.get(drill.key)
        levels = {place.level for place in replace(self._set, level="expert").places_in_play(atlas)}
        return {
            **{"title": self._set.title, "prompt": self._prompt, "last": self._last},
            "question": question and question.worded(atlas).view(),
            "on_map": shaded_key(sought) if sought else "",
            "drill": {
                key: getattr(drill, key)
                for key in ("way", "level", "seconds", "results", "is_second_go", "is_record")
            },
            "drill_size": len(drill.ids),
            "has_levels": bool(ready and ready.is_graded and len(levels) > 1),
            "done": by_map(done),
            "best": best and msgspec.to_builtins(best),
            "learner": self._learner and self._learner.member.name,
        }
