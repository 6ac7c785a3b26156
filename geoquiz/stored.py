"""Checks stored JSON against its type, and says in the user's language where it is wrong."""

import re
from typing import TypeVar

import msgspec

from geoquiz.locale import N_, BadInput

T = TypeVar("T")

# By what msgspec says that it expected.
CAUSES = {
    "str": N_("“{field}” should be text."),
    "int": N_("“{field}” should be a whole number."),
    "float": N_("“{field}” should be a number."),
    "bool": N_("“{field}” should be true or false."),
    "array": N_("“{field}” should be a list."),
}
DAMAGED_AT = N_("{name} is damaged: {cause} Ask for a new copy of it.")
MISSING = N_("“{field}” is missing.")
NOT_ALLOWED = N_("“{field}” holds a value that is not allowed there.")


def read_as(shape: type[T], given: object) -> T:
    try:
        return msgspec.convert(given, shape, strict=False)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$")
    path = re.sub(r"\[(\d+)\]", lambda index: f" {int(index[1]) + 1}", path.strip(".`"))
    if missing := re.search(r"missing required field `(\w+)`", cause):
        raise BadInput(MISSING, field=f"{path}.{missing[1]}".strip("."))
    expected = re.match(r"Expected `(\w+)[^`]*`, got", cause)
    raise BadInput(CAUSES.get(expected[1] if expected else "", NOT_ALLOWED), field=path or "…")
