"""Judges text against a teacher's own accepted answers."""

import re
from collections.abc import Iterator

from rapidfuzz.distance import OSA

from geoquiz.atlas import Atlas
from geoquiz.atlas.spelling import fold, words
from geoquiz.questions import typed
from geoquiz.questions.labels import spellings
from geoquiz.questions.numbers import readings, readings_with_unit
from geoquiz.questions.own import OwnQuestion
from geoquiz.questions.question import Verdict

PLACES = ("country", "city", "peak")
# "Mount Everest" is Everest, though Lake Victoria is not Mount Victoria.
LANDFORMS = frozenset(
    "mount mt mont monte berg river fleuve riviere rio fluss lake lac lago see".split()
)
WILDCARD = r"(?<!\\)\*"


def _alternatives(answer: str, atlas: Atlas) -> Iterator[str]:
    """One cell may hold "Sucre / La Paz", "Kyiv (Kiev)" or "Pretoria, Cape Town"."""
    yield answer
    cities, countries = typed.lexicon("city", atlas), typed.lexicon("country", atlas)
    first, *rest = re.split(r"[()]|\s/\s|(?<=[^\W\d]{3})/(?=[^\W\d]{3})", answer)
    # Brackets may hold a remark, such as "(official)".
    rest = [p for p in rest if "(" not in answer or fold(p) in cities or fold(p) in countries]
    yield from filter(None, map(str.strip, [first, *rest]))
    if all(fold(part) in cities for part in answer.split(",")):
        yield from answer.split(",")


def _fits(pattern: str, text: str) -> bool:
    first, *middle, last = (part.replace("\\*", "*") for part in re.split(WILDCARD, pattern))
    at = len(first)
    for part in middle:
        if (at := text.find(part, at)) < 0:
            return False
        at += len(part)
    return text.startswith(first) and text[at:].endswith(last)


def _signs(text: str) -> list[str]:
    return re.findall(r"-?\d+(?:[.,]\d+)*|[+=<>#*^]", text.replace("−", "-"))


def _is_same(answer: str, text: str) -> bool:
    """In a date, a sum or a formula every sign counts. A unit may be left out."""
    if "".join(answer.casefold().split()) == "".join(text.casefold().split()):
        return True
    if {*readings_with_unit(answer)} & {*readings(text)}:
        return True
    if {*readings(answer)} & {*readings_with_unit(text)}:
        return True
    ours, theirs = words(answer), words(text)
    if (LANDFORMS.isdisjoint(ours)) != (LANDFORMS.isdisjoint(theirs)):
        ours, theirs = ([w for w in each if w not in LANDFORMS] for each in (ours, theirs))
    same_words = ours and fold(" ".join(ours)) == fold(" ".join(theirs))
    return bool(same_words) and _signs(answer) == _signs(text)


def _is_slip(answer: str, text: str) -> bool:
    """Stricter than for a place, since latitude and altitude are just what a teacher tests."""
    key, given = fold(answer), fold(text)
    allowed = 0 if len(key) < 6 or _signs(answer) else 1 if len(key) < 12 else 2
    return key[:2] == given[:2] and 0 < OSA.distance(key, given) <= allowed


def _place_names(answers: list[str], prompt: str, atlas: Atlas) -> set[str]:
    """Every name of a place that is a right answer, unless the question is how to say that name."""
    names: set[str] = set()
    for key in map(fold, answers):
        for option in (o for kind in PLACES for o in typed.lexicon(kind, atlas).get(key, ())):
            known = spellings(option, atlas)
            is_asked = any(len(fold(name)) > 3 and fold(name) in fold(prompt) for name in known)
            names |= set() if is_asked else known
    return names


def judge_typed(question: OwnQuestion, text: str, atlas: Atlas, exact: bool) -> Verdict:
    text, plain = " ".join(text.split()), list[str]()
    cased = str if question.exact else str.casefold
    for answer in (" ".join(answer.split()) for answer in question.answers):
        if not (question.wildcards and re.search(WILDCARD, answer)):
            plain.append(answer.replace("\\*", "*") if question.wildcards else answer)
        elif _fits(cased(answer), cased(text)):
            return Verdict(True)
    if question.exact:
        return Verdict(text in plain)
    answers = [each for answer in plain for each in _alternatives(answer, atlas)]
    if any(_is_same(answer, text) for answer in answers):
        return Verdict(True)
    rights = typed.lexicon_of([("right", _place_names(answers, question.prompt, atlas))])
    named, typo = typed.read(text, [rights, *(typed.lexicon(kind, atlas) for kind in PLACES)])
    if "right" in named and not typo:
        return Verdict(True)
    slipped = "right" in named or (not named and any(_is_slip(answer, text) for answer in answers))
    if exact or not slipped:
        return Verdict(False)
    spelling = atlas.catalogue.t("Mind the spelling: {answer}.", answer=question.answers[0])
    return Verdict(True, "typo", spelling)
