"""Tells a question file's format from its content, and reads it."""

import gc
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from geoquiz.formats import aiken, anki, gift, jupyterquiz, moodle_xml, pairs
from geoquiz.formats.delimited import split_rows
from geoquiz.formats.grid import Grid
from geoquiz.formats.headings import find_headings
from geoquiz.formats.markup import TOO_DEEP
from geoquiz.formats.reading import (
    DEEPEST_NESTING,
    LARGEST_FILE,
    LARGEST_XML,
    PastLimit,
    Reading,
    Wishes,
)
from geoquiz.formats.sheet import SheetReader
from geoquiz.formats.text import decode
from geoquiz.formats.workbook import NO_WORKBOOK, read_workbook
from geoquiz.locale import N_, BadInput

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


def read_grids(grids: list[Grid], reading: Reading, wishes: Wishes) -> None:
    """Every sheet is read if its headings say how, and otherwise those laid out like the first."""
    if not grids or not grids[0].rows:
        raise BadInput(N_("{name} is empty."), name=reading.name)
    headed = [(grid, None if wishes.columns else find_headings(grid.rows)) for grid in grids]
    widths = [max(len(row.cells) for row in grid.rows) for grid in grids]
    wanted = next((width for width in widths if width > 1), 1)
    for (grid, headings), width in zip(headed, widths, strict=True):
        if headings:
            SheetReader(grid, headings, reading).read()
        elif width == wanted and not any(found for _, found in headed):
            first = reading.preview
            pairs.read(grid, reading, wishes)
            reading.preview = first or reading.preview
        else:
            reading.notes.append(
                BadInput(
                    N_(
                        "The sheet “{sheet}” was not read:"
                        " its columns are not those of the questions."
                    ),
                    sheet=grid.sheet,
                )
            )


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


@without_collections()
def read_questions(content: bytes, name: str, wishes: Wishes) -> Reading:
    check_size(content, name)
    reading = Reading(name)
    if content.startswith(b"PK\x03\x04"):
        reading.format, grids = read_workbook(content, name)
        read_grids(grids, reading, wishes)
        return reading
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput(NO_WORKBOOK, name=name)
    # Text copied from a chat comes fenced.
    text = re.sub(r"\A\s*```\w*(?=\n)|\n```\s*\Z", "", decode(content))
    if (
        text.startswith(("%PDF", "{\\rtf"))
        or len(re.findall("[\x00-\x08\x0e-\x1a]", text[:2000])) > 2
    ):
        raise BadInput(NO_QUESTIONS, name=name)
    told = wishes.separator or wishes.card_separator
    if (parsed := json_in(text, name)) is not None:
        if not isinstance(parsed, list):
            raise BadInput(NO_QUESTIONS, name=name)
        reading.format = "jupyterquiz"
        jupyterquiz.read(parsed, reading)
    elif re.match(r"\s*<(?:\?xml|!--|!DOCTYPE|quiz\b|html\b)", text, re.I):
        if "<quiz" not in text[:20_000]:
            raise BadInput(NO_QUESTIONS, name=name)
        reading.format = "moodle"
        moodle_xml.read(text, reading)
    elif anki.is_anki(text):
        reading.format = "anki"
        anki.read(text, reading, wishes)
    elif not told and (aiken.is_aiken(text) or gift.is_gift(text)) and not _is_table(text):
        reading.format, read = (
            ("gift", gift.read)
            if gift.is_gift(text) and not aiken.is_aiken(text)
            else ("aiken", aiken.read)
        )
        read(text, reading)
    else:
        reading.format = "table"
        read_grids([split_rows(text, reading, wishes)], reading, wishes)
    return reading
