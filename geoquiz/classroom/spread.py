"""How a class's answers to one poll were spread. It names no pupil."""

from collections import Counter

from geoquiz.classroom.answers import AT_SEA, NO_IDEA, RIGHT, in_words, solution
from geoquiz.classroom.lesson import Answer, Poll
from geoquiz.games.move import View
from geoquiz.questions import Question
from geoquiz.questions.kinds import Choice
from geoquiz.questions.kinds.parts import InParts
from geoquiz.questions.response import Picked, Pointed

MOST_GROUPS = 100
MOST_PINS = 300


def can_accept(group: str, right: bool | None) -> bool:
    return not right and group not in (NO_IDEA, AT_SEA)


def _groups(poll: Poll, asked: Question) -> list[View]:
    samples: dict[str, Answer] = {}
    for answer in poll.answers.values():
        samples.setdefault(answer.group, answer)
    return [
        {
            "group": group,
            "label": " · ".join(solution(asked, poll)["answers"])
            if group == RIGHT
            else in_words(asked, samples[group]),
            "count": count,
            "right": bool(poll.is_right(samples[group])),
            "disputable": can_accept(group, samples[group].right),
        }
        for group, count in Counter(a.group for a in poll.answers.values()).most_common(MOST_GROUPS)
    ]


def _places(asked: Question) -> list[list[float]]:
    """Where the options lie, if every one of them is a country or a city."""
    world, places = asked.atlas.world, []
    for option in asked.refs if isinstance(asked, Choice) and asked.mode == "options" else ():
        kind, _, key = option.partition(":")
        if kind == "country" and key in world.countries:
            places.append(list(world.countries[key].middle))
        elif kind == "city" and key in world.cities and world.cities[key].is_placed:
            places.append(list(world.cities[key].position))
        else:
            return []
    return places


def spread(poll: Poll, asked: Question) -> View:
    answers = list(poll.answers.values())
    given = [(asked.read(answer.text), poll.is_right(answer)) for answer in answers]
    ticks = Counter(n for each, _ in given if isinstance(each, Picked) for n in each.options)
    pins = [
        {"position": (each.lat, each.lon), "right": right}
        for each, right in given
        if isinstance(each, Pointed)
    ]
    parts = [asked.parts_right(each) for each, _ in given if isinstance(asked, InParts)]
    return {
        "poll": poll.number,
        "is_struck": poll.is_struck,
        "answered": len(answers),
        "right": sum(bool(right) for _, right in given),
        "counts": [ticks[index] for index in range(len(asked.view()["options"]))],
        "parts_right": [sum(column) for column in zip(*parts, strict=True)],
        "places": _places(asked),
        "pins": pins[:MOST_PINS],
        "groups": _groups(poll, asked),
    }
