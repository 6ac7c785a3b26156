"""What is built for the browser."""

import re
from typing import get_args

import pytest

from data import protocol
from data.catalogues import GATE, gate_template
from geoquiz.bundle import STATIC
from geoquiz.verbs import PhoneVerb, ScreenVerb

# Each is missing from Safari 15, Chrome 100 or Firefox 104, and esbuild cannot write it otherwise.
TOO_NEW = r"color-mix\(|:has\(|@container|\dcq[whi]|\d[dsl]v[wh]\b|[{;](translate|rotate|scale):"


@pytest.mark.parametrize(
    "name", ["widget.css", "phone.css", "widget.js", "phone.js", "world-map.css"]
)
def test_no_style_is_too_new_for_schools_browsers(name):
    assert re.findall(TOO_NEW, (STATIC / name).read_text(encoding="utf-8")) == []


def test_the_pages_sentence_for_old_browsers_is_that_of_the_catalogues():
    assert GATE.read_text(encoding="utf-8") == gate_template(), "run.py words writes it"


def test_the_front_end_asks_only_for_verbs_and_types_that_python_declares():
    scripts = (path for path in protocol.SCHEMA.parent.rglob("*.?s") if ".test." not in path.name)
    used = {v for path in scripts for v in re.findall(r'do: "(\w+)"', path.read_text("utf-8"))}
    assert "go" in used and used <= {*get_args(ScreenVerb), *get_args(PhoneVerb)}
    assert protocol.SCHEMA.read_text("utf-8") == protocol.schema()
