"""The teacher's classes, and the backup of everything."""

from contextlib import closing
from datetime import datetime
from importlib import import_module
from pathlib import PurePath
from threading import Thread

from geoquiz.records.backup import SUFFIX, back_up, opened
from geoquiz.records.classes import classes
from geoquiz.table.feed import download
from geoquiz.ui.pages.class_list import ClassListPage
from geoquiz.ui.pages.page import Desk, Json, Page


class ClassesPage(Page):
    name, is_for_teachers = "classes", True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        # pandas loads while the teacher chooses a class.
        Thread(target=import_module, args=["geoquiz.gradebook.report"], daemon=True).start()

    @property
    def address(self) -> dict[str, str]:
        return {"page": "classes"}

    def _backup(self, note: str = "") -> Json:
        name = f"geoquiz-{datetime.now():%Y-%m-%d-%H%M}{note}{SUFFIX}"
        return download(name, back_up(self.desk.database))

    def answer(self, request: Json, content: bytes) -> Json | None:
        database, t = self.desk.database, self.desk.atlas.catalogue.t
        match request:
            case {"do": "add_class", "name": str(name)}:  # which is a file's, if there is one
                title = (
                    str(request["title"]).strip() or PurePath(name).stem
                    if "title" in request
                    else name
                )
                return ClassListPage(self.desk, title, request, content).open()
            case {"do": "back_up"}:
                return self._backup()
            case {"do": "restore", "name": str(name)}:
                with closing(opened(content, name)) as restored:
                    before = self._backup("-before-restoring")
                    restored.copy_to(database)
                self.desk.reread_corrections()
                return before | {"told": t("Restored. What was here before has been downloaded.")}
        return None

    def state(self) -> Json:
        return {"classes": classes(self.desk.database)}
