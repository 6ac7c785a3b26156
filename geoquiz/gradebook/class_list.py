"""Reads a class list, pasted or as a school's platform exports it."""

import re
from collections import Counter
from collections.abc import Sequence

from geoquiz.formats import unread
from geoquiz.formats.delimited import split_rows
from geoquiz.formats.detect import check_size
from geoquiz.formats.grid import Grid, Row, letter
from geoquiz.formats.reading import Reading, Wishes
from geoquiz.formats.tables import chosen_sheets, columns_by_role, text_in
from geoquiz.formats.workbook import is_workbook, read_workbook
from geoquiz.locale import N_, BadInput
from geoquiz.locale.profile import pattern
from geoquiz.maps.spelling import word_list, word_table, words
from geoquiz.names import tidy, visible
from geoquiz.records.classes import full_name

MOST_MEMBERS = 1200
LONGEST_IDENTIFIER = 100
NAME_WORDS, PUPIL_WORDS, OF_A_NAME = map(word_list, ("name", "pupil", "of_a_name"))
WHOLE_NAME, OTHERS_WORDS = word_list("whole_name"), word_list("not_a_pupil")
IDENTIFIER_WORDS = list(map(frozenset, word_table("identifiers").values()))
ROLES = {"name": N_("Name"), "school_id": N_("Identifier")}
NO_PUPIL = re.compile(pattern("no_pupil"), re.I)
FORM = re.compile(r"(?:year |y)?\d\d?(?:e|[eè]me|[º°.])? ?[a-z]{1,3}\d?", re.I)
TITLE_LINES = 10  # that may stand above the headings
IDENTIFIER = re.compile(r"\S*[\d@]\S*")
DATE = re.compile(r"\d{1,4}[./-]\d\d?[./-]\d{1,4}")
ONE_LINE = re.compile(r"(?:[^\d\t\n,;@]{1,60},){2,}[^\d\t\n,;@]{0,60}")  # as in "Ana, Bo, Cy"
NUMBERING = re.compile(r"^ *(?:\d{1,4}[.)] +|[-•*] +)", re.M)

Pupils = list[tuple[str, str]]  # each one's name and school identifier


def _said(heading: str) -> set[str]:
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:100])
    return set(words(parted.replace("#", " number ")))


def _name_columns(row: Row) -> list[int]:
    """The whole heading must be of a name, which "Teacher name" and "Name the rivers" are not."""
    naming, said = NAME_WORDS | PUPIL_WORDS | {"first", "last"}, list(map(_said, row.cells))
    found = [at for at, each in enumerate(said) if each & naming and each <= naming | OF_A_NAME]
    # A whole name may stand beside its parts.
    parts = [at for at in found if said[at] - WHOLE_NAME - PUPIL_WORDS]
    return parts if len(parts) > 1 else found


def _grid_of(text: str, reading: Reading, wishes: Wishes) -> Grid:
    """A comma is part of "Dupont, Marie", unless the list is plainly in columns."""

    def cut(lines: str, separator: str) -> Grid:
        return split_rows(lines, reading, Wishes((1, 2), separator, card_separator="\n"))

    text = NUMBERING.sub("", text)
    if wishes.separator:
        return cut(text, wishes.separator)
    # The headings say how it is cut, whatever a cell further down may hold.
    for mark in "\t;,":
        if any(
            row.cells[1:] and _name_columns(row)
            for row in cut(text[:20_000], mark).rows[:TITLE_LINES]
        ):
            return cut(text, mark)
    if ONE_LINE.fullmatch(text.strip()[:20_000]):
        text = text.replace(",", "\n")
    if "\t" in text or ";" in text:
        lines = (each if "\t" in each else each.replace(";", "\t") for each in text.split("\n"))
        return cut("\n".join(lines), "\t")
    cells = (cell for row in cut(text, ",").rows if row.cells[1:] for cell in row.cells)
    return cut(text, "," if any(IDENTIFIER.fullmatch(cell[:100]) for cell in cells) else "\t")


def _column(rows: Sequence[Row], index: int) -> list[str]:
    return [row.cell(index)[:200] for row in rows if row.cell(index)]


def _is_varied(cells: list[str]) -> bool:
    """A class or a year repeats. One identifier may, by mistake."""
    return 2 * len(set(cells)) > len(cells) > 0


def _likeliest(columns: list[int], rows: Sequence[Row]) -> list[int]:
    """One that only counts the rows comes last."""

    def counts(cells: list[str]) -> bool:
        return cells == [str(number) for number in range(1, len(cells) + 1)]

    return sorted(columns, key=lambda index: counts(_column(rows, index)))[:1]


def _headed(heading: Row, rows: Sequence[Row]) -> dict[str, list[int]]:
    said, names = list(map(_said, heading.cells)), _name_columns(heading)
    found = [
        (rank, index)
        for rank, kind in enumerate(IDENTIFIER_WORDS)
        for index, each in enumerate(said)
        if kind & each and not each & OTHERS_WORDS and _column(rows, index)
    ]
    plain = [index for rank, index in found if rank < 2]
    others = [index for _, index in found if _is_varied(_column(rows, index))]
    return {"name": names, "school_id": plain[:1] or _likeliest(others, rows)}


