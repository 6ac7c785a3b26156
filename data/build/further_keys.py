"""The atlas's further.json, which geoquiz/atlas/further.py reads."""

from collections import Counter
from typing import Any

from data.build.further_names import Spellings, further_languages, keys_of
from geoquiz.locale import catalogue
from geoquiz.maps.spelling import loose_key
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

    further: Spellings = {}
    for kind in ("country", "city", "peak", "language", *terms):
        for key in terms.get(kind) or names["en"][kind]:
            texts = [text for lang in further_languages() for text in spelt(kind, key, lang)]
            short = [feature_name(text).name for text in texts if kind == "peak"]
            further[f"{kind}:{key}"] = texts + short
    # "Congo" must be asked again, which takes that language's own lexicon.
    countries = {ref: {*map(loose_key, v)} for ref, v in further.items() if "country:" in ref}
    owners = Counter(key for keys in countries.values() for key in keys)
    for ref in countries:
        further[ref] = [text for text in further[ref] if owners[loose_key(text)] == 1]
    return keys_of(further)
