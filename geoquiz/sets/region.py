"""Where the map of a question opens: on its set's region, and never so close as to answer it."""

import math
from collections.abc import Collection, Sequence
from functools import cached_property
from random import Random

from geoquiz.atlas import Atlas, Country
from geoquiz.atlas.country import counted_in
from geoquiz.maps import Frame, Place, Position
from geoquiz.maps.globe import KM_A_DEGREE, distance_km
from geoquiz.maps.map import REGION_MARGIN, enclosing
from geoquiz.questions import Question
from geoquiz.questions.kinds import Locate

FEWEST_PLACES = 6  # with fewer, their own frame would point at them
FARTHEST_ANCHOR_KM = 2800  # Canada's middle is part of its region, and Siberia no part of Europe
LEAST_ROOM = 1.5  # a frame is this many times as wide as the circle that counts as right
OFF_CENTRE = 1.4
LARGEST_LANDMARK = 16  # degrees of radius. An ocean says nothing of where a set's region is.
IN_SIGHT = 0.98  # of a frame's radius


def _continents(place: Place, atlas: Atlas) -> set[str]:
    return {counted_in(key, atlas.world.one_america) for key in place.continents}


def _is_landmark(place: Place) -> bool:
    return place.frame[2] < LARGEST_LANDMARK and place.map.sort != "sea"


def _corners(place: Place) -> list[Position]:
    is_near = distance_km(place.position, place.anchor) < FARTHEST_ANCHOR_KM
    return [place.position, place.anchor] if is_near else [place.position]


def _off_centre(frame: Frame, point: Position, question: Locate) -> Frame:
    """A press on the middle must not be right. Which way it moves tells nothing either."""
    bearing = Random(question.prompt).uniform(0, math.tau)
    degrees = OFF_CENTRE * question.radius_km / KM_A_DEGREE
    lat = max(-89, min(89, point[0] + degrees * math.cos(bearing)))
    centre = lat, point[1] + degrees * math.sin(bearing) / math.cos(math.radians(lat))
    wider = frame[2] + distance_km(frame[:2], centre) / KM_A_DEGREE
    return round(centre[0], 2), round(centre[1], 2), round(wider, 1)


class Region:
    def __init__(
        self, questions: Sequence[Question], places: Collection[str], atlas: Atlas
    ) -> None:
        self._questions, self._places, self._atlas = questions, places, atlas

    @cached_property
    def _frames(self) -> tuple[Frame | None, Frame | None, Frame | None]:
        """Returns that of its one place, that for any of its places, and that of their parents."""
        questions, places, atlas = self._questions, self._places, self._atlas
        points = [q.point for q in questions if isinstance(q, Locate) and q.point]
        under = [atlas.at(*point) for point in points[:200]]
        ids = {*places, *(q.place for q in questions), *(hit.id for hit in under if hit)}
        placed = filter(None, map(atlas.place, sorted(ids)))
        on_world = [place for place in placed if not place.map.frame]
        known = [p for p in on_world if isinstance(p, Country) or _is_landmark(p)]
        # The Mediterranean is also Asia's, which does not make a set about Europe one about Asia.
        homes = [_continents(place, atlas) for place in on_world]
        parents = set[str]().union(*homes)
        parents = parents.intersection(*homes) or parents
        around = [place for place in atlas.values() if place.parent in parents]
        close_margin = REGION_MARGIN / (1 if points or any(p.id in atlas for p in known) else 2)
        wide, close = (
            enclosing([*(at for place in each for at in _corners(place)), *points[:200]], margin)
            if each
            else None
            for each, margin in ((around, REGION_MARGIN), (known, close_margin))
        )
        only = known[0].frame if len(known) == 1 and known[0].id in atlas else None
        return (
            only and (*only[:2], 1.2 * only[2]),
            close if len(known) >= FEWEST_PLACES else wide,
            wide,
        )

    def _for(self, place: Place, question: Question) -> Frame | None:
        if place.map.frame or question.subject == "plot":
            return None
        (lat, lon), radius = place.anchor, place.frame[2]
        if question.subject == "read":
            return round(lat / 15) * 15, round(lon / 15) * 15, 30
        if isinstance(place, Country) and not question.shows_its_place:
            return self._frames[1]
        for frame in filter(None, self._frames[1:]):
            if place.map.km_to(place, frame[:2]) < IN_SIGHT * frame[2] * KM_A_DEGREE:
                return frame
        # One that is shown anyway need not be looked for on the whole world.
        is_close = question.shows_its_place and radius < LARGEST_LANDMARK
        return (round(lat), round(lon), round(2 * radius + 18)) if is_close else None

    def framed(self, question: Question) -> Question:
        if not isinstance(question, Locate) or not (point := question.point):
            place = self._atlas.place(question.place)
            has_map = isinstance(question, Locate) or question.shows_its_place
            return question.framed(self._for(place, question)) if place and has_map else question

        def suits(frame: Frame) -> bool:
            reach = frame[2] * KM_A_DEGREE
            is_in_sight = distance_km(frame[:2], point) <= reach
            return is_in_sight and reach >= LEAST_ROOM * question.radius_km

        frame = next(filter(suits, filter(None, self._frames)), None)
        if frame and distance_km(frame[:2], point) < OFF_CENTRE * question.radius_km:
            frame = _off_centre(frame, point, question)
        return question.framed(frame)
