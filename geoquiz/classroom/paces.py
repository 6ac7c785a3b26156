"""A quiz at the teacher's pace, and at each pupil's own."""

from geoquiz.atlas import Atlas
from geoquiz.checks import check_choice, check_number
from geoquiz.classroom.activity import LAG_SECONDS, TOO_LATE
from geoquiz.classroom.answers import as_given
from geoquiz.classroom.lesson import Poll, Pupil
from geoquiz.classroom.marks import Mark
from geoquiz.classroom.quiz import Quiz
from geoquiz.classroom.roll import OWN_PACE
from geoquiz.games.flags.setup import LONGEST_TIMER
from geoquiz.games.move import Event, View
from geoquiz.games.quiz import QuizGame
from geoquiz.locale import N_, BadInput, catalogue
from geoquiz.questions.numbers import as_mark
from geoquiz.sets import QuestionSet


class QuizTogether(Quiz):
    def _deadline(self, extra: int) -> float | None:
        moment, seconds = self.play.moment, self.play.settings["seconds"]
        return moment.at + seconds + moment.more + extra if seconds else None

    def _awaited(self) -> list[Pupil]:
        poll = self.poll
        return [
            pupil
            for pupil in self.lesson.seated
            if pupil.id not in poll.answers and pupil.first_poll <= poll.number
        ]

    def _go_on(self) -> None:
        index = self.play.reviewing + 1
        if index == len(self.play.polls):
            self._open()
        else:  # the teacher has been looking back
            self._stage("reveal", index)

    def _open(self) -> None:
        self._stage("ask", len(self.play.polls))
        self._ask_next()
        self.journal.note("prompted", prompt=self.prompt)

    def _is_cut_short(self, pupil: Pupil) -> bool:
        """The projector hides a class list's extra time, so the teacher may think it is up."""
        shown, own = self._deadline(pupil.extra), self._deadline(pupil.more_seconds)
        is_running = shown and own and shown <= self.journal.clock < own
        return bool(is_running) and self.roll.is_around(pupil)

    def _close(self) -> None:
        """Silence is wrong only in one who was shown the question, while others answered it."""
        poll = self.poll
        seen = (p for p in self._awaited() if poll.answers and self.roll.has_seen(p, poll))
        silent = [pupil.id for pupil in seen if not self._is_cut_short(pupil)]
        self.settle(poll, "shown", silent)
        self._stage("reveal", self.play.reviewing)

    def step(self) -> None:
        if not self.play.polls:
            self._open()
        if self.play.stage != "ask" or self.lesson.paused or not (deadline := self._deadline(0)):
            return
        # A phone that has dropped keeps the question open too, since it may be on its way back.
        # Nobody waits for a class list's extra time once its pupil has left.
        is_around = self.roll.is_around
        extras = [p.more_seconds if is_around(p) else p.extra for p in self._awaited()]
        all_in = self.poll.answers and not extras
        if all_in or self.journal.clock > deadline + max(extras, default=0) + LAG_SECONDS:
            self._close()

    def _vet(self, pupil: Pupil, poll: Poll) -> None:
        if poll.status != "open":
            raise BadInput(TOO_LATE)
        if pupil.first_poll > poll.number:
            raise BadInput(N_("You play from the next question."))
        deadline = self._deadline(pupil.more_seconds)
        if deadline and self.journal.clock > deadline + LAG_SECONDS:
            raise BadInput(N_("Too late: the time was up."))

    def _answering(self, pupil: Pupil, lang: str) -> View:
        words, poll = catalogue(lang), self.poll
        if pupil.first_poll > poll.number:
            return {"say": words.t("You play from the next question.")}
        asked, answer = self.asked(poll, lang), poll.answers.get(pupil.id)
        return {
            "say": self._counted(self.play.reviewing, lang),
            "score": self.score(self.marks.get(pupil.id, Mark()), lang),
            "ask": {"poll": poll.number, "question": self.shown(asked, pupil)},
            "until": self._deadline(pupil.more_seconds),
            "given": answer and as_given(asked, answer),
        }

    def _progress(self, lang: str) -> View:
        awaited = [pupil for pupil in self._awaited() if pupil.id in self.roll.present]
        done = len(self.poll.answers)
        return {
            "question": self.asked(self.poll, lang).view(),
            **self.countdown_shown(self._deadline(0), self._awaited()),
            "progress": {"done": done, "of": done + len(awaited)},
        }


