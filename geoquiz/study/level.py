"""How likely a pupil is to know a question that they have never been asked."""

import math
from functools import cache

from geoquiz.atlas.world import load_world
from geoquiz.questions import Attempt, Question

# All on one logistic scale. These are judgements, and were fitted to no pupils' answers.
ABILITIES = [step / 4 for step in range(-20, 21)]
USUAL_ABILITY, SPREAD = -0.5, 1.8
OBSCURITY = 2.5  # from the best-known country to the middle one
HARDER = {"capital": 0.5, "capital_of": 0.3, "shape": 0.5}
SLIP = 0.05  # so that one slip does not sink a strong pupil


@cache
def _obscurity() -> dict[str, float]:
    """Pupils hear most of the large and the rich."""
    countries = load_world().countries
    ranked = sorted(countries, key=lambda c: -countries[c].population * (countries[c].gdp or 2e10))
    return {code: OBSCURITY * (2 * rank / len(ranked) - 1) for rank, code in enumerate(ranked)}


def difficulty(question: Question) -> float:
    return (
        0
        if question.is_own
        else _obscurity().get(question.place, 0) + HARDER.get(question.subject, 0)
    )


def with_guessing(knows: float, choices: int) -> float:
    return knows + (1 - knows) / choices if choices else knows


class Level:
    """A belief about one pupil's ability, which each first answer to a question sharpens."""

    def __init__(self) -> None:
        self._weights = [math.exp(-(((a - USUAL_ABILITY) / SPREAD) ** 2) / 2) for a in ABILITIES]
        self.ability = USUAL_ABILITY

    def learn(self, attempt: Attempt) -> None:
        hard, weights = difficulty(attempt.question), []
        for ability, weight in zip(ABILITIES, self._weights, strict=True):
            right = with_guessing(1 / (1 + math.exp(hard - ability)), attempt.choices) * (1 - SLIP)
            weights.append(weight * (right if attempt.right else 1 - right))
        total = sum(weights)
        # The floor lets the belief move again, since a pupil also learns elsewhere.
        self._weights = [max(weight / total, 1e-6) for weight in weights]
        self.ability = sum(a * weight for a, weight in zip(ABILITIES, self._weights, strict=True))

    def knows(self, question: Question) -> float:
        return 1 / (1 + math.exp(difficulty(question) - self.ability))
