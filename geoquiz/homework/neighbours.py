"""Of all the names and words there are, the few that could be mistaken for a slip in an answer."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA, DamerauLevenshtein

from geoquiz.atlas.further import countries_by_key, is_another_country
from geoquiz.homework.key_types import NearNames
from geoquiz.maps.spelling import SMALL_WORDS, Lexicon, fold
from geoquiz.questions.spelling.slips import (
    MOST_SLIPS,
    languages_of,
    resembles,
    rival_languages,
    slips_allowed,
    slips_between,
    spelt_words,
    undoubled,
)
from geoquiz.questions.spelling.word_lists import every_word

Spelling = tuple[str, bool]  # with whether it is the atlas's

AT_ONCE = 200  # searches, which bounds the table of distances


def near_names(
    lexicons: Sequence[Lexicon],
    rights: Collection[str],
    further: set[str],
    answers: Collection[str] = (),
) -> NearNames:
    """Returns the right spellings, and every rival that a slip for one could be nearer to.

    A rival may also be spelt as one of the `further` languages spells the answer.
    """
    holders = {key: known for known in reversed(lexicons) for key in known}
    right = {key for known in lexicons for key, named in known.items() if named & {*rights}}
    keys, kept = list(holders), right | (further & holders.keys())
    for key in right | set(map(fold, answers)):
        reach = 2 * slips_allowed(key, in_atlas=True) + (key != undoubled(key))
        found = process.extract(key, keys, scorer=OSA.distance, score_cutoff=reach + 1, limit=None)
        # Bosie is one slip from both Boise and Bosnie, which only this distance puts two apart.
        kept.update(near for near, _, _ in found if DamerauLevenshtein.distance(key, near) <= reach)
    return {
        key: (
            holders[key].spelt[key] if answers or key in right else "",
            sorted(holders[key][key]),
        )
        for key in sorted(kept)
    }


def foreign_names(names: NearNames, rights: Collection[str]) -> list[str]:
    """Returns the keys of other countries, in further languages, that are near a right spelling."""
    right = [key for key, (_, named) in names.items() if {*named} & {*rights}]
    countries = list(countries_by_key())
    return sorted(
        {
            near
            for key in right
            for near, _, _ in process.extract(
                key, countries, scorer=OSA.distance, score_cutoff=MOST_SLIPS, limit=None
            )
            if slips_between(near, key) <= slips_allowed(key, in_atlas=True)
            and is_another_country(near, rights)
            and near not in names
        }
    )


def _within(
    sought: Collection[tuple[str, int]], known: Collection[str]
) -> Iterator[tuple[tuple[str, int], str]]:
    """Yields each word and number of slips, with every known word that is so near."""
    by_length, searches = defaultdict(list), defaultdict(list)
    for word in known:
        by_length[len(word)].append(word)
    for word, slips in sought:
        searches[len(word), slips].append(word)
    for (length, slips), every in searches.items():
        # A doubled letter may come on top.
        pool = [
            w for size in range(length - slips - 1, length + slips + 2) for w in by_length[size]
        ]
        for at in range(0, len(every), AT_ONCE):
            some = every[at : at + AT_ONCE]
            table = process.cdist(
                some, pool, scorer=OSA.distance, score_cutoff=slips + 1, dtype=np.uint8
            )
            for row, column in np.argwhere(table <= slips + 1):
                if resembles(pool[column], some[row], slips):
                    yield (some[row], slips), pool[column]


def other_words(spellings: Collection[Spelling], lang: str) -> dict[str, list[str]]:
    """Returns the real words that are no slip for each."""
    words_of = cache(every_word)  # far quicker than `is_word`, and let go afterwards

    def has(word: str, each: str) -> bool:
        return word in words_of(each)

    searches = defaultdict[str, defaultdict[tuple[str, int], set[Spelling]]](
        lambda: defaultdict(set)
    )
    for text, in_atlas in spellings:
        meant, slips = spelt_words(text), slips_allowed(fold(text), in_atlas)
        if not (in_atlas and len({*meant} - SMALL_WORDS) > 1):
            for each in {each for word in meant for each in languages_of(word, lang, has)}:
                for word in {*meant, "".join(meant)}:
                    searches[each][word, slips].add((text, in_atlas))
    found = defaultdict[str, set[str]](set)
    for each, sought in searches.items():
        known = words_of(each)
        # A space in the wrong place leaves a word's two ends.
        ends = (
            ((word, slips), end)
            for word, slips in sought
            for cut in range(1, len(word))
            for end in (word[:cut], word[cut:])
            if end in known
        )
        for search, word in (*_within(sought, known), *ends):
            for text, in_atlas in sought[search]:
                meant = spelt_words(text)
                if word not in meant and each in rival_languages(word, meant, lang, has):
                    found[f"{in_atlas:d} {text}"].add(word)
    return {text: sorted(found[text]) for text in sorted(found)}
