"""Anki's text files."""

import csv
import io
import re

from geoquiz.formats import markup, pairs
from geoquiz.formats.delimited import split_rows
from geoquiz.formats.grid import Grid, Row
from geoquiz.formats.reading import Reading, Wishes
from geoquiz.formats.writing import Writing
from geoquiz.questions.kinds import Number, Typed
from geoquiz.questions.kinds.choice import CHOICES

SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
HEADER = re.compile(r"#([\w ]{1,20}):(.*)")
CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")


def is_anki(text: str) -> bool:
    return bool(
        re.match(r"\s*#(?:separator|html|columns|deck|notetype|tags|guid)[a-z ]*:", text, re.I)
    )


def _field(text: str, is_html: bool) -> str:
    text = re.split(r"<hr id=[\"']?answer[\"']?>", re.sub(r"\[sound:[^\[\]]*\]", "", text))[-1]
    return markup.plain(text) if is_html else markup.collapsed(text)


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
    rows = []
    for number, cells in split_rows("\n".join(lines), reading, Wishes(separator=separator)).rows:
        fields = [cell for index, cell in enumerate(cells) if index not in special] or [""]
        if fields[0].startswith("#") and lines[number - 1].startswith("#"):
            continue
        if is_html:
            markup.picture_in(" ".join(fields[:2]), {}, reading)
        if gaps := CLOZE.findall(fields[0]):
            fields = [CLOZE.sub("_____", fields[0]), ", ".join(gaps)]
        rows.append(Row(number, [_field(field, is_html) for field in fields]))
    reading.title = headers.get("deck", "")
    pairs.read(
        Grid(rows), reading, wishes._replace(columns=wishes.columns or (1, 2), has_header=False)
    )


def write(writing: Writing) -> bytes:
    file = io.StringIO()
    file.write("#separator:tab\n#html:false\n")
    # Quoted, or a question that starts with # would be a comment.
    notes = csv.writer(file, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_ALL)
    for question in writing.each((*CHOICES, "short_answer", "numeric")):
        writing.lost["options"] += question.kind in CHOICES
        writing.lost["marking"] += isinstance(question, Typed) and question.exact
        writing.lost["marking"] += isinstance(question, Number) and any(
            m for _, m in question.numbers
        )
        answers = (
            map(writing.words.t, question.answers)
            if question.kind == "true_false"
            else question.answers
        )
        notes.writerow([question.prompt, " / ".join(answers)])
    return file.getvalue().encode()
