"""A round's events, in words."""

from collections.abc import Mapping

from geoquiz.atlas import CONTINENTS, Atlas
from geoquiz.games.conquest.asking import worded
from geoquiz.games.conquest.deck import Happening
from geoquiz.games.conquest.entry import titled
from geoquiz.games.conquest.state import FACE_DOWN, State
from geoquiz.games.move import Event
from geoquiz.locale import N_, Catalogue, capitalised
from geoquiz.questions import question_from

DOMAIN_NAMES = {"military": N_("military"), "cultural": N_("cultural"), "economic": N_("economic")}


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−")


def effect(event: Happening, words: Catalogue) -> str:
    if event.closes:
        return words.t("No boat sails.") if event.closes == "boat" else words.t("No plane flies.")
    where = words.listed(words.t(CONTINENTS[key]) for key in event.continents)
    domain = capitalised(words.t(DOMAIN_NAMES[event.domain]))
    return words.t(
        "{domain} {change}: {where}.", domain=domain, change=signed(event.change), where=where
    )


def _message(event: Event) -> str:
    match event:
        case {"type": "revealed"}:
            return N_("{name} reveals a plan.")
        case {"type": "passed"}:
            return N_("{name} passes and draws 2 cards.")
        case {"type": "moved"} if event["zone"] != event["start"]:
            return N_("{name} moves: {zone}.")
        case {"type": "answered", "right": right}:
            return (
                N_("{name} answers rightly ({answer}): +1 power.")
                if right
                else N_("{name} answers wrongly. It was: {answer}.")
            )
        case {"type": "bonus", "on": _}:
            return N_("{name} plays “{card}”: range {change} for {rival}.")
        case {"type": "bonus"}:
            return N_("{name} plays “{card}”: {zone}, {domain} {change}.")
        case {"type": "spoiled"}:
            return N_("A Bonus stops the attack. {name} must choose again.")
        case {"type": "took", "beaten": None}:
            return N_("{name} takes {zone}, {domain}: +{points}.")
        case {"type": "took"}:
            return N_("Conflict! {name} beats {rival}, {power} to {held}: {zone}, {domain}.")
        case {"type": "stole", "card": card}:
            return (
                N_("{name} takes a card from {rival}.")
                if card == FACE_DOWN
                else N_("{name} takes “{card}” from {rival}.")
            )
        case {"type": "gave_up", "cause": cause}:
            return (
                N_("{name} has no token left for an attack.")
                if cause == "tokens"
                else N_("{name} gives an attack up.")
            )
        case {"type": "time_called"}:
            return N_("The teacher called time.")
    return ""


def told(event: Event, state: State, names: Mapping[str, str], atlas: Atlas) -> str:
    """One line, or nothing for an event that only the map shows."""
    words, beaten = atlas.catalogue, event.get("beaten") or {}
    zone, domain = state.setup.board.zones.get(event.get("zone", "")), event.get("domain")
    rival = beaten.get("seat") or event.get("on") or event.get("from", "")
    asked = worded(question_from(event["item"]), state, atlas) if "item" in event else None
    answer = " · ".join(asked.shown_answers) if asked else ""
    if asked and event["seat"] in state.bots and answer not in asked.prompt:
        answer = f"{asked.prompt} {answer}"  # which nobody has had the time to read
    return words.t(
        _message(event),
        name=names.get(event.get("seat", "")),
        rival=names.get(rival),
        zone=zone and titled(zone.name, words),
        domain=domain and words.t(DOMAIN_NAMES[domain]),
        points=zone and domain and zone.values[domain],
        card="card" in event and titled(state.card(event["card"]).title, words),
        change=signed(event.get("change", 0)),
        power=event.get("power"),
        held=beaten.get("power"),
        answer=answer,
    )
