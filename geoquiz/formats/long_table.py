"""A table with a row for each option, and a column that says whether that one is right."""

from geoquiz.formats.grid import Grid, Row
from geoquiz.formats.headings import Headings
from geoquiz.formats.sheet import side_of
from geoquiz.questions.response import MOST_OPTIONS

FEWEST_REPEATS = 0.4  # of the rows go on with the question above


def widened(grid: Grid, headings: Headings) -> tuple[Grid, Headings] | None:
    """Returns it with a row for each question, if it is such a table."""
    prompt, flag, rows = (
        headings.first("prompt"),
        headings.first("right"),
        grid.rows[headings.row + 1 :],
    )
    if prompt is None or flag is None or len(headings.columns.get("option", [])) > 1:
        return None
    texts = (
        at
        for at in range(prompt + 1, grid.width)
        if at != flag and all(row.cell(at) for row in rows)
    )
    option = headings.columns.get("option", [next(texts, None)])[0]
    groups: list[list[Row]] = []
    for row in rows:
        is_same = groups and row.cell(prompt) in ("", groups[-1][0].cell(prompt))
        groups += [] if is_same else [[]]
        groups[-1].append(row)
    if option is None or len(rows) - len(groups) < FEWEST_REPEATS * len(rows) or not rows:
        return None
    sides = {
        text: side_of(text) if text.lower() != "x" else 0
        for text in {row.cell(flag) for row in rows} - {""}
    }
    if None in sides.values() or not sides:
        return None

    def wide(group: list[Row]) -> Row:
        rights = ",".join(
            str(n) for n, row in enumerate(group, 1) if sides.get(row.cell(flag)) == 0
        )
        options = (row.cell(option) for row in group[: MOST_OPTIONS + 1])
        return Row(group[0].number, [group[0].cell(prompt), rights, *options])

    columns = {"prompt": [0], "right": [1], "option": list(range(2, MOST_OPTIONS + 3))}
    return Grid(list(map(wide, groups)), grid.sheet), Headings(-1, columns, True)
