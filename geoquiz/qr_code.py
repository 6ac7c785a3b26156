"""A QR code, as the path of a drawing."""

from functools import lru_cache
from typing import Any

import segno


@lru_cache(maxsize=4)
def qr_code(link: str) -> dict[str, Any]:
    # The least error correction that fits gives the largest squares, for the back of the room.
    rows = list(segno.make(link, error="l", micro=False).matrix)
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    return {"size": len(rows), "path": "".join(dark)}
