import re
import shutil
import subprocess
import sys
from collections import defaultdict
from random import Random

import pytest
from babel import Locale

from data.catalogues import paths_of, read, templates, untranslated
from geoquiz import ask, load_atlas, load_map
from geoquiz.atlas.further import further_keys
from geoquiz.atlas.glossary import glossary
from geoquiz.locale import (
    ATLAS_LANGUAGES,
    FOLDER,
    best_language,
    catalogue,
    languages,
    teachers_languages,
)
from geoquiz.locale.profile import capitalised_in
from geoquiz.maps.built import index
from geoquiz.maps.spelling import fold, run_together
from geoquiz.questions.coordinates import typed_position, written
from geoquiz.questions.draw import draw_about
from geoquiz.questions.kinds import Number, Typed
from geoquiz.sets.ready_made import ready_made
from geoquiz.ui.dashboard import Dashboard

TRANSLATED = languages()[1:]
FURTHER = [lang for lang in languages() if lang not in ATLAS_LANGUAGES]


@pytest.fixture(scope="module")
def wanted():
    return templates()


def test_pupils_have_twelve_languages_and_teachers_four():
    assert teachers_languages() == ("en", "de", "es", "fr")
    assert FURTHER == ["ar", "it", "nl", "pl", "pt", "tr", "uk", "zh"]


@pytest.mark.parametrize("lang", TRANSLATED)
def test_nothing_is_left_untranslated(lang, wanted):
    for path in paths_of(lang):
        entries = read(path)
        entries.update(wanted[path.name], no_fuzzy_matching=True)
        assert untranslated(entries) == []
        assert list(entries.obsolete) == [], "run.py words drops these"


@pytest.mark.parametrize("lang", TRANSLATED)
def test_a_translation_has_the_blanks_of_its_message(lang):
    def blanks(text):
        return set(re.findall(r"{(\w+)}", str(text)))

    for entry in (entry for path in paths_of(lang) for entry in list(read(path))[1:]):
        # Only our own four have a country's name with its article and its case.
        source = str(entry.id).replace("of_country", "country") if lang in FURTHER else entry.id
        assert blanks(entry.string) == blanks(source), entry.id


@pytest.mark.parametrize("lang", languages())
def test_undo_and_cancel_read_differently(lang):
    assert len(set(map(catalogue(lang).t, ("Undo", "Cancel", "Take it back", "Back")))) == 4


def test_the_language_follows_the_browsers_list():
    assert best_language(["ja-JP", "fr-CA", "en"]) == "fr"
    assert best_language(["ja-JP"]) == "en"
    assert [best_language([tag]) for tag in ("zh-Hans-CN", "pt-BR", "ar-SY")] == ["zh", "pt", "ar"]
    with pytest.raises(ValueError, match=r"no language “xx”. Choose one of: en, de, es, fr, ar"):
        load_atlas("xx")


def test_the_teachers_screens_fall_back_to_one_of_four():
    dashboard = Dashboard()
    dashboard.answer({"do": "hello", "languages": ["ar-MA", "fr-FR"], "query": {}})
    assert [dashboard.state()[key] for key in ("lang", "direction")] == ["ar", "rtl"]
    dashboard.answer({"do": "go", "query": {"page": "classes"}})
    shown = dashboard.state()
    assert (shown["lang"], shown["direction"], len(shown["languages"])) == ("fr", "ltr", 4)
    dashboard.answer({"do": "go", "query": {"page": "study"}})
    assert dashboard.state()["lang"] == "ar"


def test_each_language_has_its_own_plurals():
    def seconds(lang, *counts):
        return [catalogue(lang).tn("{n} second", "{n} seconds", n) for n in counts]

    assert [seconds(lang, 0)[0] for lang in ("en", "fr")] == ["0 seconds", "0 seconde"]
    assert seconds("pl", 1, 2, 5, 22) == ["1 sekunda", "2 sekundy", "5 sekund", "22 sekundy"]


