"""python -m data.build [FOLDER]: writes the atlas, by default to data/atlas."""

import json
from typing import Any

from data.build import facts, flags, light_flags, names, shapes
from data.build.further_keys import further_keys
from data.build.maps import backdrop
from data.build.tables import DATA, codes, write
from data.build.wordings import wordings
from geoquiz.atlas.further import FILE
from geoquiz.locale import languages


def _json(value: Any, depth: int) -> str:
    """One entry a line down to the given depth, so that a rebuild reads as a short diff."""
    if depth and isinstance(value, dict):
        entries = (f"{_json(key, 0)}:{_json(item, depth - 1)}" for key, item in value.items())
        return "{\n" + ",\n".join(entries) + "\n}"
    if depth and isinstance(value, list):
        return "[\n" + ",\n".join(_json(item, depth - 1) for item in value) + "\n]"
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def build() -> dict[str, bytes]:
    """Every file of the atlas, by its path."""
    named = {lang: names.names(lang) for lang in languages()}
    files = {
        "facts.json": _json(known := facts.facts(), 2),
        "wordings.json": _json(wordings(known), 2),
        "outlines.json": _json(shapes.outlines(), 1),
        "map.json": _json(shapes.world_map(backdrop.lakes(shapes.BOARD_TOLERANCE)), 2),
        **{f"names/{lang}.json": _json(each, 2) for lang, each in named.items()},
        FILE: _json(further_keys(named, known), 1),
    }
    light = {}
    for code in codes():
        files[f"flags/{code.lower()}.svg"] = flags.picture(code)
        if blurred := flags.blurred_picture(code):
            files[f"flags/{code.lower()}-blurred.svg"] = blurred
        for size, picture in light_flags.light_pictures(blurred or flags.picture(code)).items():
            light[f"flags/{code.lower()}-{size}.webp"] = picture
    return {name: text.rstrip().encode() + b"\n" for name, text in files.items()} | light


def main() -> None:
    write(build, DATA / "atlas")


if __name__ == "__main__":
    main()
