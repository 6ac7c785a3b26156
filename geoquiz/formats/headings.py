"""Recognises a table's headings: our template's, other tools' and teachers' own."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from geoquiz.formats.grid import Row
from geoquiz.formats.right_options import OTHER_ALPHABETS
from geoquiz.locale import N_, catalogue, teachers_languages
from geoquiz.maps.spelling import word_list, word_table, words

OWN = {
    "kind": N_("Kind"),
    "prompt": N_("Question"),
    "option": N_("Option"),
    "right": N_("Right answer"),
    "tolerance": N_("Tolerance"),
    "latitude": N_("Latitude"),
    "longitude": N_("Longitude"),
    "radius": N_("Radius (km)"),
    "country": N_("Country"),
    "explanation": N_("Explanation"),
}

OTHERS = word_table("headings")
LISTS = ("option", "wrong")  # the roles that take several columns
VAGUE = word_list("vague")


class Headings(NamedTuple):
    row: int  # its place among the rows, or -1 if there is none
    columns: dict[str, list[int]]  # by what they hold
    by_position: bool  # another tool's sheet, whose right answers are the options' numbers

    def first(self, role: str) -> int | None:
        return next(iter(self.columns.get(role, [])), None)

    @property
    def roles(self) -> dict[int, str]:
        return {column: role for role, columns in self.columns.items() for column in columns}


@cache
def _roles() -> tuple[dict[str, str], set[str]]:
    """By heading, and the headings that mean an option once they are numbered."""
    roles = {each.replace(" ", "-"): role for role, listed in OTHERS.items() for each in listed}
    for lang in teachers_languages():
        roles |= {
            "-".join(words(catalogue(lang).t(heading))): role for role, heading in OWN.items()
        }
    roles |= {heading.replace("-", ""): role for heading, role in roles.items()}
    return roles, {*OTHERS["option"], *(h for h, role in roles.items() if role == "option")}


def role_of(cell: str) -> str | None:
    roles, numbered = _roles()
    if re.fullmatch(r"[A-J]", cell.upper().translate(OTHER_ALPHABETS)):
        return "option"
    if "#" in cell.partition("(")[0] or len(cell) > 120:
        return None  # "Question #" only counts the rows
    # "Answer 1 - max 75 characters", "Correct Answer(s) (Only include Answer #)"
    cell = re.sub(r"^\d{1,2}\. ", "", cell)
    whole = "-".join(words(cell))
    start = "-".join(words(re.sub(r"(?<=\D)(?=\d)", " ", re.split(r"\s[-–]\s|\(|\n", cell)[0])))
    if role := roles.get(whole) or roles.get(start):
        return role
    found = re.fullmatch(r"(.+?)-?(?:\d{1,2}|[a-j])", start)
    stem = found[1] if found else ""
    return "option" if stem in numbered else "wrong" if roles.get(stem) == "wrong" else None


def _settle(columns: dict[str, list[int]], row: Row) -> None:
    for role in columns.keys() & {"prompt", "right"}:
        columns[role].sort(key=lambda column: "".join(words(row.cell(column))) in VAGUE)
    for role in columns.keys() - set(LISTS):
        del columns[role][1:]
    options = columns.get("option", [])
    if all(numbers := [re.search(r"\d+|[A-J]:?$", row.cells[column]) for column in options]):
        order = {
            column: found[0].zfill(2)
            for column, found in zip(options, numbers, strict=True)
            if found
        }
        options.sort(key=order.__getitem__)
    # "Correct answer, Option 2, Option 3": the right answer is itself the first option.
    if options and "right" in columns and re.fullmatch(r"\D*2|.*\bB", row.cells[options[0]]):
        columns["wrong"] = columns.pop("option")


def _columns(row: Row) -> dict[str, list[int]]:
    columns: dict[str, list[int]] = {}
    for column, cell in enumerate(row.cells):
        if role := cell and role_of(cell):
            columns.setdefault(role, []).append(column)
    return columns


def find_headings(rows: Sequence[Row]) -> Headings | None:
    """In the first rows, since a title or instructions may stand above them."""
    for index, row in enumerate(rows[:20]):
        columns = _columns(row)
        # Socrative has the headings of its options on the next row.
        below = _columns(rows[index + 1]) if "prompt" in columns and rows[index + 1 :] else {}
        if (
            below.keys() == {"option"}
            and len(below["option"]) > 1
            and not rows[index + 1].cell(columns["prompt"][0])
            and "option" not in columns
        ):
            _settle(columns := {**columns, **below}, rows[index + 1])
            return Headings(index + 1, columns, True)
        if "prompt" in columns and columns.keys() & {"right", "latitude", "option"}:
            _settle(columns, row)
            return Headings(index, columns, "time" in columns and "option" in columns)
        if row.cell(0).startswith("Blooket") and not find_headings(rows[index + 1 : index + 3]):
            return Headings(index, {"prompt": [1], "option": [2, 3, 4, 5], "right": [7]}, True)
    return None
