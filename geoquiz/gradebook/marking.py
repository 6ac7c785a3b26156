"""Marks the responses in a page's code. The page's own verdicts are never taken on trust."""

from geoquiz.homework.code import Answers
from geoquiz.homework.page import marking_atlas, questions_of
from geoquiz.locale import best_language
from geoquiz.questions import Attempt, Question
from geoquiz.records.answer_log import Sheet
from geoquiz.records.classes import LONGEST_FULL_NAME, full_name
from geoquiz.records.work_file import RESULT, Work
from geoquiz.study.homework import Assignment


class Marker:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self._questions: dict[str, list[Question]] = {}

    def work_of(self, answers: Answers) -> Work | None:
        """Returns None if the responses are not those of this homework's questions."""
        assignment, lang = self.assignment, best_language([answers.lang])
        if lang not in self._questions:
            self._questions[lang] = questions_of(assignment, marking_atlas(assignment, lang))
        if len(questions := self._questions[lang]) != len(answers.responses):
            return None
        attempts = [
            Attempt.of(question, question.judge_sent(response), answers.finished)
            for question, response in zip(questions, answers.responses, strict=True)
        ]
        details = {"kind": "homework", "homework": assignment.id, "title": assignment.title}
        key = f"{answers.sender}-{answers.attempt}"
        sheet = Sheet(key, answers.finished, details | {"size": len(attempts)}, attempts)
        return Work(RESULT, answers.sender, full_name(answers.name[:LONGEST_FULL_NAME]), [sheet])
