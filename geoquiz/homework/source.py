"""Reads a page's homework back from it, on a computer that did not make the page."""

import base64
import binascii
import json
import re
import zlib

from geoquiz.formats.reading import LARGEST_FILE
from geoquiz.locale import N_, BadInput
from geoquiz.study.homework import Assignment

MARK = b'<meta name="generator" content="geoquiz">'
SOURCE = re.compile(rb'data-part="source">([\w+/=]+)<')
GZIP = 16 + zlib.MAX_WBITS


def is_page(content: bytes) -> bool:
    return MARK in content[:2000]


def assignment_in_page(content: bytes, name: str) -> Assignment:
    found = SOURCE.search(content)
    try:
        packed = base64.b64decode(found[1] if found else b"")
        fields = json.loads(zlib.decompressobj(GZIP).decompress(packed, LARGEST_FILE))
    except (binascii.Error, zlib.error, ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or "questions" not in fields:
        raise BadInput(N_("{name} is a homework page that is cut short or damaged."), name=name)
    return Assignment.from_json(fields, name)
