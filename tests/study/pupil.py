"""A learner with a clock that the test turns."""

from geoquiz import load_atlas
from geoquiz.gradebook.learner import Learner
from geoquiz.records.classes import Register
from geoquiz.records.database import Database
from geoquiz.records.work_file import write_work
from geoquiz.sets import QuestionSet
from geoquiz.study.deck import deck_of
from geoquiz.study.homework import Assignment

DAY, NOON = 86_400, 1_790_000_000
FLAGS = QuestionSet("Andes", countries=("PE", "BO", "CL", "AR"), topics=("country",))
HOMEWORK = Assignment("andes1", "Andes", 4, FLAGS)


def right_answer(asked, atlas):
    return asked.worded(atlas).right_response.text


def wrong_answer(asked):
    return str(int(not asked.right[0])) if asked.mode == "options" else ""


class Pupil(Learner):
    def __init__(self, name="Ana", database=None, seconds=NOON):
        self.database, self.atlas, self.seconds = database or Database(None), load_atlas(), seconds
        Register(self.database).add([(name, "")])
        super().__init__(self.database, Register(self.database).called(name), lambda: self.seconds)

    def gives(self, sheet, asked, is_right):
        self.seconds += 10
        text = right_answer(asked, self.atlas) if is_right else wrong_answer(asked)
        assert self.answer(sheet, asked, text, self.atlas).correct == is_right
        return self.sheet(sheet.key)

    def sits(self, countries, knows=lambda asked: True, skills=("country",)):
        """What was asked."""
        deck = deck_of(QuestionSet(countries=tuple(countries)), skills, self.atlas)
        sheet, seen = self.begin({"kind": "study"}), []
        while asked := self.next_in_sitting(sheet, deck, self.atlas):
            seen.append(asked)
            sheet = self.gives(sheet, asked, knows(asked))
        return seen

    def does_homework(self, right, assignment=HOMEWORK):
        """The result file, after one more attempt with that many right."""
        self.seconds += 60
        items = assignment.drawn(self.atlas)
        sheet = self.go_at(assignment, len(items))
        for place, item in enumerate(items):
            sheet = self.gives(sheet, item, place < right)
        return write_work(self.result(assignment.id)).encode()
