import pytest

from geoquiz.questions.doubts import doubts
from geoquiz.questions.kinds import Choice, Locate, Number, Typed
from tests.sets.examples import COASTS, ETNA, EVEREST, EVERY_KIND, MALTA, REUNION


def typed(*accepted, prompt="?", **fields):
    return Typed(prompt, accepted=accepted, **fields)


def find(code):
    return Locate("?", place=code)


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        (ETNA, ["1"], ["0", "0 1", "9", "", "Italy"]),
        (COASTS, ["0 2", "2 0"], ["0", "0 1 2"]),
        (EVEREST, ["8.849", "8,85", "8.8 km"], ["8.7", "8849", "high"]),
        (
            Number("?", numbers=((8849, 0),)),
            ["8 849", "8,849 m", "8.849"],
            ["8848"],
        ),
        (typed("Trinidad & Tobago"), ["trinidad and tobago", "Trinidad & Tobago"], ["Tobago"]),
        (typed("Nigeria"), ["nigeira"], ["Niger", "Algeria"]),
        (typed("Sucre / La Paz"), ["sucre", "la paz"], ["Lima"]),
        (typed("Kyiv (Kiev)"), ["Kyiv", "Kiev"], ["Minsk"]),
        (typed("Pretoria, Cape Town"), ["cape town"], ["Durban"]),
        (typed("French (official)"), ["french"], ["official"]),
        (typed("1789"), [" 1789 "], ["1798", "17.89", "-1789"]),
        (typed("3.5"), ["3,5"], ["35"]),
        (typed("Georgia", prompt="Which state?"), ["georgia"], ["Florida"]),
        (typed("8 849 m"), ["8849", "8849 m"], ["849"]),
        (typed("27 États"), ["27 etats", "27"], ["28 États"]),
        (typed("États-Unis"), ["USA"], ["Mexique"]),
        (typed("Pékin"), ["Beijing", "Pekín"], ["Shanghai"]),
        (typed("Lake Victoria"), ["victoria"], ["Mount Victoria"]),
        (typed("Kilimanjaro"), ["Mount Kilimanjaro", "kilimandjaro"], ["Kenya"]),
        (typed("latitude"), ["lattitude"], ["altitude"]),
        (typed("emigration"), ["émigration"], ["immigration"]),
        (typed("stalactite"), ["stalactit"], ["stalagmite"]),
        (typed("Loire"), ["la Loire"], ["Loir"]),
        (Number("?", numbers=((68e6, 2e6),)), ["68 millions"], ["68"]),
        (typed("Beirut", place="LB"), ["Beyrouth"], ["Tripoli"]),
        (
            typed("Deutschland", prompt="Germany, in German?", place="DE"),
            ["deutschland"],
            ["Germany"],
        ),
        (typed("pH", exact=True), ["pH"], ["ph"]),
        (typed("*Nile*", wildcards=True), ["the blue nile river"], ["Niger"]),
        (REUNION, ["-20 57"], ["-20 47", "nowhere"]),
        (MALTA, ["35.9 14.4", "35.5 14.9"], ["37.5 14"]),
        (find("VA"), ["41.9 12.45"], ["43.94 12.45"]),
        (find("IT"), ["41.9022 12.4539"], ["46.8 8.2"]),
        (find("GQ"), ["3.5 8.7"], ["4 12"]),
        (find("RU"), ["66.5 -175"], ["65 -150"]),
    ],
)
def test_right_answers_score_and_wrong_ones_do_not(atlas, question, right, wrong):
    assert [
        answer for answer in (*right, *wrong) if question.worded(atlas).judge_sent(answer).correct
    ] == right


def test_the_dot_of_every_country_counts_for_it(atlas):
    assert [
        c.code
        for c in atlas.values()
        if not find(c.code).worded(atlas).judge_sent("{} {}".format(*c.facts.middle))
    ] == []


@pytest.mark.parametrize(
    ("question", "warning"),
    [
        (Choice("?", ("a", "b")), "no right answer"),
        (Choice("?", ("Po", "po ", "Nile"), (2,)), "“po” is there twice"),
        (typed("Sydney", prompt="Capitale de l’Australie ?"), "Australia: Canberra"),
        (typed("Khartoum", prompt="The capital of South Sudan?"), "South Sudan: Juba"),
        (typed("lev", prompt="Its currency?", place="BG"), "Bulgaria: euro"),
        (typed("Asia", prompt="On which continent is Peru?"), "Peru: South America"),
        (Number("Population of Peru?", numbers=((3_000_000, 0),)), "Peru: 3"),
    ],
)
def test_the_editor_warns(atlas, question, warning):
    [doubt] = doubts(question, atlas)
    assert warning in doubt


def test_the_editor_leaves_sound_questions_alone(atlas):
    sound = [
        typed("La Paz", prompt="Capital of Bolivia?"),
        typed("Sydney", prompt="Which is not the capital of Australia?"),
        typed("Seine", prompt="Which river flows through the capital of France?"),
        typed("Seine", prompt="Which river flows through its capital?", place="FR"),
        typed("Santa Fe", prompt="What is the capital of New Mexico?"),
        typed("Santa Fe", prompt="What is the capital of New Mexico?", place="US"),
        typed("9 million", prompt="What is the population of Mexico City?"),
        typed("Rio", prompt="What was the capital of Brazil?"),
        typed("Liberté, égalité, fraternité", prompt="Quelle est la devise de la France ?"),
        typed("2 million", prompt="What is the population of the capital of France?"),
    ]
    assert not any(doubts(question, atlas) for question in (*EVERY_KIND, *sound))
