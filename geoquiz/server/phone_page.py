"""What a phone loads: one page that holds its script, styles and words, and a map if need be."""

import base64
import hashlib
import json
from functools import cache
from pathlib import Path
from string import Template

from geoquiz.inlined import built, gate, messages_in
from geoquiz.locale import catalogue, language_name, languages


@cache
def policy() -> str:
    """The page runs its own scripts and no other, and reaches nothing but the room."""
    digests = (hashlib.sha256(script.encode()).digest() for script in (gate(), built("phone.js")))
    allowed = " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)
    return (
        f"default-src 'none'; script-src 'self' {allowed}; style-src 'unsafe-inline';"
        " img-src 'self' data:; connect-src 'self' ws:; frame-ancestors 'none'"
    )


@cache
def words(lang: str) -> str:
    """Only those that the script uses. The room words the rest."""
    spoken = {
        "lang": lang,
        "languages": {each: language_name(each) for each in languages()},
        "messages": messages_in("phone.js", lang),
        "plurals": catalogue(lang).plural_forms,
    }
    return json.dumps(spoken, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


@cache
def page(lang: str) -> str:
    template = Template(Path(__file__).with_name("phone.html").read_text(encoding="utf-8"))
    return template.substitute(
        lang=lang.replace("_", "-"),
        styles=built("phone.css"),
        gate=gate(),
        words=words(lang),
        script=built("phone.js"),
    )
