"""A game's set-up. The form itself lives in the browser until the game starts."""

from collections import Counter

from geoquiz.bundle import CONQUEST
from geoquiz.formats.toml_file import read_toml
from geoquiz.games.conquest.setup import checked
from geoquiz.games.shelf import AnyGame, game_called
from geoquiz.maps import LEVELS
from geoquiz.questions.levels import suits
from geoquiz.sets import QuestionSet
from geoquiz.table import Table
from geoquiz.table.feed import download
from geoquiz.ui.pages.page import Desk, Json, Page
from geoquiz.ui.pages.shelves import shelves
from geoquiz.ui.pages.table import TablePage

PARTS = ("board", "deck")


class SetupPage(Page):
    name = "setup"

    def __init__(self, desk: Desk, key: str, prefilled: Json) -> None:
        super().__init__(desk)
        self.kind, self.prefilled = game_called(key), dict(prefilled)
        self.given_set: QuestionSet | None = self.prefilled.pop(
            "question_set", None
        )  # in a notebook
        self.parts: dict[str, tuple[str, Json]] = {}  # a teacher's own, with their files' names

    @property
    def address(self) -> dict[str, str]:
        chosen = {"set": self.prefilled["set"]} if "set" in self.prefilled else {}
        return {"play": self.kind.key, **chosen}

    def new_game(self, settings: Json) -> AnyGame:
        own = {part: fields for part, (_, fields) in self.parts.items()}
        settings = {**settings, **own, "atlas": self.desk.atlas}
        level = settings.pop("set_level", None)
        if name := settings.pop("set", None):
            settings["question_set"] = self.desk.sets.named(name, self.desk.atlas, level)[1]
        elif self.given_set:
            settings["question_set"] = self.given_set
        return self.kind.new(**settings)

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
