"""Fills the templates. Each gives one HTML file that needs nothing else."""

import base64
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from geoquiz.atlas import Atlas
from geoquiz.bundle import STATIC
from geoquiz.locale import N_, BadInput
from geoquiz.locale.profile import profile
from geoquiz.printing import cards, conquest, worksheet
from geoquiz.printing.map_test import map_test
from geoquiz.sets import QuestionSet

FOLDER = Path(__file__).parent

WORDS = {
    **{"name": N_("Name"), "date": N_("Date"), "key": N_("Answer key"), "total": N_("Total")},
    **{"country": N_("Country"), "capital": N_("Capital"), "joker": N_("Joker")},
    **{"version": N_("Version {letter}"), "flags": N_("Flags of the World")},
    "letters": N_("Write the right letter in each box."),
    "several": N_("Tick every right answer."),
    "cross": N_("Mark it on the map with the number {number}."),
    "write_names": N_("Write the name of each numbered place."),
    "write_numbers": N_("Write each place’s number on the map."),
    "numbered": N_("On the map it has the number {number}."),
    "joker_back": N_(
        "The quizmaster asks this about the country just named. Right: +3. Wrong: −2."
    ),
    "joker_other": N_("If that country’s card has no such line, any other line is asked."),
    "duplex": N_(
        "Print the cards on both sides, turning on the long edge, and cut along the lines."
    ),
    "lay": N_(
        "Shuffle the cards, and lay {count} round this map, flag up."
        " Each player takes five pawns and a marker."
    ),
    "turn": N_(
        "Pick a flag. The player to your right reads its back. Name the country: a pawn goes on"
        " its continent. You may then try a joker, the capital (+1) and the fact (+1). A miss"
        " ends your turn, and the others may steal the question, for +1 or −1."
    ),
    "scoring": N_(
        "A fifth pawn ends the round. Score 1 per pawn, 1 per continent,"
        " and 1 for placing all five."
    ),
}


PRINTS: dict[str, Callable[..., dict[str, Any]]] = {
    "worksheet": lambda question_set, atlas: worksheet.versions(question_set, atlas, Random(0)),
    "worksheet-large": partial(worksheet.in_large_print, is_eased=False),
    "worksheet-eased": partial(worksheet.in_large_print, is_eased=True),
    "map": partial(map_test, is_placing=False, has_bank=False),
    "map-with-bank": partial(map_test, is_placing=False, has_bank=True),
    "map-to-place": partial(map_test, is_placing=True, has_bank=False),
    "cards": cards.game_on_paper,
    "conquest": conquest.game_on_paper,
}


@cache
def _style() -> Markup:
    fonts = (
        f"@font-face{{font-family:gq-{path.stem.split('-')[0]};font-weight:200 1000;"
        f"src:url(data:font/woff2;base64,{base64.b64encode(path.read_bytes()).decode()})}}"
        for path in sorted(STATIC.glob("fonts/*.woff2"))
    )
    paths = (STATIC / "tokens.css", FOLDER / "print.css", FOLDER / "conquest.css")
    sheets = (path.read_text(encoding="utf-8") for path in paths)
    return Markup("\n".join([*fonts, *sheets]))


def printed(what: str, question_set: QuestionSet, atlas: Atlas, **parts: Any) -> str:
    """`parts` are a teacher's own board and deck for Conquest."""
    atlas = atlas.in_language(question_set.lang or atlas.lang).carrying(question_set.pictures)
    if what == "cards" and not question_set.countries_in_play(atlas):
        raise BadInput(N_("This set has no countries. Choose some under “From the atlas”."))
    words = {key: atlas.catalogue.messages.get(message, message) for key, message in WORDS.items()}
    templates = Environment(loader=FileSystemLoader(FOLDER), autoescape=True, trim_blocks=True)
    shared = {
        "title": question_set.title or atlas.catalogue.t("Quiz"),
        "lang": atlas.lang,
        "direction": profile(atlas.lang).direction,
        "words": words,
        "style": _style(),
    }
    return templates.get_template(f"{what.partition('-')[0]}.html.j2").render(
        shared | PRINTS[what](question_set, atlas, **parts)
    )
