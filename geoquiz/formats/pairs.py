"""Any table, read as two columns: what is asked, and its answer."""

import re

from geoquiz.formats.grid import PREVIEW_ROWS, Grid, Pictured, Row, letter
from geoquiz.formats.headings import OWN
from geoquiz.formats.known_places import heads_countries, is_place
from geoquiz.formats.markup import collapsed, in_lines
from geoquiz.formats.reading import Reading, Wishes
from geoquiz.locale import N_, BadInput
from geoquiz.maps.spelling import fold, word_list, words
from geoquiz.questions.kinds import Typed
from geoquiz.questions.numbers import readings

ROLES = {role: OWN[role] for role in ("prompt", "right")}
TAKEN_FOR_HEADINGS = N_("The row “{text}” was taken for headings.")

ASKED, ANSWERED, OTHER_HEADINGS = map(word_list, ("asked", "answered", "other_headings"))
HEADINGS = ASKED | ANSWERED | OTHER_HEADINGS


def _names_both_columns(row: Row) -> bool:
    """As "Member state" and "Capital city (2024)" do."""
    said = [words(cell) for cell in row.cells if cell]
    short = all(len(each) <= 3 for each in said)
    return len(said) == 2 and short and bool(ASKED & set(said[0]) and ANSWERED & set(said[1]))


def _is_header(rows: list[Row]) -> bool:
    first, *rest = rows[:20]
    if _names_both_columns(first):
        return True
    # In "Ghana, English" and "Nile, river" the second word is an answer.
    known = [fold(cell) in HEADINGS for cell in first.cells]
    is_headed = known[0] or sum(known) > 1 or ANSWERED.intersection(map(fold, first.cells))
    if is_headed and sum(known) >= 1 + (len(known) > 3) and not is_place(first.cells[0]):
        return True
    # Two words above rows that each ask something.
    asking = sum(any(cell.endswith("?") for cell in row.cells) for row in rest)
    if asking >= max(1, 0.8 * len(rest)) and all(
        re.fullmatch(r"[^\W\d]+", c) for c in first.cells if c
    ):
        return True
    # Words above a column of numbers.
    columns = ((cell, [row.cell(index) for row in rest]) for index, cell in enumerate(first.cells))
    return len(rest) > 1 and (
        any(cell and not readings(cell) and all(map(readings, below)) for cell, below in columns)
        or heads_countries(first, rest)
    )


def _usual_columns(header: Row | None, rows: list[Row]) -> tuple[int, int] | None:
    filled = sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})
    counts_rows = [row.cell(filled[0]) for row in rows[:5]] if filled else []
    if len(filled) == 3 and all(cell.rstrip(".").isdecimal() for cell in counts_rows):
        filled = filled[1:]
    names = [fold(cell) for cell in header.cells] if header else []
    asked, answered = (
        [index + 1 for index, name in enumerate(names) if name in known]
        for known in (ASKED, ANSWERED)
    )
    if len(asked) == len(answered) == 1:
        return asked[0], answered[0]
    return (filled[0] + 1, filled[1] + 1) if len(filled) == 2 else None


def columns_in(by_role: dict[str, list[int]]) -> tuple[int, int] | None:
    """Returns the question's and the answer's, from 1, if no other column is to be read."""
    is_pair = by_role.keys() == ROLES.keys() and sum(map(len, by_role.values())) == 2
    return (by_role["prompt"][0] + 1, by_role["right"][0] + 1) if is_pair else None


def _pair(row: Row, asked: int, answered: int) -> Typed:
    """Where the answer is only a picture, the picture is what is asked."""
    if isinstance(row.cell(answered), Pictured) and not row.cell(answered):
        asked, answered = answered, asked
    prompt, answer = row.cell(asked), row.cell(answered)
    picture = prompt.picture() if isinstance(prompt, Pictured) else ""
    if not answer or not (prompt or picture):
        raise BadInput(
            N_("column {column} is empty."), column=letter(asked if answer else answered)
        )
    return Typed(in_lines(prompt), accepted=(collapsed(answer),), picture=picture)


def read(grid: Grid, reading: Reading, wishes: Wishes) -> None:
    rows = grid.rows
    start = next(
        (index for index, row in enumerate(rows[:6]) if sum(map(bool, row.cells)) > 1), None
    )
    start = next((index for index, row in enumerate(rows[:4]) if _names_both_columns(row)), start)
    if start is None and not any(len(row.cells) > 1 for row in rows):
        message = N_(
            "{name} holds no question that geoquiz can read."
            " A table needs two columns: the question and its answer."
        )
        raise BadInput(message, name=reading.name)
    has_header = wishes.has_header
    if wishes.heading_row is not None:
        start, has_header = max(0, grid.index_of(wishes.heading_row)), wishes.heading_row > 0
    if start:
        reading.title = reading.title or " ".join(rows[0].cells).strip()
        reading.note(
            N_("The text above the table, from “{text}” on, was taken for a title."),
            text=" ".join(rows[0].cells).strip()[:60],
        )
    rows = rows[start:]
    reading.count(len(rows) - 1)
    has_header = _is_header(rows) if has_header is None else has_header
    reading.preview = [[cell[:60] for cell in row.cells] for row in rows[:PREVIEW_ROWS]]
    header, rows = (rows[0], rows[1:]) if has_header else (None, rows)
    reading.columns = wishes.columns or _usual_columns(header, rows)
    roles = dict(zip((at - 1 for at in reading.columns or ()), ("prompt", "right"), strict=False))
    reading.layout = reading.layout or grid.laid_out(roles, header)
    if not reading.columns:
        return  # the teacher is asked
    width = grid.width
    if not all(1 <= column <= width for column in reading.columns) or len(set(reading.columns)) < 2:
        message = N_("{name} has {count} columns. Choose two different ones among them.")
        raise BadInput(message, name=reading.name, count=width)
    if header:
        reading.note(TAKEN_FOR_HEADINGS, text=" | ".join(header.cells)[:60])
    asked, answered = (column - 1 for column in reading.columns)
    for row in rows:
        if header and row.cells == header.cells:
            continue
        with reading.item(grid.where(row)):
            reading.add(_pair(row, asked, answered))
