"""A word or a name to type."""

from dataclasses import KW_ONLY, dataclass, replace
from typing import Self

from geoquiz.locale import N_, BadInput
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

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(filter(str.strip, self.accepted))

    @property
    def texts(self) -> tuple[str, ...]:
        return self.accepted

    @property
    def _read(self) -> list[list[str]]:
        spaced = (" ".join(answer.split()) for answer in self.answers)
        return [between_stars(each) if self.wildcards else [each] for each in spaced]

    @property
    def plain(self) -> list[str]:
        """The accepted answers that have no wildcard."""
        return [parts[0] for parts in self._read if len(parts) == 1]

    @property
    def patterns(self) -> list[list[str]]:
        """The others, each as what stands between its stars."""
        cased = str if self.exact else str.casefold
        return [list(map(cased, parts)) for parts in self._read if len(parts) > 1]

    def tidied(self) -> Self:
        return self if self.accepted == self.answers else replace(self, accepted=self.answers)

    def _check(self) -> None:
        if len(self.accepted) > MOST_ANSWERS:
            raise BadInput(TOO_MANY_ANSWERS, limit=MOST_ANSWERS)

    def _judge(self, response: Response, exact: bool) -> Verdict:
        if not isinstance(response, Written):
            return Verdict(False)
        text = response.text if self.exact else response.text.casefold()
        if any(fits_pattern(parts, text) for parts in self.patterns):
            return Verdict(True)
        if self.exact:
            return Verdict(text in self.plain)
        return judge_accepted(response.text, self.plain, self.prompt[:1000], self.atlas, exact)
