"""Moodle, Canvas and Anki: what goes out to them, and what comes in."""

import base64
import re
import zipfile
from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from anki.collection import Collection, ExportAnkiPackageOptions, ImportAnkiPackageRequest
from defusedxml.ElementTree import fromstring

from geoquiz.formats.pictures import content_of
from geoquiz.formats.reading import Wishes
from geoquiz.locale import BadInput
from geoquiz.printing.pictured import on_a_picture
from geoquiz.questions.kinds import Choice, Locate, Typed
from geoquiz.sets import QuestionSet
from geoquiz.sets.exchange import FORMATS, give_out, take_in
from geoquiz.ui.dashboard import Dashboard
from tests.sets.examples import (
    DOT,
    EVERY_KIND,
    IN_PARTS,
    PEAKS,
    RIVERS,
    brief,
    read,
    reading_of,
)

BOTH = EVERY_KIND.joined_by(IN_PARTS)


def out(found, key, atlas):
    return give_out(
        found if isinstance(found, QuestionSet) else QuestionSet("", found),
        key,
        atlas,
        on_a_picture,
    )


def moodle(kind, prompt, rest=""):
    text = f"<questiontext format='html'><text><![CDATA[{prompt}]]></text></questiontext>"
    return f"<quiz><question type='{kind}'>{text}{rest}</question></quiz>"


def answer(text, fraction=100):
    return f"<answer fraction='{fraction}'><text>{text}</text></answer>"


@pytest.mark.parametrize("key", ["moodle", "gift", "qti"])
def test_matching_and_ordering_go_both_ways(key, atlas):
    rivers, peaks = read(out((RIVERS, PEAKS), key, atlas)[0])
    assert (rivers.parts, sorted(rivers.extras)) == (RIVERS.parts, sorted(RIVERS.extras))
    assert (peaks.kind, peaks.answers) == ("order", PEAKS.answers)


@pytest.mark.parametrize("key", ["moodle", "gift", "qti", "apkg"])
def test_no_question_is_dropped_and_a_map_goes_out_as_a_picture(key, atlas):
    regions = replace(QuestionSet.from_map(atlas.maps["BE"], ["locate", "name"]), count=4)
    content, losses = out(BOTH.joined_by(regions), key, atlas)
    found = read(content)
    assert len(found) == len(BOTH) + 4 and not any("Left out" in each for each in losses)
    assert sum("svg" in found.pictures.get(question.picture, "") for question in found) == 8


@pytest.mark.parametrize(
    "question", [Locate("?", place="IS"), Locate("?", point=(64.1, -21.9), radius_km=100)]
)
def test_the_right_letter_is_the_one_on_the_place(question, atlas):
    choice = on_a_picture(question, atlas, pictures := {})
    svg = content_of(pictures[choice.picture]).decode()
    spots = re.findall(
        r'class="point" d="M([\d.]+) ([\d.]+)h.01"/><circle[^>]*/><text[^>]*>(\w)', svg
    )
    assert sorted(letter for *_, letter in spots) == list(choice.options) == list("ABCD")
    westernmost = min(spots, key=lambda spot: float(spot[0]))[2]
    assert choice.answers == (westernmost,) and not choice.is_shuffled


@pytest.mark.parametrize("key", [key for key in FORMATS if key != "kahoot"])
def test_line_breaks_are_kept(key, atlas):
    assert (
        read(out((Typed("Read:\nthe Nile.", ("Egypt",)),), key, atlas)[0]).questions[0].prompt
        == "Read:\nthe Nile."
    )
    assert "line breaks" in out((Choice("a\nb", ("x", "y"), (0,)),), "kahoot", atlas)[1][0]


def test_moodle_is_given_what_a_keyboard_types(atlas):
    question = Typed("?", ("Lomé", "Côte d’Ivoire", "Łódź"))
    content = out((question,), "moodle", atlas)[0]
    texts = {each.text for each in fromstring(content).iterfind("question/answer/text")}
    assert texts >= {"Lome", "Lodz", "Cote d'Ivoire", "Côte d'Ivoire"}
    for key in ("moodle", "gift", "qti"):
        assert read(out((question,), key, atlas)[0]).questions == (question,)


@pytest.mark.parametrize("key", ["geoquiz", "moodle", "gift"])
def test_the_first_answer_that_fits_decides_as_in_moodle(key, atlas):
    given = answer("South Nile") + answer("*South*", 0) + answer("*Sudan*") + answer("*", 0)
    (question,) = read(out(read(moodle("shortanswer", "Where?", given)), key, atlas)[0])
    verdicts = [question.judge(text).correct for text in ("in Sudan", "South Sudan", "south nile")]
    assert verdicts == [True, False, True]


