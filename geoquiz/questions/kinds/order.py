"""Things to put in order, such as rivers by their length."""

from dataclasses import dataclass, replace
from typing import Self

from geoquiz.locale import N_, arrowed
from geoquiz.questions.kinds.parts import InParts, Part


@dataclass(frozen=True, repr=False)
class Order(InParts):
    kind = "order"
    kind_name = N_("Put in order")

    @property
    def shown_answers(self) -> list[str]:
        return [arrowed(self.answers)]

    def tidied(self) -> Self:
        """What another kind left behind would not be seen in the editor."""
        parts = tuple(Part(part.text, place=part.place) for part in super().tidied().parts)
        return replace(self, parts=parts, extras=())
