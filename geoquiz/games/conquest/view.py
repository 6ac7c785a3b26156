"""A seat's sight of a game of Conquest, as JSON in one language."""

from collections.abc import Iterable, Mapping

from geoquiz.atlas import Atlas
from geoquiz.games.conquest import history, indicators, planner, reach
from geoquiz.games.conquest.asking import worded
from geoquiz.games.conquest.choices import HAND_LIMIT
from geoquiz.games.conquest.entry import titled
from geoquiz.games.conquest.indicators import DOMAINS
from geoquiz.games.conquest.prospects import futile, in_view, prospects
from geoquiz.games.conquest.state import Attack, State
from geoquiz.games.move import View
from geoquiz.locale import Catalogue
from geoquiz.questions import question_from

HISTORY_LINES = 14
MOST_GUIDED_ROUNDS = 5
KIND_ORDER = ("justification", "action", "bonus")


def _zones(state: State, atlas: Atlas) -> View:
    return {
        key: {
            "name": titled(zone.name, atlas.catalogue),
            "countries": list(zone.countries),
            "at": list(zone.at),
            "values": dict(zone.values),
            "figures": {d: indicators.figure(zone.countries, d, atlas) for d in DOMAINS},
            "years": {d: indicators.years(zone.countries, d, atlas) for d in DOMAINS},
            "links": {way: list(linked) for way, linked in zone.links.items()},
        }
        for key, zone in state.setup.board.zones.items()
    }


def _cards(state: State, cards: Iterable[int], words: Catalogue) -> list[View]:
    def order(number: int) -> tuple[int, str, int, int]:
        card = state.card(number)
        return KIND_ORDER.index(card.kind), card.domain, card.amount, number

    return [
        {"id": number, **card._asdict(), "title": titled(card.title, words)}
        for number in sorted(cards, key=order)
        if (card := state.card(number))
    ]


def _attack(state: State, seat: str, attack: Attack, words: Catalogue) -> View:
    force = reach.force_of(state, seat, attack)
    return {"cards": _cards(state, attack.cards, words), "note": attack.note, **force._asdict()}


def _events(state: State, numbers: Iterable[int], words: Catalogue) -> list[View]:
    events = (state.setup.deck.events[number] for number in numbers)
    return [
        {
            "title": titled(e.title, words),
            "effect": history.effect(e, words),
            "sign": e.closes or e.domain,
        }
        for e in events
    ]


def _shifts(state: State) -> dict[str, int]:
    """How far each changed value is from the printed one."""
    return {
        f"{key} {domain}": shift
        for key, zone in state.setup.board.zones.items()
        for domain in DOMAINS
        if (shift := reach.value(state, key, domain) - zone.values[domain])
    }


def _aim(state: State) -> View | None:
    if state.phase != "respond":
        return None
    force = reach.force_of(state, state.player, state.attack, state.target)
    aimed = next(event for event in reversed(state.history) if event["type"] == "aimed")
    needs = reach.needed(state, state.player, state.target, force.domain)
    return {
        "zone": state.target,
        "route": list(aimed["route"]),
        "power": force.power,
        "needs": needs,
        "steps": len(aimed["route"]) - 1,
        "range": force.range,
    }


def _plays(state: State) -> list[View]:
    """The latest moves that the map acts out."""
    return [
        {"number": number, "type": event["type"], "seat": event["seat"]}
        | {
            "zone": event.get("zone"),
            "domain": event.get("domain"),
            "from": event.get("from"),
            "conflict": bool(event.get("beaten")),
        }
        for number, event in list(enumerate(state.history))[-3:]
        if event["type"] in ("took", "stole", "spoiled", "bonus")
    ]


