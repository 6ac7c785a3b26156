"""Fewer options and leniency in spelling, for a pupil who reads with difficulty."""

import re
from functools import lru_cache
from random import Random

from rapidfuzz.distance import OSA

from geoquiz.locale import ATLAS_LANGUAGES
from geoquiz.maps import FeatureMap
from geoquiz.maps.spelling import LAST_ALPHABET, Lexicon, fold, words
from geoquiz.questions.kinds import Choice, Typed
from geoquiz.questions.labels import quantity
from geoquiz.questions.question import Question
from geoquiz.questions.spelling.accepted import places_named, rivals_of
from geoquiz.questions.spelling.drawn import lexicons_for
from geoquiz.questions.spelling.numerals import forms
from geoquiz.questions.spelling.slips import COMPASS, undoubled
from geoquiz.questions.spelling.word_lists import is_word
from geoquiz.questions.verdict import Verdict, misspelt

MOST_OPTIONS = 3
LETTERS_A_SLIP = 4
# Letters that sound alike, or are each other's mirror image.
ALIKE = {
    "ph": "f",
    "o[ou]": "u",
    "ee": "i",
    "au": "o",
    "[kq]": "c",
    "z": "s",
    "y": "i",
    "w": "v",
    "d": "b",
    "h": "",
}


def spare_options(question: Question) -> list[int]:
    """Returns the wrong options to leave out, always the same ones. One wrong option stays."""
    if not isinstance(question, Choice) or question.is_typed or not question.may_lose_options:
        return []
    options = question.options
    wrong = [n for n, text in enumerate(options) if text not in question.answers]
    count = min(len(wrong) - 1, max(1, len(options) - MOST_OPTIONS))
    # By the order too, or the same letter would go each time that a question came up.
    chance = Random(" ".join((question.id, *(question.refs or options))))
    return sorted(chance.sample(wrong, max(0, count)))


@lru_cache(maxsize=8192)
def _as_heard(key: str) -> str:
    for letters, same in ALIKE.items():
        key = re.sub(letters, same, key)
    return undoubled(key)


def _rights_and_rivals(question: Question) -> tuple[set[str], set[str]]:
    """Returns the keys of the right spellings, and those of the other names that it could be."""
    atlas, texts = question.atlas, list(question.answers)
    lexicons: list[Lexicon] = []
    if isinstance(question, Typed) and not question.has_own_rules:
        rights = places_named(texts, question.prompt, atlas)
        lexicons = rivals_of(rights, atlas)
    elif (
        isinstance(question, Choice) and question.is_typed and quantity(question.rights[0]) is None
    ):
        rights = list(question.rights)
        lexicons = lexicons_for(rights, question.refs, atlas)
    if lexicons:  # Siena is no slip for Vienna, though the atlas does not ask about it
        others = (atlas.plain.maps[key] for key in ("cities", "rivers"))
        lexicons += [each.lexicon for each in others if isinstance(each, FeatureMap)]
    keys = {key for known in lexicons for key in known if known[key] & {*rights}}
    keys |= set(map(fold, texts if lexicons else ()))
    return keys, {key for known in lexicons for key in known} - keys


def leniently(question: Question, text: str) -> Verdict:
    """A worse slip is forgiven, unless it makes another word or is as near to another name."""
    verdict, typed = question.judge_sent(text), fold(text)
    if verdict.correct or verdict.retry or question.mode != "typed" or not typed:
        return verdict
    rights, rivals = _rights_and_rivals(question)
    signs = {form.signs for answer in question.answers for form in forms(answer)}
    if not rights or typed in rivals or max(typed) > LAST_ALPHABET or signs != {()}:
        return verdict
    heard = _as_heard(typed)

    def slips(key: str) -> int:
        return OSA.distance(heard, _as_heard(key))

    meant = min(sorted(rights), key=slips)
    spelt = {word for answer in question.answers for word in words(answer)}
    changed = (word for word in words(text) if word not in spelt and len(word) > 3)
    is_forgiven = (
        not any(
            is_word(word, lang)
            for word in changed
            for lang in {"en", question.atlas.lang} & {*ATLAS_LANGUAGES}
        )
        and (heard[:1] == _as_heard(meant)[:1] or {typed[0], meant[0]} <= {*"aeiouyh"})
        and slips(meant) <= len(meant) // LETTERS_A_SLIP
        and {*COMPASS.findall(typed)} <= {*COMPASS.findall(meant)}
        and all(slips(meant) < slips(key) for key in rivals if abs(len(key) - len(typed)) < 6)
    )
    return misspelt(question.answers[0], question.atlas) if is_forgiven else verdict
