"""Numbers as people write them, in any of our languages."""

import math
import re

SIZES = {"milliard": 1e9, "billion": 1e9, "mrd": 1e9, "million": 1e6, "millon": 1e6, "millón": 1e6}

WIDE = str.maketrans("０１２３４５６７８９．，－", "0123456789.,-")
_NUMBER = re.compile(r"[-+]?(?:\d[\d.,]*|[.,]\d+)(?:e[-+]?\d{1,3})?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")


def readings(text: str) -> list[float]:
    """What the text can mean. "1,234" has two meanings, the decimal one first."""
    text = text.translate(WIDE)
    digits = re.sub(r"(?<=\d)[\s'’](?=\d{3}(?!\d))", "", text.strip().lower().replace("−", "-"))
    if len(digits) > 40 or not _NUMBER.fullmatch(digits):
        return []
    found = []
    if digits.count(".") + digits.count(",") <= 1:
        found.append(float(digits.replace(",", ".")))
    if grouped := _GROUPED.fullmatch(digits):
        found.append(float(digits.replace(grouped[1], "").replace(",", ".")))
    return [number for number in found if math.isfinite(number)]


def readings_with_unit(text: str) -> list[float]:
    """Also for "8 849 m", "45 %" and "68 millions"."""
    found = re.fullmatch(r"([-+−\d\s.,'’]+)([^\W\d_]{1,12}[²³2.]?|[%°€$]\w?)\s*", text[:60].lower())
    if readings(text) or not found:
        return readings(text)
    size = next((size for start, size in SIZES.items() if found[2].startswith(start)), 1)
    # The question may itself have asked for millions.
    return [number * times for number in readings(found[1]) for times in {size, 1}]
