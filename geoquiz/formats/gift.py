"""Moodle's GIFT."""

import re
from collections.abc import Iterator
from dataclasses import replace

from geoquiz.formats import markup, weights
from geoquiz.formats.reading import UNMARKABLE, Reading, line
from geoquiz.formats.writing import Writing, number_text
from geoquiz.locale import N_, BadInput
from geoquiz.questions import Question
from geoquiz.questions.kinds import Choice, Number, TrueFalse, Typed
from geoquiz.questions.kinds.choice import CHOICES, TRUE_FALSE

# While a question is taken apart, each escaped character is stood in for by a private one.
ESCAPES = {f"\\{sign}": chr(0xF8E0 + place) for place, sign in enumerate("\\:#={}~n")}
UNESCAPED = str.maketrans(
    {stand_in: "\n" if e == "\\n" else e[1] for e, stand_in in ESCAPES.items()}
)
MARKER = re.compile(r"\s*\[(html|markdown|plain|moodle)\]")
WEIGHT = re.compile(r"\s*%(-?\d{1,3}(?:[.,]\d+)?)%")


def is_gift(text: str) -> bool:
    start = text[:200_000]
    return bool(
        re.search(
            r"^\s{0,9}(?:\$CATEGORY:|::[^\n]{0,300}::)|\{\s*+(?:[=~#]|(?:T|F|TRUE|FALSE)\s*+[#}])",
            start,
            re.M,
        )
    )


def _blocks(text: str) -> Iterator[tuple[int, str, str]]:
    """Each item's first line, its text and its comments."""
    start, lines, comments = 0, list[str](), list[str]()
    for number, each in enumerate([*text.split("\n"), ""], 1):
        if each.lstrip().startswith("//"):
            comments.append(each)
        elif each.strip():
            start = start if lines else number
            lines.append(each)
        else:
            if lines:
                yield start, "\n".join(lines).strip(), " ".join(comments)
            lines, comments = [], []


def _words(text: str, style: str) -> str:
    if marker := MARKER.match(text):
        style, text = marker[1], text[marker.end() :]
    text = text.translate(UNESCAPED)
    is_html = style == "html" or (style != "plain" and markup.looks_like_html(text))
    return markup.plain(text) if is_html else markup.collapsed(text)


def _entries(block: str, signs: str) -> Iterator[tuple[str, float]]:
    """Each answer's text, less its feedback, and its weight."""
    for entry in filter(str.strip, re.split(f"(?=[{signs}])", block)):
        sign, entry = (entry[0], entry[1:]) if entry[0] in signs else ("=", entry)
        weight = WEIGHT.match(entry)
        text = entry[weight.end() if weight else 0 :].partition("#")[0]
        yield text, float(weight[1].replace(",", ".")) if weight else 100 * (sign == "=")


def _number(text: str) -> tuple[float, float]:
    if ".." in text:
        low, high = map(weights.number, text.split("..", 1))
        return (low + high) / 2, abs(high - low) / 2
    value, _, tolerance = text.partition(":")
    return weights.number(value.strip()), abs(weights.number(tolerance)) if tolerance.strip() else 0


def _answers(block: str, style: str) -> Question:
    if not block:
        raise BadInput(UNMARKABLE, kind="essay")
    if block.startswith("#"):
        rights = (text for text, weight in _entries(block[1:], "=~") if weight > weights.FULL)
        return Number(numbers=tuple(map(_number, rights)))
    if "~" in block:
        options = [(_words(text, style), weight) for text, weight in _entries(block, "=~")]
        return weights.choice(options, several="=" not in block)
    if "=" in block and "->" in block:
        raise BadInput(UNMARKABLE, kind="matching")
    if (verdict := block.partition("#")[0].strip()) in ("T", "TRUE", "F", "FALSE"):
        return TrueFalse(options=TRUE_FALSE, right=(int(verdict[0] == "F"),))
    return weights.short_answer(
        [(_words(text, style), weight) for text, weight in _entries(block, "=")]
    )


