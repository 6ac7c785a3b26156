"""What an option's id reads as, in a language."""

from functools import lru_cache

from geoquiz.atlas import Atlas
from geoquiz.atlas.corrections import names_in
from geoquiz.atlas.country import AMERICA, CONTINENTS
from geoquiz.atlas.world import load_wordings
from geoquiz.locale import ATLAS_LANGUAGES, N_, capitalised
from geoquiz.locale.profile import capitalised_in
from geoquiz.maps import Feature
from geoquiz.maps.spelling import fold
from geoquiz.questions.coordinates import HEMISPHERES, position_of, written

UNITS = {"km2": N_("{number} km²"), "metres": N_("{number} m"), "people": "", "count": ""}
ON_A_MAP = ("place", "seat", "fact")

PHRASES = {
    "coast:landlocked": N_("Landlocked, with no coast"),
    "coast:mainland": N_("On the mainland, with a coast"),
    "coast:islands": N_("On islands, with no land border"),
    "coast:shared island": N_("On islands, with a land border"),
    "line:equator": N_("The Equator"),
    "line:cancer": N_("The Tropic of Cancer"),
    "line:capricorn": N_("The Tropic of Capricorn"),
    "line:arctic": N_("The Arctic Circle"),
    "line:greenwich": N_("The Greenwich meridian"),
    **{f"continent:{key}": name for key, name in (CONTINENTS | AMERICA).items()},
}


def quantity(option: str) -> float | None:
    kind, _, key = option.partition(":")
    return float(key) if kind in UNITS else None


def _on_a_map(option: str, atlas: Atlas) -> tuple[str, set[str]]:
    """Returns the label and every spelling of a place, of one of its capitals, or of a fact."""
    kind, place_id, which = (*option.split(":", 2), "")[:3]
    if not isinstance(place := atlas.place(place_id), Feature):
        return "?", set()
    if kind == "place":
        return place.name, place.names
    if kind == "fact":
        return place.facts.get(which, "?"), {place.facts.get(which, "")}
    # The teacher may have taken a seat away since the question was drawn.
    index = int(which) if which.isdecimal() and int(which) < len(place.capitals) else 0
    return (*place.capitals, "?")[index], place.capital_names(index)


def label(option: str, atlas: Atlas) -> str:
    kind, _, key = option.partition(":")
    if kind in ON_A_MAP:
        return _on_a_map(option, atlas)[0]
    if kind == "degrees":
        return written(position_of(key), atlas.catalogue)
    if kind == "half" and key in HEMISPHERES:
        return atlas.catalogue.t(HEMISPHERES[key])
    if kind in UNITS:
        number = atlas.catalogue.number(float(key))
        return atlas.catalogue.t(UNITS[kind], number=number).replace(" ", "\N{NBSP}") or number
    if kind in atlas.names:
        return capitalised_in(atlas.lang, atlas.name(kind, key))
    if option in PHRASES:
        return atlas.catalogue.t(PHRASES[option])
    # Lower case is how a currency is written in running text, and so how it is offered.
    term = atlas.catalogue.term(key)
    return term if kind == "unit" else capitalised_in(atlas.lang, term)


@lru_cache(maxsize=4096)
def labels(option: str, atlas: Atlas) -> tuple[str, ...]:
    """Its label in each of the atlas's own languages, whichever catalogues are installed."""
    kind, _, key = option.partition(":")
    if kind in atlas.names:
        names = (names_in(atlas.world, lang)[kind].get(key) for lang in ATLAS_LANGUAGES)
        return tuple(capitalised(name.name if name else key.rpartition(":")[2]) for name in names)
    terms = (load_wordings()[lang] for lang in ATLAS_LANGUAGES)
    return tuple(each.get(term := PHRASES.get(option, key), term) for each in terms)


def spellings(option: str, atlas: Atlas) -> set[str]:
    """Every way to write it, in this language and our own four."""
    kind, _, key = option.partition(":")
    if kind in ON_A_MAP:
        return _on_a_map(option, atlas)[1]
    return {label(option, atlas), *labels(option, atlas), *atlas.spellings(kind, key)}


def is_former_name(text: str, option: str, atlas: Atlas) -> bool:
    """A language may have kept the former name, as French keeps Birmanie."""
    former = map(fold, atlas.world.former_names.get(option, ()))
    return fold(text) in former and fold(text) not in map(fold, labels(option, atlas))
