"""A map question as one about a picture of its map, for the formats that have no maps."""

from dataclasses import replace
from io import BytesIO
from itertools import islice
from random import Random

from PIL import Image

from geoquiz.atlas import Atlas
from geoquiz.formats.pictures import content_of, keep_picture
from geoquiz.maps import Place
from geoquiz.maps.globe import KM_A_DEGREE, distance_km
from geoquiz.printing import maps
from geoquiz.printing.map_test import own_map
from geoquiz.printing.paper import Mark, Paper
from geoquiz.printing.sketch import svg_of
from geoquiz.printing.worksheet import labelled_map, mark_of
from geoquiz.questions import Question
from geoquiz.questions.kinds import Choice, Label, Locate
from geoquiz.questions.place_topics import told_apart

SIZE, LETTERS = (130, 90), "ABCD"
STEP = 0.4


def _rivals(question: Locate, atlas: Atlas) -> list[Mark]:
    """Returns places or points nearby, none of which could be taken for the right one."""
    if (place := question.sought) and not question.is_by_distance:
        return [
            Mark("", p.anchor, p)
            for p in told_apart([place, *islice(place.map.near(place), 12)])[1:]
        ]
    points = (each.anchor for each in atlas.maps["cities"].values())
    apart, kept = max(2.5 * question.reach_km, 100), [question.target]
    for point in sorted(points, key=lambda point: distance_km(point, question.target)):
        if len(kept) < 7 and all(distance_km(point, each) > apart for each in kept):
            kept.append(point)
    return [Mark("", point) for point in kept[1:]]


def _plate(question: Question, marks: list[Mark], lit: list[Place], atlas: Atlas) -> maps.Plate:
    places = [mark.place for mark in marks if mark.place]
    own = own_map(places[0]) if places else None
    has_grid = "°" in question.prompt + "".join(question.options) and not own
    radius = max(distance_km(marks[0].at, mark.at) for mark in marks) / KM_A_DEGREE
    frames = [(*mark.at, max(3.0, radius / 2)) for mark in marks]
    frames = frames if len(marks) > 1 else [question.frame] if question.frame else []
    paper = Paper([] if own or has_grid else frames, SIZE, own)
    paper = paper if all(map(paper.spot, marks)) else Paper([], SIZE, own)
    # A river to be told from others must be there, and no country need stand out.
    shown = lit or [
        place for place in places if not own and place.map.sort not in ("country", "city")
    ]
    return maps.draw(paper, atlas, shown, marks, has_grid, STEP)


def _lettered(question: Locate, atlas: Atlas) -> tuple[Question, maps.Plate] | None:
    right, rng = mark_of("", question), Random(question.id)
    right = right._replace(place=None) if question.is_by_distance else right
    if not (rivals := _rivals(question, atlas)[:6]):
        return None
    rivals = rng.sample(rivals, min(len(rivals), len(LETTERS) - 1))
    marks = rng.sample([right, *rivals], len(rivals) + 1)
    prompt = question.prompt + "\n" + atlas.catalogue.t("Which letter marks it?")
    choice = Choice(prompt, tuple(LETTERS[: len(marks)]), (marks.index(right),), keeps_order=True)
    lettered = [mark._replace(text=letter) for mark, letter in zip(marks, LETTERS, strict=False)]
    told = replace(choice, place=question.place, explanation=question.explanation)
    return told, _plate(question, lettered, [], atlas)


def _numbered(question: Label, url: str) -> str:
    """Returns SVG of its own picture with the numbers on it."""
    width, height = Image.open(BytesIO(content_of(url))).size if "svg" not in url[:20] else (4, 3)
    marks = "".join(
        f'<circle cx="{x}%" cy="{y}%" r="14" fill="#fff" stroke="#000"/>'
        f'<text x="{x}%" y="{y}%" dy="6">{n}</text>'
        for n, (x, y) in enumerate((part.at or (0, 0) for part in question.parts), 1)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="600" height="{600 * height // width}"'
        ' text-anchor="middle" font-family="sans-serif" font-size="18" font-weight="bold">'
        f'<image href="{url}" width="100%" height="100%" preserveAspectRatio="none"/>{marks}</svg>'
    )


def on_a_picture(question: Question, atlas: Atlas, pictures: dict[str, str]) -> Question:
    """Adds the picture to `pictures`. A question that needs no map is returned as it is."""
    question, plate = question.worded(atlas), None
    own = pictures.get(question.picture, "")
    if isinstance(question, Label) and own:
        return replace(question, picture=keep_picture(_numbered(question, own).encode(), pictures))
    if isinstance(question, Locate) and (question.point or question.about):
        question, plate = _lettered(question, atlas) or (question, None)
    elif question.is_lit and (place := question.about) and question.mode != "parts":
        mark = mark_of("?", question)
        plate = _plate(question, [mark], [place] if mark.place else [], atlas)
    else:
        plate = labelled_map(question, atlas)
    if not plate:
        return question
    inset = f'<image href="{own}" x="2" y="2" width="30" height="22"/>' * bool(own)
    picture = keep_picture(svg_of(plate, inset, width=650).encode(), pictures)
    return replace(question, picture=picture, is_lit=False)
