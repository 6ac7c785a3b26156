"""XLSX and ODS workbooks."""

import re
import warnings
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from geoquiz.formats.delimited import TOO_MANY_ROWS
from geoquiz.formats.grid import Figure, Grid, Row, letter, tidy
from geoquiz.formats.markup import closed_elements
from geoquiz.formats.reading import LARGEST_UNPACKED, MOST_COLUMNS, MOST_ROWS, PastLimit
from geoquiz.formats.writing import xml_safe
from geoquiz.locale import N_, BadInput

NO_WORKBOOK = N_("{name} is damaged, or is no XLSX or ODS workbook. Save it again as one of those.")
TABLE, OFFICE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{n}:1.0}}" for n in ("table", "office", "text")
)

STYLES = "xl/styles.xml"

Value = str | int | float | None


def cell_text(value: object, shown_as: str = "") -> str:
    if isinstance(value, str | bool):
        return str(value)
    if isinstance(value, int | float):
        if value != value:  # pandas' missing value
            return ""
        return f"{Figure.of(100 * value)}%" if shown_as.endswith("%") else Figure.of(value)
    if hasattr(value, "isoformat"):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else str(value)


def _formatted(cell: Any) -> str:
    return cell_text(cell.value, cell.number_format or "")


def _xlsx(content: bytes, name: str, has_percents: bool) -> Iterator[Grid]:
    from openpyxl import load_workbook  # slow to import, and most lessons never need it

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which are not read
        book = load_workbook(BytesIO(content), read_only=True, data_only=True)
        seen = 0
        for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
            sheet.reset_dimensions()  # many programs state them wrongly
            rows = []
            for number, cells in enumerate(sheet.iter_rows(values_only=not has_percents), 1):
                if (seen := seen + 1) > MOST_ROWS:
                    raise PastLimit(TOO_MANY_ROWS, name=name, limit=MOST_ROWS)
                texts = list(map(_formatted if has_percents else cell_text, cells[:MOST_COLUMNS]))
                rows += [Row(number, kept)] if (kept := tidy(texts)) else []
            yield Grid(rows, sheet.title)


def _paragraph(element: Element) -> str:
    blanks = {f"{TEXT}s": " ", f"{TEXT}tab": " ", f"{TEXT}line-break": "\n"}
    inside = (
        blanks.get(child.tag, "") + _paragraph(child) + (child.tail or "") for child in element
    )
    return (element.text or "") + "".join(inside)


def _ods_cells(row: Element) -> list[str]:
    cells: list[str] = []
    for cell in row:
        is_number = cell.get(f"{OFFICE}value-type") in ("float", "currency")
        text = "\n".join(map(_paragraph, cell.findall(f"{TEXT}p")))
        text = Figure.of(float(cell.get(f"{OFFICE}value", ""))) if is_number else text
        repeats = int(cell.get(f"{TABLE}number-columns-repeated", 1))
        cells += [text] * min(repeats, MOST_COLUMNS - len(cells))
    return tidy(cells)


def _ods(content: bytes, name: str) -> Iterator[Grid]:
    rows, number, seen = list[Row](), 1, 0
    for element, _ in closed_elements(content, name):
        if element.tag == f"{TABLE}table-row":
            cells, repeats = (
                _ods_cells(element),
                int(element.get(f"{TABLE}number-rows-repeated", 1)),
            )
            if (seen := seen + (repeats if cells else 1)) > MOST_ROWS:
                raise PastLimit(TOO_MANY_ROWS, name=name, limit=MOST_ROWS)
            rows += [Row(number + step, cells) for step in range(repeats if cells else 0)]
            number += repeats
            element.clear()
        elif element.tag == f"{TABLE}table":
            yield Grid(rows, element.get(f"{TABLE}name", "?"))
            rows, number = [], 1


def read_workbook(content: bytes, name: str) -> tuple[str, list[Grid]]:
    """Its format, and the sheets that hold something."""
    try:
        with ZipFile(BytesIO(content)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > LARGEST_UNPACKED:
                message = N_(
                    "{name} unpacks to more than {limit} MB."
                    " Keep only the sheet with the questions."
                )
                raise PastLimit(message, name=name, limit=LARGEST_UNPACKED // 1_000_000)
            is_ods = "content.xml" in archive.namelist()
            # Reading each cell's format doubles the time, and only tells 25% from 0.25.
            styles = archive.read(STYLES) if STYLES in archive.namelist() else b""
            has_percents = bool(re.search(rb'numFmtId="(?:9|10)"|%"', styles))
            grids = (
                _ods(archive.read("content.xml"), name)
                if is_ods
                else _xlsx(content, name, has_percents)
            )
            return "ods" if is_ods else "xlsx", [grid for grid in grids if grid.rows]
    except BadInput:
        raise
    except Exception:  # a damaged archive raises whatever the layer that meets the damage raises
        raise BadInput(NO_WORKBOOK, name=name) from None


def write_workbook(
    rows: Sequence[Sequence[Value]], widths: Sequence[int], heading_row: int = 1
) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Sheet1"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if value not in (None, ""):
                cell = sheet.cell(
                    number, column, xml_safe(value) if isinstance(value, str) else value
                )
                if isinstance(value, str):
                    cell.data_type = "s"  # "=1+1" stays text
                if number == heading_row:
                    cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True)
    for index, width in enumerate(widths):
        sheet.column_dimensions[letter(index)].width = width
    sheet.freeze_panes = f"A{heading_row + 1}"
    book.save(file := BytesIO())
    return file.getvalue()
