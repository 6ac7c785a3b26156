"""Sorts a Series into shades, and words their legend."""

import math
from bisect import bisect
from collections.abc import Callable, Mapping
from decimal import Decimal
from numbers import Real
from typing import Any, NamedTuple

from babel.numbers import format_compact_decimal

from geoquiz.locale import Catalogue
from geoquiz.maps.shading import SHADES, bounds_of

CATEGORY_COLOURS = "#f2a12e #1766d1 #69b857 #e873ae #62226e #22b3a4 #bb2a26 #f3eca6 #7a5228".split()


class Choropleth(NamedTuple):
    """What is shaded goes by the class that its shapes have."""

    title: str = ""
    legend: tuple[tuple[str, str], ...] = ()  # each colour, with what it stands for
    fills: Mapping[str, str] = {}
    figures: Mapping[str, str] = {}
    unmatched: tuple[Any, ...] = ()


def _is_number(value: object) -> bool:
    return isinstance(value, Real | Decimal) and not isinstance(value, bool)


def _is_missing(value: Any) -> bool:
    import pandas

    return pandas.isna(value) is True or (_is_number(value) and not math.isfinite(value))


def _bound(value: float, words: Catalogue) -> str:
    if 1e6 <= abs(value) < 1e15 and float(f"{value:.3g}") == value:
        return format_compact_decimal(
            value, format_type="long", locale=words.lang, fraction_digits=2
        )
    return words.figure(int(value) if value.is_integer() else value)


def _figure(value: float, words: Catalogue) -> str:
    return words.figure(round(value, 2) if abs(value) >= 1e4 else float(f"{value:.6g}"))


def _scale(count: int) -> list[str]:
    steps = [round(n * (SHADES - 1) / (count - 1)) if count > 1 else 2 for n in range(count)]
    return [f"var(--gq-more-{step})" for step in steps]


def _in_shades(values: Mapping[str, float], words: Catalogue) -> Choropleth:
    bounds, distinct = bounds_of(values.values()), sorted(set(values.values()))
    figures = {name: _figure(value, words) for name, value in values.items()}
    if len(distinct) <= SHADES:
        labels = [_figure(value, words) for value in distinct]
    else:
        labels = [words.t("Under {figure}", figure=_bound(bounds[0], words))]
        labels += [words.t("From {figure}", figure=_bound(bound, words)) for bound in bounds]
    colours = _scale(len(labels))
    fills = {name: colours[bisect(bounds, value)] for name, value in values.items()}
    return Choropleth("", tuple(zip(colours, labels, strict=True)), fills, figures)


def _in_categories(values: Mapping[str, Any], order: list[str], is_ranked: bool) -> Choropleth:
    texts = {name: str(value) for name, value in values.items()}
    categories = [each for each in order or sorted(set(texts.values())) if each in texts.values()]
    if len(categories) > len(CATEGORY_COLOURS):
        text = next(value for value in values.values() if not _is_number(value))
        raise ValueError(
            f"values: {text!r} is not a number, and {len(categories)} categories are more than the"
            f" {len(CATEGORY_COLOURS)} that a legend can tell apart. Try pandas.to_numeric."
        )
    is_scale = is_ranked and len(categories) <= SHADES
    palette = _scale(len(categories)) if is_scale else CATEGORY_COLOURS
    colours = dict(zip(categories, palette, strict=False))
    fills = {name: colours[text] for name, text in texts.items()}
    return Choropleth("", tuple((colours[each], each) for each in categories), fills, texts)


def choropleth(series: Any, classes_of: Callable[[Any], list[str]], words: Catalogue) -> Choropleth:
    """`classes_of` gives the classes of the shapes that a key names, if it names any."""
    if series is None:
        return Choropleth()
    if not hasattr(series, "items") or getattr(series, "ndim", 1) != 1:
        raise TypeError(
            "values takes a Series or a dict, such as frame.set_index('country')['population'],"
            f" not a {type(series).__name__}."
        )
    values, keys, unmatched = dict[str, Any](), dict[str, Any](), []
    for key, value in series.items():
        classes = classes_of(key)
        unmatched += [] if classes else [key]
        for name in () if _is_missing(value) else classes:
            if values.setdefault(name, value) != value:
                raise ValueError(
                    f"values: {keys[name]!r} and {key!r} are the same place, and have different"
                    " values. Keep one row for each place."
                )
            keys[name] = key
    if all(map(_is_number, values.values())):
        shaded = _in_shades({name: float(value) for name, value in values.items()}, words)
    else:
        categories = getattr(series, "cat", None)
        order = getattr(categories, "categories", ())
        shaded = _in_categories(
            values, list(map(str, order)), getattr(categories, "ordered", False)
        )
    title = getattr(series, "name", None)
    return shaded._replace(title="" if title is None else str(title), unmatched=tuple(unmatched))
