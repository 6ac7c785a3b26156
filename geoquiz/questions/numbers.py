"""Reads numbers as people write them, in any of our languages: for pupils, the editor and files."""

import math
import re
from typing import NamedTuple

from babel.numbers import get_decimal_symbol, get_group_symbol
from text_to_num import alpha2digit

from geoquiz.atlas.spelling import SMALL_WORDS, words
from geoquiz.atlas.world import ATLAS_LANGUAGES
from geoquiz.locale import N_, BadInput

LONGEST_NUMBER = 80
NOT_A_NUMBER = N_("“{text}” is not a number.")

SIZES = {
    word: size
    for size, names in {
        1e3: "thousand thousands mille millier milliers mil tausend",
        1e6: "million millions millon millones millionen mio mn",
        1e9: "billion billions bn milliard milliards milliarde milliarden millardo millardos mrd",
        1e12: "trillion trillions billon billones billionen",
    }.items()
    for word in names.split()
}

_NUMBER = re.compile(r"[-+]?(?:\d[\d.,]*|[.,]\d+)(?:e[-+]?\d{1,3})?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_ROUGHLY = r"(?:about|around|environ|unos|unas|cerca de|etwa|rund|ca\.|[~≈±]|\+/?-)?\s*"
_WITH_UNIT = re.compile(rf"{_ROUGHLY}([-+−]?[\d\s.,'’]*\d)\s*((?:[^\d\s.,'’+=<>*^-]\D*[23]?)?)\.?")


class Quantity(NamedTuple):
    number: float
    unit: str = ""
    size: float = 1  # a million, where the number was written as "68 million"


def plain_number(value: float) -> int | float:
    return int(value) if float(value).is_integer() and abs(value) < 1e15 else value


def readings(text: str) -> list[float]:
    """What a bare number can mean. "1,234" has two meanings, the decimal one first."""
    text = text.replace("．", ".").replace("，", ",").replace("－", "-").replace("−", "-")
    digits = re.sub(r"(?<=\d)[\s'’](?=\d{3}(?!\d))", "", text.strip().lower())
    digits = re.sub(r"\d", lambda digit: str(int(digit[0])), digits)
    if len(digits) > 40 or not _NUMBER.fullmatch(digits):
        return []
    found = []
    if digits.count(".") + digits.count(",") <= 1:
        found.append(float(digits.replace(",", ".")))
    if grouped := _GROUPED.fullmatch(digits):
        found.append(float(digits.replace(grouped[1], "").replace(",", ".")))
    return [number for number in found if math.isfinite(number)]


def in_digits(text: str) -> list[str]:
    """Returns it with its number words as digits, once for each language that finds some."""
    written = (alpha2digit(text, lang, 0) for lang in ATLAS_LANGUAGES)
    return [each for each in dict.fromkeys(written) if each != text]


def _with_unit(text: str) -> list[Quantity]:
    if not (found := _WITH_UNIT.fullmatch(text)):
        return []
    rest, size = words(found[2]), 1.0
    while rest and rest[0] in SIZES:
        size *= SIZES[rest.pop(0)]
    unit = " ".join(word for word in rest if word not in SMALL_WORDS)
    # "5 or six" and "2 hundred" are not 5 and 2 of something.
    if len(rest) > 3 or (len(unit) > 2 and any(map(str.isdecimal, _number_words(unit)))):
        return []
    unit = "%" if "%" in found[2] or unit in ("percent", "per cent", "prozent") else unit
    return [Quantity(float(f"{n * size:.15g}"), unit, size) for n in readings(found[1])]


def _number_words(text: str) -> list[str]:
    return [word for each in in_digits(text) for word in each.split() if word not in text.split()]


def quantities(text: str) -> list[Quantity]:
    """What it can mean with a unit or in words too: "8 849 m", "68 million", "five"."""
    if len(text := text.strip().lower()) > LONGEST_NUMBER:
        return []
    if bare := readings(text):
        return list(map(Quantity, bare))
    found = _with_unit(text) or [q for each in in_digits(text) for q in _with_unit(each)]
    return list(dict.fromkeys(found))


def amounts(text: str, prompt: str = "") -> list[float]:
    """Where the prompt asks for millions, "68 million" is 68 as well."""
    found, asked_in = quantities(text), {SIZES.get(word) for word in words(prompt)}
    return [q.number for q in found] + [q.number / q.size for q in found if q.size in asked_in]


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
    if right.unit and margin.unit and right.unit != margin.unit:
        raise BadInput(N_("Give the answer and its margin in the same unit."))
    return abs(margin.number)


def kilometres(distance: Quantity) -> float:
    per_unit = {"": 1, "km": 1, "m": 0.001, "mi": 1.609, "miles": 1.609}.get(distance.unit)
    if per_unit is None:
        raise BadInput(N_("Give the radius in kilometres."))
    return abs(distance.number) * per_unit
