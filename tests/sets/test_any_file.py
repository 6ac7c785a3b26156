"""Files as teachers really have them, and what the teacher can say about one."""

import io
import json
from pathlib import Path
from random import Random

import pytest
import xlwt
from openpyxl import Workbook

from geoquiz import load_atlas
from geoquiz.cli import main
from geoquiz.formats.reading import Wishes
from geoquiz.formats.text import encoding_of
from geoquiz.sets.exchange import take_in
from tests.sets.examples import brief, notes, read, reading_of
from tests.sets.test_tables import xlsx, zipped

FILES = Path(__file__).with_name("files")
LOIRE = ("Longest river of France?", "Loire")


def checked(capsys, *arguments):
    try:
        main(["check", *map(str, arguments), "--json"])
    except SystemExit as ended:
        assert ended.code
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("name", "kind", "count", "first"),
    [
        (
            "moodle_after_an_instruction.xml",
            "short_answer",
            1,
            ("Which river flows through Cairo {=Egypt}?", "Nile"),
        ),
        ("moodle_html_entity.xml", "short_answer", 1, ("Which way is ↑?", "North")),
        ("capitals_cp1250.csv", "short_answer", 10, ("Białoruś", "Mińsk")),
        ("capitals_cp1251.csv", "short_answer", 10, ("Перу", "Лима")),
        ("headings_in_polish.csv", "short_answer", 2, ("Peru", "Lima")),
        ("headings_run_together.csv", "single_choice", 1, LOIRE),
        ("right_heading_run_together.csv", "single_choice", 1, LOIRE),
        (
            "options_in_the_question_cell.csv",
            "single_choice",
            1,
            ("¿Río más largo de Francia?", "Loira"),
        ),
        ("choices_with_no_headings.csv", "single_choice", 2, LOIRE),
        ("socrative.xlsx", "single_choice", 1, LOIRE),
        (
            "aiken_two_line_prompt.txt",
            "single_choice",
            1,
            ("Which sea lies north of Turkey and south of Ukraine?", "Black Sea"),
        ),
        ("anki_two_clozes.txt", "short_answer", 2, ("The _____ ends in Egypt.", "Nile")),
        ("gift_markdown.gift", "short_answer", 1, LOIRE),
    ],
)
def test_a_file_that_was_once_misread(name, kind, count, first):
    found = read(content := (FILES / name).read_bytes())
    assert ([question.kind for question in found], found.skipped) == ([kind] * count, ())
    assert brief(content)[0] == first


def test_options_that_name_others_keep_their_order():
    found = read((FILES / "options_that_name_others.txt").read_bytes())
    assert [question.is_shuffled for question in found] == [False] * 4


@pytest.mark.parametrize(
    ("name", "pupils"),
    [
        ("moodle", "Ana Doe/adoe, Bo Roe/broe"),
        ("student_number", "Ana Doe/0012, Bo Roe/0013"),
        ("canvas", "Doe, Ana/101"),
        ("forename", "Petit Emma/A123, Smith Jo/A124, Smith Sam/A125"),
        ("with_a_form_column", "Emma Roux/, Noah Blanc/"),
    ],
)
def test_a_class_list_from_a_platform(capsys, name, pupils):
    found = checked(capsys, FILES / f"class_{name}.txt", "--class-list")["pupils"]
    assert ", ".join("{name}/{school_id}".format(**each) for each in found) == pupils


RIVERS = ["Longest river of France?;Seine;Loire;Rhône", "Longest river of Italy?;Po;Arno;Tiber"]


def table(heading, before, after):
    rows = zip(before.split("/"), RIVERS, after.split("/"), strict=True)
    return "\n".join([heading, *map("".join, rows)])


