import re

import pytest

from geoquiz.locale import catalogue
from run import ROOT

PAGES = [ROOT / "README.md", ROOT / "data/CREDITS.md", *sorted(ROOT.glob("docs/*/*.md"))]
WITH_CODE = [page for page in PAGES if "```python" in page.read_text(encoding="utf-8")]


@pytest.mark.parametrize("page", WITH_CODE, ids=lambda page: page.name)
def test_the_manuals_code_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for code in re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.S):
        exec(code, names)
    assert "geoquiz" in names


def test_every_link_leads_somewhere():
    links = [
        (page.name, page.parent / target)
        for page in PAGES
        for target in re.findall(r'(?:\]\(|src=")(?!http)([^)#"]+)', page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link[1].exists()] == []


@pytest.mark.parametrize(("page", "lang"), [("guide.md", "en"), ("guide.fr.md", "fr")])
def test_the_guide_names_buttons_as_the_screens_do(page, lang):
    known = catalogue("fr").messages
    labels = {" ".join(str(text).split()) for text in (known if lang == "en" else known.values())}
    guide = (ROOT / "docs/teachers" / page).read_text(encoding="utf-8")
    paths = re.findall(r"\*\*(.+?)\*\*", guide)
    assert paths and {label for path in paths for label in path.split(" › ")} - labels == set()


def test_every_link_to_a_heading_finds_it():
    def anchors(page):
        headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.M)
        return {re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings}

    links = [
        (page.parent / target if target else page, anchor)
        for page in PAGES
        for target, anchor in re.findall(r"\]\(([\w./]*)#([^)]+)", page.read_text(encoding="utf-8"))
    ]
    assert links and [link for link in links if link[1] not in anchors(link[0])] == []
