"""What a phone loads: one page that holds its script, styles and words, and a map if need be."""

import base64
import hashlib
import json
from functools import cache
from pathlib import Path
from string import Template

from geoquiz.bundle import STATIC
from geoquiz.locale import catalogue, language_name, languages
from geoquiz.server.gate import gate


@cache
def _built(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


@cache
def policy() -> str:
    """The page runs its own scripts and no other, and reaches nothing but the room."""
    digests = (hashlib.sha256(script.encode()).digest() for script in (gate(), _built("phone.js")))
    allowed = " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)
    return (
        f"default-src 'none'; script-src 'self' {allowed}; style-src 'unsafe-inline';"
        " img-src 'self' data:; connect-src 'self' ws:; frame-ancestors 'none'"
    )


@cache
def words(lang: str) -> str:
    """Only those that the script uses. The room words the rest."""
    known, used = catalogue(lang), _built("phone.js").replace("\\xA0", "\N{NBSP}")
    spoken = {
        "lang": lang,
        "languages": {each: language_name(each) for each in languages()},
        "messages": {key: text for key, text in known.messages.items() if f'("{key}"' in used},
        "plurals": known.plural_forms,
    }
    return json.dumps(spoken, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


@cache
def page(lang: str) -> str:
    template = Template(Path(__file__).with_name("phone.html").read_text(encoding="utf-8"))
    return template.substitute(
        lang=lang.replace("_", "-"),
        styles=_built("phone.css"),
        gate=gate(),
        words=words(lang),
        script=_built("phone.js"),
    )


def map_script() -> str:
    """It brings its own styles, which keeps the join page small."""
    styles = json.dumps(f"<style>{_built('phone-map.css')}</style>")
    return f"document.head.insertAdjacentHTML('beforeend',{styles});{_built('phone-map.js')}"
