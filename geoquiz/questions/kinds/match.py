"""Pairs to match, such as countries and their rivers."""

from dataclasses import dataclass

from geoquiz.locale import N_
from geoquiz.questions.kinds.parts import InParts, Part
from geoquiz.questions.messages import Slot


@dataclass(frozen=True, repr=False)
class Match(InParts):
    kind = "match"
    kind_name = N_("Match pairs")

    @property
    def slots(self) -> list[Slot]:
        return [{"cue": part.cue} for part in self.parts]

    def _is_begun(self, part: Part) -> bool:
        return bool(part.text.strip() or part.cue.strip())

    def _is_filled(self, part: Part) -> bool:
        return bool(part.text.strip() and part.cue.strip())

    def _fault(self) -> str | None:
        cues = [part.cue.strip() for part in self.parts if part.cue.strip()]
        if len(set(cues)) < len(cues):  # nothing would tell a pupil which gets which
            return N_("two of the question’s pairs begin the same.")
        return super()._fault()
