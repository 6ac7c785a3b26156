"""Numbered marks to label, on the map or on the question's picture."""

from dataclasses import dataclass, replace
from typing import Self

from geoquiz.atlas import Atlas
from geoquiz.locale import N_, BadInput
from geoquiz.maps import Frame, Place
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
    def marked(self) -> list[Place]:
        """The places that its numbers stand on, where the atlas has put them there."""
        places = (self.atlas.place(part.place) for part in self.parts if not self.picture)
        return [p for p, part in zip(places, self.parts, strict=False) if p and p.anchor == part.at]

    @property
    def opening(self) -> Frame | None:
        """Its marks are no secret, so the world opens on them. Any other map has its own view."""
        if self.picture or any(place.map.frame for place in self.marked):
            return None
        return enclosing(part.at or (0, 0) for part in self.parts)

    def worded(self, atlas: Atlas) -> Self:
        if self.is_own:
            return super().worded(atlas)
        places = ((part, atlas.place(part.place)) for part in self.parts)
        parts = tuple(replace(part, text=place.name if place else "?") for part, place in places)
        return replace(super().worded(atlas), parts=parts)

    def view(self) -> Asking:
        shown = self.framed(self.opening)._on_map(super().view(), next(iter(self.marked), None))
        shown["lit"] = [place.mark for place in self.marked]
        return shown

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
