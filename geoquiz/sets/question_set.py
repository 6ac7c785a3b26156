"""A set: questions made from the atlas, and the teacher's own."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING

from geoquiz.atlas import Atlas, Country, load_atlas
from geoquiz.checks import check_choice
from geoquiz.formats.reading import Reading
from geoquiz.locale import N_
from geoquiz.maps import LEVELS, FeatureMap, Level, Map, Place
from geoquiz.maps.map import own_map_of
from geoquiz.questions import Question, draw
from geoquiz.questions.draw import ALL_TOPICS, NoSafeAnswer, draw_about, labelling, subject_of
from geoquiz.questions.kinds import Locate
from geoquiz.questions.levels import suits
from geoquiz.questions.place_topics import FIELD, LABELS, in_groups
from geoquiz.sets.region import Region
from geoquiz.sets.topics import map_key_of, topics_for
from geoquiz.shown import Shown

if TYPE_CHECKING:
    import pandas

LONGEST_TITLE = 80
NOTHING_TO_ASK = N_("This set has no finished question yet. Add one, or choose countries.")


@dataclass(frozen=True, repr=False)
class QuestionSet(Shown):
    title: str = ""
    questions: tuple[Question, ...] = ()
    countries: tuple[str, ...] = ()
    topics: tuple[str, ...] = ("country", "capital")
    count: int = 0  # of questions from the atlas; 0 for every one
    lang: str = ""  # of the questions from the atlas; empty for the screen's
    pictures: Mapping[str, str] = field(default_factory=dict)  # a teacher's maps too
    # Of the file that it was read from: where a question was, and why it was left out.
    skipped: tuple[tuple[str, str], ...] = field(default=(), compare=False)
    places: tuple[str, ...] = ()  # of the other maps, a teacher's own among them
    level: Level = "expert"
    frozen: tuple[Question, ...] = ()  # the atlas's questions, drawn once and for all

    def __post_init__(self) -> None:
        if self.pictures:
            object.__setattr__(self, "questions", tuple(map(self._with_pictures, self.questions)))

    def _with_pictures(self, question: Question) -> Question:
        needs_them = question.picture or own_map_of(question.place)
        if not needs_them or question.pictures is self.pictures:
            return question
        return replace(question, pictures=self.pictures)

    def __repr__(self) -> str:
        sizes = f"{len(self)} own questions, {len(self.countries)} countries"
        sizes += f", {len(self.places)} other places" if self.places else ""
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
        from geoquiz.formats import frame

        return cls.from_reading(frame.read(df), title)

    @classmethod
    def from_map(
        cls, source: Map[Place], topics: Iterable[str] = ("locate", "name"), title: str = ""
    ) -> QuestionSet:
        """Asks those topics about each of its places. A field of a teacher's map is a topic too."""
        own = source if isinstance(source, FeatureMap) else None
        fields = {field: FIELD + field for field in (own.fields if own else ())}
        chosen = [topics] if isinstance(topics, str) else list(topics)
        for topic in chosen:
            check_choice("topics", topic, [*ALL_TOPICS, *fields])
        return cls(
            (title or source.title)[:LONGEST_TITLE],
            countries=() if own else tuple(source),
            topics=tuple(topic if topic in ALL_TOPICS else fields[topic] for topic in chosen),
            pictures=own.as_picture if own else {},
            places=tuple(own or ()),
        )

    def to_frame(self) -> pandas.DataFrame:
        """One row for each of the set's own questions."""
        from geoquiz.formats import frame

        return frame.write(self.finished)

    @property
    def finished(self) -> list[Question]:
        tidied = (question.tidied() for question in self.questions if not question.fault)
        return [replace(each, leftover="") if each.leftover else each for each in tidied]

    @property
    def used_pictures(self) -> dict[str, str]:
        used = {question.picture for question in self.questions}
        return {key: url for key, url in self.pictures.items() if key in used or own_map_of(key)}

    def pictures_of(
        self, questions: Sequence[Question], places: Iterable[str] = ()
    ) -> dict[str, str]:
        """Returns only the pictures and the maps that those need."""
        shown = {question.picture for question in questions}
        maps = {own_map_of(key) for key in (*places, *(q.place for q in questions))} - {""}
        return {k: url for k, url in self.pictures.items() if k in shown or own_map_of(k) in maps}

    def with_map(self, own: FeatureMap) -> QuestionSet:
        """Returns it with this map in place of any earlier version, asking its new places too."""
        before = load_atlas().carrying(self.pictures).maps.get(own.key) or ()
        kept = (key for key in self.places if own_map_of(key) != own.key or key in own)
        pictures = {k: url for k, url in self.pictures.items() if own_map_of(k) != own.key}
        places = (*kept, *(key for key in own if key not in before))
        return replace(self, places=places, pictures=pictures | (own.as_picture if own else {}))

    def in_play(self, atlas: Atlas) -> QuestionSet:
        """Returns the set without the places and the topics that the teacher has left out."""
        left_out, topics_off = atlas.world.left_out, atlas.world.topics_off
        return replace(
            self,
            questions=tuple(q for q in self.questions if q.place not in left_out),
            countries=tuple(code for code in self.countries if code not in left_out),
            topics=tuple(topic for topic in self.topics if topic not in topics_off),
            places=tuple(key for key in self.places if key not in left_out),
        )

    def askable(self, atlas: Atlas) -> list[Question]:
        """Returns the teacher's own questions that can be asked with this atlas."""
        maps = atlas.carrying(self.pictures).maps
        return [
            question
            for question in self.in_play(atlas).finished
            if not (question.is_lit or (isinstance(question, Locate) and not question.point))
            or maps.place(question.place)
        ]

    def joined_by(self, other: QuestionSet) -> QuestionSet:
        """Returns one set that asks all that either asks. This one's language comes first."""
        drawing = [each for each in (self, other) if each.countries or each.places] or [self]
        counts = [each.count and each._atlas_count for each in drawing]
        maps = set(map(own_map_of, self.pictures)) - {""}
        stays_frozen = all(each.frozen for each in drawing)
        frozen = {question.id: question for each in drawing for question in each.frozen}
        return QuestionSet(
            self.title or other.title,
            self.questions + other.questions,
            tuple(dict.fromkeys(self.countries + other.countries)),
            tuple(dict.fromkeys(topic for each in drawing for topic in each.topics)),
            drawing[0].count if len(drawing) == 1 else sum(counts) * all(counts),
            drawing[0].lang or self.lang or other.lang,
            {
                **self.pictures,
                **{k: v for k, v in other.pictures.items() if own_map_of(k) not in maps},
            },
            places=tuple(dict.fromkeys(self.places + other.places)),
            level=max((each.level for each in drawing), key=LEVELS.index),
            frozen=tuple(frozen.values()) if stays_frozen else (),
        )

    @cached_property
    def asked(self) -> dict[str, list[str]]:
        """The topics for each of its places, less the places that its level leaves none for."""
        every = (*self.countries, *self.places)
        suited = ((key, topics_for(key, self.topics, self.level)) for key in every)
        return {key: topics for key, topics in suited if topics}

    @property
    def _atlas_count(self) -> int:
        if self.frozen:
            return len(self.frozen)
        labelled = Counter(map_key_of(key) for key, each in self.asked.items() if "label" in each)
        groups = sum(-(-size // LABELS) for size in labelled.values() if size > 1)
        possible = sum(map(len, self.asked.values())) - labelled.total() + groups
        return min(self.count or possible, possible)

    @property
    def sizes(self) -> dict[str, int]:
        """How many questions it has, before any topic proves unsafe, and how many places."""
        tied = {*self.countries, *(question.place for question in self.questions)} - {""}
        others = sum(key in self.asked for key in self.places)
        return {
            "questions": sum(not q.fault for q in self.questions) + self._atlas_count,
            "countries": sum(map_key_of(key) == "countries" for key in tied),
        } | {key: n for key, n in (("places", others), ("frozen", len(self.frozen))) if n}

    def places_in_play(self, atlas: Atlas) -> list[Place]:
        """Its own at its level, and those that its questions are tied to."""
        own = replace(self, topics=("locate",)).asked
        ids = dict.fromkeys([*own, *(question.place for question in self.finished)])
        places = map(atlas.carrying(self.pictures).place, ids)
        return [place for place in places if place and place.id not in atlas.left_out]

    def countries_in_play(self, atlas: Atlas) -> list[str]:
        """Its own, and those that its questions are tied to."""
        codes = dict.fromkeys([*self.countries, *(question.place for question in self.finished)])
        return [code for code in codes if code in atlas and code not in atlas.world.left_out]

    def _labels(self, places: list[Place], rng: Random) -> list[Question]:
        """Returns their share of its questions, each for a few neighbours on one map."""
        by_map: dict[str, list[Place]] = {}
        for place in (place for place in places if "label" in self.asked[place.id]):
            by_map.setdefault(place.map.key, []).append(place)
        groups = [group for each in by_map.values() for group in in_groups(each)]
        labels: list[Question] = list(filter(None, (labelling(group, rng) for group in groups)))
        is_alone = all(topics == ["label"] for topics in self.asked.values())
        share = self.count if is_alone else -(-self.count // (2 * LABELS))
        return rng.sample(labels, min(share or len(labels), len(labels)))

    def _question(self, place: Place, topic: str, atlas: Atlas, rng: Random) -> Question | None:
        if not isinstance(place, Country) or topic != "fact":
            return draw_about(place, subject_of(topic), atlas, rng, self.asked)
        try:
            is_suited = partial(suits, self.level, place.level, is_chosen=False)
            return draw(place, topic, rng, self.asked, is_suited)
        except NoSafeAnswer:
            return None

    def from_atlas(self, atlas: Atlas, rng: Random) -> list[Question]:
        """Every place gets a question before any gets a second."""
        if self.frozen:  # less any whose place the teacher has since taken off their own map
            return [each for each in self.frozen if atlas.carrying(self.pictures).place(each.place)]
        if atlas.left_out.intersection(self.asked):
            return replace(self.in_play(atlas), topics=self.topics).from_atlas(atlas, rng)
        atlas = atlas.carrying(self.pictures)
        places = list(filter(None, map(atlas.place, self.asked)))
        rng.shuffle(places)
        first, drawn = rng.randrange(9), list[Question]()
        labels = self._labels(places, rng)
        for step in range(len(self.topics)):
            for start, place in enumerate(places, first):
                if self.count and len(drawn) + len(labels) >= self.count:
                    return drawn + labels
                topics = [topic for topic in self.asked[place.id] if topic != "label"]
                topic = topics[(start + step) % len(topics)] if step < len(topics) else ""
                if topic and (question := self._question(place, topic, atlas, rng)):
                    drawn.append(question)
        return drawn + labels

    def region(self, atlas: Atlas) -> Region:
        ids = [key for key in self.asked if key not in atlas.left_out] or self.countries
        return Region(self.askable(atlas), ids, atlas.carrying(self.pictures))

    def drawn(self, atlas: Atlas, rng: Random) -> list[Question]:
        """Returns the teacher's own in their order, and then the atlas's.

        Options are shuffled once and for all, so that a reload shows the same ones.
        """
        own = [question.shuffled(rng) for question in self.askable(atlas)]
        return list(map(self.region(atlas).framed, [*own, *self.from_atlas(atlas, rng)]))
