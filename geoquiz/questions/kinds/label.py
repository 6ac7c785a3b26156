"""Numbered marks to label, on the map or on the question's picture."""

from dataclasses import dataclass

from geoquiz.locale import N_, BadInput
from geoquiz.maps import Frame
from geoquiz.maps.globe import check_position
from geoquiz.maps.map import enclosing
from geoquiz.questions.kinds.parts import InParts, Part
from geoquiz.questions.messages import Asking, Slot
from geoquiz.stored import NOT_ALLOWED


@dataclass(frozen=True, repr=False)
class Label(InParts):
    kind = "label"
    kind_name = N_("Label a map or a picture")

    @property
    def slots(self) -> list[Slot]:
        return [
            {"cue": str(n), "at": list(part.at or (0, 0))} for n, part in enumerate(self.parts, 1)
        ]

    @property
    def frame(self) -> Frame | None:
        """Its marks are no secret, so its map opens on them."""
        return None if self.picture else enclosing(part.at or (0, 0) for part in self.parts)

    def view(self) -> Asking:
        return super().view() | {"frame": list(frame) if (frame := self.frame) else None}

    def _places_named(self) -> list[str]:
        if self.picture:
            return super()._places_named()
        under = (part.at and self.atlas.at(*part.at) for part in self.parts)
        return [place.id if place else "" for place in under]

    def _is_begun(self, part: Part) -> bool:
        return bool(part.text.strip() or part.at)

    def _is_filled(self, part: Part) -> bool:
        return bool(part.text.strip() and part.at)

    def _check(self) -> None:
        super()._check()
        for at in filter(None, (part.at for part in self.parts)):
            if not self.picture:
                check_position(*at)
            elif not all(0 <= hundredths <= 100 for hundredths in at):
                raise BadInput(NOT_ALLOWED, field="at")
