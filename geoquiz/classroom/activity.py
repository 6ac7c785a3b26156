"""What a quiz and a game in teams have in common: polls, marks and a clock."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping

from geoquiz.atlas import Atlas
from geoquiz.classroom.answers import judged, solution, verdict_on
from geoquiz.classroom.lesson import Play, Poll, Pupil
from geoquiz.classroom.marks import Mark, marks
from geoquiz.classroom.roll import Roll
from geoquiz.classroom.spread import can_accept, spread
from geoquiz.games.move import View
from geoquiz.locale import N_, BadInput, Refusal
from geoquiz.questions import Question
from geoquiz.questions.easing import spare_options
from geoquiz.questions.messages import Asking

LAG_SECONDS = 1  # an answer given in time may spend this long on a poor network
TOO_LATE = N_("Too late: that question has closed.")


class Activity(ABC):
    """It keeps nothing of its own but what can be worked out again, so a restart loses nothing."""

    question_lang = ""  # of the atlas's questions, where a set fixes it
    exact = False

    def __init__(self, roll: Roll, play: Play, atlas: Atlas) -> None:
        self.roll, self.journal, self.lesson = roll, roll.journal, roll.lesson
        self.play, self.atlas = play, atlas
        self._asked: dict[tuple[int, str, str], Question] = {}
        self._disputed: Poll | None = None  # the one that the teacher is looking into
        self.remark: Refusal | None = None  # on what the last correction could not change
        self._marks: tuple[int, defaultdict[int, Mark]] | None = None

    @property
    @abstractmethod
    def pictures(self) -> Mapping[str, str]: ...

    @abstractmethod
    def step(self) -> None:
        """Does whatever has fallen due."""

    @abstractmethod
    def hear(self, pupil: Pupil, request: View, lang: str) -> None:
        """A phone's request. One that is sent twice counts once."""

    @abstractmethod
    def obey(self, request: View) -> View | None:
        """The teacher's request."""

    @abstractmethod
    def phone(self, pupil: Pupil, lang: str) -> View: ...

    @abstractmethod
    def projector(self, lang: str) -> View: ...

    @abstractmethod
    def finish(self) -> None:
        """The class goes back to the lobby."""

    @property
    def marks(self) -> defaultdict[int, Mark]:
        if not self._marks or self._marks[0] != self.journal.markings:
            self._marks = self.journal.markings, marks(self.lesson, self.play)
        return self._marks[1]

    def _worded(self, poll: Poll, lang: str, mode: str) -> Question:
        if (key := (poll.number, mode, lang)) not in self._asked:
            atlas = self.atlas.in_language(lang).carrying(self.pictures)
            self._asked[key] = poll.question.worded(atlas).in_mode(mode)
        return self._asked[key]

    def asked(self, poll: Poll, lang: str, mode: str = "") -> Question:
        return self._worded(poll, self.question_lang or lang, mode or poll.mode)

    def shown(self, asked: Question, pupil: Pupil) -> Asking:
        """Returns the question as this pupil's phone has it."""
        view = asked.view()
        if lang := self.question_lang or self.atlas.lang * asked.is_own:
            view["lang"] = lang
        if "options" in pupil.needs:
            view["left_out"] = spare_options(asked)
        return view

    def ask(self, question: Question, mode: str, cue: int = 0) -> None:
        self.journal.note("asked", item=question.to_json(), mode=mode, cue=cue)

    def settle(self, poll: Poll, status: str, silent: Iterable[int] = ()) -> None:
        self.journal.note("polled", poll=poll.number, status=status, silent=sorted(silent))

    def numbered(self, number: object) -> Poll:
        first = self.play.polls[0].number if self.play.polls else 0
        if type(number) is not int or not 0 <= number - first < len(self.play.polls):
            raise BadInput(TOO_LATE)
        return self.play.polls[number - first]

    def record(self, pupil: Pupil, poll: Poll, sent: object, lang: str) -> None:
        answer = judged(self.asked(poll, lang), sent, self.exact, "spelling" in pupil.needs)
        if pupil.more_seconds and self.play.settings.get("speed"):
            answer["more"] = pupil.more_seconds
        self.journal.note("answered", poll=poll.number, pupil=pupil.id, **answer)

    def correct(self, request: View) -> None:
        """The teacher's second thoughts about a poll."""
        self.remark = None
        match request:
            case {"do": "dispute", "poll": number}:
                self._disputed = self.numbered(number)
            case {"do": "accept", "poll": number, "group": str(group), "on": bool(on)}:
                self.accept(self.numbered(number), group, on)
            case {"do": "strike", "poll": number, "on": bool(on)}:
                self.journal.note("struck", poll=self.numbered(number).number, on=on)

    def accept(self, poll: Poll, group: str, on: bool) -> None:
        """Counts an answer as right for everyone who gave it, or takes that back."""
        given = (a for a in poll.answers.values() if a.group == group)
        if on != (group in poll.accepted) and any(can_accept(group, a.right) for a in given):
            self.journal.note("accepted", poll=poll.number, group=group, on=on)

    def spread(self, poll: Poll, lang: str) -> View:
        asked = self.asked(poll, lang)
        return {"question": asked.view(), "solution": solution(asked, poll)} | spread(poll, asked)

    def dispute(self, lang: str) -> View:
        """Returns the question that the teacher chose to look into, whatever is asked meanwhile."""
        shown = [poll.number for poll in self.play.polls if poll.status == "shown"]
        answered = [number for number in shown if self.lesson.polls[number].answers]
        poll, last = self._disputed, max(answered or shown, default=None)
        if not poll or poll.number not in shown:
            return {"disputed": None, "last_shown": last}
        disputed = self.spread(poll, lang) | {
            "earlier": max((number for number in shown if number < poll.number), default=None),
            "later": min((number for number in shown if number > poll.number), default=None),
            "remark": self.remark and self.remark.told_in(lang),
        }
        return {"disputed": disputed, "last_shown": last}

    def result(self, pupil: Pupil, poll: Poll, lang: str) -> View:
        """The solution, and how this pupil's answer fared."""
        asked, answer, tried = self.asked(poll, lang), poll.answers.get(pupil.id), None
        words = self.atlas.in_language(lang).catalogue
        if answer:
            right, message = poll.is_right(answer), ""
            if answer.group in poll.accepted:
                message = words.t("Your teacher accepted this answer.")
            elif right is None:
                message = words.t("That was so close that it does not count against you.")
            else:
                in_own_language = self._worded(poll, lang, poll.mode)
                is_lenient = "spelling" in pupil.needs and right
                message = verdict_on(in_own_language, answer.text, self.exact, is_lenient).message
            tried = {"answer": answer.text, "right": right, "message": message}
        shown = {
            "question": self.shown(asked, pupil),
            "solution": solution(asked, poll),
            "tried": tried,
        }
        return {"poll": poll.number} | shown

    def countdown_shown(self, until: float | None, awaited: Iterable[Pupil]) -> View:
        """Once the class's time is up, the projector counts down what the teacher gave here.

        It never shows the time that comes from a class list.
        """
        extra = max((pupil.extra for pupil in awaited), default=0)
        is_extra = bool(until and extra and self.journal.clock >= until)
        return {"until": until and until + extra * is_extra, "is_extra_time": is_extra}

    def score(self, mark: Mark, lang: str) -> str:
        words = self.atlas.in_language(lang).catalogue
        right = words.t("{score} out of {count}", score=words.number(mark.right), count=mark.out_of)
        points = words.tn("{n} point", "{n} points", round(mark.points))
        told = f"{right} · {points}" if self.play.settings.get("speed") else right
        return told if mark.out_of else ""
