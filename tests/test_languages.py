import re
import shutil
import subprocess
import sys

import pytest

from data.catalogues import read, template, untranslated
from geoquiz import load_atlas
from geoquiz.locale import FOLDER, best_language, catalogue, languages

TRANSLATED = languages()[1:]


@pytest.mark.parametrize("lang", TRANSLATED)
def test_nothing_is_left_untranslated(lang):
    entries = read(FOLDER / f"{lang}.po")
    entries.update(template(), no_fuzzy_matching=True)
    assert untranslated(entries) == []
    assert list(entries.obsolete) == [], "run.py words drops these"


@pytest.mark.parametrize("lang", TRANSLATED)
def test_a_translation_has_the_blanks_of_its_message(lang):
    def blanks(text):
        return set(re.findall(r"{(\w+)}", str(text)))

    for entry in list(read(FOLDER / f"{lang}.po"))[1:]:
        assert blanks(entry.string) == blanks(entry.id), entry.id


def test_the_language_follows_the_browsers_list():
    assert best_language(["it-IT", "fr-CA", "en"]) == "fr"
    assert best_language(["it-IT"]) == "en"
    with pytest.raises(ValueError, match=r"no language “xx”. Choose one of: en, de, es, fr"):
        load_atlas("xx")


def test_nought_is_singular_in_french_only():
    counted = {lang: catalogue(lang).tn("{n} second", "{n} seconds", 0) for lang in languages()}
    assert counted == {"en": "0 seconds", "de": "0 Sekunden", "es": "0 segundos", "fr": "0 seconde"}


@pytest.mark.slow
def test_one_more_language_takes_a_catalogue_and_a_rebuild(tmp_path):
    for folder in ("geoquiz", "data", "web"):
        shutil.copytree(FOLDER.parents[1] / folder, tmp_path / folder)

    def python(*arguments):
        return subprocess.check_output(
            [sys.executable, "-Xutf8", *arguments], cwd=tmp_path, encoding="utf-8"
        )

    python("-m", "data.catalogues", "it")
    path = tmp_path / "geoquiz/locale/it.po"
    empty = 'msgid "What is the capital {of_country}?"\nmsgstr "'
    path.write_bytes(
        path.read_bytes().replace(
            empty.encode(), f"{empty}{{country}}: qual è la capitale?".encode()
        )
    )
    python("-m", "data.build")
    script = "import geoquiz as g; print(g.ask(g.load_atlas('it')['DE'], 'capital').prompt)"
    assert python("-c", script).strip() == "Germania: qual è la capitale?"
