"""A teacher's own question as a card's fact, behind the same face as the atlas's questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from geoquiz.atlas import Atlas
from geoquiz.questions import Item, OwnQuestion, Question, Verdict, marking, posing
from geoquiz.sets import QuestionSet


def own_parts(question_set: QuestionSet) -> dict[str, Any]:
    """What a game's log keeps of a set."""
    tied = [question for question in question_set.finished if question.country]
    pictures = {q.picture: question_set.pictures[q.picture] for q in tied if q.picture}
    return {
        "own_facts": [q.to_json() for q in tied],
        "pictures": pictures,
        "lang": question_set.lang,
    }


def own_fact(listed: Sequence[dict[str, Any]], rng: Random) -> Item:
    question = OwnQuestion.from_json(rng.choice(listed))
    if question.kind == "single_choice":
        # A card has one right option.
        kept = rng.choice(question.right)
        question = question.keeping(
            [p for p in range(len(question.options)) if p == kept or p not in question.right]
        )
    return posing.own_item(question, rng)


@dataclass(frozen=True, repr=False)
class OwnFact(Question):
    @property
    def own(self) -> OwnQuestion:
        return posing.posed(self.item, self.atlas)

    @property
    def prompt(self) -> str:
        return self.own.prompt

    @property
    def options(self) -> tuple[str, ...]:
        return self.own.options

    @property
    def answers(self) -> tuple[str, ...]:
        return (" · ".join(posing.right_answers(self.own, self.atlas)),)

    def judge(self, answer: str, exact: bool = False) -> Verdict:
        return Verdict(marking.judge(self.own, answer, self.atlas, exact).correct)

    def option_named(self, text: str) -> None:
        return None

    def in_words(self, answer: str) -> str:
        """Ticked options arrive as their places."""
        if self.own.kind != "multi_choice":
            return answer
        return " · ".join(
            option for place, option in enumerate(self.options) if str(place) in answer.split()
        )


def question_of(item: Item, atlas: Atlas) -> Question:
    return Question(item, atlas) if item.own is None else OwnFact(item, atlas)
