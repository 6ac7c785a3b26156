"""A pupil's progress file and result file. docs/programmers/files.md describes both."""

import hashlib
import json
from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from geoquiz import upgrade
from geoquiz.formats.text import decode
from geoquiz.locale import N_, BadInput
from geoquiz.maps.map import own_map_of
from geoquiz.questions import Attempt, Question, Verdict, question_from
from geoquiz.questions.labels import quantity
from geoquiz.questions.numbers import plain_number
from geoquiz.records.answer_log import Sheet
from geoquiz.records.classes import full_name
from geoquiz.sets.set_file import NEWER
from geoquiz.stored import DAMAGED_AT, read_as

PROGRESS, RESULT = "geoquiz-progress", "geoquiz-result"
VERSION = 2
LARGEST_WORK = 30_000_000  # bytes; a school year of study is about 100,000
LAST_SECOND = 2**33

NOT_WORK = N_("{name} is neither a progress file nor a result file from geoquiz.")
DAMAGED = N_("{name} is damaged, or was changed after it was saved. Ask for a new copy of it.")


class Work(NamedTuple):
    format: str
    learner: str  # their key
    name: str
    sheets: Sequence[Sheet]


def _check(fields: dict[str, Any]) -> str:
    """It shows damage. Anyone can work it out, so it is no defence against cheating."""
    content = {key: value for key, value in fields.items() if key != "check"}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


Text = Annotated[str, Meta(max_length=5100)]
Time = Annotated[int, Meta(gt=0, lt=LAST_SECOND)]


class _Answer(Struct, array_like=True):
    question: Annotated[int, Meta(ge=0)]
    after: Annotated[int, Meta(gt=-LAST_SECOND, lt=LAST_SECOND)]  # seconds into the sheet
    score: Annotated[float, Meta(ge=0, le=1)]
    choices: Annotated[int, Meta(ge=0, lt=100)]
    confused: Text
    places: tuple[tuple[Text, bool], ...] = ()


class _Details(Struct):
    kind: Annotated[str, Meta(min_length=1, max_length=200)]


class _Homework(Struct):
    homework: Annotated[str, Meta(min_length=1, max_length=200)]
    title: Annotated[str, Meta(max_length=200)]


class _Sheet(Struct):
    key: Annotated[str, Meta(min_length=1, max_length=64)]
    at: Time
    details: dict[str, Any]
    answers: list[_Answer]


class _File(Struct):
    learner: Annotated[str, Meta(pattern=r"^\w{1,32}$")]
    name: Text
    questions: list[Any]
    sheets: list[_Sheet]


def _written(attempt: Attempt, index: int, since: int) -> list[object]:
    verdict = attempt.verdict
    row = [index, int(attempt.at) - since, plain_number(verdict.score), attempt.choices]
    return [*row, verdict.confused_with, *([verdict.places] if verdict.places else [])]


def write_work(work: Work) -> str:
    questions = {a.question.id: a.question for sheet in work.sheets for a in sheet.answers}
    indexes = {key: index for index, key in enumerate(questions)}
    sheets = [
        {
            **{"key": sheet.key, "at": int(sheet.held_at), "details": sheet.details},
            "answers": [
                _written(a, indexes[a.question.id], int(sheet.held_at)) for a in sheet.answers
            ],
        }
        for sheet in work.sheets
    ]
    fields = {
        **{"format": work.format, "version": VERSION, "learner": work.learner, "name": work.name},
        **{"questions": [question.to_json() for question in questions.values()], "sheets": sheets},
    }
    return json.dumps(fields | {"check": _check(fields)}, separators=(",", ":")) + "\n"


def _question(fields: object) -> Question:
    question = question_from(fields)
    if question.fault or not (question.is_own or question.about or own_map_of(question.place)):
        raise ValueError(question)
    return question.undrawn


def _attempt(answer: _Answer, since: int, questions: list[Question]) -> Attempt:
    quantity(answer.confused)  # a report will read it as a number, if it says that it is one
    if answer.confused.startswith("degrees:"):
        raise ValueError(answer.confused)
    verdict = Verdict.scored(answer.score, answer.confused, answer.places)
    if not 0 < (at := since + answer.after) < LAST_SECOND:
        raise ValueError(at)
    return Attempt(questions[answer.question], at, verdict, answer.choices)


def _sheet(sheet: _Sheet, questions: list[Question]) -> Sheet:
    if read_as(_Details, sheet.details).kind == "homework":
        read_as(_Homework, sheet.details)
    answers = [_attempt(answer, sheet.at, questions) for answer in sheet.answers]
    return Sheet(sheet.key, sheet.at, sheet.details, answers)


def json_in(content: bytes, name: str, largest: int) -> Any:
    """None if it is no JSON."""
    if len(content) > largest:
        message = N_("{name} is too large. Such a file is {limit} MB at most.")
        raise BadInput(message, name=name, limit=largest // 1_000_000)
    try:
        return json.loads(decode(content))
    except (ValueError, RecursionError):
        return None


def is_work(content: bytes) -> bool:
    """Whether it begins as such a file does."""
    return any(mark.encode() in content[:200] for mark in (PROGRESS, RESULT))


def read_work(content: bytes, name: str) -> Work:
    fields = json_in(content, name, LARGEST_WORK)
    if not isinstance(fields, dict) or fields.get("format") not in (PROGRESS, RESULT):
        raise BadInput(DAMAGED if is_work(content) else NOT_WORK, name=name)
    if isinstance(version := fields.get("version"), int) and version > VERSION:
        raise BadInput(NEWER, name=name, found=version)
    try:
        if fields["check"] != _check(fields):
            raise ValueError("the check fails")
        json.dumps(fields, ensure_ascii=False).encode()  # half an emoji cannot be stored
        file = read_as(_File, upgrade.work(fields))
        questions = list(map(_question, file.questions))
        sheets = [_sheet(sheet, questions) for sheet in file.sheets]
        return Work(fields["format"], file.learner, full_name(file.name), sheets)
    except BadInput as cause:
        raise BadInput(DAMAGED_AT, name=name, cause=cause) from None
    except (LookupError, TypeError, ValueError):
        raise BadInput(DAMAGED, name=name) from None
