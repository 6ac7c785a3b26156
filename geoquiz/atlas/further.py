"""The names of right answers in the languages beyond the atlas's own four.

A pupil may answer in any language, whichever the question is in. Only the keys are kept, and they
are read when an answer first matches no other name, so that the languages cost nothing until then.
"""

import json
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path

from geoquiz.bundle import ATLAS, MAPS
from geoquiz.maps.spelling import fold, loose_key, phrases

FILE = "further.json"


@cache
def _keys(folder: Path) -> dict[str, str]:
    """By reference. The build leaves out any key that two countries would share."""
    return dict(json.loads((folder / FILE).read_bytes()))


def further_keys(refs: Iterable[str]) -> set[str]:
    folders = {ref: MAPS if ref.startswith(("place:", "seat:")) else ATLAS for ref in refs}
    return {key for ref, folder in folders.items() for key in _keys(folder).get(ref, "").split()}


@cache
def countries_by_key() -> dict[str, str]:
    refs = (ref for ref in _keys(ATLAS) if ref.startswith("country:"))
    return {key: ref for ref in refs for key in further_keys([ref])}


def is_another_country(text: str, rights: Collection[str]) -> bool:
    """İzlanda is Iceland in Turkish, and so no slip for Irlande."""
    asks_country = any(ref.startswith("country:") for ref in rights)
    return asks_country and countries_by_key().get(fold(text)) not in (None, *rights)


def keys_of_same_place(answer: str, prompt: str) -> set[str]:
    """Returns every language's keys for the places of our maps that go by that name.

    It has none if the prompt names the place, and so asks how to say it.
    """
    key, said = loose_key(answer), phrases(prompt)
    found = ({*keys.split()} for keys in _keys(MAPS).values() if key in keys)
    return set().union(*(keys for keys in found if key in keys and keys.isdisjoint(said)))
