"""A right answer is never refused, and another country's name is never accepted."""

from random import Random

import pytest
from rapidfuzz.distance import OSA

from geoquiz import ask, load_atlas
from geoquiz.locale import ATLAS_LANGUAGES, languages
from geoquiz.maps.spelling import fold
from geoquiz.questions.labels import spellings


def judge(code, topic, text, lang="en", **options):
    return ask(load_atlas(lang)[code], topic, seed=1).judge(text, **options)


@pytest.mark.parametrize(
    ("code", "texts"),
    {
        "LC": ["St Lucia", "st. lucia ", "Ste-Lucie", "SAINT LUCIA"],
        "BA": ["Bosnia", "Bosnia & Herzegovina", "la Bosnie"],
        "CI": ["Ivory Coast", "Cote d'Ivoire", "cote divoire"],
        "NR": ["Nauru", "Naoero"],
        "SZ": ["Swaziland"],
        "TR": ["Turkey", "Turkiye", "Tuerkei"],
        "MM": ["Burma"],
        "CZ": ["Czech Republic"],
        "GB": ["UK", "U.K.", "the United Kingdom"],
        "US": ["USA", "les États-Unis", "EE. UU."],
        "CD": ["RDC", "DR Congo", "Congo-Kinshasa"],
        "CF": ["Zentralafrika", "Central Africa"],
        "KR": ["Korea, South"],
    }.items(),
)
def test_case_accents_punctuation_articles_and_short_forms_do_not_matter(code, texts):
    assert [text for text in texts if not judge(code, "country", text, exact=True).correct] == []


def test_a_phones_apostrophe_and_another_languages_name_are_accepted():
    assert judge("TD", "capital", "N’Djamena").correct
    assert judge("LB", "capital", "Beyrouth", "fr").correct
    assert judge("LB", "capital", "Beirut", "fr").correct
    assert judge("BO", "capital", "la paz").correct


def test_a_typo_is_accepted_with_the_right_spelling_unless_the_teacher_wants_it_exact():
    verdict = judge("KG", "country", "kyrzgystan")
    assert verdict.correct and "Kyrgyzstan" in verdict.message
    assert judge("MA", "country", "Morroco").correct
    assert not judge("KG", "country", "kyrzgystan", exact=True).correct


@pytest.mark.parametrize(
    ("code", "text"),
    [
        *[("NG", "Niger"), ("IQ", "Iran"), ("AU", "Austria"), ("IR", "Irak"), ("IQ", "Ira")],
        *[("SK", "Slovenia"), ("GY", "Guyane"), ("ML", "Bali"), ("SS", "North Sudan")],
        *[("FR", ""), ("FR", "the"), ("FR", "France or Italy"), ("FR", "France" * 500)],
    ],
    ids=lambda value: value[:12],
)
def test_text_as_close_to_another_answer_is_no_typo(code, text):
    verdict = judge(code, "country", text)
    assert not verdict.correct and not verdict.retry


@pytest.mark.parametrize(
    ("code", "text"), [("CD", "Congo"), ("CG", "congo"), ("KP", "Korea"), ("KR", "Corée")]
)
def test_a_name_of_two_countries_asks_which_one(code, text):
    verdict = judge(code, "country", text)
    assert (verdict.correct, verdict.retry) == (False, True)


@pytest.mark.parametrize("lang", languages())
def test_a_twin_gets_another_try_and_a_hint_that_names_neither(lang):
    atlas = load_atlas(lang)
    for code, twin in (("ID", "MC"), ("MC", "ID"), ("TD", "RO"), ("RO", "TD")):
        verdict = judge(code, "country", atlas[twin].name, lang)
        assert verdict.retry and atlas[code].name not in verdict.message


@pytest.mark.parametrize("lang", languages())
def test_every_stored_name_passes_its_own_check(lang):
    atlas = load_atlas(lang)
    for code, country in atlas.items():
        flag, capital = ask(country, "country", seed=1), ask(country, "capital", seed=1)
        for name in spellings(f"country:{code}", atlas):
            verdict = flag.judge(name.lower(), exact=True)
            assert verdict.correct or (verdict.retry and code in ("CD", "CG", "KP", "KR")), name
        assert flag.judge(country.name.upper()).correct
        for key in country.facts.capitals:
            assert all(
                capital.judge(name.lower()).correct for name in spellings(f"city:{key}", atlas)
            )


def spelt_alike(country, countries):
    """Those whose name or capital is among the nearest to its own."""
    for name in (lambda each: each.name, lambda each: each.capitals[0]):
        yield from sorted(countries, key=lambda other: OSA.distance(name(country), name(other)))[:8]


@pytest.mark.parametrize("lang", languages())
def test_another_countrys_name_or_capital_is_never_accepted(lang):
    countries = load_atlas(lang).values()
    for country in countries:
        flag, capital = ask(country, "country", seed=1), ask(country, "capital", seed=1)
        for other in countries if lang in ATLAS_LANGUAGES else spelt_alike(country, countries):
            if other != country:
                assert not flag.judge(other.name.lower()).correct
                if {other.code, country.code} != {"IL", "PS"}:
                    assert not capital.judge(other.capitals[0].lower()).correct


def test_a_slip_in_a_long_name_is_forgiven(atlas):
    rng, refused = Random(1), []
    for country in atlas.values():
        name = fold(country.name)
        if len(name) >= 9:
            at = rng.randrange(1, len(name) - 1)
            slip = name[:at] + name[at + 1] + name[at] + name[at + 2 :]
            refused += [] if ask(country, "country").judge(slip).correct else [slip]
    assert refused == []


@pytest.mark.parametrize("text", ["1 285 216", "1,300,000 km²", "1.285.000"])
def test_a_typed_area_is_right_when_it_is_close(text):
    assert judge("PE", "area", text).correct
    assert not judge("CL", "area", text).correct
