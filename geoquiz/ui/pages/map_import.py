"""A teacher's map as it was read, shown before it is kept."""

from collections.abc import Mapping
from dataclasses import replace

from geoquiz.formats.maps.reading import MapOptions, made, surveyed
from geoquiz.formats.reading import Wishes
from geoquiz.maps.own_map import with_fields
from geoquiz.questions.levels import USUAL_LEVEL
from geoquiz.questions.place_topics import FIELD
from geoquiz.sets import QuestionSet
from geoquiz.sets.question_set import LONGEST_TITLE
from geoquiz.stored import read_as
from geoquiz.ui.pages.editor import EditorPage
from geoquiz.ui.pages.importing import ImportPage
from geoquiz.ui.pages.map_labels import labels_of
from geoquiz.ui.pages.page import Desk, Json, Page

USUAL_COUNT = 20
SAMPLES = 3


class MapImportPage(Page):
    name, is_for_teachers = "map_import", True

    def __init__(self, desk: Desk, file: str, content: bytes) -> None:
        """From the editor, the map joins the set that is open."""
        super().__init__(desk)
        self._into = desk.page if isinstance(desk.page, EditorPage) else None
        self._file, self._content = file, content
        desk.on_progress(0.1)
        self._survey = surveyed(content, file)
        desk.on_progress(0.4)
        self._reading = made(self._survey, MapOptions(), desk.on_progress)
        self._shown = self._gathered()

    @property
    def address(self) -> dict[str, str]:
        return self._into.address if self._into else {"page": "sets"}

    @property
    def pictures(self) -> Mapping[str, str]:
        return self._reading.map.as_picture

    def _reread(self, changes: Json) -> None:
        options, survey = self._reading.options, self._survey
        if changes.get("layer", options.layer) != options.layer:
            options = MapOptions(layer=str(changes["layer"]))
            survey = surveyed(self._content, self._file, options.layer)
        given = options._asdict() | changes
        options = read_as(MapOptions, [given[field] for field in MapOptions._fields])
        self._reading, self._survey = made(survey, options, self.desk.on_progress), survey
        self._shown = self._gathered()

    def _keep(self, title: str, fields: list[str]) -> None:
        fields = [field for field in self._reading.map.fields if field in fields]
        found = QuestionSet.from_map(with_fields(self._reading.map, fields), ["locate", "name"])
        topics = (*found.topics, *(FIELD + field for field in fields))
        found = replace(found, topics=topics, level=USUAL_LEVEL, count=USUAL_COUNT)
        if self._into:
            self._into.take(found)
        found = replace(found, title=title[:LONGEST_TITLE].encode(errors="replace").decode())
        self.desk.page = self._into or EditorPage(self.desk, self.desk.sets.add(found))

    def answer(self, request: Json, content: bytes) -> None:
        match request:
            case {"do": "reread", "options": dict(changes)}:
                self._reread(changes)
            case {"do": "read_questions"}:
                wishes = Wishes(has_header=True)
                self.desk.page = ImportPage(
                    self.desk, self._file, self._content, wishes, self._into
                )
            case {"do": "keep", "title": str(title), "fields": list(fields)}:
                self._keep(title, fields)

    def _gathered(self) -> Json:
        own = self._reading.map

        def samples(field: str) -> str:
            texts = dict.fromkeys(each.fields.get(field) for each in self._survey.found[:50])
            return ", ".join(text[:30] for text in list(filter(None, texts))[:SAMPLES])

        return {
            **{"file": self._file, "title": own.title, "joins": bool(self._into)},
            **{"map": next(iter(own.as_picture)), "count": len(own), "labels": labels_of(own)},
            **{"options": self._reading.options._asdict(), "layers": self._survey.layers},
            "is_table": self._survey.is_table,
            "fields": [
                [field, samples(field), field in own.fields] for field in self._reading.fields
            ],
        }

    def state(self) -> Json:
        notes = [note.told_in(self.desk.lang) for note in self._reading.notes]
        return {"map_read": self._shown, "map_notes": notes}
