"""Reads a class list, as it is pasted from a spreadsheet, a school's platform or a letter."""

import csv
import re
from collections.abc import Sequence

from geoquiz.locale import N_, BadInput
from geoquiz.maps.spelling import words
from geoquiz.names import tidy, visible
from geoquiz.records.classes import full_name

MOST_MEMBERS = 1200
LONGEST_IDENTIFIER = 100
NAME_WORDS = frozenset(
    "name names surname nom noms prenom prenoms nombre apellido apellidos vorname nachname"
    " familienname".split()
)
PUPIL_WORDS = frozenset(
    "student students pupil pupils eleve eleves alumno alumnos estudiante estudiantes"
    " schuler".split()
)
OTHERS_WORDS = frozenset("class classe clase klasse group groupe parent responsable".split())
# The most wanted first.
IDENTIFIER_WORDS = [
    frozenset(kind.split())
    for kind in (
        "id identifier identifiant identification identificador ine kennung matricule",
        "user username login utilisateur usuario anmeldename",
        "n no nr number numero nummer",
        "email mail courriel correo",
    )
]
SUMMING_UP = re.compile(r"(class|classe|clase|klasse|total|effectif)\b.*\d", re.I)
TITLE_LINES = 10  # that may stand above the headings
IDENTIFIER = re.compile(r"\S*[\d@]\S*")
DATE = re.compile(r"\d{1,4}[./-]\d\d?[./-]\d{1,4}")
NUMBERING = re.compile(r"^\s*(?:\d{1,4}[.)]\s+|[-•*]\s+)")

Row = list[str]


def _cells(line: str, separator: str) -> Row:
    cells = next(csv.reader([NUMBERING.sub("", line)[:1000]], delimiter=separator), [])
    return [tidy(cell) for cell in cells]


def _name_columns(row: Row) -> list[int]:
    excluded = OTHERS_WORDS.union(*IDENTIFIER_WORDS)
    headings = (set(words(cell)) for cell in row)
    return [
        column
        for column, said in enumerate(headings)
        if said and (said & NAME_WORDS or said <= PUPIL_WORDS) and not said & excluded
    ]


def _split(line: str, has_commas: bool) -> Row:
    """A comma is part of "Dupont, Marie", unless the list is plainly in columns."""
    separator = next((mark for mark in "\t;" if mark in line), "," if has_commas else "\t")
    return _cells(line, separator)


def _has_commas(lines: list[str]) -> bool:
    rows = [_cells(line, ",") for line in lines if "," in line]
    is_headed = any(_name_columns(row) for row in rows[:TITLE_LINES])
    return is_headed or any(IDENTIFIER.fullmatch(cell) for row in rows for cell in row)


def _column(rows: Sequence[Row], index: int) -> list[str]:
    return [row[index] for row in rows if index < len(row) and row[index]]


def _identifies(cells: list[str]) -> bool:
    """Not if it repeats, as a class does, or only numbers the rows."""
    counts = cells == [str(number) for number in range(1, len(cells) + 1)]
    return bool(cells) and len(set(cells)) == len(cells) and not counts


def _headed(headings: Row, rows: Sequence[Row]) -> tuple[list[int], list[int]]:
    identifiers = [
        index
        for kind in IDENTIFIER_WORDS
        for index, heading in enumerate(headings)
        if kind & set(words(heading)) and _identifies(_column(rows, index))
    ]
    return _name_columns(headings), identifiers


def _unheaded(rows: Sequence[Row]) -> tuple[list[int], list[int]]:
    """The columns of names, and those of identifiers: codes, addresses, or user names."""
    names, codes = list[int](), list[int]()
    for index in range(max(map(len, rows), default=0)):
        cells = _column(rows, index)
        if all(DATE.fullmatch(cell) or (len(cell) == 1 and cell in "FGHMW") for cell in cells):
            continue
        is_login = names and all(cell.islower() and " " not in cell for cell in cells)
        is_capitalised = not all(map(str.islower, _column(rows, names[0]))) if names else False
        is_code = all(map(IDENTIFIER.fullmatch, cells)) or (is_login and is_capitalised)
        (codes if is_code else names).append(index)
    codes = [index for index in codes if _identifies(_column(rows, index))]
    codes.sort(key=lambda index: "@" in _column(rows, index)[0])
    return (names, codes) if names else (codes[:1] or [0], codes[1:])


def _entries(lines: dict[int, str]) -> dict[int, tuple[str, str]]:
    has_commas = _has_commas(list(lines.values()))
    rows = {n: row for n, line in lines.items() if any(row := _split(line, has_commas))}
    rows = {n: row for n, row in rows.items() if not SUMMING_UP.match(row[0])}
    top = next((n for n in list(rows)[:TITLE_LINES] if _name_columns(rows[n])), 0)
    headings = rows.get(top, [])
    rows = {n: row for n, row in rows.items() if n > top and row != headings}
    listed = list(rows.values())
    names, codes = _headed(headings, listed) if len(headings) > 1 else _unheaded(listed)
    return {
        n: (
            " ".join(row[p] for p in names if p < len(row)),
            "".join(_column([row], codes[0])) if codes else "",
        )
        for n, row in rows.items()
    }


def read_class_list(text: str) -> list[tuple[str, str]]:
    """Each pupil's name and school identifier."""
    lines = {
        n: line for n, line in enumerate(text.lstrip("\ufeff").splitlines(), 1) if line.strip()
    }
    if len(lines) > MOST_MEMBERS + TITLE_LINES:
        raise BadInput(N_("A class has {limit} pupils at most."), limit=MOST_MEMBERS)
    pupils, first_seen = list[tuple[str, str]](), dict[str, int]()
    for number, (typed, school_id) in _entries(lines).items():
        try:
            name = full_name(typed)
        except BadInput as cause:
            raise BadInput(N_("Line {line}: {cause}"), line=number, cause=cause) from None
        if (first := first_seen.setdefault(visible(name), number)) != number:
            message = N_("Lines {first} and {line} have the same name, “{name}”. Add an initial.")
            raise BadInput(message, first=first, line=number, name=name)
        pupils.append((name, school_id[:LONGEST_IDENTIFIER]))
    return pupils
