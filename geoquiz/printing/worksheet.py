"""A worksheet's two versions: the same questions, in another order and with the options moved."""

import base64
from random import Random
from typing import Any

from geoquiz.atlas import Atlas
from geoquiz.locale import N_, BadInput
from geoquiz.printing import maps
from geoquiz.questions import Question
from geoquiz.questions.kinds import Label, Locate
from geoquiz.sets import QuestionSet
from geoquiz.sets.question_set import NOTHING_TO_ASK

LONGEST_WORKSHEET = 500
MAP_SIZE = (186, 135)
LABELLED_SIZE = (150, 85)


def svg_url(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def _labelled_map(question: Question) -> maps.Drawing | None:
    if not isinstance(question, Label) or question.picture:
        return None
    marks = [(str(n), part.at, 0.0) for n, part in enumerate(question.parts, 1) if part.at]
    return maps.draw([question.frame] if question.frame else [], LABELLED_SIZE, marks=marks)


def _entry(
    question: Question, question_set: QuestionSet, atlas: Atlas, urls: dict[str, int]
) -> dict[str, Any]:
    url, caption = question_set.pictures.get(question.picture), ""
    if question.picture and not url:
        # A photocopy has no colours, so a flag's are given in words.
        country = atlas[question.place]
        url, caption = svg_url(country.unnamed_flag_svg), country.flag_description
    return {
        "question": question,
        "picture": urls.setdefault(url, len(urls) + 1) if url else None,
        "caption": caption,
        "answers": question.shown_answers,
        "slots": question.view().get("slots"),
        "map": _labelled_map(question),
    }


def _maps(
    questions: list[Question], atlas: Atlas
) -> tuple[maps.Drawing | None, maps.Drawing | None]:
    """A blank one for the pupil, and the same with the answers."""
    frames, marks = [], []
    regions = [question.frame for question in questions if isinstance(question, Locate)]
    for number, question in enumerate(questions, 1):
        if isinstance(question, Locate):
            country = None if question.point else atlas[question.place]
            at = question.target
            # With room around it, or the middle of the map would be the answer.
            frames.append((*at, 9.0))
            marks.append((str(number), at, country.area_km2 if country else 0))
    if not marks:
        return None, None
    if len(frames) <= 3 or None not in regions:  # few places would give themselves away
        frames = [] if None in regions else [frame for frame in regions if frame]
    return maps.draw(frames, MAP_SIZE), maps.draw(frames, MAP_SIZE, marks=marks)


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
            "maps": _maps(questions, atlas),
        }
        for letter, questions in (("A", first), ("B", second))
    ]
    return {"versions": sheets, "pictures": urls}