@pytest.mark.parametrize(
    "text",
    [
        table("", "/", ";B/;A"),
        table("", "/", ";1/;0"),
        table("", "1;/2;", ";Loire;20/;Po;30"),
        table(
            "",
            "Rivers;/Rivers;",
            ";2;It is 1,006 km long, and ends at Saint-Nazaire./;1;It flows from the Alps to the Adriatic Sea.",
        ),
        table("Pytanie;Odpowiedź A;Odpowiedź B;Odpowiedź C;Poprawna", "/", ";b/;a"),
        table("Kvíz\n\nKérdés;Első;Második;Harmadik;Helyes", "/", ";Loire/;Po"),
        table("frage;antwort_1;antwort_2;antwort_3;korrekte_antwort", "/", ";2/;1"),
        table("question;reponseA;reponseB;reponseC;bonneReponse", "/", ";B/;A"),
        table("Question;Opt1;Opt2;Opt3;Answer", "/", ";B/;A"),
        table("Question;Option 1;Option 2;Option 3;Marks;Answer No", "/", ";1;2/;2;1"),
        table("Question;A;B;C;Answer", "/", ";B) Loire/;option_a"),
        table("Вопрос;Вариант А;Вариант Б;Вариант В;Ответ", "/", ";Б/;А"),
        table("Вопрос;А;Б;В;Ответ", "/", ";Б/;А"),
        table("السؤال;أ;ب;ج;الإجابة", "/", ";ب/;أ"),
        "Question,Answers,Correct answer\nLongest river of France?,Seine|Loire|Rhône,Loire\nItaly?,Po|Arno|Tiber,Po",
        'Question,Choices,Answer\nLongest river of France?,"Seine, Loire, Rhône",Loire\nItaly?,"Po, Arno, Tiber",Po',
        'question,answers,correct\nLongest river of France?,"Seine,Loire,Rhône",2\nItaly?,"Po,Arno,Tiber",1',
        "Question;Answer;Correct\nLongest river of France?;Seine;no\n;Loire;yes\n;Rhône;no\nItaly?;Po;yes\nItaly?;Arno;no\nItaly?;Tiber;no",
        "| Question | A | B | C | Answer |\n|---|---|---|---|:--:|\n| Longest river of France? | Seine | Loire | Rhône | B |\n| Italy? | Po | Arno | Tiber | A |",
        table("Question;A;B;C;Points;Oplossing", "/", ";1;B/;1;A"),
        "Longest river of France?;Loire;Seine;Loire;Rhône\nLongest river of Italy?;Po;Po;Arno;Tiber",
        "Longest river of France? a) Seine b) Loire c) Rhône\tb\nLongest river of Italy? A. Po B. Arno C. Tiber\tPo",
    ],
)
def test_columns_are_known_by_what_they_hold(text):
    found = read(text)
    assert [(q.options, q.answers) for q in found] == [
        (("Seine", "Loire", "Rhône"), ("Loire",)),
        (("Po", "Arno", "Tiber"), ("Po",)),
    ]
    assert (found.questions[0].prompt, found.skipped) == (LOIRE[0], ())


@pytest.mark.parametrize(
    "text",
    [
        "Peru;Lima;America;1\nChad;N’Djamena;Africa;2\nMali;Bamako;Africa;1",
        "Peru;Peru;Lima\nChad;Chad;N’Djamena",
    ],
)
def test_a_table_of_facts_is_not_taken_for_choices(text):
    assert reading_of(text)[1].columns is None and not read(text).questions


@pytest.mark.parametrize("first", ["Ghana\tEnglish", "Nile\triver", "Ghana\tAccra"])
def test_a_first_row_of_data_is_not_lost(first):
    assert len(read(f"{first}\nPeru\tSpanish\nEtna\tvolcano")) == 3


def test_a_first_row_of_countries_in_another_language_is_not_lost():
    assert len(read("Węgry;Budapeszt\nWłochy;Rzym\nFrancja;Paryż")) == 3


def test_answers_that_are_all_bare_letters_are_pointed_out():
    assert "single letter" in notes("Longest river?;B\nHighest peak?;A")
    assert "single letter" not in notes("Longest river?;Nile\nWhich vitamin?;C")


