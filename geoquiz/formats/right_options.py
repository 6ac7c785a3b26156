"""Which options a sheet's cell names as right: by their numbers or letters, or by their text."""

import re
from collections.abc import Callable, Iterable, Sequence

from geoquiz.formats.grid import Figure
from geoquiz.formats.markup import collapsed
from geoquiz.locale import N_, BadInput
from geoquiz.maps.spelling import fold
from geoquiz.questions.numbers import readings
from geoquiz.questions.response import MOST_OPTIONS

Places = tuple[int, ...]

BETWEEN = "|"
SAID_FIRST = r"^(?:ANSWER|OPTION|OPCIÓN|CHOICE|CHOIX|RÉPONSE|RESPUESTA|ANTWORT)[\s_]*"
OTHER_ALPHABETS = str.maketrans("АБВГДΑΒΓΔأابجد", "ABCDEABCDAABCD")
LIST_MARKS = (BETWEEN, "\n", ";", ",", " / ")
LIKENESSES: tuple[Callable[[str], str], ...] = (
    str,
    str.casefold,
    lambda text: str(readings(text)[:1] or fold(text) or text),
)


def parts(cell: str) -> list[str]:
    """Several answers in one cell are parted by a bar. A backslash shields a real one."""
    if isinstance(cell, Figure):
        return [cell]
    found = re.findall(r"(?:\\[\\|]|[^|])+", cell)
    return [text for part in found if (text := collapsed(re.sub(r"\\([\\|])", r"\1", part)))]


def listed(cell: str, mark: str) -> list[str]:
    """Returns the options that share one cell, which may be written as a program's list."""
    if mark == BETWEEN:
        return parts(cell)
    is_code = cell.startswith("[") and cell.endswith("]")
    pieces = cell[is_code : len(cell) - is_code].split(mark, 2 * MOST_OPTIONS)
    return [text for piece in pieces if (text := collapsed(piece).strip("'\"" * is_code))]


def list_mark(rows: Sequence[tuple[str, str]]) -> str:
    """Returns what parts the options, given each row's right answer and its cell of options."""

    def fitting(mark: str) -> int:
        cut = ((right, listed(cell, mark)) for right, cell in rows[:60])
        return sum(len(each) > 1 and (not right or bool(named(right, each))) for right, each in cut)

    return max(LIST_MARKS, key=fitting)


def named(cell: str, options: list[str]) -> Places:
    return quoted(cell, options) or numbered(cell, options) or numbered(cell, options, 0)


def options_within(cell: str) -> tuple[str, list[str]]:
    """Parts "Longest? a) Seine b) Loire" into its question and its options, if it has any."""
    for marks in ("abcdefghij", "ABCDEFGHIJ", "123456789") if re.search(r"[bB2][).]", cell) else ():
        pieces = [cell]
        for mark in marks:
            # Within a line, "2." may well end a sentence.
            between = rf"\s\(?{mark}\) ?|\n{mark}[.:-] ?" + rf"|\s{mark}\. " * mark.isalpha()
            pieces += (cut := re.split(between, pieces.pop(), maxsplit=1))
            if len(cut) < 2:
                break
        if len(pieces) > 2 and all(map(str.strip, pieces)):
            return pieces[0], [collapsed(piece).rstrip(",;") for piece in pieces[1:]]
    return cell, []


def numbered(cell: str, options: list[str], start: int = 1) -> Places:
    """By "2", "1,3" or "B". A French spreadsheet makes 1.3 of "1,3"."""
    said = cell[:300].upper().translate(OTHER_ALPHABETS)
    if lettered := re.fullmatch(r"\(?([A-J])[).:] *(.+)", said, re.S):  # as in "B) Lima"
        index = ord(lettered[1]) - ord("A")
        if [fold(each) for each in options[index : index + 1]] == [fold(cell[lettered.start(2) :])]:
            return (index,)
    marks = re.split(r"[\s,;.|&+]+", re.sub(rf"{SAID_FIRST}|[.,]0$|[.)]$", "", said))
    if not all(re.fullmatch(r"\d{1,2}|[A-J]", mark) for mark in marks):
        return ()
    indexes = sorted({int(m) - start if m.isdecimal() else ord(m) - ord("A") for m in marks})
    return tuple(indexes) if all(0 <= p < len(options) and options[p] for p in indexes) else ()


def quoted(cell: str, options: list[str]) -> Places:
    if cell in options and BETWEEN not in cell and "\\" not in cell:
        return (options.index(cell),)
    ways = (parts(cell), [collapsed(cell)], [part.strip() for part in re.split("[,;]", cell)])
    for likeness in LIKENESSES:
        keys = [likeness(option) if option else None for option in options]
        for wanted in ways:
            if wanted and all(likeness(text) in keys for text in wanted):
                return tuple(sorted({keys.index(likeness(text)) for text in wanted}))
    return ()


class RightColumn:
    """One cell can be ambiguous where the whole column is not."""

    def __init__(self, rows: Iterable[tuple[str, list[str]]], usually_numbers: bool | None) -> None:
        given = [(cell, options) for cell, options in rows if cell and any(options)]
        noughts = any(cell == "0" and not quoted(cell, options) for cell, options in given)
        lasts = any(cell == str(sum(map(bool, options))) for cell, options in given)
        self.start = 0 if noughts and not lasts else 1
        ways = {(bool(numbered(*row, self.start)), bool(quoted(*row))) for row in given[:500]}
        numbers, quotes = (True, False) in ways, (False, True) in ways
        # With neither a 0 nor a last option's number, they could as well count from 0.
        self.is_unsure = numbers and not (noughts or lasts) and given[0][0].isdecimal()
        self.has_numbers = usually_numbers if numbers == quotes else numbers

    def places(self, cell: str, options: list[str]) -> Places:
        by_number, by_text = numbered(cell, options, self.start), quoted(cell, options)
        if by_number and by_text and by_number != by_text and self.has_numbers is None:
            message = N_(
                "“{text}” could be an option’s number or its text. Write the option’s letter."
            )
            raise BadInput(message, text=cell)
        return (by_number or by_text) if self.has_numbers else (by_text or by_number)
