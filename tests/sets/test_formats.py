"""Other tools' formats: what is read from them, and what survives a trip through them."""

import base64
import io
import json
from dataclasses import replace
from random import Random

import pytest
from openpyxl import load_workbook

from geoquiz import QuestionSet, load_atlas
from geoquiz.locale import BadInput, teachers_languages
from geoquiz.questions.kinds import KINDS, Choice, Number, Typed
from geoquiz.sets.exchange import FORMATS, give_out, template
from tests.sets.examples import DOT, ETNA, EVERY_KIND, brief, notes, read

GIFT = r"""// Rivers
$CATEGORY: $course$/top/Rivers

::t::[html]<p>The&nbsp;<b>longest</b></p><script>alert(1)</script> river?{=Nile#Yes ~%50%Amazon ~Po ####It is 6\=6.}

Cairo is on the {~Po =Nile} river.

Which are in Asia?{~%50%Mekong ~%50%Indus ~%-100%Po}

The Po is in Spain.{F#No}

Capital of Ukraine?{=Kyiv =Kiev =%50%Kiew =%0%Lviv}

How long?{#=6600..6700 =%0%1:0 ~#No}

Match.{=Peru -> Lima =Chile -> Santiago}

Broken {=a ~b
"""
AIKEN = (
    "U.S. state on the <Pacific>?\nA) Ohio\nB. Oregon\nANSWER: B\n\nLost\nA) x\nB) y\nANSWER: D\n"
)
MOODLE = f"""<?xml version="1.0" encoding="UTF-8"?><quiz>
<question type="shortanswer"><questiontext format="html"><text><![CDATA[<p>Which island?
<img src="@@PLUGINFILE@@/a%20b.png"></p>]]></text><file name="a b.png">{base64.b64encode(DOT).decode()}</file></questiontext>
<answer fraction="100"><text>Trinidad &amp; Tobago</text></answer><answer fraction="0"><text>Cuba</text></answer></question>
<question type="essay"><questiontext><text>Discuss.</text></questiontext></question>
<question type="truefalse"><questiontext><text>10&lt;sup&gt;3&lt;/sup&gt; m is 1 km &lt;img src="http://example.org/x.png"&gt;</text></questiontext>
<answer fraction="100"><text>Vrai</text></answer><answer fraction="0"><text>Faux</text></answer></question></quiz>"""
ANKI = "#separator:Semicolon\n#html:true\n#deck column:1\nGeo;<b>Peru</b>;Peru<hr id=answer>Lima[sound:a.mp3]\nGeo;{{c1::Quito::city}} is high;\n"
JUPYTERQUIZ = json.dumps([
    {"question": "Pi?", "type": "numeric", "precision": 3, "answers": [{"value": "3.14", "correct": True}, {"type": "default"}]},
    {"question": "Both?", "type": "many_choice", "answers": [{"answer": "a", "correct": True}, {"code": "b<c", "correct": True}]},
    7,
])  # fmt: skip


def test_gift():
    found = read(GIFT)
    assert brief(GIFT) == [
        ("The longest\nriver?", "Nile"),
        ("Cairo is on the _____ river.", "Nile"),
        ("Which are in Asia?", "Mekong", "Indus"),
        ("The Po is in Spain.", "False"),
        ("Capital of Ukraine?", "Kyiv", "Kiev"),
        ("How long?", "6650"),
        ("Match.", "Lima", "Santiago"),
    ]
    assert (found.title, found.questions[0].explanation) == ("Rivers", "It is 6=6.")
    assert [where for where, _ in found.skipped] == ["line 18"]


def test_gift_reads_a_decimal_comma_and_refuses_what_is_no_number():
    found = read("Half?{#0,5:0,1}\n\nMany?{#lots}")
    assert (found.questions[0].numbers, found.skipped[0][1]) == (
        ((0.5, 0.1),),
        "“lots” is not a number.",
    )


def test_aiken():
    assert brief(AIKEN) == [("U.S. state on the <Pacific>?", "Oregon")]
    assert read(AIKEN).skipped == (("line 6", "“D” is not the letter of one option."),)


def test_moodle_xml_keeps_a_picture_inside_it_and_fetches_none():
    found = read(MOODLE)
    assert brief(MOODLE) == [("Which island?", "Trinidad & Tobago"), ("10³ m is 1 km", "True")]
    assert [question.picture in found.pictures for question in found] == [True, False]
    assert found.skipped[0][0] == "question 2" and "x.png" in notes(MOODLE)


def test_moodle_xml_that_is_cut_short_keeps_what_came_before():
    found = read(MOODLE[:-60])
    assert len(found) == 1 and "Nothing after it could be read" in found.skipped[-1][1]


def test_anki():
    assert brief(ANKI) == [("Peru", "Lima"), ("_____ is high", "Quito")]


def test_jupyterquiz():
    found = read(JUPYTERQUIZ)
    assert found.questions[0].numbers == (pytest.approx((3.14, 0.005)),)
    assert (found.questions[1].answers, found.skipped[0][0]) == (("a", "b<c"), "question 3")


def without(questions, *parts):
    return [replace(question, **dict.fromkeys(parts, "")) for question in questions]


