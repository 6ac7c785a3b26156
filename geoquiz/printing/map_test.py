"""A test on a map: as many pages as it takes for every number to be clear."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from geoquiz.atlas import Atlas
from geoquiz.locale import N_, BadInput
from geoquiz.maps import Feature, FeatureMap, Map, Place
from geoquiz.maps.globe import KM_A_DEGREE, distance_km
from geoquiz.maps.map import enclosing
from geoquiz.maps.spelling import words
from geoquiz.printing import maps
from geoquiz.printing.labels import Point, spread
from geoquiz.printing.paper import GAP_MM, Mark, Paper
from geoquiz.sets import QuestionSet

# Inside the margins of A4 and of Letter alike, under the heading, in millimetres.
ROOM = (186, 212)
LINE_MM, COLUMNS = 7, 3
MOST_BELOW = 30  # a longer list is set closer, in four columns
BANK_MM = 0.055  # for each letter of the word bank
MOST_PLACES, MOST_A_PAGE, MOST_ON_THE_WORLD = 1200, 110, 30
CROWD, LONG_LEADER, CROWD_RADIUS = 3, 1.3 * GAP_MM, 3 * GAP_MM


class Page(NamedTuple):
    paper: Paper
    places: list[Place]


def own_map(place: Place) -> Map[Place] | None:
    """Returns its map, unless that is drawn on the world."""
    return place.map if place.map.frame else None


def _size(places: Sequence[Place], has_bank: bool) -> Point:
    """The list shares the map's page, unless that would make the map small."""
    count, own = len(places), places[0].map
    layout = own.file.layout if isinstance(own, FeatureMap) else None
    is_wide = layout and layout.view[2] - layout.view[0] > 1.25 * (layout.view[3] - layout.view[1])
    rows = -(-count // COLUMNS) if count <= MOST_BELOW else -(-count // 4) * 6 / LINE_MM
    below = LINE_MM * rows + has_bank * (10 + BANK_MM * sum(len(p.name) + 3 for p in places))
    return ROOM[0], ROOM[1] - below * (count <= MOST_BELOW or bool(is_wide and below < 85))


def _mark(place: Place, among: Sequence[Place], text: str = "") -> Mark:
    parts = (each for each in among if isinstance(each, Feature) and each.is_part_of(place))
    return Mark(text, place.anchor, place, tuple(parts))


def _paper(places: list[Place], is_whole: bool, has_bank: bool) -> Paper:
    own = own_map(places[0])
    least = own.frame[2] / 40 if own and own.frame else 1 if places[3:] else 9
    frames = [] if own and is_whole else maps.frames_of(places, least)
    return Paper(frames, _size(places, has_bank), own)


def _halves(places: list[Place]) -> list[list[Place]]:
    end = max(places, key=lambda place: distance_km(places[0].anchor, place.anchor))
    ordered = sorted(places, key=lambda place: distance_km(end.anchor, place.anchor))
    return [ordered[: len(places) // 2], ordered[len(places) // 2 :]]


def _pages(places: list[Place], has_bank: bool, is_whole: bool = True) -> Iterator[Page]:
    """Where numbers crowd, those places get a closer map of their own."""
    if len(places) > MOST_A_PAGE:
        for half in _halves(places):
            yield from _pages(half, has_bank, is_whole=False)
        return
    paper = _paper(places, is_whole, has_bank)
    spots = {place: spot for place in places if (spot := paper.spot(_mark(place, places)))}
    unseen, crowds = [place for place in places if place not in spots], []
    inset = {each.place for each in paper.insets}
    while True:
        labels = spread(list(spots.values()), paper.size, GAP_MM)
        far = [label.place for label in labels if math.dist(label.at, label.place) > LONG_LEADER]
        worst = max(
            far, key=lambda a: sum(math.dist(a, b) < CROWD_RADIUS for b in far), default=(0, 0)
        )
        crowd = [
            p
            for p, s in spots.items()
            if math.dist(s.at, worst) < CROWD_RADIUS and p.id not in inset
        ]
        # A long river would keep the closer map as wide as this one.
        widest = 3 * CROWD_RADIUS / paper.mm_a_km
        crowd = [place for place in crowd if place.frame[2] * KM_A_DEGREE < widest]
        if len(far) < CROWD or not CROWD <= len(crowd) < len(spots):
            break
        crowds.append(crowd)
        spots = {place: spot for place, spot in spots.items() if place not in crowd}
    yield Page(paper, list(spots))
    for crowd in crowds:
        yield from _pages(crowd, has_bank, is_whole=False)
    if unseen:
        yield Page(Paper([], _size(unseen, has_bank), own_map(unseen[0])), unseen)


def _groups(places: Sequence[Place]) -> Iterator[list[Place]]:
    """Each map has its own pages. So has each continent, if the world would be crowded."""
    by_map: dict[object, list[Place]] = {}
    for place in places:
        by_map.setdefault(own_map(place), []).append(place)
    for own, group in by_map.items():
        small = [place for place in group if place.frame[2] <= maps.GIANT] or group
        if own or len(group) <= MOST_ON_THE_WORLD or enclosing(place.position for place in small):
            yield group
            continue
        by_continent: dict[str, list[Place]] = {}
        for place in group:
            is_wide = place.frame[2] > maps.GIANT and len(place.continents) != 1
            by_continent.setdefault(
                "" if is_wide else min(place.continents, default=""), []
            ).append(place)
        yield from (by_continent[key] for key in sorted(by_continent))


def map_test(
    question_set: QuestionSet, atlas: Atlas, is_placing: bool, has_bank: bool
) -> dict[str, Any]:
    """Pupils name the numbered places, or else write each listed place's number on the map."""
    places, pages, count = question_set.places_in_play(atlas), [], 0
    if not places:
        raise BadInput(N_("This set has no places. Choose some under “From the atlas”."))
    if len(places) > MOST_PLACES:
        message = N_("A map test has {limit} places at most, and this set has {count}.")
        raise BadInput(message, limit=MOST_PLACES, count=len(places))
    for paper, shown in (each for group in _groups(places) for each in _pages(group, has_bank)):
        spots = {place: spot.at for place in shown if (spot := paper.spot(_mark(place, shown)))}
        # A number is easy to find, and tells nothing of the name. A list of names tells no place.
        in_order = sorted(shown, key=lambda p: words(p.name))
        order = (
            in_order
            if is_placing
            else sorted(spots, key=lambda p: (spots[p][1] // 22, spots[p][0]))
        )
        numbered = list(enumerate(order, count + 1))
        plate = maps.draw(
            paper, atlas, order, [_mark(place, shown, str(n)) for n, place in numbered]
        )
        count += len(order)
        bank = [place.name for place in in_order] if has_bank and not is_placing else []
        pages.append({"plate": plate, "places": numbered, "bank": bank})
    return {"pages": pages, "is_placing": is_placing, "count": count}
