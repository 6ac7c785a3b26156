"""A question in one language, which can judge an answer."""

from __future__ import annotations

from dataclasses import dataclass

from geoquiz.atlas import Atlas, Country
from geoquiz.locale import N_
from geoquiz.questions import typed
from geoquiz.questions.item import Item
from geoquiz.questions.labels import label, quantity, spellings

# {of_country} comes with its preposition and article: "du Pérou", "der Schweiz".
PROMPTS = {
    "country": N_("Which country has this flag?"),
    "capital": N_("What is the capital {of_country}?"),
    "currency": N_("What is the currency {of_country}?"),
    "language": N_("Which of these is an official language {of_country}?"),
    "religion": N_("What is the main religion {of_country}?"),
    "area": N_("About how large is the area {of_country}?"),
    "neighbour": N_("Which of these is a land neighbour {of_country}?"),
    "neighbour_count": N_("How many countries touch the borders {of_country}?"),
    "peak": N_("What is the highest point {of_country}?"),
    "altitude": N_("About how high is the highest point {of_country}?"),
    "coast": N_("Which of these describes the position {of_country}?"),
    "population": N_("About how large is the population {of_country}?"),
    "city": N_("Which of these is one of the main cities {of_country}?"),
    "export": N_("Which of these is one of the main exports {of_country}?"),
    "nearest_capital": N_("Which of these cities is closest to the capital {of_country}?"),
    "river": N_("Which of these is one of the rivers {of_country}?"),
    "sea": N_("Which of these washes the coast {of_country}?"),
    "line": N_("Which of these lines crosses the territory {of_country}?"),
}

CLOSE_ENOUGH = 0.2  # sources differ by as much


@dataclass(frozen=True)
class Verdict:
    correct: bool
    reason: str = ""  # "typo", "ambiguous" or "twin"
    message: str = ""

    @property
    def retry(self) -> bool:
        """Neither right nor wrong: the answer is ambiguous, or names the flag's twin."""
        return self.reason in ("ambiguous", "twin")

    def __bool__(self) -> bool:
        return self.correct


@dataclass(frozen=True, repr=False)
class Question:
    item: Item
    atlas: Atlas

    def __repr__(self) -> str:
        return f"<Question {self.prompt!r} {list(self.options)}>"

    @property
    def country(self) -> Country:
        return self.atlas[self.item.country]

    @property
    def topic(self) -> str:
        return self.item.topic

    @property
    def kind(self) -> str:
        return self.item.kind

    @property
    def prompt(self) -> str:
        name = self.atlas.names["country"][self.item.country]
        return self.atlas.catalogue.t(PROMPTS[self.kind], of_country=name.of, country=name.name)

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(label(option, self.atlas) for option in self.item.options)

    @property
    def answers(self) -> tuple[str, ...]:
        """The right option, then what else is right if typed."""
        rights = (self.item.answer, *self.item.also)
        return tuple(dict.fromkeys(label(option, self.atlas) for option in rights))

    def judge(self, answer: str, exact: bool = False) -> Verdict:
        """Judges a picked option or typed text. With `exact`, a typo is wrong."""
        answer = str(answer)
        if answer in self.options:
            return Verdict(answer == self.answers[0])
        if (value := quantity(self.item.answer)) is not None:
            margin = 0 if self.kind == "neighbour_count" else value * CLOSE_ENOUGH
            number = typed.read_number(answer)
            return Verdict(number is not None and abs(number - value) <= margin)
        named, typo = typed.read(answer, self._lexicons())
        if named & {self.item.answer, *self.item.also}:
            if len(named) > 1 and self.item.answer.startswith("country:"):
                return self.verdict("ambiguous")
            return self.verdict("typo") if typo and not exact else Verdict(not typo)
        twins = {f"country:{code}" for code in self.country.facts.flag.twins}
        return self.verdict("twin") if self.topic == "country" and named & twins else Verdict(False)

    def named(self, text: str) -> str:
        """The id of the one thing that a typed answer names, if there is one."""
        named = typed.read(text, self._lexicons()).options
        return min(named) if len(named) == 1 else ""

    def option_named(self, text: str) -> int | None:
        """Which option a typed answer amounts to, if any."""
        named = self.named(text)
        return self.item.options.index(named) if named in self.item.options else None

    def verdict(self, reason: str) -> Verdict:
        """A verdict with its reason in words. Those that allow a retry do not name the answer."""
        words = self.atlas.catalogue
        if reason == "typo":
            spelling = words.t("Mind the spelling: {answer}.", answer=" / ".join(self.answers[:3]))
            return Verdict(True, reason, spelling)
        if reason == "twin":
            tell = words.term(self.country.facts.flag.tell)
            twin = words.t(
                "That country’s flag is almost the same. {tell} Try once more.", tell=tell
            )
            return Verdict(False, reason, twin)
        return Verdict(False, reason, words.t("Two countries go by that name. Which one?"))

    def _lexicons(self) -> list[typed.Lexicon]:
        """Where to look a name up: among answers of its own kind, then among all places."""
        atlas = self.atlas.in_language("en")  # a lexicon holds every language, so one serves all
        kind = self.item.answer.partition(":")[0]
        if kind == "country":
            return [typed.lexicon(each, atlas) for each in ("country", "place", "city")]
        rights, offered = (
            typed.lexicon_of((option, spellings(option, atlas)) for option in options)
            for options in ((self.item.answer, *self.item.also), self.item.options)
        )
        return [rights, offered, typed.lexicon(kind, atlas), typed.lexicon("country", atlas)]
