"""What a phone loads: one page that holds its script, styles and words, and a map if need be."""

import base64
import hashlib
import json
from functools import cache
from pathlib import Path
from string import Template

from geoquiz.inlined import built, gate, messages_in
from geoquiz.locale.profile import language_names, spoken


@cache
def policy(lang: str) -> str:
    """The page runs its own scripts and no other, and reaches nothing but the room."""
    scripts = gate((lang,)), built("phone.js")
    digests = (hashlib.sha256(script.encode()).digest() for script in scripts)
    allowed = " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)
    return (
        f"default-src 'none'; script-src 'self' {allowed}; style-src 'unsafe-inline';"
        " img-src 'self' data:; connect-src 'self' ws:; frame-ancestors 'none'"
    )


@cache
def words(lang: str) -> str:
    """Only those that the script uses. The room words the rest."""
    said = spoken(lang, messages_in("phone.js", lang)) | {"languages": language_names()}
    return json.dumps(said, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


@cache
def page(lang: str) -> str:
    template = Template(Path(__file__).with_name("phone.html").read_text(encoding="utf-8"))
    return template.substitute(
        lang=lang.replace("_", "-"),
        styles=built("phone.css"),
        gate=gate((lang,)),
        words=words(lang),
        script=built("phone.js"),
    )
