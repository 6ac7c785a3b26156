"""Question sets: what they hold, the ready-made ones, and how they come in and go out."""

from geoquiz.sets.question_set import QuestionSet

__all__ = ["QuestionSet"]
