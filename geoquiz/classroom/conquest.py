"""Conquest, with each hand on its team's phones."""

from geoquiz.classroom.ballot import OpenQuestion
from geoquiz.classroom.lesson import Play, Pupil
from geoquiz.classroom.roll import Roll
from geoquiz.classroom.team_game import TeamGame
from geoquiz.games.conquest.state import State
from geoquiz.games.move import Choice, View
from geoquiz.locale import Catalogue, catalogue
from geoquiz.questions import Question, question_from
from geoquiz.table import Table

RESPOND_SECONDS = 8  # a phone must be picked up first
HOLD_SECONDS = 15  # to choose where a Bonus goes
ON_PHONES = ("phase", "hand", "plan", "draft", "hint", "prospects", "aim", "hand_limit", "futile")


def _zones(seen: View) -> View:
    """Each value as it stands now, and None where a token lies for good."""

    def value(key: str, domain: str, printed: int) -> int | None:
        spot = f"{key} {domain}"
        is_taken = spot in seen["held"] and spot not in seen["contested"]
        return None if is_taken else printed + seen["shifts"].get(spot, 0)

    return {
        key: {"name": zone["name"], **{d: value(key, d, n) for d, n in zone["values"].items()}}
        for key, zone in seen["zones"].items()
    }


class ConquestInTeams(TeamGame):
    captains_kinds = (
        *("add", "remove", "note", "close", "scrap", "commit", "target", "study"),
        *("give_up", "bonus", "decline", "move", "discard"),
    )

    def __init__(self, roll: Roll, play: Play, table: Table) -> None:
        super().__init__(roll, play, table)
        self.question_lang = self.state.setup.lang

    @property
    def state(self) -> State:
        state: State = self.game.state
        return state

    @property
    def countdown(self) -> int:
        return self.game.countdown and RESPOND_SECONDS

    @property
    def _can_pass(self) -> bool:
        return bool(self.state.question and self.state.question.mode != "options")

    def _question(self) -> OpenQuestion | None:
        if self.state.phase != "question" or not self.state.question:
            return None
        return OpenQuestion(
            self.state.question, self.state.question.mode, self.state.player, is_untried=True
        )

    def _is_settled(self, question: Question) -> bool:
        """True until the attack that the question was for has been played."""
        latest = (event for event in self.state.history[-2:] if event["type"] == "answered")
        return any(question_from(event["item"]) == question for event in latest)

    def _term(self, seat: str) -> int:
        return self.state.round

    def _turn(self) -> int:
        return sum(e["type"] == "asked" for move in self.game.standing for e in move.events)

    def _choice(self, mode: str, text: str) -> Choice:
        return Choice("answer", int(text)) if mode == "options" else Choice("type", text)

    def hear(self, pupil: Pupil, request: View, lang: str) -> None:
        if request.get("do") != "hold":
            super().hear(pupil, request, lang)
            return
        is_captain = self.teams.captain(pupil.team) is pupil
        if self.countdown and is_captain and pupil.team not in self.play.moment.held:
            self.journal.note("more", seconds=HOLD_SECONDS, teams=[pupil.team])

    def _say(self, seat: str, seen: View, captain: str | None, words: Catalogue) -> str:
        state = self.state
        if state.phase == "round_over":
            return words.t("Round {round} is over.", round=state.round)
        if aim := seen["aim"]:
            name, zone = self.game.names[state.player], seen["zones"][aim["zone"]]["name"]
            return words.t("{name} attacks: {zone}. Any Bonus?", name=name, zone=zone)
        if seat not in state.waiting:
            if seen["player"]:
                return words.t("Now playing: {name}.", name=self.game.names[state.player])
            return words.t("Ready. The other teams are still choosing.")
        if captain:
            return words.t("Your captain, {name}, is choosing.", name=captain)
        surplus = len(seen["hand"]) - seen["hand_limit"]
        return {
            "plan": words.t("Plan your attacks."),
            "move": words.t("Move one step, or stay."),
            "discard": words.tn("Discard {n} card.", "Discard {n} cards.", max(surplus, 1)),
        }.get(state.phase, words.t("Choose a target."))

    def _table_on_phone(self, pupil: Pupil, seat: str, lang: str) -> View:
        seen, captain = self.seen(seat, lang), self.teams.captain(pupil.team)
        other = self.lesson.called(captain) if captain and captain is not pupil else None
        attacks = seen["attacks"]
        return {
            "say": self._say(seat, seen, other, catalogue(lang)),
            "prompt": self.game.prompt,
            "zones": _zones(seen),
            "conquest": {key: seen[key] for key in ON_PHONES}
            | {
                "can": seen["actions"][seat] if captain is pupil else {},
                "attack": attacks[0] if attacks else None,
                "seats": [{"id": each["id"], "name": each["name"]} for each in seen["seats"]],
                "pawn": self.state.pawns[seat],
            },
        }
