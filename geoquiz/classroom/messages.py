"""What a phone and its room say to each other. web/protocol.ts is generated from these."""

from typing import Any, Literal, NotRequired, TypedDict

from geoquiz.questions.messages import Asking, Solution, Tried
from geoquiz.questions.response import Response


class Hello(TypedDict):
    do: Literal["hello"]
    key: str
    code: str
    lang: str
    second: NotRequired[str]  # in which places are named too


class Join(TypedDict):
    do: Literal["join"]
    name: str


class Speak(TypedDict):
    do: Literal["speak"]
    lang: str
    second: NotRequired[str]


class GiveAnswer(TypedDict):
    do: Literal["answer"]
    poll: int
    text: Response
    prompt: NotRequired[str]  # in a board game


class Act(TypedDict):
    do: Literal["act"]
    kind: str
    value: int | str | None
    prompt: str


class Hold(TypedDict):
    do: Literal["hold"]


PhoneRequest = Hello | Join | Speak | GiveAnswer | Act | Hold


class Ask(TypedDict):
    poll: int
    question: Asking
    prompt: NotRequired[str]
    struck: NotRequired[list[int]]
    must: NotRequired[bool]  # there is no passing


class Result(TypedDict):
    poll: int
    question: Asking
    solution: Solution
    tried: Tried | None
    say: NotRequired[str]


class Team(TypedDict):
    place: int
    name: str
    captain: bool


class PhoneView(TypedDict, total=False):
    """Only the keys that have changed are sent, and None takes one away."""

    stage: str
    nicknames: bool | None
    name: str | None
    paused: bool | None
    say: str | None
    score: str | None
    until: float | None
    ask: Ask | None
    given: str | None
    result: Result | None
    ending: list[str] | None
    team: Team | None
    prompt: str | None
    glossary: dict[str, str] | None
    # What only one game shows.
    offers: list[dict[str, Any]] | None
    card: dict[str, Any] | None
    flags: list[dict[str, Any]] | None
    conquest: dict[str, Any] | None
    zones: Any


class PhoneReply(TypedDict):
    clock: float
    view: NotRequired[PhoneView]
    ack: NotRequired[list[str]]
    notice: NotRequired[str]
