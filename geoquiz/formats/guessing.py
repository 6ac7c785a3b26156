"""Works out from what a table's columns hold which are its options, and which its right answer."""

import re
from collections.abc import Iterator, Sequence
from statistics import mean
from typing import NamedTuple

from geoquiz.formats.grid import Grid, Row
from geoquiz.formats.headings import Headings
from geoquiz.formats.right_options import numbered, options_within, quoted
from geoquiz.questions.response import MOST_OPTIONS

SAMPLE = 60
MOST = 0.8  # of the rows must agree
TITLE_ROWS = 10
POINTER = re.compile(r"(?:[A-Ja-j]|\d\d?)(?:[\s,;.&|]+(?:[A-Ja-j]|\d))*[.)]?")
NUMBER = re.compile(r"[-+]?[\d\s.,]+%?")


class Guess(NamedTuple):
    merit: float
    right: int
    options: list[int]


def _share(facts: Sequence[object]) -> float:
    return sum(map(bool, facts)) / len(facts) if facts else 0


class Columns:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        width = max(len(row.cells) for row in rows)
        self._cells = [[row.cell(at)[:200] for row in rows] for at in range(width)]
        self.filled = [list(filter(None, cells)) for cells in self._cells]

    def length(self, at: int) -> float:
        return mean(map(len, self.filled[at] or [""]))

    def asks(self, at: int) -> float:
        """Returns the share of its cells that read like a question."""
        marks = (re.search(r"[?？؟;:…]$|[¿_]|(?:\S+ ){3}", cell) for cell in self._cells[at])
        return _share(list(marks))

    def is_like(self, at: int, pattern: re.Pattern[str]) -> bool:
        return _share(list(map(pattern.fullmatch, self.filled[at]))) >= MOST

    def prompt(self) -> int | None:
        """An explanation may be as long, so the first of the likely ones is taken."""
        full = [at for at, cells in enumerate(self._cells) if _share(cells) >= MOST]
        texts = [at for at in full if self.length(at) > 2 and not self.is_like(at, NUMBER)]
        asking = (
            at for at in texts if _share([cell.endswith("?") for cell in self._cells[at]]) > 0.5
        )
        wordy = (at for at in texts if self.asks(at) >= 0.5)
        return next(iter([*asking, *wordy, *texts]), None)

    def _is_another_option(self, at: int, first: int) -> bool:
        """A time limit, a topic or an explanation may follow the options."""
        is_constant = len(self.filled[at]) > 2 and len(set(self.filled[at])) == 1
        return (
            bool(self.filled[at])
            and not is_constant
            and self.is_like(at, NUMBER) <= self.is_like(first, NUMBER)
            and (not self.is_like(at, POINTER) or self.is_like(first, POINTER))
            and self.length(at) < 2 * self.length(first) + 15
        )

    def run_after(self, prompt: int, taken: set[int]) -> list[int]:
        """Returns the columns side by side, after the question, that could be its options."""
        run: list[int] = []
        for at in range(prompt + 1, len(self.filled)):
            if at not in taken and self._is_another_option(at, run[0] if run else at):
                run.append(at)
            elif len(run) > 1:
                break
            else:
                run = []
        return run[:MOST_OPTIONS] if len(run) > 1 else []

    def guess(self, right: int, options: list[int], is_asked: bool) -> Guess | None:
        """`is_asked` says that the table is known to hold questions."""
        rows = [(row.cell(right), [row.cell(at) for at in options]) for row in self.rows]
        rows = [(cell, texts) for cell, texts in rows if len(cell) < 300 and any(texts)]
        repeated = [quoted(cell, texts) if cell else () for cell, texts in rows]
        start = int("0" not in self.filled[right])
        pointed = [numbered(cell, texts, start) for cell, texts in rows]
        is_varied = len(set(self.filled[right])) > 1
        if _share(repeated) >= MOST and (is_asked or len(set(repeated) - {()}) > 1):
            return Guess(3 + right / 1000, right, options)
        counts_rows = self.filled[right] == [str(n + 1) for n in range(len(self.rows))]
        if _share(pointed) < MOST or not is_asked or (counts_rows and right < options[0]):
            return None
        is_lettered = not self.is_like(right, NUMBER)
        away = min(abs(right - at) for at in options)
        return Guess(2 * is_lettered + is_varied - away / 100, right, options)


def _guesses(columns: Columns, known: dict[str, list[int]], is_asked: bool) -> Iterator[Guess]:
    prompt, taken = known["prompt"][0], {at for each in known.values() for at in each}
    free = [at for at, cells in enumerate(columns.filled) if cells and at not in taken]
    for right in known.get("right", free):
        options = known.get("option") or columns.run_after(prompt, taken | {right})
        if options and (guess := columns.guess(right, options, is_asked)):
            yield guess


