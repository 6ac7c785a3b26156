"""Reads and judges what a phone sends in answer to a poll."""

import re
from functools import lru_cache

from geoquiz.atlas import Atlas
from geoquiz.atlas.spelling import words
from geoquiz.classroom.lesson import Answer, Poll
from geoquiz.games.move import Event
from geoquiz.games.seats import tidy
from geoquiz.locale import N_, BadInput
from geoquiz.questions import Item, OwnQuestion, Question, marking, posing
from geoquiz.questions.typed import LONGEST_ANSWER

# The groups that are neither options, a country's code, nor words in quotes.
RIGHT, NO_IDEA, AT_SEA = "right", "no idea", "at sea"


class Asked:
    """A question in one language, as one group of phones is asked it."""

    def __init__(self, item: Item, mode: str, atlas: Atlas, exact: bool = False) -> None:
        self.item, self.mode, self.atlas, self.exact = item, mode, atlas, exact
        self.question: OwnQuestion = posing.posed(item, atlas)
        # A class gives few different answers, and judging typed ones is slow.
        self.judged = lru_cache(maxsize=256)(self._judged)
        self.asking = posing.asking(self.question, atlas) | {"mode": mode}
        if mode == "typed":
            self.asking["options"] = []

    def _places(self, text: str) -> list[int]:
        places = sorted(set(map(int, text.split()))) if re.fullmatch(r"\d( \d)*", text) else []
        fits = places and places[-1] < len(self.question.options)
        if not fits or (self.mode == "options" and len(places) > 1):
            raise BadInput(N_("That is no answer to this question."))
        return places

    def _judged(self, sent: str) -> Event:
        """The text as it is kept, its group, and whether it is right."""
        text, right, group = self._verdict(tidy(sent)[:LONGEST_ANSWER])
        return {"text": text, "group": group, "right": right}

    def _verdict(self, text: str) -> tuple[str, bool | None, str]:
        if not text:
            return "", False, NO_IDEA
        if self.mode in ("options", "several"):
            text = " ".join(map(str, self._places(text)))
            return text, marking.judge(self.question, text, self.atlas).correct, text
        if self.mode == "map":
            if not (point := marking.read_point(text)):
                raise BadInput(N_("That is no answer to this question."))
            text = "{:g} {:g}".format(*(round(degrees, 3) for degrees in point))
            if marking.judge(self.question, text, self.atlas).correct:
                return text, True, RIGHT
            country = self.atlas.at(*point)
            return text, False, country.code if country else AT_SEA
        if self.item.own is None:
            verdict = Question(self.item, self.atlas).judge(text, self.exact)
        else:
            verdict = marking.judge(self.question, text, self.atlas, self.exact)
        if verdict.correct:
            return text, True, RIGHT
        return text, None if verdict.retry else False, f'"{self._spelling(text)}"'

    def _spelling(self, text: str) -> str:
        """Accepting "Bombay" accepts "bombay" too, but accepting 1.5 does not accept −15."""
        if self.question.exact or any(map(str.isdigit, text)):
            return text
        return " ".join(words(text)) or text

    def in_words(self, text: str, group: str) -> str:
        t = self.atlas.catalogue.t
        if group == NO_IDEA:
            return t("I don’t know")
        if self.mode == "map":
            return self.atlas[group].name if group in self.atlas else t("In no country")
        if self.mode == "typed":
            return text
        return " · ".join(self.question.options[int(place)] for place in text.split())

    def given(self, answer: Answer) -> str:
        """For its own phone before the reveal, where naming the country under a pin would tell."""
        if self.mode == "map" and answer.text:
            return self.atlas.catalogue.t("On the map")
        return self.in_words(answer.text, answer.group)

    def solution(self, poll: Poll) -> Event:
        """With whatever options the teacher has accepted since."""
        solution = posing.solution(self.question, self.atlas)
        if self.item.own is None and self.mode == "typed":
            solution["answers"] = list(Question(self.item, self.atlas).answers)
        if self.mode == "options":
            solution["right"] = sorted({*solution["right"], *map(int, poll.accepted)})
        return solution
