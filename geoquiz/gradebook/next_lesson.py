"""A set made of a class's mistakes."""

from dataclasses import replace
from random import Random

from geoquiz.formats.pictures import keep_picture
from geoquiz.gradebook.report import Report
from geoquiz.questions import OwnQuestion, posing
from geoquiz.questions.draw import draw_kind
from geoquiz.records.teacher import SavedSets
from geoquiz.sets import QuestionSet
from geoquiz.sets.question_set import LONGEST_TITLE
from geoquiz.study.cards import Card

SIZE = 20
# A quiz asks each of these the other way round.
IN_A_QUIZ = {"flag": "country", "capital_of": "capital", "shape": "locate"}


def _question(card: Card, report: Report, pictures: dict[str, str]) -> OwnQuestion | None:
    if card.own:
        question = card.question
        if question.picture and (
            url := SavedSets(report.register.database).picture(question.picture)
        ):
            pictures[question.picture] = url
        return question if not question.picture or question.picture in pictures else None
    atlas, country = report.atlas, report.atlas[card.country]
    item = (
        posing.locate_item(card.country)
        if card.kind == "locate"
        else draw_kind(country, card.kind, Random(card.country))
    )
    if not item:
        return None
    question = posing.posed(item, atlas)
    if question.picture:
        key = keep_picture(country.unnamed_flag_svg.encode(), pictures)
        return replace(question, picture=key)
    return question


def set_of_mistakes(report: Report, title: str) -> QuestionSet:
    """The very questions that were missed, written out so that the teacher can edit them."""
    missed = (c._replace(kind=IN_A_QUIZ.get(c.kind, c.kind)) for c in report.missed_cards(3 * SIZE))
    pictures: dict[str, str] = {}
    asked = (_question(card, report, pictures) for card in dict.fromkeys(missed))
    # A question that was written out before is another card than the atlas's, and says the same.
    unique = {(q.country, q.prompt, q.picture): q for q in filter(None, asked)}
    questions = tuple(unique.values())[:SIZE]
    return QuestionSet(title[:LONGEST_TITLE], questions, pictures=pictures)
