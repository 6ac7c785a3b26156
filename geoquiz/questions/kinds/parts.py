"""What matching, ordering and labelling share: options to put in slots, each earning a share."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from geoquiz.locale import N_, BadInput, arrowed
from geoquiz.maps import Position, place_of
from geoquiz.maps.map import mark_of
from geoquiz.maps.spelling import fold
from geoquiz.questions.messages import Asking, Mode, Slot
from geoquiz.questions.question import Question
from geoquiz.questions.response import EMPTY, MOST_OPTIONS, Paired, Response, Written
from geoquiz.questions.spelling.names import lexicon
from geoquiz.questions.verdict import Verdict


@dataclass(frozen=True)
class Part:
    text: str = ""  # the option that belongs in its slot
    cue: str = ""
    at: Position | None = None
    place: str = ""  # the id of what it is about, where its words do not say


@dataclass(frozen=True, repr=False)
class InParts(Question):
    parts: tuple[Part, ...] = ()
    extras: tuple[str, ...] = ()  # options that belong nowhere
    _: KW_ONLY
    deal: int = 0  # decides the order of its options

    @property
    def mode(self) -> Mode:
        return "parts"

    @property
    def slots(self) -> list[Slot]:
        return [{"cue": str(number)} for number, _ in enumerate(self.parts, 1)]

    @cached_property
    def _dealt(self) -> list[int]:
        """By chance alone. If the right order were barred, two parts would give themselves away."""
        # The atlas's names differ with the language, and its options must not.
        keys = self.texts if self.is_own else [mark_of(part.place) for part in self.parts]
        dealt = sorted(range(len(keys)), key=keys.__getitem__)
        Random(self.deal).shuffle(dealt)
        return dealt

    @property
    def texts(self) -> tuple[str, ...]:
        return (*(part.text for part in self.parts), *self.extras)

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(self.texts[index] for index in self._dealt)

    @property
    def right(self) -> tuple[int, ...]:
        return tuple(map(self._dealt.index, range(len(self.parts))))

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(part.text for part in self.parts)

    @property
    def shown_answers(self) -> list[str]:
        return self._beside_cues(self.answers)

    @property
    def right_response(self) -> Response:
        return Paired(self.right)

    @cached_property
    def _places(self) -> list[str]:
        return [
            part.place or named
            for part, named in zip(self.parts, self._places_named(), strict=True)
        ]

    @property
    def part_places(self) -> tuple[str, ...]:
        return tuple(filter(None, self._places))

    def _place_named(self, text: str) -> str:
        """Returns the country of that name, or the one that has a city of that name."""
        cities = lexicon("city", self.atlas).get(fold(text), ())
        country = self.atlas.find(text)
        return country.id if country else place_of(min(cities)) if len(cities) == 1 else ""

    def _places_named(self) -> list[str]:
        """Only from a side that is mostly places. Among American states, Georgia is no country."""
        for side in ([part.cue for part in self.parts], self.answers):
            found = list(map(self._place_named, side))
            if 2 * sum(map(bool, found)) > len(found):
                return found
        return [""] * len(self.parts)

    def _beside_cues(self, texts: tuple[str, ...]) -> list[str]:
        return [arrowed((slot["cue"], text)) for slot, text in zip(self.slots, texts, strict=True)]

    def _is_begun(self, part: Part) -> bool:
        return bool(part.text.strip())

    def _is_filled(self, part: Part) -> bool:
        return bool(part.text.strip())

    def tidied(self) -> Self:
        parts = tuple(filter(self._is_filled, self.parts))
        return replace(self, parts=parts, extras=tuple(filter(str.strip, self.extras)))

    def shuffled(self, rng: Random) -> Self:
        return replace(self, deal=rng.randrange(1, 1_000_000))

    def with_picture(self, key: str) -> Self:
        """A mark on the map means nothing on a picture, so the labels wait to be placed again."""
        if bool(key) == bool(self.picture):
            return replace(self, picture=key)
        return replace(
            self, picture=key, parts=tuple(replace(part, at=None) for part in self.parts)
        )

    def view(self) -> Asking:
        return super().view() | {"slots": self.slots}

    def in_words(self, response: Response) -> str:
        return " · ".join(self._beside_cues(self._given(response)))

    def listing(self, texts: Sequence[str]) -> Paired:
        known, options = {fold(text): text for text in self.texts}, self.options
        named = [text if text in options else known.get(fold(text)) for text in texts]
        indexes = [options.index(text) if text else EMPTY for text in named]
        return Paired((*indexes, *[EMPTY] * len(self.parts))[: len(self.parts)])

    def on_screen(self, response: Response) -> Response:
        return self.listing(response.several) if isinstance(response, Written) else response

    def _settled(self) -> Self:
        return replace(self, deal=0)

    def _fault(self) -> str | None:
        begun = list(filter(self._is_begun, self.parts))
        if not all(map(self._is_filled, begun)):
            return N_("one of the question’s parts is only half filled in.")
        if len(begun) < 2 or len({text.strip() for text in self.tidied().texts}) < 2:
            return N_("the question needs at least two different parts.")
        return None

    def _check(self) -> None:
        if len(self.texts) > MOST_OPTIONS:
            raise BadInput(N_("a question has {limit} options at most."), limit=MOST_OPTIONS)

    def _fits(self, response: Response) -> bool:
        if not isinstance(response, Paired) or len(response.options) != len(self.parts):
            return False
        used = [index for index in response.options if index != EMPTY]
        return len(set(used)) == len(used) and max(used, default=0) < len(self.options)

    def _given(self, response: Response) -> tuple[str, ...]:
        """Returns the text in each slot."""
        paired = self.on_screen(response)
        indexes = paired.options if isinstance(paired, Paired) else ()
        given = ["" if index == EMPTY else self.options[index] for index in indexes]
        return (*given, *[""] * len(self.parts))[: len(self.parts)]

    def parts_right(self, response: Response) -> list[bool]:
        """Two options that read the same may change places."""
        given = zip(self._given(response), self.parts, strict=True)
        return [text.strip() == part.text.strip() for text, part in given]

    def _judge(self, response: Response, exact: bool) -> Verdict:
        right = self.parts_right(response)
        places = tuple(pair for pair in zip(self._places, right, strict=True) if pair[0])
        if all(right):
            return Verdict(True, places=places)
        words = self.atlas.catalogue
        message = words.t("Parts right: {score} of {count}.", score=sum(right), count=len(right))
        return Verdict(False, "", message, sum(right) / len(right), places=places)
