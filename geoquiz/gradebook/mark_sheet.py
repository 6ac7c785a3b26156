"""A class's marks as a file. Excel in French and Moodle want different things of a CSV."""

from datetime import datetime

from geoquiz.formats.delimited import write_rows
from geoquiz.formats.own_sheet import csv_cell
from geoquiz.formats.workbook import Value, write_workbook
from geoquiz.gradebook.report import Report, lesson_title
from geoquiz.locale import N_, BadInput

SUFFIXES = {"xlsx": ".xlsx", "excel_fr": ".csv", "moodle": "-moodle.csv"}


def _headings(report: Report) -> list[str]:
    """Each is different, since Moodle makes a grade item of each."""
    headings: list[str] = []
    for lesson in report.marked:
        day = datetime.fromtimestamp(lesson.held_at).date()
        heading = f"{lesson_title(lesson, report.atlas)} {day}"
        twins = sum(other.startswith(heading) for other in headings)
        headings.append(f"{heading} ({twins + 1})" if twins else heading)
    return headings


def mark_sheet(report: Report, form: str, out_of: int) -> tuple[bytes, list[str]]:
    """With the names of any pupils who had to be left out."""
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
        cells = [[csv_cell(value, ".") for value in row] for row in rows]
        left_out = [member.name for member in report.members if not member.school_id]
        return write_rows(cells, ",").decode("utf-8-sig").encode(), left_out
    mean = t("Mean out of {scale}", scale=out_of)
    rows = [[t("Name"), t("Identifier"), *_headings(report), mean]]
    rows += [[member.name, member.school_id, *marks] for member, marks in pairs]
    if form == "xlsx":
        return write_workbook(rows, [28, *[16] * (len(rows[0]) - 1)]), []
    return write_rows([[csv_cell(value, ",") for value in row] for row in rows], ";"), []
