"""XLSX, XLS and ODS workbooks."""

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO, StringIO
from typing import Any
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from geoquiz.formats import unread
from geoquiz.formats.archive import ZIP, check_unpacked, opened, undamaged
from geoquiz.formats.grid import Figure, Grid, Row, letter, tidy
from geoquiz.formats.reading import MOST_COLUMNS, MOST_ROWS, TOO_MANY_ROWS, PastLimit
from geoquiz.formats.writing import xml_safe
from geoquiz.formats.xml_file import closed_elements
from geoquiz.locale import N_, BadInput

MOST_CELLS = 600_000  # calamine passes ten empty ones in the time of one
LARGEST_WITH_FORMATS = 20_000_000  # bytes of XML, which openpyxl reads in a few seconds
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
OLD_DOCUMENTS = {"WordDocument\0": unread.WORD, "PowerPoint Document\0": unread.SLIDES}
PERCENT = re.compile(rb'numFmtId="(?:9|10)"|%"')
# A cell that holds something: below the last row that is read, or anywhere but near the corner.
LOW_CELL = re.compile(rb'c r="[A-Z]+\d{6,}"[^<>/]*+>(?!</)')
FAR_CELL = re.compile(rb'[<:]c(?=[\s>])(?! r="[AB]?[A-Z]\d{1,5}")[^<>/]*+>(?!</)')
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


def _grid(title: str, rows: Iterable[list[str]]) -> Grid:
    tidied = ((number, tidy(cells)) for number, cells in enumerate(rows, 1) if any(cells))
    return Grid([Row(number, cells) for number, cells in tidied if cells], title)


def _with_formats(content: bytes) -> Iterator[Grid]:
    from openpyxl import load_workbook  # slow to import, and most lessons never need it

    def texts(cells: Sequence[Any]) -> list[str]:
        return ["" if c.value is None else cell_text(c.value, c.number_format or "") for c in cells]

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which are not read
        book = load_workbook(BytesIO(content), read_only=True, data_only=True)
        for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
            sheet.reset_dimensions()  # many programs state them wrongly
            rows = sheet.iter_rows(max_row=MOST_ROWS, max_col=MOST_COLUMNS)
            yield _grid(sheet.title, map(texts, rows))


def _without_formats(content: bytes) -> Iterator[Grid]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(BytesIO(content))
    for each in book.sheets_metadata:
        if each.visible == SheetVisibleEnum.Visible and each.typ == SheetTypeEnum.WorkSheet:
            rows = book.get_sheet_by_name(each.name).to_python(skip_empty_area=False)
            yield _grid(
                each.name,
                (list(map(cell_text, row)) if row.count("") < len(row) else [] for row in rows),
            )


def _xlsx(content: bytes, archive: ZipFile, name: str) -> Iterator[Grid]:
    """calamine is far quicker, but cannot tell 25% from 0.25, and fills the space between cells."""
    parts = [archive.read(each) for each in archive.namelist() if each.endswith(".xml")]
    filled, empty = (sum(part.count(end) for part in parts) for end in (b"c>", b"/>"))
    styles = archive.read(STYLES) if STYLES in archive.namelist() else b""
    has_percents = PERCENT.search(styles)
    if filled + empty / (1 if has_percents else 10) > MOST_CELLS:
        message = N_("{name} has more than {limit} cells. Keep only the part with the questions.")
        raise PastLimit(message, name=name, limit=MOST_CELLS)
    sheets = [part for part in parts if b"sheetData" in part]
    if any(map(LOW_CELL.search, sheets)):
        raise PastLimit(TOO_MANY_ROWS, name=name, limit=MOST_ROWS)
    if not has_percents and not any(map(FAR_CELL.search, sheets)):
        return _without_formats(content)
    check_unpacked(sum(map(len, parts)), name, LARGEST_WITH_FORMATS)
    return _with_formats(content)


def _xls(content: bytes) -> Iterator[Grid]:
    """Read by xlrd, which knows each cell's format."""
    import xlrd

    book = xlrd.open_workbook(
        file_contents=content, formatting_info=True, ragged_rows=True, logfile=StringIO()
    )

    def text(cell: Any) -> str:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return cell_text(xlrd.xldate_as_datetime(cell.value, book.datemode))
        if cell.ctype != xlrd.XL_CELL_NUMBER:
            return str(bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value)
        shown = book.format_map.get(book.xf_list[cell.xf_index].format_key)
        return cell_text(cell.value, shown.format_str if shown else "")

    for sheet in (sheet for sheet in book.sheets() if not sheet.visibility):
        yield _grid(sheet.name, (list(map(text, row[:MOST_COLUMNS])) for row in sheet.get_rows()))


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
    for element, _ in closed_elements(content, name, keeps_spaces=True):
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


def is_workbook(content: bytes) -> bool:
    return content.startswith((ZIP, OLD_OFFICE))


def read_workbook(content: bytes, name: str) -> tuple[str, list[Grid]]:
    """Returns its format, and the sheets that hold something."""
    if content.startswith(OLD_OFFICE):
        for stream in (each for each in OLD_DOCUMENTS if each.encode("utf-16-le") in content):
            raise unread.refusal(name, OLD_DOCUMENTS[stream])
        with undamaged(name):
            return "xls", [grid for grid in _xls(content) if grid.rows]
    with opened(content, name) as archive:
        unread.check_package(files := archive.namelist(), name)
        said = archive.read("mimetype") if "mimetype" in files else b""
        if said.endswith((b".text", b".presentation")):
            raise unread.refusal(name, unread.WORD if said.endswith(b".text") else unread.SLIDES)
        if "content.xml" in files:
            return "ods", [grid for grid in _ods(archive.read("content.xml"), name) if grid.rows]
        if not any(file.startswith("xl/") for file in files):
            message = N_(
                "{name} is a zip with no quiz in it. Unpack it, and import one of its files."
            )
            raise BadInput(message, name=name)
        return "xlsx", [grid for grid in _xlsx(content, archive, name) if grid.rows]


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
