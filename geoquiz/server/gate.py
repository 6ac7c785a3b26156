"""The script that tells a browser, in its own language, that it is too old."""

import json
from functools import cache

from geoquiz.bundle import STATIC
from geoquiz.locale import N_, catalogue, languages

TOO_OLD = N_(
    "This browser is too old for geoquiz. Use Safari or iOS 15, Chrome 100, Firefox 104, or later."
)


@cache
def gate() -> str:
    sentences = json.dumps({lang: catalogue(lang).t(TOO_OLD) for lang in languages()})
    return f"var sentences={sentences};{(STATIC / 'gate.js').read_text(encoding='utf-8')}"
