"""The names of the maps' places in further languages, which are kept apart from the maps."""

import json
from collections import Counter
from collections.abc import Iterator

from data.build.further_names import (
    Spellings,
    check_refs,
    further_languages,
    further_names,
    keys_of,
    with_town_ending,
)
from data.build.tables import BuildError
from geoquiz.atlas.further import FILE
from geoquiz.locale.profile import capitalised_in
from geoquiz.maps.map_file import MapFile
from geoquiz.maps.spelling import run_together
from geoquiz.maps.words import feature_name


def _ours(file: MapFile) -> Iterator[Spellings]:
    """Yields the names of its places, and then those of their capitals."""
    seats = {f"seat:{p.id}:{n}": c.names for p in file.places for n, c in enumerate(p.capitals)}
    for named in ({f"place:{place.id}": place.names for place in file.places}, seats):
        yield {ref: [t for texts in names.values() for t in texts] for ref, names in named.items()}


def _names(ref: str, english: str, lang: str) -> list[str]:
    first, *others = further_names(ref, lang, english)
    names = [capitalised_in(lang, first), *others]
    return with_town_ending(names, lang) if ref.startswith(("seat:", "place:cities-")) else names


def _with_short(ref: str, names: list[str], file: MapFile) -> list[str]:
    """Japan is never its sea, and Mexico City never Mexico."""
    is_shortened = ref.startswith("place:") and file.sort not in ("sea", "city")
    return [*names, *(feature_name(name).name for name in names if is_shortened)]


def _check(key: str, lang: str, names: Spellings) -> None:
    shown = Counter(run_together(v[0]) for ref, v in names.items() if ref.startswith("place:"))
    if twice := [name for name, count in shown.items() if count > 1]:
        raise BuildError(f"names/{lang}.csv: two places of {key} are shown as “{twice[0]}”.")


def _encoded(table: Spellings | dict[str, str]) -> bytes:
    rows = (json.dumps({ref: table[ref]}, ensure_ascii=False)[1:-1] for ref in table)
    return ("{\n" + ",\n".join(rows) + "\n}\n").encode()


def files(maps: list[MapFile]) -> dict[str, bytes]:
    named: dict[str, Spellings] = {lang: {} for lang in further_languages()}
    keys: dict[str, str] = {}
    for file in maps:
        for ours in _ours(file):
            further: Spellings = {ref: _with_short(ref, ours[ref], file) for ref in ours}
            for lang, listed in named.items():
                names = {ref: _names(ref, texts[0], lang) for ref, texts in ours.items()}
                _check(file.key, lang, names)
                listed |= {ref: v for ref, v in names.items() if v != ours[ref][:1]}
                for ref, texts in names.items():
                    further[ref] += _with_short(ref, texts, file)
            keys |= keys_of(further)
    known = {ref for file in maps for ours in _ours(file) for ref in ours}
    for lang in named:
        check_refs(lang, ("place", "seat"), known)
    return {FILE: _encoded(keys)} | {f"names/{k}.json": _encoded(v) for k, v in named.items()}
