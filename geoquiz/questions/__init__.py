"""The Question, how one is drawn, and how an answer is judged."""

from geoquiz.questions.attempt import Attempt
from geoquiz.questions.draw import TOPICS, ask, can_ask, draw
from geoquiz.questions.kinds import question_from
from geoquiz.questions.question import JOKER_TOPICS, Question
from geoquiz.questions.response import Response
from geoquiz.questions.verdict import Verdict

__all__ = [
    "JOKER_TOPICS",
    "TOPICS",
    "Attempt",
    "Question",
    "Response",
    "Verdict",
    "ask",
    "can_ask",
    "draw",
    "question_from",
]
