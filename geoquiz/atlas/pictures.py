"""The flags and dots that a screen's state refers to."""

from functools import cache

from geoquiz.atlas.atlas import load_atlas
from geoquiz.atlas.country import Country
from geoquiz.atlas.world import load_world
from geoquiz.bundle import ATLAS

SPECK_KM2 = 21_000


@cache
def _unnamed() -> dict[str, Country]:
    return {country.facts.flag.picture: country for country in load_atlas().values()}


def face(country: Country) -> dict[str, str]:
    """A flag as a screen's state holds it, which does not name its country."""
    return {"picture": country.facts.flag.picture, "alt": country.flag_description}


def drawing(picture: str) -> str:
    """A picture is a digest while the flag is unnamed, and may be its country's code after."""
    unnamed = _unnamed().get(picture)
    named = load_atlas().get(picture)
    return unnamed.unnamed_flag_svg if unnamed else named.flag_svg if named else ""


def light_drawing(picture: str, size: str) -> tuple[str, bytes] | None:
    """An unnamed flag's media type and bytes for a phone, at the size "card" or "thumb"."""
    if picture not in _unnamed():
        return None
    lighter = ATLAS / "flags" / f"{_unnamed()[picture].code.lower()}-{size}.webp"
    if lighter.exists():
        return "image/webp", lighter.read_bytes()
    return "image/svg+xml", drawing(picture).encode()


@cache
def specks() -> dict[str, list[float]]:
    """Countries too small to hit, each of which gets a dot."""
    countries = load_world().countries
    return {code: list(facts.middle) for code, facts in countries.items() if facts.area < SPECK_KM2}
