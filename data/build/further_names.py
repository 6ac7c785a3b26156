"""Names in the languages beyond the atlas's own four: a source's, unless a table mends it."""

import re
from functools import cache

from data.build.tables import SOURCES, TABLES, BuildError, read_rows, source, split
from geoquiz.locale import ATLAS_LANGUAGES, languages
from geoquiz.locale.profile import profile
from geoquiz.maps.spelling import loose_key

Spellings = dict[str, list[str]]  # by reference, the shown name first
FOLDER = SOURCES / "names"


def further_languages() -> list[str]:
    return [lang for lang in languages() if lang not in ATLAS_LANGUAGES]


@cache
def _cells(lang: str) -> dict[str, str]:
    path = TABLES / "names" / f"{lang}.csv"
    return {row["place"]: row["names"] for row in read_rows(path)} if path.exists() else {}


def further_names(ref: str, lang: str, usual: str = "") -> list[str]:
    """The shown name first. A cell that begins with a bar adds to the source's name."""
    listed = source(f"names/{lang}.json") if (FOLDER / f"{lang}.json").exists() else {}
    usual = re.sub(r"\s*[(（].*", "", listed[ref]) if ref in listed else usual
    cell = _cells(lang).get(ref, "")
    return split(cell if cell.partition("|")[0] else usual + cell)


def check_refs(lang: str, kinds: tuple[str, ...], known: set[str]) -> None:
    for line, ref in enumerate(_cells(lang), start=2):
        if ref.partition(":")[0] in kinds and ref not in known:
            raise BuildError(f"names/{lang}.csv, line {line}: there is no {ref}.")


def with_town_ending(names: list[str], lang: str) -> list[str]:
    ending = profile(lang).town_ending
    return names + [name + ending for name in names[:1] if not name.endswith(ending)]


def keys_of(spellings: Spellings) -> dict[str, str]:
    keys = {ref: {*map(loose_key, names)} - {""} for ref, names in spellings.items()}
    return {ref: " ".join(sorted(each)) for ref, each in keys.items() if each}
