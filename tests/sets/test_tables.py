"""Spreadsheets and pasted text, as people really save them."""

import io
import zipfile

import pandas
import pytest
from openpyxl import Workbook

from geoquiz import QuestionSet
from geoquiz.sets.choices import with_options, worded
from tests.sets.examples import EVERY_KIND, brief, notes, read, reading_of

CAPITALS = [("Cameroun", "Yaoundé"), ("Grèce", "Athènes"), ("Pérou", "Lima")]
TABLE = "urn:oasis:names:tc:opendocument:xmlns"


def xlsx(*sheets):
    book = Workbook()
    for rows in sheets:
        sheet = book.create_sheet(f"Asia{len(book.worksheets)}")
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(name, content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def ods(rows):
    spaces = " ".join(f'xmlns:{name}="{TABLE}:{name}:1.0"' for name in ("office", "table", "text"))
    return zipped(
        "content.xml", f'<d {spaces}><table:table table:name="A">{rows}</table:table></d>'
    )


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman", "cp850"]
)
@pytest.mark.parametrize(
    ("separator", "end"), [(";", "\r\n"), (",", "\n"), ("\t", "\r"), ("|", "\n"), (" - ", "\n")]
)
def test_any_encoding_separator_and_line_end(encoding, separator, end):
    assert brief(end.join(map(separator.join, CAPITALS)).encode(encoding)) == CAPITALS


@pytest.mark.parametrize(
    "above",
    [
        "",
        "Pays;Capitale\n",
        "COUNTRY;CAPITAL\n",
        "Les capitales;\n;\n\nFrage;Antwort\n",
        "sep=;\n",
        "Mon titre\n\n",
    ],
)
def test_a_title_headings_and_empty_rows_change_nothing(above):
    assert brief(above + "\n;\n".join(f" {a} ;{b};;" for a, b in CAPITALS) + "\n\n") == CAPITALS


def test_what_was_assumed_is_said():
    assert "“Mon titre” on, was taken for a title" in notes("Mon titre\nPérou;Lima")
    assert "“Fleuve | km” was taken for headings" in notes("Fleuve;km\nNil;6650\nSeine;777")


def test_a_number_in_a_cell_reads_as_it_shows():
    assert brief(xlsx([["Bastille", 1789.0], ["Third", 0.1 + 0.2]])) == [
        ("Bastille", "1789"),
        ("Third", "0.3"),
    ]


def test_a_percentage_reads_as_it_shows():
    book = Workbook()
    book.active.append(["Sea’s share", 0.71])
    book.active["B1"].number_format = "0%"
    book.save(file := io.BytesIO())
    assert brief(file.getvalue()) == [("Sea’s share", "71%")]


def test_an_ods_sheet_with_a_million_empty_rows():
    text = "<table:table-cell><text:p>Le<text:s/>Nil</text:p></table:table-cell>"
    number = '<table:table-cell office:value-type="float" office:value="6650"><text:p>6 650</text:p></table:table-cell>'
    empty = '<table:table-cell table:number-columns-repeated="16384"/>'
    rest = f'<table:table-row table:number-rows-repeated="1048575">{empty}</table:table-row>'
    assert brief(ods(f"<table:table-row>{text}{number}{empty}</table:table-row>{rest}")) == [
        ("Le Nil", "6650")
    ]


def test_a_wide_table_waits_for_its_columns_to_be_chosen():
    table = "Peru,PE,Lima\nChad,TD,N’Djamena"
    found, reading = reading_of(table)
    assert (len(found), reading.columns, reading.preview[0]) == (0, None, ["Peru", "PE", "Lima"])
    assert brief(table, columns=(3, 1)) == [("Lima", "Peru"), ("N’Djamena", "Chad")]
    assert brief(f"Country,Code,Capital\n{table}")[0] == ("Peru", "Lima")
    with pytest.raises(ValueError, match="has 3 columns"):
        read(table, columns=(1, 9))


def test_quizlet_text():
    assert brief("delta,land at a mouth, often flat\nfjord,a deep inlet")[0] == (
        "delta",
        "land at a mouth, often flat",
    )
    assert brief("Peru,Lima;Chile,Santiago;") == [("Peru", "Lima"), ("Chile", "Santiago")]
    assert brief("Peru::Lima##Chile::Santiago", separator="::", card_separator="##")[1] == (
        "Chile",
        "Santiago",
    )
    assert brief('"Big Apple" city\tNew York\nPeru\tLima')[0] == ('"Big Apple" city', "New York")


