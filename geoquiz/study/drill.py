"""“Find them all”: every place of a set once, against the clock, then the misses again."""

from collections.abc import Sequence
from random import Random
from typing import Literal, get_args

from msgspec import Struct

from geoquiz.atlas import Atlas
from geoquiz.maps import Place
from geoquiz.questions import Question
from geoquiz.questions.draw import draw_about

Way = Literal["point", "type"]
WAYS: tuple[Way, ...] = get_args(Way)
LONGEST_ANSWER_SECONDS = 60  # more than that is a break


def drill_question(place: Place, way: Way, atlas: Atlas) -> Question | None:
    subject = "locate" if way == "point" else "shape"
    return draw_about(place, subject, atlas, Random(0), wrong_count=0)


class Best(Struct):
    right: int
    count: int
    seconds: float


class Drill(Struct):
    name: str  # of its set
    way: Way
    level: str
    ids: list[str]
    results: list[bool] = []
    seconds: float = 0
    is_second_go: bool = False
    is_record: bool = False
    sheet: str = ""  # where a pupil's answers are kept

    @classmethod
    def through(
        cls, places: Sequence[Place], name: str, way: Way, level: str, rng: Random
    ) -> "Drill":
        """Each map's places come together, so that the map does not change at every answer."""
        maps = list(dict.fromkeys(place.map for place in places))
        shuffled = sorted(rng.sample(places, len(places)), key=lambda place: maps.index(place.map))
        return cls(name, way, level, [place.id for place in shuffled])

    @property
    def key(self) -> str:
        """Of the drills that its result can be compared with."""
        return f"{self.name} {self.way} {self.level}"

    @property
    def is_over(self) -> bool:
        return len(self.results) >= len(self.ids)

    @property
    def missed(self) -> list[str]:
        return [key for key, right in zip(self.ids, self.results, strict=False) if not right]

    def question(self, atlas: Atlas) -> Question | None:
        place = None if self.is_over else atlas.place(self.ids[len(self.results)])
        return drill_question(place, self.way, atlas) if place else None

    def answered(self, right: bool, seconds: float) -> None:
        self.results = [*self.results, right]
        self.seconds = round(self.seconds + min(seconds, LONGEST_ANSWER_SECONDS), 1)

    def beats(self, best: Best | None) -> bool:
        """More right answers come before a shorter time."""
        if not self.is_over or self.is_second_go:
            return False
        if not best or best.count != len(self.ids):
            return any(self.results)
        return (sum(self.results), -self.seconds) > (best.right, -best.seconds)

    def second_go(self, rng: Random) -> "Drill":
        ids = rng.sample(self.missed, len(self.missed))
        return Drill(self.name, self.way, self.level, ids, is_second_go=True, sheet=self.sheet)
