"""Recognises a table's headings: our template's, other tools' and teachers' own."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from geoquiz.formats.grid import Row
from geoquiz.locale import N_, catalogue, languages
from geoquiz.maps.spelling import words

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

# Without accents, and with a hyphen for a space.
OTHERS = {
    "prompt": "question questions question-text prompt text enonce intitule pregunta preguntas"
    " enunciado frage fragen fragetext aufgabe",
    "kind": "kind type question-type type-de-question tipo tipo-de-pregunta typ art fragetyp",
    "option": "option options answer choice choix proposition reponse opcion respuesta antwort"
    " auswahl",
    "right": "correct correct-answer correct-answers correct-option right-answer right-answers key"
    " answer answers solution bonne-reponse bonnes-reponses reponse-correcte reponse reponses"
    " corrige respuesta respuestas respuesta-correcta correcta solucion antwort antworten"
    " richtige-antwort richtig losung",
    "wrong": "wrong wrong-answer incorrect incorrect-answer distractor mauvaise-reponse distracteur"
    " reponse-incorrecte respuesta-incorrecta incorrecta falsche-antwort falsch",
    "explanation": "explanation answer-explanation feedback explication commentaire explicacion"
    " erklarung",
    "tolerance": "tolerance margin marge tolerancia toleranz",
    "latitude": "latitude lat",
    "longitude": "longitude lon lng",
    "radius": "radius radius-km",
    "time": "time time-limit time-in-seconds temps duree tiempo zeit",
    "picture": "image image-link picture imagen bild",
}
# These give way to any other heading for the same thing.
VAGUE = ("text", "answer", "reponse", "respuesta", "antwort")


class Headings(NamedTuple):
    row: int  # its place among the rows
    columns: dict[str, list[int]]  # by what they hold
    by_position: bool  # another tool's sheet, whose right answers are the options' numbers

    def first(self, role: str) -> int | None:
        return next(iter(self.columns.get(role, [])), None)


@cache
def _roles() -> tuple[dict[str, str], set[str]]:
    """By heading, and the headings that mean an option once they are numbered."""
    roles = {heading: role for role, headings in OTHERS.items() for heading in headings.split()}
    for lang in languages():
        roles |= {
            "-".join(words(catalogue(lang).t(heading))): role for role, heading in OWN.items()
        }
    return roles, {*OTHERS["option"].split(), *(h for h, role in roles.items() if role == "option")}


def _role(cell: str) -> str | None:
    roles, numbered = _roles()
    if re.fullmatch(r"[A-J]", cell, re.I):
        return "option"
    if "#" in cell.partition("(")[0] or len(cell) > 120:
        return None  # "Question #" only counts the rows
    # "Answer 1 - max 75 characters", "Correct Answer(s) (Only include Answer #)"
    whole = "-".join(words(cell))
    start = "-".join(words(re.sub(r"(?<=\D)(?=\d)", " ", re.split(r"\s[-–]\s|\(|\n", cell)[0])))
    if found := re.fullmatch(r"(.+)-(?:\d{1,2}|[a-j])", start):
        return (
            "option"
            if found[1] in numbered
            else "wrong"
            if roles.get(found[1]) == "wrong"
            else None
        )
    return roles.get(whole) or roles.get(start)


def _settle(columns: dict[str, list[int]], row: Row) -> None:
    for role in columns.keys() & {"prompt", "right"}:
        columns[role].sort(key=lambda column: "".join(words(row.cells[column])) in VAGUE)
    options = columns.get("option", [])
    if all(numbers := [re.search(r"\d+|\b[A-J]$", row.cells[column]) for column in options]):
        order = {
            column: found[0].zfill(2)
            for column, found in zip(options, numbers, strict=True)
            if found
        }
        options.sort(key=order.__getitem__)
    # "Correct answer, Option 2, Option 3": the right answer is itself the first option.
    if options and "right" in columns and re.fullmatch(r"\D*2|.*\bB", row.cells[options[0]]):
        columns["wrong"] = columns.pop("option")


def find_headings(rows: Sequence[Row]) -> Headings | None:
    """In the first rows, since a title or instructions may stand above them."""
    for index, row in enumerate(rows[:20]):
        columns: dict[str, list[int]] = {}
        for column, cell in enumerate(row.cells):
            if role := cell and _role(cell):
                columns.setdefault(role, []).append(column)
        if "prompt" in columns and columns.keys() & {"right", "latitude", "option"}:
            _settle(columns, row)
            return Headings(index, columns, "time" in columns and "option" in columns)
        if row.cells[0].startswith("Blooket") and not find_headings(rows[index + 1 : index + 3]):
            return Headings(index, {"prompt": [1], "option": [2, 3, 4, 5], "right": [7]}, True)
    return None
