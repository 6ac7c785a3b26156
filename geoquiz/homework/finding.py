"""“Find them all”, as a page holds it."""

from dataclasses import replace

import msgspec

from geoquiz.atlas import Atlas
from geoquiz.homework.keys import Keys
from geoquiz.homework.messages import DrillMap, DrillPlace, DrillWording
from geoquiz.maps import Place
from geoquiz.maps.shading import by_map, shaded_key
from geoquiz.questions import Question
from geoquiz.sets import QuestionSet
from geoquiz.study.drill import WAYS, drill_question

FEWEST_PLACES, MOST_PLACES = 5, 300


class DrillParts:
    def __init__(self, places: list[Place], source: QuestionSet, atlas: Atlas) -> None:
        """A few places are not worth a map's bytes, and a thousand cities are no game."""
        region = replace(source, topics=("locate",)).region(atlas)
        self._asked: dict[Place, list[Question]] = {}
        for place in places if FEWEST_PLACES <= len(places) <= MOST_PLACES else ():
            drawn = list(filter(None, (drill_question(place, way, atlas) for way in WAYS)))
            if len(drawn) == len(WAYS):
                self._asked[place] = [region.framed(each).worded(atlas) for each in drawn]
        self.places = list(self._asked)
        self.questions = [question for both in self._asked.values() for question in both]

    def keyed(self, keys: Keys) -> list[DrillPlace]:
        return [
            DrillPlace(shaded_key(place), place.shape_key, *map(keys.of, both))
            for place, both in self._asked.items()
        ]

    def worded(self, atlas: Atlas) -> DrillWording:
        places = filter(None, (atlas.place(place.id) for place in self.places))
        maps = by_map({place: (place.name, *place.anchor) for place in places})
        views = [question.worded(atlas).view() for question in self.questions]
        return DrillWording(msgspec.convert(maps, list[DrillMap]), views[::2], views[1::2])
