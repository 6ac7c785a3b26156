"""Fixes a set's questions, so that paper, the projector, phones and homework all ask the same."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from geoquiz.atlas import Atlas
from geoquiz.locale import N_, BadInput
from geoquiz.maps.map import own_map_of
from geoquiz.questions import Question
from geoquiz.sets.question_set import NOTHING_TO_ASK, QuestionSet

SPARE = 60  # questions drawn, beyond those in hand, to find one to swap in


def frozen_with(source: QuestionSet, questions: Sequence[Question]) -> QuestionSet:
    """Returns the set with just those questions. Its places still say where its maps open."""
    own = tuple(question for question in questions if question.is_own)
    drawn = tuple(question for question in questions if not question.is_own)
    kept = replace(source, questions=own, frozen=drawn, count=len(drawn))
    kept = kept if drawn else replace(kept, countries=(), places=())
    return replace(kept, pictures=source.pictures_of(own, kept.places))


def chosen(source: QuestionSet, count: int, atlas: Atlas, rng: Random) -> list[Question]:
    """Returns so many of its questions, in its own order."""
    wider = replace(source, count=source.count and max(source.count, count))
    if not (every := [*source.askable(atlas), *wider.from_atlas(atlas, rng)]):
        raise BadInput(NOTHING_TO_ASK)
    return [every[at] for at in sorted(rng.sample(range(len(every)), min(count, len(every))))]


def another(
    source: QuestionSet,
    held: Sequence[Question],
    replaced: Question | None,
    refused: Collection[str],
    atlas: Atlas,
    rng: Random,
) -> Question:
    """Returns one that is not held: if possible not refused before, and of the same sort."""
    ids, places = {each.id for each in held}, {each.place for each in held} - {""}
    thawed = replace(source, frozen=(), count=len(held) + len(refused) + SPARE)
    pool = [q for q in (*source.askable(atlas), *thawed.from_atlas(atlas, rng)) if q.id not in ids]
    if not pool:
        raise BadInput(N_("This set has no other question."))
    subject = replaced.subject if replaced else ""
    rng.shuffle(pool)
    return min(pool, key=lambda q: (q.id in refused, q.subject != subject, q.place in places))


def set_around(
    questions: Sequence[Question], spare: Collection[Question], title: str, pictures: dict[str, str]
) -> QuestionSet:
    """Returns a frozen set of questions from anywhere. Swaps draw on the `spare` places."""
    ids = dict.fromkeys(question.place for question in (*questions, *spare) if not question.is_own)
    countries = tuple(key for key in ids if len(key) == 2 and not own_map_of(key))
    places = tuple(key for key in ids if key not in countries)
    topics = ("country", "capital", "locate", "name")
    source = QuestionSet(title, (), countries, topics, pictures=pictures, places=places)
    return frozen_with(source, questions)
