"""The shelf of sets, and the ways in which one leaves the dashboard."""

from dataclasses import replace

from geoquiz.atlas import Atlas
from geoquiz.checks import check_choice
from geoquiz.gradebook.setting import export
from geoquiz.homework.purpose import PAGE_SUFFIXES, Purpose
from geoquiz.locale import check_language
from geoquiz.sets import QuestionSet
from geoquiz.sets.exchange import FORMATS, give_out, template
from geoquiz.study.homework import MODES
from geoquiz.table.feed import download
from geoquiz.ui.pages.page import Desk, Json, Page, file_stem
from geoquiz.ui.pages.shelves import shelves


def _ending(key: str) -> str:
    """Moodle looks into a file called .gift, and refuses one that seems to be a web page."""
    endings = {"kahoot": "-kahoot.xlsx", "gift": "-gift.txt", "qti": "-qti.zip"}
    return endings.get(key, FORMATS[key].suffix)


def formats(atlas: Atlas) -> list[list[str]]:
    return [[key, atlas.catalogue.t(form.name), _ending(key)] for key, form in FORMATS.items()]


def hand_over(question_set: QuestionSet, request: Json, desk: Desk) -> Json:
    """As a file in another format, or as pages to print."""
    stem, atlas = file_stem(question_set.title), desk.atlas
    if request["do"] == "print":
        from geoquiz.printing import PRINTS, printed

        check_choice("print", request["what"], PRINTS)
        if request.get("lang"):
            question_set = replace(question_set, lang=check_language(request["lang"]))
        return download(f"{stem}.html", printed(request["what"], question_set, atlas)) | {
            "printing": request["what"]
        }
    check_choice("format", key := request["format"], [*FORMATS, *PAGE_SUFFIXES])
    if key in PAGE_SUFFIXES:
        check_choice("mode", mode := request.get("mode", MODES[0]), MODES)
        content, losses = export(question_set, atlas, mode, Purpose(key == "scorm"), desk.database)
        return download(stem + PAGE_SUFFIXES[key], content) | {"notice": " ".join(losses)}
    from geoquiz.printing.pictured import on_a_picture  # with shapely

    content, losses = give_out(question_set, key, atlas, on_a_picture)
    return download(stem + _ending(key), content) | {"notice": " ".join(losses)}


class SetsPage(Page):
    name, is_for_teachers = "sets", True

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
