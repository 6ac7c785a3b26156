"""Reads Moodle XML."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element, tostring

from geoquiz.formats import gaps, markup, weights
from geoquiz.formats.pictures import content_of
from geoquiz.formats.reading import PastLimit, Reading, check_answers, numbered, titled
from geoquiz.formats.unread import unknown_kind
from geoquiz.formats.xml_file import mended, question_elements
from geoquiz.locale import N_, BadInput
from geoquiz.maps.spelling import words
from geoquiz.questions import Question
from geoquiz.questions.kinds import Number, Order, TrueFalse
from geoquiz.questions.kinds.choice import TRUE_FALSE
from geoquiz.questions.kinds.parts import Part

MISSING_WORD = re.compile(r"\[\[(\d{1,3})\]\]")


def _raw(element: Element | None) -> str:
    """Its text, with any HTML that was written into it unescaped."""
    text = None if element is None else element.find("text")
    if text is None:
        return ""
    return (text.text or "") + "".join(tostring(child, encoding="unicode") for child in text)


class QuestionReader:
    def __init__(self, element: Element, reading: Reading) -> None:
        self.element, self.reading, self.kind = element, reading, element.get("type", "")
        self.prompt = element.find("questiontext")
        self.style = "html" if self.prompt is None else self.prompt.get("format", "html")
        self.tags = " ".join(map(_raw, element.iterfind("tags/tag")))

    def _html(self, element: Element | None, style: str = "") -> str:
        own = "" if element is None else element.get("format")
        return markup.html_of(_raw(element), own or style or self.style)

    def _lines(self, element: Element | None, style: str = "") -> str:
        return markup.plain(self._html(element, style), self.reading.lang)

    def _words(self, element: Element | None, style: str = "") -> str:
        return markup.words_of(self._html(element, style), self.reading.lang)

    def _is_on(self, tag: str, usual: str) -> bool:
        return self.element.findtext(tag, usual).strip().lower() not in ("false", "0", "")

    def _listed(self, tag: str) -> list[Element]:
        check_answers(len(found := self.element.findall(tag)))
        return found

    def _answers(self) -> Question:
        answers = [(a, weights.number(a.get("fraction") or "0")) for a in self._listed("answer")]
        texts = [(markup.collapsed(_raw(answer)), weight) for answer, weight in answers]
        match self.kind:
            case "multichoice" | "multichoiceset":
                options = [(self._words(answer), weight) for answer, weight in answers]
                is_single = self._is_on("single", "true") and self.kind == "multichoice"
                choice = weights.choice(options, several=not is_single)
                is_fixed = not self._is_on("shuffleanswers", "true") and choice.is_shuffled
                return replace(choice, keeps_order=is_fixed)
            case "shortanswer":
                hints = [self._lines(answer.find("feedback")) for answer, _ in answers]
                return weights.short_answer(texts, self._is_on("usecase", "0"), hints)
            case "truefalse":
                rights = ((n, t.lower()) for n, (t, w) in enumerate(texts) if w > weights.FULL)
                sides = ({"true": 0, "false": 1}.get(text, min(n, 1)) for n, text in rights)
                return TrueFalse(options=TRUE_FALSE, right=tuple(sides)[:1])
            case "numerical":
                numbers = (
                    (text, answer.findtext("tolerance", "").strip() or "0")
                    for (answer, _), (text, weight) in zip(answers, texts, strict=True)
                    if weight > weights.FULL and text != "*"
                )
                return Number(
                    numbers=tuple((weights.number(v), abs(weights.number(m))) for v, m in numbers)
                )
            case "matching" | "match" | "ddmatch":
                pairs = [
                    (self._words(each), self._words(each.find("answer"), "moodle"))
                    for each in self._listed("subquestion")
                ]
                return weights.matching(pairs, self.tags)
            case "ordering":
                ordered = sorted(answers, key=lambda pair: pair[1])
                return Order(parts=tuple(Part(self._words(answer)) for answer, _ in ordered))
        raise unknown_kind(self.kind)

    def _missing_word(self, gap: re.Match[str]) -> Question:
        choices = self._listed("selectoption") or self._listed("dragbox")
        if not 0 < (number := int(gap[1])) <= len(choices):
            raise BadInput(N_("the question has no right answer."))
        right = choices[number - 1]
        group = (each for each in choices if each.findtext("group") == right.findtext("group"))
        return weights.choice(
            [(self._words(each, "moodle"), 100 * (each is right)) for each in group], False
        )

    def _with_unit(self, prompt: str) -> str:
        """Moodle keeps a number's unit beside it, and we in its question."""
        units = (
            u
            for u in self.element.iterfind("units/unit")
            if re.fullmatch(r"\s*1(\.0*)?\s*", u.findtext("multiplier", "1"))
        )
        unit = next((markup.collapsed(each.findtext("unit_name", "")) for each in units), "")
        is_said = not unit or (
            {*words(unit)} <= {*words(prompt)} if words(unit) else unit in prompt
        )
        return prompt if is_said else f"{prompt} ({unit})"

    def _picture(self) -> str:
        files = {
            f.get("name", ""): f.text or "" for f in self.element.iterfind("questiontext/file")
        }
        shown = self._html(self.prompt)
        if old_picture := self.element.findtext("image_base64", "").strip():
            shown += f'<img src="data:;base64,{html.escape(old_picture)}">'
        return markup.picture_in(
            shown, self.reading, lambda name: content_of(files.get(name.rpartition("/")[2], ""))
        )

    def questions(self) -> Iterator[Question]:
        prompt = self._lines(self.prompt)
        if self.kind in ("cloze", "multianswer"):
            found = list(gaps.each_gap(prompt, gaps.CLOZE, gaps.cloze_answers))
        elif self.kind in ("gapselect", "ddwtos"):
            found = list(gaps.each_gap(prompt, MISSING_WORD, self._missing_word))
        else:
            found = [replace(self._answers(), prompt=self._with_unit(prompt))]
        picture, name = self._picture(), self._words(self.element.find("name"), "plain")
        for question in found:
            yield replace(
                question,
                prompt=question.prompt or ("" if picture else name),
                explanation=self._lines(self.element.find("generalfeedback"), "html"),
                picture=picture,
                place=weights.country_in(self.tags),
            )


def read(text: str, reading: Reading) -> None:
    reading.count(text.count("<question ") - text.count('type="category"'))
    number = 0
    try:
        for element in question_elements(mended(text), reading.name, "question"):
            if element.tag != "question":
                continue
            if element.get("type") == "category":
                reading.title = _raw(element.find("category")).rpartition("/")[2].strip()
            else:
                with reading.item(titled(number := number + 1, _raw(element.find("name")))):
                    for question in QuestionReader(element, reading).questions():
                        reading.add(question)
    except BadInput as damage:
        if isinstance(damage, PastLimit) or not number:
            raise
        reading.skip(
            numbered(number + 1),
            BadInput(N_("{cause} Nothing after it could be read."), cause=damage),
        )
