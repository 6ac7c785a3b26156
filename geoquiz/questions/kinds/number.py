"""A number to type, give or take a margin."""

import math
from dataclasses import KW_ONLY, dataclass, replace
from typing import Self

from geoquiz.locale import N_, BadInput
from geoquiz.questions.numbers import amounts, plain_number
from geoquiz.questions.question import MOST_ANSWERS, TOO_MANY_ANSWERS, Question
from geoquiz.questions.response import Response, Written
from geoquiz.questions.verdict import Verdict
from geoquiz.stored import NOT_ALLOWED


@dataclass(frozen=True, repr=False)
class Number(Question):
    kind = "numeric"
    kind_name = N_("Number")

    numbers: tuple[tuple[float, float], ...] = ()  # each right value, with its margin
    _: KW_ONLY
    written: tuple[str, str] | None = None  # the first of them, as it was typed in the editor

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(str(plain_number(value)) for value, _ in self.numbers)

    @property
    def shown_answers(self) -> list[str]:
        figure = self.atlas.catalogue.figure
        return [figure(v) + (f" ± {figure(abs(m))}" if m else "") for v, m in self.numbers]

    @property
    def texts(self) -> tuple[str, ...]:
        return self.written or ()

    def tidied(self) -> Self:
        return replace(self, written=None) if self.written else self

    def _check(self) -> None:
        if len(self.numbers) > MOST_ANSWERS:
            raise BadInput(TOO_MANY_ANSWERS, limit=MOST_ANSWERS)
        if not all(math.isfinite(figure) for pair in self.numbers for figure in pair):
            raise BadInput(NOT_ALLOWED, field="numbers")

    def _judge(self, response: Response, exact: bool) -> Verdict:
        given = amounts(response.text, self.prompt[:1000]) if isinstance(response, Written) else []
        gaps = ((abs(n - v) - abs(m), max(abs(v), abs(m))) for n in given for v, m in self.numbers)
        return Verdict(any(gap <= 1e-9 * size for gap, size in gaps))
