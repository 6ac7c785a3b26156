"""A quiz on phones, whatever its pace."""

from abc import abstractmethod
from collections.abc import Mapping

from geoquiz.atlas import Atlas
from geoquiz.classroom.activity import Activity
from geoquiz.classroom.lesson import Play, Poll, Pupil
from geoquiz.classroom.marks import Mark, ranking
from geoquiz.classroom.roll import Roll
from geoquiz.games.move import View
from geoquiz.locale import catalogue
from geoquiz.questions import question_from

REVIEWED = 12
STRAY_PRESS_SECONDS = 2


class Quiz(Activity):
    """Its stage is "ask" or "work" while phones answer, then "reveal", and at last "over"."""

    def __init__(self, roll: Roll, play: Play, atlas: Atlas) -> None:
        super().__init__(roll, play, atlas)
        self.question_lang, self.size = play.settings["lang"], len(play.settings["items"])
        self._ranks: tuple[object, dict[int, int]] = None, {}

    @abstractmethod
    def _close(self) -> None:
        """No more answers are taken."""

    @abstractmethod
    def _answering(self, pupil: Pupil, lang: str) -> View: ...

    @abstractmethod
    def _progress(self, lang: str) -> View: ...

    @abstractmethod
    def _vet(self, pupil: Pupil, poll: Poll) -> None:
        """Raises with the reason, if this pupil may not answer that poll now."""

    @property
    def pictures(self) -> Mapping[str, str]:
        return dict(self.play.settings["pictures"])

    @property
    def poll(self) -> Poll:
        return self.play.polls[self.play.reviewing]

    @property
    def prompt(self) -> str:
        return f"{len(self.lesson.plays)} {self.play.stage} {self.play.reviewing}"

    @property
    def ranks(self) -> dict[int, int]:
        if self.play.settings["ranking"] and self._ranks[0] is not self.marks:
            played = {pupil: mark for pupil, mark in self.marks.items() if mark.out_of}
            self._ranks = self.marks, ranking(self.lesson, played)
        return self._ranks[1]

    @property
    def _may_close(self) -> bool:
        """Not at once and with no answer, which could only be one press too many."""
        is_new = self.journal.clock < self.poll.opened + STRAY_PRESS_SECONDS
        return bool(self.poll.answers) or not is_new

    def _ask_next(self, cue: int = 0) -> None:
        question = question_from(self.play.settings["items"][len(self.play.polls)])
        self.ask(question, question.mode, cue)

    def _stage(self, stage: str, reviewing: int) -> None:
        self.journal.note("staged", stage=stage, reviewing=reviewing)

    def hear(self, pupil: Pupil, request: View, lang: str) -> None:
        match request:
            case {"do": "answer", "poll": number, "text": sent}:
                poll = self.numbered(number)
                if pupil.id not in poll.answers:
                    self._vet(pupil, poll)
                    self.record(pupil, poll, sent, lang)

    def obey(self, request: View) -> None:
        stage, index = self.play.stage, self.play.reviewing
        match request:
            case {"do": "act", "action": {"kind": kind, "prompt": self.prompt}} if stage != "over":
                if kind == "reveal" and stage != "reveal" and self._may_close:
                    self._close()
                elif kind == "next" and stage == "reveal" and index + 1 < self.size:
                    self._go_on()
                elif kind == "back" and stage == "reveal" and index:
                    self._stage("reveal", index - 1)
                elif kind == "call_time" or (kind == "next" and stage == "reveal"):
                    self.finish()
            case _:
                self.correct(request)

    def _go_on(self) -> None:
        self._stage("reveal", self.play.reviewing + 1)

    def finish(self) -> None:
        """Nobody is marked wrong for a question that was cut short."""
        for poll in (poll for poll in self.play.polls if poll.status == "open"):
            self.settle(poll, "shown")
        self._stage("over", self.play.reviewing)

    def phone(self, pupil: Pupil, lang: str) -> View:
        words, stage = catalogue(lang), self.play.stage
        if stage in ("ask", "work"):
            return self._answering(pupil, lang)
        score = self.score(self.marks.get(pupil.id, Mark()), lang)
        if stage == "over":
            rank = self.ranks.get(pupil.id)
            placed = words.t("Your place: {rank}", rank=rank) if rank else ""
            return {"say": words.t("The quiz is over."), "ending": [score, placed]}
        result = self.result(pupil, self.poll, lang)
        return {"say": self._counted(self.play.reviewing, lang), "result": result, "score": score}

    def _counted(self, index: int, lang: str) -> str:
        return catalogue(lang).t("Question {round} of {rounds}", round=index + 1, rounds=self.size)

    def _review(self, lang: str) -> list[View]:
        """The questions that no more than half the class got, the worst first."""
        spreads = (self.spread(poll, lang) for poll in self.play.polls if poll.answers)
        missed = [each for each in spreads if each["right"] <= each["answered"] / 2]
        missed.sort(key=lambda each: each["right"] / each["answered"])
        return [s["question"] | {"answers": s["solution"]["answers"]} for s in missed[:REVIEWED]]

    def projector(self, lang: str) -> View:
        play, lesson = self.play, self.lesson
        marks = [self.marks[p.id] for p in lesson.seated if p.id in self.marks]
        leaders = [
            {"name": lesson.called(lesson.pupils[p]), "rank": rank, "points": self.marks[p].points}
            for p, rank in self.ranks.items()
        ]
        return {
            **{"page": "class_quiz", "title": play.settings["title"], "phase": play.stage},
            **{"prompt": self.prompt, "round": play.reviewing + 1, "rounds": self.size},
            **{"question": None, "until": None, "progress": None, "leaders": leaders},
            "spread": self.spread(self.poll, lang) if play.stage == "reveal" else None,
            "review": self._review(lang) if play.stage == "over" else [],
            "played": sum(bool(poll.answers) for poll in play.polls),
            "class_mark": [sum(m.right for m in marks), sum(m.out_of for m in marks)],
        } | (self._progress(lang) if play.stage in ("ask", "work") else {})