@pytest.mark.parametrize("right", ["Mekong", "mekong ", "B", "2"])
@pytest.mark.parametrize(
    "headings",
    [
        "Question;Option 1;Option 2;Right answer",
        "QUESTION;A;B;Bonne réponse",
        "Frage;Antwort 1;Antwort 2;Lösung",
        "pregunta;opción a;opción b;respuesta correcta",
    ],
)
def test_headings_in_any_language_and_a_right_answer_by_text_letter_or_number(headings, right):
    [question] = read(f"{headings}\nLongest?;Nile;Mekong;{right}")
    assert (question.options, question.answers) == (("Nile", "Mekong"), ("Mekong",))


def test_a_right_answer_that_could_be_a_number_or_a_text_is_not_guessed():
    table = "Question;A;B;C;Correct\nHow many?;3;1;2;1"
    assert "could be an option’s number or its text" in read(table).skipped[0][1]
    assert brief(f"{table}\nLongest?;Nile;Po;Rhine;Nile")[0] == ("How many?", "1")
    assert brief(f"{table}\nLongest?;Nile;Po;Rhine;1")[0] == ("How many?", "3")


def test_decimal_commas_are_read_and_an_ambiguous_number_is_reported():
    found = read(
        "Question;Right answer;Tolerance\nPi?;3,14;0,01\nEverest?;8 849;50\nEverest?;8,849;50"
    )
    assert [question.numbers for question in found] == [((3.14, 0.01),), ((8849, 50),)]
    assert found.skipped == (("row 4", "“8,849” can be read two ways. Write 8849, or 8,8490."),)


def test_one_broken_question_among_fifty_is_named_with_its_sheet_row_and_cause():
    rows = [
        ["Question", "Option 1", "Option 2", "Right answer"],
        *([f"Q{n}", "Nile", "Po", "Po"] for n in range(50)),
    ]
    rows[13][3] = "Mekong"
    found = read(xlsx(rows, [["Notes to self"]]))
    [(where, why)] = found.skipped
    assert (len(found), where) == (49, "sheet “Asia1”, row 14")
    assert why.endswith(
        "“Mekong” is not among the options. Add it to one of the columns B to C, or correct column D."
    )


def test_a_kahoot_sheet_saved_by_a_french_spreadsheet():
    headings = [
        "",
        "Question - max 120 characters",
        *(f"Answer {n} - max 75 characters" for n in "1234"),
        "Time limit (sec) – 5, 10",
        "Correct answer(s) - choose at least one",
    ]
    [question] = read(
        xlsx([[], ["", "Quiz"], headings, [1, "Odd?", 3, 4, 1, None, 20, 1.3], [2], [3]])
    )
    assert (question.kind, question.answers) == ("multi_choice", ("3", "1"))


@pytest.mark.parametrize("kept", [(0, 1), (0,), (1,)])
def test_a_blooket_file_with_either_of_its_headings(kept):
    above = [
        '"Blooket\nImport Template",,,\n',
        'Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Answer 4\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)"\n',
    ]
    rows = '1,Capital?,Kiev,Lviv,Kyiv,,20,"1,3"\n2,Type it,Lima,,,,20,,,typing\n3,,,,,,,\n'
    found = read("".join(above[place] for place in kept) + rows)
    assert [(q.kind, q.answers) for q in found] == [
        ("single_choice", ("Kiev", "Kyiv")),
        ("short_answer", ("Lima",)),
    ]


def test_a_quizizz_sheet_and_its_picture_link_which_is_never_fetched():
    content = xlsx([
        ["Question Text", "Question Type", "Option 1", "Option 2", "Correct Answer", "Time in seconds", "Image Link"],
        ["Text of the question\n(required)", "Question Type (default is Multiple Choice)", "Text for option 1"],
        ["Both?", "Checkbox", "a", "b", "1,2", 30, "https://example.org/nile.png"],
        ["Type", "Fill-in-the-Blank", "Kyiv", "Kiev"],
        ["Opinion?", "Poll", "a", "b"],
    ])  # fmt: skip
    assert brief(content) == [("Both?", "a", "b"), ("Type", "Kyiv", "Kiev")]
    assert "“Poll”" in read(content).skipped[0][1] and "nile.png" in notes(content)


def test_georgia_the_state_gets_no_country():
    assert [question.place for question in read("Atlanta\tGeorgia\nGeorgia\tAtlanta")] == ["", ""]


def test_pairs_become_multiple_choice_from_their_own_column():
    pairs = read(
        "Peru\tSpanish\nChile\tspanish\nBrazil\tPortuguese\nPeru\tQuechua\nHaiti\tFrench"
    ).questions
    peru = with_options(worded(pairs, "A language of …?"))[0]
    assert (peru.prompt, peru.answers) == ("A language of Peru?", ("Spanish",))
    assert sorted(peru.options) == ["French", "Portuguese", "Spanish"]


