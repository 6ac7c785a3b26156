"""The quiz under the Game contract. Teams answer aloud or on slates, so only the teacher acts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Self

from geoquiz.atlas import Atlas, load_atlas
from geoquiz.games.game import Game
from geoquiz.games.move import TEACHER, Action, Choice, Event, Move, View
from geoquiz.games.quiz.state import State, fold
from geoquiz.games.seats import Seating
from geoquiz.games.settings import check_number, seed_or_any
from geoquiz.locale import BadInput
from geoquiz.questions import marking, posing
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
        items = question_set.items(atlas, rng)
        items = (rng.sample(items, len(items)) if shuffle else items)[: count or LONGEST_QUIZ]
        if not items:
            raise BadInput(NOTHING_TO_ASK)
        used = {item.own.get("picture") for item in items if item.own}
        setup = {
            **{"seats": list(seating.names), "seed": seed, "title": question_set.title},
            **{"lang": question_set.lang, "items": [item.to_json() for item in items]},
            "pictures": {key: url for key, url in question_set.pictures.items() if key in used},
        }
        return cls.replay(
            seating.names, [Move(TEACHER, ({"type": "started", "setup": setup},))], atlas
        )

    def check(self) -> None:
        super().check()
        for item in self.state.items:
            posing.solution(posing.posed(item, self.atlas), self.atlas)

    @staticmethod
    def _fold(state: State | None, events: Iterable[Event]) -> State:
        return fold(state, events)

    @property
    def pictures(self) -> Mapping[str, str]:
        return self.state.pictures

    def _choices(self, actor: str) -> list[Choice]:
        if actor != TEACHER or self.is_over:
            return []
        if self.state.phase == "ask":
            return [Choice("reveal"), Choice("try", ""), Choice("call_time", "game")]
        return [
            Choice("next"),
            *(Choice("award", seat) for seat in self.names),
            Choice("call_time", "game"),
        ]

    def _events(self, action: Action) -> list[Event]:
        state = self.state
        match action.kind, action.value:
            case "try", str(answer) if answer.strip():
                right = marking.judge(
                    posing.posed(state.item, self.atlas), answer, self.atlas
                ).correct
                revealed = {"type": "revealed", "answer": answer[:300], "right": right}
                # With one team, an answer on the screen can only be theirs.
                return [revealed] + [{"type": "awarded", "seat": state.seats[0]}] * (
                    right and len(state.seats) == 1
                )
            case "reveal" | "try", _:
                return [{"type": "revealed"}]
            case "award", seat:
                return [{"type": "awarded", "seat": seat}]
        return [
            {
                "type": "next"
                if action.kind == "next" and state.round < len(state.items)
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
        question = posing.posed(state.item, atlas)
        tried = state.tried and {
            **{"answer": state.tried["answer"], "right": state.tried["right"]},
            "message": marking.judge(question, state.tried["answer"], atlas).message,
        }
        solution = posing.solution(question, atlas) if state.phase == "reveal" else None
        return {"question": posing.asking(question, atlas), "solution": solution, "tried": tried}

    def _review(self, atlas: Atlas) -> list[View]:
        """The questions that no more than half the teams got."""
        state = self.state
        played = zip(state.items, state.awards, strict=False) if state.is_over else ()
        missed = [
            posing.posed(item, atlas)
            for item, right in played
            if len(right) <= len(state.seats) / 2
        ]
        return [
            posing.asking(q, atlas) | {"answers": posing.right_answers(q, atlas)}
            for q in missed[:REVIEWED]
        ]

    def _view(self, seat: str | None, atlas: Atlas) -> View:
        state, scores = self.state, self.state.scores
        spoken = atlas.in_language(state.lang or atlas.lang)
        return self._question(spoken) | {
            **{"phase": state.phase, "title": state.title},
            **{"round": state.round, "rounds": len(state.items), "review": self._review(spoken)},
            "seats": [
                {"id": s, "name": name, "bot": None, "score": scores[s]}
                for s, name in self.names.items()
            ],
            "awarded": sorted(state.awards[-1]) if state.phase == "reveal" else [],
            "winners": [
                s for s in state.seats if state.is_over and scores[s] == max(scores.values())
            ],
        }
