"""The real figures behind a zone's values, and the formula that turns them into values."""

from collections.abc import Iterable, Mapping

from geoquiz.atlas import Atlas

DOMAINS = ("military", "cultural", "economic")
FIGURES = {"military": "military", "cultural": "heritage", "economic": "gdp"}
LOWEST_VALUE = 3
BANDS = 4


def figure(countries: Iterable[str], domain: str, atlas: Atlas) -> int:
    return sum(getattr(atlas[code].facts, FIGURES[domain]) for code in countries)


def years(countries: Iterable[str], domain: str, atlas: Atlas) -> list[int]:
    """The first and the last year that the countries' figures date from."""
    if domain == "cultural":
        return [int(atlas.world.date[:4])] * 2
    known = {getattr(atlas[code].facts, f"{FIGURES[domain]}_year") for code in countries} - {0}
    return [min(known), max(known)] if known else []


def values(zones: Mapping[str, Iterable[str]], domain: str, atlas: Atlas) -> dict[str, int]:
    """Zones are ranked by their figure. The lowest quarter gets 3, and the next 4, 5 and 6."""
    figures = {zone: figure(countries, domain, atlas) for zone, countries in zones.items()}
    ranked = sorted(figures.values())
    return {
        z: LOWEST_VALUE + BANDS * ranked.index(own) // len(ranked) for z, own in figures.items()
    }
