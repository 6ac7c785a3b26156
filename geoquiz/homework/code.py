"""Finds pages' codes in whatever text surrounds them. See docs/programmers/files.md."""

import base64
import binascii
import re
import unicodedata
import zlib
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from geoquiz.locale import N_, BadInput, Refusal
from geoquiz.names import tidy
from geoquiz.stored import read_as

LONGEST_TEXT = 2_000_000
MOST_CODES = 500
LARGEST_UNPACKED = 500_000
SHORTEST = 16

# Mail folds a long line, and quotes each piece. The two marks hold digits that base 32 does not.
_BODY = r"(?:(?!GQ1)[A-Z2-7\s>=])"
_CODE = re.compile(rf"GQ1({_BODY}*+)(9Z)?|(?<![A-Z2-7])([A-Z2-7]{{{SHORTEST},}}+)9Z", re.I | re.A)


class Answers(Struct):
    """One go at a page."""

    name: Annotated[str, Meta(max_length=200)]
    homework: Annotated[str, Meta(pattern=r"^\w{1,32}$")]
    sender: Annotated[str, Meta(pattern=r"^\w{1,16}$")]  # the same for all of a pupil's goes
    attempt: Annotated[int, Meta(ge=1, le=10**6)]
    finished: Annotated[int, Meta(gt=0, lt=2**33)]  # by the pupil's clock
    lang: str
    responses: list[str]


class Found(NamedTuple):
    where: Refusal
    answers: Answers | None  # None if it is cut or altered


def _bytes(body: str) -> bytes:
    return base64.b32decode(body + "=" * (-len(body) % 8))


def _read(body: str) -> Answers | None:
    try:
        content = _bytes(body)
        is_whole = base64.b32encode(content).decode().rstrip("=") == body
        if not is_whole or zlib.crc32(content[:-4]) != int.from_bytes(content[-4:]):
            return None
        name, _, packed = content[:-4].partition(b"\n")
        text = zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed, LARGEST_UNPACKED).decode()
        head, *responses = text.split("\n")
        given = zip(Answers.__struct_fields__, [name.decode(), *head.split()], strict=False)
        return read_as(Answers, {**dict(given), "responses": responses})
    except (binascii.Error, zlib.error, ValueError):
        return None


def _signed(body: str) -> str:
    """The name comes first, so that even a cut code says whose it is."""
    name, end, _ = _bytes(body[: min(400, len(body) // 8 * 8)]).partition(b"\n")
    text = name.decode(errors="replace")
    return tidy(text) if end and text.isprintable() and "\ufffd" not in text else ""


def codes_in(text: str) -> Iterator[Found]:
    if len(text) > LONGEST_TEXT:
        message = N_("That text is too long. Paste {limit} million characters at most.")
        raise BadInput(message, limit=LONGEST_TEXT // 1_000_000)
    # A messenger may put unseen marks in a long word, where it can break.
    unseen = {ord(c): None for c in set(text) if unicodedata.category(c) == "Cf"}
    text, line, since, count = text.translate(unseen).replace("\N{NBSP}", " "), 1, 0, 0
    for found in _CODE.finditer(text):
        line, since = line + text.count("\n", since, found.start()), found.start()
        body = re.sub(r"[\s>=]", "", found[1] or "").upper()
        if not found[3] and not re.match(r"[A-Z2-7]{4}", body):
            continue
        if (count := count + 1) > MOST_CODES:
            raise BadInput(N_("Take in {limit} codes at most at a time."), limit=MOST_CODES)
        answers = _read(body) if found[2] else None
        name = tidy(answers.name) if answers else _signed(body) or f"{found[0][:12]}…"
        yield Found(Refusal(N_("Line {line} ({name})"), line=line, name=name), answers)
