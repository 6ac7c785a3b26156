"""What a format is given to write, and what it says that it could not carry."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from geoquiz.atlas.world import load_world
from geoquiz.formats.markup import as_html
from geoquiz.locale import N_, Catalogue
from geoquiz.questions import Question
from geoquiz.questions.kinds import Label
from geoquiz.questions.numbers import plain_number

LOSSES = {
    "kind": N_("Left out, as this format has no such kind of question: {count}."),
    "size": N_("Left out, as too long or with too many options for this format: {count}."),
    "needs_picture": N_("Left out, as they are nothing without their picture: {count}."),
    "needs_map": N_("Left out, as they are nothing without their map: {count}."),
    "unfinished": N_("Left out, as unfinished: {count}."),
    "picture": N_("Pictures that this format cannot carry: {count}."),
    "explanation": N_("Explanations that this format cannot carry: {count}."),
    "country": N_("Ties to a country that this format cannot carry: {count}."),
    "options": N_("Questions that keep their answer and lose their options: {count}."),
    "order": N_("Questions whose options will no longer keep their order: {count}."),
    "lines": N_("Questions that lose their line breaks: {count}."),
    "map": N_("Map questions that are now asked on a picture of their map: {count}."),
    "marking": N_("Questions that will be marked a little differently: {count}."),
    "atlas": N_("Questions from the atlas, written out as fixed questions: {count}."),
}


def number_text(value: float) -> str:
    return str(plain_number(value))


def xml_safe(text: str) -> str:
    return re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]", " ", text)


@dataclass
class Writing:
    title: str
    questions: Sequence[Question]
    pictures: Mapping[str, str]
    words: Catalogue
    lost: Counter[str] = field(default_factory=Counter)
    maps: set[str] = field(default_factory=set)  # the pictures that are of maps

    def each(self, kinds: Sequence[str], *carried: str) -> Iterator[Question]:
        """The questions that a format can hold. `carried` is what else of them it can."""
        for question in self.questions:
            is_flag = question.picture and not question.picture.startswith("own-")
            is_marked = question.picture and isinstance(question, Label)
            # No other format has our maps. A tie to a country is all that a spreadsheet keeps.
            is_elsewhere = question.place and question.place not in load_world().countries
            is_on_map = question.mode == "map" or (isinstance(question, Label) and not is_marked)
            if question.kind not in kinds:
                self.lost["kind"] += 1
            elif question.is_lit or (is_on_map and (is_elsewhere or "locate" not in kinds)):
                self.lost["needs_map"] += 1
            elif "picture" not in carried and (is_flag or is_marked or not question.prompt.strip()):
                self.lost["needs_picture"] += 1
            else:
                held = {
                    "picture": question.picture,
                    "explanation": question.explanation,
                    "country": question.place,
                }
                self.lost.update(part for part in held if held[part] and part not in carried)
                yield replace(question, place="") if is_elsewhere else question

    def html_of(self, question: Question, source: str | None) -> str:
        """Returns its prompt, and its picture under that address."""
        is_map = question.picture in self.maps or isinstance(question, Label)
        image = f'<p><img src="{source}" alt="" width="{600 if is_map else 300}"></p>'
        return f"<p>{as_html(question.prompt)}</p>{image * bool(source)}"

    @property
    def losses(self) -> list[str]:
        return [self.words.t(LOSSES[key], count=self.lost[key]) for key in LOSSES if self.lost[key]]
