"""A set as one JSON file, with its pictures. docs/programmers/files.md describes the format."""

import json
import math
from dataclasses import replace
from typing import Any

from msgspec import Struct

from geoquiz.atlas import Atlas, load_atlas
from geoquiz.formats.pictures import checked_map, content_of, keep_picture
from geoquiz.formats.reading import LARGEST_FILE, Reading, numbered
from geoquiz.locale import N_, BadInput, languages
from geoquiz.maps import Level
from geoquiz.maps.map import own_map_of
from geoquiz.questions import Question, question_from
from geoquiz.questions.kinds import own_question_from
from geoquiz.questions.place_topics import FIELD
from geoquiz.sets.question_set import LONGEST_TITLE, QuestionSet
from geoquiz.stored import DAMAGED_AT, NOT_ALLOWED, read_as

FORMAT = "geoquiz-set"
VERSION = 3
UNFROZEN_VERSION = 2  # a set with nothing frozen still opens in a geoquiz that knows no other
LARGEST_SET = LARGEST_FILE - 1_000_000  # bytes, with room for what an editor or a homework adds
NEWER = N_("{name} was saved by a newer geoquiz (file version {found}). Update geoquiz to open it.")


def set_fields(question_set: QuestionSet) -> dict[str, Any]:
    """All but its pictures."""
    frozen = [question.to_json() for question in question_set.frozen]
    return {
        **{"format": FORMAT, "version": VERSION if frozen else UNFROZEN_VERSION},
        "title": question_set.title,
        **{"countries": list(question_set.countries), "topics": list(question_set.topics)},
        **{"count": question_set.count, "lang": question_set.lang},
        **{"places": list(question_set.places), "level": question_set.level},
        **({"frozen": frozen} if frozen else {}),
        "questions": [question.to_json() for question in question_set.questions],
    }


def write_set(question_set: QuestionSet) -> bytes:
    """Returns the file, with a question or a picture on each line."""
    encode, fields = json.JSONEncoder(ensure_ascii=False).encode, set_fields(question_set)
    questions = ",\n".join(map(encode, fields.pop("questions")))
    pictures = ",\n".join(
        f"{encode(k)}: {encode(v)}" for k, v in question_set.used_pictures.items()
    )
    rest = f'"questions": [\n{questions}\n], "pictures": {{\n{pictures}\n}}'
    return f"{encode(fields)[:-1]}, {rest}}}\n".encode()


def check_growth(before: QuestionSet, after: QuestionSet, text_bytes: int) -> None:
    """Raises if a change would make the set's own file too large to be read."""
    size = text_bytes + sum(len(key) + len(url) + 8 for key, url in after.used_pictures.items())
    if size > LARGEST_SET and size > len(write_set(before)):
        message = N_(
            "A set holds {limit} MB of pictures and text, and this one would have {size} MB."
            " Put the rest in another set."
        )
        raise BadInput(message, limit=LARGEST_SET // 1_000_000, size=math.ceil(size / 1e6))


class _Settings(Struct):
    title: str | int
    countries: list[str]
    topics: list[str]
    count: int | None
    lang: str | None
    places: list[str]
    level: Level


class _Contents(Struct):
    questions: list[Any]  # each is read by itself, so that one bad question does not sink the set
    pictures: dict[str, Any] = {}
    frozen: list[Any] = []


def with_settings(question_set: QuestionSet, fields: dict[str, Any]) -> QuestionSet:
    """Takes whichever of the title and the choices from the atlas are given."""
    known = read_as(_Settings, set_fields(replace(question_set, questions=(), frozen=())) | fields)
    return replace(
        question_set,
        title=str(known.title)[:LONGEST_TITLE].encode(errors="replace").decode(),
        countries=tuple(dict.fromkeys(code.strip().upper() for code in known.countries)),
        topics=tuple(
            dict.fromkeys(t if t.startswith(FIELD) else t.strip().lower() for t in known.topics)
        ),
        places=tuple(dict.fromkeys(known.places)),
        level=known.level,
        count=max(0, known.count or 0),
        lang=known.lang if known.lang and known.lang in languages() else "",
    )


def can_be_asked(question: Question, atlas: Atlas) -> bool:
    """Whether a question that was drawn elsewhere can be put into words here."""
    is_placed = question.is_own or atlas.place(question.place) or own_map_of(question.place)
    try:
        return bool(is_placed and not question.fault and question.worded(atlas).shown_answers)
    except (LookupError, ValueError):
        return False


def _frozen_question(given: Any, atlas: Atlas) -> Question:
    if (question := question_from(given)).is_own or not can_be_asked(question, atlas):
        raise BadInput(NOT_ALLOWED, field="frozen")
    return question


def read_fields(fields: dict[str, Any], reading: Reading) -> QuestionSet:
    """Unfinished questions are kept, since this is how the editor's work is stored."""
    version, name = fields.get("version"), reading.name
    if isinstance(version, int) and version > VERSION:
        raise BadInput(NEWER, name=name, found=version)
    try:
        contents, settings = read_as(_Contents, fields), with_settings(QuestionSet(), fields)
    except BadInput as cause:
        raise BadInput(DAMAGED_AT, name=name, cause=cause) from None
    listed, urls = contents.questions, contents.pictures
    reading.format, reading.title = "geoquiz", settings.title
    reading.count(len(listed) + len(contents.frozen))
    keys = {"": ""}
    try:
        for key in filter(own_map_of, urls):
            reading.pictures |= checked_map(content_of(str(urls[key]))).as_picture
        frozen = (
            _frozen_question(q, load_atlas().carrying(reading.pictures)) for q in contents.frozen
        )
        settings = replace(settings, frozen=tuple(frozen))
    except BadInput as cause:
        raise BadInput(DAMAGED_AT, name=name, cause=cause) from None
    for number, given in enumerate(listed, 1):
        with reading.item(numbered(number)):
            question = own_question_from(given)
            if question.picture not in keys:
                keys[question.picture] = keep_picture(
                    content_of(str(urls.get(question.picture))), reading.pictures
                )
            reading.questions.append(replace(question, picture=keys[question.picture]))
    return replace(settings, questions=tuple(reading.questions), pictures=reading.pictures)
