"""Hands the page the tables that Python's own judge reads."""

from text_to_num import alpha2digit

from geoquiz.atlas import outlines
from geoquiz.homework.key_types import MapRules, NumberWords, TextRules
from geoquiz.maps import spelling, words
from geoquiz.questions import coordinates, numbers, units
from geoquiz.questions.kinds import locate
from geoquiz.questions.spelling import numerals, slips

MAP_RULES = MapRules(
    coordinates.NEAR_ENOUGH,
    locate.NEAR_ENOUGH_KM,
    outlines.SHORE_KM,
    outlines.ATOLL_KM,
    locate.UNSTEADY_KM,
    locate.PLAINLY_NEARER,
)

# The stems of number words, and their endings. The library says which are words, and their values.
STEMS = {
    "en": (
        "zero nought one two three four five six seven eight nine ten eleven twelve thirteen"
        " fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fourty fifty"
        " sixty seventy eighty ninety hundred thousand million billion first second third fifth"
        " eighth ninth twelfth twentieth thirtieth fortieth fiftieth",
        "th s",
    ),
    "fr": (
        "zéro un deux trois quatr cinq cinqu six sept huit neuf neuv dix onz douz treiz quatorz"
        " quinz seiz vingt trent quarant cinquant soixant septant huitant octant nonant cent mil"
        " mill million milliard premier premièr",
        "e s ième",
    ),
    "es": (
        "cero un dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince"
        " dieciséis diecisiete dieciocho diecinueve veinte veintiun veintidós veintitrés"
        " veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve treinta cuarenta"
        " cincuenta sesenta setenta ochenta noventa cien ciento doscient trescient cuatrocient"
        " quinient seiscient setecient ochocient novecient mil millón millon primer tercer cuart"
        " quint sext séptim octav noven décim undécim duodécim vigésim trigésim",
        "o a os as es",
    ),
    "de": (
        "null ein eins zwei zwo drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn"
        " vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn zwanzig dreißig dreissig vierzig"
        " fünfzig sechzig siebzig achtzig neunzig hundert tausend million milliard"
        " ers drit sieb ach",
        "e en te ter ten tes ste ster sten stes",
    ),
}
JOINERS = {"en": "and", "fr": "et", "es": "y", "de": "und"}
POINTS = {"en": {"point": "."}, "fr": {"virgule": ","}, "es": {"coma": ",", "punto": "."}}


def _number_words(lang: str) -> NumberWords:
    stems, endings = (each.split() for each in STEMS[lang])
    tried = (stem + ending for stem in stems for ending in ("", *endings))
    read = {word: alpha2digit(word, lang, 0) for word in tried}
    known = {word: digits for word, digits in read.items() if digits[0].isdigit()}
    return NumberWords(lang, known, JOINERS[lang], POINTS.get(lang, {"komma": ","}))


def text_rules(other_words: dict[str, list[str]]) -> TextRules:
    return TextRules(
        plain_letters={chr(code): str(plain) for code, plain in spelling.PLAIN_LETTERS.items()},
        letters_apart=spelling.LETTERS_APART,
        small_words=sorted(spelling.SMALL_WORDS),
        saints=sorted(spelling.SAINTS),
        features=words.FEATURES,
        in_one_word=words.IN_ONE_WORD,
        roman=numerals.ROMAN,
        ordinal=numerals.ORDINAL,
        compass=slips.COMPASS.pattern,
        lengths_in_atlas=list(slips.LENGTHS_IN_ATLAS),
        lengths_elsewhere=list(slips.LENGTHS_ELSEWHERE),
        sizes=units.SIZES,
        symbols=units.SYMBOLS,
        metres=units.METRES,
        arithmetic=sorted(units.ARITHMETIC),
        binding=sorted(units.BINDING),
        roughly=numbers.ROUGHLY,
        plainer=numbers.PLAINER,
        number_words=list(map(_number_words, STEMS)),
        other_words=other_words,
    )