@pytest.mark.parametrize("lang", [*teachers_languages(), "ar"])
@pytest.mark.parametrize(
    ("key", "kept", "lost", "said"),
    [
        ("geoquiz", 7, (), 0),
        ("xlsx", 7, ("picture",), 1),
        ("csv", 7, ("picture",), 1),
        ("moodle", 5, (), 1),
        ("gift", 5, (), 1),
        ("qti", 5, (), 1),
    ],
)
def test_what_a_format_can_carry_survives_and_the_rest_is_said(key, kept, lost, said, lang):
    content, losses = give_out(EVERY_KIND, key, load_atlas(lang))
    assert list(read(content)) == without(EVERY_KIND.questions[:kept], *lost)
    assert len(losses) == said


def test_kahoot_and_anki_carry_the_questions_and_their_answers(atlas):
    content, losses = give_out(EVERY_KIND, "kahoot", atlas)
    assert [(q.options, q.right) for q in read(content)] == [
        (q.options, q.right) for q in EVERY_KIND.questions[:3]
    ]
    assert "no such kind of question: 4" in losses[0]
    content, losses = give_out(EVERY_KIND, "anki", atlas)
    assert brief(content)[3] == ("Capital of Cameroon?", "Yaoundé / Jaunde")
    assert "lose their options: 3" in " ".join(losses)


def test_our_own_file_keeps_the_atlas_part_and_unfinished_questions_and_refuses_a_newer_one(atlas):
    whole = replace(
        EVERY_KIND,
        questions=(ETNA, Number()),
        countries=("NA", "NO"),
        count=3,
        lang="fr",
    )
    content, _ = give_out(whole, "geoquiz", atlas)
    assert read(content) == read(content.decode().encode("utf-16")) == whole
    with pytest.raises(BadInput, match="newer geoquiz"):
        read(content.replace(b'"version": 2', b'"version": 4'))


def test_questions_from_the_atlas_are_written_out_with_their_flags_where_a_format_can(atlas):
    chosen = QuestionSet(countries=("PE", "JP"), lang="fr")
    assert len(read(give_out(chosen, "moodle", atlas)[0]).pictures) == 2
    content, losses = give_out(chosen, "csv", atlas)
    assert ("Quelle est la capitale du Pérou ?", "Lima") in brief(content)
    assert "nothing without their picture: 2" in losses[0]


@pytest.mark.parametrize("lang", [*teachers_languages(), "ar"])
def test_the_template_reads_back_with_one_question_of_each_kind(lang):
    assert len({question.kind for question in read(template(load_atlas(lang)))}) == len(KINDS)


def test_a_teachers_text_is_never_a_formula(atlas):
    for key in ("xlsx", "kahoot"):
        cells = [
            c
            for row in load_workbook(io.BytesIO(give_out(EVERY_KIND, key, atlas)[0])).active
            for c in row
        ]
        assert [cell.data_type for cell in cells if cell.value == "=1+1"] == ["s"]
    french = give_out(EVERY_KIND, "csv", load_atlas("fr"))[0]
    assert french.startswith(b"\xef\xbb\xbf") and b";'=1+1;" in french and b";0,05;" in french


SIGNS = [
    *"{}=~#:;,|\\\"'<>&%[]/+-@.",
    "é",
    "🐺",
    "1",
    "2",
    "B",
    " ",
    "\\n",
    "::",
    "<b>",
    "&amp;",
    "%50%",
    "ANSWER: A",
]


def odd_text(rng):
    return " ".join("".join(rng.choices(SIGNS, k=rng.randint(1, 5))).split()) or "x"


@pytest.mark.parametrize("key", ["geoquiz", "xlsx", "csv", "gift", "moodle"])
def test_any_text_survives_a_round_trip(key, atlas):
    rng, questions = Random(key), []
    while len(questions) < 300:
        options = tuple(dict.fromkeys(odd_text(rng) for _ in range(4)))
        typed = Typed(odd_text(rng), accepted=options[:2], explanation=odd_text(rng))
        questions += [Choice(odd_text(rng), options, (1,))] * (len(options) > 1)
        questions += [typed] * ("->" not in str(options))
    assert list(read(give_out(QuestionSet("", tuple(questions)), key, atlas)[0])) == questions


@pytest.mark.parametrize(
    "start", [*FORMATS, GIFT, AIKEN, MOODLE, ANKI, JUPYTERQUIZ], ids=lambda text: text[:9]
)
def test_any_input_gives_a_set_or_a_clear_error(start, atlas):
    whole = give_out(EVERY_KIND, start, atlas)[0] if start in FORMATS else start.encode()
    rng, outcomes = Random(start), set()
    for _ in range(40 if whole.startswith(b"PK") else 300):
        content = bytearray(whole)
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(content) + 1)
            put = rng.choice(
                [odd_text(rng).encode(), rng.randbytes(2), b"\n", b"", b"9e999", b"null", b"[]"]
            )
            content[at : at + rng.choice([0, 1, 5, 40])] = put
        try:
            found = read(bytes(content))
        except BadInput as refusal:
            outcomes.add(refusal.told_in("fr")[:4])
        else:
            outcomes.add(len(found))
            assert give_out(found, rng.choice(["geoquiz", "gift", "moodle", "csv"]), atlas)[0]
    assert {outcome for outcome in outcomes if isinstance(outcome, str)} <= {"file"}
