"""What was read from a file or from pasted text, shown before it is kept."""

from collections.abc import Mapping
from dataclasses import replace

from geoquiz.formats import pairs
from geoquiz.formats.map_headings import is_map
from geoquiz.formats.reading import Wishes
from geoquiz.formats.tables import ROLES
from geoquiz.locale import N_
from geoquiz.locale.profile import profile
from geoquiz.sets import QuestionSet
from geoquiz.sets.choices import as_capitals, countries_of, with_options, worded
from geoquiz.sets.exchange import take_in
from geoquiz.ui.pages.editor import EditorPage
from geoquiz.ui.pages.page import Desk, Json, Page
from geoquiz.ui.pages.table_preview import PASTED, changed, table_preview

SHOWN = 50


class ImportPage(Page):
    name, is_for_teachers = "import", True

    def __init__(
        self, desk: Desk, file: str, content: bytes, wishes: Wishes, into: EditorPage | None
    ) -> None:
        super().__init__(desk)
        self.file, self.content, self.into = file, content, into
        self.as_choices, self.wording, self.tied = True, "", True
        self.wishes, self._is_pasted = wishes, bool(wishes.encoding)
        self.found, self.reading = take_in(content, file, self.wishes, desk.lang)

    @classmethod
    def of(cls, desk: Desk, request: Json, content: bytes) -> Page:
        """From the editor, the questions join the set that is open."""
        name = request.get("name") or desk.atlas.catalogue.t("Pasted questions")
        if not (request.get("is_map") or is_map(content, name)):
            wishes = Wishes(None, request.get("separator", ""), request.get("card_separator", ""))
            wishes = wishes._replace(encoding=PASTED * (request["do"] == "paste"))
            into = desk.page if isinstance(desk.page, EditorPage) else None
            if (page := cls(desk, name, content, wishes, into)).reading.format != "map":
                return page
        from geoquiz.ui.pages.map_import import MapImportPage  # with shapely

        return MapImportPage(desk, name, content)

    @property
    def address(self) -> dict[str, str]:
        return self.into.address if self.into else {"page": "sets"}

    @property
    def pictures(self) -> Mapping[str, str]:
        return self.found.pictures

    @property
    def made(self) -> QuestionSet:
        if not self.reading.preview:
            return self.found
        read, atlas = self.found.questions, self.desk.atlas
        codes = countries_of(read, atlas) if self.tied else []
        questions = [replace(q, place=c) for q, c in zip(read, codes, strict=False)] or list(read)
        questions = (
            worded(questions, self.wording) if self.wording else as_capitals(questions, atlas)
        )
        return replace(
            self.found, questions=tuple(with_options(questions) if self.as_choices else questions)
        )

    def answer(self, request: Json, content: bytes) -> None:
        match request:
            case {"do": "reread", "wishes": dict(given)}:
                wishes = changed(self.wishes, self.reading.layout, given)
                self.found, self.reading = take_in(self.content, self.file, wishes, self.desk.lang)
                self.wishes = wishes
            case {"do": "shape", "as_choices": bool(as_choices), "wording": str(wording)}:
                self.as_choices, self.wording = as_choices, wording[:200]
                self.tied = bool(request.get("tied", True))
            case {"do": "keep", "title": str(title)}:
                if self.into:
                    self.into.take(self.made)
                self.desk.page = self.into or EditorPage(
                    self.desk, self.desk.sets.add(replace(self.made, title=title[:80]))
                )

    def _joining_notes(self, made: QuestionSet) -> list[str]:
        """A set has one list of topics and one language, which two joined sets must share."""
        if not self.into or not made.countries:
            return []
        t, joined = self.desk.atlas.catalogue.t, self.into.set.joined_by(made)
        notes = []
        if self.into.set.countries and set(made.topics) != set(self.into.set.topics):
            notes.append(t("The topics of both sets will be asked about the countries of both."))
        if made.lang and made.lang != joined.lang:
            message = N_("The file asks in {theirs}, and this set in {ours}, which is kept.")
            notes.append(t(message, theirs=profile(made.lang).name, ours=profile(joined.lang).name))
        return notes

    def state(self) -> Json:
        made, reading, atlas, lang = self.made, self.reading, self.desk.atlas, self.desk.lang
        rows = [
            {
                "prompt": q.prompt[:200],
                "answers": q.worded(atlas.carrying(made.pictures)).shown_answers,
                "options": list(q.options),
                "picture": q.picture,
            }
            for q in made.finished[:SHOWN]
        ]
        count = made.sizes["questions"]
        if self.into:
            count = (
                self.into.set.joined_by(made).sizes["questions"] - self.into.set.sizes["questions"]
            )
        imported = {
            **{"file": self.file, "title": made.title, "joins": bool(self.into), "rows": rows},
            "can_keep": bool(made.sizes["questions"]),
            **{"count": count, "skipped": len(reading.skipped)},
            "skips": [
                [where.told_in(lang), why.told_in(lang)]
                for where, why in reading.skipped[: 10 * SHOWN]
            ],
            "of_countries": bool(reading.preview and countries_of(self.found.questions, atlas)),
            "notes": [note.told_in(lang) for note in reading.notes] + self._joining_notes(made),
            **{"of_pairs": bool(reading.preview), "has_columns": bool(reading.columns)},
            **{"lacks_right": reading.lacks_right, "first_is_right": self.wishes.first_is_right},
        }
        roles = pairs.ROLES if reading.format == "anki" else ROLES
        table = table_preview(reading, self.wishes, roles, atlas.catalogue, self._is_pasted)
        return {"imported": imported, "table": table}