@pytest.mark.parametrize("lang", FURTHER)
def test_every_country_and_capital_is_right_in_its_own_name_whatever_the_screens_language(lang):
    atlas, english, refused = load_atlas(lang), load_atlas(), []
    for code, country in atlas.items():
        cldr = Locale.parse(lang).territories[code]
        assert atlas.find(country.name) == country
        assert f"country:{code}" in atlas.lexicon[fold(cldr)]
        for subject, text in (("country", country.name), ("capital", country.capitals[0])):
            for each in (atlas, english):
                drawn = draw_about(each[code], subject, each, Random(1), wrong_count=0)
                if drawn and not drawn.worded(each).judge(text, exact=True).correct:
                    refused.append((each.lang, text))
    # Juba is Cuba in Turkish, and on an English screen that is the island.
    assert refused == [("en", "Cuba")] * (lang == "tr")


@pytest.mark.parametrize("lang", FURTHER)
def test_no_two_places_share_a_key_unnoticed(lang):
    atlas = load_atlas(lang)
    shared = {frozenset(named) for named in atlas.lexicon.values() if len(named) > 1}
    assert shared == {
        frozenset(f"country:{code}" for code in pair) for pair in (("CD", "CG"), ("KP", "KR"))
    }
    capitals = [fold(name) for country in atlas.values() for name in country.capitals]
    assert len(set(capitals)) == len(capitals)
    for key in index():
        shown = [run_together(place.name) for place in load_map(key, lang).values()]
        assert len(set(shown)) == len(shown), key


def test_a_further_languages_key_names_one_country_only():
    owners, english = defaultdict(set), load_atlas()
    for ref in (f"country:{code}" for code in english):
        for key in further_keys([ref]):
            owners[key] |= {ref, *english.lexicon.get(key, ())}
    assert len(owners) > 700
    assert {key: refs for key, refs in owners.items() if len(refs) > 1} == {}


def typed(lang, place, subject):
    atlas = load_atlas(lang)
    drawn = draw_about(atlas.place(place), subject, atlas, Random(1), wrong_count=0)
    return drawn.in_mode("typed").worded(atlas)


NAMES = [
    ("tr", "IR", "country", "İRAN|iran|IRAN|ıran", "Irak"),
    ("tr", "EG", "country", "MISIR|misir|Mısır", "Mali"),
    ("ar", "MA", "country", "المغرب|مغرب|الْمَغْرِب|المغـــرب", "المجر|مصر"),
    ("ar", "JO", "country", "الأردن|الاردن|اردن", "عمان"),
    ("ar", "EG", "capital", "القاهرة|قاهره|Cairo", "الرباط|الإسكندرية"),
    ("ar", "BA", "country", "البوسنة والهرسك|البوسنة و الهرسك", "صربيا"),
    ("zh", "CN", "capital", "北京|北京市|北 京|Beijing", "南京|东京|北"),
    ("zh", "rivers-nile", "shape", "尼罗河|尼罗", "尼日尔河|河"),
    ("uk", "UA", "capital", "Київ|КИЇВ|місто Київ|Kyiv", "Львів"),
    ("uk", "VN", "country", "Вʼєтнам|В'єтнам|В’єтнам|Вєтнам", "Лаос"),
    ("uk", "CZ", "country", "Чехія|Чехiя", "Чилі"),
    ("uk", "IR", "country", "Іран", "Ірак"),
    ("uk", "rivers-danube", "shape", "Дунай|річка Дунай", "Дніпро"),
    ("pl", "IS", "country", "Islandia", "Irlandia"),
    ("pt", "BR", "country", "o Brasil|Brasil", "Bolívia"),
    ("tr", "IE", "country", "İrlanda|Irlandde", "İzlanda"),
    ("tr", "KG", "country", "Kırgızistan", "Sırbistan"),
    ("it", "US", "country", "gli Stati Uniti|Stati Uniti", "Regno Unito"),
    ("nl", "GB", "country", "het Verenigd Koninkrijk", "Engeland"),
]


@pytest.mark.parametrize(("lang", "place", "subject", "right", "wrong"), NAMES)
def test_a_name_is_judged_as_its_language_writes_it(lang, place, subject, right, wrong):
    for question in (typed(lang, place, subject), typed("fr", place, subject)):
        assert [text for text in right.split("|") if not question.judge(text).correct] == []
        assert [text for text in wrong.split("|") if question.judge(text).correct] == []


def test_a_slip_is_forgiven_in_an_alphabet_and_not_in_chinese():
    assert typed("uk", "DE", "country").judge("Німечина").reason == "typo"
    assert typed("ar", "AR", "country").judge("الارجنطين").reason == "typo"
    assert not typed("zh", "AU", "country").judge("澳大利业").correct


