"""What is built for the browser."""

import re
from typing import get_args

import pytest

from data import protocol
from data.catalogues import GATE, WEB, gate_template
from geoquiz.bundle import STATIC
from geoquiz.inlined import built, messages_in
from geoquiz.verbs import PhoneVerb, ScreenVerb

# Each is missing from Safari 15, Chrome 100 or Firefox 104, and esbuild cannot write it otherwise.
TOO_NEW = r"color-mix\(|:has\(|@container|\dcq[whi]|\d[dsl]v[wh]\b|[{;](translate|rotate|scale):"


@pytest.mark.parametrize(
    "name", ["widget.css", "phone.css", "widget.js", "phone.js", "world-map.css", "homework.css"]
)
def test_no_style_is_too_new_for_schools_browsers(name):
    assert re.findall(TOO_NEW, (STATIC / name).read_text(encoding="utf-8")) == []


@pytest.mark.parametrize("page", ["phone", "homework", "widget"])
def test_a_page_brings_every_colour_that_its_styles_use(page):
    styles = built(f"{page}.css")
    used = set(re.findall(r"var\((--gq-[\w-]+)\)", styles))
    assert "--gq-seat-2" in used and used - set(re.findall(r"(--gq-[\w-]+):", styles)) == set()


def test_no_pattern_looks_behind_which_safari_15_cannot():
    assert not re.search(r"\(\?<[=!]", built("homework.js"))


def test_every_word_of_the_homework_page_is_translated():
    sources = [*(WEB / "homework").glob("*.ts"), *(WEB / "judge").glob("*.ts")]
    used = {
        m for path in sources for m in re.findall(r'\btn?\(\s*"(.+?)"', path.read_text("utf-8"))
    }
    assert len(used) > 40 and used - messages_in("homework.js", "fr").keys() == set()


def test_the_pages_sentence_for_old_browsers_is_that_of_the_catalogues():
    assert GATE.read_text(encoding="utf-8") == gate_template(), "run.py words writes it"


def test_the_front_end_asks_only_for_verbs_and_types_that_python_declares():
    scripts = (path for path in protocol.SCHEMA.parent.rglob("*.?s") if ".test." not in path.name)
    used = {v for path in scripts for v in re.findall(r'do: "(\w+)"', path.read_text("utf-8"))}
    assert "go" in used and used <= {*get_args(ScreenVerb), *get_args(PhoneVerb)}
    assert protocol.SCHEMA.read_text("utf-8") == protocol.schema()
