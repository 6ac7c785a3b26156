"""Texts with gaps, as Moodle and Canvas write them. Each gap becomes a question of its own."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from geoquiz.formats import markup, weights
from geoquiz.formats.reading import MOST_ANSWERS_READ, Reading, check_answers, line
from geoquiz.formats.unread import unmarkable
from geoquiz.locale import N_, BadInput
from geoquiz.questions import Question
from geoquiz.questions.kinds import Number

GAP, OTHER_GAP = "_____", "…"
MOST_GAPS = 30
CLOZE = re.compile(r"\{\d{0,3}:([A-Z_]{2,20}):((?:\\.|[^\\{}])*+)\}")
WEIGHT = re.compile(r"\s*(?:=|%(-?\d{1,3}(?:[.,]\d+)?)%)")


def each_gap(
    text: str, pattern: re.Pattern[str], answered: Callable[[re.Match[str]], Question]
) -> Iterator[Question]:
    """The other gaps stay empty, or they would give their own questions away."""
    found = list(pattern.finditer(text))
    if not 0 < len(found) <= MOST_GAPS:
        raise BadInput(N_("it needs from 1 to {limit} gaps."), limit=MOST_GAPS)
    for gap in found:
        before, after = (
            pattern.sub(OTHER_GAP, each) for each in (text[: gap.start()], text[gap.end() :])
        )
        yield replace(answered(gap), prompt=f"{before}{GAP}{after}")


def cloze_answers(gap: re.Match[str]) -> Question:
    """Reads {1:SHORTANSWER:=Nile~%50%Nil}, and the same for choices and numbers."""
    kind, entries = gap[1], re.split(r"(?<!\\)~", gap[2], maxsplit=MOST_ANSWERS_READ)
    check_answers(len(entries))
    answers = []
    for entry in filter(str.strip, entries):
        marked = WEIGHT.match(entry)
        weight = float((marked[1] or "100").replace(",", ".")) if marked else 0
        text = re.split(r"(?<!\\)#", entry[marked.end() if marked else 0 :])[0]
        answers.append((re.sub(r"\\([}#~/\"\\])", r"\1", text).strip(), weight))
    if kind in ("NM", "NUMERICAL"):
        return Number(numbers=tuple(weights.within(t) for t, w in answers if w > weights.FULL))
    if kind.startswith(("SA", "MW", "SHORTANSWER")):
        return weights.short_answer(answers, exact=kind.endswith("C"))
    return weights.choice(answers, several=kind.startswith(("MR", "MULTIRESPONSE")))


def read(text: str, reading: Reading) -> None:
    """Reads Moodle's cloze as a text of its own. Each paragraph stands by itself."""
    reading.count_lines(text)
    number = 1
    for paragraph in text.split("\n\n"):
        with reading.item(line(number + len(paragraph) - len(paragraph.lstrip("\n")))):
            if paragraph.strip() and not CLOZE.search(paragraph):
                raise unmarkable("description")
            shown = markup.plain(markup.html_of(paragraph, "moodle"), reading.lang)
            for question in each_gap(shown, CLOZE, cloze_answers) if shown else ():
                reading.add(question)
        number += paragraph.count("\n") + 2
