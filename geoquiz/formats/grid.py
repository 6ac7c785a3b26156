"""A table's cells, from whatever file they came."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from geoquiz.formats.reading import MOST_COLUMNS, Layout
from geoquiz.formats.writing import number_text
from geoquiz.locale import N_, Refusal

PREVIEW_ROWS = 6
STRAY = str.maketrans("\N{NBSP}", " ", "\u200b\ufeff\u00ad")
FORMULA_START = ("=", "+", "-", "@", "\t", "\r")


class Figure(str):
    """A cell that its spreadsheet holds as a number, so that its point is a decimal point."""

    @classmethod
    def of(cls, value: float) -> "Figure":
        return cls(number_text(float(f"{value:.15g}")))


class Pictured(str):
    """A cell that shows a picture too. The picture is unpacked only if its column is asked."""

    picture: Callable[[], str]

    @classmethod
    def of(cls, text: str, picture: Callable[[], str]) -> "Pictured":
        cell = cls(text)
        cell.picture = picture
        return cell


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

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def laid_out(self, roles: Mapping[int, str], heading: Row | None) -> Layout:
        number = heading.number if heading else 0
        shown = sum(row.number <= number for row in self.rows[:30]) + PREVIEW_ROWS
        rows = [(row.number, [cell[:60] for cell in row.cells]) for row in self.rows[:shown]]
        return Layout(rows, [roles.get(at, "") for at in range(self.width)], number, self.sheet)

    def index_of(self, heading_row: int) -> int:
        """Returns the place among its rows of the last that is not below that one, or -1."""
        return sum(row.number <= heading_row for row in self.rows) - 1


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