def test_a_teachers_answer_is_right_in_the_pupils_language():
    question = Typed("What is the capital of France?", ("Paris",))
    assert [question.judge(text).correct for text in ("Париж", "باريس", "Берлін")] == [1, 1, 0]
    for answer, text in {"Africa": "非洲", "Sahara": "Сахара", "Everest": "Еверест"}.items():
        assert Typed("?", (answer,)).judge(text).correct
    assert not Typed("Bavaria, in German?", ("Bayern",)).judge("Bavaria").correct
    assert Typed("?", ("*İzmir*",), wildcards=True).judge("izmir körfezi").correct
    assert Typed("?", ("لويس 14",)).judge("لويس ١٤").correct


OWN_ANSWERS = [
    ("Quel pays a pour capitale Dublin ?", "Irlande", "İrlanda|Irlandde", "İzlanda"),
    (
        "Quelle ligne est à 0° de latitude ?",
        "L'équateur",
        "Екватор|Ekvator|赤道",
        "Еквадор|Ekvador",
    ),
    ("Quito est la capitale de…", "L'Équateur", "Еквадор|Ecuador", "Екватор"),
    ("Berlin is the capital of…", "Germany", "Allemagne|Німеччина", "Autriche"),
    ("The River Nile ends in…", "Egypt", "Égypte|مصر", "Судан"),
    ("Which river flows into the Dead Sea?", "Jordan", "Йордан", "Jordanie|Йорданія"),
    (
        "Quel océan borde le Chili ?",
        "Pacifique",
        "Тихий океан|太平洋|Pacific|Pacific Ocean",
        "大西洋",
    ),
    ("?", "Méditerranée", "Akdeniz|地中海|Mediterranean|Mediterranean Sea", "Karadeniz"),
    ("?", "Pacific Ocean", "Pacifique|Pazifik", "Atlantique"),
    ("What do the French call the Pacific?", "Pacifique", "Pacifique", "Pacific|太平洋"),
    ("?", "Danube", "Tuna Nehri|річка Дунай|نهر الدانوب", "річка Дніпро"),
    ("?", "Japon", "Japan|日本", "Sea of Japan|日本海"),
]


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(("prompt", "answer", "right", "wrong"), OWN_ANSWERS)
def test_a_teachers_answer_means_one_place_in_every_language(lang, prompt, answer, right, wrong):
    question = Typed(prompt, (answer,)).worded(load_atlas(lang))
    assert [text for text in right.split("|") if not question.judge(text).correct] == []
    assert [text for text in wrong.split("|") if question.judge(text).correct] == []


NUMBERS = [
    (
        8849,
        "٨٨٤٩|۸۸۴۹|８８４９|८८४९|٨٬٨٤٩ م|8849米|8,849 км|约8849|八千八百四十九米|约八千八百四十九",
        "٨٨٤٨|8849万",
    ),
    (3.5, "٣٫٥|３．５|٣،٥|三点五", "٣٥"),
    (27, "двадцять сім|yirmi yedi|سبعة وعشرون|二十七|ventisette|vinte e sete", "двадцять|十七"),
    (68e6, "6800万|6800万人|6.8千万|68 млн|٦٨ مليون|68 milyon|68 milhões", "68万|6800|68 тис"),
    (71, "%71|yüzde 71|百分之71|百分之七十一|عام 71", "17"),
    (7, "七个|سبع قارات|yedi kıta", "七十|七十七|七或八|on yedi"),
    (300, "三百", "三百五十"),
    (140e6, "1亿4000万|一亿四千万人|一亿四|一点四亿", "1亿4000|一亿零四|1亿或4000万"),
    (1005, "一千零五|一〇〇五", "一千五"),
    (10, "十|十个", "十一|二十"),
    (-40, "零下四十度|eksi kırk|零下40|мінус 40|eksi 40", "40"),
]


@pytest.mark.parametrize(("value", "right", "wrong"), NUMBERS)
def test_numbers_are_read_in_every_script(value, right, wrong):
    question = Number("How many metres?" if value == 8849 else "?", numbers=((value, 0),))
    assert [text for text in right.split("|") if not question.judge(text).correct] == []
    assert [text for text in wrong.split("|") if question.judge(text).correct] == []


@pytest.mark.parametrize("lang", languages())
def test_coordinates_can_be_typed_as_they_are_shown(lang):
    words = catalogue(lang)
    for point in ((12, -34), (-12, 34), (48.5, 2), (-33, -70)):
        assert typed_position(written(point, words), words) == point


