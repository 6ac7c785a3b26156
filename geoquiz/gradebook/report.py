"""What a class knows, over one lesson or a term."""

from collections import Counter, defaultdict
from datetime import datetime
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from geoquiz.atlas import Atlas
from geoquiz.games.shelf import TITLES
from geoquiz.gradebook.headings import headings
from geoquiz.locale import N_
from geoquiz.maps import Place
from geoquiz.maps.shading import by_map
from geoquiz.questions import Question
from geoquiz.questions.labels import label
from geoquiz.questions.numbers import as_mark
from geoquiz.records.classes import Lesson, Register
from geoquiz.records.counted import Counted, Rows
from geoquiz.records.teacher import SavedSets

Json = dict[str, Any]

MARKED_KINDS = ("quiz", "homework")  # in a board game a team sets the pace, so it gives no mark
WEAKEST, CONFUSIONS = 12, 3
WEAK_BELOW = 0.75
MOST_COLUMNS = 40
MOST_POINTS = 30


def lesson_title(lesson: Lesson, atlas: Atlas) -> str:
    kinds = TITLES | {"practice": N_("Study")}
    return lesson.title or atlas.catalogue.t(kinds.get(lesson.kind, N_("Homework")))


def confusion_label(option: str, atlas: Atlas) -> str:
    return option.removeprefix("text:") if option.startswith("text:") else label(option, atlas)