def _answered(state: State, atlas: Atlas) -> View | None:
    """Returns the last question that a person has answered this round."""
    events = (e for e in reversed(state.history) if e["type"] == "answered")
    if not (event := next((e for e in events if e["seat"] not in state.bots), None)):
        return None
    asked = worded(question_from(event["item"]), state, atlas)
    is_drawn = asked.mode in ("map", "parts")  # words alone would not show its answer
    return {
        **{"seat": event["seat"], "right": event["right"], "text": asked.prompt},
        **{"answer": " · ".join(asked.shown_answers), "explanation": asked.explanation},
        "solved": {"question": asked.view(), "solution": asked.solution()} if is_drawn else None,
    }


def _is_guided(state: State) -> bool:
    """The guide stays until every person has seen a round through in which they took a zone."""
    seasoned = {token.seat for token in state.tokens.values() if token.round < state.round}
    is_new = not seasoned >= set(state.setup.seats) - set(state.bots)
    return state.setup.guided and is_new and state.round <= MOST_GUIDED_ROUNDS and not state.ending


def _own(state: State, seat: str | None, words: Catalogue) -> View:
    if seat not in state.hands or not seat:
        return {"hand": None, "plan": [], "draft": None, "hint": [], "futile": []}
    hint: tuple[int, ...] = ()
    if _is_guided(state) and state.phase == "plan" and not state.plans[seat]:
        chain = planner.start(state, seat)
        strikes = planner.strikes(state, chain._replace(hand=(*chain.hand, *state.laid(seat))))
        best = max(strikes, key=lambda strike: (strike.points, -strike.power), default=None)
        hint = best.cards if best else ()
    return {
        "hand": _cards(state, state.hands[seat], words),
        "plan": [_attack(state, seat, attack, words) for attack in state.plans[seat]],
        "draft": _attack(state, seat, state.drafts[seat], words),
        "hint": list(hint),
        "futile": futile(state, seat) if state.phase == "plan" else [],
    }


def view(state: State, seat: str | None, names: Mapping[str, str], atlas: Atlas) -> View:
    """`state` has been through `seen_by`, and so holds nothing that the seat may not know."""
    words, setup, scores = atlas.catalogue, state.setup, state.scores
    player = state.player if state.phase in ("target", "question", "respond", "move") else None
    lights = prospects(state, seat if seat in state.hands else None, words)
    lines = [
        {
            "seat": event.get("seat"),
            "text": history.told(event, state, names, atlas),
            "is_conflict": bool(event.get("beaten")),
        }
        for event in state.history
    ]
    return _own(state, seat, words) | {
        "phase": state.phase,
        "round": state.round,
        "first": state.first,
        "player": player,
        "waiting": list(state.waiting),
        "ending": state.ending,
        "guided": _is_guided(state),
        "hand_limit": HAND_LIMIT,
        "seats": [
            {
                **{"id": each, "name": names[each], "bot": state.bots.get(each)},
                **{"score": scores[each], "home": setup.homes[each], "pawn": state.pawns[each]},
                **{"tokens": state.tokens_left(each), "cards": len(state.hands[each])},
                "range": state.ranges.get(each, 0),
            }
            for each in setup.seats
        ],
        "zones": _zones(state, atlas),
        "held": {" ".join(spot): token.seat for spot, token in state.tokens.items()},
        "contested": {
            " ".join(spot): token.power
            for spot, token in state.tokens.items()
            if player and token.round == state.round
        },
        "shifts": _shifts(state),
        "closed": list(reach.closed_ways(state)),
        "events": _events(state, state.events, words),
        "next_events": _events(state, state.next_events, words),
        "attacks": [_attack(state, player, a, words) for a in state.plans[player]]
        if player
        else [],
        "prospects": lights,
        "in_view": in_view(state, seat, lights),
        "aim": _aim(state),
        "asked_for": state.target if state.question else None,
        "question": state.question and worded(state.question, state, atlas).view(),
        "answered": _answered(state, atlas),
        "know_your_target": setup.know_your_target,
        "tokens_each": setup.tokens,
        "plays": _plays(state),
        "history": [line for line in lines if line["text"]][-HISTORY_LINES:],
        "winners": [s for s in setup.seats if state.is_over and scores[s] == max(scores.values())],
    }