def test_a_data_frame_goes_both_ways():
    again = QuestionSet.from_frame(EVERY_KIND.to_frame())
    assert [q.to_json() | {"picture": ""} for q in again] == [
        q.to_json() | {"picture": ""} for q in EVERY_KIND
    ]
    assert read(EVERY_KIND.to_frame().to_csv(index=False)).questions == again.questions
    pairs = QuestionSet.from_frame(
        pandas.DataFrame({"event": ["Bastille", "Gap"], "year": [1789, None]})
    )
    assert (pairs.questions[0].answers, pairs.skipped) == (
        ("1789",),
        (("row 2", "column B is empty."),),
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b"", "is empty"),
        (lambda: b"Just a sentence", "needs two columns"),
        (lambda: b"%PDF-1.7 a,b", "is a PDF. Open it"),
        (lambda: b"\xd0\xcf\x11\xe0", "Save or export it again"),
        (lambda: xlsx([["a", "b"]])[:900], "is damaged"),
        (lambda: b"a" * 30_000_001, "30 MB at most"),
        (lambda: b"a;b\n" * 20_002, "more than 20000 questions"),
        (lambda: b"a;b" + b"\n" * 100_001, "more than 100000 rows"),
        (lambda: zipped("xl/big.xml", bytes(100_000_001)), "unpacks to more than 100 MB"),
        (
            lambda: ods(
                '<table:table-row table:number-rows-repeated="999999999"><table:table-cell><text:p>a</text:p></table:table-cell></table:table-row>'
            ),
            "more than 100000 rows",
        ),
        (lambda: b"[" * 100_000, "more than 50 levels"),
        (lambda: b"<quiz>" + b"<a>" * 51, "more than 50 levels"),
        (lambda: b"<quiz><question>" + b"<answer/>" * 100_001, "100000 tags in one question"),
        (lambda: b"<questestinterop><item>" + b"<a/>" * 100_001, "100000 tags in one question"),
        (lambda: b'<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "XML entities"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_or_is_past_a_limit_is_refused_by_name(content, message):
    with pytest.raises(ValueError, match=f"^file.*{message}"):
        read(content())


@pytest.mark.parametrize(
    ("table", "answers"),
    [
        ("Question;A;B;C;Bonne réponse;Temps\nQ;2;1;3;1;20\nR;Nil;Pô;Rhin;Pô;20", ["1", "Pô"]),
        ("Question,Correct Answer,Option 2,Option 3\nQ,2,5,7\nR,Po,Nile,Rhine", ["2", "Po"]),
        ("Question,A,B,C,Correct\nQ,Nile,Po,Rhine,0\nR,Nile,Po,Rhine,2", ["Nile", "Rhine"]),
        ("Question,A,B,Correct\nQ,Nile,Po,Option B\nR,Nile,Po,Answer 1", ["Po", "Nile"]),
        ("Question,A,B\nQ,Nile,*Po\nR,Nile*,Po", ["Po", "Nile"]),
        ("Question;Réponse;Corrigé\nQ;;Lima", ["Lima"]),
        ("Question;Réponse\nQ;V\nR;F", ["True", "False"]),
        ("Frage;Richtig;Falsch\nQ;;x\nR;X;", ["False", "True"]),
        ("Capital,Country\nLima,Peru", ["Lima"]),
        ("Question,Option 2,Option 1,Correct\nQ,Po,Nile,1", ["Nile"]),
        ("```csv\nQuestion,Answer,Tolerance\nQ,１２．５,1\n```", ["12.5"]),
        ("Type,Question,Answer\nRivers,Q,Po", ["Po"]),
        ("Quiz 3\t5e B\nPays\tCapitale\nPérou\tLima", ["Lima"]),
        ("Member state\tCapital city (2024)\nItaly\tRome", ["Rome"]),
        ("Question,Type,Option 1,Correct,Time\nQ,Fill-in-the-Blank,Lima,1,20", ["Lima"]),
    ],
)
def test_teachers_own_layouts(table, answers):
    assert [question.answers for question in read(table)] == [(answer,) for answer in answers]


def test_a_column_that_is_not_read_is_named():
    table = "Text,Question,Answer,Hint\nRead this,Longest?,Nile,Egypt"
    assert brief(table) == [("Longest?", "Nile")]
    assert "not read: A (Text), D (Hint)" in notes(table)
