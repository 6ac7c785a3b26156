"""One answer to one question: all that any activity hands to the gradebook."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, Self

from geoquiz.questions.numbers import as_mark
from geoquiz.questions.question import Question
from geoquiz.questions.verdict import Verdict


class Attempt(NamedTuple):
    question: Question  # undrawn, so that every asking of it is one entry
    at: float
    verdict: Verdict  # what a pupil typed is never kept
    choices: int = 0  # how many options there were to pick one from

    @property
    def right(self) -> bool:
        return self.verdict.correct

    @classmethod
    def of(cls, asked: Question, verdict: Verdict, at: float) -> Self:
        kept = replace(verdict, reason="", message="")
        return cls(asked.undrawn, int(at), kept, asked.option_count * (asked.mode == "options"))

    @classmethod
    def logged(cls, asked: Question, text: str, score: float, at: float) -> Self:
        """The score is the log's, since a teacher may have overruled the judge."""
        if score == 1:
            places = tuple((place, True) for place in asked.part_places)
            return cls.of(asked, Verdict(True, places=places), at)
        found = asked.judge_sent(text)
        # A share that the teacher gave does not say which parts earned it.
        places = found.places if found.score == score else ()
        return cls.of(asked, Verdict.scored(score, found.confused_with, places), at)


def total(attempts: Iterable[Attempt]) -> float:
    return as_mark(sum(attempt.verdict.score for attempt in attempts))
