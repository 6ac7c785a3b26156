"""What a player asks for (an action) and what the log keeps of it (a move)."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from geoquiz.locale import Refusal

TEACHER = "@teacher"
CLOCK = "@clock"

Event = dict[str, Any]  # plain JSON, with a "type"
View = dict[str, Any]  # plain JSON


class IllegalAction(Refusal, ValueError):
    """The rules do not allow this action now."""


class LateAction(IllegalAction):
    """The action answers a prompt that has closed."""


class Choice(NamedTuple):
    kind: str
    value: int | str | None = None


class Plan(NamedTuple):
    """What a bot means to do, and how many seconds after the prompt opened."""

    choice: Choice
    seconds: float


@dataclass(frozen=True, slots=True)
class Action:
    actor: str  # a seat's id, TEACHER or CLOCK
    kind: str
    value: int | str | dict[str, Any] | None = None  # a response may be given as its JSON
    prompt: str = ""  # the prompt that it answers; empty for whichever is open
    id: str = ""  # an action sent twice under one id counts once


@dataclass(frozen=True, slots=True)
class Move:
    actor: str
    events: tuple[Event, ...]
    id: str = ""
    back_to: int | None = None  # first take back all but this many of the moves that stand

    def to_json(self) -> dict[str, Any]:
        fields = {"actor": self.actor, "events": list(self.events), "id": self.id}
        return fields if self.back_to is None else fields | {"back_to": self.back_to}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Move":
        events = tuple(dict(event) for event in fields["events"])
        return cls(str(fields["actor"]), events, str(fields["id"]), fields.get("back_to"))