def test_the_command_takes_the_same_choices_as_the_preview(capsys, tmp_path):
    offered = checked(capsys, path := FILES / "first_option_is_right.csv")
    assert not offered["questions"] and "--first-is-right" in offered["notes"][-1]
    assert checked(capsys, path, "--first-is-right")["questions"][0]["answers"] == ["Loire"]
    (path := tmp_path / "two.xlsx").write_bytes(
        xlsx([["a", "b"]], [["Quiz"], ["x", "y", "z"], ["Po", "Nile", "Longest?"]])
    )
    told = checked(
        capsys, path, "--sheet", "Asia2", "--heading-row", 2, "--roles", "wrong,answer,question"
    )
    assert [(q["prompt"], q["options"], q["answers"]) for q in told["questions"]] == [
        ("Longest?", ["Nile", "Po"], ["Nile"])
    ]
    assert (
        "has no sheet “Africa”"
        in checked(capsys, path, "--sheet", "Africa")["skipped"][0]["reason"]
    )
    (path := tmp_path / "tr.csv").write_bytes("Mısır;Kahire".encode("cp1254"))
    assert checked(capsys, path, "--encoding", "cp1254")["questions"][0]["prompt"] == "Mısır"
    refused = checked(capsys, path, "--encoding", "klingon")
    assert "no encoding “klingon”" in refused["skipped"][0]["reason"] and refused["notes"] == []


@pytest.mark.parametrize(
    ("lang", "encoding", "text", "named"),
    [
        ("fr", "cp1252", "Grèce;Athènes\nSuède;Stockholm", "Windows-1252"),
        ("es", "cp1252", "España;Madrid\nJapón;Tokio", "Windows-1252"),
        ("de", "cp1252", "Österreich;Wien\nWeißrussland;Minsk", "Windows-1252"),
        ("en", "cp1253", "Ελλάδα;Αθήνα\nΓαλλία;Παρίσι", "Windows-1253"),
        ("fr", "cp932", "日本の首都はどこですか;東京\nフランスの首都;パリ", "Shift JIS"),
    ],
)
def test_an_old_encoding_is_read_and_named(lang, encoding, text, named):
    found, reading = take_in(text.encode(encoding), "file", Wishes(), lang)
    assert "\n".join(f"{q.prompt};{q.answers[0]}" for q in found) == text
    assert named in str(reading.notes[0]) and notes(text) == ""


def test_an_accent_far_down_a_file_is_read():
    text = (
        "".join(f"Question {n} {'x' * 60};yes\n" for n in range(5000))
        + "Grèce;Athènes\nMali;Bamako"
    )
    found = take_in(text.encode("cp1252"), "file", Wishes(), "fr")[0]
    assert found.questions[-2].answers == ("Athènes",)


def test_an_old_workbook_keeps_its_percentages():
    sheet = (book := xlwt.Workbook()).add_sheet("A")
    for row, (prompt, value, shown) in enumerate([("Sea", 0.25, "0%"), ("Année", 1789, "General")]):
        sheet.write(row, 0, prompt), sheet.write(row, 1, value, xlwt.easyxf(num_format_str=shown))
    book.save(file := io.BytesIO())
    assert brief(file.getvalue()) == [("Sea", "25%"), ("Année", "1789")]


