"""Takes a window's requests to the right page, and gathers what its screen shows."""

import json
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any

from geoquiz.atlas.drawings import drawing_json
from geoquiz.atlas.glossary import glossary
from geoquiz.checks import check_choice
from geoquiz.locale import (
    N_,
    Messages,
    Refusal,
    best_language,
    catalogue,
    languages,
    second_language,
    teachers_languages,
)
from geoquiz.locale.profile import language_names, spoken
from geoquiz.maps.map import own_map_of
from geoquiz.questions.levels import USUAL_LEVEL
from geoquiz.records.backup import last_restore
from geoquiz.records.database import StorageError
from geoquiz.records.rooms import SavedRooms
from geoquiz.table import Table
from geoquiz.table.feed import failure
from geoquiz.ui.address import settings_in
from geoquiz.ui.pages.home import HomePage
from geoquiz.ui.pages.map_labels import labels_of
from geoquiz.ui.pages.page import Desk, Json, is_forgetful
from geoquiz.ui.pages.setup import SetupPage
from geoquiz.ui.pages.table import ElsewherePage, TablePage
from geoquiz.verbs import check_verb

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


@cache
def _messages(lang: str, teachers_lang: str) -> Messages:
    """A pupils' language lacks the few words for teachers that stand on pupils' screens."""
    own = catalogue(lang).messages
    return own if lang in teachers_languages() else catalogue(teachers_lang).messages | own


class Dashboard(Desk):
    def __init__(self, lang: str | None = None) -> None:
        super().__init__(lang)
        self.page = HomePage(self)
        self._last_restore: str | None = None

    def answer(self, request: Json, content: bytes = b"") -> Json:
        """Carries out a request. The reply holds what is said once: a notice, or a file."""
        try:
            check_verb(request.get("do"))
            self._check_page(request)
            reply = self._carry_out(request, content) or {}
            if request.get("do") == "restore":
                self._last_restore = last_restore(self.database)
        except StorageError as error:  # with no receipt, the browser keeps what was typed
            return failure(error, request, self.lang)
        except Exception as error:  # a widget's callback would lose it in silence
            reply = failure(error, request, self.lang)
        return reply | ({"receipt": request["receipt"]} if "receipt" in request else {})

    def drawing(self, key: str) -> bytes:
        """Returns a map's shapes, the "city names", or after "sketch " a set's picture."""
        with suppress(Refusal):
            if key.startswith("sketch "):
                from geoquiz.printing.sketch import sketch

                found = self.sets.named(key.removeprefix("sketch "), self.atlas)[1]
                return json.dumps(sketch(found, self.atlas)).encode()
            if key == "city names":
                return json.dumps(labels_of(self.atlas.maps["cities"])).encode()
            picture, atlas = key.partition("+")[0], self.atlas
            if own_map_of(picture):
                url = self.page.pictures.get(picture) or self.sets.picture(picture)
                atlas = atlas.carrying({picture: url or ""})
            return drawing_json(key, atlas)
        return b"null"

    def _check_page(self, request: Json) -> None:
        """Another window may have deleted what this one shows, or restored a backup."""
        with suppress(StorageError):  # whatever needs the database says what is wrong with it
            known, self._last_restore = self._last_restore, last_restore(self.database)
            if known not in (None, self._last_restore):
                self.go({"page": "classes"} if "class" in self.page.address else {})
                raise Refusal(
                    N_("A backup was restored in another window, so that page has closed.")
                )
            if request.get("do") not in ("hello", "go"):
                self.page.check()

    def state_or_home(self) -> tuple[Json, Json]:
        """Returns the state, and a reply that says why if the open page could not be shown."""
        try:
            return self.state(), {}
        except StorageError as error:
            return {}, failure(error, {}, self.lang)
        except Exception as error:
            self.page = HomePage(self)
            return self.state(), failure(error, {}, self.lang)

    def _carry_out(self, request: Json, content: bytes) -> Json | None:
        match request:
            case {"do": "hello", "languages": list(preferred), "query": dict(query)}:
                self.teachers_lang = best_language(preferred, teachers_languages())
                self.second_lang = second_language(request.get("second"))
                self.speak(self.chosen_lang or best_language(preferred))
                if "lang" in query:
                    self.speak(query["lang"])
                if query.keys() - {"lang"}:
                    self.go(query)
            case {"do": "go", "query": dict(query)}:
                self.go(query)
            case {"do": "speak", "lang": str(lang)}:
                self.speak(lang)
            case {"do": "speak", "second": second}:
                self.second_lang = second_language(second)
            case {"do": "export" | "print", "set": str(name)}:
                from geoquiz.ui.pages.sets import hand_over  # with every format

                return hand_over(self.sets.named(name, self.atlas)[1], request, self)
            case {"do": "import" | "paste"} if self.page.name != "import":
                self.page = _page("importing.ImportPage").of(self, request, content)
            case {"do": "copy_set", "set": str(name)}:
                copy = self.sets.named(name, self.atlas, USUAL_LEVEL)[1] if name else None
                stored = self.sets.add(copy) if copy else self.sets.blank()
                self.page = _page("editor.EditorPage")(self, stored)
            case _:
                return self.page.answer(request, content)
        return None

    def go(self, query: dict[str, str]) -> None:
        self.reread_corrections()
        if "edit" in query:
            self.page = _page("editor.EditorPage")(self, self.sets.open(query["edit"]))
        elif "freeze" in query:
            self.page = _page("freezing.FreezingPage")(self, query["freeze"])
        elif "drill" in query:
            self.page = _page("drill.DrillPage")(self, query)
        elif query.get("page") == "study" or "homework" in query:
            self.page = _page("study.StudyPage")(self, query)
        elif "class" in query:
            self.page = _page("one_class.ClassPage")(self, query)
        elif query.get("page") == "room" and "play" in query:
            self.page = setup = _page("room.RoomSetupPage")(self, query["play"])
            if "set" in query:
                setup.prefilled["set"] = self.sets.named(query["set"], self.atlas)[0]
            if "again" in query:
                setup.repeat(query["again"])
        elif "again" in query:
            self.page = setup = SetupPage(self, query.get("play", "flags"), {})
            setup.repeat(query["again"])
        elif "page" in query:
            check_choice("page", query["page"], [*PAGES, "study"])
            self.page = _page(PAGES[query["page"]])(self)
        elif "game" in query:
            if self.page.name == "table" and self.page.address.get("game") == query["game"]:
                return
            if SavedRooms(self.database).game_on_phones() == query["game"]:
                self.page = ElsewherePage(self, query["game"], on_phones=True)
            else:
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
        atlas, shown = self.atlas, self.page.state()
        offered = teachers_languages() if self.page.is_for_teachers else languages()
        return shown | {
            "page": self.page.name,
            "address": self.page.address,
            **spoken(self.lang, _messages(self.lang, self.teachers_lang)),
            "languages": language_names(offered),
            "pupils_languages": language_names(),
            "is_for_teachers": self.page.is_for_teachers,
            "glossary": glossary(shown, [self.lang], self.second_lang),
            "continents": {k: {"name": name} for k, name in atlas.continents.items()},
            "forgetful": is_forgetful(),
            "unsaved": self.trouble and self.trouble.told_in(self.lang),
        }
