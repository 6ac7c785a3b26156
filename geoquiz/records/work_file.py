"""A pupil's progress file and result file. docs/files.md describes both."""

import hashlib
import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from geoquiz.atlas.world import load_world
from geoquiz.formats.text import decode
from geoquiz.locale import N_, BadInput
from geoquiz.questions.labels import UNITS
from geoquiz.questions.question import PROMPTS
from geoquiz.records.answer_log import Sheet
from geoquiz.records.classes import full_name
from geoquiz.sets.set_file import NEWER
from geoquiz.study.cards import SKILLS, Card, Given

PROGRESS, RESULT = "geoquiz-progress", "geoquiz-result"
VERSION = 1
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


def write_work(work: Work) -> str:
    cards = dict.fromkeys(given.card for sheet in work.sheets for given in sheet.answers)
    places = {card: place for place, card in enumerate(cards)}
    sheets = [
        {
            **{"key": sheet.key, "at": int(sheet.held_at), "details": sheet.details},
            "answers": [
                [
                    places[a.card],
                    int(a.at) - int(sheet.held_at),
                    int(a.right),
                    a.choices,
                    a.confused,
                ]
                for a in sheet.answers
            ],
        }
        for sheet in work.sheets
    ]
    fields = {
        **{"format": work.format, "version": VERSION, "learner": work.learner, "name": work.name},
        **{"cards": [list(card) for card in cards], "sheets": sheets},
    }
    return json.dumps(fields | {"check": _check(fields)}, separators=(",", ":")) + "\n"


def _text(value: object, pattern: str = r".{0,5100}") -> str:
    if not isinstance(value, str) or not re.fullmatch(pattern, value, re.S):
        raise ValueError(value)
    return value.encode().decode()


def _time(seconds: object) -> int:
    if type(seconds) is not int or not 0 < seconds < LAST_SECOND:
        raise ValueError(seconds)
    return seconds


def _card(fields: Any) -> Card:
    card = Card(*(_text(field, ".*") for field in fields))
    is_of_the_atlas = card.kind in (*SKILLS, *PROMPTS) and card.country in load_world().countries
    if card.question.fault if card.own else not is_of_the_atlas:
        raise ValueError(card)
    return card


def _confused(value: object) -> str:
    kind, _, key = (option := _text(value)).partition(":")
    if kind in UNITS:
        float(key)
    return option


def _sheet(fields: Any, cards: list[Card]) -> Sheet:
    at, details = _time(fields["at"]), dict(fields["details"])
    for key in ("kind", *(("homework", "title") if details["kind"] == "homework" else ())):
        _text(details[key], ".{1,200}" if key != "title" else ".{0,200}")
    answers = [
        Given(cards[card], _time(at + after), bool(right), int(choices) % 100, _confused(confused))
        for card, after, right, choices, confused in fields["answers"]
    ]
    return Sheet(_text(fields["key"], ".{1,64}"), at, details, answers)


def json_in(content: bytes, name: str, largest: int) -> Any:
    """None if it is no JSON."""
    if len(content) > largest:
        message = N_("{name} is too large. Such a file is {limit} MB at most.")
        raise BadInput(message, name=name, limit=largest // 1_000_000)
    try:
        return json.loads(decode(content))
    except (ValueError, RecursionError):
        return None


def read_work(content: bytes, name: str) -> Work:
    fields = json_in(content, name, LARGEST_WORK)
    if not isinstance(fields, dict) or fields.get("format") not in (PROGRESS, RESULT):
        was_ours = any(mark.encode() in content[:200] for mark in (PROGRESS, RESULT))
        raise BadInput(DAMAGED if was_ours else NOT_WORK, name=name)
    if isinstance(version := fields.get("version"), int) and version > VERSION:
        raise BadInput(NEWER, name=name, found=version)
    try:
        if fields["check"] != _check(fields):
            raise ValueError("the check fails")
        cards = [_card(card) for card in fields["cards"]]
        sheets = [_sheet(sheet, cards) for sheet in fields["sheets"]]
        learner = _text(fields["learner"], r"\w{1,32}")
        return Work(fields["format"], learner, full_name(_text(fields["name"])), sheets)
    except (LookupError, TypeError, ValueError, OverflowError):
        raise BadInput(DAMAGED, name=name) from None
