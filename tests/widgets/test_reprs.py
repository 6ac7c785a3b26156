import re

import geopandas
import nbformat
import pytest
from nbconvert import HTMLExporter

import geoquiz
from geoquiz import QuestionSet, ask, load_map
from geoquiz.questions.kinds import Choice
from tests.sets import examples as e

MARKUP = "<img src=x onerror=a()>"


def own_map():
    lands = geopandas.GeoDataFrame.from_features(load_map("BE"), crs=4326)
    return geoquiz.read_map(lands.assign(name=MARKUP + lands.name, note=MARKUP), "name")


def test_users_text_stays_text_in_a_notebook_saved_as_html():
    own = own_map()
    question = Choice(MARKUP, (MARKUP, "$b$"), (0,))
    things = [
        own,
        next(iter(own.values())),
        question,
        QuestionSet(MARKUP, (question,)),
        geoquiz.FlagsGame.new([MARKUP, "Bo"]),
    ]
    shown = [{"text/html": thing._repr_html_()} for thing in things]
    outputs = [nbformat.v4.new_output("display_data", data) for data in shown]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(outputs=outputs)])
    page = HTMLExporter().from_notebook_node(notebook)[0]
    assert "<img src=x" not in page and all("&lt;img src=x" in each["text/html"] for each in shown)


def test_a_country_shows_its_flag_its_facts_and_its_map_with_no_request():
    html = geoquiz.load_atlas("fr")["PE"]._repr_html_()
    assert "Pérou" in html and "Capitale" in html and "Lima" in html
    assert [src[:11] for src in re.findall(r'src="([^"]*)', html)] == ["data:image/"] * 2


@pytest.mark.parametrize("question", [*e.EVERY_KIND, *e.IN_PARTS], ids=lambda q: q.kind)
def test_a_question_shows_its_picture_and_not_its_key(question):
    html = question._repr_html_()
    assert ("data:image/png" in html) == bool(question.picture)
    assert not re.search(r"Yaound|8\.849|21\.1|Sicily", re.sub(r'src="[^"]*', "", html))


@pytest.mark.parametrize("key", ["countries", "US", "rivers", "cities", "lines", "territories"])
def test_geopandas_reads_a_map_and_its_frame_has_positions(key):
    shown = load_map(key)
    frame, lands = shown.to_frame(), geopandas.GeoDataFrame.from_features(shown, crs=4326)
    assert list(lands["id"]) == list(frame.index) and not lands.is_empty.any()
    anchors = geopandas.GeoSeries.from_xy(frame.longitude, frame.latitude).values
    assert max(a.distance(b) for a, b in zip(anchors, lands.geometry, strict=True)) < 3
    place = next(iter(shown.values()))
    things = (shown, place, ask(place, "name"), QuestionSet.from_map(shown))
    assert all("image/svg+xml" in thing._repr_html_() for thing in things)


def test_a_set_does_not_light_the_places_that_answer_its_questions():
    assert "<img" not in QuestionSet("Test", (e.MALTA, e.YAOUNDE))._repr_html_()
    assert "['Congo', 'Nile']" in repr(Choice("The longer?", ("Nile", "Congo"), (0,)))
