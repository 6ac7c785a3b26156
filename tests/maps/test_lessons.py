"""A map's places in rooms, homework, study, drills, reports and print."""

import json
import math
import re
from itertools import combinations
from random import Random

import pytest

from geoquiz import QuestionSet, load_atlas, read_map
from geoquiz.formats.reading import Wishes
from geoquiz.formats.workbook import write_workbook
from geoquiz.gradebook.filing import Filing
from geoquiz.gradebook.next_lesson import set_of_mistakes
from geoquiz.gradebook.report import Report
from geoquiz.printing import printed
from geoquiz.printing.map_test import map_test
from geoquiz.records.classes import Register, add_class
from geoquiz.sets.exchange import take_in
from geoquiz.sets.ready_made import ready_made
from geoquiz.sets.set_file import write_set
from geoquiz.study.homework import Assignment
from tests.classroom.school import School
from tests.maps.files import TOWN, collection, kmz, square
from tests.sets.test_desk import do
from tests.test_dashboard import visit

HOSTILE = "<img src=x onerror=alert(1)>"
FIELDS = read_map(
    collection(*(({"name": n}, square(x, 45)) for x, n in enumerate(["A", "B", HOSTILE])))
)


@pytest.mark.parametrize("source", [load_atlas().maps["GB"], FIELDS], ids=["built", "own"])
def test_a_rooms_answers_reach_the_class_map_and_a_set_of_mistakes(saved, source):
    school, atlas = School(saved.database), load_atlas()
    (ana,) = school.pupils("Ana")
    school.quiz(QuestionSet.from_map(source, ["locate"]))
    first, second = list(source.values())[:2]
    for _ in source:
        school.restart(), ana.dial()
        text = ana["ask"]["question"]["text"]
        sought = source.find(text.removeprefix("Find it on the map: ")[:-1])
        ana.answer("{} {}".format(*(second if sought == first else sought).anchor))
        school.presses("reveal"), school.presses("next")
    register = Register(saved.database, add_class(saved.database, "4B"))
    register.add([("Ana", "")])
    Filing(register).file_room(school.door.id)
    report = Report(register, atlas)
    (shown,) = report.class_maps()
    assert shown["values"][first.mark] == [0, 1, first.name] and len(shown["values"]) == len(source)
    assert report.weakest_places()[0]["confused"] == [[second.name, 1]]
    again = set_of_mistakes(report, "Again")
    (question,) = again.drawn(atlas, Random(1))
    assert question.worded(atlas.carrying(again.pictures)).judge(first.name)


def test_a_map_travels_in_its_set_and_in_homework_and_a_damaged_one_is_refused(atlas):
    found = QuestionSet.from_map(FIELDS, ["locate", "name", "label"])
    assert take_in(write_set(found), "a", Wishes())[0] == found
    homework = Assignment.chosen_from(found, 5, atlas, "Fields", "")
    loaded = Assignment.from_json(json.loads(json.dumps(homework.to_json())), "a")
    assert loaded.drawn(atlas) == homework.drawn(atlas) and len(loaded.drawn(atlas)) == 5
    with pytest.raises(ValueError, match="a is damaged: its map cannot be read"):
        take_in(write_set(found).replace(b"base64,eyJm", b"base64,eyJn"), "a", Wishes())


def test_places_keep_their_ids_when_a_map_is_redrawn_and_every_change_can_be_undone():
    desk, _ = visit(page="sets")
    do(desk, "import", kmz(TOWN), name="town.kmz"), do(desk, "keep", title="Town", fields=["Built"])
    before = desk.page.set
    castle = next(key for key, name, _ in desk.state()["own_map"]["places"] if name == "Castle")
    assert "already has" in do(
        desk, "draw_place", form="point", name="castle", points=[[52.3, -2.7]]
    )
    assert "three" in do(
        desk, "draw_place", form="area", name="Flat", points=[[1, 1], [2, 2], [3, 3]]
    )
    do(desk, "draw_place", form="line", name="Wall", points=[[52.366, -2.72], [52.367, -2.71]])
    do(desk, "rename_place", id=castle, name="Keep")
    stored = desk.sets.open(desk.page.stored.id).set
    keep = desk.atlas.carrying(stored.pictures).place(castle)
    assert (keep.name, keep.facts, len(stored.places)) == ("Keep", {"Built": "1086"}, 7)
    assert len(desk.sets.maps()) == 1
    do(desk, "remove_place", id=castle)
    assert castle not in desk.page.set.places
    for _ in range(3):
        do(desk, "undo")
    assert desk.sets.open(desk.page.stored.id).set == before


