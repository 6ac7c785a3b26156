"""Flags for phones. A coat of arms can weigh more as a drawing than a whole lesson may."""

import zlib
from io import BytesIO

from PIL import Image
from resvg_py import svg_to_bytes

# Width in pixels, WebP quality, and the zipped weight from which a drawing is replaced.
SIZES = {"card": (600, 75, 12_000), "thumb": (132, 70, 1_600)}


def light_pictures(svg: str) -> dict[str, bytes]:
    weight, pictures = len(zlib.compress(svg.encode())), {}
    for size, (width, quality, heaviest) in SIZES.items():
        if weight > heaviest:
            drawn = svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)
            Image.open(BytesIO(drawn)).save(file := BytesIO(), "WEBP", quality=quality)
            if file.tell() < weight:
                pictures[size] = file.getvalue()
    return pictures
