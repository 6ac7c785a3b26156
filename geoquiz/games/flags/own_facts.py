"""A teacher's own questions as the facts of cards."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from geoquiz import upgrade
from geoquiz.atlas import Atlas
from geoquiz.questions import Question, question_from
from geoquiz.questions.kinds import Choice
from geoquiz.sets import QuestionSet
from geoquiz.sets.region import Region


def own_parts(question_set: QuestionSet) -> dict[str, Any]:
    """What a game's log keeps of a set."""
    tied = [question for question in question_set.finished if question.place]
    pictures = {q.picture: question_set.pictures[q.picture] for q in tied if q.picture}
    return {
        "own_facts": [q.to_json() for q in tied],
        "pictures": pictures,
        "lang": question_set.lang,
    }


def own_fact(
    listed: Sequence[dict[str, Any]], place: str, atlas: Atlas, rng: Random
) -> Question | None:
    if not (tied := [fields for fields in listed if upgrade.question(fields)["place"] == place]):
        return None
    question = question_from(rng.choice(tied))
    if type(question) is Choice:  # a card has one right option
        kept = rng.choice(question.right)
        indexes = [n for n in range(question.option_count) if n == kept or n not in question.right]
        question = replace(question, given_id=question.id).keeping(indexes)
    return Region([question], (), atlas).framed(question.shuffled(rng))
