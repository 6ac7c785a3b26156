"""What the page's judge compares an answer with. web/protocol.ts is generated from these."""

from msgspec import Struct

from geoquiz.maps.globe import Position
from geoquiz.maps.map_file import Form

# By a spelling's key: the spelling, and the references of all that it names.
NearNames = dict[str, tuple[str, list[str]]]


class OptionsKey(Struct, tag="options"):
    right: list[int]


class SeveralKey(Struct, tag="several"):
    alike: list[int]  # for each option, the first that reads the same
    right: list[int]


class PartsKey(Struct, tag="parts"):
    fitting: list[list[int]]  # for each slot


class NumberKey(Struct, tag="number"):
    ranges: list[tuple[float, float]]  # each right value, with its margin
    unit: str  # to which a length is converted
    asked: list[str]  # the prompt's words


class Accepted(Struct):
    text: str
    keys: list[str]
    # None for the answer itself. Its short name stands in where the pupil typed one of these words.
    features: list[str] | None = None


class Patterns(Struct):
    """Each is what stands between its stars."""

    right: list[list[str]] = []
    refusals: list[list[list[str]]] = []  # a wrong one, and then those that overrule it


class ExactKey(Struct, tag="exact"):
    patterns: Patterns
    plain: list[str]


class TextKey(Struct, tag="text"):
    patterns: Patterns
    accepted: list[Accepted]
    phrases: list[str]  # of the prompt, which may hold the number in another form
    names: NearNames
    rights: list[str]
    further: list[str]  # the keys of the right places' names in further languages
    foreign: list[str]  # and of other countries' names there, which might pass for slips
    renamed: dict[str, str]  # today's name, by the key of a former one
    shown: str


class NameKey(Struct, tag="name"):
    names: NearNames
    rights: list[str]
    further: list[str]
    foreign: list[str]
    former: list[str]
    features: list[str] | None  # words such as "river" that may be added, on a map of places


class PlotKey(Struct, tag="plot"):
    target: Position


class DistanceKey(Struct, tag="distance"):
    target: Position
    reach_km: float
    rivals: dict[str, Position]  # other cities, by their marks


class CountryKey(Struct, tag="country"):
    code: str
    enclaves: list[str]
    middles: list[Position]  # near which a tap counts, if it is small


class FeatureKey(Struct, tag="feature"):
    map: str
    mark: str
    reach_km: float


Key = (
    OptionsKey
    | SeveralKey
    | PartsKey
    | NumberKey
    | ExactKey
    | TextKey
    | NameKey
    | PlotKey
    | DistanceKey
    | CountryKey
    | FeatureKey
)


class Outline(Struct):
    key: str
    form: Form
    rings: list[list[int]]  # a longitude and a latitude, then each step from there
    slack_km: float = 0


class Capital(Struct):
    code: str
    position: Position
    radius_km: float
    is_small: bool  # its country


class Ground(Struct):
    """A map's true shapes around the places that are asked for, the smallest first."""

    scale: int
    outlines: list[Outline]
    grain_km: float = 0
    tolerance_km: float = 0
    capitals: list[Capital] = []


class NumberWords(Struct):
    lang: str
    words: dict[str, str]  # each as digits, with any ending of an ordinal
    joiner: str
    points: dict[str, str]


class TextRules(Struct):
    """The tables by which typed text is read."""

    plain_letters: dict[str, str]
    plain_signs: dict[str, str]
    letters_apart: str
    last_alphabet: str
    small_words: list[str]
    all_small_words: list[str]
    affixes: dict[str, str]
    joined: list[str]
    saints: list[str]
    features: dict[str, str]
    in_one_word: dict[str, str]
    roman: dict[str, int]
    ordinal: str
    compass: str
    lengths_in_atlas: list[int]
    lengths_elsewhere: list[int]
    sizes: dict[str, float]
    symbols: dict[str, str]
    metres: dict[str, float]
    arithmetic: list[str]
    binding: list[str]
    roughly: str
    plainer: dict[str, str]
    minus: str
    counting: dict[str, int]
    number_words: list[NumberWords]
    # Real words that are near a spelling, and so no slip for it. A 1 before it marks the atlas's.
    other_words: dict[str, list[str]]


class MapRules(Struct):
    """How near is near enough, in kilometres unless it says otherwise."""

    degrees: float
    small_country: float
    shore: float
    atoll: float
    unsteady: float
    plainly_nearer: float  # times
