"""A question that holds its own words: a teacher's, or one of the atlas's put into a language."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, field, fields, replace
from random import Random
from typing import Any

from geoquiz.atlas.spelling import fold
from geoquiz.locale import N_, BadInput

CHOICES = ("single_choice", "multi_choice", "true_false")
KINDS = (*CHOICES, "short_answer", "numeric", "locate")
TRUE_FALSE = (N_("True"), N_("False"))

LONGEST_TEXT = 5000
MOST_OPTIONS = 10
MOST_ANSWERS = 100
USUAL_RADIUS_KM = 300

# "All of the above" and "A and B" mean something else once the options have moved.
PLACE_BOUND = re.compile(
    r"\b(?i:above|all of|none of|ci-dessus|précédentes?|anteriores|genannten|obigen)\b"
    r"|\b[A-E] (?:and|or|et|ou|y|o|und|oder|&) [A-E]\b"
)


def plain_number(value: float) -> int | float:
    return int(value) if float(value).is_integer() and abs(value) < 1e15 else value


@dataclass(frozen=True, slots=True)
class OwnQuestion:
    """It may be unfinished, as a question in the editor is. `fault` says so."""

    kind: str
    prompt: str = ""
    options: tuple[str, ...] = ()
    right: tuple[int, ...] = ()  # places among the options; in a single choice, any of them
    accepted: tuple[str, ...] = ()  # typed answers
    numbers: tuple[tuple[float, float], ...] = ()  # each right value, with its tolerance
    point: tuple[float, float] | None = None  # to locate; without one, the country
    radius_km: float = USUAL_RADIUS_KM
    country: str = ""
    picture: str = ""  # a key of its set's pictures
    explanation: str = ""
    exact: bool = False  # case and spelling count
    wildcards: bool = False  # * in an accepted answer stands for anything
    id: str = field(default="", compare=False)  # given by the editor, and kept through every edit

    @property
    def answers(self) -> tuple[str, ...]:
        if self.kind in CHOICES:
            return tuple(self.options[place] for place in self.right)
        if self.kind == "numeric":
            return tuple(str(plain_number(value)) for value, _ in self.numbers)
        if self.kind == "locate":
            return (
                ("{:g}, {:g}".format(*self.point),)
                if self.point
                else tuple(filter(None, [self.country]))
            )
        return tuple(filter(str.strip, self.accepted))

    @property
    def fault(self) -> str | None:
        """Why it cannot be asked."""
        if not self.prompt.strip() and not self.picture:
            return N_("the question has no text.")
        if self.kind in CHOICES and sum(bool(option.strip()) for option in self.options) < 2:
            return N_("the question needs at least two options.")
        return (
            None if any(map(str.strip, self.answers)) else N_("the question has no right answer.")
        )

    @property
    def repeated(self) -> str | None:
        filled = [" ".join(option.split()) for option in self.options if option.strip()]
        keys = [option.casefold() for option in filled]
        return next(
            (option for place, option in enumerate(filled) if keys[place] in keys[:place]), None
        )

    def keeping(self, places: list[int]) -> OwnQuestion:
        """With only these options, in this order."""
        right = tuple(new for new, old in enumerate(places) if old in self.right)
        return replace(self, options=tuple(self.options[place] for place in places), right=right)

    def tidied(self) -> OwnQuestion:
        """Without empty options, or what an earlier choice of kind has left behind."""
        kept = {"short_answer": ("accepted",), "numeric": ("numbers",), "locate": ("point",)}
        blank: dict[str, Any] = {
            "options": (),
            "right": (),
            "accepted": (),
            "numbers": (),
            "point": None,
        }
        for name in kept.get(self.kind, ("options", "right")):
            del blank[name]
        accepted = tuple(filter(str.strip, self.accepted))
        changes = {
            k: v for k, v in {"accepted": accepted, **blank}.items() if getattr(self, k) != v
        }
        question = replace(self, **changes) if changes else self
        if all(map(str.strip, question.options)):
            return question
        return question.keeping(
            [place for place, text in enumerate(question.options) if text.strip()]
        )

    @property
    def keeps_its_order(self) -> bool:
        trues = ("true", "vrai", "verdadero", "wahr")
        is_yes_no = len(self.options) == 2 and fold(self.options[0]) in trues
        return self.kind == "true_false" or is_yes_no or any(map(PLACE_BOUND.search, self.options))

    def shuffled(self, rng: Random) -> OwnQuestion:
        """Many tools always write the right answer first."""
        places = list(range(len(self.options)))
        if not self.keeps_its_order:
            rng.shuffle(places)
        return self.keeping(places)

    def checked(self) -> OwnQuestion:
        """Raises if it is past a limit, or holds what no editor could have written."""
        texts = (self.prompt, self.explanation, *self.options, *self.accepted)
        if max(map(len, texts)) > LONGEST_TEXT:
            raise BadInput(N_("a text is longer than {limit} characters."), limit=LONGEST_TEXT)
        if len(self.options) > MOST_OPTIONS:
            raise BadInput(N_("a question has {limit} options at most."), limit=MOST_OPTIONS)
        if len(self.accepted) + len(self.numbers) > MOST_ANSWERS:
            raise BadInput(N_("a question has {limit} answers at most."), limit=MOST_ANSWERS)
        if self.point and not (abs(self.point[0]) <= 90 and abs(self.point[1]) <= 180):
            lat, lon = self.point
            raise BadInput(
                N_("Latitude {lat}, longitude {lon} is not on the Earth."), lat=lat, lon=lon
            )
        figures = (self.radius_km, *(figure for pair in self.numbers for figure in pair))
        in_place = all(0 <= place < len(self.options) for place in self.right)
        if self.kind not in KINDS or not in_place or not all(map(math.isfinite, figures)):
            raise BadInput(UNREADABLE)
        return self

    def to_json(self) -> dict[str, Any]:
        def listed(value: object) -> object:
            return [listed(part) for part in value] if isinstance(value, tuple) else value

        values = ((each, getattr(self, each.name)) for each in fields(self))
        return {each.name: listed(value) for each, value in values if value != each.default}

    @classmethod
    def from_json(cls, given: Any) -> OwnQuestion:
        try:
            lat_lon = given.get("point")
            question = cls(
                **{
                    key: _text(given.get(key, ""))
                    for key in ("kind", "prompt", "country", "picture", "explanation", "id")
                },
                options=tuple(map(_text, _list(given.get("options", [])))),
                right=tuple(sorted({int(place) for place in _list(given.get("right", []))})),
                accepted=tuple(map(_text, _list(given.get("accepted", [])))),
                numbers=tuple(
                    (float(v), abs(float(t))) for v, t in _list(given.get("numbers", []))
                ),
                point=(float(_list(lat_lon)[0]), float(lat_lon[1])) if lat_lon else None,
                radius_km=abs(float(given.get("radius_km", USUAL_RADIUS_KM))),
                exact=given.get("exact") is True,
                wildcards=given.get("wildcards") is True,
            )
        except (AttributeError, LookupError, TypeError, ValueError, OverflowError):
            raise BadInput(UNREADABLE) from None
        return question.checked()


UNREADABLE = N_("the question is damaged, and cannot be read.")


def _text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise TypeError
    return str(value).encode(errors="replace").decode()


def _list(value: object) -> list[Any]:
    if not isinstance(value, list):
        raise TypeError
    return value
