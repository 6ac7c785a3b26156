"""The atlas's further.json, which geoquiz/atlas/further.py reads."""

from typing import Any

from data.build.further_names import Spellings, further_languages, unshared_keys
from geoquiz.locale import ATLAS_LANGUAGES, catalogue
from geoquiz.maps.words import feature_name
from geoquiz.questions.topics import RELIGIONS


def further_keys(names: dict[str, Any], facts: dict[str, Any]) -> dict[str, str]:
    """`names` are by language, as names.py gives them."""
    units = sorted({currency["unit"] for currency in facts["currencies"].values()})
    terms = {"unit": units, "term": sorted({*facts["waters"], *facts["exports"], *RELIGIONS})}

    def spelt(kind: str, key: str, lang: str) -> list[str]:
        if kind in terms:
            return [catalogue(lang).term(key)]
        return [names[lang][kind][key]["name"], *names[lang][kind][key].get("aliases", ())]

    def spellings(kind: str, langs: list[str]) -> Spellings:
        keys = terms.get(kind) or names["en"][kind]
        return {f"{kind}:{k}": [t for lang in langs for t in spelt(kind, k, lang)] for k in keys}

    found: dict[str, str] = {}
    for kind in ("country", "city", "peak", "language", *terms):
        ours, further = spellings(kind, [*ATLAS_LANGUAGES]), spellings(kind, further_languages())
        if kind == "peak":
            further = {ref: [*v, *(feature_name(t).name for t in v)] for ref, v in further.items()}
        if kind == "unit":  # several are one word in Arabic, and any of them is then right
            found |= {k: v for r in ours for k, v in unshared_keys(ours, {r: further[r]}).items()}
        else:
            found |= unshared_keys(ours, further)
    return found
