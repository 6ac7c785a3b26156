"""One question, between the cells of a lesson."""

from random import Random
from typing import Any

from traitlets import Bool, Instance, observe, validate

from geoquiz.questions import Question, Verdict
from geoquiz.widgets.answers import Answer
from geoquiz.widgets.asking import Asker, ready
from geoquiz.widgets.words import words_in


class QuestionWidget(Asker):
    """Asks a question of any kind, and judges the answer in the kernel.

    Traits: `question` can be set, which asks anew. `verdict`, `response`, `score` and `is_over`
    follow the answer. With `typed`, a question from the atlas is typed, and has no options.
    """

    question = Instance(Question)
    is_over = Bool(read_only=True).tag(sync=True)

    def __init__(
        self,
        question: Question,
        *,
        typed: bool = False,
        lang: str | None = None,
        seed: int | None = None,
        **traits: Any,
    ) -> None:
        self._lang, self._is_typed, self._rng = lang, typed, Random(seed)
        super().__init__(ready(question, lang, Random(0)).atlas.lang, **traits)
        self.question = question

    def __repr__(self) -> str:
        stage = "not answered" if self.verdict is None else f"score {self.score:.2g}"
        return f"<QuestionWidget {self._asked and self._asked.prompt!r}: {stage}>"

    @validate("question")
    def _check_question(self, proposal: Any) -> Any:
        ready(proposal.value, self._lang, Random(0))
        return proposal.value

    def __setattr__(self, name: str, value: Any) -> None:
        # No observer hears of a question that equals the last, which is to be asked anew too.
        is_same = name == "question" and self.trait_has_value(name) and value == self.question
        super().__setattr__(name, value)
        if is_same:
            self.reset()

    def answer(self, answer: Answer) -> Verdict:
        """Answers from code, as a pupil would on the screen. None stands for "I don't know"."""
        assert self._asked
        return self._answer(self._asked, answer)

    def reset(self) -> None:
        """Forgets the answer, and asks again."""
        asked = ready(self.question, self._lang, self._rng)
        self._words = words_in(asked.atlas.lang)
        self._open(asked.in_mode("typed") if self._is_typed else asked)
        self._tell(verdict=None, response="", score=0, is_over=False)

    @observe("question")
    def _ask_anew(self, _: object) -> None:
        self.reset()

    def _count(self, asked: Question, said: str, verdict: Verdict) -> dict[str, Any]:
        return {"score": verdict.score, "is_over": True}