def test_coordinates_are_read_in_words_too():
    for lang, text in {
        "zh": "南纬12度，西经34度",
        "nl": "12 ZB, 34 WL",
        "tr": "12 derece güney 34 derece batı",
        "ar": "12 درجة جنوباً و34 غرباً",
        "uk": "١٢ جنوبا، ٣٤ غربا",
    }.items():
        assert typed_position(text, catalogue(lang)) == (-12, -34)


def test_turkish_keeps_the_dot_on_a_capital_i():
    assert (capitalised_in("tr", "ipek"), capitalised_in("it", "isola")) == ("İpek", "Isola")


def test_a_signed_number_keeps_its_order_within_arabic():
    assert "\u2066+3\u2069" in catalogue("ar").t("Joker: +3 or −2")
    assert "\u2066Ana 2\u2069" in catalogue("ar").t("Now playing: {name}.", name="Ana 2")


@pytest.mark.parametrize("lang", FURTHER)
def test_the_language_changes_no_draw(lang):
    def drawn(each):
        atlas = load_atlas(each)
        sets = map(ready_made(atlas).__getitem__, ("world", "eu", "rivers"))
        return [q.to_json() for found in sets for q in found.drawn(atlas, Random(3))]

    assert drawn(lang) == drawn("en")


def test_english_reads_no_further_language():
    script = (
        "import sys, geoquiz as g; opened = []\n"
        "sys.addaudithook(lambda event, given: event == 'open' and opened.append(str(given[0])))\n"
        "assert g.ask(g.load_atlas()['PE'], 'capital').judge('lima').correct\n"
        "print(*opened, sep='\\n')"
    )
    opened = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert re.search(r"names.fr\.json", opened)
    assert not re.search(rf"further\.json|\b({'|'.join(FURTHER)})(\.json|.\w+\.po)", opened)


def test_places_are_also_named_in_a_second_language():
    view = ask(load_atlas("fr")["DE"], "capital", seed=1).view()
    found = glossary({"question": view}, ["fr"], "uk")
    assert (found[view["text"]], found["Berlin"]) == ("Німеччина", "Берлін")
    assert glossary({"text": "Where is Georgia?"}, ["en"], "uk") == {
        "Where is Georgia?": "Грузія / Джорджія"
    }
    assert glossary({"text": "What do Italians call Florence?"}, ["en"], "it") == {}
    assert glossary({"text": "In Polish, Germany is?", "options": ["North"]}, ["en"], "pl") == {}
    assert glossary({"options": ["Georgia"], "map": "US"}, ["en"], "uk") == {"Georgia": "Джорджія"}
    assert (
        glossary({"text": "the main cities of South Sudan"}, ["en"], "it").popitem()[1]
        == "Sud Sudan"
    )


@pytest.mark.slow
def test_one_more_language_takes_a_catalogue_and_a_rebuild(tmp_path):
    for folder in ("geoquiz", "data", "web"):
        others = shutil.ignore_patterns(*FURTHER[1:])  # which only make the build longer
        shutil.copytree(FOLDER.parents[1] / folder, tmp_path / folder, ignore=others)

    def python(*arguments):
        return subprocess.check_output(
            [sys.executable, "-Xutf8", *arguments], cwd=tmp_path, encoding="utf-8"
        )

    python("-m", "data.catalogues", "ro")
    path = tmp_path / "geoquiz/locale/ro/pupil.po"
    empty = 'msgid "What is the capital {of_country}?"\nmsgstr "'
    path.write_bytes(
        path.read_bytes().replace(
            empty.encode(), f"{empty}{{country}}: care este capitala?".encode()
        )
    )
    python("-m", "data.build")
    script = "import geoquiz as g; print(g.ask(g.load_atlas('ro')['DE'], 'capital').prompt)"
    assert python("-c", script).strip() == "Germania: care este capitala?"


def test_a_number_reads_the_same_whatever_was_written_before_it():
    english, german = catalogue("en"), catalogue("de")
    assert [english.number(-0.0), english.number(0.0)] == ["0", "0"]
    assert [english.number(1914), english.figure(1914)] == ["1,914", "1914"]
    assert [english.number(1234.5), german.number(1234.5)] == ["1,234.5", "1.234,5"]
