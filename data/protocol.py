"""Writes the schema from which `npm run build` makes web/protocol.ts."""

import json
from pathlib import Path
from typing import TypedDict

import msgspec

from geoquiz.questions.messages import Asking, Solution, Tried
from geoquiz.questions.response import Response
from geoquiz.verbs import PhoneVerb, ScreenVerb

SCHEMA = Path(__file__).parent.parent / "web" / "protocol.schema.json"


class Protocol(TypedDict):
    """Generated from geoquiz/questions/messages.py, response.py and geoquiz/verbs.py."""

    question: Asking
    solution: Solution
    tried: Tried
    response: Response
    screen_verb: ScreenVerb
    phone_verb: PhoneVerb


def schema() -> str:
    _, shapes = msgspec.json.schema_components([Protocol])
    return json.dumps(shapes.pop("Protocol") | {"$defs": shapes}, indent=1) + "\n"


if __name__ == "__main__":
    SCHEMA.write_text(schema(), encoding="utf-8")
