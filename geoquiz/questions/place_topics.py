"""What can be asked about a place on any map."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from geoquiz.atlas import Country
from geoquiz.maps import Feature, Place
from geoquiz.maps.globe import distance_km
from geoquiz.questions import coordinates
from geoquiz.questions.offer import Offer, shuffled

FIELD = "field:"  # before the name of one of a teacher's own facts
LABELS = 6
NEAREST = 8
SAME_SPOT_KM = 25  # Delhi and New Delhi


def ref_of(place: Place) -> str:
    return f"country:{place.id}" if isinstance(place, Country) else f"place:{place.id}"


def neighbours(place: Place, among: Collection[str] | None) -> Iterator[Place]:
    return (other for other in place.map.near(place) if not among or other.id in among)


def rivals(place: Place, rng: Random, among: Collection[str] | None) -> list[Place]:
    """Returns the others of its map, the most plausible first. Any outside the set come last."""
    head = list(islice(neighbours(place, among), NEAREST))
    return [*rng.sample(head, len(head)), *islice(place.map.near(place), 4 * NEAREST)]


def _is_same_spot(place: Place, other: Place) -> bool:
    is_near = distance_km(place.anchor, other.anchor) < SAME_SPOT_KM
    return is_near and place.map.sort == "city"


def overlaps(place: Place, other: Place) -> bool:
    """The Mediterranean is no fair wrong name for the Adriatic."""
    if not (isinstance(place, Feature) and isinstance(other, Feature)):
        return False
    return place.is_part_of(other) or other.is_part_of(place) or _is_same_spot(place, other)


def name(place: Place, rng: Random, among: Collection[str] | None) -> Offer:
    others = rivals(place, rng, among)
    twins = (other for other in islice(place.map.near(place), 3) if _is_same_spot(place, other))
    wrong = [ref_of(other) for other in others if not overlaps(place, other)]
    return Offer(ref_of(place), wrong, tuple(map(ref_of, twins)))


def capital(place: Place, rng: Random, among: Collection[str] | None) -> Offer | None:
    if not place.capitals:
        return None
    right, *seats = (f"seat:{place.id}:{index}" for index, _ in enumerate(place.capitals))
    wrong = [f"seat:{other.id}:0" for other in rivals(place, rng, among) if other.capitals]
    return Offer(right, wrong, tuple(seats))


def flag(place: Place, rng: Random, among: Collection[str] | None) -> Offer | None:
    return (
        name(place, rng, among)
        if isinstance(place, Feature) and place.stored.flag == "own"
        else None
    )


def fact(place: Place, field: str, rng: Random) -> Offer | None:
    if not isinstance(place, Feature) or not place.facts.get(field):
        return None
    right = place.facts[field]
    others = (each for each in place.map.near(place) if each.facts.get(field, right) != right)
    wrong = shuffled((f"fact:{each.id}:{field}" for each in islice(others, 200)), rng, NEAREST)
    return Offer(f"fact:{place.id}:{field}", wrong)


def offer(place: Place, subject: str, rng: Random, among: Collection[str] | None) -> Offer | None:
    if subject.startswith(FIELD):
        return fact(place, subject.removeprefix(FIELD), rng)
    if subject in ("read", "hemisphere"):
        return (coordinates.read if subject == "read" else coordinates.hemisphere)(place, rng)
    make = {"shape": name, "capital": capital, "country": flag}.get(subject)
    return make(place, rng, among) if make else None


def in_groups(places: Sequence[Place]) -> list[list[Place]]:
    """Divides one map's places into groups of neighbours, each few enough to label at once."""
    if len(places) <= LABELS:
        return [list(places)]
    start = max(places, key=lambda place: distance_km(places[0].anchor, place.anchor))
    end = max(places, key=lambda place: distance_km(start.anchor, place.anchor))

    def along(place: Place) -> float:
        return distance_km(start.anchor, place.anchor) - distance_km(end.anchor, place.anchor)

    groups = -(-len(places) // LABELS)
    ordered, cut = sorted(places, key=along), len(places) * (groups // 2) // groups
    return [*in_groups(ordered[:cut]), *in_groups(ordered[cut:])]


def told_apart(places: Iterable[Place]) -> list[Place]:
    """Leaves out any whose number on the map could stand for an earlier one."""
    kept: list[Place] = []
    for place in places:
        if not any(overlaps(place, other) for other in kept):
            kept.append(place)
    return kept
