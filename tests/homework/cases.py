"""python -m tests.homework.cases [SEED]: answers with Python's verdicts, for the page's judge."""

import sys
from concurrent.futures import ProcessPoolExecutor
from random import Random
from string import ascii_lowercase

import msgspec
import shapely

from geoquiz import load_atlas
from geoquiz.atlas.drawings import drawing_json
from geoquiz.atlas.further import further_keys
from geoquiz.homework.keys import Keys
from geoquiz.inlined import messages_in
from geoquiz.locale import ATLAS_LANGUAGES, catalogue, languages
from geoquiz.questions.draw import draw_about
from geoquiz.questions.kinds import Choice, Locate, Match, MultiChoice, Number, Typed
from geoquiz.questions.kinds.parts import Part
from geoquiz.questions.labels import label, spellings
from geoquiz.questions.response import Pointed
from tests import test_languages
from tests.sets import test_marking, test_one_judge
from tests.sets.examples import EVERY_KIND, IN_PARTS

ACCEPTED = (
    "Yaoundé|Lake Victoria|Mount Everest|Red Sea|Atlantic Ocean|Sea of Japan|Louis XIV"
    "|Henry VIII|World War II|Second World War|Vitamin C|Sucre / La Paz|Kyiv (Kiev)"
    "|Birmanie|Swaziland|Nigeria"
    "|North Korea|Saint-Étienne|München|Straße von Gibraltar|Côte d’Ivoire|latitude"
    "|emigration|delta"
    "|stalactite|érosion glaciaire|desertificación|Gletscher|Black Forest|la Loire|río Ebro"
    "|1789|3.5"
    "|8 849 m|27 États|500 BC|30° E|25%|-40|H2O|1/2|Three Gorges|XIXe siècle|Москва|Αθήνα|東京"
    "|القاهرة|दिल्ली|İstanbul|Łódź|constructor|Trinidad & Tobago|sept|zwölf|Papua New Guinea"
).split("|")
PROMPTS = "?|Which country?|Which ocean?|What was it called?|Write 14 in Roman numerals".split("|")
SPELT = {
    0: "zero|zéro|cero|null",
    1: "one|un|une|uno|eins|first|premier|primero|erste",
    2: "two|deux|dos|zwei|second|deuxième|segundo|zweiter|two and a half|2 or three",
    3.5: "three point five|trois virgule cinq|tres coma cinco|drei Komma fünf|7/2|3,5|３．５|٣.٥",
    16: "Sixteen|seize|dieciseis|dieciséis|sechzehn",
    21: "twenty-one|twenty one|vingt et un|veintiuno|einundzwanzig|twenty first|vingt un",
    77: "seventy seven|soixante-dix-sept|septante-sept|setenta y siete|siebenundsiebzig",
    95: "ninety-five|quatre-vingt-quinze|noventa y cinco|funfundneunzig|quatre vingts",
    -40: "minus forty|moins quarante|menos cuarenta|minus vierzig|−40 °C|forty",
    305: "three hundred and five|trois cent cinq|trescientos cinco|dreihundertfünf|three five",
    1000: "a thousand|mille|mil|tausend|1k|1 000|1.000|1,000|1e3|1’000",
    1989: "nineteen hundred and eighty-nine|mille neuf cent quatre-vingt-neuf|1989 BC|in 1989"
    "|mil novecientos ochenta y nueve|neunzehnhundertneunundachtzig|nineteen eighty nine",
    8849: "8 849 m|8.849 km|8,849 metres|about 8849|29032 ft|8849 Meter|environ 8,849 km|8849 N",
    68e6: "68 million|sixty-eight million|68 Mio|68|68 000 000|soixante-huit millions|0.068 bn",
    2e9: "two billion|deux milliards|dos mil millones|zwei Milliarden|2 Mrd.|two thousand million",
}
# Every language is typed in each. Arabic stands for those whose own names join the keys.
SPOKEN = (*ATLAS_LANGUAGES, "ar")
MAPS = "US FR DE rivers lakes seas peaks mountains islands cities territories".split()


def slipped(text, rng):
    at, letter = rng.randrange(len(text) or 1), rng.choice(ascii_lowercase + " é")
    before, here, after = text[:at], text[at : at + 1], text[at + 1 :]
    ways = ("", letter, here + letter, here * 2)
    return rng.choice(
        [before + each + after for each in ways] + [before + after[:1] + here + after[1:]]
    )


def typings(texts, rng):
    for text in texts:
        yield from (text, text.upper(), text.replace(" ", ""), " ".join(text.split()[::-1]))
        yield rng.choice(
            ["the {}", "Lake {}", "{} river", "{} ocean", "{}s", "{}.", "{} 2"]
        ).format(text)
        yield from (slipped(text, rng) for _ in range(5))
        yield from (slipped(slipped(text, rng), rng) for _ in range(2))


def taps(question, rng):
    """Most are near an edge, where the two judges could differ."""
    place = question.sought
    edge = shapely.get_coordinates(place.map.shapes[place.id]) if place else []
    for spread in (0, 0.01, 0.03, 0.1, 0.1, 0.2, 0.3, 0.5, 1, 1, 2, 3, 10, 60):
        lon, lat = edge[rng.randrange(len(edge))] if len(edge) and spread else question.target[::-1]
        lat, lon = (round(float(each) + rng.gauss(0, spread), 3) for each in (lat, lon))
        yield Pointed(max(-90, min(90, lat)), lon).text


