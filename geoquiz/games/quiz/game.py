"""The quiz under the Game contract. Teams answer aloud or on slates, so only the teacher acts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from random import Random
from typing import Self

from geoquiz.atlas import Atlas, load_atlas
from geoquiz.checks import check_number, seed_or_any
from geoquiz.games.game import Game
from geoquiz.games.move import TEACHER, Action, Choice, Event, Move, View
from geoquiz.games.quiz.state import State, fold
from geoquiz.games.seats import Seating
from geoquiz.locale import BadInput
from geoquiz.questions import Attempt, Question
from geoquiz.questions.kinds.parts import InParts
from geoquiz.sets import QuestionSet
from geoquiz.sets.question_set import NOTHING_TO_ASK
from geoquiz.sets.ready_made import ready_made

LONGEST_QUIZ = 500
REVIEWED = 40


class QuizGame(Game[State]):
    key = "quiz"
    seat_range = (1, 5)
    typed_kinds = ("try",)

    @classmethod
    def new(
        cls,
        names: Iterable[str],
        question_set: QuestionSet | None = None,
        seed: int | None = None,
        *,
        count: int = 0,
        shuffle: bool = False,
        bots: Mapping[str, str] | None = None,
        first: str | None = None,
        lang: str = "en",
        atlas: Atlas | None = None,
    ) -> Self:
        """With a `count`, only that many of the set's questions are asked."""
        check_number("count", count, 0, LONGEST_QUIZ)
        seating, seed = Seating(names, *cls.seat_range), seed_or_any(seed)
        atlas, rng = atlas or load_atlas(lang), Random(str(seed))
        question_set = question_set or ready_made(atlas)["world"]
        drawn = question_set.drawn(atlas, rng)
        drawn = (rng.sample(drawn, len(drawn)) if shuffle else drawn)[: count or LONGEST_QUIZ]
        if not drawn:
            raise BadInput(NOTHING_TO_ASK)
        setup = {
            **{"seats": list(seating.names), "seed": seed, "title": question_set.title},
            **{"lang": question_set.lang, "items": [each.to_json() for each in drawn]},
            "pictures": question_set.pictures_of(drawn),
        }
        return cls.replay(
            seating.names, [Move(TEACHER, ({"type": "started", "setup": setup},))], atlas
        )

    def check(self) -> None:
        super().check()
        for question in self.state.questions:
            self._worded(question).solution()

    @staticmethod
    def _fold(state: State | None, events: Iterable[Event]) -> State:
        return fold(state, events)

    @property
    def pictures(self) -> Mapping[str, str]:
        return self.state.pictures

    def _worded(self, question: Question) -> Question:
        return question.worded(self.atlas.carrying(self.pictures))

    @property
    def _part_count(self) -> int:
        question = self.state.question
        return len(question.parts) if isinstance(question, InParts) else 0

    def attempts(self, seat: str, at: float) -> Iterator[Attempt]:
        state, events = self.state, (event for move in self.standing for event in move.events)
        revealed = [event for event in events if event["type"] == "revealed"]
        played = state.awards[: None if self.is_over else -1]
        for question, awards, event in zip(state.questions, played, revealed, strict=False):
            text = event.get("answer", "") if len(state.seats) == 1 else ""
            yield Attempt.logged(self._worded(question), text, awards.get(seat, 0), at)

    def _choices(self, actor: str) -> list[Choice]:
        if actor != TEACHER or self.is_over:
            return []
        if self.state.phase == "ask":
            return [Choice("reveal"), Choice("try", ""), Choice("call_time", "game")]
        return [
            Choice("next"),
            *(Choice("award", seat) for seat in self.names),
            *(Choice("award_part", seat) for seat in self.names if self._part_count),
            Choice("call_time", "game"),
        ]

    def _events(self, action: Action) -> list[Event]:
        state = self.state
        match action.kind, action.value:
            case "try", str(answer) if answer.strip():
                verdict = self._worded(state.question).judge_sent(answer)
                revealed = {"type": "revealed", "answer": answer[:300], "right": verdict.correct}
                # With one team, an answer on the screen can only be theirs.
                awarded = {"type": "awarded", "seat": state.seats[0], "share": verdict.score}
                return (
                    [revealed, awarded] if verdict.score and len(state.seats) == 1 else [revealed]
                )
            case "reveal" | "try", _:
                return [{"type": "revealed"}]
            case "award", seat:
                return [{"type": "awarded", "seat": seat}]
            case "award_part", str(seat):  # one more, and after the last none
                right = (round(state.awards[-1].get(seat, 0) * self._part_count) + 1) % (
                    self._part_count + 1
                )
                return [{"type": "awarded", "seat": seat, "share": right / self._part_count}]
        return [
            {
                "type": "next"
                if action.kind == "next" and state.round < len(state.questions)
                else "ended"
            }
        ]

    def _decide(self, action: Action, chance: Callable[[], Random]) -> tuple[Move, State]:
        events = self._events(action)
        return Move(TEACHER, tuple(events)), fold(self.state, events)

    def _question(self, atlas: Atlas) -> View:
        state = self.state
        if state.is_over:
            return {"question": None, "solution": None, "tried": None}
        question = state.question.worded(atlas)
        tried = state.tried and {
            **{"answer": state.tried["answer"], "right": state.tried["right"]},
            "message": question.judge_sent(state.tried["answer"]).message,
        }
        solution = question.solution() if state.phase == "reveal" else None
        return {"question": question.view(), "solution": solution, "tried": tried}

    def _review(self, atlas: Atlas) -> list[View]:
        """The questions that no more than half the teams got."""
        state = self.state
        played = zip(state.questions, state.awards, strict=False) if state.is_over else ()
        missed = [q for q, awards in played if sum(awards.values()) <= len(state.seats) / 2]
        worded = (question.worded(atlas) for question in missed[:REVIEWED])
        return [{**each.view(), "answers": each.shown_answers} for each in worded]

    def _view(self, seat: str | None, atlas: Atlas) -> View:
        state, scores = self.state, self.state.scores
        awards = state.awards[-1] if state.phase == "reveal" else {}
        spoken = atlas.in_language(state.lang or atlas.lang).carrying(self.pictures)
        return self._question(spoken) | {
            **{"phase": state.phase, "title": state.title},
            **{
                "round": state.round,
                "rounds": len(state.questions),
                "review": self._review(spoken),
            },
            "seats": [
                {"id": s, "name": name, "bot": None, "score": scores[s]}
                for s, name in self.names.items()
            ],
            "awarded": sorted(seat for seat, score in awards.items() if score == 1),
            "shares": dict(awards),
            "winners": [
                s for s in state.seats if state.is_over and scores[s] == max(scores.values())
            ],
        }
