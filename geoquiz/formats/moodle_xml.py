"""Moodle XML."""

import html
import re
from dataclasses import replace
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from geoquiz.formats import markup, weights
from geoquiz.formats.pictures import suffix_of
from geoquiz.formats.reading import UNMARKABLE, PastLimit, Reading, numbered
from geoquiz.formats.writing import Writing, number_text, xml_safe
from geoquiz.locale import N_, BadInput, Refusal
from geoquiz.questions import Question
from geoquiz.questions.kinds import Choice, Number, TrueFalse, Typed
from geoquiz.questions.kinds.choice import TRUE_FALSE

TYPES = {
    **dict.fromkeys(("single_choice", "multi_choice"), "multichoice"),
    **{"true_false": "truefalse", "short_answer": "shortanswer", "numeric": "numerical"},
}


def _raw(element: Element | None) -> str:
    """Its text, with any HTML that was written into it unescaped."""
    text = None if element is None else element.find("text")
    if text is None:
        return ""
    return (text.text or "") + "".join(tostring(child, encoding="unicode") for child in text)


def _words(element: Element | None, style: str = "html") -> str:
    raw, style = _raw(element), style if element is None else element.get("format", style)
    is_html = style == "html" or (style != "plain_text" and markup.looks_like_html(raw))
    return markup.plain(raw) if is_html else markup.collapsed(raw)


def _is_on(question: Element, tag: str, usual: str) -> bool:
    return question.findtext(tag, usual).strip().lower() not in ("false", "0", "")


def _answers(question: Element, style: str) -> Question:
    kind = question.get("type", "")
    if kind not in TYPES.values():
        raise BadInput(UNMARKABLE, kind=kind[:40])
    answers = [(a, weights.number(a.get("fraction") or "0")) for a in question.findall("answer")]
    if kind == "multichoice":
        options = [(_words(answer, style), weight) for answer, weight in answers]
        choice = weights.choice(options, several=not _is_on(question, "single", "true"))
        is_fixed = not _is_on(question, "shuffleanswers", "true") and choice.is_shuffled
        return replace(choice, keeps_order=is_fixed)
    texts = [(markup.collapsed(_raw(answer)), weight) for answer, weight in answers]
    if kind == "shortanswer":
        return weights.short_answer(texts, exact=_is_on(question, "usecase", "0"))
    if kind == "truefalse":
        sides = (
            {"true": 0, "false": 1}.get(t.lower(), min(n, 1))
            for n, (t, w) in enumerate(texts)
            if w > weights.FULL
        )
        return TrueFalse(options=TRUE_FALSE, right=tuple(sides)[:1])
    numbers = tuple(
        (weights.number(text), abs(weights.number(answer.findtext("tolerance", "").strip() or "0")))
        for (answer, _), (text, weight) in zip(answers, texts, strict=True)
        if weight > weights.FULL and text != "*"
    )
    return Number(numbers=numbers)


def _question(question: Element, reading: Reading) -> Question:
    prompt = question.find("questiontext")
    answered = _answers(question, "html" if prompt is None else prompt.get("format", "html"))
    files = {
        file.get("name", ""): file.text or "" for file in question.iterfind("questiontext/file")
    }
    shown = _raw(prompt)
    if old_picture := question.findtext("image_base64", "").strip():
        shown += f'<img src="data:;base64,{old_picture}">'
    picture = markup.picture_in(shown, files, reading)
    return replace(
        answered,
        prompt=_words(prompt) or ("" if picture else _words(question.find("name"), "plain_text")),
        explanation=_words(question.find("generalfeedback")),
        picture=picture,
        place=weights.country_in(" ".join(map(_raw, question.iterfind("tags/tag")))),
    )


def read(text: str, reading: Reading) -> None:
    reading.count(text.count("<question ") - text.count('type="category"'))
    # The text is already decoded, whatever its first line declares.
    source, number = (
        re.sub(r"^\s*<\?xml[^>]*>", lambda found: "\n" * found[0].count("\n"), xml_safe(text)),
        0,
    )
    try:
        for element, _ in markup.closed_elements(source, reading.name):
            if element.tag != "question":
                continue
            if element.get("type") == "category":
                reading.title = _raw(element.find("category")).rpartition("/")[2].strip()
            else:
                number, start = number + 1, _raw(element.find("name"))[:40].strip()
                titled = Refusal(N_("question {number}, “{title}”"), number=number, title=start)
                with reading.item(titled if start else numbered(number)):
                    reading.add(_question(element, reading))
            element.clear()
    except BadInput as damage:
        if isinstance(damage, PastLimit) or not number:
            raise
        reading.skip(
            numbered(number + 1),
            BadInput(N_("{cause} Nothing after it could be read."), cause=damage),
        )


def _add_text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = xml_safe(text)
    return element


def _html(text: str) -> str:
    return html.escape(text, quote=False).replace("\n", "<br>")


def _add_answers(parent: Element, question: Question) -> None:
    if isinstance(question, Typed):
        SubElement(parent, "usecase").text = str(int(question.exact))
        for text in weights.accepted_of(question):
            _add_text(parent, "answer", text, fraction="100", format="plain_text")
    for value, tolerance in question.numbers if isinstance(question, Number) else ():
        answer = _add_text(parent, "answer", number_text(value), fraction="100")
        SubElement(answer, "tolerance").text = number_text(tolerance)
    if isinstance(question, Choice) and TYPES[question.kind] == "multichoice":
        SubElement(parent, "single").text = str(question.kind == "single_choice").lower()
        SubElement(parent, "shuffleanswers").text = str(question.is_shuffled).lower()
    options = ("true", "false") if question.kind == "true_false" else question.options
    for text, weight in zip(options, weights.weights_of(question), strict=True):
        _add_text(parent, "answer", _html(text), fraction=weight, format="html")


def write(writing: Writing) -> bytes:
    quiz = Element("quiz")
    if writing.title:
        category = SubElement(quiz, "question", type="category")
        _add_text(category, "category", f"$course$/top/{writing.title.replace('/', '-')}")
    for number, question in enumerate(
        writing.each(list(TYPES), "picture", "explanation", "country"), 1
    ):
        element = SubElement(quiz, "question", type=TYPES[question.kind])
        _add_text(element, "name", f"{number}. {question.prompt[:60]}")
        url = writing.pictures.get(question.picture)
        file = url and f"picture.{suffix_of(url)}"
        image = f'<p><img src="@@PLUGINFILE@@/{file}" alt="" width="300"></p>' if file else ""
        prompt = _add_text(
            element, "questiontext", f"<p>{_html(question.prompt)}</p>{image}", format="html"
        )
        if url and file:
            SubElement(prompt, "file", name=file, path="/", encoding="base64").text = url.partition(
                ","
            )[2]
        _add_text(element, "generalfeedback", _html(question.explanation), format="html")
        _add_answers(element, question)
        if question.place:
            _add_text(SubElement(element, "tags"), "tag", weights.COUNTRY_TAG + question.place)
    indent(quiz)
    return bytes(tostring(quiz, encoding="UTF-8", xml_declaration=True))
