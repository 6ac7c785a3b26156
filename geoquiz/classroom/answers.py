"""Groups what phones send in answer to a poll, so that one ruling holds for all who said it."""

from functools import lru_cache

from geoquiz.classroom.lesson import Answer, Poll
from geoquiz.games.move import Event
from geoquiz.maps import place_of
from geoquiz.maps.spelling import words
from geoquiz.names import tidy
from geoquiz.questions import Question, Response, Verdict
from geoquiz.questions.easing import leniently
from geoquiz.questions.kinds import Typed
from geoquiz.questions.messages import Solution
from geoquiz.questions.response import LONGEST_ANSWER, Blank, Pointed, Written

# The groups that are neither a response's own text, a place's id, nor words in quotes.
RIGHT, NO_IDEA, AT_SEA = "right", "no idea", "at sea"


@lru_cache(maxsize=1024)
def _verdict(
    question: Question, atlas: object, text: str, exact: bool, is_lenient: bool
) -> Verdict:
    return leniently(question, text) if is_lenient else question.judge_sent(text, exact)


def verdict_on(question: Question, text: str, exact: bool, is_lenient: bool = False) -> Verdict:
    """A class gives few different answers, and judging typed ones is slow."""
    return _verdict(question, question.atlas, text, exact, is_lenient)


def _group(question: Question, response: Response, verdict: Verdict) -> str:
    if isinstance(response, Blank):
        return NO_IDEA
    if not isinstance(response, Pointed | Written):
        return response.text
    if verdict.correct:
        return RIGHT
    if isinstance(response, Pointed):
        return place_of(verdict.confused_with) or AT_SEA
    # Accepting "Bombay" accepts "bombay" too, but accepting 1.5 does not accept −15.
    is_exact = (isinstance(question, Typed) and question.exact) or any(
        map(str.isdigit, response.text)
    )
    return '"{}"'.format(
        response.text if is_exact else " ".join(words(response.text)) or response.text
    )


def judged(question: Question, sent: object, exact: bool, is_lenient: bool = False) -> Event:
    """Returns what the log keeps of an answer."""
    response = question.read(tidy(question.read(sent).text)[:LONGEST_ANSWER])
    verdict = verdict_on(question, response.text, exact, is_lenient)
    return {
        "text": response.text,
        "group": _group(question, response, verdict),
        "right": None if verdict.retry else verdict.correct,
    } | ({"share": verdict.share} if verdict.share else {})


def in_words(question: Question, answer: Answer) -> str:
    if answer.group == NO_IDEA:
        return question.atlas.catalogue.t("I don’t know")
    return question.in_words(question.read(answer.text))


def as_given(question: Question, answer: Answer) -> str:
    """For its own phone before the reveal, where naming the country under a pin would tell."""
    if question.mode == "map" and answer.text:
        return question.atlas.catalogue.t("On the map")
    return in_words(question, answer)


def solution(question: Question, poll: Poll) -> Solution:
    """With whatever options the teacher has accepted since."""
    shown = question.solution()
    if question.mode == "options":
        shown["right"] = sorted({*shown["right"], *map(int, poll.accepted)})
    return shown
