"""Simulated learners study by our scheduler, and by random drilling.

docs/programmers/simulation.md has the method.

Neither kind of learner remembers the way that FSRS assumes.
"""

import math
from collections.abc import Callable
from itertools import pairwise
from random import Random
from statistics import mean
from typing import Any, Protocol

from geoquiz.atlas import load_atlas
from geoquiz.questions import Attempt, Question, Verdict
from geoquiz.study import picking
from geoquiz.study.level import difficulty, with_guessing
from geoquiz.study.memory import Memory

DAY, QUESTION_SECONDS = 86_400, 12
DAYS, SITTINGS_A_DAY, TEST_AFTER_DAYS = 14, 2, 7
REGION = "africa"
DRILL_OPTIONS = 4
DRILL_BUDGETS = (0.5, 0.75, 1, 1.25, 1.5, 2, 3)  # times as many questions as the scheduler asked


class Mind(Protocol):
    def recall(self, question: Question, now: float) -> float: ...
    def practise(self, question: Question, now: float, recalled: bool) -> None: ...


class Traces:
    """After ACT-R: each practice leaves a trace, which fades faster if the last was still fresh."""

    LEAST_DECAY, CRAMMING, THRESHOLD, NOISE = 0.177, 0.217, -0.704, 0.255
    BETWEEN_DAYS = 0.025  # time away from study interferes far less

    def __init__(self, ease: dict[Question, float]) -> None:
        self._ease = ease
        self._traces: dict[Question, list[tuple[float, float]]] = {
            question: [] for question in ease
        }

    def _felt(self, seconds: float) -> float:
        return max(1, min(seconds, 600) + max(seconds - 600, 0) * self.BETWEEN_DAYS)

    def _strength(self, question: Question, now: float) -> float:
        return float(sum(self._felt(now - at) ** -decay for at, decay in self._traces[question]))

    def recall(self, question: Question, now: float) -> float:
        if not (strength := self._strength(question, now)):
            return 0
        activation = math.log(strength) + self._ease[question] / 4
        return 1 / (1 + math.exp((self.THRESHOLD - activation) / self.NOISE))

    def practise(self, question: Question, now: float, recalled: bool) -> None:
        decay = self.LEAST_DECAY + self.CRAMMING * self._strength(question, now)
        self._traces[question].append((now, decay))


class HalfLives:
    """A question fades exponentially. A recall lengthens its half-life, the more if it was hard."""

    def __init__(self, ease: dict[Question, float]) -> None:
        self._first = {question: DAY * math.exp(value / 2) for question, value in ease.items()}
        self._last: dict[Question, tuple[float, float]] = {}

    def recall(self, question: Question, now: float) -> float:
        at, half_life = self._last.get(question, (-math.inf, 1))
        return float(2 ** ((at - now) / half_life))

    def practise(self, question: Question, now: float, recalled: bool) -> None:
        half_life = self._last.get(question, (0, 0))[1]
        growth = 1.2 + 5 * (1 - self.recall(question, now)) if recalled else 0.7
        self._last[question] = now, max(self._first[question], half_life * growth)


MINDS: dict[str, Callable[[dict[Question, float]], Mind]] = {
    "traces": Traces,
    "half_lives": HalfLives,
}


class Learner:
    """It knows some questions from the start, mostly but not only the famous ones."""

    def __init__(self, mind: str, deck: list[Question], seed: str) -> None:
        self._rng = rng = Random(seed)
        ability = rng.gauss(0, 1)
        self._known = {
            question for question in deck if ability + rng.gauss(0, 2) > difficulty(question)
        }
        self._mind = MINDS[mind]({question: rng.gauss(0, 1) for question in deck})

    def recall(self, question: Question, now: float) -> float:
        return 0.97 if question in self._known else self._mind.recall(question, now)

    def answer(self, question: Question, choices: int, now: float) -> bool:
        draw, recall = self._rng.random(), self.recall(question, now)
        self._mind.practise(question, now, recalled=draw < recall)
        return draw < with_guessing(recall, choices)


def _starts() -> list[float]:
    return [day * DAY + n * 600.0 for day in range(DAYS) for n in range(SITTINGS_A_DAY)]


def _tested(learner: Learner, deck: list[Question]) -> float:
    return mean(learner.recall(question, (DAYS - 1 + TEST_AFTER_DAYS) * DAY) for question in deck)


def scheduled(learner: Learner, deck: list[Question], rng: Random) -> list[Attempt]:
    memory, log = Memory(), []
    for now in _starts():
        answers: list[Attempt] = []
        while question := picking.next_question(deck, memory, answers, now, rng):
            choices = memory.choices(question, now)
            now += QUESTION_SECONDS
            answers.append(
                Attempt(question, now, Verdict(learner.answer(question, choices, now)), choices)
            )
            memory.learn(answers[-1])
        log += answers
    return log


def _drilled(learner: Learner, deck: list[Question], questions: int, rng: Random) -> float:
    starts = _starts()
    for number, start in enumerate(starts):
        for step in range(len(range(number, questions, len(starts)))):
            learner.answer(rng.choice(deck), DRILL_OPTIONS, start + step * QUESTION_SECONDS)
    return _tested(learner, deck)


def _budget_for(recall: float, recalls: list[float]) -> float | None:
    """Where drilling reaches that recall, between the budgets that were tried."""
    for (a, low), (b, high) in pairwise(zip(DRILL_BUDGETS, recalls, strict=True)):
        if low <= recall <= high and low < high:
            return a + (b - a) * (recall - low) / (high - low)
    return None


def compare(mind: str, learners: int, seed: int) -> dict[str, Any]:
    countries = load_atlas().values()
    deck = [
        Question(subject="country", place=each.code)
        for each in countries
        if each.facts.continent == REGION
    ]
    logs, ours, drills = [], [], []
    for number in range(learners):
        who, rng = f"{seed} {number}", Random(f"{seed} {number} order")
        logs.append(log := scheduled(learner := Learner(mind, deck, who), deck, rng))
        ours.append(_tested(learner, deck))
        budgets = (round(len(log) * budget) for budget in DRILL_BUDGETS)
        drills.append([_drilled(Learner(mind, deck, who), deck, n, rng) for n in budgets])
    recalls = [mean(each) for each in zip(*drills, strict=True)]
    questions, budget = mean(map(len, logs)), _budget_for(mean(ours), recalls)
    return {
        "questions": questions,
        "share_right": mean(attempt.right for log in logs for attempt in log),
        "recall": mean(ours),
        "drilled_recall": recalls[DRILL_BUDGETS.index(1)],
        "drilled_questions_for_the_same_recall": budget and questions * budget,
        "questions_saved": budget and 1 - 1 / budget,
    }


def simulate(learners: int, seed: int) -> dict[str, Any]:
    compared = {mind: compare(mind, learners, seed) for mind in MINDS}
    return {"simulated_learners": learners} | {
        f"{mind}_{name}": value for mind, found in compared.items() for name, value in found.items()
    }
