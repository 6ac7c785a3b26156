"""Opens XML safely."""

import re
from collections.abc import Iterator
from html.entities import html5
from io import BytesIO, StringIO
from xml.etree.ElementTree import Element, ParseError, SubElement

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from geoquiz.formats.reading import DEEPEST_NESTING, MOST_ELEMENTS, PastLimit
from geoquiz.formats.writing import xml_safe
from geoquiz.locale import N_, BadInput

TOO_DEEP = N_("{name} is nested more than {limit} levels deep.")
TOO_MANY_TAGS = N_("{name} has more than {limit} tags in one question.")
HAS_ENTITIES = N_("{name} declares XML entities, which geoquiz does not read.")


def _numbered(found: re.Match[str]) -> str:
    letters = html5.get(found[1] or "")
    return "".join(f"&#{ord(each)};" for each in letters) if letters else found[0]


def mended(text: str) -> str:
    """The text is decoded, whatever its first line says, and may use HTML's names, as in &nbsp;."""
    text = re.sub(r"^\s*<\?xml[^>]*>", lambda found: "\n" * found[0].count("\n"), xml_safe(text))
    if not re.search(r"&(?!lt;|gt;|amp;|quot;|#)", text):
        return text
    return re.sub(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(\w{2,32};)", _numbered, text, flags=re.S)


def root_of(text: str, name: str) -> str:
    """Returns the name of its first element, if an XML parser gets that far."""
    try:
        _, root = next(iterparse(StringIO(mended(text[:100_000])), ("start",)))
    except DefusedXmlException:
        raise PastLimit(HAS_ENTITIES, name=name) from None
    except (ParseError, StopIteration):
        return ""
    return str(root.tag).rpartition("}")[2]


def is_well_formed(text: str, name: str) -> bool:
    try:
        for element, _ in closed_elements(mended(text), name):
            element.clear()
    except BadInput:
        return False
    return True


def add(parent: Element, tag: str, text: str | None = None, /, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    element.text = text and xml_safe(text)
    return element


def closed_elements(
    source: str | bytes, name: str, keeps_spaces: bool = False
) -> Iterator[tuple[Element, int]]:
    """Each element as it closes, with its depth. Entities are refused, as is deep nesting."""
    depth = 0
    try:
        file = StringIO(source) if isinstance(source, str) else BytesIO(source)
        for event, element in iterparse(file, ("start", "end")):
            depth += 1 if event == "start" else -1
            if depth > DEEPEST_NESTING:
                raise PastLimit(TOO_DEEP, name=name, limit=DEEPEST_NESTING)
            if event == "end":
                element.tag = element.tag if keeps_spaces else element.tag.rpartition("}")[2]
                yield element, depth
    except DefusedXmlException:
        raise PastLimit(HAS_ENTITIES, name=name) from None
    except ParseError as error:
        raise BadInput(
            N_("{name}, line {line}: the XML is damaged there."), name=name, line=error.position[0]
        ) from None


def question_elements(source: str | bytes, name: str, tag: str) -> Iterator[Element]:
    """Each element as it closes. Those with that tag are questions, and are emptied once read."""
    held = 0
    for element, _ in closed_elements(source, name):
        if (held := held + 1) > MOST_ELEMENTS:
            raise PastLimit(TOO_MANY_TAGS, name=name, limit=MOST_ELEMENTS)
        yield element
        if element.tag == tag:
            element.clear()
            held = 0
