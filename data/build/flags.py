"""Flag pictures, made small and anonymous, and which flags look alike."""

import re
from functools import cache
from xml.etree import ElementTree

from scour import scour

from data.build.tables import SOURCES, Row, codes, override, split, table

LOOKALIKES_PER_FLAG = 8


def _scoured(svg: str) -> str:
    # Titles, comments and ids can name the country.
    options = scour.sanitizeOptions()
    options.strip_comments = options.remove_descriptive_elements = True
    options.strip_ids = options.shorten_ids = options.strip_xml_prolog = True
    options.indent_type, options.newlines, options.digits = "none", False, 5
    return re.sub(r' data-[\w-]+="[^"]*"', "", str(scour.scourString(svg, options))).strip()


def _box(svg: str) -> list[float]:
    root = ElementTree.fromstring(svg)
    box = root.get("viewBox") or f"0 0 {root.get('width')} {root.get('height')}"
    return [float(number) for number in re.split(r"[ ,]+", box)]


def _parts(svg: str) -> tuple[str, str]:
    """The root's own attributes, less its size, and everything inside it."""
    found = re.fullmatch(r"<svg([^>]*)>(.*)</svg>", svg, re.DOTALL)
    assert found
    return re.sub(r' (?:viewBox|width|height|version)="[^"]*"', "", found[1]), found[2]


def _framed(attributes: str, box: list[float], content: str) -> str:
    # With a width and a height, an <img> knows the flag's proportions.
    size = f'width="{600 * box[2] / box[3]:.0f}" height="600"'
    view = " ".join(f"{number:g}" for number in box)
    return f'<svg{attributes} viewBox="{view}" {size}>{content}</svg>\n'


@cache
def picture(code: str) -> str:
    svg = _scoured((SOURCES / "flags" / f"{code.lower()}.svg").read_text(encoding="utf-8"))
    box, (attributes, content) = _box(svg), _parts(svg)
    if wider := override(code, "flag_box"):
        box = [float(number) for number in wider.split()]
        field = re.search(r'fill="([^"]+)"', content)
        assert field
        x, y, width, height = wider.split()
        rectangle = f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{field[1]}"/>'
        content = rectangle + content
    return _framed(attributes, box, content)


def ratio(code: str) -> float:
    _, _, width, height = _box(picture(code))
    return round(width / height, 3)


def blurred_picture(code: str) -> str | None:
    """The flag with its lettering blurred, if that lettering spells the country's name."""
    lettering = override(code, "lettering")
    if not lettering:
        return None
    svg = picture(code).strip()
    box, (attributes, content) = _box(svg), _parts(svg)
    cx, cy, rx, ry, hole = (float(number) for number in lettering.split())
    cx, cy, rx, ry = cx * box[2], cy * box[3], rx * box[2], ry * box[3]

    def ellipse(scale: float) -> str:
        a, b = rx * scale, ry * scale
        return f"M{cx - a:g} {cy:g}a{a:g} {b:g} 0 1 0 {2 * a:g} 0a{a:g} {b:g} 0 1 0 {-2 * a:g} 0z"

    veil = (
        f'<filter id="blur"><feGaussianBlur stdDeviation="{box[3] * 0.016:g}"/></filter>'
        '<clipPath id="ring">'
        f'<path clip-rule="evenodd" d="{ellipse(1)}{ellipse(hole)}"/></clipPath>'
        '<g clip-path="url(#ring)"><use href="#all" filter="url(#blur)"/></g>'
    )
    return _framed(attributes, box, f'<g id="all">{content}</g>{veil}')


@cache
def description(code: str) -> Row:
    return next(row for row in table("flags") if row["code"] == code)


@cache
def _groups(code: str) -> list[Row]:
    return [row for row in table("lookalikes") if code in split(row["codes"])]


def twins(code: str) -> list[str]:
    return [c for row in _groups(code) if row["twins"] for c in split(row["codes"]) if c != code]


def tell(code: str) -> str:
    """What sets the flag apart from its twin, said without naming either."""
    pairs = (row for row in _groups(code) if row["twins"])
    return next((split(row["twins"])[split(row["codes"]).index(code)] for row in pairs), "")


def hint(code: str) -> tuple[str, list[str]]:
    """How to tell the flag from others, and which those are."""
    hinted = sorted((row for row in _groups(code) if row["hint"]), key=lambda row: not row["twins"])
    if not hinted:
        return "", []
    return hinted[0]["hint"], [other for other in split(hinted[0]["codes"]) if other != code]


def _likeness(code: str, other: str) -> float:
    ours, theirs = description(code), description(other)
    # "Dark blue" and "blue" are one colour from the back of a room.
    a, b = ({colour.split()[-1] for colour in split(row["colours"])} for row in (ours, theirs))
    emblems = [set(re.findall(r"\w{4,}", row["emblem"])) for row in (ours, theirs)]
    return (
        10 * any(other in split(row["codes"]) for row in _groups(code))
        + 4 * len(a & b) / len(a | b)
        + 2 * (ours["layout"] == theirs["layout"])
        + 0.7 * bool(emblems[0] & emblems[1])
        + 0.5 * (bool(emblems[0]) == bool(emblems[1]))
    )


def lookalikes(code: str) -> list[str]:
    others = [other for other in codes() if other != code and other not in twins(code)]
    return sorted(others, key=lambda other: -_likeness(code, other))[:LOOKALIKES_PER_FLAG]
