"""Reads a pasted class list, and finds the pupil whom a name or a nickname stands for."""

import re
from collections.abc import Sequence

from geoquiz.atlas.spelling import words
from geoquiz.games.seats import tidy, visible
from geoquiz.locale import N_, BadInput
from geoquiz.records.classes import Member, full_name

MOST_MEMBERS = 1200
LONGEST_IDENTIFIER = 100
HEADINGS = frozenset(
    "name names first last full surname student pupil id number email identifier nom noms prenom"
    " eleve eleves identifiant de famille numero nombre apellido apellidos alumno alumnos"
    " vorname nachname schuler nummer".split()
)
IDENTIFIER = re.compile(r"\S*[\d@]\S*")
NUMBERING = re.compile(r"^\s*(?:\d{1,4}[.)]\s+|[-•*]\s+)")


def _cells(line: str) -> list[str]:
    cells = re.split(r"[\t;]", NUMBERING.sub("", line))
    name, _, last = cells[0].rpartition(",")
    # A comma is part of "Dupont, Marie", unless an identifier follows it.
    if len(cells) == 1 and name and IDENTIFIER.fullmatch(last.strip(' "')):
        cells = [name, last]
    return [cell for each in cells if (cell := tidy(each).strip('"').strip())]


def _pupil(cells: list[str]) -> tuple[str, str]:
    """Columns with a digit or an @ are identifiers, and the others make up the name."""
    identifiers = [cell for cell in cells if IDENTIFIER.fullmatch(cell)]
    names = [cell for cell in cells if cell not in identifiers] or [identifiers.pop(0)]
    school_id = max(identifiers, key=lambda cell: ("@" not in cell, len(cell)), default="")
    return full_name(" ".join(names)), school_id[:LONGEST_IDENTIFIER]


def read_class_list(text: str) -> list[tuple[str, str]]:
    """Each pupil's name and school identifier."""
    lines = [
        (n, line) for n, line in enumerate(text.lstrip("\ufeff").splitlines(), 1) if line.strip()
    ]
    if len(lines) > MOST_MEMBERS + 1:
        raise BadInput(N_("A class has {limit} pupils at most."), limit=MOST_MEMBERS)
    pupils, first_seen = list[tuple[str, str]](), dict[str, int]()
    for number, line in lines:
        cells = _cells(line)
        if not cells or (not pupils and words(line) and set(words(line)) <= HEADINGS):
            continue
        try:
            name, school_id = _pupil(cells)
        except BadInput as cause:
            raise BadInput(N_("Line {line}: {cause}"), line=number, cause=cause) from None
        if (first := first_seen.setdefault(visible(name), number)) != number:
            message = N_("Lines {first} and {line} have the same name, “{name}”. Add an initial.")
            raise BadInput(message, first=first, line=number, name=name)
        pupils.append((name, school_id))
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
