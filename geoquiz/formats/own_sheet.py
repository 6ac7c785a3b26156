"""Writes our own table, as XLSX or CSV, and the Kahoot sheet."""

import re
from collections.abc import Iterable, Sequence

from geoquiz.formats.delimited import write_rows
from geoquiz.formats.grid import shielded
from geoquiz.formats.headings import OWN
from geoquiz.formats.part_cells import part_cells
from geoquiz.formats.right_options import BETWEEN
from geoquiz.formats.sheet import KIND_NAMES
from geoquiz.formats.workbook import Value, write_workbook
from geoquiz.formats.writing import Writing, number_text
from geoquiz.locale import Catalogue
from geoquiz.questions import Question
from geoquiz.questions.kinds import KINDS, Choice, Locate, Number, Typed
from geoquiz.questions.kinds.choice import CHOICES
from geoquiz.questions.kinds.parts import InParts
from geoquiz.questions.numbers import readings

# The stricter of the two generations of Kahoot's template.
KAHOOT_QUESTION, KAHOOT_ANSWER, KAHOOT_SECONDS = 95, 60, 30


def joined(texts: Iterable[str]) -> str:
    return f" {BETWEEN} ".join(re.sub(r"([\\|])", r"\\\1", text) for text in texts)


def unambiguous(value: float) -> str:
    """3.142 would be three thousand to a German reader, and 3.1420 is not."""
    text = number_text(value)
    return f"{text}0" if len(readings(text)) > 1 else text


def _figures(values: list[float]) -> Value:
    return values[0] if len(values) == 1 else joined(map(unambiguous, values))


def cells_of(question: Question, words: Catalogue) -> dict[str, Value]:
    """By heading, but for the options."""
    answers = map(words.t, question.answers) if question.kind == "true_false" else question.answers
    cells: dict[str, Value] = {"prompt": question.prompt, "right": joined(answers)}
    if isinstance(question, Number):
        values, margins = map(list, zip(*question.numbers, strict=True))
        cells |= {"right": _figures(values), "tolerance": _figures(margins)}
    if isinstance(question, InParts):
        cells["right"] = ""
    if isinstance(question, Locate) and question.point:
        lat, lon = question.point
        cells |= {"right": "", "latitude": lat, "longitude": lon, "radius": question.radius_km}
    return cells | {"country": question.place, "explanation": question.explanation}


def options_of(question: Question) -> Sequence[str]:
    return part_cells(question) if isinstance(question, InParts) else question.options


def _rows(writing: Writing) -> list[list[Value]]:
    t, questions = writing.words.t, list(writing.each(list(KINDS), "explanation", "country"))
    count, after = max([4, *(len(question.options) for question in questions)]), list(OWN)[3:]
    options = [f"{t(OWN['option'])} {number + 1}" for number in range(count)]
    rows: list[list[Value]] = [
        [t(OWN["kind"]), t(OWN["prompt"]), *options, *(t(OWN[role]) for role in after)]
    ]
    for question in questions:
        writing.lost["marking"] += isinstance(question, Typed) and question.has_own_rules
        writing.lost["order"] += isinstance(question, Choice) and question.keeps_order
        cells, shown = (
            cells_of(question, writing.words),
            () if question.kind == "true_false" else options_of(question),
        )
        padded = [*shown, *[""] * count][:count]
        rows.append(
            [t(KIND_NAMES[question.kind]), question.prompt, *padded, *map(cells.get, after)]
        )
    return rows


def write_xlsx(writing: Writing) -> bytes:
    rows = _rows(writing)
    return write_workbook(rows, [18, 48, *[17] * (len(rows[0]) - 3), 40])


def csv_cell(value: Value, decimal: str) -> str:
    if value is None or isinstance(value, str):
        return shielded(value or "")
    return unambiguous(value).replace(".", decimal)


def write_csv(writing: Writing) -> bytes:
    """As Excel expects it in the teacher's language: with a decimal comma go semicolons."""
    decimal = "," if "," in writing.words.number(0.5) else "."
    rows = [[csv_cell(value, decimal) for value in row] for row in _rows(writing)]
    return write_rows(rows, ";" if decimal == "," else ",")


def write_kahoot(writing: Writing) -> bytes:
    headings: list[Value] = [
        *("", f"Question - max {KAHOOT_QUESTION} characters"),
        *(f"Answer {number} - max {KAHOOT_ANSWER} characters" for number in range(1, 5)),
        *(
            "Time limit (sec) - 5,10,20,30,60,90 or 120 secs",
            "Correct answer(s) - choose at least one",
        ),
    ]
    rows: list[list[Value]] = []
    for question in writing.each(CHOICES):
        options = (
            list(map(writing.words.t, question.options))
            if question.kind == "true_false"
            else question.options
        )
        fits = len(question.prompt) <= KAHOOT_QUESTION and max(map(len, options)) <= KAHOOT_ANSWER
        if not fits or len(options) > 4:
            writing.lost["size"] += 1
            continue
        writing.lost["lines"] += "\n" in question.prompt
        writing.lost["marking"] += len(question.right) > 1 or question.kind == "multi_choice"
        right = ",".join(str(index + 1) for index in question.right)
        rows.append(
            [
                len(rows) + 1,
                " ".join(question.prompt.split()),
                *[*options, "", ""][:4],
                KAHOOT_SECONDS,
                right,
            ]
        )
    return write_workbook(
        [[], ["", writing.title], *[[]] * 5, headings, *rows], [4, 60, *[24] * 6], heading_row=8
    )
