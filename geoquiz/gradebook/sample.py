"""A simulated class, for the notebook and the benchmark."""

import math
from collections.abc import Iterator
from random import Random

from geoquiz.atlas import load_atlas
from geoquiz.questions import Attempt, Question, Verdict
from geoquiz.records.answer_log import AnswerLog, Owner, Sheet
from geoquiz.records.classes import Member, Register, add_class
from geoquiz.records.database import Database
from geoquiz.study.level import difficulty, with_guessing

FIRST_DAY = 1_788_264_000  # 1 September 2026, at noon in Greenwich
YEAR_SECONDS = 36 * 7 * 86_400
QUESTIONS = 20
ABSENT = 0.05


def _sheets(
    lesson: int, at: float, questions: list[Question], members: list[Member], rng: Random
) -> Iterator[tuple[Owner, Sheet]]:
    atlas, learnt = load_atlas(), 2 * (at - FIRST_DAY) / YEAR_SECONDS
    for member in (member for member in members if rng.random() > ABSENT):
        ability, answers = Random(member.name).gauss(learnt - 0.5, 1), []
        for question in questions:
            right = rng.random() < with_guessing(
                1 / (1 + math.exp(difficulty(question) - ability)), 4
            )
            other = rng.choice(atlas[question.place].facts.flag.lookalikes[:3])
            answers.append(
                Attempt(
                    question,
                    at,
                    Verdict(right, confused_with="" if right else f"country:{other}"),
                    4,
                )
            )
        sender = f"sample{member.id}"
        yield (
            Owner(member.id, lesson, sender, member.name),
            Sheet(sender, at, {"kind": "quiz"}, answers),
        )


def simulated_class(database: Database, pupils: int, lessons: int) -> Register:
    register, rng = Register(database, add_class(database, "Simulated class")), Random(1)
    register.add((f"Pupil {number}", f"S{number:04}") for number in range(1, pupils + 1))
    members, codes = register.members(), list(load_atlas())
    for number in range(lessons):
        at = FIRST_DAY + number * YEAR_SECONDS // lessons
        lesson = register.hold(f"sample {number}", "quiz", f"Quiz {number + 1}", {}, at)
        questions = [
            Question(subject=rng.choice(("country", "flag", "locate")), place=c)
            for c in rng.sample(codes, QUESTIONS)
        ]
        AnswerLog(database).write(_sheets(lesson, at, questions, members, rng))
    return register
