"""The sets that a page can offer: the teacher's, and the ready-made ones."""

from dataclasses import replace
from functools import lru_cache

from geoquiz.atlas import Atlas
from geoquiz.maps import LEVELS
from geoquiz.sets.ready_made import GROUPS, shelved
from geoquiz.ui.pages.page import Desk, Json


@lru_cache(maxsize=2)
def _ready(atlas: Atlas) -> list[Json]:
    hidden = {"north-america", "south-america"} - atlas.continents.keys()
    rows = []
    for key, (found, group, is_graded) in shelved(atlas).items():
        playing = found.in_play(atlas)
        row = {"id": key, "title": found.title, "group": group, **playing.sizes}
        if group in ("regions", "courses"):  # so that USA and Deutschland find theirs
            code = next((key[:2] for key in found.places if key[:2] in atlas), "")
            row["words"] = " ".join(
                sorted(atlas.spellings("country", code), key=lambda text: (len(text), text))[:6]
            )
        levels = {level: replace(playing, level=level) for level in LEVELS if is_graded}
        if len({len(each.asked) for each in levels.values()}) > 1 or "fact" in found.topics:
            row["levels"] = {k: [v.sizes["questions"], len(v.asked)] for k, v in levels.items()}
        rows += [row] * (key not in hidden)
    return rows


def shelves(desk: Desk) -> Json:
    groups = {key: desk.atlas.catalogue.t(name) for key, name in GROUPS.items()}
    return {"own": desk.sets.sizes_in(desk.atlas), "ready": _ready(desk.atlas), "groups": groups}
