"""The flags that a screen's state refers to."""

import base64
import re
from functools import cache

from geoquiz.atlas.atlas import load_atlas
from geoquiz.atlas.country import Country
from geoquiz.bundle import ATLAS, MAPS
from geoquiz.maps import Feature, Place

TERRITORY_FLAG = r"flag-[0-9a-f]{8}"


@cache
def _unnamed() -> dict[str, Country]:
    return {country.facts.flag.picture: country for country in load_atlas().values()}


def face(country: Country) -> dict[str, str]:
    """A flag as a screen's state holds it, which does not name its country."""
    return {"picture": country.facts.flag.picture, "alt": country.flag_description}


def flag_of(place: Place) -> str:
    """Returns the key of its flag's picture, if it has a flag of its own."""
    if isinstance(place, Country):
        return place.facts.flag.picture
    return f"flag-{place.mark}" if isinstance(place, Feature) and place.stored.flag else ""


def _territory_flag(picture: str) -> bytes:
    path = MAPS / "flags" / f"{picture}.webp"
    return path.read_bytes() if re.fullmatch(TERRITORY_FLAG, picture) and path.exists() else b""


def flag_content(picture: str) -> bytes:
    return _territory_flag(picture) or drawing(picture).encode()


def drawing(picture: str) -> str:
    """A picture is a digest while the flag is unnamed, and may be its country's code after."""
    if content := _territory_flag(picture):
        return f"data:image/webp;base64,{base64.b64encode(content).decode()}"
    unnamed = _unnamed().get(picture)
    named = load_atlas().get(picture)
    return unnamed.unnamed_flag_svg if unnamed else named.flag_svg if named else ""


def light_drawing(picture: str, size: str) -> tuple[str, bytes] | None:
    """An unnamed flag's media type and bytes for a phone, at the size "card" or "thumb"."""
    if picture not in _unnamed():
        return ("image/webp", content) if (content := _territory_flag(picture)) else None
    lighter = ATLAS / "flags" / f"{_unnamed()[picture].code.lower()}-{size}.webp"
    if lighter.exists():
        return "image/webp", lighter.read_bytes()
    return "image/svg+xml", drawing(picture).encode()


def light_url(picture: str, size: str) -> str:
    """Returns a flag as a data URL. Given its country's code, it keeps any lettering."""
    country = load_atlas().get(picture)
    if country and country.facts.flag.lettered:
        found: tuple[str, bytes] | None = "image/svg+xml", country.flag_svg.encode()
    else:
        found = light_drawing(country.facts.flag.picture if country else picture, size)
    return f"data:{found[0]};base64,{base64.b64encode(found[1]).decode()}" if found else ""


def for_screens(picture: str) -> str:
    """Returns SVG, or for an unnamed flag whose drawing is heavy a data URL, 600 pixels wide."""
    is_heavy = (light_drawing(picture, "card") or ("",))[0] == "image/webp"
    return light_url(picture, "card") if is_heavy else drawing(picture)
