"""A set: questions made from the atlas, and the teacher's own."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random
from typing import TYPE_CHECKING

from geoquiz.atlas import Atlas
from geoquiz.formats import frame
from geoquiz.formats.reading import Reading
from geoquiz.locale import N_
from geoquiz.questions import TOPICS, Question, draw
from geoquiz.questions.draw import NoSafeAnswer, locating
from geoquiz.questions.kinds import Locate
from geoquiz.sets.region import Region

if TYPE_CHECKING:
    import pandas

SET_TOPICS = (*TOPICS[:2], "locate", *TOPICS[2:])
LONGEST_TITLE = 80
NOTHING_TO_ASK = N_("This set has no finished question yet. Add one, or choose countries.")


@dataclass(frozen=True, repr=False)
class QuestionSet:
    title: str = ""
    questions: tuple[Question, ...] = ()
    countries: tuple[str, ...] = ()
    topics: tuple[str, ...] = ("country", "capital")
    count: int = 0  # of questions from the atlas; 0 for every one
    lang: str = ""  # of the questions from the atlas; empty for the screen's
    pictures: Mapping[str, str] = field(default_factory=dict)
    # Of the file that it was read from: where a question was, and why it was left out.
    skipped: tuple[tuple[str, str], ...] = field(default=(), compare=False)

    def __repr__(self) -> str:
        sizes = f"{len(self)} own questions, {len(self.countries)} countries"
        return f"<QuestionSet {self.title!r}: {sizes}>"

    def __len__(self) -> int:
        return len(self.questions)

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Iterator[Question]:
        return iter(self.questions)

    @classmethod
    def from_reading(cls, reading: Reading, title: str, lang: str = "en") -> QuestionSet:
        skipped = tuple((where.told_in(lang), why.told_in(lang)) for where, why in reading.skipped)
        used = {question.picture for question in reading.questions}
        pictures = {key: url for key, url in reading.pictures.items() if key in used}
        return cls(
            title[:LONGEST_TITLE], tuple(reading.questions), pictures=pictures, skipped=skipped
        )

    @classmethod
    def from_frame(cls, df: pandas.DataFrame, title: str = "") -> QuestionSet:
        """From the columns of `to_frame`, any sheet's headings, or just two columns."""
        return cls.from_reading(frame.read(df), title)

    def to_frame(self) -> pandas.DataFrame:
        """One row for each of the set's own questions."""
        return frame.write(self.finished)

    @property
    def finished(self) -> list[Question]:
        tidied = (question.tidied() for question in self.questions if not question.fault)
        return [replace(each, leftover="") if each.leftover else each for each in tidied]

    @property
    def used_pictures(self) -> dict[str, str]:
        used = {question.picture for question in self.questions}
        return {key: url for key, url in self.pictures.items() if key in used}

    def in_play(self, atlas: Atlas) -> QuestionSet:
        """Returns the set without the countries and the topics that the teacher has left out."""
        left_out, topics_off = atlas.world.left_out, atlas.world.topics_off
        return replace(
            self,
            questions=tuple(q for q in self.questions if q.place not in left_out),
            countries=tuple(code for code in self.countries if code not in left_out),
            topics=tuple(topic for topic in self.topics if topic not in topics_off),
        )

    def askable(self, atlas: Atlas) -> list[Question]:
        """Returns the teacher's own questions that can be asked with this atlas."""
        finished = self.in_play(atlas).finished
        return [q for q in finished if not isinstance(q, Locate) or q.point or q.place in atlas]

    def joined_by(self, other: QuestionSet) -> QuestionSet:
        """Returns one set that asks all that either asks. This one's language comes first."""
        drawing = [each for each in (self, other) if each.countries] or [self]
        counts = [
            each.count and min(each.count, len(each.countries) * len(each.topics))
            for each in drawing
        ]
        return QuestionSet(
            self.title or other.title,
            self.questions + other.questions,
            tuple(dict.fromkeys(self.countries + other.countries)),
            tuple(dict.fromkeys(topic for each in drawing for topic in each.topics)),
            drawing[0].count if len(drawing) == 1 else sum(counts) * all(counts),
            drawing[0].lang or self.lang or other.lang,
            {**self.pictures, **other.pictures},
        )

    @property
    def sizes(self) -> dict[str, int]:
        """How many questions it has, before any topic proves unsafe, and how many countries."""
        possible = len(self.countries) * len(self.topics)
        tied = {*self.countries, *(question.place for question in self.questions)} - {""}
        return {
            "questions": sum(not q.fault for q in self.questions)
            + min(self.count or possible, possible),
            "countries": len(tied),
        }

    def countries_in_play(self, atlas: Atlas) -> list[str]:
        """Its own, and those that its questions are tied to."""
        codes = dict.fromkeys([*self.countries, *(question.place for question in self.finished)])
        return [code for code in codes if code in atlas and code not in atlas.world.left_out]

    def from_atlas(self, atlas: Atlas, rng: Random) -> list[Question]:
        """Every country gets a question before any gets a second."""
        codes = [
            code for code in self.countries if code in atlas and code not in atlas.world.left_out
        ]
        topics = [topic for topic in self.topics if topic in SET_TOPICS]
        rng.shuffle(codes)
        turns, among, drawn = count(rng.randrange(9)), set(codes), list[Question]()
        starts = {code: next(turns) for code in codes}
        for step in range(len(topics)):
            for code in codes:
                if self.count and len(drawn) >= self.count:
                    return drawn
                topic = topics[(starts[code] + step) % len(topics)]
                try:
                    drawn.append(
                        locating(code)
                        if topic == "locate"
                        else draw(atlas[code], topic, rng, among)
                    )
                except NoSafeAnswer:
                    continue
        return drawn

    def region(self, atlas: Atlas) -> Region:
        return Region(self.askable(atlas), self.in_play(atlas).countries, atlas)

    def drawn(self, atlas: Atlas, rng: Random) -> list[Question]:
        """Returns the teacher's own in their order, and then the atlas's.

        Options are shuffled once and for all, so that a reload shows the same ones.
        """
        own = [question.shuffled(rng) for question in self.askable(atlas)]
        return list(map(self.region(atlas).framed, [*own, *self.from_atlas(atlas, rng)]))
