"""What each actor may do now, and why not. docs/teachers/conquest.md numbers the rules."""

from collections.abc import Iterable

from geoquiz.games.conquest import reach
from geoquiz.games.conquest.entry import titled
from geoquiz.games.conquest.indicators import DOMAINS
from geoquiz.games.conquest.state import Attack, State
from geoquiz.games.move import CLOCK, TEACHER, Choice, IllegalAction
from geoquiz.locale import N_, catalogue

RESPOND_SECONDS = 5
HAND_LIMIT = 16
BONUS_PHASES = ("plan", "target", "respond", "move")  # C20


def countdown(state: State) -> int:
    return RESPOND_SECONDS if state.phase == "respond" else 0


def misfit(state: State, cards: Iterable[int]) -> str | None:
    """Why these cards cannot be part of one attack (C7)."""
    kinds = [state.card(card) for card in cards]
    if any(card.kind == "bonus" for card in kinds):
        return N_("A Bonus is played face up, and is no part of an attack.")
    if sum(card.kind == "justification" for card in kinds) > 1:
        return N_("An attack has only one Justification.")
    if len({card.domain for card in kinds if card.kind == "action"}) > 1:
        return N_("The Actions of one attack must all be of one domain.")
    return None


def lack(state: State, cards: Iterable[int]) -> str | None:
    force = state.setup.deck.force(cards)
    if not force.range:
        return N_("An attack needs a Justification, which gives its range.")
    return (
        None if force.power else N_("An attack needs at least one Action, which gives its power.")
    )


def read_plan(text: str) -> list[Attack]:
    """A whole plan in one action: "3 5 61>brazil, 12 70" is two attacks, the first with a note."""
    attacks = []
    for part in filter(str.strip, text.split(",")):
        cards, _, note = part.partition(">")
        numbers = (
            int(card) if card.isdecimal() and len(card) < 4 else -1 for card in cards.split()
        )
        attacks.append(Attack(tuple(numbers), note.strip()))
    return attacks


def write_plan(attacks: Iterable[Attack]) -> str:
    return ", ".join(f"{' '.join(map(str, attack.cards))}>{attack.note}" for attack in attacks)


def _planning(state: State, seat: str) -> list[Choice]:
    draft, plan = state.drafts[seat], state.plans[seat]
    choices = [Choice("add", c) for c in state.hands[seat] if not misfit(state, (*draft.cards, c))]
    choices += [Choice("remove", card) for card in draft.cards]
    choices += [Choice("scrap", index) for index in range(len(plan))]
    if not draft.cards:
        return [*choices, Choice("commit"), *([] if plan else [Choice("plan", "")])]
    return choices if lack(state, draft.cards) else [*choices, Choice("close"), Choice("commit")]


def _targeting(state: State, seat: str) -> list[Choice]:
    stand = reach.stand_of(state, seat)
    choices = [Choice("target", zone) for zone in reach.targets(state, stand, state.attack)]
    if state.setup.know_your_target and state.edge is None:
        choices += [Choice("study", zone) for zone in reach.targets(state, stand, state.attack, 1)]
    return [*choices, Choice("give_up")]  # C14


def turn_choices(state: State, seat: str) -> list[Choice]:
    """What a seat that is awaited can do, Bonuses and notes aside."""
    match state.phase if seat in state.waiting else None:
        case "plan":
            return _planning(state, seat)
        case "target":
            return _targeting(state, seat)
        case "question" if state.question:
            if state.question.mode != "options":
                return [Choice("type", "")]
            return [Choice("answer", index) for index in range(state.question.option_count)]
        case "respond":
            return [Choice("decline")]
        case "move":  # C15
            routes = reach.routes_from(state, state.pawns[seat])
            return [Choice("move", zone) for zone, route in routes.items() if len(route) <= 1]
        case "discard":
            return [Choice("discard", card) for card in state.hands[seat]]
        case "round_over":
            return [Choice("deal")]
    return []


def bonuses(state: State, seat: str) -> list[int]:
    playable = state.hands[seat] if state.phase in BONUS_PHASES else ()
    return [card for card in playable if state.card(card).kind == "bonus"]