def responses(question, rng):
    options = range(len(question.options))
    if question.mode == "map":
        return taps(question, rng)
    if question.mode == "typed":
        refs = question.rights if isinstance(question, Choice) else ()
        known = sorted({text for ref in refs for text in spellings(ref, question.atlas)})
        near = [p.name for p in list(question.about.map.near(question.about))[:2]] if refs else []
        near += [label(ref, load_atlas(rng.choice(languages()))) for ref in refs]
        near += sorted(further_keys(refs))
        return [*typings([*question.answers, *rng.sample(known, min(2, len(known)))], rng), *near]
    if question.mode == "options":
        return map(str, options)
    size = len(question.right) if question.mode == "parts" else 0
    pool = [*options, *[-1] * bool(size)]
    given = (rng.sample(pool, size or rng.randint(1, len(pool))) for _ in range(12))
    return [question.right_response.text, *(" ".join(map(str, each)) for each in given)]


def known_cases():
    """The tables by which Python's own judge is tested."""

    def table(test):
        return test.pytestmark[0].args[1]

    for question, right, wrong in table(
        test_marking.test_right_answers_score_and_wrong_ones_do_not
    ):
        if question.mode == "typed":
            yield question, [*right, *wrong]
    for test in (
        test_one_judge.test_another_word_name_or_numeral_is_wrong,
        test_one_judge.test_another_way_to_write_it_is_right,
        test_one_judge.test_a_slip_is_forgiven_and_pointed_out,
    ):
        yield from ((Typed("?", (answer,)), [text]) for answer, text in table(test))
    for prompt, answer, text, _ in table(test_one_judge.test_the_prompt_decides_what_else_is_right):
        yield Typed(prompt, (answer,)), [text]
    for _, place, subject, *texts in test_languages.NAMES:
        drawn = test_languages.typed("en", place, subject)
        yield from ((each, "|".join(texts).split("|")) for each in (drawn, drawn.written_out()))
    for prompt, answer, *texts in test_languages.OWN_ANSWERS:
        yield Typed(prompt, (answer,)), "|".join(texts).split("|")
    for value, texts in (*SPELT.items(), *((n, "|".join(t)) for n, *t in test_languages.NUMBERS)):
        for prompt in ("?", "How many million metres?"):
            yield Number(prompt, numbers=((value, abs(value) / 1000),)), texts.split("|")
        yield Typed("?", (f"{value:.12g}",)), texts.split("|")


def drawn_questions(atlas, rng):
    yield from (*EVERY_KIND, *(each.shuffled(rng) for each in IN_PARTS))
    yield MultiChoice("?", ("a", "b", "a", "c"), (0, 3))
    yield Match("?", (Part("x", "1"), Part("x", "2"), Part("y", "3")))
    yield from (Typed(rng.choice(PROMPTS), (answer,)) for answer in ACCEPTED)
    for is_exact in (True, False):
        yield Typed("?", ("*Nile*", "R*ne", "a\\*b"), wildcards=True, exact=is_exact)
        refused = (("*South*", 1), ("Sudan", 2))
        yield Typed(
            "?",
            ("South Pole", "*Sud*", "South Sudan"),
            wildcards=True,
            exact=is_exact,
            refused=refused,
        )
    for country in [
        *map(atlas.get, "IT VA FJ RU CG MM LU".split()),
        *rng.sample([*atlas.values()], 20),
    ]:
        yield from (draw_about(country, s, atlas, rng, wrong_count=0) for s in ("locate", "shape"))
        yield draw_about(country, rng.choice(["capital", "country", "plot", "label"]), atlas, rng)
    yield draw_about(atlas["SS"], "capital", atlas, rng, wrong_count=0)  # Cuba, in Turkish
    for key in MAPS:
        for place in rng.sample(list(atlas.maps[key].values()), 4):
            yield Locate(subject="locate", place=place.id, frame=rng.choice([None, (0, 0, 20)]))
            for subject in ("shape", "capital"):
                yield draw_about(place, subject, atlas, rng, wrong_count=0)


def in_language(lang, seed):
    atlas, keys, cases, rng = load_atlas(lang), Keys(lang), [], Random(f"{seed} {lang}")
    drawn = ((question, None) for question in filter(None, drawn_questions(atlas, rng)))
    for question, given in (*known_cases(), *drawn):
        worded, judged = question.worded(atlas), []
        for text in filter(None, (" ".join(t.split()) for t in given or responses(worded, rng))):
            verdict = worded.judge_sent(text)
            judged.append([text, verdict.score, verdict.reason, verdict.message])
        cases.append({"key": keys.of(worded), "answers": worded.shown_answers, "judged": judged})
    parts = keys.parts() | {
        f"names {lang}": {k: atlas.place(v).name for k, v in keys.named.items()}
    }
    for name in [name.removeprefix("ground ") for name in parts if name.startswith("ground ")]:
        parts[f"drawing {name}"] = msgspec.Raw(drawing_json(name, atlas))
    spoken = {
        "direction": "rtl" if catalogue(lang).is_right_to_left else "ltr",
        "messages": messages_in("homework.js", lang),
        "plurals": catalogue(lang).plural_forms,
    }
    return msgspec.json.encode({"lang": lang, "parts": parts, "cases": cases, **spoken})


if __name__ == "__main__":
    seeds = [sys.argv[1] if sys.argv[1:] else "0"] * len(SPOKEN)
    with ProcessPoolExecutor(3) as workers:
        made = [*map(msgspec.Raw, workers.map(in_language, SPOKEN, seeds))]
    sys.stdout.buffer.write(msgspec.json.encode(made))
