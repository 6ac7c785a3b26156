"""How a class's answers to one poll were spread. It names no pupil."""

from collections import Counter

from geoquiz.classroom.answers import AT_SEA, NO_IDEA, RIGHT, Asked
from geoquiz.classroom.lesson import Answer, Poll
from geoquiz.games.move import View
from geoquiz.questions.marking import read_point

MOST_GROUPS = 100
MOST_PINS = 300


def can_accept(group: str, right: bool | None) -> bool:
    return not right and group not in (NO_IDEA, AT_SEA)


def _groups(poll: Poll, asked: Asked) -> list[View]:
    samples: dict[str, Answer] = {}
    for answer in poll.answers.values():
        samples.setdefault(answer.group, answer)
    return [
        {
            "group": group,
            "label": " · ".join(asked.solution(poll)["answers"])
            if group == RIGHT
            else asked.in_words(samples[group].text, group),
            "count": count,
            "right": bool(poll.is_right(samples[group])),
            "disputable": can_accept(group, samples[group].right),
        }
        for group, count in Counter(a.group for a in poll.answers.values()).most_common(MOST_GROUPS)
    ]


def _places(asked: Asked) -> list[list[float]]:
    """Where the options lie, if every one of them is a country or a city."""
    world, places = asked.atlas.world, []
    for option in asked.item.options if asked.item.own is None and asked.mode == "options" else ():
        kind, _, key = option.partition(":")
        if kind == "country" and key in world.countries:
            places.append(list(world.countries[key].middle))
        elif kind == "city" and key in world.cities and world.cities[key].is_placed:
            places.append(list(world.cities[key].position))
        else:
            return []
    return places


def spread(poll: Poll, asked: Asked) -> View:
    answers = list(poll.answers.values())
    has_options = asked.mode in ("options", "several")
    ticks = Counter(place for answer in answers if has_options for place in answer.text.split())
    pointed = [a for a in answers if asked.mode == "map" and a.text][:MOST_PINS]
    return {
        "poll": poll.number,
        "is_struck": poll.is_struck,
        "answered": len(answers),
        "right": sum(bool(poll.is_right(answer)) for answer in answers),
        "counts": [ticks[str(place)] for place in range(len(asked.asking["options"]))],
        "places": _places(asked),
        "pins": [{"position": read_point(a.text), "right": poll.is_right(a)} for a in pointed],
        "groups": _groups(poll, asked),
    }
