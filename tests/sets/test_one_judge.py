"""A slip is forgiven only when what was typed is not itself another word, name or numeral."""

import subprocess
import sys

import pytest

import geoquiz
from geoquiz.locale import BadInput
from geoquiz.questions.kinds import Number
from geoquiz.questions.numbers import margin_around, quantity_in
from tests.sets.test_marking import typed


def verdict(atlas, answer, text, prompt="?"):
    return typed(answer, prompt=prompt).worded(atlas).judge_sent(text)


def pairs(table):
    return [line.strip().split(" | ") for line in table.strip().splitlines()]


@pytest.mark.parametrize(
    ("answer", "text"),
    pairs("""
    World War II | World War I
    World War II | World War 1
    World War II | World War III
    Second World War | First World War
    Louis XIV | Louis XVI
    Louis XIV | Louis 16
    Henry VIII | henry vii
    Elizabeth II | Elizabeth
    Vitamin C | Vitamin D
    Vitamin C | Vitamin 100
    Hepatitis A | Hepatitis B
    Southeast Asia | Southwest Asia
    North East England | North West England
    noreste | noroeste
    Nordosten | Nordwesten
    sud-est | sud-ouest
    condensation | compensation
    transpiration | transportation
    weather | whether
    desert | dessert
    erosion | emotion
    poisson | poison
    longitude | latitude
    Miocene | Pliocene
    Lyon | Laon
    Rhine | Rhone
    Austria | Australia
    パリ | バリ
    माली | मूल
    Иран | Ирак
    sixteen | sixty
    5 | six
    5 | five hundred
    5 | 5 or six
    21 | 21 million
    Sea of Japan | Japan
    Gulf of Mexico | Mexico
    Chad | Lake Chad
    Atlantic Ocean | Pacific
    Atlantic Ocean | Ocean
    Arabian Sea | Arabian Desert
    Red Sea | Red
    north | North Sea
    2/3 | 2
    2 | two and a half
    14 July | 14
    500 BC | 500
    1989 | 1989 BC
    30°E | 30°
    Super Bowl XL | Super Bowl XLI
    """),
)
def test_another_word_name_or_numeral_is_wrong(atlas, answer, text):
    assert not verdict(atlas, answer, text).correct


@pytest.mark.parametrize(
    ("answer", "text"),
    pairs("""
    Atlantic Ocean | Atlantic
    Pacific | the Pacific Ocean
    océan Indien | indien
    Mediterranean Sea | Mediterranean
    Sahara Desert | Sahara
    Suez Canal | canal de Suez
    Lake Chad | Chad
    Louis XIV | Louis 14
    Louis XIV | louis the fourteenth
    Louis 14 | louis xiv
    World War II | World War Two
    World War II | Second World War
    François Ier | François 1er
    XIXe siècle | 19e siècle
    5 | five
    five | 5
    27 | vingt-sept
    12 | zwölf
    68 million | 68 000 000
    8849 m | 8849 metres
    71 % | 71 pour cent
    -5 | moins 5
    100 | a hundred
    1000000 | eine Million
    5 | fuenf
    1989 | in 1989
    Atlantischer Ozean | Atlantik
    Felipe II | Felipe segundo
    Louis XIV | Louis14
    Seconde Guerre mondiale | Deuxième Guerre mondiale
    Wüste | Wueste
    Αθήνα | αθηνα
    パリ | ﾊﾟﾘ
    """),
)
def test_another_way_to_write_it_is_right(atlas, answer, text):
    found = verdict(atlas, answer, text)
    assert (found.correct, found.message) == (True, "")


@pytest.mark.parametrize(
    ("answer", "text"),
    pairs("""
    condensation | condensasion
    transpiration | transpiraton
    glacier | glaciers
    río Ebro | río Ebrvo
    Antarctica | Antartica
    Vitamin C | vitamine C
    Atlantic Ocean | Atlantc
    Elizabeth II | Elizabth 2
    Southeast Asia | Southeast Aisa
    """),
)
def test_a_slip_is_forgiven_and_pointed_out(atlas, answer, text):
    found = verdict(atlas, answer, text)
    assert (found.correct, found.message) == (True, f"Mind the spelling: {answer}.")


