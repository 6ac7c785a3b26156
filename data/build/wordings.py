"""How the options that are no proper names read, so that a draw needs no catalogue."""

from typing import Any

from geoquiz.locale import ATLAS_LANGUAGES, catalogue
from geoquiz.questions.labels import PHRASES
from geoquiz.questions.topics import RELIGIONS


def wordings(facts: dict[str, Any]) -> dict[str, dict[str, str]]:
    units = (currency["unit"] for currency in facts["currencies"].values())
    terms = sorted({*RELIGIONS, *facts["exports"], *facts["waters"], *units})
    return {
        lang: {term: catalogue(lang).term(term) for term in terms}
        | {phrase: catalogue(lang).t(phrase) for phrase in PHRASES.values()}
        for lang in ATLAS_LANGUAGES
    }