def test_a_set_with_two_maps_edits_either_and_outlives_an_undo():
    desk, _ = visit(page="sets")
    for content in (kmz(TOWN), b"name,lat,lon\nLyon,45.76,4.84"):
        do(desk, "import", content, name="a"), do(desk, "keep", title="Two", fields=[])
    assert [name for _, name, _ in desk.state()["own_map"]["places"]] == ["Lyon"]
    do(desk, "undo")
    assert len(desk.state()["own_map"]["places"]) == 6


@pytest.mark.parametrize("is_workbook", [False, True])
def test_a_table_of_positions_can_be_read_as_questions_instead(is_workbook):
    desk, _ = visit(page="sets")
    text = "Land,Town,Lat,Lon\nPeru,Lima,-12,-77\nMali,Bamako,12.6,-8"
    rows = [line.split(",") for line in text.splitlines()]
    do(desk, "import", write_workbook(rows, ()) if is_workbook else text.encode(), name="a")
    assert desk.page.name == "map_import"
    do(desk, "read_questions"), do(desk, "reread", wishes={"column": [0, "prompt"]})
    do(desk, "reread", wishes={"column": [1, "right"]})
    assert desk.state()["imported"]["count"] == 2


def drilled(desk, knows):
    while desk.state()["question"]:
        sought, prompt = desk.page._question().worded(desk.atlas), desk.state()["prompt"]
        text = sought.right_response.text if knows(sought.place) else ""
        do(desk, "answer", prompt=prompt, text=text), do(desk, "answer", prompt=prompt, text="")
    return desk.state()


def test_a_personal_best_is_the_pupils_own_and_goes_with_them():
    desk, _ = visit(page="study")
    do(desk, "be", name="Ana")
    pupil = desk.state()["address"]["pupil"]
    desk.go({"drill": "GB", "pupil": pupil})
    state = drilled(desk, lambda key: key != "GB-WLS")
    assert state["drill"]["is_record"] and state["best"]["right"] == 3
    do(desk, "sit_missed", prompt=state["prompt"])
    state = drilled(desk, bool)
    assert (state["drill"]["results"], state["best"]["right"]) == ([True], 3)
    do(desk, "start", way="point", level="expert")
    assert not drilled(desk, lambda key: key == "GB-WLS")["drill"]["is_record"]
    desk.go({"drill": "GB"})
    assert desk.state()["best"] is None
    desk.go({"page": "study", "pupil": pupil})
    assert len(desk.state()["own_map"]["maps"][0]["values"]) == 4
    do(desk, "forget")
    assert not desk.database.rows("SELECT key FROM settings WHERE key LIKE 'drills%'")


@pytest.mark.parametrize("name", ready_made(load_atlas()))
def test_no_two_numbers_overlap_and_every_place_has_one(name, atlas):
    found = ready_made(atlas)[name]
    pages = map_test(found, atlas, is_placing=False, has_bank=True)["pages"]
    numbered = [place for page in pages for _, place in page["places"]]
    assert sorted(p.id for p in numbered) == sorted(p.id for p in found.places_in_play(atlas))
    for page in pages:
        plate = page["plate"]
        assert [label.text for label in plate.labels] == [str(n) for n, _ in page["places"]]
        assert all(math.dist(a.at, b.at) > 4.8 for a, b in combinations(plate.labels, 2))
        assert all(
            2 < x < plate.width - 2 and 2 < y < plate.height - 2 for _, (x, y), _ in plate.labels
        )


def test_five_french_cities_print_on_france(atlas):
    cities = tuple(f"cities-FR-{name}" for name in ("paris", "lyon", "lille", "nice", "brest"))
    (page,) = map_test(QuestionSet(places=cities), atlas, False, False)["pages"]
    assert max(math.dist(a.at, b.at) for a, b in combinations(page["plate"].labels, 2)) > 120


@pytest.mark.parametrize("what", ["worksheet", "map", "map-with-bank", "map-to-place"])
def test_a_places_name_stays_text_on_paper(what, atlas):
    page = printed(what, QuestionSet.from_map(FIELDS, ["locate", "name", "label"]), atlas)
    assert "&lt;img src=x" in page and not re.search("<img src=x", page)
