"""What a phone loads: one page that holds its script, styles and words, and a map if need be."""

import base64
import hashlib
import json
from functools import cache
from itertools import pairwise
from pathlib import Path
from string import Template

from geoquiz.atlas.pictures import specks
from geoquiz.atlas.world import read
from geoquiz.bundle import STATIC
from geoquiz.classroom.messages import MapShape, PhoneMap
from geoquiz.games.move import View
from geoquiz.locale import catalogue, language_name, languages
from geoquiz.server.gate import gate

MAP_SCALE = 20  # steps to a unit of the atlas's sheet: about 3 km


@cache
def _built(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


@cache
def policy() -> str:
    """The page runs its own scripts and no other, and reaches nothing but the room."""
    digests = (hashlib.sha256(script.encode()).digest() for script in (gate(), _built("phone.js")))
    allowed = " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)
    return (
        f"default-src 'none'; script-src 'self' {allowed}; style-src 'unsafe-inline';"
        " img-src 'self' data:; connect-src 'self' ws:; frame-ancestors 'none'"
    )


@cache
def words(lang: str) -> str:
    """Only those that the script uses. The room words the rest."""
    known, used = catalogue(lang), _built("phone.js").replace("\\xA0", "\N{NBSP}")
    spoken = {
        "lang": lang,
        "languages": {each: language_name(each) for each in languages()},
        "messages": {key: text for key, text in known.messages.items() if f'("{key}"' in used},
        "plurals": known.plural_forms,
    }
    return json.dumps(spoken, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


@cache
def page(lang: str) -> str:
    template = Template(Path(__file__).with_name("phone.html").read_text(encoding="utf-8"))
    return template.substitute(
        lang=lang.replace("_", "-"),
        styles=_built("phone.css"),
        gate=gate(),
        words=words(lang),
        script=_built("phone.js"),
    )


def _steps(ring: list[list[float]]) -> list[int]:
    points = [(round(x * MAP_SCALE), round(y * MAP_SCALE)) for x, y in ring]
    steps = ((x - a, y - b) for (a, b), (x, y) in pairwise(points) if (x, y) != (a, b))
    return [*points[0], *(number for step in steps for number in step)]


def map_script() -> str:
    return _built("phone-map.js")


def _shape(feature: View) -> MapShape:
    lines, kind = feature["geometry"]["coordinates"], feature["geometry"]["type"]
    rings = [ring for polygon in lines for ring in polygon] if kind == "MultiPolygon" else lines
    about = feature["properties"]
    return {
        "classes": about["style"]["className"],
        "code": about.get("code"),
        "rings": list(map(_steps, rings)),
    }


@cache
def world_map() -> str:
    shapes = [_shape(feature) for feature in read("map.json")["features"]]
    sheet: PhoneMap = {"scale": MAP_SCALE, "shapes": shapes, "specks": specks()}
    return json.dumps(sheet, separators=(",", ":"))
