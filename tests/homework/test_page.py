"""What a page holds, and the ways to make one."""

import re
import zipfile

import pytest

from geoquiz import ask
from geoquiz.cli import main
from geoquiz.gradebook.handing_in import InTray
from geoquiz.gradebook.report import Report
from geoquiz.homework.page import write_page
from geoquiz.homework.purpose import Purpose
from geoquiz.homework.source import assignment_in_page
from geoquiz.questions.kinds import Choice
from geoquiz.records.classes import Register, add_class
from geoquiz.records.teacher import write_corrections
from geoquiz.sets import QuestionSet
from geoquiz.sets.ready_made import ready_made
from geoquiz.study.homework import Assignment
from geoquiz.study.teaching import explanation
from geoquiz.ui.dashboard import Dashboard
from tests.homework.pages import asked, code, part_of, parts_in


def page_of(source, mode="test"):
    return write_page(Assignment("a1", source.title, 400, source, mode=mode), "en", Purpose())


def sorts_in(page):
    return {name.split()[0] for name in parts_in(page)} - {
        "head",
        "keys",
        "wording",
        "names",
        "source",
    }


def test_a_page_holds_only_the_maps_flags_and_words_that_it_needs(atlas):
    words = page_of(QuestionSet("", (Choice("Longest?", ("Nile", "Po"), (0,)),)))
    assert [name for name in parts_in(words) if re.match("drawing|flag|text|map s", name)] == []
    flags = page_of(QuestionSet("", (), ("PE", "JP"), ("country",)))
    assert sum(name.startswith("flag") for name in parts_in(flags)) == 2
    assert "drawing" not in sorts_in(flags)
    regions = page_of(QuestionSet.from_map(atlas.maps["BE"], ["locate"]))
    assert [name for name in parts_in(regions) if name.startswith("drawing")] == ["drawing BE"]
    luxembourg = page_of(QuestionSet("", (), ("LU",), ("locate",)))
    around = {each["key"] for each in part_of(luxembourg, "ground world")["outlines"]}
    assert {"LU", "BE", "DE", "FR"} <= around and len(around) < 8


@pytest.mark.parametrize(
    ("place", "topic", "line"),
    [
        ("LT", "locate", "Lithuania · Its neighbours: Belarus, Latvia, Poland and Russia."),
        ("HT", "country", "Haiti · Its only neighbour: Dominican Republic."),
        ("US-OR", "capital", "Oregon · Nearest on this map: Washington, Idaho and California."),
        ("rivers-nile", "name", "Nile · Africa"),
    ],
)
def test_practice_explains_an_answer_that_has_no_explanation_of_its_own(atlas, place, topic, line):
    assert explanation(ask(atlas.place(place), topic, seed=1)) == line


def test_no_answer_can_be_read_in_the_source_and_a_title_stays_text():
    question = Choice("Longest?", ("Nile</script>", "Orinoco"), (0,), explanation="In Egypt")
    page = page_of(QuestionSet("</title><script>alert(1)</script>", (question,))).decode()
    assert not re.search("Nile<|Orinoco|In Egypt|Longest|<script>alert", page)


def test_the_command_writes_a_page_whose_codes_any_class_can_hand_in(tmp_path, saved, atlas):
    main(["convert", "eu", str(path := tmp_path / "eu.html"), "--to", "page", "--mode", "test"])
    homework = assignment_in_page(path.read_bytes(), path.name)
    assert part_of(path.read_bytes(), "head")["is_test"]
    for name in ("Ana", "Bo"):
        register = Register(saved.database, add_class(saved.database, name))
        register.add([(name, "")])
        InTray(register).receive_codes(code(homework, name, 5))
        assert Report(register, atlas).marks(len(asked(homework))) == [[5, 5]]
    dashboard = Dashboard("en")
    dashboard.go({"page": "study"})
    dashboard.answer({"do": "add", "name": "Cy"})
    assert "European Union" not in str(dashboard.state().get("homework"))


def test_the_teacher_is_told_that_a_page_lacks_their_corrections():
    (dashboard := Dashboard("en")).go({"page": "atlas"})
    write_corrections(dashboard.database, {"facts": {"NL": {"capitals": ["The Hague"]}}})
    dashboard.reread_corrections()
    key = dashboard.sets.add(QuestionSet("", (), ("NL", "BE"), ("capital",))).id
    notice = dashboard.answer({"do": "export", "set": key, "format": "page", "mode": "test"})[
        "notice"
    ]
    assert notice.endswith("asks about: Netherlands.")


@pytest.mark.parametrize(("options", "follows"), [([], True), (["--lang", "fr"], False)])
def test_a_package_is_the_same_page_with_its_manifest(tmp_path, options, follows):
    (source := tmp_path / "set.csv").write_text("Peru,Lima\nChad,N'Djamena\n")
    main(["convert", str(source), str(path := tmp_path / "set.zip"), *options])
    with zipfile.ZipFile(path) as package:
        assert package.namelist() == ["imsmanifest.xml", "index.html"]
        head = part_of(package.read("index.html"), "head")
    assert (head["is_packaged"], head["follows_browser"]) == (True, follows)


def test_the_page_of_the_eu_set_is_small_and_explains_every_answer(atlas):
    eu = ready_made(atlas)["eu"]
    largest_draw = Assignment("eu3", eu.title, eu.count, eu)
    assert len(page := write_page(largest_draw, "en", Purpose())) <= 400_000
    assert all(each["solution"]["explanation"] for each in part_of(page, "wording en")["questions"])
