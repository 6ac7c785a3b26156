"""Anki's text files, and what its notes hold."""

import csv
import io
import re
from collections.abc import Iterator

from geoquiz.formats import markup, pairs
from geoquiz.formats.delimited import split_rows
from geoquiz.formats.gaps import GAP
from geoquiz.formats.grid import Grid, Pictured, Row
from geoquiz.formats.reading import Reading, Wishes, check_answers
from geoquiz.formats.tables import columns_by_role
from geoquiz.formats.writing import Writing
from geoquiz.questions import Question
from geoquiz.questions.kinds import Number, Typed
from geoquiz.questions.kinds.choice import CHOICES

SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
HEADER = re.compile(r"#([\w ]{1,20}):(.*)")
CLOZE = re.compile(r"\{\{c(\d+)::([^{}]*?)(?:::[^{}]*)?\}\}")


def is_anki(text: str) -> bool:
    return bool(
        re.match(r"\s*#(?:separator|html|columns|deck|notetype|tags|guid)[a-z ]*:", text, re.I)
    )


def _cell(text: str, is_html: bool, reading: Reading, files: markup.Files) -> str:
    text = re.split(r"<hr id=[\"']?answer[\"']?>", re.sub(r"\[sound:[^\[\]]*\]", "", text))[-1]
    shown = markup.plain(text, reading.lang) if is_html else markup.in_lines(text)
    if is_html and "<img" in text.lower():
        return Pictured.of(shown, lambda: markup.picture_in(text, reading, files))
    return shown


def _clozes(text: str) -> Iterator[list[str]]:
    """As in Anki, each number makes a card, on which the other gaps are filled in."""
    found = CLOZE.findall(text)
    check_answers(len(found))
    for number in dict.fromkeys(number for number, _ in found):
        own = re.compile(CLOZE.pattern.replace(r"(\d+)", f"({number})"))
        answers = (answer for each, answer in found if each == number)
        yield [CLOZE.sub(r"\2", own.sub(GAP, text)), ", ".join(answers)]


def rows_of(
    note: Row, is_html: bool, reading: Reading, files: markup.Files = markup.no_files
) -> list[Row]:
    cards = list(_clozes(note.cells[0])) or [note.cells]
    return [Row(note.number, [_cell(c, is_html, reading, files) for c in card]) for card in cards]


def read(text: str, reading: Reading, wishes: Wishes) -> None:
    lines, headers = text.split("\n"), {}
    for index, each in enumerate(lines):
        if each.strip() and not each.startswith("#"):
            break
        if found := HEADER.match(each):
            headers[found[1].strip().lower()] = found[2].strip(" ") if found[2] != " " else " "
        lines[index] = ""
    named = headers.get("separator", "").strip("\t,;") or headers.get("separator", "")[:1]
    separator = wishes.separator or SEPARATORS.get(named.lower(), named[:1])
    is_html = not headers.get("html", "true").lower().startswith("false")
    special = {
        int(v.strip("\t,;")) - 1
        for k, v in headers.items()
        if k.endswith(" column") and re.fullmatch(r"\d{1,3}[\t,;]*", v)
    }
    rows: list[Row] = []
    for number, cells in split_rows("\n".join(lines), reading, Wishes(separator=separator)).rows:
        fields = [cell for index, cell in enumerate(cells) if index not in special] or [""]
        if fields[0].startswith("#") and lines[number - 1].startswith("#"):
            continue
        with reading.item(Grid([]).where(note := Row(number, fields))):
            rows += rows_of(note, is_html, reading)
    reading.title = headers.get("deck", "")
    told = wishes.columns or pairs.columns_in(columns_by_role(wishes.roles, pairs.ROLES))
    pairs.read(Grid(rows), reading, Wishes(told or (1, 2), has_header=False))


def cards_in(writing: Writing, *carried: str) -> Iterator[Question]:
    for question in writing.each(
        (*CHOICES, "short_answer", "numeric", *("match", "order", "label") * bool(carried)),
        *carried,
    ):
        writing.lost["options"] += question.kind in CHOICES and not carried
        writing.lost["marking"] += isinstance(question, Typed) and question.has_own_rules
        writing.lost["marking"] += isinstance(question, Number) and any(
            m for _, m in question.numbers
        )
        yield question


def back_of(question: Question, writing: Writing) -> str:
    if question.kind == "true_false":
        return writing.words.t(question.answers[0])
    return " / ".join(question.shown_answers if question.mode == "parts" else question.answers)


def write(writing: Writing) -> bytes:
    file = io.StringIO()
    file.write(
        f"#separator:tab\n#html:false\n#deck:{markup.collapsed(writing.title) or 'geoquiz'}\n"
    )
    # Quoted, or a question that starts with # would be a comment.
    notes = csv.writer(file, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_ALL)
    notes.writerows([question.prompt, back_of(question, writing)] for question in cards_in(writing))
    return file.getvalue().encode()