def test_moodles_translations_units_and_gaps():
    spans = "".join(
        f'<span lang="{k}" class="multilang">{v}</span>'
        for k, v in (("en", "Germany"), ("fr", "Allemagne"))
    )
    content = moodle("shortanswer", f"{spans}?", answer("Berlin")).encode()
    prompts = [
        take_in(content, "file", Wishes(), lang)[0].questions[0].prompt for lang in ("fr", "es")
    ]
    assert prompts == ["Allemagne?", "Germany?"]
    unit = "<units><unit><multiplier>1</multiplier><unit_name>km</unit_name></unit></units>"
    (number,) = read(moodle("numerical", "How long?", answer("6.5") + unit))
    assert number.prompt == "How long? (km)" and number.judge("6500 m")
    cloze = "The {1:SA:=Nile#Yes~%50%Nil} is {:NM:=6650:50} km, in {1:MC:Asia~=Africa}."
    assert brief(moodle("cloze", cloze)) == [
        ("The _____ is … km, in ….", "Nile"),
        ("The … is _____ km, in ….", "6650"),
        ("The … is … km, in _____.", "Africa"),
    ]
    words = "".join(
        f"<selectoption><text>{w}</text><group>1</group></selectoption>" for w in ("Po", "Nile")
    )
    assert brief(moodle("gapselect", "Cairo is on the [[2]].", words)) == [
        ("Cairo is on the _____.", "Nile")
    ]
    assert brief(moodle("ordering", "Order.", answer("b", 2) + answer("a", 1))) == [
        ("Order.", "a", "b")
    ]
    reasons = [read(moodle(kind, "?")).skipped[0][1] for kind in ("ddimageortext", "coderunner")]
    assert "drag and drop onto a picture" in reasons[0] and "coderunner" not in reasons[1]


def test_the_dashboard_hands_out_gift_as_text():
    reply = Dashboard("en").answer({"do": "export", "set": "BE", "format": "gift"})
    assert "-gift.txt" in str(reply["file"])


def canvas_item(kind, prompt, shown, condition):
    field = f"<fieldlabel>question_type</fieldlabel><fieldentry>{kind}_question</fieldentry>"
    return (
        f"<item><itemmetadata><qtimetadata><qtimetadatafield>{field}</qtimetadatafield></qtimetadata></itemmetadata>"
        f"<presentation><material><mattext texttype='text/html'><![CDATA[{prompt}]]></mattext></material>{shown}</presentation>"
        "<resprocessing><respcondition><conditionvar><varequal respident='r'>1</varequal></conditionvar><displayfeedback/></respcondition>"
        f"<respcondition><conditionvar>{condition}</conditionvar><setvar action='Set'>100</setvar></respcondition></resprocessing></item>"
    )


def test_a_canvas_quiz_with_its_feedback_its_pictures_and_its_gaps():
    def listed(cue=""):
        labels = (
            f"<response_label ident='{n}'><material><mattext>{t}</mattext></material></response_label>"
            for n, t in enumerate(("Po", "Nile"), 1)
        )
        return f"<response_lid ident='r'>{cue}<render_choice>{''.join(labels)}</render_choice></response_lid>"

    second, image = (
        "<varequal respident='r'>2</varequal>",
        '<img src="$IMS-CC-FILEBASE$/Uploaded%20Media/a.png?canvas_download=1">',
    )
    items = (
        canvas_item("multiple_choice", f"Longest?{image}", listed(), second),
        canvas_item(
            "multiple_dropdowns",
            "Cairo is on the [x].",
            listed("<material><mattext>x</mattext></material>"),
            second,
        ),
        canvas_item("numerical", "How long?", "", "<vargte>6600</vargte><varlte>6700</varlte>"),
        canvas_item("essay", "Discuss.", "", "<other/>"),
    )
    with zipfile.ZipFile(content := BytesIO(), "w") as package:
        package.writestr("imsmanifest.xml", "<manifest/>")
        package.writestr(
            "g1/g1.xml",
            f"<questestinterop xmlns='x'><assessment title='Rivers'>{''.join(items)}</assessment></questestinterop>",
        )
        package.writestr("web_resources/Uploaded Media/a.png", DOT)
    found = read(content.getvalue())
    assert brief(content.getvalue()) == [
        ("Longest?", "Nile"),
        ("Cairo is on the _____.", "Nile"),
        ("How long?", "6650"),
    ]
    assert (found.title, len(found.pictures), "“essay”" in found.skipped[0][1]) == (
        "Rivers",
        1,
        True,
    )


@pytest.fixture
def collection(tmp_path):
    yield (opened := Collection(str(tmp_path / "collection.anki2")))
    opened.close()


