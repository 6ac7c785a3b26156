"""Where the map of a question opens: on its set's region, and never so close as to answer it."""

from collections.abc import Collection, Sequence
from functools import cached_property

from geoquiz.atlas import Atlas
from geoquiz.maps import Frame
from geoquiz.maps.globe import KM_A_DEGREE, distance_km
from geoquiz.maps.map import enclosing
from geoquiz.questions import Question
from geoquiz.questions.kinds import Locate

FEWEST_PLACES = 6  # with fewer, their own frame would point at them
LEAST_ROOM = 3  # a frame is this many times as wide as the circle that counts as right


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
        known = [atlas[key] for key in sorted(ids) if key in atlas]
        parents = {place.parent for place in known}
        around = [place for place in atlas.values() if place.parent in parents]
        wide, close = (
            enclosing([*(place.position for place in each), *points[:200]]) if each else None
            for each in (around, known)
        )
        only = known[0].frame if len(known) == 1 else None
        return (
            only and (*only[:2], 1.2 * only[2]),
            close if len(known) >= FEWEST_PLACES else wide,
            wide,
        )

    def framed(self, question: Question) -> Question:
        if not isinstance(question, Locate):
            return question
        if not (point := question.point):
            return question.framed(self._frames[1])

        def suits(frame: Frame) -> bool:
            reach = frame[2] * KM_A_DEGREE
            is_in_sight = distance_km(frame[:2], point) <= reach
            return is_in_sight and reach >= LEAST_ROOM * min(question.radius_km, 150)

        return question.framed(next(filter(suits, filter(None, self._frames)), None))
