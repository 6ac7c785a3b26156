"""A game of Conquest in the players' own words, on a small board that is easy to picture.

    nw — a — b — ne        Every value is 5, but in b, where it is 3.
    |    |   |    |        A boat joins nw and island, and a plane island and se.
    sw — c — d — se        Ana, Bo, Cy and Di are at home in nw, ne, se and sw.

Cards go by short names: M2, C3 and E1 are Actions, J2 a Justification of range 2, V+1 a Bonus on a
value and R-1 one on a range.
"""

from dataclasses import dataclass, replace

from geoquiz import Action, ConquestGame
from geoquiz.games import TEACHER

LAND = ["nw a", "a b", "b ne", "sw c", "c d", "d se", "nw sw", "a c", "b d", "ne se"]
LINKS = {"land": LAND, "boat": ["nw island"], "plane": ["island se"]}
COUNTRIES = dict(map(str.split, "nw CA,a FR,b DE,ne JP,sw PE,c KE,d IN,se AU,island IS".split(",")))
DOMAINS = {"M": "military", "C": "cultural", "E": "economic"}


def small_board():
    def linked(zone, pairs):
        return [
            other
            for pair in map(str.split, pairs)
            if zone in pair
            for other in pair
            if other != zone
        ]

    zones = {
        zone: {"name": zone.upper(), "countries": code}
        | dict.fromkeys(DOMAINS.values(), 3 if zone == "b" else 5)
        | {way: linked(zone, pairs) for way, pairs in LINKS.items()}
        for zone, code in COUNTRIES.items()
    }
    return {"homes": ["nw", "ne", "se", "sw"], "zones": zones}


def plain_deck(events):
    def cards(title, **fields):
        return {"title": title, "copies": 12, **fields}

    changes = {"value": (-2, -1, 1, 2), "range": (-1, 1)}
    return {
        "action": [
            cards(f"{d}{n}", domain=DOMAINS[d], power=n) for d in DOMAINS for n in (1, 2, 3)
        ],
        "justification": [cards(f"J{n}", range=n) for n in (1, 2, 3)],
        "bonus": [
            cards(f"{on[0].upper()}{n:+}", on=on, change=n) for on in changes for n in changes[on]
        ],
        "event": [{"title": "News", **event} for event in events],
    }


def table(events=(), seats=3, **settings):
    """Settings named Ana, Bo, Cy or Di are hands. The deck is stacked to give M1 after M1."""
    names = ["Ana", "Bo", "Cy", "Di"][:seats]
    hands = [settings.pop(name, "") for name in names]
    game = ConquestGame.new(names, seed=1, board=small_board(), deck=plain_deck(events), **settings)
    deck = list(range(len(game.state.setup.deck.cards)))

    def take(title):
        card = next(card for card in deck if game.state.card(card).title == title)
        return deck.pop(deck.index(card))

    hands = {
        seat: [take(title) for title in hand.split()]
        for seat, hand in zip(game.names, hands, strict=True)
    }
    state = game.state._replace(hands={s: tuple(h) for s, h in hands.items()}, deck=tuple(deck))
    return Table(replace(game, state=state))


@dataclass(frozen=True)
class Table:
    game: ConquestGame

    def __getattr__(self, name):
        return getattr(self.game, name)

    def seat(self, name):
        return next(seat for seat in self.view()["seats"] if seat["name"] == name)

    def hand(self, name):
        return [card["title"] for card in self.view(name)["hand"]]

    def card(self, name, title):
        return next(card["id"] for card in self.view(name)["hand"] if card["title"] == title)

    @property
    def player(self):
        return self.game.names[self.state.player]

    @property
    def targets(self):
        return {a.value for a in self.legal_actions(self.player) if a.kind == "target"}

    def why_not(self, zone, viewer=None):
        return self.view(viewer)["prospects"][zone]["why"]

    def rigged(self, **changes):
        return Table(replace(self.game, state=self.state._replace(**changes)))

    def does(self, who, kind, value=None):
        return Table(self.game.apply(Action(who, kind, value)))

    def lays(self, who, cards):
        game = self
        for title in cards.split():
            game = game.does(who, "add", game.card(who, title))
        return game

    def plan(self, **plans):
        """Everyone commits. Commas part the attacks, and whoever is not named passes."""
        game = self
        for name in self.scores:
            for attack in filter(None, plans.get(name, "").split(",")):
                game = game.lays(name, attack).does(name, "close")
            game = game.does(name, "commit")
        return game

    def aims(self, zone):
        return self.does(self.player, "target", zone)

    def settles(self):
        return self.does(TEACHER, "settle")

    def takes(self, zone):
        return self.aims(zone).settles()

    def plays(self, who, title, where):
        where = self.seat(where)["id"] if where in self.scores else where
        return self.does(who, "bonus", f"{self.card(who, title)} {where}")

    def others_stay(self):
        game = self
        while game.state.phase == "move":
            game = game.does(game.player, "move", game.seat(game.player)["pawn"])
        return game

    def next_round(self):
        return self.others_stay().does(TEACHER, "deal")
