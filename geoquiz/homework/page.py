"""Writes homework as one HTML file. docs/programmers/files.md describes it."""

import base64
import gzip
from collections.abc import Iterator
from pathlib import Path

import jinja2
import msgspec

from geoquiz.atlas import Atlas, load_atlas
from geoquiz.atlas.drawings import drawing_json
from geoquiz.atlas.glossary import glossary
from geoquiz.atlas.pictures import light_drawing
from geoquiz.homework.finding import DrillParts
from geoquiz.homework.keys import Keys
from geoquiz.homework.messages import PageHead, PageWording, Worded
from geoquiz.homework.purpose import Purpose
from geoquiz.homework.scorm import write_package
from geoquiz.inlined import built, gate, map_script, messages_in
from geoquiz.locale import N_, BadInput, catalogue, languages
from geoquiz.locale.profile import language_names, profile
from geoquiz.questions import Question
from geoquiz.questions.kinds import Choice
from geoquiz.questions.messages import Asking
from geoquiz.questions.response import Picked
from geoquiz.sets.question_set import NOTHING_TO_ASK
from geoquiz.study import teaching
from geoquiz.study.homework import Assignment

# static/fonts/fraunces-latin.woff2 without kerning or hints, as fontTools' pyftsubset writes it.
FONT = Path(__file__).with_name("fraunces-plain.woff2")
NOT_RUNNING = N_(
    "This page has not started. A preview cannot run it: save the file, and open it in a browser."
    " On an iPhone or an iPad, ask your teacher for a web link to it."
)


def marking_atlas(assignment: Assignment, lang: str) -> Atlas:
    """Not the teacher's corrected atlas, so that any computer gives the same marks."""
    assert assignment.set
    return load_atlas(assignment.set.lang or lang).carrying(assignment.set.pictures)


def questions_of(assignment: Assignment, atlas: Atlas) -> list[Question]:
    return [each.in_mode("options").worded(atlas) for each in assignment.drawn(atlas)]


def _remark(question: Question, option: int) -> str:
    verdict = question.judge(Picked((option,)))
    return verdict.message or teaching.remark(question, verdict.confused_with)


def _worded(question: Question, teachers_lang: str) -> Worded:
    view, solution = question.view(), question.solution()
    view["lang"] = teachers_lang if question.is_own else question.atlas.lang
    solution["explanation"] = teaching.explanation(question)
    options = range(len(question.options) * (question.mode == "options"))
    return Worded(view, solution, [_remark(question, option) for option in options])


def _drawings(views: list[Asking], atlas: Atlas) -> Iterator[tuple[str, bytes]]:
    keys = {view.get("map", atlas.drawing) for view in views if "frame" in view}
    drawings = {key: drawing_json(key, atlas) for key in sorted(keys)}
    if any(view["mode"] == "map" and not (view["of_country"] or "map" in view) for view in views):
        drawings["cities"] = drawing_json("cities", atlas)  # for the keyboard to stop at
    if any(msgspec.json.decode(each)["on_world"] for each in drawings.values()):
        drawings[atlas.drawing] = drawing_json(atlas.drawing, atlas)
    yield from ((f"drawing {key}", content) for key, content in drawings.items())


def _shown_parts(views: list[Asking], atlas: Atlas) -> dict[str, object]:
    """Returns the maps and the flags that those questions show."""
    # Labels on a picture have a frame too, and no map.
    mapped = [view for view in views if not (view["image"] and view["mode"] == "parts")]
    parts: dict[str, object] = dict(_drawings(mapped, atlas))
    if parts:
        parts["map script"] = map_script().encode()
    for key in (view["image"]["picture"] for view in views if view["image"]):
        if flag := light_drawing(key, "card"):
            parts[f"flag {key} {flag[0]}"] = flag[1]
    return parts


def _in_language(
    lang: str, assignment: Assignment, questions: list[Question], keys: Keys, drill: DrillParts
) -> dict[str, object]:
    atlas, messages = marking_atlas(assignment, lang), messages_in("homework.js", lang)
    worded = [_worded(question.worded(atlas), question.atlas.lang) for question in questions]
    named = ((key, atlas.place(place_id)) for key, place_id in keys.named.items())
    own = [each for each, question in zip(worded, questions, strict=True) if question.is_own]
    glosses = glossary(msgspec.to_builtins(own), [questions[0].atlas.lang], lang)
    direction, plurals = profile(lang).direction, catalogue(lang).plural_forms
    return {
        "wording": PageWording(lang, direction, messages, plurals, worded, glosses),
        "names": {key: place.name for key, place in named if place},
    } | ({"drill": drill.worded(atlas)} if drill.places else {})


def parts_of(assignment: Assignment, lang: str, purpose: Purpose) -> dict[str, object]:
    assert assignment.set
    atlas, is_test = marking_atlas(assignment, lang), assignment.mode == "test"
    if not (questions := questions_of(assignment, atlas)):
        raise BadInput(NOTHING_TO_ASK)
    keys = Keys(atlas.lang)
    drill = DrillParts(
        [] if is_test else assignment.set.places_in_play(atlas), assignment.set, atlas
    )
    head = PageHead(
        *(assignment.id, assignment.title, assignment.due, is_test, purpose.is_packaged),
        *(atlas.lang, purpose.follows_browser and not assignment.set.lang),
        languages=language_names(),
        shuffles=[not isinstance(q, Choice) or q.is_shuffled for q in questions],
        drill_size=len(drill.places),
    )
    parts: dict[str, object] = {"head": head, "keys": list(map(keys.of, questions))}
    parts |= {"drill": drill.keyed(keys)} if drill.places else {}
    worded = {each: _in_language(each, assignment, questions, keys, drill) for each in languages()}
    parts |= {f"{name} {atlas.lang}": part for name, part in worded.pop(atlas.lang).items()}
    # Like stands beside like, where gzip can find what they share.
    names = next(iter(worded.values()), {})
    parts["translated"] = {f"{n} {each}": worded[each][n] for n in names for each in worded}
    views = [question.view() for question in (*questions, *drill.questions)]
    return (
        parts
        | keys.parts()
        | _shown_parts(views, atlas)
        | {"source": assignment.pinned(atlas).to_json()}
    )


def _packed(part: object) -> str:
    """Small, and not to be read at a glance."""
    content = part if isinstance(part, bytes) else msgspec.json.encode(part)
    return base64.b64encode(gzip.compress(content, mtime=0)).decode()


def write_page(assignment: Assignment, lang: str, purpose: Purpose) -> bytes:
    code = {"styles": built("homework.css").encode(), "script": built("homework.js").encode()}
    parts = parts_of(assignment, lang, purpose) | code
    template = Path(__file__).with_name("page.html.j2").read_text(encoding="utf-8")
    page = jinja2.Template(template, autoescape=True, trim_blocks=True).render(
        lang=lang.replace("_", "-"),
        title=assignment.title or "geoquiz",
        not_running={each: catalogue(each).t(NOT_RUNNING) for each in (lang, *languages())},
        font=base64.b64encode(FONT.read_bytes()).decode(),
        parts={name: _packed(part) for name, part in parts.items()},
        gate=gate(),
        script=built("homework-start.js"),
    )
    return write_package(assignment, page.encode()) if purpose.is_packaged else page.encode()
