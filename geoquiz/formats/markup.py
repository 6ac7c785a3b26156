"""Turns imported HTML and Markdown into plain text, and text into HTML."""

from __future__ import annotations

import html
import re
from collections.abc import Callable
from typing import TYPE_CHECKING
from urllib.parse import unquote

from geoquiz.formats.pictures import content_of, keep_picture
from geoquiz.formats.reading import Reading
from geoquiz.locale import N_, BadInput
from geoquiz.questions.question import LONGEST_TEXT

if TYPE_CHECKING:
    from selectolax.lexbor import LexborHTMLParser

MOST_TAGS = 3000  # a parser's time can grow with the square of their number
BREAKS = "br, p, div, li, tr, h1, h2, h3, h4, h5, h6, hr, pre, blockquote, dd, dt, ul, ol, table"
UNSEEN = "script style head xml title".split()
KNOWN_TAG = re.compile(
    rf"</(?:{BREAKS.replace(', ', '|')}|td|th"
    r"|a|b|i|u|em|strong|span|font|su[bp]|code|small|big|tt|s)>"
    r"|<(?:br|img)\b[^<>]*+>|&#?\w{2,8};",
    re.I,
)
RAISED = {
    "sup": str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻"),
    "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}
LINE_END = "\u2029"  # a line end in HTML's own source is only a space
NO_TEXT = N_("an option has no text. It may be a picture, which an option cannot hold.")
TOO_LONG = N_("a text is longer than {limit} characters.")
LEFT_BEHIND = N_(
    "Some pictures, such as “{name}”, were left behind: a question takes one, and only from inside"
    " the file. Add them in the editor."
)


Files = Callable[[str], bytes | None]  # by name


def no_files(name: str) -> None:
    return None


def collapsed(text: str) -> str:
    return " ".join(text.split())


def in_lines(text: str, line_end: str = "\n") -> str:
    """As `collapsed`, with its line breaks kept."""
    return "\n".join(filter(None, map(collapsed, text.split(line_end))))


def as_html(text: str) -> str:
    return html.escape(text, quote=False).replace("\n", "<br>")


def looks_like_html(text: str) -> bool:
    """ "3 < 5" does not, nor does a question about the <html> tag."""
    return bool(KNOWN_TAG.search(text))


def _parsed(markup: str) -> LexborHTMLParser:
    from selectolax.lexbor import LexborHTMLParser

    if markup.count("<") > MOST_TAGS:
        raise BadInput(TOO_LONG, limit=LONGEST_TEXT)
    # Moodle's other way to write a text in several languages
    markup = re.sub(r"\{mlang ([\w,]{2,20})\}", r'<span class="multilang" lang="\1">', markup)
    return LexborHTMLParser(markup.replace("{mlang}", "</span>").encode(errors="replace"))


def _keep_one_language(page: LexborHTMLParser, lang: str) -> None:
    """Each run of Moodle's translations leaves the teacher's, or else its first."""
    runs: list[dict[str, int]] = []
    spans = page.css("span.multilang, lang[lang]")
    for index, span in enumerate(spans):
        own = (span.attributes.get("lang") or "")[:2]
        runs += [{}] if not runs or own in runs[-1] else []
        runs[-1][own] = index
    kept = {run.get(lang, run.get("ot", min(run.values()))) for run in runs}
    for index in reversed(range(len(spans))):
        if index not in kept:
            spans[index].decompose()


def plain(markup: str, lang: str = "en") -> str:
    """Returns the text of some HTML, with a line break wherever it shows one."""
    if not re.search(r"[<&{]", markup):
        return collapsed(markup)
    page = _parsed(markup)
    page.strip_tags(UNSEEN, recursive=True)
    _keep_one_language(page, lang)
    for node in page.css(f"{BREAKS}, td, th, sup, sub")[::-1]:
        if node.tag in RAISED:  # 10<sup>6</sup> is not 106
            if (text := node.text()).lstrip("-−").isdecimal():
                node.replace_with(text.translate(RAISED[node.tag]))
        else:
            node.insert_before(between := " " if node.tag in ("td", "th") else LINE_END)
            node.insert_after(between)
    return in_lines(page.body.text() if page.body else "", LINE_END)


def words_of(markup: str, lang: str) -> str:
    """Returns one line, for an option or a part, which cannot be a picture."""
    if not (text := collapsed(plain(markup, lang))) and "<img" in markup.lower():
        raise BadInput(NO_TEXT)
    return text


def html_of(text: str, style: str) -> str:
    """`style` is Moodle's: html, markdown, plain, or any other for text that may hold HTML."""
    if style == "markdown":
        import mistune

        if len(text) > 2 * LONGEST_TEXT:
            raise BadInput(TOO_LONG, limit=LONGEST_TEXT)
        return str(mistune.html(re.sub(r"_{3,}", lambda gap: "&#95;" * len(gap[0]), text)))
    is_html = style == "html" or (not style.startswith("plain") and looks_like_html(text))
    return text if is_html else as_html(text)


def picture_in(markup: str, reading: Reading, files: Files = no_files) -> str:
    """Returns the key of its first picture, if the file itself holds that. Nothing is fetched."""
    key = ""
    for image in _parsed(markup).css("img[src]") if "<img" in markup.lower() else ():
        source = image.attributes["src"] or ""
        name = "…" if source.startswith("data:") else unquote(source.partition("?")[0])
        try:
            content = None if key else content_of(source) if name == "…" else files(name)
            key = keep_picture(content or b"", reading.pictures)
        except BadInput:
            reading.note(LEFT_BEHIND, name=name.rpartition("/")[2][:60])
    return key
