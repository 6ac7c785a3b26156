"""Options to pick one of, to tick several of, or just true and false."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from random import Random
from typing import Self

from geoquiz import upgrade
from geoquiz.atlas import Atlas, Country
from geoquiz.atlas.pictures import flag_of
from geoquiz.locale import N_, BadInput
from geoquiz.locale.profile import pattern
from geoquiz.maps.spelling import fold
from geoquiz.questions.coordinates import judge_position, position_of
from geoquiz.questions.kinds.typed import Typed
from geoquiz.questions.labels import label
from geoquiz.questions.messages import Mode
from geoquiz.questions.question import OWN, Question
from geoquiz.questions.response import MOST_OPTIONS, Blank, Picked, Response, Written
from geoquiz.questions.spelling.drawn import judge_drawn
from geoquiz.questions.verdict import Verdict
from geoquiz.stored import NOT_ALLOWED

TRUE_FALSE = (N_("True"), N_("False"))
CHOICES = ("single_choice", "multi_choice", "true_false")
TRUES = ("true", "vrai", "verdadero", "wahr")  # fixed, since released homework is shuffled by it

# "a and b" and "the first two" mean something else once the options have moved.
_ONE = r"\(?(?:[a-j1-9]|i{2,3}|iv)\)?"
_AND = rf"(?:\s*[,+&/]\s*|,? (?:{pattern('and')}) )"
_ONLY, _ANSWERS = f"(?:{pattern('only')})", f"(?:{pattern('answers')})"
_ARE_RIGHT = rf"(?: (?:{pattern('are')})\b.*)?\W*"
POINTS_AT_OTHERS = re.compile(
    rf"^(?:(?:{_ONLY} )?{_ONE}(?:{_AND}{_ONE})+|{_ONLY} {_ONE}|{_ONE} only|{pattern('both')})"
    rf"{_ARE_RIGHT}$|\b{_ANSWERS}\b|\b(?:{pattern('first_two')})\W*$",
    re.IGNORECASE,
)


@dataclass(frozen=True, repr=False)
class Choice(Question):
    kind = "single_choice"
    kind_name = N_("One answer")

    options: tuple[str, ...] = ()
    right: tuple[int, ...] = ()  # any of them will do
    _: KW_ONLY
    keeps_order: bool = False
    # From the atlas, where options are references such as "city:PE:Lima" or "metres:6800".
    refs: tuple[str, ...] = ()
    also: tuple[str, ...] = ()  # right if typed, though not offered
    is_typed: bool = False

    @property
    def mode(self) -> Mode:
        return "typed" if self.is_typed else "options"

    @property
    def option_count(self) -> int:
        return len(self.refs or self.options)

    @property
    def rights(self) -> tuple[str, ...]:
        """The references of the right option, and of what else is right if typed."""
        return (*(self.refs[index] for index in self.right), *self.also)

    @property
    def answers(self) -> tuple[str, ...]:
        if self.refs:
            return tuple(dict.fromkeys(label(ref, self.atlas) for ref in self.rights))
        return tuple(self.options[index] for index in self.right)

    @property
    def shown_answers(self) -> list[str]:
        return list(self.answers[:1] if self.refs and not self.is_typed else self.answers)

    @property
    def right_response(self) -> Response:
        return Written(self.answers[0]) if self.is_typed else Picked(self.right[:1])

    @property
    def is_shuffled(self) -> bool:
        is_bound = self._was_bound or any(map(POINTS_AT_OTHERS.search, self.options))
        return not self.keeps_order and not is_bound

    @property
    def may_lose_options(self) -> bool:
        """Not if one of them speaks of the others."""
        return bool(self.refs) or replace(self, keeps_order=False).is_shuffled

    @property
    def _was_bound(self) -> bool:
        is_yes_no = len(self.options) == 2 and fold(self.options[0]) in TRUES
        return is_yes_no or any(map(upgrade.keeps_order, self.options))

    def worded(self, atlas: Atlas) -> Self:
        if not self.refs:
            return super().worded(atlas)
        place = atlas.place(self.place)
        note = place.facts.capital_note if isinstance(place, Country) else ""
        return replace(
            super().worded(atlas),
            options=tuple(label(ref, atlas) for ref in self.refs),
            picture=flag_of(place) if place and self.subject == "country" else "",
            explanation=atlas.catalogue.term(note) * (self.subject == "capital"),
        )

    def written_out(self) -> Question:
        if self.is_typed:
            typed = Typed(self.prompt, self.answers, place=self.place, spoken=self.spoken)
            return replace(typed, is_lit=self.shows_its_place, frame=self.frame)
        return replace(self, subject=OWN, is_lit=self.shows_its_place, refs=(), also=())

    def in_mode(self, mode: str) -> Self:
        if not self.refs or self.subject == "hemisphere":
            return self
        return replace(self, is_typed=mode == "typed" or len(self.refs) == 1)

    def keeping(self, indexes: list[int]) -> Self:
        """Returns it with only these options, in this order."""
        right = tuple(new for new, old in enumerate(indexes) if old in self.right)
        return replace(self, options=tuple(self.options[index] for index in indexes), right=right)

    def tidied(self) -> Self:
        filled = [index for index, text in enumerate(self.options) if text.strip()]
        return self if len(filled) == len(self.options) else self.keeping(filled)

    def shuffled(self, rng: Random) -> Self:
        """Many tools always write the right answer first."""
        indexes = list(range(len(self.options)))
        if not self._was_bound:
            rng.shuffle(indexes)
        return self.keeping(indexes) if self.is_shuffled else self

    def in_words(self, response: Response) -> str:
        if isinstance(response, Picked):
            return " · ".join(self.options[index] for index in sorted(response.options))
        return response.text

    def on_screen(self, response: Response) -> Response:
        is_spelt_out = isinstance(response, Written) and not self.is_typed
        return super().on_screen(self._picked_by(response.text) if is_spelt_out else response)

    def _settled(self) -> Self:
        return self._unordered() if self.is_shuffled else self

    def _unordered(self) -> Self:
        return self.keeping(sorted(range(len(self.options)), key=self.options.__getitem__))

    def _fault(self) -> str | None:
        if sum(bool(option.strip()) for option in self.options) < 2:
            return N_("the question needs at least two options.")
        return super()._fault()

    def _check(self) -> None:
        if len(self.options) > MOST_OPTIONS:
            raise BadInput(N_("a question has {limit} options at most."), limit=MOST_OPTIONS)
        offered = range(self.option_count)
        if any(index not in offered for index in self.right) or (self.is_typed and not self.refs):
            raise BadInput(NOT_ALLOWED, field="right")

    def _fits(self, response: Response) -> bool:
        if self.is_typed or not isinstance(response, Picked):
            return self.is_typed and isinstance(response, Written)
        picked = set(response.options)
        return picked <= set(range(len(self.options))) and self._is_as_many(len(picked))

    def _is_as_many(self, count: int) -> bool:
        return count == 1

    def _picked_by(self, text: str) -> Picked:
        """Returns the option that a text spells out."""
        for same in (str, str.casefold, fold):
            found = [n for n, option in enumerate(self.options) if same(option) == same(text)]
            if found and (same is str or len(found) == 1):
                return Picked(tuple(found[:1]))
        return Picked(())

    def _judge(self, response: Response, exact: bool) -> Verdict:
        if isinstance(response, Written) and self.refs and response.text not in self.options:
            return judge_drawn(response.text, self.rights, self.refs, self, exact)
        if isinstance(response, Written):
            response = self._picked_by(response.text)
        if not isinstance(response, Picked) or len(response.options) != 1:
            return Verdict(False)
        # Two options that read the same are both right, or both wrong.
        text = self.options[index := response.options[0]]
        if text in (self.options[each] for each in self.right):
            return Verdict(True)
        if self.subject == "read":
            given, right = (
                position_of(ref.partition(":")[2]) for ref in (self.refs[index], self.rights[0])
            )
            return judge_position(given, right, self.atlas.catalogue)
        return Verdict(False, confused_with=self.refs[index] if self.refs else f"text:{text}")


@dataclass(frozen=True, repr=False)
class MultiChoice(Choice):
    kind = "multi_choice"
    kind_name = N_("Several answers")

    @property
    def mode(self) -> Mode:
        return "several"

    @property
    def right_response(self) -> Response:
        return Picked(self.right)

    def listing(self, texts: Sequence[str]) -> Response:
        picked = [self._picked_by(text).options for text in texts]
        return Picked(tuple(one[0] for one in picked)) if all(picked) else super().listing(texts)

    def on_screen(self, response: Response) -> Response:
        listed = self.listing(response.several) if isinstance(response, Written) else response
        return listed if isinstance(listed, Picked) else Blank()

    def _is_as_many(self, count: int) -> bool:
        return count > 0

    def _judge(self, response: Response, exact: bool) -> Verdict:
        picked = response.options if isinstance(response, Picked) else ()
        if isinstance(response, Written):
            each = map(self._picked_by, response.several)
            picked = tuple(min(one.options, default=-1) for one in each)
        return Verdict({self.options[n] if n >= 0 else None for n in picked} == set(self.answers))


@dataclass(frozen=True, repr=False)
class TrueFalse(Choice):
    kind = "true_false"
    kind_name = N_("True or false")

    @property
    def _was_bound(self) -> bool:
        return True

    def worded(self, atlas: Atlas) -> Self:
        return replace(super().worded(atlas), options=tuple(map(atlas.catalogue.t, TRUE_FALSE)))

    def _settled(self) -> Self:
        return replace(self, options=TRUE_FALSE)

    def _unordered(self) -> Self:
        return self._settled()

    def _judge(self, response: Response, exact: bool) -> Verdict:
        verdict = super()._judge(response, exact)
        other = f"text:{TRUE_FALSE[0 in self.right]}"
        return replace(verdict, confused_with=other) if verdict.confused_with else verdict
