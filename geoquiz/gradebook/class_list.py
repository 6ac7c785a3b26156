"""Reads a pasted class list, and finds the pupil whom a name or a nickname stands for."""

import csv
import re
from collections.abc import Sequence

from geoquiz.atlas.spelling import words
from geoquiz.games.seats import tidy, visible
from geoquiz.locale import N_, BadInput
from geoquiz.records.classes import Member, full_name

MOST_MEMBERS = 1200
LONGEST_IDENTIFIER = 100
NAME_WORDS = frozenset(
    "name names first last full given family surname student students pupil pupils nom noms prenom"
    " prenoms eleve eleves de l famille complet et nombre apellido apellidos alumno alumnos y"
    " estudiante estudiantes vorname nachname familienname schuler".split()
)
IDENTIFIER_WORDS = frozenset(
    "id identifier identifiant identificador ine kennung matricule matrikelnummer".split()
)
TITLE_LINES = 10  # that may stand above the headings
IDENTIFIER = re.compile(r"\S*[\d@]\S*")
DATE = re.compile(r"\d{1,4}[./-]\d\d?[./-]\d{1,4}")
NUMBERING = re.compile(r"^\s*(?:\d{1,4}[.)]\s+|[-•*]\s+)")

Row = list[str]


def _cells(line: str, separator: str) -> Row:
    cells = next(csv.reader([NUMBERING.sub("", line)[:1000]], delimiter=separator), [])
    return [tidy(cell) for cell in cells]


def _name_columns(row: Row) -> list[int]:
    return [n for n, cell in enumerate(row) if words(cell) and set(words(cell)) <= NAME_WORDS]


def _split(line: str, has_commas: bool) -> Row:
    """A comma is part of "Dupont, Marie", unless the list is plainly in columns."""
    separator = next((mark for mark in "\t;" if mark in line), "," if has_commas else "\t")
    return _cells(line, separator)


def _has_commas(lines: list[str]) -> bool:
    rows = [_cells(line, ",") for line in lines if "," in line]
    is_headed = any(_name_columns(row) for row in rows[:TITLE_LINES])
    return is_headed or any(IDENTIFIER.fullmatch(cell) for row in rows for cell in row)


def _under(headings: Row, row: Row) -> tuple[str, str]:
    cells = dict(enumerate(row))
    identifiers = (n for n, cell in enumerate(headings) if IDENTIFIER_WORDS & set(words(cell)))
    name = " ".join(cells.get(column, "") for column in _name_columns(headings))
    return name, cells.get(next(identifiers, -1), "")


def _unheaded(row: Row, shared: set[str]) -> tuple[str, str]:
    """Cells with a digit or an @ are identifiers, and the others make up the name."""
    cells = [cell for cell in row if cell and cell not in shared and not DATE.fullmatch(cell)]
    identifiers = [cell for cell in cells if IDENTIFIER.fullmatch(cell)]
    names = [cell for cell in cells if cell not in identifiers] or identifiers[:1]
    others = (cell for cell in identifiers if cell not in names)
    return " ".join(names), max(others, key=lambda cell: ("@" not in cell, len(cell)), default="")


def _entries(lines: dict[int, str]) -> dict[int, tuple[str, str]]:
    has_commas = _has_commas(list(lines.values()))
    rows = {n: row for n, line in lines.items() if any(row := _split(line, has_commas))}
    for number in list(rows)[:TITLE_LINES]:
        if _name_columns(headings := rows[number]):
            below = {n: row for n, row in rows.items() if n > number and row != headings}
            if len(headings) > 1:
                return {n: _under(headings, row) for n, row in below.items()}
            rows = below
            break
    # What every row has, as the class's own name, is nobody's identifier.
    shared = set.intersection(*map(set, rows.values())) if len(rows) > 2 else set()
    return {n: _unheaded(row, shared) for n, row in rows.items()}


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


def _key(name: str) -> frozenset[str]:
    return frozenset(words(name) or [visible(name)])


def candidates(name: str, members: Sequence[Member]) -> list[Member]:
    """Order, case and accents do not matter, and "Emma" may be any Emma."""
    given = _key(name)
    names = [
        (m, [_key(each) for each in (m.name, m.school_id, *m.aliases) if each]) for m in members
    ]
    return (
        [member for member in members if visible(member.name) == visible(name)]
        or [member for member, known in names if given in known]
        or [member for member, known in names if given <= known[0]]
    )
