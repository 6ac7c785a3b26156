"""The editor and the teacher's corrections, with no browser."""

from dataclasses import replace
from random import Random

import pytest

from geoquiz import Action, FlagsGame, QuestionSet, ask
from geoquiz.atlas.card_back import card_back
from geoquiz.questions import JOKER_TOPICS
from geoquiz.sets.ready_made import ready_made
from geoquiz.sets.set_file import write_set
from geoquiz.study.deck import deck_of
from tests.flags.table import table
from tests.sets.examples import DOT
from tests.test_dashboard import visit


def do(desk, what, content=b"", **fields):
    return desk.answer({"do": what, **fields}, content).get("notice")


def prompts(desk):
    return [row[1] for row in desk.state()["listing"]["rows"]]


def write(desk, prompt):
    question = desk.state()["open"] | {"prompt": prompt}
    return do(desk, "change", question=question)


@pytest.fixture
def editor():
    desk, _ = visit(page="sets")
    do(desk, "paste", "Pérou\tLima\nChili\tSantiago\nTchad\tN’Djamena".encode())
    do(desk, "shape", as_choices=True, wording="", tied=False)
    do(desk, "keep", title="Capitales")
    return desk


def test_add_duplicate_reorder_delete_and_undo_them_all(editor):
    do(editor, "add", kind="numeric")
    for typed in ("N", "Ni", "Nil"):
        write(editor, typed)
    do(editor, "duplicate")
    do(editor, "move", to=4)
    do(editor, "open", index=0)
    do(editor, "remove")
    assert prompts(editor) == ["Nil", "Chili", "Tchad", "Nil"]
    for _ in range(5):
        do(editor, "undo")
    assert prompts(editor) == ["Pérou", "Chili", "Tchad"]


def test_every_change_and_picture_is_there_in_a_new_window(editor):
    write(editor, "Perú")
    assert "not a PNG" in do(editor, "picture", b"<script>")
    do(editor, "picture", DOT)
    again, _ = visit(**editor.state()["address"])
    assert again.page.set == editor.page.set and len(again.page.pictures) == 1
    assert (
        visit(play="quiz", players="Class", set="capitales")[0].state()["question"]["text"]
        == "Perú"
    )


def test_a_second_window_cannot_overwrite_the_first(editor):
    second, _ = visit(**editor.state()["address"])
    write(editor, "First")
    assert "changed in another window" in write(second, "Second")
    assert prompts(second)[0] == "First"


def test_a_thousand_questions_are_sent_a_page_at_a_time_and_searched(editor):
    do(editor, "paste", "".join(f"Rivière {n}\tMer {n}\n" for n in range(1000)).encode())
    do(editor, "keep", title="")
    assert (editor.state()["sizes"]["own"], len(prompts(editor))) == (1003, 50)
    do(editor, "search", text="riviere 999", only_doubts=False)
    assert "Rivière 999" in prompts(editor) and len(prompts(editor)) < 20


def test_a_pasted_list_of_capitals_is_worded_and_tied_but_one_of_states_is_not():
    def pasted(text):
        desk, _ = visit(page="sets", lang="fr")
        do(desk, "paste", text.encode())
        do(desk, "keep", title="")
        return desk.page.set.questions[0]

    peru, georgia = pasted("Pérou;Lima\nChili;Santiago"), pasted("Georgia;Atlanta\nOhio;Columbus")
    assert (peru.prompt, peru.place) == ("Quelle est la capitale du Pérou\u00a0?", "PE")
    assert (georgia.prompt, georgia.place) == ("Georgia", "")


def test_a_bad_file_leaves_the_editor_as_it_was(editor):
    assert "photo.jpg is not a question file" in do(
        editor, "import", b"\xff\xd8\xff\xe0\x00\x10JFIF\x00" + bytes(range(256)), name="photo.jpg"
    )
    assert prompts(editor) == ["Pérou", "Chili", "Tchad"]


def corrected(code, *changes, lang="en"):
    """The atlas that a later window gets."""
    desk, _ = visit(page="atlas", lang=lang)
    do(desk, "choose", code=code)
    assert [do(desk, what, **fields) for what, fields in changes] == [None] * len(changes)
    return visit(lang=lang)[0].atlas


def correct(field, text):
    return "correct", {"field": field, "text": text}


def test_a_corrected_fact_is_asked_and_can_be_restored():
    facts = {
        "capital": "Nusantara",
        "currency": "new rupiah",
        "language": "Javanese; Dutch",
        "religion": "Buddhism",
    }
    atlas = corrected(
        "ID", *(correct(*pair) for pair in facts.items()), correct("area", "2 000 000 km²")
    )
    for topic, text in facts.items():
        assert ask(atlas["ID"], topic, seed=1).judge(text.split(";")[0].lower()).correct
    assert not ask(atlas["ID"], "capital").judge("Jakarta").correct
    assert (atlas["ID"].area_km2, len(ask(atlas["ID"], "fact").options)) == (2_000_000, 4)
    assert corrected("ID", correct("capital", ""))["ID"].capitals == ("Jakarta",)


def test_a_new_name_holds_in_its_own_language_and_the_old_one_is_still_accepted():
    atlas = corrected("BY", correct("name", "Bélarussie"), lang="fr")
    assert "de la Bélarussie" in ask(atlas["BY"], "capital").prompt
    assert ask(atlas["BY"], "country").judge("biélorussie").correct
    assert atlas.in_language("en")["BY"].name == "Belarus"


