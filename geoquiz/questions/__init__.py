"""The Question, how one is drawn, and how an answer is judged."""

from geoquiz.questions.draw import JOKER_TOPICS, TOPICS, ask, can_ask, draw
from geoquiz.questions.item import Item
from geoquiz.questions.own import OwnQuestion
from geoquiz.questions.question import Question, Verdict

__all__ = [
    "JOKER_TOPICS",
    "TOPICS",
    "Item",
    "OwnQuestion",
    "Question",
    "Verdict",
    "ask",
    "can_ask",
    "draw",
]
