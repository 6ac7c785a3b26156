"""The shelf of sets, and the ways in which one leaves the dashboard."""

from dataclasses import replace
from functools import lru_cache

from geoquiz.atlas import Atlas
from geoquiz.checks import check_choice
from geoquiz.maps import LEVELS
from geoquiz.sets import QuestionSet
from geoquiz.sets.exchange import FORMATS, give_out, template
from geoquiz.sets.ready_made import GROUPS, shelved
from geoquiz.table.feed import download
from geoquiz.ui.pages.page import Desk, Json, Page, file_stem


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


def formats(atlas: Atlas) -> list[list[str]]:
    return [[key, atlas.catalogue.t(form.name), form.suffix] for key, form in FORMATS.items()]


def hand_over(question_set: QuestionSet, request: Json, atlas: Atlas) -> Json:
    """As a file in another format, or as pages to print."""
    stem = file_stem(question_set.title)
    if request["do"] == "print":
        from geoquiz.printing import PRINTS, printed

        check_choice("print", request["what"], PRINTS)
        return download(f"{stem}.html", printed(request["what"], question_set, atlas)) | {
            "printing": request["what"]
        }
    check_choice("format", key := request["format"], FORMATS)
    content, losses = give_out(question_set, key, atlas)
    name = stem + ("-kahoot" if key == "kahoot" else "") + FORMATS[key].suffix
    return download(name, content) | {"notice": " ".join(losses)}


class SetsPage(Page):
    name = "sets"

    @property
    def address(self) -> dict[str, str]:
        return {"page": "sets"}

    def answer(self, request: Json, content: bytes) -> Json | None:
        match request:
            case {"do": "delete_set", "id": str(set_id)}:
                self.desk.sets.delete(set_id)
            case {"do": "template"}:
                return download("geoquiz.xlsx", template(self.desk.atlas))
        return None

    def state(self) -> Json:
        return {"sets": shelves(self.desk), "formats": formats(self.desk.atlas)}
