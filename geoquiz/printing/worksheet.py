"""A worksheet's two versions: the same questions, in another order and with the options moved."""

import base64
from collections.abc import Iterator
from random import Random
from typing import Any

from geoquiz.atlas import Atlas
from geoquiz.atlas.pictures import drawing
from geoquiz.locale import N_, BadInput
from geoquiz.maps import Map, Place
from geoquiz.printing import maps
from geoquiz.printing.map_test import own_map
from geoquiz.printing.paper import Mark, Paper
from geoquiz.questions import Question
from geoquiz.questions.easing import spare_options
from geoquiz.questions.kinds import Label, Locate
from geoquiz.sets import QuestionSet
from geoquiz.sets.question_set import NOTHING_TO_ASK

LONGEST_WORKSHEET = 500
MAP_SIZE = (186, 150)
LABELLED_SIZE = (150, 85)


def svg_url(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def labelled_map(question: Question, atlas: Atlas) -> maps.Plate | None:
    if not isinstance(question, Label) or question.picture:
        return None
    marked, own = question.marked, own_map(question.marked[0]) if question.marked else None
    places = {place.anchor: place for place in marked}
    ats = (part.at or (0, 0) for part in question.parts)
    marks = [Mark(str(number), at, places.get(at)) for number, at in enumerate(ats, 1)]
    paper = Paper([question.opening] if question.opening else [], LABELLED_SIZE, own)
    return maps.draw(paper, atlas, marked, marks)


def _entry(
    question: Question, question_set: QuestionSet, atlas: Atlas, urls: dict[str, int]
) -> dict[str, Any]:
    url, caption = question_set.pictures.get(question.picture), ""
    if question.picture and not url:
        # A photocopy has no colours, so a flag's are given in words.
        country = question.country
        url = svg_url(country.unnamed_flag_svg) if country else drawing(question.picture)
        caption = country.flag_description if country else ""
    return {
        "question": question,
        "picture": urls.setdefault(url, len(urls) + 1) if url else None,
        "caption": caption,
        "left_out": [],
        "answers": question.shown_answers,
        "slots": question.view().get("slots"),
        "map": labelled_map(question, atlas),
    }


def mark_of(text: str, question: Question) -> Mark:
    if isinstance(question, Locate):
        return Mark(text, question.target, question.sought)
    place, pin = question.about, question.view().get("pin")
    assert place
    return Mark(text, (pin[0], pin[1])) if pin else Mark(text, place.anchor, place)


def _maps(questions: list[Question], atlas: Atlas) -> Iterator[tuple[maps.Plate, maps.Plate]]:
    """Yields the pupil's, with only what is to be named, and the same with the answers."""
    by_map: dict[Map[Place] | None, list[tuple[Question, Mark]]] = {}
    for number, question in enumerate(questions, 1):
        if isinstance(question, Locate) or question.is_lit:
            mark = mark_of(str(number), question)
            by_map.setdefault(own_map(mark.place) if mark.place else None, []).append(
                (question, mark)
            )
    for own, asked in by_map.items():
        regions, marks = [q.frame for q, _ in asked], [mark for _, mark in asked]
        has_grid = any("°" in q.prompt + "".join(q.options) for q, _ in asked) and not own
        # With room around each, or the middle of the map would be the answer.
        frames = [(*mark.at, 9.0) for mark in marks]
        if len(frames) <= 3 or None not in regions:  # few places would give themselves away
            frames = [] if None in regions else [frame for frame in regions if frame]
        paper = Paper([] if own or has_grid else frames, MAP_SIZE, own)
        if not all(map(paper.spot, marks)):
            paper = Paper([], MAP_SIZE, own)
        shown = [mark for question, mark in asked if question.is_lit]
        # A river to be found must be there, and a city must not.
        drawn = [
            mark.place
            for question, mark in asked
            if mark.place and (question.is_lit or mark.place.map.sort not in ("country", "city"))
        ]
        drawn = list(own.values()) if own else drawn
        key = maps.draw(paper, atlas, drawn, marks, has_grid)
        yield maps.draw(paper, atlas, drawn, shown, has_grid), key


def versions(question_set: QuestionSet, atlas: Atlas, rng: Random) -> dict[str, Any]:
    first = [q.worded(atlas).written_out() for q in question_set.drawn(atlas, rng)]
    if not first:
        raise BadInput(NOTHING_TO_ASK)
    if len(first) > LONGEST_WORKSHEET:
        message = N_("A worksheet has {limit} questions at most, and this set has {count}.")
        raise BadInput(message, limit=LONGEST_WORKSHEET, count=len(first))
    # Turned by half, so that neighbours never have the same question at the same number.
    half = len(first) // 2
    second = [question.shuffled(rng) for question in first[half:] + first[:half]]
    urls: dict[str, int] = {}  # each is written once, however many questions show it
    sheets = [
        {
            "letter": letter,
            "entries": [_entry(q, question_set, atlas, urls) for q in questions],
            "maps": list(_maps(questions, atlas)),
        }
        for letter, questions in (("A", first), ("B", second))
    ]
    return {"versions": sheets, "pictures": urls}


def in_large_print(question_set: QuestionSet, atlas: Atlas, is_eased: bool) -> dict[str, Any]:
    """Version A alone, with its numbers and letters, so that the class's key marks it."""
    whole = versions(question_set, atlas, Random(0))
    for entry in whole["versions"][0]["entries"] if is_eased else ():
        entry["left_out"] = spare_options(entry["question"])
    return whole | {"versions": whole["versions"][:1], "is_large": True}
