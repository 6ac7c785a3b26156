"""What a class knows, over one lesson or a term."""

from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from geoquiz.atlas import Atlas
from geoquiz.games.shelf import TITLES
from geoquiz.locale import N_
from geoquiz.questions.labels import label
from geoquiz.records.classes import Lesson, Register
from geoquiz.study.cards import Card
from geoquiz.study.teaching import prompt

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
        self.register, self.atlas, self.members = register, atlas, register.members()
        self.is_one_lesson, self._span = bool(lesson_key), (since, until)
        # Homework belongs to the day it was set, and study to the day it was done.
        self.lessons = [
            lesson
            for lesson in register.lessons()
            if lesson_key in ("", lesson.key)
            and (lesson.kind == "practice" or since <= lesson.held_at < until)
        ]

    def _frame(self, query: str, values: Iterable[object] = ()) -> pd.DataFrame:
        with self.register.database.transaction(writing=False) as db:
            rows = db.execute(query, tuple(values))
            return pd.DataFrame(rows.fetchall(), columns=[column[0] for column in rows.description])

    @cached_property
    def sheets(self) -> pd.DataFrame:
        """Those that count: matched to a pupil, and for homework the first or the best attempt."""
        sheets = self._frame(
            "SELECT id, lesson_id, pupil_id, held_at, score, out_of FROM sheets WHERE lesson_id IN"
            " (SELECT value FROM json_each(?)) AND pupil_id NOT NULL AND out_of"
            " ORDER BY held_at, id",
            [str([lesson.id for lesson in self.lessons])],
        ).astype({"score": int, "out_of": int, "held_at": float})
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
    def cards(self) -> dict[int, Card]:
        rows = self._frame("SELECT * FROM cards").itertuples(index=False)
        return {number: Card(kind, country, own) for number, kind, country, own in rows}

    def rows(
        self, columns: str, condition: str = "", values: Iterable[object] = ()
    ) -> pd.DataFrame:
        """Of the answers that count."""
        counted = "sheet_id IN (SELECT value FROM json_each(?))"
        query = f"SELECT {columns} FROM answers WHERE {counted} {condition}"
        return self._frame(query, [str(self.sheets.index.tolist()), *values])

    def with_places(self, answers: pd.DataFrame) -> pd.DataFrame:
        countries = pd.Series({n: card.country for n, card in self.cards.items()}, dtype="category")
        return answers.assign(
            pupil_id=answers.sheet_id.map(self.sheets.pupil_id),
            country=answers.card_id.map(countries),
        )

    @cached_property
    def answers(self) -> pd.DataFrame:
        # Half a million rows cross from SQLite much faster when each column is one text.
        names = ("sheet_id", "card_id", "is_right")
        texts = self.rows(", ".join(f"coalesce(group_concat({name}), '')" for name in names))
        columns = (np.fromstring(text, dtype=np.int64, sep=",") for text in texts.to_numpy()[0])
        return self.with_places(pd.DataFrame(dict(zip(names, columns, strict=True))))

    def _tally(self, by: str) -> pd.DataFrame:
        """By `weakness`, one miss alone does not outrank twenty."""
        verdicts = self.answers.groupby(by, sort=False)["is_right"]
        tally = pd.DataFrame({"right": verdicts.sum(), "asked": verdicts.count()})
        return tally.assign(weakness=(tally.right + 1) / (tally.asked + 2))

    @cached_property
    def by_country(self) -> pd.DataFrame:
        tally = self._tally("country")
        return tally[tally.index.isin(list(self.atlas))].sort_values("weakness", kind="stable")

    @cached_property
    def by_card(self) -> pd.DataFrame:
        """In the order in which they were first asked."""
        return self._tally("card_id")

    def class_map(self) -> dict[str, tuple[int, int, str]]:
        """By country: right answers, all answers, and its name."""
        return {
            str(c): (int(r), int(n), self.atlas[c].name)
            for c, r, n in self.by_country[["right", "asked"]].itertuples()
        }

    def weakest_places(self) -> list[Json]:
        tally = self.by_country
        weak = tally[tally.right < WEAK_BELOW * tally.asked].head(WEAKEST)
        cards = [number for number, card in self.cards.items() if card.country in weak.index]
        of_them = "AND confused != '' AND card_id IN (SELECT value FROM json_each(?))"
        mistaken = self.with_places(self.rows("sheet_id, card_id, confused", of_them, [str(cards)]))
        missed = self.missed_cards(len(self.cards))
        taken_for = {
            code: rows.confused.value_counts() for code, rows in mistaken.groupby("country")
        }
        return [
            {
                **{"code": code, "name": self.atlas[code].name, "picture": code},
                **{"right": int(right), "asked": int(asked)},
                "kinds": list(dict.fromkeys(c.kind for c in missed if c.country == code))[:2],
                "confused": [
                    [confusion_label(str(option), self.atlas), int(times)]
                    for option, times in list(taken_for.get(code, {}).items())[:CONFUSIONS]
                ],
            }
            for code, right, asked in weak[["right", "asked"]].itertuples()
        ]

    def missed_cards(self, most: int) -> list[Card]:
        tally = self.by_card.sort_values("weakness", kind="stable")
        weak = tally[tally.right < WEAK_BELOW * tally.asked]
        return [self.cards[number] for number in weak.index[:most]]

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
                {"name": member.name, "shares": line, "right": int(right), "asked": int(asked)}
                for member, line, (right, asked) in zip(
                    self.members, lines, totals.values, strict=True
                )
            ],
        }

    def grid(self) -> Json:
        """Pupils by questions: a lesson's in their order, or else the worst known."""
        tally = self.by_card
        if not self.is_one_lesson or len(tally) > MOST_COLUMNS:
            tally = tally.sort_values("weakness", kind="stable").head(MOST_COLUMNS)
        answers = self.answers[self.answers.card_id.isin(tally.index)]
        shares = answers.groupby(["pupil_id", "card_id"]).is_right.mean().round(2).unstack()
        shares = shares.reindex(index=[member.id for member in self.members], columns=tally.index)
        return {
            "questions": [
                self._question(self.cards[number]) | {"right": int(right), "asked": int(asked)}
                for number, right, asked in tally[["right", "asked"]].itertuples()
            ],
            "left_out": len(self.by_card) - len(tally),
            "rows": [[m.name, row] for m, row in zip(self.members, _rows(shares), strict=True)],
        }

    def _question(self, card: Card) -> Json:
        country = self.atlas.get(card.country)
        # Questions that differ only by their pictures are told apart by their countries.
        is_worded = card.own and not (card.question.picture and country)
        short = card.question.prompt if is_worded or not country else country.name
        return {"text": prompt(card, self.atlas), "kind": card.kind, "short": short}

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
