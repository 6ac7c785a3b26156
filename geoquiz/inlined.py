"""The scripts and words that a page holds within itself, so that it asks for nothing more."""

import json
from functools import cache

from geoquiz.bundle import STATIC
from geoquiz.locale import N_, Messages, catalogue, languages

TOO_OLD = N_(
    "This browser is too old for geoquiz. Use Safari or iOS 15, Chrome 100, Firefox 104, or later."
)


@cache
def built(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


@cache
def gate(langs: tuple[str, ...] = languages()) -> str:
    """Returns the script that tells a browser, in its own language, that it is too old."""
    sentences = json.dumps({lang: catalogue(lang).t(TOO_OLD) for lang in langs}, ensure_ascii=False)
    return f"var sentences={sentences};{built('gate.js')}"


def messages_in(script: str, lang: str) -> Messages:
    """Returns only the translations that a built script uses."""
    used = built(script).replace("\\xA0", "\N{NBSP}")
    return {key: text for key, text in catalogue(lang).messages.items() if f'("{key}"' in used}


def map_script() -> str:
    """It brings its own styles, so that a page with no map need not hold them."""
    styles = json.dumps(f"<style>{built('phone-map.css')}</style>")
    return f"document.head.insertAdjacentHTML('beforeend',{styles});{built('phone-map.js')}"
