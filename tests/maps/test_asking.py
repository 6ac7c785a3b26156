"""Questions about any place, and their marks."""

from dataclasses import replace
from random import Random

import pytest

from geoquiz import FlagsGame, QuestionSet, ask, load_atlas, load_map
from geoquiz.maps.degrees import position_in
from geoquiz.questions import question_from
from geoquiz.questions.response import Picked, Pointed
from geoquiz.sets.exchange import give_out
from geoquiz.sets.ready_made import ready_made
from geoquiz.sets.topics import OF_COUNTRIES
from tests.sets.test_desk import do
from tests.test_dashboard import visit


def about(key, topic, lang="en"):
    return ask(load_atlas(lang).place(key), topic, seed=1)


@pytest.mark.parametrize("name", ready_made(load_atlas()))
def test_every_ready_made_question_keeps_its_secret_and_takes_its_own_answer(name):
    rng = Random(name)
    found = ready_made(load_atlas())[name]
    for drawn in replace(found, topics=(*found.topics, "label")).drawn(load_atlas(), rng):
        assert question_from(drawn.to_json()) == drawn
        asked = drawn.worded(load_atlas(rng.choice(["en", "fr", "de", "es"])))
        assert asked.judge_sent(asked.right_response.text).correct, asked
        assert len(set(asked.options)) == len(asked.options)
        assert f"'{asked.place}'" not in str(asked.view())
        if asked.mode == "options":
            wrong = (n for n in range(len(asked.options)) if n not in asked.right)
            assert not any(asked.judge(Picked((n,))).correct for n in wrong), asked
            assert asked.in_mode("typed").judge(asked.answers[0]).correct, asked


@pytest.mark.parametrize(
    ("key", "topic", "right", "wrong"),
    [
        ("US-TX", "capital", ["austin", "Austinn"], ["Houston", "Texas", "Boston"]),
        ("US-SC", "capital", ["Columbia"], ["Columbus"]),
        ("US-ND", "name", ["north dakota", "Dakota du Nord"], ["South Dakota", "Dakota"]),
        ("US-VA", "name", ["Virginia"], ["West Virginia"]),
        ("US-AR", "name", ["Arkansas", "Arkansaw"], ["Kansas"]),
        ("FR-42", "name", ["la Loire"], ["Loiret", "Haute-Loire", "Lozère"]),
        ("DE-BY", "capital", ["München", "Muenchen", "Munich"], ["Nürnberg"]),
        ("PL-08", "capital", ["Zielona Gora", "Gorzów Wielkopolski"], ["Poznań"]),
        ("rivers-nile", "name", ["the River Nile", "Nil"], ["Blue Nile", "Niger", "Lake Nile"]),
        ("lakes-chad", "name", ["Chad", "lac Tchad"], ["Lake Volta"]),
        ("seas-atlantic", "name", ["Atlantic", "Atlantik"], ["Pacific", "Arctic Ocean"]),
        ("seas-arabian", "name", ["Arabian Sea"], ["Arabian Gulf"]),
        ("seas-persian", "name", ["Arabian Gulf"], ["Arabian Sea"]),
        ("seas-bering", "name", ["Bering"], ["Bering Strait"]),
        ("seas-japan", "name", ["mer du Japon"], ["Japan"]),
        ("US-NC", "name", ["N. Carolina"], ["S. Carolina", "Carolina"]),
        ("mountains-rockies", "name", ["Rocky Mts", "the Rockies"], ["Andes"]),
        ("lines-arctic", "name", ["arctic circle"], ["Antarctic Circle"]),
        ("cities-UA-kyiv", "name", ["Kiev", "Kyiv"], ["Lviv"]),
    ],
)
def test_typed_names(key, topic, right, wrong):
    asked = about(key, topic).in_mode("typed")
    assert [text for text in right + wrong if asked.judge(text).correct] == right


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("rivers-nile", [(30, 31.2), (15.6, 32.5), (5, 31.7)], [(25, 25), (11, 37)]),
        ("seas-mediterranean", [(35, 18), (43, 15)], [(43, 35), (42, 13)]),
        ("seas-adriatic", [(43, 15)], [(35, 18)]),
        ("seas-pacific", [(0, 179.9), (0, -179.9), (0, 200)], [(0, -30)]),
        ("mountains-andes", [(-33, -70), (4.6, -74)], [(-15, -50)]),
        ("US-HI", [(21.3, -157.85), (19.6, -155.5)], [(34, -118)]),
        ("US-MD", [(39.3, -76.7)], [(38.91, -77.02)]),
        ("DE-BB", [(52, 13.5)], [(52.52, 13.4)]),
        ("rivers-amazon", [(0, -50.6)], [(-5, -45)]),
        ("rivers-yangtze", [(31.4, 121.6)], [(36, 119)]),
        ("cities-FR-paris", [(48, 3)], [(51.5, -0.1), (50.85, 4.35)]),
        ("lines-cancer", [(23.4, 80), (24, -100)], [(0, 80), (-23.4, 80)]),
    ],
)
def test_a_river_is_judged_along_its_course_and_an_area_by_its_shape(key, right, wrong):
    asked = about(key, "locate")
    assert [at for at in right + wrong if asked.judge(Pointed(*at)).correct] == right


def test_a_miss_says_what_was_hit_and_how_far_off():
    verdict = about("US-TX", "locate").judge(Pointed(35.5, -97.5))
    assert verdict.confused_with == "place:US-OK"
    assert (
        verdict.message.startswith("You pointed at: Oklahoma. 1") and "km away" in verdict.message
    )


