"""A room: its pupils, what they are playing, and what the teacher can do about either."""

import time
from collections.abc import Callable, Mapping

from geoquiz.atlas import Atlas, load_atlas
from geoquiz.atlas.glossary import glossary
from geoquiz.checks import check_choice, check_number
from geoquiz.classroom.activity import TOO_LATE, Activity
from geoquiz.classroom.conquest import ConquestInTeams
from geoquiz.classroom.flags import FlagsInTeams
from geoquiz.classroom.journal import Journal
from geoquiz.classroom.lesson import Play, Pupil
from geoquiz.classroom.needs import Needs
from geoquiz.classroom.paces import QUIZZES, quiz_settings
from geoquiz.classroom.roll import Roll
from geoquiz.classroom.team_game import TeamGame
from geoquiz.games.move import View
from geoquiz.locale import N_, BadInput, Refusal, catalogue
from geoquiz.records.classes import lists_with_needs
from geoquiz.records.rooms import Door, SavedRooms
from geoquiz.records.saved_games import SavedGames
from geoquiz.records.teacher import SavedSets, read_corrections
from geoquiz.table import Table

MORE_SECONDS = 15
MOST_EXTRA_SECONDS = 120
TEAM_GAMES: dict[str, type[TeamGame]] = {"flags": FlagsInTeams, "conquest": ConquestInTeams}
SWITCHES = ("locked", "nicknames", "paused")


