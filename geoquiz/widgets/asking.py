"""What QuestionWidget and QuizWidget share: one open question, and the answer to it."""

import warnings
from contextlib import suppress
from random import Random
from typing import Any

from traitlets import Dict, Float, Instance, Unicode
from traitlets.utils.bunch import Bunch

from geoquiz.atlas.drawings import drawing_json
from geoquiz.atlas.pictures import light_url
from geoquiz.locale import BadInput
from geoquiz.questions import Question, Response, Verdict
from geoquiz.questions.response import Blank, Written
from geoquiz.widgets.answers import Answer, response_to
from geoquiz.widgets.messages import QuizProgress, ShownQuestion
from geoquiz.widgets.words import WordedPart, words_in


def ready(question: Question, lang: str | None, rng: Random) -> Question:
    """Returns it as it is asked: in words, and with a teacher's options shuffled."""
    if not isinstance(question, Question):
        raise TypeError(f"{question!r} is no Question. geoquiz.ask() and a set's questions are.")
    if question.fault:
        raise ValueError(f"{question!r} cannot be asked: {question.fault}")
    atlas = question.atlas.in_language(lang or question.atlas.lang)
    return (question.tidied().shuffled(rng) if question.is_own else question).worded(atlas)


class Asker(WordedPart):
    verdict: "Instance[Verdict | None]" = Instance(Verdict, allow_none=True, read_only=True)
    response = Unicode(read_only=True)
    score = Float(read_only=True).tag(sync=True)

    # All that the browser is told. It holds the solution only once the question is answered.
    _shown: "Dict[str, Any]" = Dict().tag(sync=True)

    def __init__(self, lang: str, **traits: Any) -> None:
        super().__init__("question", _words=words_in(lang), **traits)
        self._turn = 0
        self._asked: Question | None = None
        self._judged: tuple[Response, Verdict] | None = None
        self._retry = ""

    @property
    def _progress(self) -> QuizProgress | None:
        return None

    def _open(self, asked: Question | None) -> None:
        self._turn, self._asked, self._judged, self._retry = self._turn + 1, asked, None, ""
        self._show()

    def _count(self, asked: Question, said: str, verdict: Verdict) -> dict[str, Any]:
        """Counts an answer, and returns the traits that change with it."""
        raise NotImplementedError

    def _tell(self, **traits: Any) -> None:
        """Sets them all before any observer hears of one."""
        with self.hold_trait_notifications():
            for name, value in traits.items():
                self.set_trait(name, value)

    def _take(self, asked: Question, response: Response) -> Verdict:
        verdict = asked.judge(response)
        if verdict.retry:
            self._retry = verdict.message
            self._show()
            return verdict
        self._judged, self._retry = (response, verdict), ""
        is_told = isinstance(response, Written | Blank)
        said = response.text if is_told else asked.in_words(response)
        counted = self._count(asked, said, verdict)
        self._show()
        before = self.verdict
        self._tell(verdict=verdict, response=said, **counted)
        if before == verdict:  # two right answers in a row are still two answers
            self.notify_change(
                Bunch(name="verdict", old=before, new=verdict, owner=self, type="change")
            )
        return verdict

    def _answer(self, asked: Question, answer: Answer) -> Verdict:
        if self._judged:
            warnings.warn("That question was already answered. Its verdict stands.", stacklevel=3)
            return self._judged[1]
        return self._take(asked, response_to(asked, answer))

    def _on_request(self, request: dict[str, Any], buffers: list[memoryview]) -> None:
        is_open = request.get("turn") == self._turn and not self._judged
        if request.get("do") == "answer" and is_open and self._asked:
            try:
                response = self._asked.read(request.get("response"))
            except BadInput:
                return
            self._take(self._asked, response)

    def _drawing(self, key: str) -> bytes:
        with suppress(BadInput):
            if self._asked:
                return drawing_json(key, self._asked.atlas)
        return b"null"

    def _show(self) -> None:
        asked = self._asked
        shown: ShownQuestion = {
            "turn": self._turn,
            "question": asked.view() if asked else None,
            "solution": None,
            "tried": None,
            "said": "",
            "retry": self._retry,
            "picture": "",
            "quiz": self._progress,
        }
        if asked and asked.picture:
            shown["picture"] = asked.pictures.get(asked.picture) or light_url(asked.picture, "card")
        if asked and self._judged:
            response, verdict = self._judged
            marked = asked.on_screen(response)
            shown["solution"] = asked.solution()
            shown["tried"] = {
                "answer": marked.text,
                "right": verdict.correct,
                "message": verdict.message,
            }
            shown["said"] = "" if marked.text else response.text
        self._shown = dict(shown)
