"""CSV, TSV and pasted text: finds the separator, and cuts the text into cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from geoquiz.formats.grid import Grid, Row, tidy, unshielded
from geoquiz.formats.headings import find_headings
from geoquiz.formats.reading import MOST_ROWS, Reading, Wishes
from geoquiz.locale import N_

# The less likely a sign is inside a cell, the earlier it stands. The later ones take no quoting.
QUOTED = ("\t", ";", "|", ",")
LOOSE = (" -> ", " → ", " = ", " – ", " - ", ": ", "  ")
NAMES = {"\\t": "\t", "tab": "\t", "\\n": "\n"}
SAMPLE_ROWS = 200
MARKDOWN_RULE = re.compile(r"^[ |:]*+---[-| :]*+$", re.M)


def _records(text: str, separator: str) -> Iterator[Row]:
    lines = text.split("\n")
    at = 0
    while at < len(lines):
        start, cells = at, lines[at].split(separator)
        if len(separator) == 1 and '"' in lines[at]:
            # A quoted cell may run over several lines. A quote that never closes is only text.
            following = (f"{lines[n]}\n" for n in range(at, min(at + 60, len(lines))))
            reader = csv.reader(
                following, delimiter=separator, strict=True, skipinitialspace=separator != " "
            )
            try:
                cells, at = next(reader), at + reader.line_num - 1
            except csv.Error:
                cells = [
                    cell.strip()[1:-1] if re.fullmatch(r'\s*"[^"]*"\s*', cell) else cell
                    for cell in cells
                ]
        at += 1
        if any(map(str.strip, cells)):
            yield Row(start + 1, cells)


def _separator(text: str) -> str:
    sample = text[:100_000]
    shares = {}
    for separator in (*QUOTED, *LOOSE):
        rows = list(islice(_records(sample, separator), SAMPLE_ROWS)) if separator in sample else []
        if separator in QUOTED and find_headings([Row(n, tidy(cells)) for n, cells in rows[:30]]):
            return separator
        widths = Counter(len(row.cells) for row in rows)
        shares[separator] = 1 - widths[1] / len(rows) if rows else 0
    best = max(shares.values())
    return next(separator for separator, share in shares.items() if share >= 0.75 * best)


def split_rows(text: str, reading: Reading, wishes: Wishes) -> Grid:
    separator, cards = (
        NAMES.get(given, given) for given in (wishes.separator, wishes.card_separator)
    )
    if hint := re.match(r'"?sep=(.)"?[;,\t]*\n', text):
        separator, text = separator or hint[1], text[hint.end() - 1 :]
    one_line = text.strip()
    if (
        not cards
        and separator != ";"
        and "\n" not in one_line
        and all(re.search("[,\t]", card) for card in one_line.strip(";").split(";"))
    ):
        cards = ";"  # Quizlet's other preset
    if cards and cards != "\n":
        text = (
            "\n".join(card.replace("\n", " ") for card in text.split(cards))
            if cards in text
            else text
        )
    reading.count_lines(text, MOST_ROWS)
    separator = separator if separator.strip('"\n\r') else _separator(text)
    rows = list(_records(re.sub(MARKDOWN_RULE, "", text) if separator == "|" else text, separator))
    widths = {len(row.cells) for row in rows} - {1}
    # Quizlet quotes nothing, so whatever follows the first separator is all the definition.
    ragged = 2 in widths and len(widths) > 1 and separator == ","
    overcut = (ragged or separator not in QUOTED) and max(widths, default=2) > 2
    is_told = wishes.columns or len(wishes.roles) > 2
    if overcut and not is_told and not find_headings([Row(n, tidy(c)) for n, c in rows[:30]]):
        reading.note(
            N_("Some lines hold the separator more than once. They were cut at the first.")
        )
        rows = [Row(n, [cells[0], separator.join(cells[1:]).rstrip(", ")]) for n, cells in rows]
    return Grid(
        [Row(n, kept) for n, cells in rows if (kept := [*map(unshielded, tidy(cells))])],
        separator=separator,
    )


def write_rows(rows: list[list[str]], separator: str) -> bytes:
    """With the mark and the line ends that Excel expects."""
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue().encode("utf-8-sig")
