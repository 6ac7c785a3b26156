"""The parts that a notebook builds a lesson from. docs/programmers/notebooks.md describes them."""

from geoquiz.widgets.flag_picker import FlagPicker
from geoquiz.widgets.question import QuestionWidget
from geoquiz.widgets.quiz import QuizWidget
from geoquiz.widgets.world_map import WorldMap

__all__ = ["FlagPicker", "QuestionWidget", "QuizWidget", "WorldMap"]
