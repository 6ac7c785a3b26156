"""What a pupil studies of a set: its own questions, and some skills for each of its places."""

from collections.abc import Iterable
from functools import lru_cache

from geoquiz.atlas import Atlas
from geoquiz.questions import Question, can_ask
from geoquiz.questions.fairness import echoes
from geoquiz.questions.topics import capital_of
from geoquiz.sets import QuestionSet

SKILLS = ("country", "flag", "capital", "capital_of", "locate", "shape")
SMALLEST_SHAPE_KM2 = 9_000  # the map draws anything smaller with a handful of points


@lru_cache(maxsize=4096)
def _is_askable(skill: str, place: str, atlas: Atlas) -> bool:
    country = atlas[place]
    if skill in ("locate", "shape"):
        return skill == "locate" or country.area_km2 >= SMALLEST_SHAPE_KM2
    if skill == "capital_of" and echoes(capital_of(country), country):
        return False  # Djibouti, Djibouti
    return can_ask(country, "capital" if skill.startswith("capital") else "country")


def deck_of(question_set: QuestionSet, skills: Iterable[str], atlas: Atlas) -> list[Question]:
    """Returns them undrawn, each once."""
    codes = [c for c in question_set.countries if c in atlas and c not in atlas.world.left_out]
    pairs = ((skill, code) for skill in SKILLS if skill in skills for code in codes)
    own = {question.id: question.undrawn for question in question_set.askable(atlas)}
    return [
        *own.values(),
        *(Question(subject=s, place=c) for s, c in pairs if _is_askable(s, c, atlas)),
    ]
