"""A word or a name to type."""

import re
from dataclasses import KW_ONLY, dataclass, replace
from typing import Self

from geoquiz.locale import N_, BadInput
from geoquiz.questions.question import MOST_ANSWERS, TOO_MANY_ANSWERS, Question
from geoquiz.questions.response import Response, Written
from geoquiz.questions.spelling.accepted import WILDCARD, fits_pattern, judge_accepted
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

    def tidied(self) -> Self:
        return self if self.accepted == self.answers else replace(self, accepted=self.answers)

    def _check(self) -> None:
        if len(self.accepted) > MOST_ANSWERS:
            raise BadInput(TOO_MANY_ANSWERS, limit=MOST_ANSWERS)

    def _judge(self, response: Response, exact: bool) -> Verdict:
        if not isinstance(response, Written):
            return Verdict(False)
        cased, plain = str if self.exact else str.casefold, list[str]()
        for answer in (" ".join(answer.split()) for answer in self.answers):
            if not (self.wildcards and re.search(WILDCARD, answer)):
                plain.append(answer.replace("\\*", "*") if self.wildcards else answer)
            elif fits_pattern(cased(answer), cased(response.text)):
                return Verdict(True)
        if self.exact:
            return Verdict(response.text in plain)
        return judge_accepted(response.text, plain, self.prompt[:1000], self.atlas, exact)
