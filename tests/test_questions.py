"""Every country, topic and language is asked fairly."""

from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from geoquiz import ask, load_atlas
from geoquiz.locale import ATLAS_LANGUAGES, languages
from geoquiz.maps.spelling import fold
from geoquiz.questions import JOKER_TOPICS, can_ask
from geoquiz.questions.draw import draw_subject
from geoquiz.questions.facts import SUBJECTS
from geoquiz.questions.labels import quantity

EVERY_KIND = ("country", "capital", *JOKER_TOPICS, *SUBJECTS)
SEEDS = 6


@cache
def items(kind):
    drawn = (
        draw_subject(country, kind, Random(f"{seed} {code} {kind}"))
        for code, country in load_atlas().items()
        for seed in range(SEEDS)
    )
    return [item for item in drawn if item]


def wrong(item):
    return [option for option in item.refs if option != item.rights[0]]


@pytest.mark.parametrize("lang", ATLAS_LANGUAGES)
@pytest.mark.parametrize("kind", EVERY_KIND)
def test_four_different_options_of_which_one_is_right(kind, lang):
    assert items(kind)
    for item in items(kind):
        question = item.worded(load_atlas(lang))
        assert len({fold(option) for option in question.options}) == 4, question
        assert sum(question.judge(option).correct for option in question.options) == 1
        assert sum(option in question.answers for option in question.options) == 1
        assert "{" not in question.prompt


@pytest.mark.parametrize("lang", languages()[len(ATLAS_LANGUAGES) :])
def test_the_options_differ_in_every_further_language_too(lang):
    for item in (item for kind in EVERY_KIND for item in items(kind)):
        question = item.worded(load_atlas(lang))
        assert len({fold(option) for option in question.options}) == 4, question
        assert "{" not in question.prompt


@pytest.mark.parametrize("lang", ATLAS_LANGUAGES)
@pytest.mark.parametrize("kind", [kind for kind in EVERY_KIND if kind not in ("capital", "coast")])
def test_the_wording_does_not_give_the_answer_away(kind, lang):
    for item in items(kind):
        question = item.worded(load_atlas(lang))
        name, answer = fold(question.country.name), fold(question.answers[0])
        if kind == "country":
            assert name not in fold(question.prompt)
        else:
            assert name not in answer and answer not in name, question


@pytest.mark.parametrize("kind", EVERY_KIND)
def test_the_right_option_is_equally_often_in_each_place(kind):
    places, count = Counter(item.right[0] for item in items(kind)), len(items(kind))
    spread = 4 * (count * 0.25 * 0.75) ** 0.5  # four standard deviations
    assert all(abs(places[place] - count / 4) < spread for place in range(4))


@pytest.mark.parametrize("lang", ATLAS_LANGUAGES)
def test_picking_the_longest_or_shortest_option_is_no_better_than_a_guess(lang):
    questions = [item.worded(load_atlas(lang)) for kind in EVERY_KIND for item in items(kind)]
    for pick in (min, max):
        wins = sum(pick(q.options, key=len) == q.answers[0] for q in questions)
        assert wins / len(questions) == pytest.approx(0.25, abs=0.05)


def test_one_seed_does_not_put_every_right_answer_in_one_place(atlas):
    assert len({ask(country, "capital", seed=1).right for country in atlas.values()}) == 4
    assert ask(atlas["PE"], "fact", seed=1) == ask(atlas["PE"], "fact", seed=1)


def test_every_country_has_its_flag_its_capital_a_joker_and_four_kinds_of_fact(atlas):
    assert len(SUBJECTS) >= 10
    kinds = Counter(
        code
        for kind in SUBJECTS
        for code, n in Counter(i.place for i in items(kind)).items()
        if n == SEEDS
    )
    for code, country in atlas.items():
        assert kinds[code] >= 4
        assert can_ask(country, "country") and can_ask(country, "capital")
        assert any(can_ask(country, topic) for topic in JOKER_TOPICS)


@pytest.mark.parametrize("kind", ["area", "population", "altitude"])
def test_numbers_are_a_factor_of_two_apart(kind):
    for item in items(kind):
        assert all(b >= 2 * a for a, b in pairwise(sorted(map(quantity, item.refs))))


def test_twins_are_never_offered_together_and_a_lookalike_is(atlas):
    for item in items("country"):
        codes = {option[-2:] for option in item.refs}
        assert not codes >= {"ID", "MC"} and not codes >= {"TD", "RO"}
        alike = set(atlas[item.place].facts.flag.lookalikes)
        assert not alike or alike & codes


def test_a_second_seat_is_never_a_wrong_capital_and_an_own_city_is(atlas):
    for item in items("capital"):
        facts = atlas[item.place].facts
        offered = {option.removeprefix("city:") for option in wrong(item)}
        assert not offered & set(facts.capitals)
        assert len(facts.cities) < 3 or offered & set(facts.cities)


def test_a_wrong_neighbour_shares_no_border_even_overseas(atlas):
    for item in items("neighbour"):
        facts = atlas[item.place].facts
        assert not {option[-2:] for option in wrong(item)} & {*facts.neighbours, *facts.near}
        assert item.rights[0][-2:] not in facts.near


def test_a_currency_is_offered_by_its_short_name(atlas):
    question = ask(atlas["PE"], "currency", seed=1)
    assert "sol" in question.options
    assert question.judge("Peruvian sol").correct


def test_a_topic_with_no_safe_answer_is_a_lookup_error(atlas):
    with pytest.raises(LookupError, match="South Korea"):
        ask(atlas["KR"], "religion")
    with pytest.raises(ValueError, match="no topic “anthem”"):
        ask(atlas["KR"], "anthem")


@pytest.mark.parametrize(
    ("lang", "code", "ending"),
    [
        ("fr", "PT", "du Portugal"),
        ("fr", "NL", "des Pays-Bas"),
        ("fr", "IR", "de l’Iran"),
        ("fr", "CU", "de Cuba"),
        ("fr", "IL", "d’Israël"),
        ("fr", "MX", "du Mexique"),
        ("fr", "BE", "de la Belgique"),
        ("en", "NL", "of the Netherlands"),
        ("de", "CH", "der Schweiz"),
        ("de", "US", "der Vereinigten Staaten"),
        ("de", "PE", "von Peru"),
        ("es", "GB", "del Reino Unido"),
        ("es", "SV", "de El Salvador"),
    ],
)
def test_a_prompt_has_the_right_article(lang, code, ending):
    assert ask(load_atlas(lang)[code], "capital").prompt.rstrip("\u00a0?").endswith(ending)
