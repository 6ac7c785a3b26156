"""Tells a question file's format from its content, and reads it."""

import gc
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from geoquiz.formats import aiken, anki, apkg, gaps, gift, jupyterquiz, moodle_xml, qti, unread
from geoquiz.formats.archive import ZIP, opened
from geoquiz.formats.delimited import split_rows
from geoquiz.formats.headings import find_headings
from geoquiz.formats.reading import (
    DEEPEST_NESTING,
    LARGEST_FILE,
    LARGEST_XML,
    PastLimit,
    Reading,
    Wishes,
)
from geoquiz.formats.tables import read_grids, text_in
from geoquiz.formats.workbook import is_workbook, read_workbook
from geoquiz.formats.xml_file import TOO_DEEP, is_well_formed, mended, root_of
from geoquiz.locale import N_, BadInput
from geoquiz.questions.kinds import Typed

NO_QUESTIONS = N_("{name} is not a question file that geoquiz can read. Paste its text instead.")


def size_limit(content: bytes) -> int:
    return LARGEST_XML if b"<quiz" in content[:1000] else LARGEST_FILE


def check_size(content: bytes, name: str) -> None:
    if len(content) > (limit := size_limit(content)):
        message = N_("{name} is too large. A question file is {limit} MB at most.")
        raise PastLimit(message, name=name, limit=limit // 1_000_000)


def json_in(text: str, name: str) -> Any:
    """None if it is not meant as JSON."""
    if not re.match(r'\s*(?:\[\s*[{\[\]]|\{\s*")', text):
        return None
    try:
        parsed = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise BadInput(
            N_("{name}, line {line}: the JSON is damaged there."), name=name, line=error.lineno
        ) from None
    except (RecursionError, ValueError):
        raise PastLimit(TOO_DEEP, name=name, limit=DEEPEST_NESTING) from None
    level = [parsed]
    for _ in range(DEEPEST_NESTING + 1):
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [part for parts in inside for part in parts if isinstance(part, dict | list)]
    if level:
        raise PastLimit(TOO_DEEP, name=name, limit=DEEPEST_NESTING)
    return parsed


def _is_table(text: str) -> bool:
    """A cell may hold braces, or "Answer:"."""
    lines = text[:20_000].split("\n")[:15]
    return any(
        find_headings(split_rows(each, Reading(""), Wishes()).rows)
        for each in lines
        if len(each) < 1000
    )


@contextmanager
def without_collections() -> Iterator[None]:
    """Reading makes many objects and no cycles, so Python's collector would search in vain."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _read_zip(content: bytes, reading: Reading, wishes: Wishes) -> None:
    if content.startswith(ZIP):
        with opened(content, reading.name) as archive:
            if apkg.is_package(archive):
                reading.format = "anki"
                return apkg.read(archive, reading, wishes)
            if not any(name.startswith("xl/") for name in archive.namelist()) and qti.quizzes_in(
                archive
            ):
                reading.format = "qti"
                return qti.read_package(archive, reading)
    reading.format, grids = read_workbook(content, reading.name)
    return read_grids(grids, reading, wishes)


def _read_text(text: str, reading: Reading, wishes: Wishes) -> None:
    name, is_told = reading.name, wishes.separator or wishes.card_separator
    if len(re.findall("[\x00-\x08\x0e-\x1a]", text[:2000])) > 2:
        raise BadInput(NO_QUESTIONS, name=name)
    if (parsed := json_in(text, name)) is not None:
        if not isinstance(parsed, list):
            raise BadInput(NO_QUESTIONS, name=name)
        reading.format = "jupyterquiz"
        jupyterquiz.read(parsed, reading)
    elif (root := root_of(text, name)) in ("quiz", "question"):
        reading.format = "moodle"
        moodle_xml.read(text, reading)
    elif root == qti.ROOT:
        reading.format = "qti"
        qti.read(mended(text), reading)
    elif root in unread.ROOTS or text.lstrip()[:14].lower() == "<!doctype html":
        raise unread.refusal(name, *unread.ROOTS[root if root in unread.ROOTS else "html"])
    elif text.lstrip().startswith("<?xml") or (root and is_well_formed(text, name)):
        raise BadInput(NO_QUESTIONS, name=name)
    elif anki.is_anki(text):
        reading.format = "anki"
        anki.read(text, reading, wishes)
    elif not is_told and gaps.CLOZE.search(text[:200_000]) and not _is_table(text):
        reading.format = "cloze"
        gaps.read(text, reading)
    elif not is_told and aiken.is_aiken(text) and not _is_table(text):
        reading.format = "aiken"
        aiken.read(text, reading)
    elif not is_told and gift.is_gift(text) and not _is_table(text):
        reading.format = "gift"
        gift.read(text, reading)
    else:
        reading.format = "table"
        read_grids([split_rows(text, reading, wishes)], reading, wishes)


def _note_bare_letters(reading: Reading) -> None:
    typed = [question for question in reading.questions if isinstance(question, Typed)]
    if typed and all(re.fullmatch(r"\(?[A-Ja-j][.)]?", each.answers[0]) for each in typed):
        reading.note(
            N_(
                "Every typed answer is a single letter."
                " If the letters stand for options, say which columns hold those."
            )
        )


@without_collections()
def read_questions(content: bytes, name: str, wishes: Wishes, lang: str = "en") -> Reading:
    check_size(content, name)
    reading = Reading(name, lang=lang)
    unread.check_document(content, name)
    if is_workbook(content):
        _read_zip(content, reading, wishes)
    else:
        _read_text(text_in(content, reading, wishes), reading, wishes)
    _note_bare_letters(reading)
    return reading