def _unheaded(rows: Sequence[Row]) -> dict[str, list[int]]:
    """Identifiers are codes, addresses or user names."""
    names, codes = list[int](), list[int]()
    for index in range(max((len(row.cells) for row in rows), default=0)):
        cells = _column(rows, index)
        if all(DATE.fullmatch(c) or FORM.fullmatch(c) or c in tuple("FGHMW") for c in cells):
            continue
        is_login = names and all(cell.islower() and " " not in cell for cell in cells)
        is_capitalised = not all(map(str.islower, _column(rows, names[0]))) if names else False
        is_code = all(map(IDENTIFIER.fullmatch, cells)) or (is_login and is_capitalised)
        has_digits = any(re.search(r"\d", cell) for cell in cells)
        if is_code and _is_varied(cells):
            codes.append(index)
        elif not is_code and (
            not names or (not has_digits and (len(cells) < 3 or _is_varied(cells)))
        ):
            names.append(index)
    codes.sort(key=lambda index: "@" in _column(rows, index)[0])
    names = names or [codes.pop(0) if codes else 0]
    return {"name": names, "school_id": _likeliest(codes, rows)}


def _heading_row(grid: Grid) -> int:
    """In any language, words above a column of codes are headings."""
    if named := next(filter(_name_columns, grid.rows[:TITLE_LINES]), None):
        return named.number
    first, *rest = grid.rows
    columns = ((cell, _column(rest, at)) for at, cell in enumerate(first.cells))
    is_above_codes = any(
        cell
        and not IDENTIFIER.fullmatch(cell[:100])
        and below[1:]
        and all(map(IDENTIFIER.fullmatch, below))
        for cell, below in columns
    )
    return first.number * is_above_codes


def _note_unread(grid: Grid, rows: Sequence[Row], roles: dict[int, str], reading: Reading) -> None:
    if left := [letter(at) for at in range(grid.width) if at not in roles and _column(rows, at)]:
        reading.note(N_("These columns were not read: {columns}."), columns=", ".join(left))


def _pupils(rows: Sequence[Row], columns: dict[str, list[int]], reading: Reading) -> Pupils:
    pupils, first_seen = Pupils(), dict[str, int]()
    for row in rows:
        number, identifier = row.number, "".join(map(row.cell, columns.get("school_id", [])[:1]))
        try:
            name = full_name(" ".join(map(row.cell, columns.get("name", []))))
        except BadInput as cause:
            raise BadInput(N_("Line {line}: {cause}"), line=number, cause=cause) from None
        if (first := first_seen.setdefault(visible(name), number)) != number:
            message = N_("Lines {first} and {line} have the same name, “{name}”. Add an initial.")
            raise BadInput(message, first=first, line=number, name=name)
        pupils.append((name, tidy(identifier[:LONGEST_IDENTIFIER])))
    if twice := [key for key, n in Counter(key for _, key in pupils).items() if key and n > 1]:
        message = N_(
            "Several pupils have the same identifier: {identifiers}. Correct it in the list."
        )
        reading.note(message, identifiers=", ".join(twice[:10]))
    return pupils


def read_list(content: bytes, reading: Reading, wishes: Wishes) -> Pupils:
    """`reading` is told how the table was read, even if that leads to a refusal."""
    check_size(content, reading.name)
    unread.check_document(content, reading.name)
    if is_workbook(content):
        grids = read_workbook(content, reading.name)[1]
    elif not (text := text_in(content, reading, wishes, of_names=True)).strip():
        return []
    else:
        grids = [_grid_of(text, reading, wishes)]
    grids = chosen_sheets(grids, reading, wishes)
    grid = next(
        (each for each in grids if any(map(_name_columns, each.rows[:TITLE_LINES]))), grids[0]
    )
    if len(grid.rows) > MOST_MEMBERS + TITLE_LINES:
        raise BadInput(N_("A class has {limit} pupils at most."), limit=MOST_MEMBERS)
    top = _heading_row(grid) if wishes.heading_row is None else wishes.heading_row
    heading = next((row for row in grid.rows if row.number == top), Row(0, []))
    rows = [row for row in grid.rows if row.number > top and row.cells != heading.cells]
    rows = [row for row in rows if not NO_PUPIL.fullmatch(next(filter(None, row.cells))[:100])]
    is_headed = len(heading.cells) > 1 and _name_columns(heading)
    columns = columns_by_role(wishes.roles, ROLES) or (
        _headed(heading, rows) if is_headed else _unheaded(rows)
    )
    roles = {at: role for role, each in columns.items() for at in each}
    reading.layout = grid.laid_out(roles, heading if heading.cells else None)
    _note_unread(grid, rows, roles, reading)
    if len(reading.sheets) > 1 and not wishes.sheet:
        reading.note(N_("Only the sheet “{sheet}” was read."), sheet=grid.sheet)
    return _pupils(rows, columns, reading)


def read_class_list(text: str) -> Pupils:
    return read_list(text.encode(errors="replace"), Reading(""), Wishes(encoding="utf-8"))