@pytest.mark.parametrize("shown", ["0.00", "0%"])
@pytest.mark.parametrize(("cell", "value"), [("A1048576", None), ("XFD2", None), ("XFD2", "note")])
def test_a_stray_cell_far_away_changes_nothing(cell, value, shown):
    book = Workbook()
    book.active.append(["Peru", "Lima"]), book.active.append(["Mali", "Bamako"])
    book.active[cell].value, book.active[cell].number_format = value, shown
    book.save(file := io.BytesIO())
    assert brief(file.getvalue()) == [("Peru", "Lima"), ("Mali", "Bamako")]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (zipped("h5p.json", "{}"), "is an H5P activity.*spreadsheet to fill in"),
        (zipped("word/document.xml", ""), "is a text document.*Paste questions"),
        (zipped("mimetype", "application/vnd.oasis.opendocument.text"), "is a text document"),
        (b"\xd0\xcf\x11\xe0" + "WordDocument\0".encode("utf-16-le"), "is a text document"),
        (
            b'<?xml version="1.0"?><!DOCTYPE kvtml PUBLIC "a" "b"><kvtml/>',
            "is a KVTML vocabulary.*CSV",
        ),
        (zipped("imsmanifest.xml", "<manifest/>"), "no QTI 1.2 quiz"),
        (zipped("a.csv", "a,b"), "is a zip with no quiz in it"),
        (zipped("xl/worksheets/sheet1.xml", "</c>" * 600_001), "more than 600000 cells"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_is_not_read_is_named_with_a_way_out(content, said):
    with pytest.raises(ValueError, match=f"^file .*{said}"):
        read(content)


def test_a_pile_of_accents_is_cut_and_a_pile_of_options_refused():
    assert len(read("a" + "\u0301\u0323" * 80_000 + ";b").questions[0].prompt) <= 31
    assert "10 options at most" in read("Q?{=a" + "~b" * 2_000_000 + "}").skipped[0][1]


def test_a_bad_first_question_is_skipped_and_not_taken_for_headings():
    found = read(table("", "/", ";none/;1") + "\nLongest of Spain?;Tagus;Ebro;Douro;1")
    assert (len(found), found.skipped[0][0]) == (2, "row 2")


@pytest.mark.parametrize("text", ["\u200b;\nPeru;Lima", "Question;Answer\n\u00ad;\nPeru;Lima"])
def test_a_row_of_unseen_marks_which_fuzzing_found(text):
    assert brief(text) == [("Peru", "Lima")]


@pytest.mark.parametrize(
    ("text", "read_as"),
    [
        (
            "Question,Answer,Topic,Difficulty\nHow many?,1,Europe,easy\nAnd here?,2,Asia,hard",
            [("How many?", "1"), ("And here?", "2")],
        ),
        (
            "Question,Answer,Option 1,Option 2\nPeru?,Lima,Quito,Cali\nMali?,Bamako,Dakar,Accra",
            [("Peru?", "Lima"), ("Mali?", "Bamako")],
        ),
        (
            "Question,Answer\nName (a) the capital and (b) the currency,Lima and sol",
            [("Name (a) the capital and (b) the currency", "Lima and sol")],
        ),
        ("Domanda,Risposta\nCapitale del Perù?,Lima", [("Capitale del Perù?", "Lima")]),
        (
            "Stolica Polski;Warszawa;Krakow;Poznan;A\nStolica Czech;Brno;Praga;Pilzno;B",
            [("Stolica Polski", "Warszawa"), ("Stolica Czech", "Praga")],
        ),
        (
            "Peru: {1:MULTICHOICE:=Lima~Quito}\n\nMali: {:SA:=Bamako}",
            [("Peru: _____", "Lima"), ("Mali: _____", "Bamako")],
        ),
        ("[html]10<sup>-3</sup> km? {=1 m}", [("10⁻³ km?", "1 m")]),
    ],
)
def test_a_file_means_what_it_plainly_says(text, read_as):
    assert brief(text) == read_as


def test_a_column_of_points_is_never_the_answer():
    assert reading_of(table("Question;A;B;C;Points", "/", ";1/;2"))[1].lacks_right


@pytest.mark.parametrize(
    "heading", ["Otázka;Správná;Špatná 1;Špatná 2", "Pergunta;Resposta certa;Errada 1;Errada 2"]
)
def test_the_right_answer_before_numbered_wrong_ones_is_not_left_out(tmp_path, heading):
    (path := tmp_path / "rivers.csv").write_text(table(heading, "/", "/"), encoding="utf-8")
    main(["convert", str(path), str(out := tmp_path / "out.geoquiz"), "--first-is-right"])
    assert [question.answers for question in read(out.read_bytes())] == [("Seine",), ("Po",)]


def test_it_is_said_when_right_answers_could_as_well_count_from_0():
    heading = "Question;Option 1;Option 2;Option 3;Answer"
    assert "count from 1" in str(notes(table(heading, "/", ";2/;1")))
    assert "count from 1" not in str(notes(table(heading, "/", ";3/;1")))


def test_spanish_in_windows_1252_is_never_taken_for_another_code_page():
    rng, countries = Random(1), list(load_atlas("es").values())
    for _ in range(40):
        text = "".join(f"{each.name};{each.capitals[0]}\n" for each in rng.sample(countries, 8))
        assert encoding_of(text.encode("cp1252", "ignore"), "es") in ("cp1252", "utf-8")
