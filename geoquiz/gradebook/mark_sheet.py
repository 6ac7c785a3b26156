"""A class's marks as a file. French Excel, Moodle and Canvas each want their own CSV."""

from datetime import datetime

from geoquiz.formats.delimited import write_rows
from geoquiz.formats.own_sheet import csv_cell
from geoquiz.formats.workbook import Value, write_workbook
from geoquiz.gradebook.report import Report, lesson_title
from geoquiz.locale import N_, BadInput

SUFFIXES = {"xlsx": ".xlsx", "excel_fr": ".csv", "moodle": "-moodle.csv", "canvas": "-canvas.csv"}


def _headings(report: Report, twin: str = "{} ({})") -> list[str]:
    """Each is different, since Moodle makes a grade item of each."""
    headings: list[str] = []
    for lesson in report.marked:
        day = datetime.fromtimestamp(lesson.held_at).date()
        heading = f"{lesson_title(lesson, report.atlas)} {day}"
        twins = sum(other.startswith(heading) for other in headings)
        headings.append(twin.format(heading, twins + 1) if twins else heading)
    return headings


def _plain_csv(rows: list[list[Value]]) -> bytes:
    cells = [[csv_cell(value, ".") for value in row] for row in rows]
    return write_rows(cells, ",").decode("utf-8-sig").encode()


def _for_canvas(report: Report, out_of: int) -> bytes:
    """It finds pupils by identifier or by name, and reads a number in brackets as an item's id."""
    headings = _headings(report, "{} #{}")
    rows: list[list[Value]] = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *headings],
        ["Points Possible", "", "", "", "", *[out_of] * len(headings)],
    ]
    pairs = zip(report.members, report.marks(out_of), strict=True)
    return _plain_csv(rows + [[m.name, "", m.school_id, "", "", *marks[:-1]] for m, marks in pairs])


def mark_sheet(report: Report, form: str, out_of: int) -> tuple[bytes, list[str]]:
    """With the names of any pupils who had to be left out."""
    if form == "canvas":
        return _for_canvas(report, out_of), []
    t, pairs = (
        report.atlas.catalogue.t,
        list(zip(report.members, report.marks(out_of), strict=True)),
    )
    if form == "moodle":
        # It finds pupils by identifier and never by name, and one that it cannot find stops it.
        rows: list[list[Value]] = [[m.school_id, *marks[:-1]] for m, marks in pairs if m.school_id]
        if not rows:
            raise BadInput(
                N_("Moodle finds pupils by their identifier. Add those to the class list.")
            )
        rows.insert(0, ["ID number", *_headings(report)])
        return _plain_csv(rows), [member.name for member in report.members if not member.school_id]
    mean = t("Mean out of {scale}", scale=out_of)
    rows = [[t("Name"), t("Identifier"), *_headings(report), mean]]
    rows += [[member.name, member.school_id, *marks] for member, marks in pairs]
    if form == "xlsx":
        return write_workbook(rows, [28, *[16] * (len(rows[0]) - 1)]), []
    return write_rows([[csv_cell(value, ",") for value in row] for row in rows], ";"), []
