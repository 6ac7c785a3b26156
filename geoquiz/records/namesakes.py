"""Which pupils of a class a typed name could mean."""

import re
from collections.abc import Sequence
from functools import lru_cache

from geoquiz.maps.spelling import words
from geoquiz.names import visible
from geoquiz.records.classes import Member


@lru_cache(maxsize=4096)
def _key(name: str) -> frozenset[str]:
    """O'Neil is ONeil."""
    return frozenset(words(re.sub("['’`´]", "", name)) or [visible(name)])


def namesakes(name: str, members: Sequence[Member]) -> list[Member]:
    """Returns all whom the name could mean. Order, case and accents do not matter.

    "Emma" may be any Emma, unless someone goes by that name alone.
    """
    given = _key(name)
    names = [
        (m, [_key(each) for each in (m.name, m.school_id, *m.aliases) if each]) for m in members
    ]
    return [member for member, known in names if given in known] or [
        member for member, known in names if given <= known[0]
    ]


def possible_owners(name: str, members: Sequence[Member]) -> set[int]:
    """Unlike `namesakes`, "Emma" may be Emma Roy even if someone goes by that name alone."""
    given = _key(name)
    return {
        member.id
        for member in members
        if any(given <= _key(each) for each in (member.name, *member.aliases))
        or (member.school_id and given == _key(member.school_id))
    }


def is_whole_name(name: str, members: Sequence[Member]) -> bool:
    """Whether it is a member's identifier, or all of a name that is more than a first name."""
    known = [member.school_id for member in members if member.school_id]
    if sum(sum(map(str.isalpha, part)) > 1 for part in name.split()) > 1:
        known += [each for member in members for each in (member.name, *member.aliases)]
    return _key(name) in map(_key, known)


def _by_initial(name: str, members: Sequence[Member]) -> list[Member]:
    """Takes "Sam R." for Sam Reed."""
    *first, initial = words(name) or [""]
    if not first or len(initial) != 1 or not initial.isalpha():
        return []
    rests = ((m, _key(m.name) - {*first}) for m in members if _key(m.name) >= {*first})
    return [member for member, rest in rests if any(word[0] == initial for word in rest)]


def candidates(name: str, members: Sequence[Member]) -> list[Member]:
    """Returns the namesakes, or only the one whose name is spelt just so."""
    found = [m for m in members if visible(m.name) == visible(name)] or namesakes(name, members)
    return found or _by_initial(name, members)