def bonus_choices(state: State, card: int) -> list[Choice]:
    if state.card(card).domain == "range":
        return [Choice("bonus", f"{card} {seat}") for seat in state.setup.seats]
    return [Choice("bonus", f"{card} {z} {d}") for z in state.setup.board.zones for d in DOMAINS]


def _can_note(state: State, seat: str) -> bool:
    return state.phase == "plan" and seat in state.waiting and bool(state.drafts[seat].cards)


def _teacher(state: State) -> list[Choice]:
    choices = {"respond": [Choice("settle")], "round_over": [Choice("deal")]}.get(state.phase, [])
    return choices if state.ending else [*choices, Choice("call_time", "game")]  # C27


def offered(state: State, actor: str) -> list[Choice]:
    """A Bonus is listed by its card alone, and a note not at all."""
    if actor == CLOCK:
        return [Choice("settle")] if countdown(state) else []
    if actor == TEACHER:
        return _teacher(state)
    return turn_choices(state, actor) + [Choice("bonus", card) for card in bonuses(state, actor)]


def _leads_on(state: State, seat: str, choice: Choice) -> bool:
    if choice.kind == "add":
        return not lack(state, (*state.drafts[seat].cards, *state.hands[seat]))
    return choice.kind not in ("remove", "scrap")


def choices(state: State, actor: str) -> list[Choice]:
    """Notes and second thoughts are allowed but not listed, so that each of these moves play on."""
    if actor in (CLOCK, TEACHER):
        return offered(state, actor)
    turn = turn_choices(state, actor)
    played = [choice for card in bonuses(state, actor) for choice in bonus_choices(state, card)]
    return ([choice for choice in turn if _leads_on(state, actor, choice)] or turn) + played


def _refuse(reason: str | None) -> None:
    if reason:
        raise IllegalAction(reason)


def _vet_plan(state: State, seat: str, attacks: list[Attack]) -> bool:
    cards = [card for attack in attacks for card in attack.cards]
    if len(set(cards)) < len(cards) or not set(cards) <= set(state.hands[seat]):
        _refuse(N_("A plan uses only cards from your hand, and each of them once."))
    for attack in attacks:
        _refuse(misfit(state, attack.cards) or lack(state, attack.cards))
    return not state.laid(seat) and all(a.note in ("", *state.setup.board.zones) for a in attacks)


def _explain(state: State, seat: str, choice: Choice, lang: str) -> None:
    """Raises with the reason, for the mistakes that a player can make in good faith."""
    match state.phase, choice:
        case "plan", ("add", int(card)) if card in state.hands[seat]:
            _refuse(misfit(state, (*state.drafts[seat].cards, card)))
        case "plan", ("close" | "commit", None):
            _refuse(lack(state, state.drafts[seat].cards))
        case "target", ("target", str(zone)) if zone in state.setup.board.zones:
            force = reach.force_of(state, seat, state.attack, zone)
            if found := reach.obstacle(state, reach.stand_of(state, seat), force, zone):
                name = titled(state.setup.board.zones[zone].name, catalogue(lang))
                cause = IllegalAction(found.reason, needs=found.needs, has=found.has)
                raise IllegalAction(N_("{name}: {cause}"), name=name, cause=cause)


def vet(state: State, actor: str, choice: Choice, lang: str) -> bool:
    """Whether the rules allow it. Where a player would want to know why not, this raises."""
    if actor in (CLOCK, TEACHER):
        return choice in offered(state, actor)
    match choice:
        case "bonus", _:
            return any(choice in bonus_choices(state, card) for card in bonuses(state, actor))
        case "note", zone:
            return _can_note(state, actor) and zone in ("", *state.setup.board.zones)
        case "plan", str(text) if state.phase == "plan" and actor in state.waiting:
            return _vet_plan(state, actor, read_plan(text))
    if choice in turn_choices(state, actor):
        return True
    if actor in state.waiting:
        _explain(state, actor, choice, lang)
    return False
