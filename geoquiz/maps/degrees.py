"""Reads latitudes and longitudes as people write them."""

import re
from typing import NamedTuple

from geoquiz.maps.globe import Position

FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_NUMBER = r"\d+(?:[.,]\d+)?(?:e[-+]\d\d?)?"
_MINUTES = rf"[\s°º:]*{_NUMBER}\s*(?:[′'’″\"”]+|(?=[\s\d.,]*[nsewo]))"  # or seconds
_ANGLE = rf"[-+−]?{_NUMBER}(?:\s*(?:[°º]|deg\w*|grad\w*))?(?:{_MINUTES}){{0,2}}"
_SIDE = r"[nsewo][^\W\d]*\.?"
_ONE = re.compile(rf"({_SIDE})?\s*({_ANGLE})\s*({_SIDE})?")


class Angle(NamedTuple):
    degrees: float
    axis: int | None  # 0 for a latitude and 1 for a longitude, if its side says so


def angle_in(text: str, is_o_east: bool) -> Angle | None:
    """Reads 48.85, "48,85 N", "S 34" or 48°51′N. A bare O is Ost in German, and else the west."""
    text = text.translate(FULL_WIDTH).strip().lower()
    if len(text) > 40 or not (found := _ONE.fullmatch(text)):
        return None
    before, figures, after = found.groups("")
    numbers = re.findall(_NUMBER, figures)
    size = sum(float(each.replace(",", ".")) / 60**step for step, each in enumerate(numbers))
    side = (before or after).rstrip(".")
    is_west = side[:1] == "w" or side[:2] in ("ou", "oe") or (side == "o" and not is_o_east)
    if (before and after) or any(float(each.replace(",", ".")) >= 60 for each in numbers[1:]):
        return None
    is_negative = figures[0] in "-−" or is_west or side[:1] == "s"
    return Angle(-size if is_negative else size, int(side[0] not in "ns") if side else None)


def position_in(text: str, is_o_east: bool) -> Position | None:
    """Reads both from one text. Without N or S, the latitude comes first."""
    text = text.strip(" ()[]")[:120]
    # "48,5 2,3" is cut at its space, and "48,2" at its comma. Each side keeps to its own number.
    cuts = (
        cut
        for pattern in (r"\s*[;/]\s*|,\s+", r"\s+", r",|(?<=[NSns])")
        for cut in re.finditer(pattern, text)
    )
    for cut in cuts:
        first, second = (
            angle_in(part, is_o_east) for part in (text[: cut.start()], text[cut.end() :])
        )
        if first and second and (first.axis is None) == (second.axis is None):
            lat, lon = (second, first) if first.axis == 1 else (first, second)
            if lat.axis in (0, None) and lon.axis in (1, None):
                return lat.degrees, lon.degrees
    return None
