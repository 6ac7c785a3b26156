"""Makes multiple choice of pairs, with wrong options from the same column."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from geoquiz.atlas import Atlas
from geoquiz.maps.spelling import fold
from geoquiz.questions import Question, ask
from geoquiz.questions.fairness import WRONG_OPTIONS
from geoquiz.questions.kinds import Choice
from geoquiz.questions.spelling.names import lexicon

GAP = ("…", "...")


def _key(text: str) -> str:
    return text.casefold() if any(map(str.isdigit, text)) else fold(text) or text


def with_options(pairs: Sequence[Question]) -> list[Question]:
    """A pair stays as it is if the column has no other answer."""
    rng, rights = Random(0), defaultdict(set)
    for pair in pairs:
        rights[_key(pair.prompt), pair.picture].add(
            _key(pair.answers[0])
        )  # one prompt may have several rows
    column = list({_key(pair.answers[0]): pair.answers[0] for pair in pairs}.items())
    made: list[Question] = []
    for pair in pairs:
        drawn = rng.sample(column, min(len(column), 12))
        wrong = [text for key, text in drawn if key not in rights[_key(pair.prompt), pair.picture]][
            :WRONG_OPTIONS
        ]
        choice = Choice(
            pair.prompt, (pair.answers[0], *wrong), (0,), place=pair.place, picture=pair.picture
        )
        made.append(choice.shuffled(rng) if wrong else pair)
    return made


def worded(pairs: Sequence[Question], wording: str) -> list[Question]:
    """ "What is the capital of …?" With no gap in it, the wording goes first."""
    gap = next((gap for gap in GAP if gap in wording), None)
    pattern = wording if gap else f"{wording} {GAP[0]}".strip()
    return [replace(pair, prompt=pattern.replace(gap or GAP[0], pair.prompt, 1)) for pair in pairs]


def countries_of(pairs: Sequence[Question], atlas: Atlas) -> list[str]:
    """Each row's country, if the column is plainly one of countries. One of US states is not."""
    codes = [named.id if (named := atlas.find(pair.prompt)) else "" for pair in pairs]
    return codes if sum(map(bool, codes)) >= max(2, 0.75 * len(codes)) else []


def as_capitals(pairs: Sequence[Question], atlas: Atlas) -> list[Question]:
    """A list of countries and their capitals gets its questions worded, with the right articles."""
    tied = [pair for pair in pairs if pair.place]
    cities = lexicon("city", atlas)
    named = ((f"city:{atlas[p.place].facts.capitals[0]}", fold(p.answers[0])) for p in tied)
    if sum(capital in cities.get(answer, ()) for capital, answer in named) <= 0.6 * len(tied):
        return list(pairs)
    return [
        replace(p, prompt=ask(atlas[p.place], "capital").prompt) if p.place else p for p in pairs
    ]
