"""The kinds of question, a file for each."""

import json
from typing import Any

from geoquiz import upgrade
from geoquiz.locale import N_, BadInput
from geoquiz.questions.kinds.choice import Choice, MultiChoice, TrueFalse
from geoquiz.questions.kinds.label import Label
from geoquiz.questions.kinds.locate import Locate
from geoquiz.questions.kinds.match import Match
from geoquiz.questions.kinds.number import Number
from geoquiz.questions.kinds.order import Order
from geoquiz.questions.kinds.typed import Typed
from geoquiz.questions.prompts import PROMPTS
from geoquiz.questions.question import OWN, Question
from geoquiz.stored import NOT_ALLOWED, read_as

__all__ = [
    "Choice",
    "Label",
    "Locate",
    "Match",
    "MultiChoice",
    "Number",
    "Order",
    "TrueFalse",
    "Typed",
]

KINDS: dict[str, type[Question]] = {
    each.kind: each
    for each in (Choice, MultiChoice, TrueFalse, Typed, Number, Locate, Match, Order, Label)
}
# Kept through a change of kind, for a change back. The editor puts written options "aside".
_OF_A_KIND = {"aside"}.union(*(kind.__dataclass_fields__ for kind in KINDS.values()))
UNREADABLE = N_("the question is damaged, and cannot be read.")
DAMAGED = N_("the question is damaged: {cause}")


def _whole(value: Any) -> Any:
    """Half an emoji, as a field's length limit leaves one, cannot be stored."""
    if isinstance(value, str):
        return value if value.isascii() else value.encode(errors="replace").decode()
    if isinstance(value, dict):
        return {key: _whole(each) for key, each in value.items()}
    return list(map(_whole, value)) if isinstance(value, list) else value


def question_from(given: Any) -> Question:
    """Reads what `to_json` wrote, in this version or an earlier one."""
    try:
        fields = _whole(upgrade.question(given))
    except (AttributeError, LookupError, TypeError, RecursionError):
        raise BadInput(UNREADABLE) from None
    subject, name = str(fields.get("subject", OWN)), str(fields.get("kind", ""))
    kind = KINDS.get(name) if name or subject == OWN else Question
    try:
        if not kind or subject.partition(":")[0] not in (OWN, *PROMPTS):
            raise BadInput(NOT_ALLOWED, field="subject" if kind else "kind")
        left = {
            k: v
            for k, v in fields.items()
            if k in _OF_A_KIND and k not in kind.__dataclass_fields__
        }
        given_by_us: dict[str, Any] = {
            "given_id": fields.get("id", ""),
            "leftover": json.dumps(left) if left else "",
            "spoken": None,
            "pictures": {},
        }
        question = read_as(kind, fields | given_by_us)
    except BadInput as cause:
        raise BadInput(DAMAGED, cause=cause) from None
    return question.checked()


def own_question_from(given: Any) -> Question:
    """For a set, which holds only what a teacher can edit."""
    question = question_from(given)
    if not question.is_own or (isinstance(question, Choice) and question.refs):
        raise BadInput(DAMAGED, cause=BadInput(NOT_ALLOWED, field="subject"))
    return question
