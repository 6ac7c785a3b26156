"""The one way into a table, for questions and class lists, with whatever the teacher has said."""

import re

from geoquiz.formats import pairs
from geoquiz.formats.grid import Grid, letter
from geoquiz.formats.guessing import completed, guessed
from geoquiz.formats.headings import OWN, Headings, find_headings
from geoquiz.formats.long_table import widened
from geoquiz.formats.reading import Reading, Wishes
from geoquiz.formats.right_options import named, options_within
from geoquiz.formats.sheet import SheetReader
from geoquiz.formats.text import ENCODINGS, decode, encoding_of
from geoquiz.locale import N_, BadInput, Refusal

ROLES = {
    **pairs.ROLES,
    "option": OWN["option"],
    "wrong": N_("Wrong answer"),
    **OWN,
}


def text_in(content: bytes, reading: Reading, wishes: Wishes, of_names: bool = False) -> str:
    reading.encoding = wishes.encoding or encoding_of(content, reading.lang, of_names)
    if not wishes.encoding and not reading.encoding.startswith("utf"):
        message = N_(
            "The text was read as {encoding}. If letters look wrong, choose another encoding."
        )
        reading.note(message, encoding=ENCODINGS.get(reading.encoding, reading.encoding))
    # Text copied from a chat comes fenced.
    return re.sub(r"\A\s*```\w*(?=\n)|\n```\s*\Z", "", decode(content, reading.encoding))


def chosen_sheets(grids: list[Grid], reading: Reading, wishes: Wishes) -> list[Grid]:
    if not grids or not grids[0].rows:
        raise BadInput(N_("{name} is empty."), name=reading.name)
    reading.sheets = [grid.sheet for grid in grids if grid.sheet]
    if wishes.sheet and wishes.sheet not in reading.sheets:
        message = N_("{name} has no sheet “{sheet}”. Choose one of: {choices}.")
        raise BadInput(
            message, name=reading.name, sheet=wishes.sheet, choices=", ".join(reading.sheets) or "–"
        )
    return [grid for grid in grids if wishes.sheet in ("", grid.sheet)]


def columns_by_role(roles: tuple[str, ...], known: dict[str, str]) -> dict[str, list[int]]:
    columns: dict[str, list[int]] = {}
    for at, role in enumerate(roles):
        if role and role not in known:
            message = N_("A column cannot be “{role}”. Choose among: {choices}.")
            raise BadInput(message, role=role, choices=", ".join(known))
        columns.setdefault(role, []).append(at)
    return {role: each for role, each in columns.items() if role}


def _named(grid: Grid, heading_row: int | None) -> Headings | None:
    if heading_row is None:
        return find_headings(grid.rows)
    index = grid.index_of(heading_row)
    found = find_headings(grid.rows[index : index + 1]) if index >= 0 else None
    return found and found._replace(row=index)


def _told(grid: Grid, wishes: Wishes) -> Headings:
    """With no word on the headings, they are where they would be without any on the columns."""
    found = _named(grid, wishes.heading_row) or guessed(grid, wishes.heading_row)
    index = found.row if found else grid.index_of(wishes.heading_row or 0)
    return Headings(index, columns_by_role(wishes.roles, ROLES), bool(found and found.by_position))


def _headings(grid: Grid, reading: Reading, wishes: Wishes) -> Headings | None:
    if wishes.roles:
        return _told(grid, wishes)
    headed = _named(grid, wishes.heading_row)
    found = completed(grid, headed) if headed else guessed(grid, wishes.heading_row)
    if found and found != headed and "right" in found.columns:
        said = {role: ", ".join(map(letter, found.columns.get(role, []))) for role in ROLES}
        message = N_(
            "Going by what they hold, column {prompt} was taken for the question,"
            " {option} for its options, and {right} for the right answer."
        )
        heading = grid.rows[found.row].cell(found.first("right"))[:30] if found.row >= 0 else ""
        said["right"] += f" ({heading})" * bool(heading)
        reading.note(
            message, **said | {"option": said["option"] or said["wrong"] or said["prompt"]}
        )
    if found and not headed and found.row >= 0:
        reading.note(pairs.TAKEN_FOR_HEADINGS, text=" | ".join(grid.rows[found.row].cells)[:60])
    return found


def _as_pairs(grid: Grid, wishes: Wishes) -> Wishes:
    """A question and an answer alone make pairs, which can be given options."""
    columns = pairs.columns_in(columns_by_role(wishes.roles, ROLES))
    if not columns:
        return wishes
    rows = (
        (row.cell(columns[1] - 1), options_within(row.cell(columns[0] - 1))[1])
        for row in grid.rows[:20]
    )
    return (
        wishes
        if any(each and named(right, each) for right, each in rows)
        else wishes._replace(columns=columns)
    )


def _of_a_sheet(grid: Grid, shown: Grid, reading: Reading, wishes: Wishes) -> Headings | None:
    """What the teacher says is about the sheet that they see, and any with the same first row."""
    if wishes.columns:
        return None
    is_meant = grid.rows[0].cells == shown.rows[0].cells
    return _headings(
        grid, reading, wishes if is_meant else wishes._replace(roles=(), heading_row=None)
    )


def read_grids(grids: list[Grid], reading: Reading, wishes: Wishes) -> None:
    """Every sheet is read if it says how, and otherwise those laid out like the first."""
    grids = chosen_sheets(grids, reading, wishes)
    wishes, wanted = _as_pairs(grids[0], wishes), next((g.width for g in grids if g.width > 1), 1)
    headed = [_of_a_sheet(grid, grids[0], reading, wishes) for grid in grids]
    for grid, headings in zip(grids, headed, strict=True):
        if headings:
            heading = grid.rows[headings.row] if headings.row >= 0 else None
            reading.layout = reading.layout or grid.laid_out(headings.roles, heading)
            if wide := widened(grid, headings):
                reading.note(N_("The rows that share a question were taken for its options."))
            if "prompt" in headings.columns:
                SheetReader(*wide or (grid, headings), reading, wishes.first_is_right).read()
        elif grid.width == wanted and not any(headed):
            first = reading.preview
            pairs.read(grid, reading, wishes)
            reading.preview = first or reading.preview
        else:
            message = N_(
                "The sheet “{sheet}” was not read: its columns are not those of the questions."
            )
            reading.notes.append(Refusal(message, sheet=grid.sheet))
    if reading.lacks_right and wishes.first_is_right:
        reading.note(N_("The first option was taken as the right one."))
    elif reading.lacks_right:
        reading.note(N_("No column says which option is right. If it is always the first, say so."))
