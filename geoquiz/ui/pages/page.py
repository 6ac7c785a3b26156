"""What every page is, and what the pages of one window share."""

import os
import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from geoquiz.atlas import Atlas, load_atlas
from geoquiz.atlas.corrections import Corrections
from geoquiz.games.own_bots import OwnBot
from geoquiz.locale import SOURCE_LANGUAGE, check_language, teachers_languages
from geoquiz.records.database import Database, StorageError, database_path, open_database
from geoquiz.records.saved_games import SavedGames
from geoquiz.records.teacher import SavedSets, read_corrections
from geoquiz.sets import QuestionSet

Json = dict[str, Any]


class Desk:
    """One window's language, its storage, and the page that is open."""

    page: "Page"

    def __init__(self, lang: str | None) -> None:
        wanted = lang or os.environ.get("GEOQUIZ_LANG")
        self.chosen_lang = check_language(wanted) if wanted else None
        self.teachers_lang, self.second_lang = SOURCE_LANGUAGE, ""
        self.trouble: StorageError | None = None
        self.own_bots: list[OwnBot] = []
        self.given_set: QuestionSet | None = None  # by a notebook
        self.on_progress: Callable[[float], object] = bool  # of a slow request, from 0 to 1

    def go(self, query: dict[str, str]) -> None:
        """Opens the page that an address names."""
        raise NotImplementedError

    def speak(self, lang: str) -> None:
        self.chosen_lang = check_language(lang)
        if self.chosen_lang in teachers_languages():
            self.teachers_lang = self.chosen_lang

    @property
    def lang(self) -> str:
        chosen, page = self.chosen_lang or SOURCE_LANGUAGE, getattr(self, "page", Page)
        is_lacking = page.is_for_teachers and chosen not in teachers_languages()
        return self.teachers_lang if is_lacking else chosen

    @property
    def atlas(self) -> Atlas:
        return load_atlas(self.lang).with_corrections(self.corrections)

    @cached_property
    def corrections(self) -> Corrections:
        """Read again whenever a page is opened, since another window may have changed them."""
        try:
            return read_corrections(self.database)
        except StorageError as trouble:
            self.trouble = trouble
            return {}

    def reread_corrections(self) -> None:
        vars(self).pop("corrections", None)

    @property
    def sets(self) -> SavedSets:
        return SavedSets(self.database)

    @property
    def why_no_room(self) -> str | None:
        t = self.atlas.catalogue.t
        if is_forgetful() or "JUPYTERHUB_USER" in os.environ:
            return t(
                "Phones cannot reach a room on Binder or a hub."
                " Start geoquiz on a computer in the classroom."
            )
        if "GEOQUIZ_ROOM_SECRET" not in os.environ:
            return t("A notebook cannot hold a room. Start the geoquiz command on this computer.")
        if not self.database.path and self.trouble:
            cause = self.trouble.told_in(self.lang)
            return t("A room must be able to store every answer. {cause}", cause=cause)
        return None

    @cached_property
    def database(self) -> Database:
        """Opened on first use, since a kernel may be started long before its page."""
        database, self.trouble = open_database(database_path())
        return database

    @property
    def saved(self) -> SavedGames:
        return SavedGames(self.database)


class Page:
    name: str
    is_for_teachers = False  # and so in one of their languages

    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    @property
    def address(self) -> dict[str, str]:
        """The query that brings a reload back here."""
        return {}

    @property
    def pictures(self) -> Mapping[str, str]:
        """A teacher's own, by the keys that the state gives."""
        return {}

    def check(self) -> None:
        """Raises, having opened another page, if what this one is about has been deleted."""

    def answer(self, request: Json, content: bytes) -> Json | None:
        """Carries out a request. The reply holds what is said once, such as a file."""
        return None

    def state(self) -> Json:
        return {}


def file_stem(title: str, otherwise: str = "geoquiz") -> str:
    return re.sub(r"[^\w ,'’-]+", "", title).strip() or otherwise


def is_forgetful() -> bool:
    """Whether this is Binder, which destroys every file soon after its user leaves."""
    return "BINDER_LAUNCH_HOST" in os.environ
