"""A game's set-up. The form itself lives in the browser until the game starts."""

from collections import Counter

from geoquiz.bundle import CONQUEST
from geoquiz.formats.toml_file import read_toml
from geoquiz.games.conquest.setup import checked
from geoquiz.games.flags.setup import countries_in_play
from geoquiz.games.shelf import AnyGame, game_called
from geoquiz.maps import LEVELS
from geoquiz.questions.levels import suits
from geoquiz.sets import QuestionSet
from geoquiz.table import Table
from geoquiz.table.feed import download
from geoquiz.ui.pages.again import settings_of, worth_keeping
from geoquiz.ui.pages.page import Desk, Json, Page
from geoquiz.ui.pages.shelves import shelves
from geoquiz.ui.pages.table import TablePage

PARTS = ("board", "deck")


class SetupPage(Page):
    name = "setup"

    def __init__(self, desk: Desk, key: str, prefilled: Json) -> None:
        super().__init__(desk)
        self.kind, self.prefilled = game_called(key), dict(prefilled)
        self.given_set: QuestionSet | None = self.prefilled.pop("question_set", None)
        desk.given_set = self.given_set or desk.given_set
        self.parts: dict[str, tuple[str, Json]] = {}  # a teacher's own, with their files' names
        self._again = ""

    def repeat(self, game_id: str) -> None:
        """Fills the form in as it was for that game."""
        game = self.desk.saved.read(game_id)
        if game.key != self.kind.key:
            return
        self._again, self.prefilled = game_id, settings_of(game)
        logged = game.log[0].events[0]["setup"]
        names = self.prefilled.pop("parts", {})
        self.parts = {part: (str(names[part]), logged[part]) for part in PARTS if part in names}
        self.given_set = self.desk.given_set if self.prefilled.pop("is_given", False) else None

    @property
    def address(self) -> dict[str, str]:
        if self._again:
            return {"play": self.kind.key, "again": self._again}
        chosen = {"set": self.prefilled["set"]} if "set" in self.prefilled else {}
        return {"play": self.kind.key, **chosen}

    def _set_in(self, settings: Json) -> QuestionSet | None:
        if name := settings.get("set"):
            return self.desk.sets.named(name, self.desk.atlas, settings.get("set_level"))[1]
        return self.given_set

    def new_game(self, settings: Json) -> AnyGame:
        own = {part: fields for part, (_, fields) in self.parts.items()}
        given = {key: value for key, value in settings.items() if key not in ("set", "set_level")}
        if found := self._set_in(settings):
            given["question_set"] = found
        given |= {**own, "atlas": self.desk.atlas}
        game = self.kind.new(**given)
        places = {name: place for place, name in enumerate(settings.get("names") or ())}
        chosen = worth_keeping(settings) | {
            "first_place": places.get(settings.get("first"), 0),
            "set": settings.get("set") and self.desk.sets.named(settings["set"], game.atlas)[0],
            "is_given": bool(self.given_set) and not settings.get("set"),
            "parts": {part: name for part, (name, _) in self.parts.items()},
        }
        return game.noting(chosen)

    def _printed(self, settings: Json) -> Json:
        """Returns the chosen deck and questions on paper, with the usual rules."""
        from geoquiz.printing import printed

        atlas, found = self.desk.atlas, self._set_in(settings)
        level = settings.get("school_level", "expert")
        if self.kind.key == "flags":
            codes = countries_in_play(atlas, settings.get("continents"), None, level)
            page = printed("cards", found or QuestionSet(countries=codes, level=level), atlas)
        else:
            own = {part: fields for part, (_, fields) in self.parts.items()}
            page = printed("conquest", found or QuestionSet(level=level), atlas, **own)
        what = "cards" if self.kind.key == "flags" else "conquest"
        return download(f"{self.kind.key}.html", page) | {"printing": what}

    def start(self, settings: Json) -> Json | None:
        game = self.new_game(settings)
        self.desk.page = TablePage(self.desk, Table.start(game, self.desk.saved))
        return None

    def answer(self, request: Json, content: bytes) -> Json | None:
        match request:
            case {"do": "start", "settings": dict(settings)}:
                # A page may send a file's content, and never a path on this machine.
                return self.start(
                    {key: value for key, value in settings.items() if key not in PARTS}
                )
            case {"do": "print", "settings": dict(settings)}:
                return self._printed(settings)
            case {"do": "copy_part", "part": part} if part in PARTS:
                return download(f"conquest-{part}.toml", (CONQUEST / f"{part}.toml").read_bytes())
            case {"do": "load_part", "part": part, "name": str(name)} if part in PARTS:
                self.parts[part] = name, checked(part, read_toml(content, name), name)
            case {"do": "drop_part", "part": str(part)}:
                self.parts.pop(part, None)
        return None

    def state(self) -> Json:
        parts = {part: name for part, (name, _) in self.parts.items()}
        atlas = self.desk.atlas
        countries = [atlas[code] for code in atlas.in_play]
        decks = {
            level: dict(
                Counter(c.continent_key for c in countries if suits(level, c.level, "country"))
            )
            for level in LEVELS
        }
        return {
            "decks": decks,
            "game": self.kind.key,
            "prefilled": self.prefilled,
            "parts": parts,
        } | {
            "sets": shelves(self.desk),
            "given_set": self.given_set and self.given_set.title,
        }
