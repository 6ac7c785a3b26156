"""What comes of reading a question file, whatever its format, and the limits on one."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from geoquiz.locale import N_, BadInput, Refusal
from geoquiz.questions import Question
from geoquiz.questions.response import MOST_OPTIONS

LARGEST_FILE = 30_000_000
LARGEST_XML = 100_000_000  # Moodle XML repeats a picture in every question that shows it
LARGEST_UNPACKED = 100_000_000
MOST_QUESTIONS = 20_000
MOST_ROWS = 100_000  # empty ones included
MOST_COLUMNS = 60
DEEPEST_NESTING = 50

MOST_ANSWERS_READ = 400  # of one question, before it is even taken apart
MOST_ELEMENTS = 100_000  # of one question in XML, which is held whole
LONGEST_FILE = 500_000  # lines

TOO_MANY_ROWS = N_("{name} has more than {limit} rows. Split it into smaller files.")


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
    roles: tuple[str, ...] = ()  # what each column holds, or "" where it is not to be read
    heading_row: int | None = None  # its number, or 0 for none
    sheet: str = ""
    encoding: str = ""
    first_is_right: bool = False


class Layout(NamedTuple):
    """How a table was read, for the teacher to see and to change."""

    rows: list[tuple[int, list[str]]]  # the first few, with their numbers
    roles: list[str]
    heading_row: int
    sheet: str


def check_answers(count: int) -> None:
    if count > MOST_ANSWERS_READ:
        raise BadInput(N_("a question has {limit} options at most."), limit=MOST_OPTIONS)


def line(number: int) -> Refusal:
    return Refusal(N_("line {line}"), line=number)


def numbered(number: int) -> Refusal:
    return Refusal(N_("question {number}"), number=number)


def titled(number: int, title: str) -> Refusal:
    if not (title := " ".join(title[:40].split())):
        return numbered(number)
    return Refusal(N_("question {number}, “{title}”"), number=number, title=title)


@dataclass
class Reading:
    name: str
    format: str = ""
    title: str = ""
    questions: list[Question] = field(default_factory=list)
    pictures: dict[str, str] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[Refusal] = field(default_factory=list)  # what was assumed, or left behind
    lang: str = "en"  # the teacher's, which is taken where a text comes in several
    encoding: str = ""
    sheets: list[str] = field(default_factory=list)
    layout: Layout | None = None  # of its first table
    lacks_right: bool = False  # it has options, and does not say which is right
    # For a table of pairs: its first rows, and what was made of them.
    preview: list[list[str]] = field(default_factory=list)
    columns: tuple[int, int] | None = None

    def count_lines(self, text: str, most: int = LONGEST_FILE) -> None:
        if text.count("\n") > most:
            raise PastLimit(TOO_MANY_ROWS, name=self.name, limit=most)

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
