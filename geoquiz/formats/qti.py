"""Reads QTI 1.2, as Canvas exports it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from geoquiz.formats import gaps, markup, weights
from geoquiz.formats.reading import Reading, check_answers, titled
from geoquiz.formats.unread import KINDS, unknown_kind
from geoquiz.formats.xml_file import question_elements
from geoquiz.locale import BadInput
from geoquiz.questions import Question
from geoquiz.questions.kinds import Number, Order, TrueFalse, Typed
from geoquiz.questions.kinds.choice import TRUE_FALSE
from geoquiz.questions.kinds.parts import Part
from geoquiz.questions.numbers import readings
from geoquiz.questions.question import NO_RIGHT_ANSWER

ROOT = "questestinterop"


def _html(material: Element | None) -> str:
    texts = [] if material is None else material.iter("mattext")
    shown = (
        markup.html_of(t.text or "", "html" if "html" in t.get("texttype", "") else "")
        for t in texts
    )
    return "<br>".join(shown)


def _wanted(condition: Element) -> Iterator[Element]:
    """Yields the comparisons that must hold, and not those that must not."""
    for child in condition:
        if child.tag in ("and", "or"):
            yield from _wanted(child)
        elif child.tag != "not":
            yield child


def _score(condition: Element) -> float:
    given = (each for each in condition.iter("setvar") if each.get("action") != "Subtract")
    return max((number for each in given for number in readings(each.text or "")[:1]), default=0)


class ItemReader:
    def __init__(self, item: Element, reading: Reading, files: markup.Files) -> None:
        self.item, self.reading, self.files = item, reading, files
        fields = item.iter("qtimetadatafield")
        self.about = {
            f.findtext("fieldlabel"): f.findtext("fieldentry", "").strip() for f in fields
        }
        self.kind = self.about.get("question_type") or self.about.get("cc_profile", "")
        self.lists = item.findall("presentation//response_lid")
        check_answers(len(item.findall(".//response_label")) // max(1, len(self.lists)))
        check_answers(len(self.lists) + len(item.findall(".//respcondition")))
        scored = [(each, _score(each)) for each in item.iter("respcondition")]
        # Where one answer is given, anything less than the best is only partial credit.
        adds_up = len(self.lists) > 1 or any(
            each.get("rcardinality") == "Multiple" for each in self.lists
        )
        least = 0 if adds_up else 0.999 * max((score for _, score in scored), default=0)
        self.rights = [
            list(_wanted(condition))
            for each, score in scored
            if score > max(0, least)
            for condition in each.iter("conditionvar")
        ]
        self.equal = [each for right in self.rights for each in right if each.tag == "varequal"]
        check_answers(len(self.equal))

    def _lines(self, material: Element | None) -> str:
        return markup.plain(_html(material), self.reading.lang)

    def _options(self, response: Element) -> list[tuple[str, float]]:
        own = (
            e
            for e in self.equal
            if len(self.lists) < 2 or e.get("respident") == response.get("ident")
        )
        right = {(each.text or "").strip() for each in own}
        labels = response.iter("response_label")
        return [
            (markup.collapsed(self._lines(each)), 100 * (each.get("ident") in right))
            for each in labels
        ]

    def _number(self, right: list[Element]) -> tuple[float, float]:
        said = {each.tag[:5]: weights.number(each.text or "") for each in right}
        low, high = (said.get(key, said.get("vareq")) for key in ("vargt", "varlt"))
        if low is None or high is None:
            raise BadInput(NO_RIGHT_ANSWER)
        return weights.between(low, high)

    def _matching(self) -> Question:
        pairs, every = [], dict[str, float]()
        for response in self.lists:
            every |= dict(options := self._options(response))
            cue = markup.words_of(_html(response.find("material")), self.reading.lang)
            pairs.append((cue, next((text for text, weight in options if weight), "")))
        extras = [("", text) for text in every if text not in dict(pairs).values()]
        return weights.matching(pairs + extras, self.about.get("geoquiz_tags", ""))

    def _answers(self) -> Question:
        if self.kind in KINDS:
            raise unknown_kind(self.kind)
        if self.kind == "numerical_question" or any(
            e.tag.startswith("varg") for r in self.rights for e in r
        ):
            return Number(numbers=tuple(map(self._number, self.rights)))
        if not self.lists and self.equal:
            typed = tuple(markup.collapsed(each.text or "") for each in self.equal)
            return Typed(accepted=typed[: int(self.about.get("geoquiz_answers", "")[:3] or 999)])
        if not self.lists:
            raise unknown_kind(self.kind)
        if len(self.lists) > 1 or self.kind == "matching_question":
            return self._matching()
        options, how = self._options(self.lists[0]), self.lists[0].get("rcardinality")
        if how == "Ordered":
            idents = (each.get("ident") for each in self.lists[0].iter("response_label"))
            texts = dict(zip(idents, options, strict=True))
            return Order(parts=tuple(Part(texts.get(each.text, ("",))[0]) for each in self.equal))
        choice = weights.choice(options, several=how == "Multiple")
        if self.kind == "true_false_question" and len(options) == 2:
            is_turned = options[0][0].lower() == "false"
            return TrueFalse(options=TRUE_FALSE, right=tuple(n ^ is_turned for n in choice.right))
        return replace(choice, keeps_order="in-order" in self.about.get("geoquiz_tags", ""))

    def _gaps(self, prompt: str) -> Iterator[Question]:
        named = {self._lines(each.find("material")): each for each in self.lists}

        def answered(gap: re.Match[str]) -> Question:
            options = self._options(named[gap[1]])
            if self.kind == "multiple_dropdowns_question":
                return weights.choice(options, several=False)
            return Typed(accepted=tuple(text for text, _ in options))

        names = "|".join(re.escape(name) for name in named if name) or "(?!)"
        return gaps.each_gap(prompt, re.compile(rf"\[({names})\]"), answered)

    def questions(self) -> Iterator[Question]:
        answers = {id(each) for response in self.lists for each in response.iter("material")}
        materials = self.item.iterfind("presentation//material")
        shown = "<br>".join(_html(each) for each in materials if id(each) not in answers)
        prompt = markup.plain(shown, self.reading.lang)
        if self.kind in ("fill_in_multiple_blanks_question", "multiple_dropdowns_question"):
            found = list(self._gaps(prompt))
        else:
            found = [replace(self._answers(), prompt=prompt)]
        for question in found:
            yield replace(
                question,
                picture=markup.picture_in(shown, self.reading, self.files),
                explanation=self._lines(self.item.find("itemfeedback[@ident='general_fb']")),
                place=weights.country_in(self.about.get("geoquiz_tags", "")),
            )


def read(source: str | bytes, reading: Reading, files: markup.Files = markup.no_files) -> None:
    for element in question_elements(source, reading.name, "item"):
        if element.tag in ("assessment", "objectbank"):
            reading.title = reading.title or element.get("title", "")
        elif element.tag == "item":
            number = len(reading.questions) + len(reading.skipped) + 1
            with reading.item(titled(number, element.get("title", ""))):
                for question in ItemReader(element, reading, files).questions():
                    reading.add(question)


def quizzes_in(archive: ZipFile) -> list[str]:
    """A whole course has each quiz twice, and the copy in Canvas's own folder is the full one."""

    def is_quiz(name: str) -> bool:
        with archive.open(name) as file:
            return ROOT.encode() in file.read(2000)

    found = [
        name for name in archive.namelist() if name.endswith((".xml", ".qti")) and is_quiz(name)
    ]
    return [name for name in found if name.startswith("non_cc_assessments/")] or found


def read_package(archive: ZipFile, reading: Reading) -> None:
    names = archive.namelist()

    def file(source: str) -> bytes | None:
        path = re.sub(r"^(?:\$[\w-]+\$/|\.\./)+", "", source)
        return next((archive.read(n) for n in names if n == path or n.endswith(f"/{path}")), None)

    for name in quizzes_in(archive):
        read(archive.read(name), reading, file)
