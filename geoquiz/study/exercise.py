"""A card put as a question, with as many options as its pupil needs, and how it is judged."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from geoquiz.atlas import Atlas, Country
from geoquiz.atlas.globe import distance_km
from geoquiz.questions import Item, Question, Verdict, marking, posing, topics
from geoquiz.questions.fairness import Offer, shuffled, wrong_options
from geoquiz.study.cards import Card, card_of

MOST_OPTIONS = 6
PINS_APART_KM = 350


class Exercise(NamedTuple):
    card: Card
    item: Item
    mode: str

    @classmethod
    def of(cls, item: Item, atlas: Atlas) -> "Exercise":
        """As a quiz would ask it."""
        return cls(card_of(item), item, marking.mode_of(posing.posed(item, atlas)))

    @property
    def choices(self) -> int:
        return len(self.item.options) if self.mode == "options" else 0

    def judge(self, text: str, atlas: Atlas) -> Verdict:
        if not text.strip():
            return Verdict(False)
        if self.item.own or self.mode == "map":
            return marking.judge(posing.posed(self.item, atlas), text, atlas)
        if self.mode == "typed":
            return Question(self.item, atlas).judge(text)
        return Verdict(text == str(self.item.right))

    def confusion(self, text: str, atlas: Atlas) -> str:
        """What a wrong answer took it for. What a pupil typed is never kept."""
        item = self.item
        if self.mode == "options" and text in map(str, range(len(item.options))):
            return "text:" * bool(item.own) + item.options[int(text)]
        if self.mode == "map" and (point := marking.read_point(text)):
            return f"country:{hit.code}" if (hit := atlas.at(*point)) else ""
        return Question(item, atlas).named(text) if self.mode == "typed" and not item.own else ""


def _spaced(country: Country, codes: Sequence[str]) -> list[str]:
    """Pins that lie on top of each other cannot be told apart."""
    kept = [country]
    for other in (country.atlas[code] for code in codes):
        if all(distance_km(other.facts.middle, k.facts.middle) > PINS_APART_KM for k in kept):
            kept.append(other)
        if len(kept) > 2 * MOST_OPTIONS:
            break
    return [each.code for each in kept[1:]]


def _offer(
    kind: str, country: Country, confused: list[str], among: Collection[str], rng: Random
) -> Offer:
    """The pupil's own confusions first, then look-alikes for a flag and neighbours for a place."""
    atlas = country.atlas
    confused = [code for code in confused if code in atlas and code not in atlas.world.left_out]
    if kind == "capital":
        usual = topics.capital(country, rng)
        apart = (
            atlas[code]
            for code in confused
            if distance_km(atlas[code].position, country.position) > topics.SAME_CITY_KM
        )
        return usual._replace(wrong=[*map(topics.capital_of, apart), *usual.wrong])
    if kind in ("country", "flag"):
        usual = topics.flag(country, rng, among)
        return usual._replace(wrong=[*(f"country:{code}" for code in confused), *usual.wrong])
    near = [other.code for other in topics.nearby(country)]
    neighbours = [code for code in near if code in country.neighbours]
    codes = list(dict.fromkeys([*confused, *shuffled(neighbours, rng), *shuffled(near, rng, 6)]))
    codes = _spaced(country, codes) if kind == "locate" else codes
    return Offer(f"country:{country.code}", [f"country:{code}" for code in codes])


def exercise(
    card: Card, choices: int, confused: list[str], among: Collection[str], atlas: Atlas, rng: Random
) -> Exercise:
    """With 0 `choices` it is typed or pointed at, where the card allows that."""
    if card.own:
        return Exercise.of(posing.own_item(card.question, rng), atlas)._replace(card=card)
    if card.kind == "locate" and not choices:
        return Exercise(card, posing.locate_item(card.country), "map")
    mode = "options" if choices or card.kind == "flag" else "typed"
    offer = _offer(card.kind, atlas[card.country], confused, among, rng)
    counts = range((choices or MOST_OPTIONS) - 1, 0, -1)
    wrong = next(filter(None, (wrong_options(offer, atlas, count) for count in counts)))
    options = shuffled([offer.right, *wrong], rng)
    right = options.index(offer.right)
    item = Item(card.kind, card.kind, card.country, tuple(options), right, offer.also)
    return Exercise(card, item, mode)
