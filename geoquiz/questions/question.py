"""What every kind of question has in common. The kinds themselves are in kinds/."""

from __future__ import annotations

import hashlib
import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields, is_dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Self

from geoquiz.atlas import Atlas, Country, load_atlas
from geoquiz.locale import N_, BadInput
from geoquiz.maps import Frame, Place
from geoquiz.questions.coordinates import rounded
from geoquiz.questions.messages import Asking, Mode, Solution
from geoquiz.questions.prompts import prompt_of
from geoquiz.questions.response import NO_ANSWER, Blank, Response, Written, decoded
from geoquiz.questions.verdict import Verdict
from geoquiz.shown import Shown
from geoquiz.stored import NOT_ALLOWED

OWN = "own"
JOKER_TOPICS = ("currency", "language", "religion", "area")
OF_ANY_PLACE = ("label", "plot", "read", "hemisphere")
LONGEST_TEXT = 5000
MOST_ANSWERS = 100
TOO_MANY_ANSWERS = N_("a question has {limit} answers at most.")
NO_RIGHT_ANSWER = N_("the question has no right answer.")


def _stored(value: Any) -> Any:
    """Returns it as JSON, less whatever is as usual."""
    if isinstance(value, tuple):
        return list(map(_stored, value))
    if isinstance(value, str) or not is_dataclass(value):
        return int(value) if isinstance(value, float) and value.is_integer() else value
    values = ((each, getattr(value, each.name)) for each in fields(value) if each.compare)
    return {each.name: _stored(held) for each, held in values if held != each.default}


