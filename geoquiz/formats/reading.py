"""What comes of reading a question file, whatever its format, and the limits on one."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from geoquiz.locale import N_, BadInput, Refusal
from geoquiz.questions import Question

LARGEST_FILE = 30_000_000
LARGEST_XML = 100_000_000  # Moodle XML repeats a picture in every question that shows it
LARGEST_UNPACKED = 100_000_000
MOST_QUESTIONS = 20_000
MOST_ROWS = 100_000  # empty ones included
MOST_COLUMNS = 60
DEEPEST_NESTING = 50

UNMARKABLE = N_("geoquiz has no question of the kind “{kind}”.")


class PastLimit(BadInput):
    """The whole file is refused, and not just one question."""


class Skipped(NamedTuple):
    where: Refusal
    reason: Refusal


class Wishes(NamedTuple):
    """What the teacher has said about a table that does not explain itself."""

    columns: tuple[int, int] | None = None  # of the question and the answer, from 1
    separator: str = ""
    card_separator: str = ""
    has_header: bool | None = None


def line(number: int) -> Refusal:
    return Refusal(N_("line {line}"), line=number)


def numbered(number: int) -> Refusal:
    return Refusal(N_("question {number}"), number=number)


@dataclass
class Reading:
    name: str
    format: str = ""
    title: str = ""
    questions: list[Question] = field(default_factory=list)
    pictures: dict[str, str] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[Refusal] = field(default_factory=list)  # what was assumed, or left behind
    # For a table of pairs: its first rows, and what was made of them.
    preview: list[list[str]] = field(default_factory=list)
    columns: tuple[int, int] | None = None
    has_header: bool = False

    def count(self, items: int) -> None:
        if items > MOST_QUESTIONS:
            message = N_("{name} has more than {limit} questions. Split it into smaller files.")
            raise PastLimit(message, name=self.name, limit=MOST_QUESTIONS)

    def note(self, message: str, **values: object) -> None:
        if all(note.message != message for note in self.notes):
            self.notes.append(Refusal(message, **values))

    def add(self, question: Question) -> None:
        if question.fault:
            raise BadInput(question.fault)
        self.questions.append(question.checked())

    def skip(self, where: Refusal, reason: Refusal) -> None:
        self.skipped.append(Skipped(where, reason))

    @contextmanager
    def item(self, where: Refusal) -> Iterator[None]:
        """One bad question is reported, and never sinks the file."""
        try:
            yield
        except PastLimit:
            raise
        except BadInput as reason:
            self.skip(where, reason)
        self.count(len(self.questions) + len(self.skipped))
