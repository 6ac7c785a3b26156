"""Bots for Flags. A bot sees its own view, and remembers part of the atlas as a pupil would."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from geoquiz.atlas import Atlas, Country
from geoquiz.games.move import Choice, Plan, View
from geoquiz.maps.globe import distance_km
from geoquiz.questions import Question
from geoquiz.questions.draw import draw_about
from geoquiz.questions.question import OWN


class Strength(NamedTuple):
    knows: float  # the share of the atlas that it remembers
    picks_well: float  # how often it looks for a flag that it knows


STRENGTHS = {
    "beginner": Strength(0.3, 0.1),
    "regular": Strength(0.55, 0.4),
    "expert": Strength(0.88, 0.8),
}

# Seconds, so that people can follow. A card's back needs reading, and a verdict may be overruled.
PACE = {"pick": 4.0, "answer": 2.5, "choose": 1.5, "buzz": 2.0}
BUZZ_AFTER_PEOPLE = 6.0
PICK_AFTER_A_MISS = 10.0


@lru_cache(maxsize=8)
def _by_picture(atlas: Atlas) -> dict[str, Country]:
    return {country.facts.flag.picture: country for country in atlas.values()}


class Bot:
    def __init__(self, view: View, strength: str, atlas: Atlas, seed: str) -> None:
        self.view, self.seed = view, seed
        self.atlas = atlas.in_language(view["lang"])
        self.strength = STRENGTHS[strength]
        self.can = view["actions"][view["you"]]
        self.rng = Random(f"{seed} {view['prompt']}")

    def knows(self, country: Country, kind: str) -> bool:
        """The same all game long, like a memory."""
        return Random(f"{self.seed} {country.code} {kind}").random() < self.strength.knows

    @property
    def country(self) -> Country:
        turn = self.view["turn"]
        if turn["country"]:
            return self.atlas[turn["country"]["code"]]
        return _by_picture(self.atlas)[turn["flag"]["picture"]]

    def pick(self) -> Choice:
        slots = self.can["pick"]
        if self.rng.random() < self.strength.picks_well:
            flags = {s: _by_picture(self.atlas)[self.view["board"][s]["picture"]] for s in slots}
            lit = next(s["pawns"] for s in self.view["seats"] if s["id"] == self.view["you"])
            known = [slot for slot in slots if self.knows(flags[slot], "country")]
            slots = [s for s in known if flags[s].continent_key not in lit] or known or slots
        return Choice("pick", self.rng.choice(slots))

    def _recalled(self, kind: str) -> Question | None:
        """The question as the bot would set it itself, which holds what it takes to be right."""
        is_known = kind != OWN and self.knows(self.country, kind)
        drawn = draw_about(self.country, kind, self.atlas, self.rng) if is_known else None
        return drawn and drawn.worded(self.atlas)

    def _is_right(self, recalled: Question, option: str, options: list[str]) -> bool:
        if recalled.subject != "nearest_capital":
            return recalled.judge(option, exact=True).correct
        offered = [other for other in self.atlas.values() if other.capitals[0] in options]
        here = self.country.position
        nearest = min(offered, key=lambda c: distance_km(here, c.position), default=None)
        return bool(nearest and option == nearest.capitals[0])

    def answer(self) -> Choice:
        asked = self.view["turn"]["question"]
        recalled = self._recalled(asked["kind"])
        if "joker" in self.can and self.strength.knows > 0.5:
            return Choice("joker", self.can["joker"][0])
        if recalled and asked["mode"] == "map":
            return Choice("type", recalled.right_response.text)
        if "type" in self.can:
            return Choice("type", recalled.answers[0]) if recalled else Choice("pass")
        options, indexes = asked["options"], self.can["answer"]
        right = [p for p in indexes if recalled and self._is_right(recalled, options[p], options)]
        return Choice("answer", self.rng.choice(right or indexes))

    def choose(self) -> Choice:
        # With guesses counted, +3 against −2 pays from about half the atlas up.
        if "joker" in self.can and self.strength.knows > 0.5:
            return Choice("joker", self.can["joker"][0])
        return Choice("capital" if "capital" in self.can else "fact")

    def buzz(self) -> Choice:
        kind = self.view["turn"]["question"]["kind"]
        sure = kind != OWN and self.knows(self.country, kind)
        return Choice("buzz" if sure else "decline")

    def plan(self) -> Plan:
        phase = self.view["phase"]
        if phase == "round_over":
            # People read the score for as long as they like, and then deal.
            return Plan(Choice("deal"), float("inf"))
        choose = {
            "pick": self.pick,
            "answer": self.answer,
            "choose": self.choose,
            "buzz": self.buzz,
        }
        people = {seat["id"] for seat in self.view["seats"] if not seat["bot"]}
        polite = phase == "buzz" and people & set(self.view["turn"]["buzzers"])
        verdicts = (self.view["turn"] or {}).get("verdicts", ())
        # A miss on the map has had its own pause.
        misses = (v for v in verdicts if v["outcome"] == "wrong" and v["topic"] != "locate")
        if phase == "pick" and any(miss["seat"] in people for miss in misses):
            return Plan(self.pick(), PICK_AFTER_A_MISS)
        return Plan(
            choose[phase](), (BUZZ_AFTER_PEOPLE if polite else PACE[phase]) + self.rng.random() / 2
        )
