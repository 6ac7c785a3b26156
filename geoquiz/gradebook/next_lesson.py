"""A set made of a class's mistakes."""

from dataclasses import replace
from random import Random

from geoquiz.atlas.pictures import flag_content
from geoquiz.formats.pictures import keep_picture
from geoquiz.gradebook.report import Report
from geoquiz.maps.map import own_map_of
from geoquiz.questions import Question
from geoquiz.questions.draw import draw_about
from geoquiz.records.teacher import SavedSets
from geoquiz.sets import QuestionSet
from geoquiz.sets.question_set import LONGEST_TITLE

SIZE = 20
# A quiz asks each of these the other way round.
IN_A_QUIZ = {"flag": "country", "capital_of": "capital"}


def _written_out(question: Question, report: Report, pictures: dict[str, str]) -> Question | None:
    if question.is_own:
        if question.picture and (
            url := SavedSets(report.register.database).picture(question.picture)
        ):
            pictures[question.picture] = url
        return question if not question.picture or question.picture in pictures else None
    place, subject = report.atlas.place(question.place), question.subject
    subject = IN_A_QUIZ.get(subject, subject)
    if not place or not (drawn := draw_about(place, subject, report.atlas, Random(place.id))):
        return None
    written = drawn.worded(report.atlas).written_out()
    if written.picture:
        return replace(written, picture=keep_picture(flag_content(written.picture), pictures))
    return written


def set_of_mistakes(report: Report, title: str) -> QuestionSet:
    """The very questions that were missed, written out so that the teacher can edit them."""
    pictures: dict[str, str] = {}
    asked = (_written_out(question, report, pictures) for question in report.missed(3 * SIZE))
    # A question that was written out before has another id than the atlas's, and says the same.
    unique = {(q.place, q.prompt, q.picture): q for q in filter(None, asked)}
    questions = tuple(unique.values())[:SIZE]
    maps = {
        own_map_of(k): {k: url} for k, url in SavedSets(report.register.database).maps().items()
    }
    for question in questions:
        pictures |= maps.get(own_map_of(question.place), {})
    return QuestionSet(title[:LONGEST_TITLE], questions, pictures=pictures)
