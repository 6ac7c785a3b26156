"""The words that may follow a number."""

from geoquiz.maps.spelling import SMALL_WORDS, word_list, word_table, words

SIZES = {word: 10.0 ** int(power) for power, names in word_table("sizes").items() for word in names}
SYMBOLS = {name: unit for unit, names in word_table("units").items() for name in (unit, *names)}
METRES = {"m": 1, "km": 1000, "ft": 0.3048, "mi": 1609.344}
ARITHMETIC, BINDING = word_list("arithmetic"), word_list("binding")


def unit_of(said: list[str]) -> str:
    """Returns its symbol if it has one, and otherwise its words."""
    unit = " ".join(word for word in said if word not in SMALL_WORDS)
    return SYMBOLS.get(unit, unit)


def is_optional(unit: str) -> bool:
    return BINDING.isdisjoint(unit.split()[:1])


def length_asked_in(prompt: str) -> str:
    """Returns the unit of length that a prompt names, if it names just one."""
    named = {SYMBOLS.get(word, "") for word in words(prompt) if len(word) > 1 or "(m)" in prompt}
    return min(lengths) if len(lengths := named & METRES.keys()) == 1 else ""
