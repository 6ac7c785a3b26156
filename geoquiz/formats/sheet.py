"""Reads a table that has headings: our template, another tool's sheet, or a teacher's own."""

from dataclasses import replace
from functools import cache

from geoquiz.atlas import load_atlas
from geoquiz.formats.grid import Figure, Grid, Row, letter
from geoquiz.formats.headings import Headings
from geoquiz.formats.markup import LEFT_BEHIND, collapsed, in_lines
from geoquiz.formats.part_cells import in_parts
from geoquiz.formats.reading import Reading
from geoquiz.formats.right_options import (
    BETWEEN,
    RightColumn,
    list_mark,
    listed,
    named,
    numbered,
    options_within,
    parts,
)
from geoquiz.formats.unread import unmarkable
from geoquiz.locale import N_, BadInput, catalogue, teachers_languages
from geoquiz.maps.spelling import fold, word_list, word_table
from geoquiz.questions import Question
from geoquiz.questions.kinds import KINDS, Choice, Locate, MultiChoice, Number, TrueFalse, Typed
from geoquiz.questions.kinds.choice import CHOICES, TRUE_FALSE
from geoquiz.questions.kinds.locate import USUAL_RADIUS_KM
from geoquiz.questions.kinds.parts import InParts
from geoquiz.questions.numbers import (
    NOT_A_NUMBER,
    Quantity,
    ambiguous,
    kilometres,
    margin_around,
    quantities,
)

KIND_NAMES = {key: kind.kind_name for key, kind in KINDS.items()}
TRUTHS = word_list("yes"), word_list("no")
UNMARKED_KINDS = ("openended", "poll", "draw", "essay", "matching")


@cache
def _kinds() -> dict[str, str]:
    own = {
        fold(catalogue(lang).t(name)): kind
        for kind, name in KIND_NAMES.items()
        for lang in teachers_languages()
    }
    others = {fold(name): kind for kind, names in word_table("kinds").items() for name in names}
    return others | own | {fold(kind): kind for kind in KIND_NAMES}


@cache
def _truths() -> dict[str, int]:
    return {
        fold(catalogue(lang).t(word)): side
        for side, word in enumerate(TRUE_FALSE)
        for lang in teachers_languages()
    }


def side_of(text: str) -> int | None:
    """Returns 0 for true, and 1 for false."""
    others = (side for side in (0, 1) if fold(text) in TRUTHS[side])
    return _truths().get(fold(text), next(others, None))


