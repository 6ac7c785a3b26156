"""Which questions suit which pupils. A place has a level, and so has each kind of fact."""

from geoquiz.maps import LEVELS, Level

USUAL_LEVEL: Level = "secondary"  # of a new set, and at the dashboard's set-up

# Any other subject is for primary pupils.
_LEVELS: dict[str, Level] = {
    **dict.fromkeys(("language", "currency", "religion", "population", "neighbour"), "secondary"),
    **dict.fromkeys(("city", "river", "sea", "peak", "line", "plot", "read"), "secondary"),
    "hemisphere": "secondary",
    **dict.fromkeys(("area", "altitude", "export", "neighbour_count", "nearest_capital"), "expert"),
}


# A game asks a fact at every turn, so it needs more than the one kind that is for primary pupils.
_IN_ANY_GAME = ("neighbour", "sea", "river", "peak")


def suits_a_game(level: Level, subject: str) -> bool:
    return subject in _IN_ANY_GAME or suits(level, "primary", subject, is_chosen=False)


def level_of(subject: str) -> Level:
    return _LEVELS.get(subject, "primary")


def suits(level: Level, place: Level, subject: str, *, is_chosen: bool = True) -> bool:
    """Each step up in the fact takes a step down in the place.

    So secondary pupils are asked where Ghana is, and for the highest point of France but not for
    Ghana's. A fact that the teacher has chosen is always asked about the best-known places.
    """
    ours, of_place, of_fact = map(LEVELS.index, (level, place, level_of(subject)))
    return level == "expert" or of_place + (min(of_fact, ours) if is_chosen else of_fact) <= ours
