"""Places, maps, questions, sets and games as a notebook shows them. None shows an answer."""

import base64
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, singledispatch
from itertools import islice
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, Template

from geoquiz.atlas import Atlas, Country, atlas_of, load_atlas
from geoquiz.atlas.pictures import flag_of, light_url
from geoquiz.games import Game
from geoquiz.games.shelf import TITLES
from geoquiz.maps import Feature, Map, Place
from geoquiz.printing.pages import FOLDER
from geoquiz.printing.sketch import sketch, sketch_of
from geoquiz.questions import Question
from geoquiz.questions.kinds import Label
from geoquiz.sets import QuestionSet

MOST_ROWS = 10


class Card(NamedTuple):
    title: str
    note: str = ""
    image: tuple[str, str] | None = None  # its address, and what it shows
    map: str = ""  # as SVG
    rows: Sequence[Sequence[object]] = ()


@cache
def _template() -> Template:
    templates = Environment(loader=FileSystemLoader(FOLDER), autoescape=True, trim_blocks=True)
    return templates.get_template("repr.html.j2")


def as_html(thing: object) -> str:
    """Returns HTML with its pictures inside it and no script, so that it outlives its kernel."""
    card = _card(thing)
    drawn = card.map and f"data:image/svg+xml;base64,{base64.b64encode(card.map.encode()).decode()}"
    return _template().render(card._asdict(), map=drawn)


@singledispatch
def _card(thing: object) -> Card:
    raise NotImplementedError


def _first(rows: Sequence[Sequence[object]], count: int) -> list[Sequence[object]]:
    return [*rows[:MOST_ROWS], *[("…", "")] * (count > MOST_ROWS)]


def _places(count: int, atlas: Atlas) -> str:
    return atlas.catalogue.tn("{n} place", "{n} places", count)


@_card.register
def _place(place: Place) -> Card:
    atlas = atlas_of(place.map)
    words, flag = atlas.catalogue, flag_of(place)
    facts = {words.t("Capital"): " · ".join(place.capitals)}
    if isinstance(place, Country):
        facts |= {
            words.t("Language"): ", ".join(place.languages),
            words.t("Currency"): ", ".join(place.currencies),
            words.t("Population"): words.number(place.population),
            words.t("Area"): f"{words.number(place.area_km2)} km²",
            words.t("Highest point"): place.highest_point or "",
        }
    rows = [*facts.items(), *(place.facts.items() if isinstance(place, Feature) else ())]
    is_country = isinstance(place, Country)
    return Card(
        place.name,
        place.continent if isinstance(place, Country) else place.map.title,
        (light_url(place.id if is_country else flag, "thumb"), words.t("Flag")) if flag else None,
        sketch_of([place], atlas),
        [row for row in rows if row[1]],
    )


@_card.register(Map)
def _map(shown: Map[Place]) -> Card:
    atlas = atlas_of(shown)
    rows = [(place.name, place.id) for place in islice(shown.values(), MOST_ROWS)]
    drawn = sketch_of(list(shown.values()), atlas)
    return Card(shown.title, _places(len(shown), atlas), None, drawn, _first(rows, len(shown)))


@_card.register
def _question(question: Question) -> Card:
    asked = question.worded(question.atlas) if question.is_own else question
    view, atlas = asked.view(), asked.atlas
    image, about = view["image"], asked.about
    url = image and (asked.pictures.get(image["picture"]) or light_url(image["picture"], "thumb"))
    cues = [(slot["cue"], "…") for slot in view.get("slots", ())]
    # In the order of the alphabet, since many teachers write the right option first.
    options = sorted(view["options"], key=str.casefold) if asked.is_own else view["options"]
    lit = [about] if about and asked.shows_its_place else []
    lit = asked.marked if isinstance(asked, Label) else lit
    return Card(
        view["text"],
        atlas.catalogue.t(asked.kind_name),
        (url, image["alt"]) if url and image else None,
        sketch_of(lit, atlas) if lit else "",
        [*cues, *(("○", option) for option in options)],
    )


@_card.register
def _set(found: QuestionSet) -> Card:
    atlas = load_atlas(found.lang or "en")
    t, sizes = atlas.catalogue.t, found.sizes
    drawn = replace(found, questions=())  # the place that one is tied to may be its answer
    rows = [(t(question.kind_name), question.prompt) for question in found.questions[:MOST_ROWS]]
    return Card(
        found.title or t("Quiz"),
        atlas.catalogue.tn("{n} question", "{n} questions", sizes["questions"]),
        map=sketch(drawn, atlas) if drawn.places_in_play(atlas) else "",
        rows=_first(rows, len(found)),
    )


@_card.register(Game)
def _game(game: Game[Any]) -> Card:
    words, winners = game.atlas.catalogue, game.winners
    names = words.listed(winners)
    stage = (
        words.tn("Winner: {names}!", "Winners: {names}!", len(winners), names=names)
        if winners
        else words.t("Round {round}", round=game.state.round)
    )
    scores = [(name, words.number(score)) for name, score in game.scores.items()]
    return Card(words.t(TITLES[game.key]), stage, rows=scores)
