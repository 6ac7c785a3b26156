"""The projector quiz: any set, at the teacher's pace."""

from geoquiz.games.quiz.game import QuizGame

__all__ = ["QuizGame"]
