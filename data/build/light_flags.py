"""Flags for phones. A coat of arms can weigh more as a drawing than a whole lesson may."""

import zlib
from io import BytesIO

from PIL import Image
from resvg_py import svg_to_bytes

# Width in pixels, WebP quality, and the zipped weight from which a drawing is replaced.
SIZES = {"card": (600, 75, 12_000), "thumb": (132, 70, 1_600)}


def webp(svg: str, size: str) -> bytes:
    width, quality, _ = SIZES[size]
    drawn = svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)
    Image.open(BytesIO(drawn)).save(file := BytesIO(), "WEBP", quality=quality)
    return file.getvalue()


def light_pictures(svg: str) -> dict[str, bytes]:
    weight = len(zlib.compress(svg.encode()))
    light = {size: webp(svg, size) for size, (*_, heaviest) in SIZES.items() if weight > heaviest}
    return {size: picture for size, picture in light.items() if len(picture) < weight}