class Room:
    def __init__(
        self, saved: SavedRooms, door: Door, now: Callable[[], float] = time.monotonic
    ) -> None:
        self.journal = Journal(saved, door, now)
        self.lesson, self.roll = self.journal.lesson, Roll(self.journal)
        self._database = saved.database
        self._needs, self._namings = Needs(lists_with_needs(self._database)), -1
        self.activity: Activity | None = None
        self._ended: Activity | None = None  # the last quiz, whose marks can still be disputed
        if play := self.lesson.play:
            try:
                self.activity = self._resumed(play)
                self.journal.note("more", seconds=MORE_SECONDS)  # for the phones to come back
            except BadInput:  # its game has been deleted
                self.journal.note("left")
        elif self.lesson.plays and self.lesson.plays[-1].settings["kind"] == "quiz":
            self._ended = self._resumed(self.lesson.plays[-1])

    def _atlas(self, lang: str) -> Atlas:
        return load_atlas(lang).with_corrections(read_corrections(self._database))

    def _table(self, game_id: str, lang: str) -> Table:
        table = Table.resume(game_id, SavedGames(self._database))
        table.use(self._atlas(lang))
        return table

    def _resumed(self, play: Play, table: Table | None = None) -> Activity:
        settings, lang = play.settings, play.settings["teachers_lang"]
        if settings["kind"] == "quiz":
            return QUIZZES[settings["pace"]](self.roll, play, self._atlas(lang))
        table = table or self._table(settings["game"], lang)
        return TEAM_GAMES[settings["kind"]](self.roll, play, table)

    def _begin(self, settings: View, lang: str, table: Table | None = None) -> None:
        self.leave()
        self._needs, self._namings = Needs(lists_with_needs(self._database)), -1
        self.journal.note("began", **settings, teachers_lang=lang)
        assert self.lesson.play
        self.activity = self._resumed(self.lesson.play, table)
        if isinstance(self.activity, TeamGame):
            self.activity.teams.even_out()

    def leave(self) -> None:
        if self.activity:
            self.activity.finish()
            self._ended = None if isinstance(self.activity, TeamGame) else self.activity
            self.journal.note("left")
        if self.lesson.paused:
            self.journal.note("switched", what="paused", on=False)
        self.activity = None

    @property
    def pictures(self) -> Mapping[str, str]:
        return self.activity.pictures if self.activity else {}

    def step(self) -> None:
        if self._namings != self.journal.namings:
            self._namings = self.journal.namings
            for pupil in self._needs.give(self.lesson.seated):
                self.journal.stir(pupil.id)
        if self.activity:
            self.activity.step()

    def hear(self, pupil: Pupil, request: View, lang: str) -> None:
        number, polls = request.get("poll"), self.lesson.polls
        earlier = len(polls) - (len(self.activity.play.polls) if self.activity else 0)
        if type(number) is int and 0 <= number < earlier and pupil.id in polls[number].answers:
            return  # it was stored, and the acknowledgement went astray
        if not self.activity:
            raise Refusal(TOO_LATE)
        self.activity.hear(pupil, request, lang)

    def obey(self, request: View, lang: str) -> View | None:
        """Carries out the teacher's request. The reply holds what is said once, such as a file."""
        roll, note = self.roll, self.journal.note
        self.journal.revision += 1
        match request:
            case {"do": "begin_quiz", "settings": dict(chosen)}:
                atlas = self._atlas(lang)
                _, found = SavedSets(self._database).named(
                    chosen.get("set") or "world", atlas, chosen.get("set_level")
                )
                self._begin(quiz_settings(found, chosen, atlas), lang)
            case {"do": "begin_game", "game": str(game_id)}:
                table = self._table(game_id, lang)
                check_choice("game", table.game.key, TEAM_GAMES)
                if not table.people & set(table.game.names):
                    raise BadInput(N_("Robots have every seat. Leave at least one to a team."))
                self._begin(
                    {"kind": table.game.key, "game": game_id, "stage": "teams"}, lang, table
                )
            case {"do": "leave"}:
                self.leave()
            case {"do": "switch", "what": what, "on": bool(on)} if what in SWITCHES:
                note("switched", what=what, on=on)
            case {"do": "more"} if self.activity:
                note("more", seconds=MORE_SECONDS)
            case {"do": "extra", "pupil": number, "seconds": seconds}:
                check_number("seconds", seconds, 0, MOST_EXTRA_SECONDS)
                note("extra", pupil=roll.numbered(number).id, seconds=seconds)
            case {"do": "rename", "pupil": number, "name": str(name)}:
                roll.rename(roll.numbered(number), name)
            case {"do": "remove", "pupil": number}:
                roll.remove(roll.numbered(number), bar_the_name=True)
            case {"do": "remove_dropped"}:
                for pupil in self.lesson.seated:
                    if pupil.id not in roll.present:
                        roll.remove(pupil, bar_the_name=False)
            case {"do": "weigh", "request": {"do": "merge", "pupil": number, "into": into}}:
                return {
                    "losses": self._merge_losses(roll.numbered(number), roll.numbered(into), lang)
                }
            case {"do": "merge", "pupil": number, "into": into}:
                roll.merge(roll.numbered(number), roll.numbered(into))
            case _ if self.activity:
                return self.activity.obey(request)
            case _ if self._ended:
                self._ended.correct(request)
        return None

    def _merge_losses(self, newcomer: Pupil, seat: Pupil, lang: str) -> list[str]:
        words, lesson = catalogue(lang), self.lesson
        names = {"new": lesson.called(newcomer), "old": lesson.called(seat)}
        lost = len(lesson.answers_of(newcomer) & lesson.answers_of(seat))
        merged = words.t(
            "{new} becomes {old}, and has no mark of their own any more. This cannot be undone.",
            **names,
        )
        doubled = words.tn(
            "{n} answer of {new} is lost, since {old} answered that question too.",
            "{n} answers of {new} are lost, since {old} answered those questions too.",
            lost,
            **names,
        )
        return [merged, doubled if lost else words.t("No answer is lost.")]

    def phone(self, pupil: Pupil, lang: str, second_lang: str = "") -> View:
        shown = {"stage": "in", "name": self.lesson.called(pupil), "paused": self.lesson.paused}
        if self.activity:
            view = self.activity.phone(pupil, lang)
            # A pupil who reads another language than the questions' gets it as the second.
            theirs = self.activity.question_lang or self.activity.atlas.lang
            second = second_lang or (lang if lang != theirs else "")
            return shown | view | {"glossary": glossary(view, [lang, theirs], second) or None}
        return shown | {"say": catalogue(lang).t("You are in! Look at the board.")}

    def projector(self, lang: str) -> View:
        lesson, disputable = self.lesson, self.activity or self._ended
        pupils = [
            {"id": pupil.id, "called": lesson.called(pupil), "name": pupil.name}
            | ({"has_alias": True} if pupil.alias else {})
            | {"here": pupil.id in self.roll.present, "team": pupil.team, "extra": pupil.extra}
            for pupil in lesson.seated
        ]
        return (
            {"page": "lobby", "pupils": pupils, "until": None, "spread": None}
            | {switch: getattr(lesson, switch) for switch in SWITCHES}
            | {"has_results": any(poll.status == "shown" for poll in lesson.polls)}
            | (disputable.dispute(lang) if disputable else {"disputed": None, "last_shown": None})
            | (self.activity.projector(lang) if self.activity else {})
        )