@dataclass(frozen=True, repr=False)
class Question(Shown):
    """A teacher's holds its own words. One from the atlas has none until it is `worded`.

    This class itself stands for a subject of the atlas whose options are not drawn yet.
    """

    kind: ClassVar[str] = ""
    kind_name: ClassVar[str] = ""

    prompt: str = ""
    _: KW_ONLY
    place: str = ""  # the id of what it is about
    subject: str = OWN  # or what the atlas asks of that place, such as "capital"
    picture: str = ""  # a key of its set's pictures, or a flag's
    explanation: str = ""
    is_lit: bool = False  # its place is shown on its map, as when the atlas asks for its name
    frame: Frame | None = None  # where the world opens, for a question that has a map
    given_id: str = field(default="", compare=False)
    leftover: str = field(default="", compare=False)  # JSON of what it held as another kind
    spoken: Atlas | None = field(default=None, compare=False)
    # Its set's, so that it can still be shown once a notebook has taken it out of that set.
    pictures: Mapping[str, str] = field(default_factory=dict, compare=False)

    def __repr__(self) -> str:
        # Many teachers write the right option first.
        options = sorted(self.options, key=str.casefold) if self.is_own else list(self.options)
        return f"<Question {self.prompt or self.id!r} {options}>"

    @cached_property
    def id(self) -> str:
        """Until the editor has pinned it, a teacher's question is known by what it says."""
        if not self.is_own:
            return f"{self.subject}:{self.place}"
        if self.given_id:
            return self.given_id
        said = json.dumps([self.kind, _stored(self.tidied()._unordered())], sort_keys=True)
        return hashlib.sha256(said.encode()).hexdigest()[:16]

    @property
    def is_own(self) -> bool:
        return self.subject == OWN

    @property
    def topic(self) -> str:
        """The subject, or "fact" for all those that a card of Flags counts as one."""
        is_topic = self.subject in ("country", "capital", "locate", *JOKER_TOPICS, *OF_ANY_PLACE)
        return "name" if self.subject == "shape" else self.subject if is_topic else "fact"

    @property
    def atlas(self) -> Atlas:
        return self.spoken or load_atlas().carrying(self.pictures)

    @property
    def country(self) -> Country | None:
        return self.atlas.get(self.place)

    @property
    def about(self) -> Place | None:
        return self.atlas.place(self.place)

    @property
    def shows_its_place(self) -> bool:
        return self.is_lit or self.subject in ("shape", "read")

    @property
    def undrawn(self) -> Question:
        """Returns it without what differs from one asking to the next."""
        if not self.is_own:
            return Question(subject=self.subject, place=self.place)
        return replace(self.tidied()._settled(), given_id=self.id, spoken=None, frame=None)

    def worded(self, atlas: Atlas) -> Self:
        if self.is_own:
            return replace(self, spoken=atlas, given_id=self.id)
        return replace(
            self,
            spoken=atlas,
            prompt=prompt_of(self.subject, atlas.place(self.place), atlas.catalogue),
        )

    def written_out(self) -> Question:
        """Returns a worded question of the atlas as one that a teacher could have written."""
        return replace(self, subject=OWN, is_lit=self.shows_its_place)

    def framed(self, frame: Frame | None) -> Self:
        return replace(self, frame=frame)

    def to_json(self) -> dict[str, Any]:
        named = {"kind": self.kind, "id": self.given_id}
        kept = json.loads(self.leftover) if self.leftover else {}
        return {**{key: value for key, value in named.items() if value}, **kept, **_stored(self)}

    @property
    def fault(self) -> str | None:
        """Why it cannot be asked. A question in the editor may be unfinished."""
        if not self.is_own:
            return None
        if not self.prompt.strip() and not self.picture:
            return N_("the question has no text.")
        return self._fault()

    def checked(self) -> Self:
        """Raises if it is past a limit, or holds what no editor could have written."""
        if max(map(len, (self.prompt, self.explanation, *self.texts))) > LONGEST_TEXT:
            raise BadInput(N_("a text is longer than {limit} characters."), limit=LONGEST_TEXT)
        if not all(map(math.isfinite, self.frame or ())):
            raise BadInput(NOT_ALLOWED, field="frame")
        self._check()
        return self

    def view(self) -> Asking:
        """Returns what a pupil sees before answering."""
        country, alt = self.country, self.atlas.catalogue.t("The question’s picture")
        if country and self.picture == country.facts.flag.picture:
            alt = country.flag_description
        shown: Asking = {
            "text": self.prompt,
            "mode": self.mode,
            "options": [] if self.mode == "typed" else list(self.options),
            "of_country": False,
            "image": {"picture": self.picture, "alt": alt} if self.picture else None,
        }
        if self.shows_its_place and (place := self.about):
            shown = self._on_map(shown, place)
            if self.subject == "read":
                shown["pin"] = list(rounded(place))
            elif place.map.sort == "city":
                shown["pin"] = list(place.anchor)
            else:
                shown["lit"] = [place.mark]
        return shown

    def _on_map(self, shown: Asking, place: Place | None) -> Asking:
        """A city is shown on the bare world, which a thousand dots would only hide."""
        shown["frame"] = list(self.frame) if self.frame else None
        if place and place.map.sort not in ("country", "city"):
            shown["map"] = place.map.drawing
        return shown

    def solution(self) -> Solution:
        """Returns what is shown once the answer is no secret."""
        return {
            "answers": self.shown_answers,
            "right": list(self.right),
            "place": None,
            "explanation": self.explanation,
        }

    def judge(self, answer: str | Response, exact: bool = False) -> Verdict:
        """Text is read as a person types it, whatever the kind. With `exact`, a slip is wrong."""
        response = answer if isinstance(answer, Response) else decoded(str(answer), "typed")
        return self._judge(response, exact)

    def read(self, sent: object) -> Response:
        """Decodes a response, and raises if it does not fit this question."""
        response = decoded(sent, self.mode)
        if not isinstance(response, Blank) and not self._fits(response):
            raise BadInput(NO_ANSWER)
        return response

    def judge_sent(self, sent: object, exact: bool = False) -> Verdict:
        """What does not fit is as good as no answer."""
        try:
            return self.judge(self.read(sent), exact)
        except BadInput:
            return self.judge(Blank())

    # What a kind fills in.

    @property
    def mode(self) -> Mode:
        return "typed"

    @property
    def options(self) -> tuple[str, ...]:
        return ()

    @property
    def option_count(self) -> int:
        """Known before it is worded."""
        return len(self.options)

    @property
    def right(self) -> tuple[int, ...]:
        """Indexes of options."""
        return ()

    @property
    def answers(self) -> tuple[str, ...]:
        return ()

    @property
    def shown_answers(self) -> list[str]:
        return list(self.answers)

    @property
    def right_response(self) -> Response:
        return Written(self.answers[0])

    @property
    def texts(self) -> tuple[str, ...]:
        """Every text that the kind adds."""
        return self.options

    @property
    def part_places(self) -> tuple[str, ...]:
        return ()

    def tidied(self) -> Self:
        """Returns it without the editor's empty rows."""
        return self

    def shuffled(self, rng: Random) -> Self:
        return self

    def with_picture(self, key: str) -> Self:
        return replace(self, picture=key)

    def in_mode(self, mode: str) -> Self:
        """Returns it as a pupil on that level answers it, where the kind has levels."""
        return self

    def in_words(self, response: Response) -> str:
        return response.text

    def listing(self, texts: Sequence[str]) -> Response:
        """Returns the response that gives those options, in that order."""
        return Written(" | ".join(texts))

    def on_screen(self, response: Response) -> Response:
        """Returns what a screen would have sent for an answer that was written out."""
        return response if self._fits(response) else Blank()

    def _settled(self) -> Self:
        """Undoes any shuffle and any frame."""
        return self

    def _unordered(self) -> Self:
        """Returns what its id is made from, which no rule of shuffling may change."""
        return self._settled()

    def _fault(self) -> str | None:
        return None if any(map(str.strip, self.answers)) else NO_RIGHT_ANSWER

    def _check(self) -> None:
        pass

    def _fits(self, response: Response) -> bool:
        return isinstance(response, Written)

    def _judge(self, response: Response, exact: bool) -> Verdict:
        return Verdict(False)
