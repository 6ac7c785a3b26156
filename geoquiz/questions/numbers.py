"""Reads numbers as people write them, in any of our languages: for pupils, the editor and files."""

import math
import re
from functools import cache
from typing import NamedTuple

from babel.numbers import get_decimal_symbol, get_group_symbol
from text_to_num import alpha2digit

from geoquiz.locale import ATLAS_LANGUAGES, N_, BadInput
from geoquiz.locale.profile import pattern, profiles, rules
from geoquiz.maps.spelling import LAST_ALPHABET, plain_digits, run_together, word_list, words
from geoquiz.questions.units import (
    ARITHMETIC,
    METRES,
    SIZES,
    SYMBOLS,
    is_optional,
    length_asked_in,
    unit_of,
)

LONGEST_NUMBER = 80
NOT_A_NUMBER = N_("“{text}” is not a number.")

PLAINER = rules("respelt")

_NUMBER = re.compile(r"[-+]?(?:\d[\d.,]*|[.,]\d+)(?:e[-+]?\d{1,3})?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
ROUGHLY = rf"(?:{pattern('roughly')}|[~≈±%]|\+/?-)?"
MINUS_WORD = rf"^(?:{'|'.join(sorted(word_list('minus')))}) ?"
_WITH_UNIT = re.compile(rf"{ROUGHLY}\s*([-+−]?[\d\s.,'’]*\d)\s*((?:[^\W\d_]|[%°€$£])\D*[23]?)?\.?")
_FRACTION = re.compile(r"(-?\d{1,6}) ?/ ?([1-9]\d{0,5})")


class Quantity(NamedTuple):
    number: float
    unit: str = ""
    size: float = 1  # a million, where the number was written as "68 million"


def plain_number(value: float) -> int | float:
    return int(value) if float(value).is_integer() and abs(value) < 1e15 else value


def as_mark(score: float) -> float:
    """Returns a sum of scores as every screen and file shows it."""
    return plain_number(round(float(score), 2))


def readings(text: str) -> list[float]:
    """What a bare number can mean. "1,234" has two meanings, the decimal one first."""
    text = plain_digits(text).replace("−", "-")
    digits = re.sub(r"(?<=\d)[\s'’](?=\d{3}(?!\d))", "", text.strip().lower())
    if len(digits) > 40 or not _NUMBER.fullmatch(digits):
        return []
    found = []
    if digits.count(".") + digits.count(",") <= 1:
        found.append(float(digits.replace(",", ".")))
    if grouped := _GROUPED.fullmatch(digits):
        found.append(float(digits.replace(grouped[1], "").replace(",", ".")))
    return [number for number in found if math.isfinite(number)]


def _respelt(text: str) -> str:
    for written, spelt in PLAINER.items():
        text = re.sub(written, spelt, text, flags=re.IGNORECASE)
    return text


def in_digits(text: str) -> list[str]:
    """Returns it with its number words as digits, once for each language that finds some."""
    plain = _respelt(text)
    written = (alpha2digit(plain, lang, 0) for lang in ATLAS_LANGUAGES)
    return [each for each in dict.fromkeys(written) if each != text]


def _with_unit(text: str) -> list[Quantity]:
    if not (found := _WITH_UNIT.fullmatch(re.sub(MINUS_WORD, "-", text))):
        return []
    after = found[2] or ""
    rest, size = words(after if after.isascii() else _respelt(after)), 1.0
    while rest and rest[0] in SIZES:
        size *= SIZES[rest.pop(0)]
    unit = "%" if "%" in text else unit_of(rest)
    if unit not in SYMBOLS and (len(rest) > 3 or (rest != ["o"] and ARITHMETIC & {*rest})):
        return []
    return [Quantity(float(f"{n * size:.15g}"), unit, size) for n in readings(found[1])]


def quantities(text: str) -> list[Quantity]:
    """What it can mean with a unit or in words too: "8 849 m", "68 million", "five"."""
    if len(text := plain_digits(text).strip().lower()) > LONGEST_NUMBER:
        return []
    if bare := readings(text):
        return list(map(Quantity, bare))
    if fraction := _FRACTION.fullmatch(text):
        return [Quantity(int(fraction[1]) / int(fraction[2]))]
    found = _with_unit(text) or [q for each in in_digits(text) for q in _with_unit(each)]
    return list(dict.fromkeys(found))


@cache
def counting() -> dict[str, int]:
    """Returns the number that each word names, in the languages that `in_digits` does not read."""
    listed = (enumerate(each.counting.split()) for each in profiles())
    return {run_together(w): n for each in listed for n, forms in each for w in forms.split("|")}


def _added_up(said: str) -> float:
    largest = max(said, key=lambda sign: SIZES.get(sign, 0), default="")
    if largest not in SIZES:
        return next(iter(readings(said or "0")), math.nan)
    (before, _, after), size = said.rpartition(largest), SIZES[largest]
    # 一万五 is 15,000, and 一万零五 is 10,005.
    step = size / 10 if len(after) == 1 and after.isdecimal() else 1
    return _added_up(before or "1") * size + _added_up(after) * step


def _unspaced(text: str) -> list[Quantity]:
    """Reads a script that has one sign for each digit and size: 八千八百四十八, or 1亿4000万."""
    signs = "".join(word for word in (*counting(), *SIZES) if word > LAST_ALPHABET)
    digits = re.sub(f"[{signs}]", lambda s: str(counting().get(s[0], s[0])), _respelt(text))
    found = re.fullmatch(rf"(-?)([\d., {signs}]+)([^\d{signs}]*)", digits)
    if not found or not re.search(f"[{signs}]", text):
        return []
    return quantities(f"{found[1]}{_added_up(found[2].replace(' ', '')):.15g} {found[3]}")


def typed_quantities(text: str) -> list[Quantity]:
    """Only a pupil's answer is read in every language, or a teacher's "Otto" would be 8."""
    if found := quantities(text):
        return found
    sign, rest = ("-", text[minus.end() :]) if (minus := re.match(MINUS_WORD, text)) else ("", text)
    said = rest[:LONGEST_NUMBER]
    if found := _unspaced(sign + re.sub(f"^{ROUGHLY}", "", plain_digits(said))):
        return found
    for end in range(len(said), 0, -1):
        # A unit may follow after a space, but no further number.
        is_whole = not said[end : end + 1].strip()
        if is_whole and (number := counting().get(run_together(said[:end]))) is not None:
            is_alone = counting().keys().isdisjoint(words(said[end:]))
            return quantities(f"{sign}{number} {said[end:]}") if is_alone else []
    return []


def _converted(given: Quantity, unit: str) -> float:
    is_length = given.unit in METRES and unit in METRES
    return given.number * METRES[given.unit] / METRES[unit] if is_length else given.number


def amounts(text: str, prompt: str = "", unit: str = "") -> list[float]:
    """A length is converted to the unit that is asked for. So is "68 million", to millions."""
    found = [q for q in typed_quantities(text) if is_optional(q.unit) or q.unit in words(prompt)]
    sizes, unit = {SIZES.get(word) for word in words(prompt)}, unit or length_asked_in(prompt)
    return [_converted(q, unit) for q in found] + [
        q.number / q.size for q in found if q.size in sizes
    ]


def quantity_in(lang: str, text: str) -> Quantity:
    """Returns the one meaning that it has for a writer of that language."""
    found = quantities(text)
    if not found:
        raise BadInput(NOT_A_NUMBER, text=text[:40])
    mark = re.search(r"\d([.,])\d", text)
    if len(found) == 1 or not mark or mark[1] == get_decimal_symbol(lang):
        return found[0]
    if mark[1] == get_group_symbol(lang):
        return found[1]
    raise ambiguous(text, found[1].number)


def ambiguous(text: str, whole: float) -> BadInput:
    decimal = re.sub(r"(?<=[.,]\d{3})", "0", text, count=1)
    message = N_("“{text}” can be read two ways. Write {whole}, or {decimal}.")
    return BadInput(message, text=text, whole=f"{whole:.0f}", decimal=decimal)


def margin_around(right: Quantity, margin: Quantity) -> float:
    """Returns a tolerance such as "50 m" or "10%" in the answer's own unit."""
    if margin.unit == "%" != right.unit:
        return float(f"{abs(right.number * margin.number) / 100:.12g}")
    if right.unit in METRES and margin.unit in METRES:
        return abs(_converted(margin, right.unit))
    if right.unit and margin.unit and right.unit != margin.unit:
        raise BadInput(N_("Give the answer and its margin in the same unit."))
    return abs(margin.number)


def kilometres(distance: Quantity) -> float:
    if distance.unit and distance.unit not in METRES:
        raise BadInput(N_("Give the radius in kilometres."))
    return abs(_converted(distance, "km"))
