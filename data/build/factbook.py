"""Turns the Factbook's free text into values."""

import re
from collections import Counter
from functools import cache

from babel import Locale

from data.build.tables import BuildError, Row, source

PREDOMINANT_SHARE = 60

FAITHS = {
    "Islam": r"muslim|islam",
    "Buddhism": r"buddhis",
    "Hinduism": r"hindu",
    "Judaism": r"jewish",
    "Christianity": r"(?<!non-)christ|catholic|protestant|orthodox|evangelic|luther|apostolic"
    r"|church|pentecost|adventist|anglican|methodist|calvinist|baptist",
}

# How the Factbook's border lists spell the places that it names otherwise elsewhere.
SPELLINGS = {
    "Cote d'Ivoire": "CI",
    "Czech Republic": "CZ",
    "Democratic Republic of the Congo": "CD",
    "Gaza Strip": "PS",
    "Macedonia": "MK",
    "Republic of the Congo": "CG",
    "UAE": "AE",
    "UK": "GB",
    "US": "US",
}

# Listed as borders, though they touch only a base or an island territory.
NOT_NEIGHBOURS = ("Denmark (Greenland)", "US Naval Base", "Akrotiri", "Dhekelia")


def records(code: str) -> list[Row]:
    """One record, or two for Palestine with the West Bank first."""
    book = source("factbook.json")
    return [book[key] for key in sorted(book, reverse=True) if key[:2] == code]


def field(code: str, name: str) -> str:
    return records(code)[0][name]


def _without_brackets(text: str) -> str:
    while (shorter := re.sub(r"\([^()]*\)", "", text)) != text:
        text = shorter
    return text


def _number(code: str, name: str, pattern: str) -> float:
    found = re.search(pattern, field(code, name))
    if not found:
        raise BuildError(f"factbook.json, {code}, {name}: no number in {field(code, name)!r}.")
    return float(found[1].replace(",", ""))


def area(code: str) -> float:
    millions = "million" in field(code, "area")
    return round(_number(code, "area", r"([\d,.]+)") * (1_000_000 if millions else 1))


def population(code: str) -> int:
    return int(_number(code, "population", r"([\d,]+)"))


def altitude(code: str) -> int:
    return int(_number(code, "highest_point", r"\s([\d,]+)(?: m\b|$)"))


def gdp(code: str) -> tuple[int, int]:
    """US dollars and their year, or noughts."""
    found = re.match(r"\$([\d.]+) billion \((\d{4})", field(code, "gdp"))
    return (round(float(found[1]) * 1e9), int(found[2])) if found else (0, 0)


def military_share(code: str) -> tuple[float, int]:
    """Military spending as a share of GDP and its year, or noughts."""
    found = re.match(r"([\d.]+)% of GDP \((\d{4})", field(code, "military"))
    return (float(found[1]) / 100, int(found[2])) if found else (0, 0)


def heritage_sites(code: str) -> int:
    return int(_number(code, "heritage", r"^(\d+)")) if field(code, "heritage") else 0


def has_coast(code: str) -> bool:
    return any("landlocked" not in record["coastline"] for record in records(code))


@cache
def _places() -> dict[str, str]:
    cldr = {name: code for code, name in Locale("en").territories.items()}
    own = {record["name"]: key[:2] for key, record in source("factbook.json").items()}
    return cldr | own | SPELLINGS


def borders(code: str) -> set[str]:
    """Codes of what the country touches, territories such as Gibraltar included."""
    found = set()
    for record in records(code):
        for name in re.findall(r"(?:^|[;,] )([A-Z][^;\d]*?) [\d,.]+ ?km", record["borders"]):
            if name.startswith(NOT_NEIGHBOURS):
                continue
            place = _places().get(name) or _places().get(_without_brackets(name).strip())
            if not place:
                raise BuildError(f"factbook.json, {code}, borders: {name!r} is no known place.")
            found.add(place)
    return found - {code}


def religion(code: str) -> str | None:
    """The faith whose branches add up to 60% or more, taking the low end of a range."""
    shares: Counter[str] = Counter()
    text = _without_brackets(field(code, "religions")).lower().split("note")[0]
    for label, share in re.findall(r"([^\d%]+?)([\d.]+)(?: ?- ?[\d.]+)?%", text):
        label = label.split(",")[-1]
        faith = next((name for name, words in FAITHS.items() if re.search(words, label)), None)
        if faith:
            shares[faith] += int(float(share) * 10)
    return next((name for name, share in shares.items() if share >= PREDOMINANT_SHARE * 10), None)


def goods(code: str, name: str) -> list[str]:
    text = _without_brackets(field(code, name)).lower()
    return [phrase.strip() for phrase in text.split(",") if phrase.strip()]
