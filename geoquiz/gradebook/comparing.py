"""How one homework stands: who was late, and how the classes that have it compare."""

from datetime import date, datetime
from typing import Any

from geoquiz.atlas import Atlas
from geoquiz.records.class_sheets import ClassSheets
from geoquiz.records.classes import Lesson, Register

Json = dict[str, Any]


def due_of(lesson: Lesson) -> str:
    return str(lesson.details.get("homework", {}).get("due", ""))


def attempts_at(register: Register, lesson: Lesson) -> list[Json]:
    """Returns every attempt, the earliest first. One that ended after the due day is late."""
    last = date.fromisoformat(due_of(lesson) or "9999-12-31")
    rows = ClassSheets(register).handed_in(lesson.id)
    return [row | {"is_late": datetime.fromtimestamp(row["ended"]).date() > last} for row in rows]


def counted_at(register: Register, lesson: Lesson) -> dict[int, Json]:
    """Returns the attempt that counts, by its pupil."""
    attempts = [each for each in attempts_at(register, lesson) if each["pupil"]]
    if lesson.details.get("attempt") == "best":
        attempts.sort(key=lambda each: -each["right"] / each["asked"])
    return {each["pupil"]: each for each in reversed(attempts)}


def compared(register: Register, key: str, atlas: Atlas) -> Json | None:
    """Returns a column for each class that has this homework, if there are several."""
    if len(holders := ClassSheets(register).holding(key)) < 2:
        return None
    from geoquiz.gradebook.report import Report  # pandas is 25 MB that one class does not need

    reports = [Report(each, atlas, key) for each in holders]
    classes, shares = [], dict[int, list[float | None]]()
    for column, report in enumerate(reports):
        counted = counted_at(report.register, report.lessons[0]).values()
        marks = [each["right"] / each["asked"] for each in counted]
        classes.append(
            {"name": report.register.name, "pupils": len(report.members), "done": len(marks)}
            | {"late": sum(each["is_late"] for each in counted)}
            | {"mean": sum(marks) / len(marks) if marks else None}
        )
        for number, right, asked in report.by_question[["right", "asked"]].itertuples():
            shares.setdefault(number, [None] * len(reports))[column] = right / asked
    headings = reports[0].headings(list(shares))
    rows = [
        heading | {"shares": row} for heading, row in zip(headings, shares.values(), strict=True)
    ]
    return {"classes": classes, "questions": rows}