class Report:
    def __init__(
        self,
        register: Register,
        atlas: Atlas,
        lesson_key: str = "",
        since: float = 0,
        until: float = float("inf"),
    ) -> None:
        self.register, self.members = register, register.members()
        self.atlas = atlas.carrying(SavedSets(register.database).maps())
        self._counted = Counted(register.database)
        self.is_one_lesson, self._span = bool(lesson_key), (since, until)
        # Homework belongs to the day it was set, and study to the day it was done.
        self.lessons = [
            lesson
            for lesson in register.lessons()
            if lesson_key in ("", lesson.key)
            and (lesson.kind == "practice" or since <= lesson.held_at < until)
        ]

    @cached_property
    def sheets(self) -> pd.DataFrame:
        """Those that count: matched to a pupil, and for homework the first or the best attempt."""
        sheets = _frame(self._counted.sheets([lesson.id for lesson in self.lessons]))
        sheets = sheets.astype({"score": float, "out_of": int, "held_at": float})
        kinds = sheets.lesson_id.map({lesson.id: lesson.kind for lesson in self.lessons})
        best = [each.id for each in self.lessons if each.details.get("attempt") == "best"]
        merit = (sheets.score / sheets.out_of).where(sheets.lesson_id.isin(best), 0)
        ranked = sheets.loc[merit.sort_values(ascending=False, kind="stable").index]
        is_spare = ranked.duplicated(["lesson_id", "pupil_id"]) & (kinds == "homework")
        is_outside = (kinds == "practice") & ~sheets.held_at.between(*self._span, inclusive="left")
        is_left_out = (is_spare | is_outside).reindex(sheets.index)
        counted: pd.DataFrame = sheets[~is_left_out].set_index("id")
        return counted

    @cached_property
    def questions(self) -> dict[int, Question]:
        """By their numbers in the log."""
        return self._counted.questions()

    def _with_owners(self, answers: pd.DataFrame) -> pd.DataFrame:
        places = pd.Series({n: q.place for n, q in self.questions.items()}, dtype="category")
        return answers.assign(
            pupil_id=answers.sheet_id.map(self.sheets.pupil_id),
            country=answers.question_id.map(places),
        )

    def whole_answers(self) -> pd.DataFrame:
        return self._with_owners(_frame(self._counted.answers(self.sheets.index.tolist())))

    @cached_property
    def answers(self) -> pd.DataFrame:
        texts = self._counted.scores(self.sheets.index.tolist())
        columns = {
            name: np.fromstring(text, dtype=np.int64, sep=",") for name, text in texts.items()
        }
        scores = columns.pop("thousandths") / 1000
        return self._with_owners(pd.DataFrame(columns | {"score": scores}))

    @cached_property
    def _by_places(self) -> pd.DataFrame:
        """Each part that is about a place counts for that place, in place of the whole answer."""
        parts = pd.DataFrame(
            self._counted.parts(self.sheets.index.tolist()),
            columns=["question_id", "country", "score"],
        )
        whole = self.answers[~self.answers.question_id.isin(parts.question_id)]
        return pd.concat([whole, parts.astype({"score": float})]) if len(parts) else self.answers

    def _tally(self, answers: pd.DataFrame, by: str) -> pd.DataFrame:
        """By `weakness`, one miss alone does not outrank twenty."""
        verdicts = answers.groupby(by, sort=False)["score"]
        tally = pd.DataFrame({"right": verdicts.sum(), "asked": verdicts.count()})
        return tally.assign(weakness=(tally.right + 1) / (tally.asked + 2))

    @cached_property
    def by_place(self) -> pd.DataFrame:
        tally = self._tally(self._by_places, "country")
        known = [key for key in tally.index if self.atlas.place(key)]
        return tally[tally.index.isin(known)].sort_values("weakness", kind="stable")

    def _place(self, key: object) -> Place:
        place = self.atlas.place(str(key))
        assert place
        return place

    @cached_property
    def by_question(self) -> pd.DataFrame:
        """In the order in which they were first asked."""
        return self._tally(self.answers, "question_id")

    def class_map(self) -> dict[str, tuple[float, int, str]]:
        """By place: right answers, all answers, and its name."""
        rows = self.by_place[["right", "asked"]].itertuples()
        return {str(key): (as_mark(r), int(n), self._place(key).name) for key, r, n in rows}

    def class_maps(self) -> list[Json]:
        """The same for each map, starting with that of the place that was asked most."""
        rows = sorted(self.class_map().items(), key=lambda row: -row[1][1])
        return by_map({self._place(key): list(figures) for key, figures in rows})

    def weakest_places(self) -> list[Json]:
        tally = self.by_place
        weak = tally[tally.right < WEAK_BELOW * tally.asked].head(WEAKEST)
        about = [number for number, q in self.questions.items() if q.place in weak.index]
        mistaken = self._with_owners(
            _frame(self._counted.confusions(self.sheets.index.tolist(), about))
        )
        missed = self.missed(len(self.questions))
        taken_for = {
            code: rows.confused.value_counts() for code, rows in mistaken.groupby("country")
        }
        return [
            {
                **{"code": code, "name": self._place(code).name},
                "picture": code if code in self.atlas else None,
                **{"right": as_mark(right), "asked": int(asked)},
                "kinds": list(dict.fromkeys(q.subject for q in missed if q.place == code))[:2],
                "confused": [
                    [confusion_label(str(option), self.atlas), int(times)]
                    for option, times in list(taken_for.get(code, {}).items())[:CONFUSIONS]
                ],
            }
            for code, right, asked in weak[["right", "asked"]].itertuples()
        ]

    @cached_property
    def confusions(self) -> dict[str, list[tuple[str, str]]]:
        """By place: a question's id and what it was answered with, the most frequent first."""
        rows = self._counted.confusions(self.sheets.index.tolist(), list(self.questions)).rows
        found = defaultdict(list)
        for (number, option), _ in Counter(row[1:] for row in rows).most_common():
            found[self.questions[number].place].append((self.questions[number].id, option))
        return found

    def missed(self, most: int) -> list[Question]:
        tally = self.by_question.sort_values("weakness", kind="stable")
        weak = tally[tally.right < WEAK_BELOW * tally.asked]
        return [self.questions[number] for number in weak.index[:most]]

    def progress(self) -> Json:
        """Each pupil's share of right answers, by day, or by week over a longer time."""
        sheets = self.sheets
        days = (sheets.held_at // 900).map(lambda q: datetime.fromtimestamp(q * 900).toordinal())
        steps = days if days.nunique() <= MOST_POINTS else (days - 1) // 7 * 7 + 1
        sums = sheets.groupby([sheets.pupil_id, steps.rename("step")])[["score", "out_of"]].sum()
        shares = (sums.score / sums.out_of).round(2).unstack()
        totals = sheets.groupby("pupil_id")[["score", "out_of"]].sum()
        ids = [member.id for member in self.members]
        lines, totals = _rows(shares.reindex(ids)), totals.reindex(ids, fill_value=0)
        return {
            "dates": [datetime.fromordinal(int(day)).timestamp() for day in shares.columns],
            "pupils": [
                {"name": member.name, "shares": line, "right": as_mark(right), "asked": int(asked)}
                for member, line, (right, asked) in zip(
                    self.members, lines, totals.values, strict=True
                )
            ],
        }

    def grid(self) -> Json:
        """Pupils by questions: a lesson's in their order, or else the worst known."""
        tally = self.by_question
        if not self.is_one_lesson or len(tally) > MOST_COLUMNS:
            tally = tally.sort_values("weakness", kind="stable").head(MOST_COLUMNS)
        answers = self.answers[self.answers.question_id.isin(tally.index)]
        shares = answers.groupby(["pupil_id", "question_id"]).score.mean().round(2).unstack()
        shares = shares.reindex(index=[member.id for member in self.members], columns=tally.index)
        return {
            "questions": [
                heading | {"right": as_mark(right), "asked": int(asked)}
                for heading, right, asked in zip(
                    self.headings(list(tally.index)), tally.right, tally.asked, strict=True
                )
            ],
            "left_out": len(self.by_question) - len(tally),
            "rows": [[m.name, row] for m, row in zip(self.members, _rows(shares), strict=True)],
        }

    def headings(self, numbers: list[int]) -> list[Json]:
        return headings([self.questions[number] for number in numbers], self.atlas)

    @property
    def marked(self) -> list[Lesson]:
        kept = (lesson for lesson in self.lessons if not lesson.details.get("unmarked"))
        return [lesson for lesson in kept if lesson.kind in MARKED_KINDS]

    def _per_lesson(self, column: str) -> pd.DataFrame:
        sums = self.sheets.groupby(["pupil_id", "lesson_id"])[column].sum().unstack()
        ids = [member.id for member in self.members]
        return sums.reindex(index=ids, columns=[lesson.id for lesson in self.marked]).astype(float)

    def asked(self) -> list[list[float | None]]:
        """How many questions counted, for each pupil and marked lesson."""
        return _rows(self._per_lesson("out_of"))

    def marks(self, out_of: int) -> list[list[float | None]]:
        """For each pupil, each marked lesson and then their mean. Absent is None, and not zero.

        So is a pupil who was there for less than half of the questions.
        """
        asked = self._per_lesson("out_of")
        marks = (out_of * self._per_lesson("score") / asked).where(2 * asked >= asked.max())
        return _rows((marks.assign(mean=marks.mean(axis=1)) + 1e-9).round(2))


def _rows(frame: pd.DataFrame) -> list[list[float | None]]:
    return [[None if pd.isna(value) else float(value) for value in row] for row in frame.to_numpy()]


def _frame(table: Rows) -> pd.DataFrame:
    return pd.DataFrame(table.rows, columns=table.columns)
