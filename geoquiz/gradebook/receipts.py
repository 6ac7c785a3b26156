"""What the teacher is told of each file and each code that was handed in."""

from collections.abc import Sequence
from typing import NamedTuple

from geoquiz.locale import N_, Refusal
from geoquiz.records.classes import Lesson


class Receipt(NamedTuple):
    """What a file or a code held. Whose it is may be decided later."""

    name: str | Refusal
    sender: str
    signed: str
    homework: set[str]  # the keys of its lessons
    has_work: bool
    is_new: bool


class Done(Refusal):
    """Says of something that went well what there is to say, once and for all."""


def told_of(
    receipt: Receipt, pupil: str | None, expected: str, lessons: Sequence[Lesson]
) -> tuple[bool, Refusal]:
    named, keys = {"name": receipt.name, "pupil": pupil or receipt.signed}, receipt.homework
    if not receipt.has_work:
        return False, Refusal(N_("{name}: it holds no finished work for this class."), **named)
    if expected and not keys:
        message = (
            N_("{name}: {pupil}’s study is taken in, but it has no finished homework.")
            if pupil
            else N_(
                "{name} has no finished homework. Its study counts once you say who “{pupil}” is."
            )
        )
        return False, Refusal(message, **named)
    if expected and expected not in keys:
        titles = ", ".join(each.title for each in lessons if each.key in keys)
        message = (
            N_("{name} is {pupil}’s result for another homework, and counts there: {title}.")
            if pupil
            else N_(
                "{name} is for another homework: {title}."
                " It counts there once you say who “{pupil}” is."
            )
        )
        return False, Refusal(message, title=titles, **named)
    if not pupil:
        message = N_("{name}: it does not count until you say who “{pupil}” is.")
        return False, Refusal(message, **named)
    if receipt.is_new:
        return True, Refusal(N_("{name}: taken in for {pupil}."), **named)
    return True, Refusal(N_("{name}: nothing new in it."), **named)
