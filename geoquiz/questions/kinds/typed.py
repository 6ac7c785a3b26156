"""A word or a name to type."""

from dataclasses import KW_ONLY, dataclass, replace
from typing import Self

from geoquiz.locale import N_, BadInput
from geoquiz.maps.spelling import caseless
from geoquiz.questions.question import MOST_ANSWERS, TOO_MANY_ANSWERS, Question
from geoquiz.questions.response import Response, Written
from geoquiz.questions.spelling.accepted import between_stars, fits_pattern, judge_accepted
from geoquiz.questions.verdict import Verdict


@dataclass(frozen=True, repr=False)
class Typed(Question):
    kind = "short_answer"
    kind_name = N_("Typed answer")

    accepted: tuple[str, ...] = ()
    _: KW_ONLY
    exact: bool = False  # case and spelling count
    wildcards: bool = False  # * in an accepted answer stands for anything
    # Wrong answers, each with how many accepted ones come before it, and so overrule it.
    refused: tuple[tuple[str, int], ...] = ()

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(filter(str.strip, self.accepted))

    @property
    def texts(self) -> tuple[str, ...]:
        return (*self.accepted, *dict(self.refused))

    @property
    def has_own_rules(self) -> bool:
        """Whether a plain list of its answers would be marked otherwise."""
        return self.exact or self.wildcards or bool(self.refused)

    def _read(self, text: str) -> list[str]:
        """Returns what stands between its stars."""
        return between_stars(" ".join(text.split())) if self.wildcards else [" ".join(text.split())]

    def _cased(self, text: str) -> list[str]:
        return [part if self.exact else caseless(part) for part in self._read(text)]

    @property
    def refusals(self) -> list[list[list[str]]]:
        """Each refused answer, and then the accepted ones that overrule it."""
        return [list(map(self._cased, (text, *self.answers[:at]))) for text, at in self.refused]

    @property
    def plain(self) -> list[str]:
        """The accepted answers that have no wildcard."""
        return [parts[0] for parts in map(self._read, self.answers) if len(parts) == 1]

    @property
    def patterns(self) -> list[list[str]]:
        """The others, each as what stands between its stars."""
        return [parts for parts in map(self._cased, self.answers) if len(parts) > 1]

    def tidied(self) -> Self:
        return self if self.accepted == self.answers else replace(self, accepted=self.answers)

    def _check(self) -> None:
        if len(self.texts) > MOST_ANSWERS:
            raise BadInput(TOO_MANY_ANSWERS, limit=MOST_ANSWERS)

    def _judge(self, response: Response, exact: bool) -> Verdict:
        if not isinstance(response, Written):
            return Verdict(False)
        text = response.text if self.exact else caseless(response.text)
        for refused, *earlier in self.refusals:
            if fits_pattern(refused, text) and not any(fits_pattern(e, text) for e in earlier):
                return Verdict(False)
        if any(fits_pattern(parts, text) for parts in self.patterns):
            return Verdict(True)
        if self.exact:
            return Verdict(text in self.plain)
        return judge_accepted(response.text, self.plain, self.prompt[:1000], self.atlas, exact)
