"""Writes the schema from which `npm run build` makes web/protocol.ts."""

import json
from pathlib import Path
from typing import TypedDict, get_args

import msgspec

from geoquiz.classroom.messages import PhoneReply, PhoneRequest
from geoquiz.homework.messages import PageParts
from geoquiz.maps.messages import Drawing
from geoquiz.verbs import ScreenVerb
from geoquiz.widgets.messages import PickerFlag, ShownQuestion

SCHEMA = Path(__file__).parent.parent / "web" / "protocol.schema.json"


class Protocol(TypedDict):
    """Generated from the types that data/protocol.py imports."""

    screen_verb: ScreenVerb
    phone_reply: PhoneReply
    drawing: Drawing
    shown_question: ShownQuestion
    picker_flag: PickerFlag
    page_parts: PageParts


def schema() -> str:
    # msgspec takes no union of dictionaries, so the requests are joined here.
    (_, *requests), shapes = msgspec.json.schema_components([Protocol, *get_args(PhoneRequest)])
    whole = shapes.pop("Protocol")
    whole["properties"]["phone_request"] = {"anyOf": requests}
    whole["required"].append("phone_request")
    text = json.dumps(whole | {"$defs": shapes}, indent=1)
    # The generator knows only the older way to write a tuple.
    return (
        text.replace('"items": false', '"additionalItems": false').replace("prefixItems", "items")
        + "\n"
    )


if __name__ == "__main__":
    SCHEMA.write_text(schema(), encoding="utf-8")