class SheetReader:
    def __init__(
        self, grid: Grid, headings: Headings, reading: Reading, first_is_right: bool = False
    ) -> None:
        self.grid, self.headings, self.reading = grid, headings, reading
        self._first_is_right = first_is_right
        lists = headings.columns.get("option", [])
        below = [
            (self.cell(row, "right"), row.cell(lists[0]))
            for row in grid.rows[headings.row + 1 :][:60]
            if lists
        ]
        self._mark = list_mark(below) if len(lists) == 1 else BETWEEN
        self._options: dict[tuple[int, str], list[str]] = {}
        above = grid.rows[: headings.row + 1]
        self.is_blooket = any(row.cells[0].startswith(("Blooket", "Question #")) for row in above)
        self.rows = [row for row in grid.rows[headings.row + 1 :] if self._holds_a_question(row)]
        reading.count(len(self.rows))
        # Our own template, which alone has a tolerance, quotes its right answers.
        usual = headings.by_position or (False if "tolerance" in headings.columns else None)
        rights = [self.cell(row, "right") for row in self.rows]
        self.right_column = RightColumn(
            zip(rights, map(self.options, self.rows), strict=True), usual
        )
        if not self.right_column.start:
            reading.note(N_("The right answers are numbered from 0, so 0 is the first option."))
        elif self.right_column.is_unsure and usual is None:
            reading.note(N_("The right answers were taken to count from 1, the first option."))
        said = {fold(cell) for cell in rights[:500] if cell}
        self.all_truths = said <= {*_truths(), *TRUTHS[0], *TRUTHS[1]} - {"0", "1"}
        kinds = {fold(self.cell(row, "kind")) for row in self.rows}
        # "Type" may as well be the topic.
        self.has_kinds = any(kind in _kinds() or kind in UNMARKED_KINDS for kind in kinds)

    def cell(self, row: Row, role: str) -> str:
        """Several columns of right answers read as one."""
        if len(columns := self.headings.columns.get(role, [])) < 2:
            return row.cell(self.headings.first(role))
        return " | ".join(filter(None, map(row.cell, columns)))

    @property
    def _heading(self) -> list[str]:
        return self.grid.rows[self.headings.row].cells if self.headings.row >= 0 else []

    def options(self, row: Row, role: str = "option") -> list[str]:
        columns = self.headings.columns.get(role, [])
        if len(columns) == 1:  # it may hold them all, as a DataFrame's does
            return listed(row.cell(columns[0]), self._mark if role == "option" else BETWEEN)
        if not columns and role == "option":
            # "Name (a) the capital and (b) the currency" has no options.
            within, right = options_within(self.cell(row, "prompt"))[1], self.cell(row, "right")
            return within if within and (len(right) < 3 or named(right, within)) else []
        if columns and (row.number, role) not in self._options:
            self._options[row.number, role] = [collapsed(row.cell(column)) for column in columns]
        return self._options.get((row.number, role), [])

    def _holds_a_question(self, row: Row) -> bool:
        """Templates number their empty rows, and Quizizz has a row of instructions."""
        prompt = self.cell(row, "prompt")
        is_filled = prompt or self.cell(row, "right") or any(self.options(row))
        is_heading = row.cells == self._heading
        return bool(is_filled) and not is_heading and not prompt.startswith("Text of the question")

    def _right(self, cell: str, options: list[str]) -> tuple[int, ...]:
        found = self.right_column.places(cell, options)
        if not found and "option" not in self.headings.columns:
            raise BadInput(N_("“{text}” is not the letter of one option."), text=cell[:40])
        if not found:
            columns, right = self.headings.columns["option"], self.headings.first("right") or 0
            message = N_(
                "the right answer “{text}” is not among the options. Add it to one of the columns"
                " {first} to {last}, or correct column {column}."
            )
            raise BadInput(
                message,
                text=cell[:60],
                first=letter(columns[0]),
                last=letter(columns[-1]),
                column=letter(right),
            )
        return found

    def _choice(self, row: Row, kind: str | None) -> Question:
        cell, options, wrong = (
            self.cell(row, "right"),
            self.options(row),
            self.options(row, "wrong"),
        )
        if any(options):
            starred = tuple(place for place, text in enumerate(options) if text != text.strip("*"))
            right = self._right(cell, options) if cell else starred
            if not right and not self.headings.columns.get("right"):
                self.reading.lacks_right = True
                right = (0,) * self._first_is_right
            options = options if cell else [text.strip("* ") for text in options]
        else:
            options, right = [*parts(cell), *wrong], tuple(range(len(parts(cell))))
        if len(right) > 1 and not kind and not self.is_blooket:
            self.reading.note(
                N_(
                    "Where several options are right, pupils must tick them all."
                    " The editor can change that."
                )
            )
            kind = "multi_choice"
        made = MultiChoice if kind == "multi_choice" else Choice
        return made(options=tuple(options), right=right).tidied()

    def _quantity(self, text: str, decimal: bool = False) -> Quantity:
        if not (found := quantities(text)):
            raise BadInput(NOT_A_NUMBER, text=text[:40])
        if len(found) > 1 and not (
            decimal or isinstance(text, Figure) or (self.grid.separator == "," and "." in text)
        ):
            raise ambiguous(text, found[1].number)
        return found[0]

    def _degrees(self, text: str) -> float:
        """With a unit, "33 S" would be read as north."""
        if (degrees := self._quantity(text, decimal=True)).unit:
            raise BadInput(NOT_A_NUMBER, text=text[:40])
        return degrees.number

    def _crossed(self, row: Row) -> int | None:
        """A cross under "Richtig" or under "Falsch"."""
        marks = [self.cell(row, role).lower() for role in ("right", "wrong")]
        return (
            marks.index("x")
            if "wrong" in self.headings.columns and sorted(marks) == ["", "x"]
            else None
        )

    def _truth(self, row: Row) -> Question:
        cell, options = self.cell(row, "right"), self.options(row)
        if (side := self._crossed(row)) is not None:
            return TrueFalse(options=TRUE_FALSE, right=(side,))
        said = fold(options[self._right(cell, options)[0]] if cell and any(options) else cell)
        if (side := side_of(said)) is None:
            raise BadInput(N_("“{text}” is neither true nor false."), text=cell[:40])
        return TrueFalse(options=TRUE_FALSE, right=(side,))

    def _kind(self, row: Row) -> str | None:
        if self.has_kinds and (said := self.cell(row, "kind")):
            if fold(said) not in _kinds():
                raise unmarkable(said)
            return _kinds()[fold(said)]
        if self.is_blooket and row.cell(9).lower() == "typing":
            return "short_answer"
        if self._crossed(row) is not None:
            return "true_false"
        if any(self.options(row)) or any(self.options(row, "wrong")):
            return None
        if self.cell(row, "latitude"):
            return "locate"
        if self.cell(row, "tolerance"):
            return "numeric"
        cell = self.cell(row, "right")
        return (
            "true_false"
            if cell and (self.all_truths or fold(cell) in _truths())
            else "short_answer"
        )

    def _answers(self, row: Row) -> Question:
        kind, rights = self._kind(row), parts(self.cell(row, "right"))
        if kind == "true_false":
            return self._truth(row)
        if kind is None or kind in CHOICES:
            return self._choice(row, kind)
        if issubclass(made := KINDS[kind], InParts):
            return in_parts(made, self.options(row) if any(self.options(row)) else rights)
        if kind == "short_answer":
            # Quizizz accepts every option, and may leave an option's number behind.
            rights = (
                []
                if self.headings.by_position
                and numbered(self.cell(row, "right"), self.options(row))
                else rights
            )
            return Typed(accepted=tuple(rights or filter(None, self.options(row))))
        if kind == "numeric":
            margins = list(map(self._quantity, parts(self.cell(row, "tolerance")))) or [Quantity(0)]
            pairs = zip(
                map(self._quantity, rights), margins + margins[-1:] * len(rights), strict=False
            )
            return Number(numbers=tuple((v.number, margin_around(v, m)) for v, m in pairs))
        lat, lon, radius = (self.cell(row, role) for role in ("latitude", "longitude", "radius"))
        point = (self._degrees(lat), self._degrees(lon)) if lat or lon else None
        return Locate(
            point=point,
            radius_km=kilometres(self._quantity(radius)) if radius else USUAL_RADIUS_KM,
        )

    def _country(self, text: str) -> str:
        atlas = load_atlas()
        if not text or text.upper() in atlas:
            return text.upper()
        if not (found := atlas.find(text)):
            self.reading.note(
                N_("“{text}” is not one country of the atlas, so its question is tied to none."),
                text=text[:40],
            )
        return found.id if found else ""

    def _note_unread_columns(self) -> None:
        columns = self.headings.columns
        read = set(self.headings.roles)
        read -= set() if self.has_kinds else set(columns.get("kind", []))
        unread = [
            f"{letter(column)} ({collapsed(heading)[:30]})"
            for column, heading in enumerate(self._heading)
            if heading and column not in read and not heading.startswith(("Blooket", "Question #"))
            if any(row.cell(column) for row in self.rows)
        ]
        if unread:
            self.reading.note(
                N_("These columns were not read: {columns}."), columns=", ".join(unread)
            )

    def read(self) -> None:
        self._note_unread_columns()
        for row in self.rows:
            with self.reading.item(self.grid.where(row)):
                question = self._answers(row)
                if link := self.cell(row, "picture"):
                    self.reading.note(LEFT_BEHIND, name=link[-60:])
                located = (
                    self.cell(row, "right")
                    if isinstance(question, Locate) and not question.point
                    else ""
                )
                prompt = self.cell(row, "prompt")
                if "option" not in self.headings.columns and question.kind in CHOICES:
                    prompt = options_within(prompt)[0]
                country = self._country(self.cell(row, "country") or located)
                self.reading.add(
                    replace(
                        question,
                        prompt=in_lines(prompt),
                        explanation=in_lines(self.cell(row, "explanation")),
                        place=country,
                    )
                )
