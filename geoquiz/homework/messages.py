"""What a page holds. web/protocol.ts is generated from these."""

from msgspec import Struct

from geoquiz.homework.key_types import Ground, Key, MapRules, TextRules
from geoquiz.maps.messages import Frame
from geoquiz.questions.messages import Asking, Solution


class PageHead(Struct):
    id: str
    title: str
    due: str  # as 2026-09-01, or empty
    is_test: bool
    is_packaged: bool  # for a learning platform
    lang: str  # in which it is marked
    follows_browser: bool  # or else it opens in that language
    languages: dict[str, str]
    shuffles: list[bool]  # whether each question's options may change places
    drill_size: int


class Worded(Struct):
    question: Asking
    solution: Solution
    remarks: list[str]  # on each option, once it has been picked


class PageWording(Struct):
    lang: str
    direction: str
    messages: dict[str, str | list[str]]
    plurals: list[int]
    questions: list[Worded]
    glossary: dict[str, str]  # this language's names for the places in a teacher's own texts


class DrillPlace(Struct):
    map: str  # the key of its `DrillMap`
    shape: str
    point: Key
    type: Key


class DrillMap(Struct):
    key: str
    title: str
    map: str | None
    layers: list[str]
    values: dict[str, tuple[str, float, float]]  # each place's name and position
    around: list[Frame]


class DrillWording(Struct):
    maps: list[DrillMap]
    point: list[Asking]
    type: list[Asking]


class PageParts(Struct):
    """The type of each part, which is unpacked when it is first needed."""

    head: PageHead
    wording: PageWording
    keys: list[Key]
    ground: Ground
    text_rules: TextRules
    map_rules: MapRules
    drill: list[DrillPlace]
    drill_wording: DrillWording