def _further_rights(columns: Columns, guess: Guess, heading: Row | None) -> list[int]:
    """Socrative has a column, with no heading, for each right answer."""
    rights = [guess.right]
    for at in range(guess.right + 1, len(columns.filled)):
        is_letters = columns.is_like(at, POINTER) and not columns.is_like(at, NUMBER)
        if not is_letters or (heading and heading.cell(at)):
            break
        rights.append(at)
    return rights


def completed(grid: Grid, headings: Headings) -> Headings:
    """Adds the options or the right answer, where the headings name only one of the two."""
    rows, known = grid.rows[headings.row + 1 :][:SAMPLE], headings.columns
    if not rows or {"option", "right"} <= known.keys() or known.keys() & {"wrong", "latitude"}:
        return headings
    columns = Columns(rows)
    if max(at for each in known.values() for at in each[:1]) >= len(columns.filled):
        return headings
    if not (guess := max(_guesses(columns, known, is_asked=True), default=None)):
        return headings
    rights = _further_rights(columns, guess, grid.rows[headings.row] if headings.row >= 0 else None)
    return headings._replace(columns=known | {"option": guess.options, "right": rights})


def _heading_index(grid: Grid, prompt: int, guess: Guess) -> int:
    """Returns the last row before the first that asks, or has its answer among its options."""
    for index, row in enumerate(grid.rows[: TITLE_ROWS + 1]):
        cell, texts = row.cell(guess.right), [row.cell(at) for at in guess.options]
        is_asking = row.cell(prompt).endswith("?") and all(texts[:2])
        if is_asking or (cell and (quoted(cell, texts) or POINTER.fullmatch(cell))):
            return index - 1
    return -1


def _numbered_headings(row: Row) -> list[int]:
    """Returns the columns headed like "Odpowiedź A, Odpowiedź B", in whatever language."""
    stems: dict[str, list[int]] = {}
    for at, cell in enumerate(row.cells):
        if found := re.fullmatch(r"(\D{2,30}?)[ _-]?([A-Ja-j]|\d)", cell):
            run = stems.setdefault(found[1], [])
            run += [at] * (
                found[2].lower() in ("abcdefghij"[len(run) : len(run) + 1], str(len(run) + 1))
            )
    return next((run for run in stems.values() if len(run) > 1), [])


def guessed(grid: Grid, heading_row: int | None) -> Headings | None:
    """Returns None unless the table plainly holds choices."""
    told = None if heading_row is None else grid.index_of(heading_row)
    wide = [
        index for index, row in enumerate(grid.rows[:TITLE_ROWS]) if sum(map(bool, row.cells)) > 1
    ]
    if not wide:
        return None
    # The first wide row may be the headings, which would spoil a small sample.
    start = told + 1 if told is not None else wide[0] + (len(grid.rows) > wide[0] + 1)
    if (
        not (rows := grid.rows[start:][:SAMPLE])
        or (prompt := (columns := Columns(rows)).prompt()) is None
    ):
        return None
    if _share([options_within(row.cell(prompt))[1] for row in rows]) >= 0.5:
        return _with_options_within(grid, columns, prompt, told)
    options = _numbered_headings(grid.rows[start - 1]) if start else []
    known = {"prompt": [prompt]} | (
        {"option": options} if options and prompt not in options else {}
    )
    is_asked = "option" in known or columns.asks(prompt) >= 0.5
    if not (guess := max(_guesses(columns, known, is_asked), default=None)):
        return Headings(start - 1, known, False) if "option" in known else None
    index = _heading_index(grid, prompt, guess) if told is None else told
    return Headings(index, known | {"option": guess.options, "right": [guess.right]}, False)


def _with_options_within(
    grid: Grid, columns: Columns, prompt: int, told: int | None
) -> Headings | None:
    def points(row: Row, at: int) -> bool:
        options = options_within(row.cell(prompt))[1]
        return bool(
            options
            and row.cell(at)
            and (numbered(row.cell(at), options) or quoted(row.cell(at), options))
        )

    others = range(prompt + 1, len(columns.filled))
    right = next(
        (at for at in others if _share([points(row, at) for row in columns.rows]) >= 0.5), None
    )
    if right is None:
        return None
    first = next(index for index, row in enumerate(grid.rows) if points(row, right))
    return Headings(
        min(first, 1) - 1 if told is None else told, {"prompt": [prompt], "right": [right]}, False
    )
