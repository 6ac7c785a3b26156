"""What the dashboard shows and does, with no widget: requests come in, and a state goes out."""

import logging
import os
from collections import Counter
from datetime import datetime
from functools import cached_property
from typing import Any

from geoquiz.atlas import CONTINENTS, load_atlas
from geoquiz.games import Action
from geoquiz.games.shelf import game_called
from geoquiz.locale import (
    N_,
    Refusal,
    best_language,
    catalogue,
    check_language,
    language_name,
    languages,
)
from geoquiz.records.database import StorageError, database_path, open_database
from geoquiz.records.game_file import read_game, too_large, write_game
from geoquiz.records.saved_games import SavedGames, TakenOver
from geoquiz.table import Table
from geoquiz.ui.address import settings_in

log = logging.getLogger(__name__)

Json = dict[str, Any]

# On the lid of the box: one for each continent, and all quick to draw.
LID_FLAGS = ("CA", "BR", "ZA", "GR", "JP", "NZ")


class Dashboard:
    def __init__(self, lang: str | None = None) -> None:
        wanted = lang or os.environ.get("GEOQUIZ_LANG")
        self._lang = check_language(wanted) if wanted else None
        self.page = "home"  # or "setup", "table", "elsewhere"
        self.setting_up = ""
        self.prefilled: Json = {}
        self.table: Table | None = None
        self._trouble: StorageError | None = None

    @property
    def lang(self) -> str:
        return self._lang or "en"

    @cached_property
    def saved(self) -> SavedGames:
        """Opened on first use, since a kernel may be started long before its page."""
        database, self._trouble = open_database(database_path())
        return SavedGames(database)

    def answer(self, request: Json, content: bytes = b"") -> Json:
        """Carries out a request. The reply holds what is said once: a notice, or a file."""
        try:
            return self._carry_out(request, content) or {}
        except TakenOver:
            self.page = "elsewhere"
            return {}
        except Refusal as refusal:
            return {"notice": refusal.told_in(self.lang)}
        except Exception as error:  # a widget's callback would lose it in silence
            log.exception("The request %r failed", request.get("do"))
            message = N_("Something went wrong ({error}). The game is kept as it was.")
            return {"notice": catalogue(self.lang).t(message, error=repr(error))}

    def _carry_out(self, request: Json, content: bytes) -> Json | None:
        match request:
            case {"do": "hello", "languages": list(preferred), "query": dict(query)}:
                self._lang = self._lang or best_language(preferred)
                self.follow(query)
            case {"do": "speak", "lang": str(lang)}:
                self._lang = check_language(lang)
            case {"do": "home"}:
                self.page, self.table = "home", None
            case {"do": "setup", "game": str(key)}:
                self.open(key, {})
            case {"do": "start", "game": str(key), "settings": dict(settings)}:
                self.open(key, settings)
            case {"do": "resume", "id": str(game_id)}:
                self._sit_at(Table.resume(game_id, self.saved))
            case {"do": "delete", "id": str(game_id)}:
                self.saved.delete(game_id)
            case {"do": "load", "name": str(name), "too_large": oversized}:
                if oversized:
                    raise too_large(name)
                self._sit_at(Table.start(read_game(content, name), self.saved))
            case _ if self.table and self.page == "table":
                return self._at_the_table(self.table, request)
        return None

    def _at_the_table(self, table: Table, request: Json) -> Json | None:
        match request:
            case {"do": "act", "action": dict(fields)}:
                table.send(Action(**fields), allowed=table.people)
            case {"do": "ring", "move": int(move)}:
                table.ring(move)
            case {"do": "ping"}:
                table.check_owner()
            case {"do": "download"}:
                name = f"geoquiz-{table.game.key}-{datetime.now():%Y-%m-%d-%H%M}.json"
                return {"file": {"name": name, "text": write_game(table.game)}}
        return None

    def follow(self, query: dict[str, str]) -> None:
        """Goes where the page's address says."""
        if "lang" in query:
            self._lang = check_language(query["lang"])
        if self.table and query.get("game") == self.table.game_id:
            return
        if "game" in query:
            self._sit_at(Table.resume(query["game"], self.saved))
        elif query.keys() - {"lang"}:
            self.open(query.get("play", "flags"), settings_in(query))

    def open(self, key: str, settings: Json) -> None:
        """Starts a game if the settings name its players, and otherwise shows its set-up."""
        kind = game_called(key)
        # If the settings are refused, set-up is the place to correct them.
        self.page, self.setting_up, self.prefilled = "setup", key, settings
        if "names" in settings:
            self._sit_at(Table.start(kind.new(**settings), self.saved))

    def _sit_at(self, table: Table) -> None:
        self.page, self.table = "table", table

    def _unfinished(self) -> list[Json]:
        try:
            return self.saved.unfinished()
        except StorageError as trouble:
            self._trouble = trouble
            return []

    def _home(self) -> Json:
        atlas = load_atlas(self.lang)
        return {
            "unfinished": self._unfinished(),
            "lid": [{"picture": atlas[code].facts.flag.picture} for code in LID_FLAGS],
            "atlas_date": atlas.world.date,
        }

    def state(self) -> Json:
        """Everything on the screen. Only the keys that change are sent."""
        atlas = load_atlas(self.lang)
        sizes = Counter(facts.continent for facts in atlas.world.countries.values())
        state: Json = {
            "page": self.page,
            "lang": self.lang,
            "languages": {lang: language_name(lang) for lang in languages()},
            "messages": atlas.catalogue.messages,
            "plurals": atlas.catalogue.plural_forms,
            "continents": {
                key: {"name": atlas.catalogue.t(name), "flags": sizes[key]}
                for key, name in CONTINENTS.items()
            },
            "game_id": self.table and self.table.game_id,
            "forgetful": "BINDER_LAUNCH_HOST" in os.environ,
        }
        if self.page == "home":
            state |= self._home()
        elif self.page == "setup":
            state |= {"game": self.setting_up, "prefilled": self.prefilled}
        elif self.table and self.page == "table":
            state |= self.table.view(None, self.lang)
        return state | {"unsaved": self._trouble and self._trouble.told_in(self.lang)}
