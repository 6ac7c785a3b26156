"""A question's picture. A set keeps each as a data URL, under a digest of it."""

import base64
import binascii
import hashlib
import re
from functools import lru_cache

import msgspec

from geoquiz.locale import N_, BadInput
from geoquiz.maps import FeatureMap
from geoquiz.maps.map import OWN_MAP, own_map_of

LARGEST_PICTURE = 4_000_000
LARGEST_MAP = 12_000_000

TYPES = {
    "png": rb"\x89PNG",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8",
    "webp": rb"RIFF....WEBP",
    "svg+xml": rb"(?:\xef\xbb\xbf)?\s*<(?:[?!].{0,600}<)?svg\b",
}
NO_PICTURE = N_("the picture is not a PNG, JPEG, GIF, WebP or SVG image.")


@lru_cache(maxsize=4)
def checked_map(content: bytes) -> FeatureMap:
    """Returns a teacher's map, as a set carries it among its pictures."""
    try:
        own = FeatureMap(content)
        is_own = re.fullmatch(rf"{OWN_MAP}[0-9a-f]{{8}}", own.key) and len(content) <= LARGEST_MAP
        if is_own and all(own_map_of(key) == own.key for key in own) and _is_drawable(own):
            return own
    except (msgspec.MsgspecError, ValueError, LookupError, ArithmeticError, RecursionError):
        pass
    raise BadInput(N_("its map cannot be read."))


def _is_drawable(own: FeatureMap) -> bool:
    bounds = (shape.bounds for shape in own.shapes.values())
    is_on_earth = all(-181 < w <= e < 181 and -91 < s <= n < 91 for w, s, e, n in bounds)
    return is_on_earth and len(own) == len(own.file.places) and own.file.grain > 1e-7


def is_key_of(key: str, url: str) -> bool:
    try:
        if own_map_of(key):
            return checked_map(content_of(url)).as_picture == {key: url}
        return keep_picture(content_of(url), kept := dict[str, str]()) == key and kept[key] == url
    except BadInput:
        return False


def keep_picture(content: bytes, pictures: dict[str, str]) -> str:
    """Adds it to `pictures`, and gives its key."""
    if len(content) > LARGEST_PICTURE:
        raise BadInput(N_("a picture is {limit} MB at most."), limit=LARGEST_PICTURE // 1_000_000)
    kind = next(
        (kind for kind, start in TYPES.items() if re.match(start, content[:1000], re.S)), None
    )
    if not kind:
        raise BadInput(NO_PICTURE)
    key = f"own-{hashlib.sha256(content).hexdigest()[:16]}"
    pictures[key] = f"data:image/{kind};base64,{base64.b64encode(content).decode()}"
    return key


def content_of(encoded: str) -> bytes:
    """Of a data URL, or of bare base64."""
    try:
        return base64.b64decode(encoded.rpartition("base64,")[2])
    except (binascii.Error, ValueError):
        raise BadInput(NO_PICTURE) from None


def suffix_of(url: str) -> str:
    return re.split(r"[/+;]", url[:40])[1]
