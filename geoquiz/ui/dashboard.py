"""Takes a window's requests to the right page, and gathers what its screen shows."""

import os
from collections import Counter
from importlib import import_module
from typing import Any

from geoquiz.atlas.pictures import specks
from geoquiz.games.settings import check_choice
from geoquiz.locale import best_language, check_language, language_name, languages
from geoquiz.table import Table
from geoquiz.table.feed import failure
from geoquiz.ui.address import settings_in
from geoquiz.ui.pages.home import HomePage
from geoquiz.ui.pages.page import Desk, Json
from geoquiz.ui.pages.sets import hand_over
from geoquiz.ui.pages.setup import SetupPage
from geoquiz.ui.pages.table import TablePage

PAGES = {
    "sets": "sets.SetsPage",
    "atlas": "corrections.CorrectionsPage",
    "room": "room.RoomPage",
    "explore": "explore.ExplorePage",
    "classes": "classes.ClassesPage",
}


def _page(name: str) -> Any:
    """Imported when first opened, so that a game pays for no other activity."""
    module, _, kind = name.partition(".")
    return getattr(import_module(f"geoquiz.ui.pages.{module}"), kind)


class Dashboard(Desk):
    def __init__(self, lang: str | None = None) -> None:
        super().__init__(lang)
        self.page = HomePage(self)

    def answer(self, request: Json, content: bytes = b"") -> Json:
        """Carries out a request. The reply holds what is said once: a notice, or a file."""
        try:
            return self._carry_out(request, content) or {}
        except Exception as error:  # a widget's callback would lose it in silence
            return failure(error, request, self.lang)

    def _carry_out(self, request: Json, content: bytes) -> Json | None:
        match request:
            case {"do": "hello", "languages": list(preferred), "query": dict(query)}:
                self.chosen_lang = self.chosen_lang or best_language(preferred)
                if "lang" in query:
                    self.chosen_lang = check_language(query["lang"])
                if query.keys() - {"lang"}:
                    self.go(query)
            case {"do": "go", "query": dict(query)}:
                self.go(query)
            case {"do": "speak", "lang": str(lang)}:
                self.chosen_lang = check_language(lang)
            case {"do": "export" | "print", "set": str(name)}:
                return hand_over(self.sets.named(name, self.atlas)[1], request, self.atlas)
            case {"do": "import" | "paste"} if self.page.name != "import":
                self.page = _page("importing.ImportPage").of(self, request, content)
            case {"do": "copy_set", "set": str(name)}:
                copy = self.sets.named(name, self.atlas)[1] if name else None
                stored = self.sets.add(copy) if copy else self.sets.blank()
                self.page = _page("editor.EditorPage")(self, stored)
            case _:
                return self.page.answer(request, content)
        return None

    def go(self, query: dict[str, str]) -> None:
        self.reread_corrections()
        if "edit" in query:
            self.page = _page("editor.EditorPage")(self, self.sets.open(query["edit"]))
        elif query.get("page") == "study" or "homework" in query:
            self.page = _page("study.StudyPage")(self, query)
        elif "class" in query:
            self.page = _page("one_class.ClassPage")(self, query)
        elif query.get("page") == "room" and "play" in query:
            self.page = _page("room.RoomSetupPage")(self, query["play"])
        elif "page" in query:
            check_choice("page", query["page"], [*PAGES, "study"])
            self.page = _page(PAGES[query["page"]])(self)
        elif "game" in query:
            if self.page.address.get("game") != query["game"]:
                self.page = TablePage(self, Table.resume(query["game"], self.saved))
        elif query.keys() - {"lang"}:
            key = query.get("play", "flags")
            self.open(key, settings_in(key, query))
        else:
            self.page = HomePage(self)

    def open(self, key: str, settings: Json) -> None:
        """Starts a game if the settings name its players, and otherwise shows its set-up."""
        # If the settings are refused, set-up is the place to correct them.
        self.page = setup = SetupPage(self, key, {k: v for k, v in settings.items() if k != "set"})
        if "set" in settings:
            setup.prefilled["set"] = self.sets.named(settings["set"], self.atlas)[0]
        if "names" in settings:
            setup.start(settings)

    def state(self) -> Json:
        """Everything on the screen. Only the keys that change are sent."""
        atlas = self.atlas
        words, sizes = atlas.catalogue, Counter(atlas[code].continent_key for code in atlas.in_play)
        return self.page.state() | {
            "page": self.page.name,
            "address": self.page.address,
            "lang": self.lang,
            "languages": {lang: language_name(lang) for lang in languages()},
            "messages": words.messages,
            "plurals": words.plural_forms,
            "continents": {
                k: {"name": name, "flags": sizes[k]} for k, name in atlas.continents.items()
            },
            "specks": specks(),
            "forgetful": "BINDER_LAUNCH_HOST" in os.environ,
            "unsaved": self.trouble and self.trouble.told_in(self.lang),
        }
