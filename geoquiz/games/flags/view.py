"""What can be seen of a game of Flags. Every seat sees the same table."""

from collections.abc import Mapping
from dataclasses import asdict

from geoquiz.atlas import CONTINENTS, Atlas, Country
from geoquiz.atlas.card_back import card_back
from geoquiz.atlas.country import AMERICA, counted_in
from geoquiz.atlas.pictures import face
from geoquiz.games.flags.choices import answer_mode
from geoquiz.games.flags.deck import is_joker
from geoquiz.games.flags.state import State, Turn
from geoquiz.games.move import Event, View
from geoquiz.locale import BadInput
from geoquiz.questions import Question


def _named_face(country: Country) -> View:
    """Once the country is known, its flag can show its lettering."""
    picture = country.code if country.facts.flag.lettered else country.facts.flag.picture
    return face(country) | {"picture": picture, "name": country.name}


def _slot(card: str | None, atlas: Atlas) -> View | None:
    if card is None:
        return None
    return {"joker": True} if is_joker(card) else face(atlas[card])


def _given(event: Event, question: Question) -> str:
    if text := event.get("text"):
        try:
            return question.in_words(question.read(text))
        except BadInput:
            return str(text)
    return "" if event.get("option") is None else question.options[event["option"]]


def _verdict(event: Event, turn: Turn, atlas: Atlas, settled: bool) -> View:
    question = turn.asked[event["question"]].worded(atlas).in_mode("typed")
    has_more_to_say = question.mode == "parts" or turn.asked[event["question"]].subject == "locate"
    is_explained = event.get("reason") or (settled and has_more_to_say and "text" in event)
    seen = {key: event[key] for key in ("seat", "question", "outcome", "points")} | {
        "topic": question.topic,
        "given": _given(event, question),
        "how": event.get("how", ""),
        "overruled": bool(event.get("overruled")),
        "message": question.judge_sent(event["text"]).message if is_explained else "",
    }
    told = {
        "asked": question.prompt,
        "answer": " · ".join(question.in_mode("options").shown_answers),
        "why": question.explanation if question.is_own else "",
    }
    return seen | (told if settled else {})


def _question(state: State, turn: Turn, atlas: Atlas) -> View:
    assert turn.question
    question, mode = turn.question.worded(atlas), answer_mode(state, turn)
    return {
        **question.in_mode(mode.replace("spoken", "typed")).view(),
        **({} if question.is_own else {"image": None}),  # the card already shows its flag
        "topic": turn.topic,
        "kind": question.subject,
        "answerer": turn.answerer,
        "mode": mode,
        "struck": turn.struck if mode == "options" else [],
        "revealed": list(question.answers) if turn.revealed else [],
    }


def _turn(state: State, turn: Turn, atlas: Atlas) -> View:
    country = atlas[turn.country]
    # The answer to the open question stays hidden until any steal is over (F14).
    still_open = len(turn.asked) - 1 if state.phase in ("answer", "buzz") else None
    known = turn.named or not state.in_turn
    return {
        "player": turn.player,
        "slot": turn.slot,
        "flag": _named_face(country) if known else face(country),
        "country": {"code": country.code, "continent": country.continent_key} if known else None,
        "question": None if still_open is None else _question(state, turn, atlas),
        "buzzers": list(turn.buzzers) if state.phase == "buzz" else [],
        "verdicts": [_verdict(v, turn, atlas, v["question"] != still_open) for v in turn.verdicts],
        "back": None if state.in_turn else card_back(country, [*filter(None, state.board)]),
    }


def _last_turn(state: State, atlas: Atlas) -> View | None:
    turn = state.turn
    if not turn:
        return None
    seen = _turn(state, turn, atlas)
    if turn.round == state.round:
        return seen
    # A new board is laid and may hold that flag again, so only the verdicts remain, to overrule.
    return seen | {"flag": None, "country": None, "back": None}


def _named(state: State, atlas: Atlas) -> list[View]:
    """A country that is still to be found is not on the map yet."""
    turn = state.turn
    sought = turn.country if turn and state.phase == "answer" and turn.topic == "locate" else ""
    return [
        {"code": country.code, "seat": seat, "at": list(country.anchor)}
        | {"name": country.name, "picture": country.facts.flag.picture}
        for country, seat in ((atlas[code], seat) for code, seat in state.named if code != sought)
    ]


def view(state: State, names: Mapping[str, str], atlas: Atlas) -> View:
    best = max(state.scores.values())
    names_of = {**CONTINENTS, **AMERICA}
    camps = {counted_in(key, state.setup.one_america) for key in CONTINENTS}
    return {
        "phase": state.phase,
        "round": state.round,
        "rounds": state.setup.rounds,
        "house": asdict(state.setup.house),
        "seats": [
            {
                "id": seat,
                "name": names[seat],
                "level": state.setup.levels[seat],
                "bot": state.bots.get(seat),
                "score": state.scores[seat],
                "pawns": list(state.pawns[seat]),
            }
            for seat in state.setup.seats
        ],
        "player": state.player,
        "quizmaster": state.quizmaster,
        "board": [_slot(card, atlas) for card in state.board],
        "named": _named(state, atlas),
        "camps": {key: atlas.catalogue.t(name) for key, name in names_of.items() if key in camps},
        "turn": _last_turn(state, atlas.in_language(state.setup.lang or atlas.lang)),
        "tally": state.tally
        and {"cause": state.tally["cause"], "lines": [dict(line) for line in state.tally["lines"]]},
        "winners": [s for s, score in state.scores.items() if state.is_over and score == best],
        "missed": [_named_face(atlas[code]) for code in state.missed] if state.is_over else [],
    }
