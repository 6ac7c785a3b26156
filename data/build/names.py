"""Everything that the atlas calls by a proper name, in one language."""

import re
from typing import Any

from babel import Locale

from data.build import cities, factbook, facts
from data.build.further_names import check_refs, further_names, with_town_ending
from data.build.tables import BuildError, Row, codes, source, split, table
from geoquiz.locale import ATLAS_LANGUAGES
from geoquiz.maps.spelling import fold


def _corrected(kind: str, key: str, lang: str) -> str | None:
    rows = (row for row in table("names") if (row["kind"], row["key"]) == (kind, key))
    return next((row.get(lang) for row in rows), None)


def _aliases(kind: str, key: str, name: str, found: list[str]) -> list[str]:
    rows = (row for row in table("aliases") if (row["kind"], row["key"]) == (kind, key))
    spellings = {
        fold(alias): alias for alias in found + [a for r in rows for a in split(r["aliases"])]
    }
    return sorted(alias for folded, alias in spellings.items() if folded and folded != fold(name))


def _of(code: str, name: str, lang: str) -> str:
    """The name as it follows "the capital": "du Portugal", "der Schweiz"."""
    forms = {
        c: r["form"] for r in table("articles") if r["lang"] == lang for c in split(r["codes"])
    }
    return (forms.get(code) or forms.get("*") or "{}").replace("{}", name)


def _country(code: str, lang: str) -> dict[str, Any]:
    cldr = Locale.parse(lang).territories[code]
    mended, *others = further_names(f"country:{code}", lang, re.sub(r" ?[(（].*", "", cldr))
    name = _corrected("country", code, lang) or (cldr if lang in ATLAS_LANGUAGES else mended)
    found = [cldr, *others, *source("country-names.json").get(lang, {}).get(code, [])]
    if lang == "en" and code != "PS":
        found.append(re.split(r"[(;]", factbook.field(code, "long_name"))[0].strip())
    # "Korea, Republic of" is a list's way to sort a name, and no way to say it.
    found = [alias for alias in found if "," not in alias and alias != "none"]
    return {
        "name": name,
        "of": _of(code, name, lang),
        "aliases": _aliases("country", code, name, found),
    }


def _city(place: cities.Place, lang: str) -> dict[str, Any]:
    is_capital = place in cities.capitals(place.code)
    if lang not in ATLAS_LANGUAGES:
        usual = re.sub(r"\s*\(.*", "", place.names.get(lang) or _city(place, "en")["name"])
        shown, *others = with_town_ending(further_names(f"city:{place.key}", lang, usual), lang)
        return {"name": shown, "aliases": _aliases("", "", shown, others)}
    # Natural Earth's English column names the wrong town for some cities that are no capital.
    listed = place.names.get(lang) if is_capital or lang != "en" else None
    name = _corrected("city", place.key, lang) or listed or place.name
    name = re.sub(r"\s*\(.*\)", "", name)
    found = [place.name] if is_capital else []
    return {"name": name, "aliases": _aliases("city", place.key, name, found)}


def _check_keys() -> None:
    known = {
        "country": set(codes()),
        "city": {place.key for place in facts.places()},
        "language": facts.official_languages(),
    }
    for name in ("names", "aliases"):
        for line, row in enumerate(table(name), start=2):
            if row["key"] not in known.get(row["kind"], ()):
                raise BuildError(f"{name}.csv, line {line}: no {row['kind']} {row['key']!r}.")


def names(lang: str) -> dict[str, Any]:
    _check_keys()
    locale, english = Locale.parse(lang), Locale("en")
    tenders = sorted(tender for row in table("currencies") for tender in split(row["codes"]))

    def language(code: str) -> dict[str, Any]:
        ref = f"language:{code}"
        name = (
            _corrected("language", code, lang)
            or locale.languages.get(code)
            or _corrected("language", code, "en")
            or english.languages[code]
        )
        name, *others = [name] if lang in ATLAS_LANGUAGES else further_names(ref, lang, name)
        return {"name": name, "aliases": _aliases("language", code, name, others)}

    def peak(row: Row) -> dict[str, Any]:
        if lang in ATLAS_LANGUAGES:
            return {"name": row[lang] or row["en"]}
        name, *others = further_names(f"peak:{row['en']}", lang, row["en"]) or [""]
        return {"name": name, "aliases": others}

    named = {
        "country": {code: _country(code, lang) for code in codes()},
        "city": {place.key: _city(place, lang) for place in facts.places()},
        "peak": {row["en"]: peak(row) for row in table("peaks")},
        "language": {code: language(code) for code in sorted(facts.official_languages())},
        "currency": {tender: {"name": locale.currencies.get(tender, tender)} for tender in tenders},
    }
    check_refs(lang, tuple(named), {f"{kind}:{key}" for kind in named for key in named[kind]})
    return named
