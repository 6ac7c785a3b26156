"""What the judge says of an answer."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from geoquiz.atlas import Atlas


@dataclass(frozen=True)
class Verdict:
    correct: bool
    reason: str = ""  # "typo", "renamed", "ambiguous" or "twin"
    message: str = ""
    share: float = 0  # of its parts that were right, where not all were
    confused_with: str = ""  # a reference such as "country:PE", or "text:" and a teacher's option
    places: tuple[tuple[str, bool], ...] = ()  # each part that is about a place, and how it went

    @classmethod
    def scored(cls, score: float, confused_with: str, places: Iterable[tuple[str, bool]]) -> Self:
        """Returns one as the answer log keeps it."""
        kept = tuple((place, bool(right)) for place, right in places)
        return cls(score == 1, "", "", score % 1, confused_with, kept)

    @property
    def score(self) -> float:
        """From 0 to 1."""
        return 1 if self.correct else self.share

    @property
    def retry(self) -> bool:
        """Neither right nor wrong: the answer is ambiguous, or names the flag's twin."""
        return self.reason in ("ambiguous", "twin")

    def __bool__(self) -> bool:
        return self.correct


def misspelt(answer: str, atlas: Atlas) -> Verdict:
    return Verdict(True, "typo", atlas.catalogue.t("Mind the spelling: {answer}.", answer=answer))


def renamed(name: str, atlas: Atlas) -> Verdict:
    return Verdict(True, "renamed", atlas.catalogue.t("Its name is now {name}.", name=name))
