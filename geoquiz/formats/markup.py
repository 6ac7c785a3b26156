"""Turns imported HTML into plain text, and opens XML safely."""

import html
import re
from collections.abc import Iterator, Mapping
from io import BytesIO, StringIO
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from geoquiz.formats.pictures import content_of, keep_picture
from geoquiz.formats.reading import DEEPEST_NESTING, PastLimit, Reading
from geoquiz.locale import N_, BadInput

_TAG = re.compile(r"<(/?)([a-zA-Z][\w:-]*+|[?!])([^<>]*+)>")
_SOURCE = re.compile(r"""\bsrc\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""", re.I)
BREAKS = frozenset(
    "br p div li ul ol tr td th table h1 h2 h3 h4 h5 h6 hr pre blockquote dd dt".split()
)
UNSEEN = frozenset("script style head xml title".split())
INLINE = frozenset("a b i u em strong span font sub sup img code small big tt s".split())
RAISED = {
    "sup": str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"),
    "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}


def collapsed(text: str) -> str:
    return " ".join(text.split())


def looks_like_html(text: str) -> bool:
    """ "3 < 5" does not, nor does a question about the <html> tag."""
    tags = (tag for tag in _TAG.finditer(text) if tag[2].lower() in BREAKS | INLINE)
    return any(tag[1] or tag[2].lower() in ("br", "img") for tag in tags) or bool(
        re.search(r"&#?\w{2,8};", text)
    )


def _without_comments(markup: str) -> str:
    first, *rest = markup.split("<!--")
    return first + "".join(part.partition("-->")[2] for part in rest)


def plain(markup: str) -> str:
    if "<" not in markup and "&" not in markup:
        return collapsed(markup)
    markup, parts, at, inside = _without_comments(markup), [], 0, ""
    for tag in _TAG.finditer(markup):
        text, name, at = markup[at : tag.start()], tag[2].lower(), tag.end()
        if inside not in UNSEEN:
            # 10<sup>6</sup> is not 106.
            parts.append(
                text.translate(RAISED[inside]) if inside in RAISED and text.isdecimal() else text
            )
            parts.append(" " if name in BREAKS else "")
        if tag[1]:
            inside = "" if name == inside else inside
        elif not inside and (name in UNSEEN or name in RAISED) and not tag[3].endswith("/"):
            inside = name
    parts.append("" if inside in UNSEEN else markup[at:])
    return collapsed(html.unescape(re.sub(r"&#\d{9,}", "\ufffd", "".join(parts))))


def picture_in(markup: str, files: Mapping[str, str], reading: Reading) -> str:
    """The key of its first picture, if the file itself holds that. Nothing is ever fetched."""
    images = (_SOURCE.search(tag[3]) for tag in _TAG.finditer(markup) if tag[2].lower() == "img")
    key = ""
    for source in (found[1] or found[2] or found[3] or "" for found in images if found):
        name = unquote(source.partition("?")[0].rpartition("/")[2])
        encoded = source if source.startswith("data:") else files.get(name)
        try:
            if not encoded or key:
                raise BadInput(LEFT_BEHIND, name=name[:60])
            key = keep_picture(content_of(encoded), reading.pictures)
        except BadInput:
            reading.note(LEFT_BEHIND, name="…" if source.startswith("data:") else name[:60])
    return key


LEFT_BEHIND = N_(
    "Some pictures, such as “{name}”, were left behind: a question takes one, and only from inside"
    " the file. Add them in the editor."
)


def closed_elements(source: str | bytes, name: str) -> Iterator[tuple[Element, int]]:
    """Each element as it closes, with its depth. Entities are refused, as is deep nesting."""
    depth = 0
    try:
        file = StringIO(source) if isinstance(source, str) else BytesIO(source)
        for event, element in iterparse(file, ("start", "end")):
            depth += 1 if event == "start" else -1
            if depth > DEEPEST_NESTING:
                raise PastLimit(TOO_DEEP, name=name, limit=DEEPEST_NESTING)
            if event == "end":
                yield element, depth
    except DefusedXmlException:
        raise PastLimit(
            N_("{name} declares XML entities, which geoquiz does not read."), name=name
        ) from None
    except ParseError as error:
        raise BadInput(
            N_("{name}, line {line}: the XML is damaged there."), name=name, line=error.position[0]
        ) from None


TOO_DEEP = N_("{name} is nested more than {limit} levels deep.")
