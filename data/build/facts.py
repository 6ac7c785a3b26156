"""What the atlas knows of each country, in no language."""

import hashlib
import re
from datetime import date
from functools import cache
from typing import Any

from babel.numbers import get_territory_currencies

from data.build import cities, factbook, flags, languages, shapes
from data.build.tables import (
    SOURCES,
    BuildError,
    codes,
    geonames_countries,
    override,
    read_rows,
    split,
    table,
)

# The day on which the sources were collected. Currencies are those of this day.
AS_OF = date(2026, 12, 25)


@cache
def _world_bank(indicator: str) -> dict[str, tuple[int, int]]:
    """Each country's value and its year."""
    rows = (row for row in read_rows(SOURCES / "worldbank.csv") if row["Indicator"] == indicator)
    return {row["Country Code"]: (int(float(row["Value"])), int(row["Year"])) for row in rows}


def _population(code: str) -> int:
    listed, _ = _world_bank("SP.POP.TOTL").get(geonames_countries()[code]["iso3"], (0, 0))
    return int(override(code, "population") or listed or factbook.population(code))


def _economy(code: str) -> dict[str, int]:
    listed = _world_bank("NY.GDP.MKTP.CD").get(geonames_countries()[code]["iso3"])
    gdp, gdp_year = listed or factbook.gdp(code)
    share, military_year = factbook.military_share(code)
    return {
        "gdp": gdp,
        "gdp_year": gdp_year,
        "military": round(gdp * share),
        "military_year": military_year,
        "heritage": factbook.heritage_sites(code),
    }


@cache
def _touching(code: str) -> set[str]:
    # A border counts if either side lists it.
    return factbook.borders(code) | {c for c in codes() if code in factbook.borders(c)}


def _near(code: str) -> list[str]:
    named_by = {other for other in codes() if code in split(override(other, "near"))}
    return sorted(named_by | set(split(override(code, "near"))))


def _unasked(code: str) -> list[str]:
    unasked = set(split(override(code, "unasked")))
    if _near(code) or _touching(code) - set(codes()):
        unasked.add("neighbour_count")
    if any(code in split(row["codes"]) and row["doubt"] for row in table("peaks")):
        unasked |= {"peak", "altitude"}
    return sorted(unasked)


def _coast(code: str) -> str:
    if not factbook.has_coast(code):
        return "landlocked"
    if not _touching(code):
        return "islands"
    return "shared island" if shapes.is_island(code) else "mainland"


def _exports(code: str) -> tuple[list[str], list[str]]:
    """The askable ones of its top five, and every family of goods that it produces."""
    rows = {phrase: row for row in table("exports") for phrase in split(row["phrases"])}
    top = [rows[phrase] for phrase in factbook.goods(code, "exports") if phrase in rows]
    produce = " ".join(factbook.field(code, name).lower() for name in ("crops", "resources"))
    grown = [row for word, row in rows.items() if re.search(rf"\b{re.escape(word)}", produce)]
    askable = list(dict.fromkeys(row["export"] for row in top if row["export"]))
    return askable, sorted({row["family"] for row in top + grown})


def _currencies(code: str) -> list[str]:
    tenders = split(override(code, "currencies")) or list(get_territory_currencies(code, AS_OF))
    listed = {tender for row in table("currencies") for tender in split(row["codes"])}
    if missing := set(tenders) - listed:
        raise BuildError(f"currencies.csv has no row for {code}'s {', '.join(sorted(missing))}.")
    return tenders


def _flag(code: str) -> dict[str, Any]:
    described = flags.description(code)
    shown = flags.blurred_picture(code) or flags.picture(code)
    return {
        "picture": hashlib.sha256(shown.encode()).hexdigest()[:10],
        "ratio": flags.ratio(code),
        "layout": described["layout"],
        "colours": split(described["colours"]),
        "emblems": split(described["emblem"]),
        "lettered": bool(override(code, "lettering")),
        "twins": flags.twins(code),
        "tell": flags.tell(code),
        "lookalikes": flags.lookalikes(code),
        **dict(zip(("hint", "hinted"), flags.hint(code), strict=True)),
        "note": override(code, "flag_note") or "",
    }


@cache
def official_languages() -> set[str]:
    return {language for code in codes() for language in languages.official(code)}


def _country(code: str) -> dict[str, Any]:
    capital = cities.capitals(code)[0]
    exports, produces = _exports(code)
    crossing, passing = shapes.lines(code)
    religion = override(code, "religion")
    return {
        "continent": shapes.continent(code),
        "also_in": shapes.CONTINENTS.get(override(code, "also_in") or "", ""),
        "capitals": [place.key for place in cities.capitals(code)],
        "capital_note": override(code, "capital_note") or "",
        "cities": [place.key for place in cities.others(code)],
        "currencies": _currencies(code),
        "also_spent": split(override(code, "also_spent")),
        "languages": languages.official(code),
        "spoken": languages.spoken(code, official_languages()),
        "religion": (factbook.religion(code) or "") if religion is None else religion,
        "area": float(override(code, "area") or factbook.area(code)),
        "population": _population(code),
        **_economy(code),
        "neighbours": sorted(_touching(code) & set(codes())),
        "near": _near(code),
        "coast": _coast(code),
        "peak": next((row["en"] for row in table("peaks") if code in split(row["codes"])), ""),
        "altitude": int(override(code, "altitude") or factbook.altitude(code)),
        "exports": exports,
        "produces": produces,
        "lines": crossing,
        "near_lines": passing,
        "frame": shapes.frame(code, (capital.lat, capital.lon)),
        "middle": shapes.middle(code),
        "unasked": _unasked(code),
        "level": next(row["level"] for row in table("levels") if row["code"] == code),
        "flag": _flag(code),
    }


def places() -> list[cities.Place]:
    return [place for code in codes() for place in cities.capitals(code) + cities.others(code)]


def _city(place: cities.Place) -> dict[str, Any]:
    return {
        "position": [round(place.lat, 3), round(place.lon, 3)],
        "population": place.population,
        "namesakes": cities.namesakes(place),
    }


def facts() -> dict[str, Any]:
    return {
        "date": AS_OF.isoformat(),
        "countries": {code: _country(code) for code in codes()},
        "cities": {place.key: _city(place) for place in places()},
        "currencies": {
            tender: {"unit": row["unit"], "family": row["family"]}
            for row in table("currencies")
            for tender in split(row["codes"])
        },
        "exports": {row["export"]: row["family"] for row in table("exports") if row["export"]},
        "former_names": {row["option"]: split(row["names"]) for row in table("former_names")},
        "waters": {
            row["name"]: {
                "kind": row["kind"],
                "countries": split(row["codes"]),
                "doubtful": split(row["doubtful"]),
            }
            for row in table("waters")
        },
    }
