"""What a notebook's parts are told. web/protocol.ts is generated from these."""

from typing import TypedDict

from geoquiz.questions.messages import Asking, Solution, Tried


class QuizProgress(TypedDict):
    title: str
    marks: list[float]  # of the questions that have been answered
    number: int
    length: int


class ShownQuestion(TypedDict):
    turn: int  # names the asking, so that a late press answers no later question
    question: Asking | None  # None once a quiz shows its score
    solution: Solution | None
    tried: Tried | None
    said: str  # an answer from code that no option or pin can show
    retry: str
    picture: str  # as a data URL
    quiz: QuizProgress | None


class PickerFlag(TypedDict):
    url: str
    alt: str
    name: str
