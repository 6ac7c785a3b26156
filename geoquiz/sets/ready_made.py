"""The sets that come with geoquiz. They also serve as groups of countries in the editor."""

import tomllib
from functools import cache
from typing import Any

from geoquiz.atlas import CONTINENTS, Atlas
from geoquiz.bundle import READY_MADE
from geoquiz.sets.question_set import QuestionSet


@cache
def listed() -> dict[str, dict[str, Any]]:
    return tomllib.loads(READY_MADE.read_text(encoding="utf-8"))


def ready_made(atlas: Atlas) -> dict[str, QuestionSet]:
    words = atlas.catalogue
    names = {key: words.t(name) for key, name in CONTINENTS.items()} | atlas.continents
    sets = {"world": QuestionSet(words.t("Whole world"), countries=tuple(atlas), count=20)}
    for key, name in names.items():
        codes = tuple(c.code for c in atlas.values() if key in (c.continent_key, c.facts.continent))
        sets[key] = QuestionSet(
            name, countries=codes, topics=("country", "capital", "locate"), count=20
        )
    for key, fields in listed().items():
        countries, topics = tuple(fields["countries"].split()), tuple(fields["topics"])
        sets[key] = QuestionSet(words.term(fields["title"]), (), countries, topics, fields["count"])
    return sets
