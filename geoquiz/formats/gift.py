"""Moodle's GIFT."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from geoquiz.formats import markup, weights
from geoquiz.formats.reading import Reading, check_answers, line
from geoquiz.formats.unread import unmarkable
from geoquiz.formats.writing import Writing, number_text
from geoquiz.locale import N_, BadInput
from geoquiz.questions import Question
from geoquiz.questions.kinds import Choice, Number, Order, TrueFalse, Typed
from geoquiz.questions.kinds.choice import CHOICES, TRUE_FALSE
from geoquiz.questions.kinds.parts import InParts, Part

# While a question is taken apart, each escaped character is stood in for by a private one.
ESCAPES = {f"\\{sign}": chr(0xF8E0 + place) for place, sign in enumerate("\\:#={}~n")}
UNESCAPED = str.maketrans(
    {stand_in: "\n" if e == "\\n" else e[1] for e, stand_in in ESCAPES.items()}
)
MARKER = re.compile(r"\s*\[(html|markdown|plain|moodle)\]")
WRITTEN = (*CHOICES, "short_answer", "numeric", "match", "order", "label")
WEIGHT = re.compile(r"\s*%(-?\d{1,3}(?:[.,]\d+)?)%")


def is_gift(text: str) -> bool:
    start = text[:200_000]
    return bool(
        re.search(
            r"^\s{0,9}(?:\$CATEGORY:|::[^\n]{0,300}::)"
            r"|\{\s*+(?:[=~#]|>\d*+ ?[A-Z]|(?:T|F|TRUE|FALSE)\s*+[#}])",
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


def _html(text: str, style: str) -> str:
    if marker := MARKER.match(text):
        style, text = marker[1], text[marker.end() :]
    # A line may be broken only to fit the page. One that is meant is written as an escape.
    spaced = text if style == "markdown" else text.replace("\n", " ")
    return markup.html_of(spaced.translate(UNESCAPED), style)


def _words(text: str, style: str, lang: str) -> str:
    return markup.words_of(_html(text, style), lang)


def _entries(block: str, signs: str) -> Iterator[tuple[str, float, str]]:
    """Yields each answer's text, its weight and its feedback."""
    for entry in filter(str.strip, re.split(f"(?=[{signs}])", block)):
        sign, entry = (entry[0], entry[1:]) if entry[0] in signs else ("=", entry)
        weight = WEIGHT.match(entry)
        text, _, feedback = entry[weight.end() if weight else 0 :].partition("#")
        yield text, float(weight[1].replace(",", ".")) if weight else 100 * (sign == "="), feedback


