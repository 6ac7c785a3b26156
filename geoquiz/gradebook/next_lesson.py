"""Sets made from a class's answers: its mistakes, and five questions for today."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, zip_longest
from random import Random

from geoquiz.atlas import Atlas, Country
from geoquiz.atlas.pictures import flag_content
from geoquiz.formats.pictures import keep_picture
from geoquiz.gradebook.report import WEAK_BELOW, Report
from geoquiz.maps import Place, place_of
from geoquiz.maps.globe import distance_km
from geoquiz.maps.map import own_map_of
from geoquiz.questions import Attempt, Question, Verdict, topics
from geoquiz.questions.draw import draw_about, offering
from geoquiz.questions.fairness import wrong_options
from geoquiz.questions.kinds import Choice
from geoquiz.questions.offer import Offer
from geoquiz.questions.place_topics import overlaps, ref_of
from geoquiz.records.teacher import SavedSets
from geoquiz.sets import QuestionSet
from geoquiz.sets.freezing import set_around
from geoquiz.sets.question_set import LONGEST_TITLE
from geoquiz.study.memory import Memory

SIZE, FOR_TODAY = 20, 5
DAY = 24 * 3600
# A quiz asks each of these the other way round.
IN_A_QUIZ = {"flag": "country", "capital_of": "capital"}


def _as_option(other: Place | None, place: Place, subject: str) -> str:
    """Returns how a place that was taken for this one stands among that subject's options."""
    if not other or other.map.key != place.map.key or overlaps(place, other):
        return ""
    if subject == "capital" and isinstance(other, Country):
        is_apart = distance_km(place.position, other.position) > topics.SAME_CITY_KM
        return topics.capital_of(other) * is_apart
    if subject == "capital":
        return f"seat:{other.id}:0" * bool(other.capitals)
    return ref_of(other) * (subject in ("country", "shape"))


def _confusions(drawn: Choice, place: Place, report: Report) -> Iterator[str]:
    """What this very question was answered with comes first, then any other about its place."""
    kind, mistaken = drawn.rights[0].partition(":")[0], report.confusions.get(place.id, [])
    yield from (ref for asked, ref in mistaken if asked == drawn.id and ref.startswith(f"{kind}:"))
    others = (report.atlas.place(place_of(ref)) for _, ref in mistaken)
    yield from filter(None, (_as_option(other, place, drawn.subject) for other in others))


def _asked_again(question: Question, report: Report, rng: Random) -> Question | None:
    """The answer log keeps no options, so they are drawn again, around the class's confusions."""
    if question.is_own:
        return question
    atlas, subject = report.atlas, IN_A_QUIZ.get(question.subject, question.subject)
    place = atlas.place(question.place)
    drawn = draw_about(place, subject, atlas, rng) if place else None
    if not place or not isinstance(drawn, Choice) or drawn.is_typed:
        return drawn
    confused = (ref for ref in _confusions(drawn, place, report) if _is_in_play(ref, atlas))
    offer = Offer(drawn.rights[0], [*confused, *drawn.refs], drawn.also)
    wrong = wrong_options(offer, atlas, len(drawn.refs) - 1)
    return offering(subject, place.id, offer, wrong, rng) if wrong else drawn


def _is_in_play(ref: str, atlas: Atlas) -> bool:
    key = place_of(ref)
    return not key or (key not in atlas.left_out and bool(atlas.place(key)))


def _drawn(questions: Iterable[Question], report: Report, rng: Random) -> Iterator[Question]:
    """Leaves out any whose place or picture is gone."""
    saved = SavedSets(report.register.database)
    for question in (each for each in questions if each.place not in report.atlas.left_out):
        drawn = _asked_again(question, report, rng)
        if drawn and (not drawn.picture or saved.picture(drawn.picture)):
            yield drawn


def _pictures_of(questions: Iterable[Question], report: Report) -> dict[str, str]:
    """Returns the teacher's pictures and maps that they show."""
    saved, pictures = SavedSets(report.register.database), dict[str, str]()
    maps = {own_map_of(key): {key: url} for key, url in saved.maps().items()}
    for question in questions:
        pictures |= maps.get(own_map_of(question.place), {})
        pictures |= {question.picture: saved.picture(question.picture) or ""}
    return {key: url for key, url in pictures.items() if url}


def set_of_mistakes(report: Report, title: str) -> QuestionSet:
    """The very questions that were missed, written out so that the teacher can edit them."""
    drawn = list(_drawn(report.missed(3 * SIZE), report, Random(0)))
    pictures = _pictures_of(drawn, report)

    def written_out(question: Question) -> Question:
        written = question if question.is_own else question.worded(report.atlas).written_out()
        if question.is_own or not written.picture:
            return written
        return replace(written, picture=keep_picture(flag_content(written.picture), pictures))

    # A question that was written out before has another id than the atlas's, and says the same.
    unique = {(q.place, q.prompt, q.picture): q for q in map(written_out, drawn)}
    found = QuestionSet(title[:LONGEST_TITLE], tuple(unique.values())[:SIZE], pictures=pictures)
    return replace(found, pictures=found.pictures_of(found.questions))


def _needs(report: Report, now: float) -> tuple[list[Question], list[Question]]:
    """Returns what was missed when it was last asked, and then the rest, by when it is due.

    The class counts as one learner, who is right on a day when three in four were.
    """
    answers = report.whole_answers()
    days = answers.groupby([answers.given_at // DAY, "question_id"]).agg(
        at=("given_at", "max"), share=("score", "mean"), choices=("choices", "max")
    )
    log = [
        (report.questions[number], at, share, choices)
        for (_, number), at, share, choices in days.itertuples()
    ]
    traces = Memory(
        Attempt(asked, at, Verdict(share >= WEAK_BELOW), choices)
        for asked, at, share, choices in log
    ).traces
    latest = {asked: share for asked, _, share, _ in log}
    missed = sorted((q for q in latest if latest[q] < WEAK_BELOW), key=latest.__getitem__)
    known = (question for question in latest if latest[question] >= WEAK_BELOW)
    by_due = sorted(known, key=lambda question: traces[question.id].schedule.due)
    due = [question for question in by_due if traces[question.id].is_due(now)]
    return missed, due or by_due[: FOR_TODAY * (len(missed) < FOR_TODAY)]


def five_for_today(report: Report, title: str, now: float) -> QuestionSet:
    """Takes turns between what was missed and what is due again. Each day has its own draw."""
    rng = Random(now // DAY)
    missed, due = _needs(report, now)
    # A quiz on the projector leaves no answers, and must not bring the same five tomorrow.
    first = (
        rng.sample(each[: 2 * FOR_TODAY], len(each[: 2 * FOR_TODAY])) for each in (missed, due)
    )
    in_turn = filter(None, chain.from_iterable(zip_longest(*first)))
    drawn = {q.id: q for q in _drawn(in_turn, report, rng)}.values()
    apart = {question.place or question.id: question for question in reversed(drawn)}.values()
    five = sorted(drawn, key=lambda question: question not in apart)[:FOR_TODAY]
    return set_around(five, drawn, title[:LONGEST_TITLE], _pictures_of(drawn, report))