@pytest.mark.parametrize(
    ("prompt", "answer", "text", "is_right"),
    [
        ("What is the capital of Mexico?", "Mexico City", "Ciudad de México", True),
        ("Capital of Panama?", "Panama City", "Ciudad de Panamá", True),
        ("Which capital is far from Europe’s north?", "Rome", "Roma", True),
        ("Which river flows through Niamey?", "Niger", "River Niger", True),
        ("Which sea lies between Egypt and Arabia?", "Red Sea", "Red", True),
        ("Which country lies south of the USA?", "Mexico", "Mexico City", False),
        ("Which city has the Alhambra?", "Granada", "Grenada", False),
        ("Which is the largest island in Europe?", "Great Britain", "United Kingdom", False),
        ("Which river flows by Kinshasa?", "Congo", "DRC", False),
        ("What was this country called in 1900?", "Ceylon", "Sri Lanka", False),
        ("Write 14 in Roman numerals.", "XIV", "14", False),
        ("Write 5 in words.", "five", "5", False),
    ],
)
def test_the_prompt_decides_what_else_is_right(atlas, prompt, answer, text, is_right):
    assert verdict(atlas, answer, text, prompt).correct is is_right


def test_a_former_name_is_accepted_and_told_the_new_one(atlas):
    flag = geoquiz.ask(atlas["SZ"], "country")
    for found in flag.judge("Swaziland"), verdict(atlas, "Eswatini", "swaziland"):
        assert (found.correct, found.message) == (True, "Its name is now Eswatini.")
    assert verdict(atlas, "Swaziland", "Eswatini").correct


def test_a_population_can_be_given_in_millions(atlas):
    drawn = (geoquiz.ask(atlas["FR"], "fact", seed) for seed in range(99))
    question = next(each for each in drawn if "population" in each.prompt)
    right = ["68 million", "68 millions d’habitants", "about 68 million people", "68,000,000"]
    right += ["sixty-eight million", "68 Mio.", "0,068 milliard"]
    tried = [*right, "68", "68 billion", "6.8 million"]
    assert [text for text in tried if question.judge(text)] == right


@pytest.mark.parametrize(
    ("lang", "right", "margin", "read"),
    [
        ("en", "6,650", "50 km", (6650, 50)),
        ("de", "6.650", "10%", (6650, 665)),
        ("fr", "6,650", "± 0,1", (6.65, 0.1)),
        ("fr", "8 849 m", "50 m", (8849, 50)),
        ("en", "8.8 km", "50 metres", (8.8, 0.05)),
        ("en", "1/2", "10 pour cent", (0.5, 0.05)),
        ("en", "3,5", "0", (3.5, 0)),
        ("en", "71%", "2 %", (71, 2)),
        ("es", "68 millones", "2 millones", (68e6, 2e6)),
    ],
)
def test_a_teacher_writes_numbers_as_her_language_does(lang, right, margin, read):
    value = quantity_in(lang, right)
    assert (value.number, margin_around(value, quantity_in(lang, margin))) == read


@pytest.mark.parametrize(
    ("right", "margin", "cause"),
    [("6.650", "0", "two ways"), ("5", "a bit", "not a number"), ("8,8 km", "5 kg", "same unit")],
)
def test_a_number_that_is_not_clear_is_asked_about(right, margin, cause):
    with pytest.raises(BadInput, match=cause):
        margin_around(quantity_in("fr", right), quantity_in("fr", margin))


def test_a_draw_needs_no_other_catalogue_and_a_right_answer_no_word_list():
    script = """if True:
        import sys, geoquiz
        from geoquiz.locale import catalogue
        atlas = geoquiz.load_atlas()
        drawn = [geoquiz.ask(country, "fact", 1) for country in atlas.values()]
        assert geoquiz.ask(atlas["PE"], "capital").judge("lima")
        print(catalogue.cache_info().currsize, "spellchecker" in sys.modules)
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [
        "1",
        "False",
    ]


@pytest.mark.parametrize(
    ("code", "text"),
    pairs("""
    PG | Papa New Guinea
    CR | Costa Rico
    US | Untied States
    GB | Royaume Unie
    NL | Niederlanden
    """),
)
def test_a_word_within_a_longer_name_is_still_a_slip(atlas, code, text):
    assert geoquiz.ask(atlas[code], "country").judge(text).reason == "typo"


def test_a_length_is_judged_in_the_unit_that_was_asked_for():
    question = Number("How high is Everest, in metres?", ((8849, 10),))
    right = ["8849", "8849 m", "8.85 km", "29032 feet"]
    assert [
        text for text in (*right, "8849 feet", "8849 km", "8849k") if question.judge(text)
    ] == right
