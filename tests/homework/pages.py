"""Homework of every kind, and codes as a page writes them."""

import base64
import gzip
import re
import zlib

import msgspec

from geoquiz.homework.page import marking_atlas, questions_of
from geoquiz.sets import QuestionSet
from geoquiz.study.homework import Assignment
from tests.sets.examples import EVERY_KIND, IN_PARTS, PICTURES

ALL_KINDS = QuestionSet(
    "Zoé’s <b>set</b>",
    EVERY_KIND.questions + IN_PARTS.questions,
    countries=("FR", "DE", "ES", "IT", "PL"),
    topics=("country", "capital"),
    count=2,
    pictures=PICTURES,
)
HOMEWORK = Assignment("kinds1", ALL_KINDS.title, 13, ALL_KINDS, "2026-09-01", "2026-09-08")
NOON = 1_788_350_400  # on 2 September 2026


def asked(assignment, lang="en"):
    return questions_of(assignment, marking_atlas(assignment, lang))


def parts_in(page):
    found = re.findall(rb'data-part="([^"]+)">([^<]*)', page)
    return {name.decode(): gzip.decompress(base64.b64decode(packed)) for name, packed in found}


def part_of(page, name):
    return msgspec.json.decode(parts_in(page)[name])


def code(assignment, name, right, attempt=1, at=NOON, sender=None, responses=None):
    """The first `right` questions have their right answers, and the rest none."""
    every = [question.right_response.text for question in asked(assignment)]
    responses = responses or [text * (n < right) for n, text in enumerate(every)]
    head = f"{assignment.id} {sender or zlib.crc32(name.encode())} {attempt} {at} en"
    content = f"{name}\n".encode() + zlib.compress(
        "\n".join([head, *responses]).encode(), wbits=-15
    )
    checked = content + zlib.crc32(content).to_bytes(4)
    return f"GQ1{base64.b32encode(checked).decode().rstrip('=')}9Z"
