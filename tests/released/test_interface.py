"""What docs/programmers/python.md promises. Names and arguments may be added, never removed."""

import inspect
from operator import attrgetter

import pytest

import geoquiz
from geoquiz.cli import _parser
from geoquiz.ui.address import KEYS
from geoquiz.ui.dashboard import Dashboard

SIGNATURES = {
    "load_atlas": "lang='en'",
    "ask": "country topic seed=None",
    "read_set": "path columns=None separator='' card_separator=''",
    "play": "game=None lang=None players=None settings",
    "answer_log": "class_name=None lang='en' sample=False",
    "Action": "actor kind value=None prompt='' id=''",
    "Atlas.at": "self lat lon",
    "Question.judge": "self answer exact=False",
    "QuestionSet.from_frame": "df title=''",
    "FlagsGame.view": "self seat=None lang=None",
    "FlagsGame.new": "names rounds=2 seed=None levels=None bots=None first=None continents=None"
    " countries=None timer=0 quizmaster_buzzes=False finish_turn=False spoken=False"
    " exact_spelling=False question_set=None lang='en' atlas=None school_level='expert'"
    " always_go_on=False find_it=False",
    "ConquestGame.new": "names tokens=8 seed=None bots=None first=None know_your_target=False"
    " guided=False board=None deck=None lang='en' atlas=None school_level='expert'"
    " question_set=None",
}
GAME = "legal_actions apply view scores winners is_over"
ATTRIBUTES = {
    "Atlas": "at to_frame",
    "Country": "code name capitals continent currencies languages religion area_km2 population"
    " neighbours highest_point altitude_m flag_svg flag_description",
    "Question": "prompt options answers judge",
    "Verdict": "correct retry message",
    "QuestionSet": "title questions skipped from_frame to_frame",
    "FlagsGame": GAME,
    "ConquestGame": GAME,
    "IllegalAction": "args",
}
COMMANDS = [
    "--port 1 --no-browser --lang fr --class --class-host 127.0.0.1 --class-port 2",
    "simulate flags --games 1 --seats 2 --bots a,b --seed 1 --json",
    "simulate study --learners 1",
    "check f --json --columns 1,4 --separator ; --card-separator ; --lang fr",
    "convert a b --to gift --choices",
    "print a -o b --what map",
    "backup f",
    "restore f",
]


def test_the_names_are_those_that_are_pinned_here():
    pinned = {name.partition(".")[0] for name in (*SIGNATURES, *ATTRIBUTES)}
    maps = {"Map", "Place", "list_maps", "load_map", "read_map"}
    parts = {"WorldMap", "FlagPicker", "QuestionWidget", "QuizWidget", "tournament", "BotError"}
    assert set(geoquiz.__all__) == pinned | maps | parts


@pytest.mark.parametrize("name", SIGNATURES)
def test_arguments_keep_their_names_places_and_defaults(name):
    parameters = inspect.signature(attrgetter(name)(geoquiz)).parameters.values()
    written = [p.name if p.default is p.empty else f"{p.name}={p.default!r}" for p in parameters]
    assert written == SIGNATURES[name].split()


@pytest.mark.parametrize("name", ATTRIBUTES)
def test_classes_keep_their_attributes(name):
    kind = getattr(geoquiz, name)
    known = {*dir(kind), *getattr(kind, "__dataclass_fields__", ())}
    assert set(ATTRIBUTES[name].split()) <= known


@pytest.mark.parametrize("command", COMMANDS)
def test_commands_keep_their_options(command):
    assert _parser().parse_known_args(command.split())[1] == []


def test_addresses_keep_their_keys_and_pages():
    assert set("play players seed rounds tokens set lang game page edit homework".split()) <= {
        *KEYS
    }
    dashboard = Dashboard("en")
    for page in ("study", "explore", "classes", "sets", "atlas"):
        dashboard.go({"page": page})
        assert dashboard.state()["address"] == {"page": page}
