"""Writes Moodle XML."""

from xml.etree.ElementTree import Element, indent, tostring

from geoquiz.formats import weights
from geoquiz.formats.markup import as_html
from geoquiz.formats.pictures import suffix_of
from geoquiz.formats.writing import Writing, number_text
from geoquiz.formats.xml_file import add
from geoquiz.questions import Question
from geoquiz.questions.kinds import Choice, Number, Typed
from geoquiz.questions.kinds.parts import InParts

# Moodle has had ordering only since 4.4, and one kind that it lacks stops a whole import.
TYPES = {
    **dict.fromkeys(("single_choice", "multi_choice"), "multichoice"),
    **{"true_false": "truefalse", "short_answer": "shortanswer", "numeric": "numerical"},
    **dict.fromkeys(("match", "order", "label"), "matching"),
}


def _add_text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    add(element := add(parent, tag, **attributes), "text", text)
    return element


def _add_answers(parent: Element, question: Question) -> None:
    if isinstance(question, Typed):
        add(parent, "usecase", str(int(question.exact)))
        for text, weight, spelt in weights.answers_of(question):
            answer = _add_text(parent, "answer", text, fraction=str(weight), format="plain_text")
            _add_text(answer, "feedback", as_html(spelt), format="html")
    elif isinstance(question, Number):
        for value, tolerance in question.numbers:
            answer = _add_text(parent, "answer", number_text(value), fraction="100")
            add(answer, "tolerance", number_text(tolerance))
    elif isinstance(question, InParts):
        add(parent, "shuffleanswers", str(question.kind == "match").lower())
        for cue, text in weights.pairs_of(question):
            _add_text(_add_text(parent, "subquestion", as_html(cue), format="html"), "answer", text)
    elif isinstance(question, Choice):
        if TYPES[question.kind] == "multichoice":
            add(parent, "single", str(question.kind == "single_choice").lower())
            add(parent, "shuffleanswers", str(question.is_shuffled).lower())
            # Our letters may be those of marks on a map.
            add(parent, "answernumbering", "abc" if max(map(len, question.options)) > 1 else "none")
        options = ("true", "false") if question.kind == "true_false" else question.options
        for text, share in zip(options, weights.weights_of(question), strict=True):
            _add_text(parent, "answer", as_html(text), fraction=share, format="html")


def write(writing: Writing) -> bytes:
    quiz = Element("quiz")
    if writing.title:
        category = add(quiz, "question", type="category")
        _add_text(category, "category", f"$course$/top/{writing.title.replace('/', '-')}")
    questions = writing.each(list(TYPES), "picture", "explanation", "country")
    for number, question in enumerate(questions, 1):
        element = add(quiz, "question", type=TYPES[question.kind])
        _add_text(element, "name", f"{number}. {' '.join(question.prompt[:60].split())}")
        url = writing.pictures.get(question.picture)
        file = url and f"picture.{suffix_of(url)}"
        shown = writing.html_of(question, file and f"@@PLUGINFILE@@/{file}")
        prompt = _add_text(element, "questiontext", shown, format="html")
        if url and file:
            add(prompt, "file", url.partition(",")[2], name=file, path="/", encoding="base64")
        _add_text(element, "generalfeedback", as_html(question.explanation), format="html")
        _add_answers(element, question)
        if tags := weights.tags_of(question):
            listed = add(element, "tags")
            for tag in tags:
                _add_text(listed, "tag", tag)
    indent(quiz)
    return bytes(tostring(quiz, encoding="UTF-8", xml_declaration=True))
