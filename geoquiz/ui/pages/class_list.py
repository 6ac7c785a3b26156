"""A class list as it was read, shown before its pupils are added."""

from geoquiz.formats.reading import Reading, Wishes
from geoquiz.gradebook.class_list import ROLES, Pupils, read_list
from geoquiz.gradebook.matching import Matching
from geoquiz.locale import BadInput
from geoquiz.records.classes import Register, add_class, full_name
from geoquiz.ui.pages.page import Desk, Json, Page
from geoquiz.ui.pages.table_preview import PASTED, changed, table_preview


class ClassListPage(Page):
    name, is_for_teachers = "class_list", True

    def __init__(self, desk: Desk, into: Register | str, request: Json, content: bytes) -> None:
        """`into` is a class, or the name of a new one."""
        super().__init__(desk)
        self._into = full_name(into) if isinstance(into, str) else into
        self._is_pasted = "list" in request
        self._file = (
            desk.atlas.catalogue.t("Class list") if self._is_pasted else str(request.get("name"))
        )
        self._content = (
            str(request["list"]).encode(errors="replace") if self._is_pasted else content
        )
        self._read(Wishes(encoding=PASTED * self._is_pasted))

    def open(self) -> Json:
        """Names that were pasted alone, or with their identifiers, need no second look."""
        layout, reading = self._reading.layout, self._reading
        is_plain = not layout or (not layout.heading_row and layout.roles.count("name") == 1)
        if not (self._is_pasted and is_plain and not reading.notes):
            self.desk.page = self
        elif self._fault:
            raise self._fault
        else:
            self._keep()
        return {"done": True}

    def _read(self, wishes: Wishes) -> None:
        """A list that is refused can still be shown, so that its columns can be put right."""
        reading, pupils, fault = Reading(self._file, lang=self.desk.lang), Pupils(), None
        try:
            pupils = read_list(self._content, reading, wishes)
        except BadInput as cause:
            if not reading.layout:
                raise
            fault = cause
        self._wishes, self._reading, self._pupils, self._fault = wishes, reading, pupils, fault

    def _keep(self) -> None:
        database, into = self.desk.database, self._into
        register = Register(database, add_class(database, into)) if isinstance(into, str) else into
        before = {member.id for member in register.members()}
        if register.name is not None:  # or it was deleted in another window, which opening it says
            register.add(self._pupils)
        Matching(register).offer_to({member.id for member in register.members()} - before)
        self.desk.go({"class": str(register.class_id), "tab": "list"})

    @property
    def address(self) -> dict[str, str]:
        if isinstance(self._into, str):
            return {"page": "classes"}
        return {"class": str(self._into.class_id), "tab": "list"}

    def answer(self, request: Json, content: bytes) -> None:
        match request:
            case {"do": "reread", "wishes": dict(given)}:
                self._read(changed(self._wishes, self._reading.layout, given))
            case {"do": "keep"} if self._pupils:
                self._keep()

    def state(self) -> Json:
        reading, lang, words = self._reading, self.desk.lang, self.desk.atlas.catalogue
        notes = [*filter(None, [self._fault]), *reading.notes]
        return {
            **{"file": self._file, "pupils": self._pupils},
            "notes": [note.told_in(lang) for note in notes],
            "table": table_preview(reading, self._wishes, ROLES, words, self._is_pasted),
        }
