"""The word for what a feature is, which a name may leave out: the Atlantic, Everest."""

import re
from typing import NamedTuple

from geoquiz.locale.profile import profiles, rules
from geoquiz.maps.spelling import SMALL_WORDS, fold, word_list, word_table, words

FEATURES = {word: feature for feature, names in word_table("features").items() for word in names}
# These end a name, with no space before them. The longest is tried first.
_UNSPACED = (text for each in profiles() if not each.is_spaced for text in each.features.values())
JOINED = sorted(" ".join(_UNSPACED).split(), key=len, reverse=True)
_JOINED = re.compile(f"^(..+?)({'|'.join(JOINED)})$")
# By the sort of a map, where its places do not go by that very word.
WORDS_OF = {
    "peak": ("mount", "volcano"),
    "range": ("range", "mount"),
}
# These go by their short names even where a country does too. The Sea of Japan does not.
SHORT_NAMED = ("mount", "river", "lake", "ocean")
PLAIN_NAMES = word_list("plain_names")
ORDINARY = PLAIN_NAMES | word_list("ordinary")  # more often words than names
IN_ONE_WORD = rules("in_one_word")


def in_full(text: str) -> str:
    """Writes out the first letter of "N. Carolina" or "W Virginia"."""
    points = {"n": "North", "s": "South", "e": "East", "w": "West"}
    return re.sub(
        r"^([nsew])(?:\.\s*|\s+)", lambda found: f"{points[found[1].lower()]} ", text, flags=re.I
    )


class FeatureName(NamedTuple):
    feature: str
    name: str


def feature_name(text: str) -> FeatureName:
    """Takes "Lake Victoria" apart. The word comes first or last, and never alone."""
    said = words(_JOINED.sub(r"\1 \2", IN_ONE_WORD.get(fold(text), text)))
    telling = [word for word in said if word not in SMALL_WORDS]
    ends = [word for word in telling[:1] + telling[-1:] if word in FEATURES]
    if len(telling) < 2 or not ends:
        return FeatureName("", text)
    said.remove(ends[0])
    return FeatureName(FEATURES[ends[0]], " ".join(said))
