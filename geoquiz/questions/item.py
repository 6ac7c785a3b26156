"""A question in no language, as a game's log keeps it."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Item:
    """Options are ids such as "country:PE", "city:PE:Lima" or "metres:6800"."""

    topic: str
    kind: str  # the topic itself, or which kind of fact
    country: str
    options: tuple[str, ...]
    right: int
    also: tuple[str, ...] = ()  # right if typed, though not offered
    own: dict[str, Any] | None = None  # a teacher's own question, where the kind is "own"

    @property
    def answer(self) -> str:
        return self.options[self.right]

    def to_json(self) -> dict[str, Any]:
        fields = asdict(self) | {"options": list(self.options), "also": list(self.also)}
        return {key: value for key, value in fields.items() if value is not None}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Item:
        fields = fields | {key: tuple(fields[key]) for key in ("options", "also")}
        return cls(**fields)
