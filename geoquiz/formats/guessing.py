"""Works out from what a table's columns hold which are its options, and which its right answer."""

import re
from collections.abc import Iterator, Sequence
from statistics import mean
from typing import NamedTuple

from geoquiz.formats.grid import Grid, Row
from geoquiz.formats.headings import Headings, role_of
from geoquiz.formats.right_options import (
    OTHER_ALPHABETS,
    list_mark,
    listed,
    named,
    numbered,
    options_within,
    quoted,
)
from geoquiz.maps.spelling import word_list, words
from geoquiz.questions.response import MOST_OPTIONS

SAMPLE = 60
MOST = 0.8  # of the rows must agree
TITLE_ROWS = 10
MOST_WRONG = 3
POINTER = re.compile(r"(?:[A-Ja-jА-Да-дΑ-Δα-δأابجد]|\d\d?)(?:[\s,;.&|]+(?:[A-Ja-j]|\d))*[.)]?")
NUMBER = re.compile(r"[-+]?[\d\s.,]+%?")

NO_ANSWERS = word_list("no_answers")  # such a column holds small numbers too


class Guess(NamedTuple):
    merit: float
    right: int
    options: list[int]


def _share(facts: Sequence[object]) -> float:
    return sum(map(bool, facts)) / len(facts) if facts else 0


class Columns:
    def __init__(self, rows: Sequence[Row], above: Row) -> None:
        """`above` is the row of headings, or may be."""
        self.rows, self.above = rows, above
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

    def with_the_one_before(self, options: list[int], prompt: int) -> list[int]:
        """Columns headed "Wrong 1, Wrong 2", in any language, have the right answer before them."""
        before, cells = options[0] - 1, self.filled[options[0] - 1]
        is_varied = len(set(cells)) >= MOST * len(self.rows)  # as a topic is not
        is_one = before > prompt and is_varied and self._is_another_option(before, options[0])
        return [before] * (is_one and len(options) <= MOST_WRONG) + options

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
        # "Europe, America, Asia" is a fact, and a number beside it need point at nothing.
        is_plain = len(options) > 1 or role_of(self.above.cell(options[0])) in ("option", "right")
        if len(options) == 1:
            rows = [(cell, texts) for cell, texts in rows if texts[0] or not is_plain]
            mark = list_mark([(cell, texts[0]) for cell, texts in rows])
            rows = [(cell, listed(texts[0], mark)) for cell, texts in rows]
            if _share([texts[1:] for _, texts in rows]) < MOST:
                return None
        rows = [(cell, texts) for cell, texts in rows if len(cell) < 300 and any(texts)]
        repeated = [quoted(cell, texts) if cell else () for cell, texts in rows]
        start = int("0" not in self.filled[right])
        pointed = [numbered(cell, texts, start) for cell, texts in rows]
        variety = min(len(set(self.filled[right])), MOST_OPTIONS) / MOST_OPTIONS
        if _share(repeated) >= MOST and (is_asked or len(set(repeated) - {()}) > 1):
            goes_on = bool(quoted(self.above.cell(right), [self.above.cell(at) for at in options]))
            return Guess(4 + _share(repeated) + goes_on + right / 1000, right, options)
        counts_rows = self.filled[right] == [str(n + 1) for n in range(len(self.rows))]
        is_lettered = not self.is_like(right, NUMBER)
        is_asked = is_asked or (is_lettered and len(options) > 2)
        if (
            _share(pointed) < MOST
            or not (is_asked and (is_plain or is_lettered))
            or (counts_rows and right < options[0])
        ):
            return None
        away = min(abs(right - at) for at in options)
        return Guess(2 * is_lettered + variety - away / 100, right, options)


def _guesses(columns: Columns, known: dict[str, list[int]], is_asked: bool) -> Iterator[Guess]:
    prompt, taken = known["prompt"][0], {at for each in known.values() for at in each}
    free = [at for at, cells in enumerate(columns.filled) if cells and at not in taken]
    likely = [at for at in free if NO_ANSWERS.isdisjoint(words(columns.above.cell(at)[:60]))]
    for right in known.get("right", likely):
        run = columns.run_after(prompt, taken | {right})
        if "right" in known and "option" not in known and columns.is_like(right, NUMBER):
            # Beside "Answer: 2", columns headed Topic and Difficulty are no options.
            is_series = set(run) <= set(_numbered_headings(columns.above))
            run = run if is_series or not any(map(columns.above.cell, run)) else []
        lists = [[at] for at in free if at != right and "right" in known]
        for options in [known["option"]] if "option" in known else filter(None, [run, *lists]):
            if guess := columns.guess(right, options, is_asked):
                yield guess


def _further_rights(columns: Columns, guess: Guess) -> list[int]:
    """Socrative has a column, with no heading, for each right answer."""
    rights = [guess.right]
    for at in range(guess.right + 1, len(columns.filled)):
        is_letters = columns.is_like(at, POINTER) and not columns.is_like(at, NUMBER)
        if not is_letters or columns.above.cell(at):
            break
        rights.append(at)
    return rights


def _with_wrong_ones(rows: Sequence[Row], headings: Headings) -> Headings:
    """Options that follow the right answer, and never hold it, are the wrong ones."""
    known = dict(headings.columns)
    right, options = known["right"][0], known["option"]
    answered = [(row.cell(right), [row.cell(at) for at in options]) for row in rows]
    is_among = any(
        not cell or POINTER.fullmatch(cell) or named(cell, texts) for cell, texts in answered
    )
    if is_among or len(rows) < 2 or len(options) < 2 or right > min(options):
        return headings
    known["wrong"] = known.pop("option")
    return headings._replace(columns=known)


def completed(grid: Grid, headings: Headings) -> Headings:
    """Adds the options or the right answer, where the headings name only one of the two."""
    rows, known = grid.rows[headings.row + 1 :][:SAMPLE], headings.columns
    if not rows or known.keys() & {"wrong", "latitude"}:
        return headings
    if {"option", "right"} <= known.keys():
        return _with_wrong_ones(rows, headings)
    columns = Columns(rows, grid.rows[headings.row])
    if max(at for each in known.values() for at in each[:1]) >= len(columns.filled):
        return headings
    if not (guess := max(_guesses(columns, known, is_asked=True), default=None)):
        return headings
    rights = _further_rights(columns, guess)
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
        if found := re.fullmatch(
            r"(\D{2,30}?|)[ _-]?([A-J]|\d)", cell.upper().translate(OTHER_ALPHABETS)
        ):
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
        or (
            prompt := (
                columns := Columns(rows, grid.rows[start - 1] if start else Row(0, []))
            ).prompt()
        )
        is None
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
        if "option" not in known:
            return None
        known["option"] = columns.with_the_one_before(options, prompt)
        return Headings(start - 1, known, False)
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
