"""Homework as the teacher sets it: for classes, or as a page that any class may hand in."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from geoquiz.atlas import Atlas
from geoquiz.homework.purpose import Mode, Purpose
from geoquiz.names import tidy
from geoquiz.records.classes import Lesson, Register
from geoquiz.records.database import Database
from geoquiz.sets import QuestionSet
from geoquiz.sets.question_set import LONGEST_TITLE
from geoquiz.study.homework import MOST_QUESTIONS, Assignment


def key_of(homework_id: str) -> str:
    return f"homework {homework_id}"


def assignment_in(register: Register, lesson: Lesson | None) -> Assignment | None:
    """Returns None for homework that is known only from its result files."""
    if not lesson or "homework" not in lesson.details:
        return None
    return Assignment.from_json(register.whole_details(lesson), lesson.title)


def _free_title(wanted: str, registers: Sequence[Register]) -> str:
    lessons = (lesson for register in registers for lesson in register.lessons())
    taken = {lesson.title for lesson in lessons if lesson.kind == "homework"}
    wanted = wanted[: LONGEST_TITLE - 5]
    numbered = (f"{wanted} ({number})" for number in range(2, len(taken) + 2))
    return next(each for each in (wanted, *numbered) if each not in taken)


def set_for(
    registers: Sequence[Register],
    source: QuestionSet,
    count: int,
    atlas: Atlas,
    *,
    title: str,
    due: str,
    mode: Mode,
) -> str:
    """Every class gets the same questions, and one page serves them all. Returns its key."""
    title = _free_title(tidy(title) or source.title or atlas.catalogue.t("Homework"), registers)
    assignment = Assignment.chosen_from(source, count, atlas, title, date.today().isoformat())
    details = replace(assignment, due=due).to_json() | {"mode": mode}
    for register in registers:
        register.hold(key_of(assignment.id), "homework", title, details)
    return key_of(assignment.id)


def exported(database: Database, homework_id: str) -> Assignment | None:
    register = Register(database)
    return assignment_in(register, register.lesson(f"page {homework_id}"))


def export(
    source: QuestionSet, atlas: Atlas, purpose: Purpose, database: Database
) -> tuple[bytes, list[str]]:
    """Returns the file and what it leaves out. Its questions are kept, to mark the codes by."""
    from geoquiz.homework.page import write_page  # with shapely and the word lists

    t, today = atlas.catalogue.t, date.today().isoformat()
    title = source.title or t("Homework")
    assignment = Assignment.chosen_from(source, MOST_QUESTIONS, atlas, title, today)
    content = write_page(assignment, atlas.lang, purpose)
    Register(database).hold(f"page {assignment.id}", "page", title, assignment.to_json())
    is_cut = assignment.count == MOST_QUESTIONS < source.in_play(atlas).sizes["questions"]
    cut = t("A page holds {limit} questions, so those were drawn by chance.", limit=MOST_QUESTIONS)
    unfinished = len(source) - len(source.finished)
    left = t("Unfinished questions are left out: {count}.", count=unfinished)
    return content, [cut] * is_cut + [left] * bool(unfinished)
