"""What an option's id reads as, in a language."""

from functools import lru_cache

from geoquiz.atlas import Atlas
from geoquiz.locale import N_, capitalised, languages

UNITS = {"km2": "{}\N{NBSP}km²", "metres": "{}\N{NBSP}m", "people": "{}", "count": "{}"}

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
}


def quantity(option: str) -> float | None:
    kind, _, key = option.partition(":")
    return float(key) if kind in UNITS else None


def label(option: str, atlas: Atlas) -> str:
    kind, _, key = option.partition(":")
    if kind in UNITS:
        return UNITS[kind].format(atlas.catalogue.number(float(key)))
    if kind in atlas.names:
        return capitalised(atlas.name(kind, key))
    if option in PHRASES:
        return atlas.catalogue.t(PHRASES[option])
    # Lower case is how a currency is written in running text, and so how it is offered.
    return atlas.catalogue.term(key) if kind == "unit" else capitalised(atlas.catalogue.term(key))


@lru_cache(maxsize=4096)
def labels(option: str, atlas: Atlas) -> tuple[str, ...]:
    """Its label in each language, always in the same order."""
    return tuple(label(option, atlas.in_language(lang)) for lang in languages())


def spellings(option: str, atlas: Atlas) -> set[str]:
    """Every way to write it, in any language."""
    kind, _, key = option.partition(":")
    names = (atlas.in_language(lang).names.get(kind, {}).get(key) for lang in languages())
    aliases = {alias for name in names if name for alias in name.aliases}
    return {*labels(option, atlas), *aliases, *atlas.world.spellings.get(option, ())}
