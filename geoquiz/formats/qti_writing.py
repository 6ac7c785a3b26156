"""Writes a QTI 1.2 package, laid out as Canvas's own."""

import hashlib
import zipfile
from io import BytesIO
from xml.etree.ElementTree import Element, indent, tostring

from geoquiz.formats import weights
from geoquiz.formats.markup import as_html
from geoquiz.formats.pictures import content_of, suffix_of
from geoquiz.formats.writing import Writing, number_text
from geoquiz.formats.xml_file import add
from geoquiz.questions import Question
from geoquiz.questions.kinds import Choice, Number, Typed
from geoquiz.questions.kinds.parts import InParts

TYPES = {
    **{"single_choice": "multiple_choice", "multi_choice": "multiple_answers"},
    **{"true_false": "true_false", "short_answer": "short_answer", "numeric": "numerical"},
    **dict.fromkeys(("match", "order", "label"), "matching"),
}
QUIZ, RESPONSE = "quiz/quiz.xml", "response1"


def _add_text(parent: Element, text: str, kind: str = "plain") -> None:
    add(add(parent, "material"), "mattext", text, texttype=f"text/{kind}")


def _add_list(parent: Element, ident: str, options: list[str], cue: str = "", **how: str) -> None:
    response = add(parent, "response_lid", ident=ident, **how)
    if cue:
        _add_text(response, cue)
    shown = add(response, "render_choice")
    for number, text in enumerate(options, 1):
        _add_text(add(shown, "response_label", ident=str(number)), text)


def _condition(marking: Element, score: float = 100) -> Element:
    is_whole = score == 100
    each = add(marking, "respcondition", **({"continue": "No"} if is_whole else {}))
    condition = add(each, "conditionvar")
    add(each, "setvar", f"{score:.4g}", action="Set" if is_whole else "Add", varname="SCORE")
    return condition


def _add_choice(shown: Element, marking: Element, question: Choice, options: list[str]) -> None:
    is_several = question.kind == "multi_choice"
    _add_list(shown, RESPONSE, options, rcardinality="Multiple" if is_several else "Single")
    every = add(_condition(marking), "and") if is_several else None
    for index in range(len(options)) if is_several else question.right:
        parent = _condition(marking) if every is None else every
        parent = parent if index in question.right else add(parent, "not")
        add(parent, "varequal", str(index + 1), respident=RESPONSE)


def _add_typed(shown: Element, marking: Element, question: Question) -> None:
    field = add(add(shown, "response_str", ident=RESPONSE, rcardinality="Single"), "render_fib")
    add(field, "response_label", ident="answer1")
    if isinstance(question, Typed):
        condition = _condition(marking)
        for text in dict.fromkeys(
            [*question.answers, *(v for a in question.answers for v in weights.variants(a))]
        ):
            add(condition, "varequal", text, respident=RESPONSE)
    for value, margin in question.numbers if isinstance(question, Number) else ():
        field.set("fibtype", "Decimal")
        add(
            either := add(_condition(marking), "or"),
            "varequal",
            number_text(value),
            respident=RESPONSE,
        )
        both = add(either, "and")
        for tag, end in (("vargte", value - margin), ("varlte", value + margin)):
            add(both, tag, number_text(float(f"{end:.15g}")), respident=RESPONSE)


def _add_item(
    section: Element, number: int, question: Question, writing: Writing, source: str
) -> None:
    item = add(section, "item", ident=f"{section.get('ident')}-{number}", title=str(number))
    tags = weights.tags_of(question) + ["in-order"] * (
        isinstance(question, Choice) and question.keeps_order
    )
    about = {"question_type": f"{TYPES[question.kind]}_question", "points_possible": "1"}
    about |= {"geoquiz_tags": " ".join(tags), "geoquiz_answers": str(len(question.answers))}
    fields = add(add(item, "itemmetadata"), "qtimetadata")
    for label, entry in about.items():
        add(field := add(fields, "qtimetadatafield"), "fieldlabel", label)
        add(field, "fieldentry", entry)
    _add_text(shown := add(item, "presentation"), writing.html_of(question, source), "html")
    marking = add(item, "resprocessing")
    add(
        add(marking, "outcomes"),
        "decvar",
        maxvalue="100",
        minvalue="0",
        varname="SCORE",
        vartype="Decimal",
    )
    if question.explanation:
        add(
            add(always := add(marking, "respcondition", **{"continue": "Yes"}), "conditionvar"),
            "other",
        )
        add(always, "displayfeedback", feedbacktype="Response", linkrefid="general_fb")
        feedback = add(add(item, "itemfeedback", ident="general_fb"), "flow_mat")
        _add_text(feedback, as_html(question.explanation), "html")
    if isinstance(question, Choice):
        options = ["True", "False"] if question.kind == "true_false" else list(question.options)
        _add_choice(shown, marking, question, options)
    elif isinstance(question, InParts):
        options = sorted(set(question.texts))
        for at, (cue, text) in enumerate(weights.pairs_of(question)[: len(question.parts)], 1):
            _add_list(shown, ident := f"response_{at}", options, cue)
            condition = _condition(marking, 100 / len(question.parts))
            add(condition, "varequal", str(options.index(text) + 1), respident=ident)
    else:
        _add_typed(shown, marking, question)


def _bytes(root: Element) -> bytes:
    indent(root)
    return bytes(tostring(root, encoding="UTF-8", xml_declaration=True))


def _manifest(ident: str, pictures: list[str]) -> bytes:
    root = Element(
        "manifest",
        identifier=f"{ident}-package",
        xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1",
    )
    add(about := add(root, "metadata"), "schema", "IMS Content")
    add(about, "schemaversion", "1.1.3")
    add(root, "organizations")
    resources = add(root, "resources")
    add(add(resources, "resource", identifier=ident, type="imsqti_xmlv1p2"), "file", href=QUIZ)
    for number, path in enumerate(pictures):
        resource = add(
            resources,
            "resource",
            identifier=f"{ident}-picture{number}",
            type="webcontent",
            href=path,
        )
        add(resource, "file", href=path)
    return _bytes(root)


def write(writing: Writing) -> bytes:
    root, files = (
        Element("questestinterop", xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2"),
        {},
    )
    # Canvas may take a quiz with a known id for a new version of that one.
    said = " ".join([writing.title, *(question.id for question in writing.questions)])
    ident = f"geoquiz-{hashlib.sha256(said.encode()).hexdigest()[:16]}"
    quiz = add(
        root, "assessment", ident=ident, title="".join(filter(str.isprintable, writing.title))
    )
    section = add(quiz, "section", ident=f"{ident}-all")
    for number, question in enumerate(
        writing.each(list(TYPES), "picture", "explanation", "country"), 1
    ):
        writing.lost["marking"] += isinstance(question, Typed) and question.has_own_rules
        source = ""
        if url := writing.pictures.get(question.picture):
            files[path := f"images/{question.picture}.{suffix_of(url)}"] = content_of(url)
            source = f"%24IMS-CC-FILEBASE%24/{path}"
        _add_item(section, number, question, writing, source)
    with zipfile.ZipFile(content := BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
        for path, held in {
            "imsmanifest.xml": _manifest(ident, list(files)),
            QUIZ: _bytes(root),
            **files,
        }.items():
            package.writestr(path, held)
    return content.getvalue()