class QuizAtOwnPace(Quiz):
    def _reached(self, pupil: Pupil) -> int:
        polls = self.play.polls
        return next((n for n, poll in enumerate(polls) if pupil.id not in poll.answers), len(polls))

    def _close(self) -> None:
        """What a pupil began and did not finish counts, or closing the tab would raise a mark.

        A question that nobody reached does not: the class was given too little time for it.
        A removed pupil neither sets the pace for the others nor could have gone on.
        """
        began = {pupil.id for pupil in self.lesson.seated} & self.play.polls[0].answers.keys()
        for poll in self.play.polls:
            silent = began - poll.answers.keys()
            self.settle(poll, "shown", silent if silent != began else ())
        self._stage("reveal", 0)

    def step(self) -> None:
        while len(self.play.polls) < self.size:
            self._ask_next(OWN_PACE)

    def _vet(self, pupil: Pupil, poll: Poll) -> None:
        if poll.status != "open":
            raise BadInput(TOO_LATE)
        if poll is not self.play.polls[self._reached(pupil)]:
            raise BadInput(N_("That is no answer to this question."))

    def _answering(self, pupil: Pupil, lang: str) -> View:
        reached, polls = self._reached(pupil), self.play.polls
        scores = [poll.score(poll.answers[pupil.id]) for poll in polls[:reached]]
        mark = Mark(as_mark(sum(filter(None, scores))), reached - scores.count(None))
        view: View = {"score": self.score(mark, lang)}
        if reached:  # the phone shows this until its pupil goes on
            view["result"] = self.result(pupil, polls[reached - 1], lang) | {
                "say": self._counted(reached - 1, lang)
            }
        if reached == self.size:
            finished = catalogue(lang).t("You have finished. Wait for the others.")
            return view | {"say": finished, "ending": [view["score"]]}
        question = self.shown(self.asked(polls[reached], lang), pupil)
        ask = {"poll": polls[reached].number, "question": question}
        return view | {"say": self._counted(reached, lang), "ask": ask}

    def _progress(self, lang: str) -> View:
        reached = [self._reached(pupil) for pupil in self.lesson.seated]
        counts = [reached.count(index) for index in range(self.size + 1)]
        return {"progress": {"done": counts[-1], "of": len(reached), "reached": counts}}


QUIZZES: dict[str, type[Quiz]] = {"teacher": QuizTogether, "own": QuizAtOwnPace}


def quiz_settings(question_set: QuestionSet, chosen: View, atlas: Atlas) -> Event:
    """All that the log keeps of a quiz, its questions included."""
    pace, seconds = chosen.get("pace", "teacher"), chosen.get("seconds", 0)
    check_choice("pace", pace, QUIZZES)
    check_number("seconds", seconds, 0, LONGEST_TIMER)
    drawing = {key: chosen[key] for key in ("count", "shuffle", "seed") if key in chosen}
    drawn = QuizGame.new(["class"], question_set, atlas=atlas, **drawing).state
    together = pace == "teacher"
    return {
        **{"kind": "quiz", "pace": pace, "stage": "ask" if together else "work"},
        **{"title": drawn.title, "lang": drawn.lang, "pictures": drawn.pictures},
        **{"seconds": seconds * together, "speed": bool(chosen.get("speed")) and together},
        "ranking": bool(chosen.get("ranking")),
        "items": [question.to_json() for question in drawn.questions],
    }
