"""The shapes that released versions stored, turned into today's as they are read.

Nothing else knows an old shape. tests/released holds a file of each.
"""

import json
import re
from typing import Any

Json = dict[str, Any]

_ORDER_BOUND = re.compile(
    r"\b(?i:above|all of|none of|ci-dessus|précédentes?|anteriores|genannten|obigen)\b"
    r"|\b[A-E] (?:and|or|et|ou|y|o|und|oder|&) [A-E]\b"
)


def _text(value: object) -> object:
    return str(value) if type(value) in (int, float) else value


def question(fields: Json) -> Json:
    """Version 1 logged a question of the atlas in one shape, and wrapped a teacher's in it."""
    if "topic" in fields and "also" in fields:
        if fields.get("own") is not None:
            return question(fields["own"])
        drawn = {"subject": fields["kind"], "place": fields["country"]}
        if not fields["options"]:
            return drawn | {"kind": "locate"}
        offered = {"refs": fields["options"], "right": [fields["right"]], "also": fields["also"]}
        return drawn | offered | {"kind": "single_choice"}
    fields = {("place" if key == "country" else key): value for key, value in fields.items()}
    # A file written by hand could have 1789 for "1789".
    for key in fields.keys() & {"prompt", "explanation", "id", "options", "accepted"}:
        value = fields[key]
        fields[key] = list(map(_text, value)) if isinstance(value, list) else _text(value)
    return fields


def topic_asked(event: Json) -> str:
    """Version 1 of Flags kept what was at stake inside the question."""
    return str(event["topic"] if "topic" in event else event["item"]["topic"])


def card(kind: str, country: str, own: str) -> Json:
    """The answer log of database 4 and of work files 1 knew a question by these three."""
    return question(json.loads(own)) if own else {"subject": kind, "place": country}


def work(fields: Json) -> Json:
    if "cards" not in fields:
        return fields
    return fields | {"questions": [card(*each) for each in fields["cards"]]}


def keeps_order(option: str) -> bool:
    """Whether version 1 left a question with this option unshuffled.

    A homework link replays one stream of chance, so today's draw must spend it in the same places.
    """
    return bool(_ORDER_BOUND.search(option))
