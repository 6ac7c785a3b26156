"""Makes multiple choice of pairs, with wrong options from the same column."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from geoquiz.atlas.spelling import fold
from geoquiz.questions import OwnQuestion
from geoquiz.questions.fairness import WRONG_OPTIONS

GAP = ("…", "...")


def _key(text: str) -> str:
    return text.casefold() if any(map(str.isdigit, text)) else fold(text) or text


def with_options(pairs: Sequence[OwnQuestion]) -> list[OwnQuestion]:
    """A pair stays as it is if the column has no other answer."""
    rng, rights = Random(0), defaultdict(set)
    for pair in pairs:
        rights[_key(pair.prompt)].add(_key(pair.accepted[0]))  # one prompt may have several rows
    column = list({_key(pair.accepted[0]): pair.accepted[0] for pair in pairs}.items())
    made = []
    for pair in pairs:
        drawn = rng.sample(column, min(len(column), 12))
        wrong = [text for key, text in drawn if key not in rights[_key(pair.prompt)]][
            :WRONG_OPTIONS
        ]
        choice = OwnQuestion("single_choice", pair.prompt, (pair.accepted[0], *wrong), (0,))
        made.append(choice.shuffled(rng) if wrong else pair)
    return made


def worded(pairs: Sequence[OwnQuestion], wording: str) -> list[OwnQuestion]:
    """ "What is the capital of …?" With no gap in it, the wording goes first."""
    gap = next((gap for gap in GAP if gap in wording), None)
    pattern = wording if gap else f"{wording} {GAP[0]}".strip()
    return [replace(pair, prompt=pattern.replace(gap or GAP[0], pair.prompt, 1)) for pair in pairs]
