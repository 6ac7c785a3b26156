"""The word for what a feature is, which a name may leave out: the Atlantic, Everest."""

import re
from typing import NamedTuple

from geoquiz.maps.spelling import SMALL_WORDS, fold, words

FEATURES = {
    word: feature
    for feature, names in {
        "mount": "mount mt mountain mont monte montagne montana berg",
        "range": "mountains mts range monts montagnes montes cordillera chaine gebirge",
        "river": "river fleuve riviere rio fluss",
        "lake": "lake lac lago see",
        "ocean": "ocean oceano ozean",
        "sea": "sea mer mar meer",
        "gulf": "gulf golfe golfo golf",
        "desert": "desert desierto wuste",
        "strait": "strait straits detroit estrecho meerenge",
        "canal": "canal kanal",
        "island": "island islands isle isles ile iles isla islas insel inseln",
        "peninsula": "peninsula peninsule halbinsel",
        "volcano": "volcano volcan vulkan",
    }.items()
    for word in names.split()
}
# By the sort of a map, where its places do not go by that very word.
WORDS_OF = {
    "peak": ("mount", "volcano"),
    "range": ("range", "mount"),
}
# These go by their short names even where a country does too. The Sea of Japan does not.
SHORT_NAMED = ("mount", "river", "lake", "ocean")
# On their own these name nothing, unless the question has said what is asked for.
PLAIN_NAMES = frozenset(
    "north south east west red black white yellow dead great long nord sud rouge noire noir blanc"
    " blanche jaune morte norte sur rojo negro blanco amarillo muerto rotes schwarzes totes".split()
)
IN_ONE_WORD = {"atlantik": "atlantischer ozean", "pazifik": "pazifischer ozean"}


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
    said = words(IN_ONE_WORD.get(fold(text), text))
    telling = [word for word in said if word not in SMALL_WORDS]
    ends = [word for word in telling[:1] + telling[-1:] if word in FEATURES]
    if len(telling) < 2 or not ends:
        return FeatureName("", text)
    said.remove(ends[0])
    return FeatureName(FEATURES[ends[0]], " ".join(said))
