"""A table's cells, from whatever file they came."""

from typing import NamedTuple

from geoquiz.formats.reading import MOST_COLUMNS
from geoquiz.formats.writing import number_text
from geoquiz.locale import N_, Refusal

STRAY = str.maketrans("\N{NBSP}", " ", "\u200b\ufeff\u00ad")
FORMULA_START = ("=", "+", "-", "@", "\t", "\r")


class Figure(str):
    """A cell that its spreadsheet holds as a number, so that its point is a decimal point."""

    @classmethod
    def of(cls, value: float) -> "Figure":
        return cls(number_text(float(f"{value:.15g}")))


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""


class Grid(NamedTuple):
    rows: list[Row]  # only those that hold something
    sheet: str = ""
    separator: str = ""

    def where(self, row: Row) -> Refusal:
        if self.sheet:
            return Refusal(N_("sheet “{sheet}”, row {row}"), sheet=self.sheet, row=row.number)
        return Refusal(N_("row {row}"), row=row.number)


def letter(index: int) -> str:
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def shielded(text: str) -> str:
    """For a CSV file, where a spreadsheet would run "=1+1" as a formula."""
    return f"'{text}" if text.lstrip("' ").startswith(FORMULA_START) else text


def unshielded(text: str) -> str:
    return text[1:] if text.startswith("'") and shielded(text) != text else text


def tidy(cells: list[str]) -> list[str]:
    """Without stray spaces and marks, or empty cells at the end."""

    kept = [
        cell
        if isinstance(cell, Figure)
        else (cell if cell.isascii() else cell.translate(STRAY)).strip()
        for cell in cells[:MOST_COLUMNS]
    ]
    while kept and not kept[-1]:
        kept.pop()
    return kept
