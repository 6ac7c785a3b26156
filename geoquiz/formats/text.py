"""Text as people really save it."""

import codecs
import unicodedata
from itertools import pairwise
from pathlib import Path

from geoquiz.locale import N_, BadInput

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

# An accent read in the wrong code page comes out as one of these, in the middle of a word.
ODD = set("‚ƒ„…†‡ˆ‰‹•–—˜™›¤¦§¨©¬®¯±´µ¶·¸¹¼½¾¢£¥×÷ÆŽŠŒŸÕ∞≈∆Ω√∫∂∑∏π‡ˇ˘˙˚˝˛ÈË\ufffd")


def _oddness(text: str) -> int:
    odd = sum(c in ODD or 0x2500 <= ord(c) <= 0x25FF or 0x393 <= ord(c) <= 0x3C6 for c in text)
    capitals_inside = sum(
        a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(text)
    )
    return odd + capitals_inside


def _old_code_page(content: bytes) -> str:
    """Windows-1252, unless its accents only make sense as an old Mac's or MS-DOS's."""
    windows = content.decode("cp1252", errors="replace")
    odd = _oddness(windows[:50_000])
    others = [content.decode(name) for name in ("mac_roman", "cp850")]
    best = min(others, key=lambda text: _oddness(text[:50_000]))
    inside_words = any(
        a.isalpha() and b in "‚ƒ„…†‡ˆ‰‹Ž\ufffd" and c.isalpha()
        for a, b, c in zip(windows, windows[1:50_000], windows[2:], strict=False)
    )
    return best if inside_words and _oddness(best[:50_000]) < odd else windows


def _decoded(content: bytes) -> str:
    for mark, encoding in MARKS:
        if content.startswith(mark):
            return content.decode(encoding, errors="replace")
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if content[start:400:2].count(0) > len(content[:400]) / 3:
            return content.decode(encoding, errors="replace")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return _old_code_page(content)


def decode(content: bytes) -> str:
    """Whatever the encoding and the line ends."""
    text = _decoded(content).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text.lstrip("\ufeff").removesuffix("\x1a"))


def read_bytes(path: str | Path, limit: int) -> bytes:
    """One byte past the limit at most, so that a huge file is refused at once."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        message = N_("{name} cannot be opened ({cause}).")
        raise BadInput(message, name=path, cause=error.strerror) from None


def write_new(path: Path, content: bytes) -> None:
    """Never over a file that is there."""
    try:
        with path.open("xb") as file:
            file.write(content)
    except OSError as error:
        message = N_("{name} cannot be written ({cause}).")
        raise BadInput(message, name=path, cause=error.strerror) from None
