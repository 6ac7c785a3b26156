"""The answer log as a DataFrame."""

from contextlib import closing

import pandas as pd

from geoquiz.atlas import Atlas, load_atlas
from geoquiz.checks import check_choice
from geoquiz.gradebook.filing import Filing
from geoquiz.gradebook.report import Report, confusion_label, lesson_title
from geoquiz.gradebook.sample import simulated_class
from geoquiz.records.classes import Register, classes
from geoquiz.records.database import Database, database_path
from geoquiz.study.teaching import prompt

COLUMNS = [
    *("class_name", "pupil", "school_id", "lesson", "activity", "time"),
    *("kind", "country", "question", "right", "confused_with", "score"),
]


def _of_class(register: Register, name: str, atlas: Atlas) -> pd.DataFrame:
    Filing(register).refresh_rooms()
    report = Report(register, atlas)
    answers, atlas = report.whole_answers(), report.atlas
    lessons, questions = answers.sheet_id.map(report.sheets.lesson_id), report.questions
    labels = {option: confusion_label(option, atlas) for option in set(answers.confused) - {""}}
    return answers.assign(
        class_name=name,
        country=answers.country.astype(str),
        pupil=answers.pupil_id.map({member.id: member.name for member in report.members}),
        school_id=answers.pupil_id.map({member.id: member.school_id for member in report.members}),
        lesson=lessons.map({each.id: lesson_title(each, atlas) for each in report.lessons}),
        activity=lessons.map({each.id: each.kind for each in report.lessons}),
        time=pd.to_datetime(answers.given_at.astype("int64"), unit="s", utc=True),
        kind=answers.question_id.map(
            {number: question.subject for number, question in questions.items()}
        ),
        question=answers.question_id.map(
            {n: prompt(questions[n], atlas) for n in set(answers.question_id)}
        ),
        right=answers.score == 1,
        confused_with=answers.confused.map(labels),
    )[COLUMNS]


def answer_log(
    class_name: str | None = None, lang: str = "en", sample: bool = False
) -> pd.DataFrame:
    """One row for each answer that counts in that class, or in every class on this computer.

    With `sample` it is that of a simulated class, and nothing on this computer is read.
    """
    atlas, path = load_atlas(lang), database_path()
    with closing(Database(path if path.exists() and not sample else None)) as database:
        if sample:
            simulated_class(database, pupils=24, lessons=12)
        listed = classes(database)
        if class_name is not None:
            check_choice("class_name", class_name, [each["name"] for each in listed])
        frames = [
            _of_class(Register(database, each["id"]), each["name"], atlas)
            for each in listed
            if class_name in (None, each["name"])
        ]
    filled = [frame for frame in frames if len(frame)]
    return pd.concat(filled, ignore_index=True) if filled else pd.DataFrame(columns=COLUMNS)
