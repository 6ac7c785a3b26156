"""A few words for each question, by which the columns of a table can be told apart."""

from collections import Counter
from collections.abc import Sequence

from rapidfuzz.distance import Prefix

from geoquiz.atlas import Atlas
from geoquiz.questions import Question
from geoquiz.study.teaching import prompt

SHOWN = 20  # characters, about as many as a column's head has room for


def _where_it_differs(text: str, texts: Sequence[str]) -> str:
    """Starts at the first word in which it differs from the text that is most like it."""
    shared = text[: max((Prefix.similarity(text, o) for o in texts if o != text), default=0)]
    start = shared.rfind(" ") + 1 if " " in shared else len(shared)
    return f"…{text[start:]}" if len(shared) > SHOWN - 5 and text[start:] else text


def headings(questions: Sequence[Question], atlas: Atlas) -> list[dict[str, str]]:
    prompts = [question.prompt for question in questions if question.is_own]
    alike = Counter(prompts)

    def short(question: Question) -> str:
        place = atlas.place(question.place)
        if place and (not question.is_own or question.picture or question.is_lit):
            return place.name
        if alike[question.prompt] > 1 or not question.prompt:
            return " · ".join(question.worded(atlas).shown_answers)
        return _where_it_differs(question.prompt, prompts)

    shorts = list(map(short, questions))
    seen = Counter((each[:SHOWN], q.subject) for each, q in zip(shorts, questions, strict=True))
    return [
        {"text": prompt(question, atlas), "kind": question.subject}
        | {"short": f"{number}. {each}" if seen[each[:SHOWN], question.subject] > 1 else each}
        for number, (question, each) in enumerate(zip(questions, shorts, strict=True), 1)
    ]