def test_an_added_spelling_is_accepted_unless_it_is_another_countrys():
    atlas = corrected(
        "FR",
        ("spell", {"topic": "country", "text": "Hexagone"}),
        ("spell", {"topic": "capital", "text": "Paname"}),
    )
    assert (
        ask(atlas["FR"], "country").judge("l’hexagone").correct
        and ask(atlas["FR"], "capital").judge("paname").correct
    )
    desk, _ = visit(page="atlas")
    do(desk, "choose", code="NG")
    assert "another country: Niger" in do(desk, "spell", topic="country", text="niger")
    assert "is not a number" in do(desk, "correct", field="population", text="lots")


def test_a_country_left_out_is_never_a_card_nor_an_option():
    atlas = corrected("ES", ("leave_out", {"on": True}))
    assert "ES" not in FlagsGame.new(["Ana", "Bo"], atlas=atlas).state.setup.countries
    assert "ES" not in ready_made(atlas)["eu"].countries_in_play(atlas)
    asked = [
        ask(atlas[c], t, seed)
        for c in ("PT", "FR", "AD")
        for t in ("country", "capital", "fact")
        for seed in range(30)
    ]
    assert not {"Spain", "Madrid"} & {option for question in asked for option in question.options}


def test_a_topic_switched_off_is_never_asked():
    atlas = corrected("", ("switch", {"topic": "religion", "on": False}))
    game = FlagsGame.new(["Ana", "Bo"], atlas=atlas)
    assert "joker:religion" not in (*game.state.board, *game.state.deck)
    atlas = corrected("", *(("switch", {"topic": topic, "on": False}) for topic in JOKER_TOPICS))
    game = (
        table("Ana", "Bo", board=["joker:religion", "IT", "FR"], atlas=atlas)
        .names("Ana", "IT")
        .takes_joker()
    )
    assert game.question["kind"] not in JOKER_TOPICS and game.is_right().scores["Ana"] == 3


def test_the_americas_count_as_one_continent():
    atlas = corrected("", ("one_america", {"on": True}))
    game = (
        table("Ana", "Bo", atlas=atlas)
        .names("Ana", "CA")
        .stops()
        .misses("Bo", "FR")
        .names("Ana", "PE")
    )
    assert (atlas["PE"].continent, len(game.view()["camps"])) == ("America", 5)
    assert game.apply(Action("@teacher", "call_time", "game")).scores["Ana"] == 2 + 1


def test_what_is_typed_reaches_its_question_though_another_was_opened_meanwhile(editor):
    typed = editor.state()["open"] | {"prompt": "Peru"}
    do(editor, "add", kind="numeric")
    assert editor.answer({"do": "change", "question": typed, "receipt": "r"}) == {"receipt": "r"}
    assert prompts(editor) == ["Peru", "", "Chili", "Tchad"]


@pytest.mark.parametrize(("meanwhile", "kept"), [("", ["Peru"]), ("Perú", ["Perú", "Peru"])])
def test_what_a_lost_window_typed_is_recovered_and_overwrites_nothing(editor, meanwhile, kept):
    lost = {"question": editor.state()["open"] | {"prompt": "Peru"}, "is_recovered": True}
    lost["revision"] = editor.state()["revision"]
    if meanwhile:
        write(editor, meanwhile)
    desk, _ = visit(**editor.state()["address"])
    do(desk, "change", **lost)
    assert (prompts(desk), desk.state()["open"]["prompt"]) == ([*kept, "Chili", "Tchad"], "Peru")


def test_a_set_dropped_into_an_open_one_keeps_its_topics_and_its_language(editor):
    dropped = QuestionSet("EU", (), tuple("FR DE IT".split()), ("currency", "area"), 5, "fr")
    do(editor, "import", write_set(dropped), name="eu.geoquiz")
    assert editor.state()["imported"]["count"] == 5
    do(editor, "keep", title="")
    joined = editor.page.set
    assert (joined.topics, joined.lang, joined.sizes["questions"]) == (dropped.topics, "fr", 8)

    do(editor, "import", write_set(replace(dropped, topics=("capital",), lang="de")), name="f")
    assert editor.state()["imported"]["notes"] == [
        "The topics of both sets will be asked about the countries of both.",
        "The file asks in Deutsch, and this set in Français, which is kept.",
    ]


def test_a_left_out_country_is_neither_asked_nor_counted_in_a_set_that_is_tied_to_it():
    desk, _ = visit(page="sets")
    do(desk, "paste", b"Peru\tLima\nChile\tSantiago\nFrance\tParis")
    do(desk, "keep", title="Tied")
    desk.go({"page": "atlas"})
    do(desk, "choose", code="FR"), do(desk, "leave_out", on=True)
    desk.go({"play": "quiz"})
    shelf = {row["title"]: row for rows in ("own", "ready") for row in desk.state()["sets"][rows]}
    assert (shelf["Tied"]["questions"], shelf["Tied"]["countries"]) == (2, 2)
    assert shelf["European Union"]["countries"] == 26
    tied = desk.sets.named("Tied", desk.atlas)[1]
    assert [item.place for item in tied.drawn(desk.atlas, Random(0))] == ["PE", "CL"]
    assert [card.place for card in deck_of(tied, (), desk.atlas)] == ["PE", "CL"]


def test_a_new_capital_has_no_pin_until_the_teacher_places_it():
    desk, _ = visit(page="atlas")
    do(desk, "choose", code="ID"), do(desk, "correct", field="capital", text="Ibu Kota Baru")
    assert card_back(desk.atlas["ID"])["position"] is None
    assert "outside" in do(desk, "place_capital", position=[48.8, 2.3])
    do(desk, "place_capital", position=[-0.97, 116.7])
    assert card_back(desk.atlas["ID"])["position"] == [-0.97, 116.7]
    do(desk, "correct", field="capital", text="")
    assert desk.atlas["ID"].pin == pytest.approx((-6.2, 106.8), abs=0.1)
