"""A TOML file that a teacher has edited, such as a board or a deck."""

import re
import tomllib
from typing import Any

from geoquiz.formats.text import decode
from geoquiz.locale import N_, BadInput

LARGEST_FILE = 200_000


def _parsed(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # A word processor curls every quotation mark, and pads it in French.
        straight = re.sub(r"«\s?|\s?»|[“”„]", '"', text).replace("\N{NBSP}", " ")
        if straight == text:
            raise
        return tomllib.loads(straight)


def read_toml(content: bytes, name: str) -> dict[str, Any]:
    if len(content) > LARGEST_FILE:
        message = N_("{name} is too large. A board or a deck is {limit} KB at most.")
        raise BadInput(message, name=name, limit=LARGEST_FILE // 1000)
    text = decode(content)
    try:
        return _parsed(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        found = re.search(r"line (\d+)", str(error))
        message = N_(
            "{name}, line {line} cannot be read. Check its quotation marks, brackets and commas."
        )
        raise BadInput(message, name=name, line=found[1] if found else text.count("\n")) from None
