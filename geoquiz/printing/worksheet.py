"""A worksheet's two versions: the same questions, in another order and with the options moved."""

import base64
from random import Random
from typing import Any

from geoquiz.atlas import Atlas
from geoquiz.locale import N_, BadInput
from geoquiz.printing import maps
from geoquiz.questions import OwnQuestion, posing
from geoquiz.sets import QuestionSet
from geoquiz.sets.question_set import NOTHING_TO_ASK

LONGEST_WORKSHEET = 500
MAP_SIZE = (186, 135)


def svg_url(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def _entry(
    question: OwnQuestion, question_set: QuestionSet, atlas: Atlas, urls: dict[str, int]
) -> dict[str, Any]:
    url, caption = question_set.pictures.get(question.picture), ""
    if question.picture and not url:
        # A photocopy has no colours, so a flag's are given in words.
        country = atlas[question.country]
        url, caption = svg_url(country.unnamed_flag_svg), country.flag_description
    return {
        "question": question,
        "picture": urls.setdefault(url, len(urls) + 1) if url else None,
        "caption": caption,
        "answers": posing.right_answers(question, atlas),
    }


def _maps(
    questions: list[OwnQuestion], atlas: Atlas
) -> tuple[maps.Drawing | None, maps.Drawing | None]:
    """A blank one for the pupil, and the same with the answers."""
    frames, marks = [], []
    for number, question in enumerate(questions, 1):
        if question.kind == "locate":
            country = None if question.point else atlas[question.country]
            at = question.point or atlas[question.country].facts.middle
            # With room around it, or the middle of the map would be the answer.
            frames.append((*at, 9.0))
            marks.append((str(number), at, country.area_km2 if country else 0))
    if not marks:
        return None, None
    frames = frames if len(frames) > 3 else []
    return maps.draw(frames, MAP_SIZE), maps.draw(frames, MAP_SIZE, marks=marks)


def versions(question_set: QuestionSet, atlas: Atlas, rng: Random) -> dict[str, Any]:
    first = [posing.posed(item, atlas) for item in question_set.items(atlas, rng)]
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
