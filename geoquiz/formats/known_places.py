"""Tells a row of headings from a row of places, in languages that geoquiz does not speak too."""

import pickle
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from babel.localedata import resolve_locale_filename

from geoquiz.atlas import load_atlas
from geoquiz.formats.grid import Row
from geoquiz.maps.spelling import fold
from geoquiz.questions.spelling.names import lexicon

LANGUAGES = (
    "en fr es de it pt nl pl cs sk hu ro sv da no fi et lv lt sl hr sr bg el ru uk tr ca id vi ar"
    " he fa hi th ja ko zh"
).split()


@cache
def _countries(lang: str) -> frozenset[str]:
    """Read past Babel, which would keep the whole of every locale in memory."""
    names = pickle.loads(Path(resolve_locale_filename(lang)).read_bytes()).get("territories", {})
    return frozenset(fold.__wrapped__(name) for name in names.values())


def is_place(text: str) -> bool:
    return any(fold(text) in lexicon(kind, load_atlas()) for kind in ("country", "city"))


def heads_countries(first: Row, rest: Sequence[Row]) -> bool:
    """Whether a column is of countries, and nothing in the first row is a place."""
    if any(len(cell) > 30 or is_place(cell) for cell in first.cells):
        return False
    columns = [[fold(row.cell(at)[:60]) for row in rest] for at in range(len(first.cells[:4]))]
    has_countries = any(
        sum(key in _countries(lang) for key in column) >= 0.75 * len(column)
        for lang in LANGUAGES
        for column in columns
    )
    said = set(map(fold, first.cells))
    return has_countries and all(said.isdisjoint(_countries(lang)) for lang in LANGUAGES)
