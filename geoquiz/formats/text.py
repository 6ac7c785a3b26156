"""Text as people really save it."""

import codecs
from pathlib import Path

from geoquiz.locale import N_, BadInput
from geoquiz.locale.profile import profile
from geoquiz.names import normalised

UNICODE = {"utf-8": "UTF-8", "utf-16": "UTF-16"}
WESTERN = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman", "cp850": "MS-DOS 850"}
CENTRAL = {"cp1250": "Windows-1250"}
OTHER_SCRIPTS = {
    **{"cp1251": "Windows-1251", "koi8-r": "KOI8-R", "cp1253": "Windows-1253"},
    **{
        "cp1255": "Windows-1255",
        "cp1256": "Windows-1256",
        "cp932": "Shift JIS",
        "euc_jp": "EUC-JP",
    },
    **{"gb18030": "GB 18030", "big5": "Big5", "cp949": "Windows-949"},
}
# A short list could be in any Latin code page, so these are read only when they are asked for.
ON_REQUEST = {"iso8859-2": "ISO 8859-2", "cp1254": "Windows-1254", "cp1257": "Windows-1257"}
ENCODINGS = UNICODE | WESTERN | CENTRAL | OTHER_SCRIPTS | ON_REQUEST


def encoding_of(content: bytes, lang: str = "en", of_names: bool = False) -> str:
    """Returns the codec's name. For a French teacher an è is never a Czech č.

    People's names read like no language, so a list of them has only the teacher's usual code page.
    """
    import chardet  # slow to import, and a game never needs it

    own = profile(lang).code_pages.split()
    older = own[:1] if own and of_names else [*(own or WESTERN | CENTRAL), *OTHER_SCRIPTS]
    likely = [*UNICODE, "ascii", "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32", *older]
    found = chardet.detect(content, include_encodings=likely, max_bytes=len(content) + 1)
    return codecs.lookup(found["encoding"] or "utf-8").name.replace("ascii", "utf-8")


def decode(content: bytes, encoding: str = "") -> str:
    """Returns it with plain line ends, and with each accent joined to its letter."""
    try:
        text = content.decode(encoding or encoding_of(content), errors="replace")
    except (LookupError, UnicodeError):
        message = N_("There is no encoding “{name}”. Choose one of: {choices}.")
        raise BadInput(message, name=encoding, choices=", ".join(ENCODINGS)) from None
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return normalised("NFC", text.lstrip("\ufeff").removesuffix("\x1a"))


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