def anki_package(collection, path, is_legacy):
    deck, picture = (
        collection.decks.id("School::Rivers"),
        collection.media.write_data("é a.png", DOT),
    )
    notes = [
        ("Basic", "Peru", "<b>Lima</b>[sound:a.mp3]"),
        ("Basic", f'<img src="{picture}">', "Japan"),
        ("Basic (type in the answer)", "Mali", "Bamako"),
        ("Cloze", "The {{c1::Nile::river}} ends in {{c2::Egypt}}.", ""),
    ]
    for kind, *fields in notes:
        note = collection.new_note(collection.models.by_name(kind))
        note.fields = fields
        collection.add_note(note, deck)
    options = ExportAnkiPackageOptions(with_media=True, legacy=is_legacy)
    collection.export_anki_package(out_path=str(path), options=options, limit=None)
    return path.read_bytes()


@pytest.mark.parametrize("is_legacy", [True, False])
def test_a_package_that_anki_wrote(collection, tmp_path, is_legacy):
    found, reading = reading_of(content := anki_package(collection, tmp_path / "a.apkg", is_legacy))
    assert brief(content) == [
        *(("Peru", "Lima"), ("", "Japan"), ("Mali", "Bamako")),
        *(("The _____ ends in Egypt.", "Nile"), ("The Nile ends in _____.", "Egypt")),
    ]
    assert (found.title, reading.notes) == ("Rivers", [])
    assert base64.b64encode(DOT).decode() in found.pictures[found.questions[1].picture]
    assert brief(content, sheet="Basic", roles=("right", "prompt"))[0] == ("Lima", "Peru")


def test_anki_opens_our_package_and_our_text(collection, tmp_path, atlas):
    (path := tmp_path / "a.apkg").write_bytes(out(BOTH, "apkg", atlas)[0])
    for _ in range(2):
        collection.import_anki_package(ImportAnkiPackageRequest(package_path=str(path)))
    cards = [collection.get_card(each) for each in collection.find_cards('"deck:Zoé’s set"')]
    assert len(cards) == len(BOTH) and not collection.media.check().missing
    etna = next(card for card in cards if "Etna" in card.question())
    assert "&lt;b&gt;Etna" in etna.question() and "On Sicily" in etna.answer()
    (path := tmp_path / "a.txt").write_bytes(
        out(replace(EVERY_KIND, title="Text"), "anki", atlas)[0]
    )
    assert collection.get_csv_metadata(str(path), None).deck_name == "Text"


def damaged(content, rng):
    """Changes some bytes of a file, or of one file in a zip."""
    if not content.startswith(b"PK") or rng.random() < 0.1:
        at, size = rng.randrange(len(content) or 1), rng.choice((1, 4, 40))
        other = rng.choice((b"", rng.randbytes(size), content[max(0, at - 200) : at]))
        return content[:at] + other + content[at + size :]
    source = zipfile.ZipFile(BytesIO(content))
    chosen = rng.choice(source.namelist())
    with zipfile.ZipFile(file := BytesIO(), "w") as package:
        for name in source.namelist():
            package.writestr(
                name, damaged(source.read(name), rng) if name == chosen else source.read(name)
            )
    return file.getvalue()


@pytest.mark.parametrize("key", ["qti", "apkg", "moodle", "gift", "xlsx"])
def test_a_damaged_file_is_read_or_refused_and_never_crashes(key, atlas):
    whole, rng, outcomes = give_out(BOTH, key, atlas)[0], Random(key), set()
    for _ in range(100):
        try:
            found = read(damaged(whole, rng))
            assert not any(question.fault for question in found)
            outcomes.add(len(found))
        except BadInput as refusal:
            outcomes.add(str(refusal)[:4])
    assert len(outcomes) > 1


def test_partial_credit_is_wrong_and_a_picture_is_no_cue():
    labels = "".join(
        f"<response_label ident='{n}'><material><mattext>{n}</mattext></material></response_label>"
        for n in "12"
    )
    shown = f"<material><mattext>Which?</mattext></material><response_lid ident='r'>{labels}</response_lid>"
    item = canvas_item("multiple_choice", "Look.", shown, "<varequal>2</varequal>").replace(
        "<displayfeedback/>", "<setvar>25</setvar>"
    )
    assert brief(f"<questestinterop>{item}</questestinterop>") == [("Look.\nWhich?", "2")]
    pairs = (("&lt;img src='a.png'&gt;", "Peru"), ("Bamako", "Mali"), ("Accra", "Ghana"))
    parts = "".join(
        f"<subquestion><text>{cue}</text><answer><text>{text}</text></answer></subquestion>"
        for cue, text in pairs
    )
    assert "may be a picture" in read(moodle("matching", "Match.", parts)).skipped[0][1]
