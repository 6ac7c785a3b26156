"""Hands the page the tables that Python's own judge reads."""

from text_to_num import alpha2digit

from geoquiz.atlas import outlines
from geoquiz.homework.key_types import MapRules, NumberWords, TextRules
from geoquiz.locale import languages
from geoquiz.locale.profile import NumberStems, profile, rules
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


def _number_words(lang: str, listed: NumberStems) -> NumberWords:
    stems, endings = listed.stems.split(), listed.endings.split()
    tried = (stem + ending for stem in stems for ending in ("", *endings))
    read = {word: alpha2digit(word, lang, 0) for word in tried}
    known = {word: digits for word, digits in read.items() if digits[0].isdigit()}
    return NumberWords(lang, known, listed.joiner, listed.points)


def text_rules(other_words: dict[str, list[str]], reads_numbers: bool) -> TextRules:
    stems = {lang: profile(lang).number_words for lang in languages()}
    return TextRules(
        plain_letters={chr(code): str(plain) for code, plain in spelling.PLAIN_LETTERS.items()},
        plain_signs={chr(code): chr(plain) for code, plain in spelling.PLAIN_SIGNS.items()},
        last_alphabet=spelling.LAST_ALPHABET,
        letters_apart=spelling.LETTERS_APART,
        small_words=sorted(spelling.SMALL_WORDS),
        all_small_words=sorted(spelling.ALL_SMALL_WORDS),
        affixes=rules("affixes"),
        joined=words.JOINED,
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
        minus=numbers.MINUS_WORD,
        counting=numbers.counting() if reads_numbers else {},
        number_words=[_number_words(lang, each) for lang, each in stems.items() if each],
        other_words=other_words,
    )
