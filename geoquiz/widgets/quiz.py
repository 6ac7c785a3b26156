"""A set's questions, one after another, for one pupil."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING, Any

from traitlets import Bool, Instance, Int

from geoquiz.checks import check_number
from geoquiz.games.quiz.game import LONGEST_QUIZ
from geoquiz.locale import BadInput
from geoquiz.questions import Question, Verdict
from geoquiz.sets import QuestionSet
from geoquiz.sets.question_set import NOTHING_TO_ASK
from geoquiz.ui.pages.page import Desk
from geoquiz.widgets.answers import Answer
from geoquiz.widgets.asking import Asker, ready
from geoquiz.widgets.messages import QuizProgress

if TYPE_CHECKING:
    import pandas

COLUMNS = ("question", "kind", "place", "response", "answer", "right", "score")


class QuizWidget(Asker):
    """Asks a set, a set's name or a list of questions, and keeps the score in the kernel.

    Its traits are read-only: `question` is the one on the screen, `verdict` and `response` are
    those of the last answer, and `answered`, `score` and `is_over` count them all.
    """

    question: Instance[Question | None] = Instance(Question, allow_none=True, read_only=True)
    answered = Int(read_only=True).tag(sync=True)
    is_over = Bool(read_only=True).tag(sync=True)

    def __init__(
        self,
        questions: QuestionSet | str | Iterable[Question],
        count: int = 0,
        seed: int | None = None,
        *,
        shuffle: bool = False,
        typed: bool = False,
        lang: str | None = None,
        **traits: Any,
    ) -> None:
        check_number("count", count, 0, LONGEST_QUIZ)
        desk, rng = Desk(lang), Random(seed)
        if isinstance(questions, Question):
            questions = [questions]
        if isinstance(questions, str):
            questions = desk.sets.named(questions, desk.atlas)[1]
        if isinstance(questions, QuestionSet):
            self.title, drawn = questions.title, _of_set(questions, desk, lang, rng)
        else:
            self.title, drawn = "", [ready(each, lang, rng) for each in questions]
        if not drawn:
            raise BadInput(NOTHING_TO_ASK)
        drawn = (rng.sample(drawn, len(drawn)) if shuffle else drawn)[: count or None]
        self.questions = tuple(each.in_mode("typed") if typed else each for each in drawn)
        super().__init__(self.questions[0].atlas.lang, **traits)
        self.reset()

    def __repr__(self) -> str:
        done = f"{self.answered} of {len(self.questions)} answered, score {self.score:g}"
        return f"<QuizWidget {self.title!r}: {done}>"

    def answer(self, answer: Answer) -> Verdict:
        """Answers `question` from code, and moves on. None stands for "I don't know"."""
        if not self._asked:
            raise ValueError("The quiz is over. reset() starts it again.")
        turn, verdict = self._turn, self._answer(self._asked, answer)
        if self._judged and turn == self._turn:
            self._go_on()
        return verdict

    def reset(self) -> None:
        """Forgets every answer, and starts the same questions again."""
        self._answers: list[tuple[Question, str, Verdict]] = []
        self._go_on(verdict=None, response="", score=0, answered=0, is_over=False)

    def to_frame(self) -> pandas.DataFrame:
        """Returns a row for each question that has been answered."""
        import pandas  # 25 MB that a quiz does not need

        rows = [
            (q.prompt, q.kind, q.place, said, " | ".join(q.shown_answers), v.correct, v.score)
            for q, said, v in self._answers
        ]
        index = pandas.RangeIndex(1, len(rows) + 1, name="number")
        frame = pandas.DataFrame(rows, columns=list(COLUMNS), index=index)
        return frame.astype({"right": bool, "score": float})

    @property
    def _progress(self) -> QuizProgress:
        return {
            "title": self.title,
            "marks": [verdict.score for *_, verdict in self._answers],
            "number": len(self._answers) + (not self._judged),
            "length": len(self.questions),
        }

    def _go_on(self, **traits: Any) -> None:
        number = len(self._answers)
        self._open(self.questions[number] if number < len(self.questions) else None)
        self._tell(question=self._asked, **traits)

    def _count(self, asked: Question, said: str, verdict: Verdict) -> dict[str, Any]:
        self._answers.append((asked, said, verdict))
        answered, score = len(self._answers), sum(each.score for *_, each in self._answers)
        return {"score": score, "answered": answered, "is_over": answered == len(self.questions)}

    def _on_request(self, request: dict[str, Any], buffers: list[memoryview]) -> None:
        if request.get("do") == "go_on" and request.get("turn") == self._turn and self._judged:
            self._go_on()
        else:
            super()._on_request(request, buffers)


def _of_set(found: QuestionSet, desk: Desk, lang: str | None, rng: Random) -> list[Question]:
    atlas = desk.atlas.in_language(lang or found.lang or desk.lang).carrying(found.pictures)
    return [question.worded(atlas) for question in found.drawn(atlas, rng)]