def _question(text: str, reading: Reading) -> Question:
    text, title = re.sub(r"\\[\\:#={}~n]", lambda escape: ESCAPES[escape[0]], text), ""
    if text.startswith("::") and "::" in text[2:]:
        title, _, text = text[2:].partition("::")
    before, opened, rest = text.partition("{")
    block, closed, after = rest.partition("}")
    if not opened and "}" not in text:
        raise BadInput(UNMARKABLE, kind="description")
    if not closed or "{" in block:
        raise BadInput(N_("its answers need one opening and one closing brace."))
    if "{" in after and "}" in after and is_gift(after):
        raise BadInput(N_("it has two sets of answers. Put a blank line between questions."))
    style = marker[1] if (marker := MARKER.match(before)) else "moodle"
    block, has_feedback, feedback = block.rpartition("####")
    block, feedback = (block, feedback) if has_feedback else (feedback, "")
    prompt = f"{before}_____{after}" if after.strip() else before
    return replace(
        _answers(block.strip(), style),
        prompt=_words(prompt, style) or _words(title, "plain"),
        explanation=_words(feedback, style),
        picture=markup.picture_in(prompt.translate(UNESCAPED), {}, reading)
        if style != "plain"
        else "",
    )


def read(text: str, reading: Reading) -> None:
    reading.count(len(re.findall(r"\}[ \t]*\n[ \t]*\n", text)))
    for number, block, comments in _blocks(text):
        if block.startswith("$CATEGORY:"):
            category, _, block = block.partition("\n")
            reading.title = reading.title or re.split(r"[:/]", category)[-1].strip()
        if block:
            with reading.item(line(number)):
                reading.add(replace(_question(block, reading), place=weights.country_in(comments)))


def _escaped(text: str) -> str:
    return re.sub(r"([\\:#={}~])", r"\\\1", text.strip()).replace("\r", "").replace("\n", "\\n")


def _option(text: str) -> str:
    # Text that begins like a weight or a marker is shielded by a marker of its own.
    return ("[plain]" if text.lstrip().startswith(("%", "[")) else "") + _escaped(text)


def _block(question: Question) -> list[str]:
    if question.kind == "true_false":
        return ["FALSE" if question.right[0] else "TRUE"]
    if isinstance(question, Number):
        return ["#", *(f"={number_text(v)}:{number_text(t)}" for v, t in question.numbers)]
    if isinstance(question, Typed):
        return [f"={_option(text)}" for text in weights.accepted_of(question)]
    signs = {"100": "=", "0": "~"} if question.kind == "single_choice" else {}
    pairs = zip(weights.weights_of(question), question.options, strict=True)
    return [signs.get(weight, f"~%{weight}%") + _option(text) for weight, text in pairs]


def write(writing: Writing) -> bytes:
    items = (
        [f"$CATEGORY: {markup.collapsed(writing.title.replace('/', '-').replace(':', ' '))}"]
        if writing.title
        else []
    )
    for question in writing.each((*CHOICES, "short_answer", "numeric"), "explanation", "country"):
        # With no wrong option it would be read as a typed answer, and with an arrow as matching.
        all_right = question.kind == "single_choice" and len(question.right) == len(
            question.options
        )
        if all_right or (isinstance(question, Typed) and "->" in " ".join(question.accepted)):
            writing.lost["kind"] += 1
            continue
        writing.lost["marking"] += isinstance(question, Typed) and question.exact
        writing.lost["order"] += isinstance(question, Choice) and question.keeps_order
        lines = _block(question) + [f"####{_option(question.explanation)}"] * bool(
            question.explanation
        )
        tag = f"// [tag:{weights.COUNTRY_TAG}{question.place}]\n" if question.place else ""
        items.append(
            f"{tag}[plain]{_escaped(question.prompt)} {{\n"
            + "".join(f"\t{each}\n" for each in lines)
            + "}"
        )
    return ("\n\n".join(items) + "\n").encode()