def _answers(block: str, style: str, lang: str, tags: str) -> Question:
    words = partial(_words, style=style, lang=lang)
    check_answers(sum(map(block.count, "=~\n")) // 2)
    if not block:
        raise unmarkable("essay")
    if block.startswith("#"):
        rights = (text for text, weight, _ in _entries(block[1:], "=~") if weight > weights.FULL)
        return Number(numbers=tuple(map(weights.within, rights)))
    if block.startswith(">"):  # from Moodle's own export of ordering
        return Order(
            parts=tuple(Part(words(each)) for each in block.split("\n")[1:] if each.strip())
        )
    if "~" in block:
        options = [(words(text), weight) for text, weight, _ in _entries(block, "=~")]
        return weights.choice(options, several="=" not in block)
    if "=" in block and "->" in block:
        sides = (entry.partition("->") for entry in block.split("=") if entry.strip())
        return weights.matching(
            [(words(cue), words(text, style="plain")) for cue, _, text in sides], tags
        )
    if (verdict := block.partition("#")[0].strip()) in ("T", "TRUE", "F", "FALSE"):
        return TrueFalse(options=TRUE_FALSE, right=(int(verdict[0] == "F"),))
    # Moodle compares a typed answer as it is written, stars and all.
    typed = partial(words, style="plain") if style == "markdown" else words
    entries = list(_entries(block, "="))
    answers = [(typed(text), weight) for text, weight, _ in entries]
    return weights.short_answer(
        answers, feedback=[markup.plain(_html(each, style)) for *_, each in entries]
    )


def _question(text: str, tags: str, reading: Reading) -> Question:
    title = ""
    for escape, stand_in in ESCAPES.items():
        text = text.replace(escape, stand_in)
    if text.startswith("::") and "::" in text[2:]:
        title, _, text = text[2:].partition("::")
    before, opened, rest = text.partition("{")
    block, closed, after = rest.partition("}")
    if not opened and "}" not in text:
        raise unmarkable("description")
    if not closed or "{" in block:
        raise BadInput(N_("its answers need one opening and one closing brace."))
    if "{" in after and "}" in after and is_gift(after):
        raise BadInput(N_("it has two sets of answers. Put a blank line between questions."))
    style = marker[1] if (marker := MARKER.match(before)) else "moodle"
    block, has_feedback, feedback = block.rpartition("####")
    block, feedback = (block, feedback) if has_feedback else (feedback, "")
    prompt = f"{before}_____{after}" if after.strip() else before
    shown = _html(prompt, style)
    return replace(
        _answers(block.strip(), style, reading.lang, tags),
        prompt=markup.plain(shown, reading.lang) or _words(title, "plain", reading.lang),
        explanation=markup.plain(_html(feedback, style), reading.lang),
        picture=markup.picture_in(shown, reading),
        place=weights.country_in(tags),
    )


def read(text: str, reading: Reading) -> None:
    reading.count_lines(text)
    reading.count(len(re.findall(r"\}[ \t]*\n[ \t]*\n", text)))
    for number, block, comments in _blocks(text):
        if block.startswith("$CATEGORY:"):
            category, _, block = block.partition("\n")
            reading.title = reading.title or re.split(r"[:/]", category)[-1].strip()
        if block:
            with reading.item(line(number)):
                reading.add(_question(block, comments, reading))


def _escaped(text: str) -> str:
    return re.sub(r"([\\:#={}~])", r"\\\1", text.strip()).replace("\r", "").replace("\n", "\\n")


def _option(text: str, is_marked: bool) -> str:
    # Text that begins like a weight or a marker is shielded by a marker of its own.
    return ("[plain]" if is_marked or text.lstrip().startswith(("%", "[")) else "") + _escaped(text)


def _block(question: Question, option: Callable[[str], str]) -> list[str]:
    if question.kind == "true_false":
        return ["FALSE" if question.right[0] else "TRUE"]
    if isinstance(question, Number):
        return ["#", *(f"={number_text(v)}:{number_text(t)}" for v, t in question.numbers)]
    if isinstance(question, Typed):
        return [
            "=" + "%0%" * (not weight) + option(text) + f"#{option(spelt)}" * bool(spelt)
            for text, weight, spelt in weights.answers_of(question)
        ]
    if isinstance(question, InParts):
        return [
            f"={cue and option(cue)} -> {_escaped(text)}"
            for cue, text in weights.pairs_of(question)
        ]
    signs = {"100": "=", "0": "~"} if question.kind == "single_choice" else {}
    pairs = zip(weights.weights_of(question), question.options, strict=True)
    return [signs.get(weight, f"~%{weight}%") + option(text) for weight, text in pairs]


def write(writing: Writing) -> bytes:
    items = (
        [f"$CATEGORY: {markup.collapsed(writing.title.replace('/', '-').replace(':', ' '))}"]
        if writing.title
        else []
    )
    for question in writing.each(WRITTEN, "picture", "explanation", "country"):
        # With no wrong option it would be read as a typed answer, and with an arrow as matching.
        all_right = question.kind == "single_choice" and len(question.right) == len(
            question.options
        )
        cues = [slot["cue"] for slot in question.slots] if isinstance(question, InParts) else []
        if all_right or "->" in " ".join(question.texts if isinstance(question, Typed) else cues):
            writing.lost["kind"] += 1
            continue
        writing.lost["marking"] += isinstance(question, Typed) and question.exact
        writing.lost["order"] += isinstance(question, Choice) and question.keeps_order
        url = writing.pictures.get(question.picture)
        prompt = (
            f"[html]{_escaped(writing.html_of(question, url))}"
            if url
            else f"[plain]{_escaped(question.prompt)}"
        )
        # Each text takes the question's style, unless it has its own.
        lines = _block(question, partial(_option, is_marked=bool(url)))
        lines += [f"####{_option(question.explanation, bool(url))}"] * bool(question.explanation)
        tags = "".join(f"// [tag:{tag}]\n" for tag in weights.tags_of(question))
        items.append(f"{tags}{prompt} {{\n" + "".join(f"\t{each}\n" for each in lines) + "}")
    return ("\n\n".join(items) + "\n").encode()
