"""Which question "Know your target" asks."""

from random import Random
from typing import Any

from geoquiz.atlas import Atlas
from geoquiz.games.conquest.state import State
from geoquiz.maps import LEVELS, Level
from geoquiz.questions import Question, question_from
from geoquiz.questions.draw import NoSafeAnswer, draw_at
from geoquiz.sets import QuestionSet

MOST_QUESTIONS = 300


def kept_of(question_set: QuestionSet, atlas: Atlas, rng: Random) -> dict[str, Any]:
    """Returns what a game's log keeps of a set."""
    drawn = question_set.drawn(atlas, rng)
    drawn = rng.sample(drawn, min(len(drawn), MOST_QUESTIONS))
    return {
        "questions": [question.to_json() for question in drawn],
        "pictures": question_set.pictures_of(drawn),
        "lang": question_set.lang,
    }


def about_zone(codes: tuple[str, ...], level: Level, atlas: Atlas, rng: Random) -> Question:
    """A zone with no country of that level is asked about its best-known ones."""
    countries = [atlas[code] for code in [c for c in codes if c in atlas.in_play] or codes]
    known = max(LEVELS.index(level), min(LEVELS.index(each.level) for each in countries))
    country = rng.choice([each for each in countries if LEVELS.index(each.level) <= known])
    try:
        return draw_at(level, country, rng.choice(["capital", "fact"]), rng)
    except NoSafeAnswer:
        return draw_at(level, country, "fact", rng)


def question_for(state: State, zone: str, atlas: Atlas, rng: Random) -> Question:
    """People get the set's questions, each once: those about the zone first. Robots get none."""
    codes, is_person = state.setup.board.zones[zone].countries, state.player not in state.bots
    own = map(question_from, state.setup.questions if is_person else ())
    fresh = [question for question in own if question.id not in state.asked]
    tied = [question for question in fresh if question.place.partition("-")[0] in codes]
    if fresh:
        return rng.choice(tied or fresh)
    return about_zone(codes, state.setup.school_level, atlas, rng)


def worded(question: Question, state: State, atlas: Atlas) -> Question:
    setup = state.setup
    return question.worded(atlas.in_language(setup.lang or atlas.lang).carrying(setup.pictures))
