"""Homework as the teacher sets it: for classes, or as a page that any class may hand in."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from geoquiz.atlas import Atlas
from geoquiz.homework.purpose import Purpose
from geoquiz.locale import N_
from geoquiz.names import tidy
from geoquiz.records.classes import Lesson, Register
from geoquiz.records.database import Database
from geoquiz.records.teacher import read_corrections
from geoquiz.sets import QuestionSet
from geoquiz.sets.question_set import LONGEST_TITLE
from geoquiz.study.homework import MOST_QUESTIONS, Assignment, Mode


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
    details = replace(assignment, due=due, mode=mode).pinned(atlas).to_json()
    for register in registers:
        register.hold(key_of(assignment.id), "homework", title, details)
    return key_of(assignment.id)


def uncorrected(assignment: Assignment, atlas: Atlas, database: Database) -> list[str]:
    """Warns of the places that the teacher has corrected, since a page has the usual atlas."""
    corrections = read_corrections(database)
    corrected = {
        key
        for each in (corrections, *corrections.values())
        if isinstance(each, dict)
        for key in each
    }
    ids = dict.fromkeys(
        q.place for q in assignment.drawn(atlas) if not q.is_own and q.place in corrected
    )
    names = atlas.catalogue.listed(place.name for place in map(atlas.place, ids) if place)
    told = N_(
        "Homework does not have your corrections to the atlas, and this one asks about: {names}."
    )
    return [atlas.catalogue.t(told, names=names)] * bool(ids)


def remember(database: Database, assignment: Assignment) -> None:
    """Any class can then hand it in."""
    Register(database).hold(f"page {assignment.id}", "page", assignment.title, assignment.to_json())


def exported(database: Database, homework_id: str) -> Assignment | None:
    register = Register(database)
    return assignment_in(register, register.lesson(f"page {homework_id}"))


def export(
    source: QuestionSet, atlas: Atlas, mode: Mode, purpose: Purpose, database: Database
) -> tuple[bytes, list[str]]:
    """Returns the file and what it leaves out. Its questions are kept, to mark the codes by."""
    from geoquiz.homework.page import write_page  # with shapely and the word lists

    t, today = atlas.catalogue.t, date.today().isoformat()
    title = source.title or t("Homework")
    assignment = Assignment.chosen_from(source, MOST_QUESTIONS, atlas, title, today)
    assignment = replace(assignment, mode=mode).pinned(atlas)
    content = write_page(assignment, atlas.lang, purpose)
    remember(database, assignment)
    is_cut = assignment.count == MOST_QUESTIONS < source.in_play(atlas).sizes["questions"]
    cut = t("A page holds {limit} questions, so those were drawn by chance.", limit=MOST_QUESTIONS)
    unfinished = len(source) - len(source.finished)
    left = t("Unfinished questions are left out: {count}.", count=unfinished)
    return content, [cut] * is_cut + [left] * bool(unfinished) + uncorrected(
        assignment, atlas, database
    )