def test_a_city_must_be_hit_more_closely_on_a_closer_map(atlas):
    (lyon,) = (q for q in replace(ready_made(atlas)["france"], count=0).drawn(atlas, Random(1))
               if q.id == "locate:cities-FR-lyon")  # fmt: skip
    grenoble = Pointed(45.19, 5.6)
    assert about(lyon.place, "locate").judge(grenoble).correct
    assert not lyon.worded(atlas).judge(grenoble).correct and lyon.frame[2] < 10


def test_latitude_and_longitude():
    plot, read = about("cities-FR-paris", "plot"), about("cities-PE-lima", "read", "de")
    assert plot.prompt == "Plot this point on the map: 49°\xa0N, 2°\xa0E."
    verdict = plot.judge(Pointed(44, -8))
    assert not verdict and verdict.message == "5° too far south and 10° too far west: 945 km away."
    assert plot.judge(Pointed(50, 3)).correct
    typed = read.in_mode("typed")
    texts = ["12 S 77 W", "77°W, 12°S", "-12, -77", "12,5 Süd 76,5 West", "12 S 77 O", "12 77"]
    assert [bool(typed.judge(text)) for text in texts] == [True] * 4 + [False] * 2
    assert typed.judge("12 S").retry
    assert about("cities-PE-lima", "hemisphere").answers == ("Southern and western",)
    with pytest.raises(LookupError):
        about("cities-GB-london", "hemisphere")


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("S 34, W 58", (-34, -58)),
        ("-34 S, -58 W", (-34, -58)),
        ("48°30'N 2°15'E", (48.5, 2.25)),
        ("48 30 N 2 15 O", (48.5, -2.25)),
        ("N49 E2", (49, 2)),
        ("49N2E", (49, 2)),
        ("59.9 North, 10 Ost", (59.9, 10)),
        ("(48.85,2.35)", (48.85, 2.35)),
        ("48,5 2,5", (48.5, 2.5)),
        ("12 -77", (12, -77)),
        ("49 N 2 S", None),
        ("49", None),
        ("Paris", None),
    ],
)
def test_positions_as_people_write_them(text, position):
    assert position_in(text, is_o_east=False) == position


def test_a_map_to_label_has_the_same_options_in_every_language_and_credits_each_place():
    english, french = (about("DE-BY", "label", lang) for lang in ("en", "fr"))
    assert english.right == french.right and "Bavière" in french.options
    first, second, *rest = english.right
    verdict = english.judge_sent(" ".join(map(str, [second, first, *rest])))
    assert verdict.score == pytest.approx(4 / 6)
    assert [right for _, right in verdict.places] == [False, False, True, True, True, True]


def test_levels_keep_obscure_facts_from_younger_pupils(atlas):
    def asked(level, *topics):
        found = QuestionSet(countries=("FR", "GH", "LS"), topics=topics, level=level)
        return {q.id for seed in range(30) for q in found.drawn(atlas, Random(seed))}

    assert asked("primary", "locate") == {"locate:FR"}
    assert asked("secondary", "locate", "peak") == {"locate:FR", "locate:GH", "peak:FR"}
    assert not {"altitude:FR", "peak:GH"} & asked("secondary", "fact")
    assert {"area:LS", "altitude:LS"} <= asked("expert", "area", "fact")


def test_a_new_set_is_secondary_and_has_a_tick_box_for_each_kind_of_fact():
    desk, _ = visit(page="sets")
    do(desk, "copy_set", set="")
    state = desk.state()
    assert state["settings"]["level"] == "secondary"
    assert {topic for topic, _ in state["set_topics"]} == set(OF_COUNTRIES) - {"fact"}


def test_a_teachers_correction_holds_for_any_place():
    desk, _ = visit(page="atlas")
    do(desk, "choose", code="US-TX")
    (
        do(desk, "correct", field="name", text="Tejas"),
        do(desk, "correct", field="capital", text="Waco"),
    )
    do(desk, "spell", topic="country", text="Lone Star State")
    assert "Oklahoma" in do(desk, "spell", topic="country", text="Oklahoma")
    do(desk, "choose", code="US-OK"), do(desk, "leave_out", on=True)
    drawn = replace(ready_made(desk.atlas)["US"], count=0).drawn(desk.atlas, Random(1))
    worded = {question.id: question.worded(desk.atlas) for question in drawn}
    assert not any("US-OK" in str(question.to_json()) for question in drawn)
    capital, name = (worded[f"{each}:US-TX"].in_mode("typed") for each in ("capital", "shape"))
    assert (
        capital.prompt.startswith("Tejas") and capital.judge("waco") and not capital.judge("Austin")
    )
    assert name.judge("lone star state") and name.judge("Texas")
    assert load_map("US")["US-TX"].capitals == ("Austin",)


def test_an_export_says_which_questions_need_their_map(atlas):
    content, losses = give_out(replace(ready_made(atlas)["GB"], count=0), "csv", atlas)
    assert content.decode().count("what is its capital?") == 4
    assert "Left out, as they are nothing without their map: 8." in losses


def test_flags_at_a_school_level_deals_and_asks_only_what_suits_it():
    game, rng = FlagsGame.new(["Ana", "Bo"], seed=1, rounds=5, school_level="secondary"), Random(1)
    assert {"FR", "GH"} <= set(
        game.state.setup.countries
    ) and "BF" not in game.state.setup.countries
    facts = set()
    while not game.is_over:
        asked = game.state.turn and game.state.turn.question
        facts |= {asked.subject} if asked and asked.topic == "fact" else set()
        actions = [a for name in ("Ana", "Bo") for a in game.legal_actions(name)]
        right = [a for a in actions if a.kind == "answer" and a.value in asked.right]
        game = game.apply(rng.choice(right or actions))
    assert len(facts) > 3 and not facts & {
        "altitude",
        "export",
        "neighbour_count",
        "nearest_capital",
    }
