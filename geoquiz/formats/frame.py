"""Questions as a pandas DataFrame."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from geoquiz.formats.grid import Grid, Row, tidy
from geoquiz.formats.own_sheet import cells_of, joined, options_of
from geoquiz.formats.reading import Reading, Wishes
from geoquiz.formats.tables import read_grids
from geoquiz.formats.workbook import cell_text
from geoquiz.locale import N_, BadInput, catalogue
from geoquiz.questions import Question
from geoquiz.questions.kinds import Label

if TYPE_CHECKING:
    import pandas

COLUMNS = (
    "kind prompt options answers tolerance latitude longitude radius country explanation".split()
)


def _text(value: object) -> str:
    import pandas

    if hasattr(value, "tolist"):  # NumPy's numbers and arrays
        value = value.tolist()
    if isinstance(value, list | tuple):
        texts = [_text(part) for part in value]
        return texts[0] if len(texts) == 1 and type(texts[0]) is not str else joined(texts)
    return "" if value is pandas.NA or value is pandas.NaT else cell_text(value)


def read(df: pandas.DataFrame) -> Reading:
    reading = Reading("DataFrame")
    reading.count(len(df))
    rows = [Row(0, [str(name) for name in df.columns])]
    for number, values in enumerate(df.itertuples(index=False), 1):
        rows += [Row(number, cells)] if (cells := tidy([_text(value) for value in values])) else []
    read_grids([Grid(rows if len(df.columns) else [])], reading, Wishes(has_header=True))
    if reading.preview and not reading.columns:
        raise BadInput(
            N_("The DataFrame needs the columns “prompt” and “answers”, or just two columns.")
        )
    return reading


def write(questions: Iterable[Question]) -> pandas.DataFrame:
    import pandas  # 25 MB that a game does not need

    def row(question: Question) -> dict[str, object]:
        # Text and not lists, which to_csv and to_excel would write as Python.
        cells = cells_of(question, catalogue("en"))
        return {
            **cells,
            "kind": question.kind,
            "options": joined(options_of(question)),
            "answers": cells["right"],
        }

    # The marks on a picture mean nothing without it.
    written = (q for q in questions if not (isinstance(q, Label) and q.picture))
    return pandas.DataFrame([row(question) for question in written], columns=COLUMNS)
