"""The back of a country's card."""

from collections.abc import Collection, Iterator
from typing import Any

from geoquiz.atlas.country import Country, counted_in

RECORD_HOLDERS = 10
FEW_NEIGHBOURS = 3
AROUND = ("neighbour", "neighbour_count", "coast", "locate", "shape")


def _rank(country: Country, figure: str, largest: bool) -> int:
    ranked = sorted(country.atlas.values(), key=lambda c: getattr(c, figure), reverse=largest)
    return ranked.index(country) + 1


def worth_remembering(country: Country, unplayed: Collection[str] = ()) -> str:
    """The one line that is most likely to win the next game. It gives no `unplayed` flag away."""
    words, facts = country.atlas.catalogue, country.facts
    telling = any(code in unplayed for code in facts.flag.hinted)
    if note := facts.flag.note or ("" if telling else facts.flag.hint):
        return words.term(note)
    return about_the_place(country)


def _lines(country: Country) -> Iterator[tuple[tuple[str, ...], str]]:
    """Yields each line with the subjects that it explains, the most striking first."""
    words, facts = country.atlas.catalogue, country.facts
    if (rank := _rank(country, "population", largest=True)) <= RECORD_HOLDERS:
        yield ("population",), words.t("Number {rank} in the world by population.", rank=rank)
    if (rank := _rank(country, "area_km2", largest=True)) <= RECORD_HOLDERS:
        yield ("area",), words.t("Number {rank} in the world by area.", rank=rank)
    if _rank(country, "area_km2", largest=False) <= RECORD_HOLDERS:
        area = words.number(country.area_km2)
        yield ("area",), words.t("One of the ten smallest countries: {area}\u00a0km².", area=area)
    all_in_play = country.atlas.world.left_out.isdisjoint(country.neighbours)
    count = len(country.neighbours) * (all_in_play and "neighbour_count" not in facts.unasked)
    names = words.listed(country.atlas[code].name for code in country.neighbours)
    neighbours = words.tn(
        "Its only neighbour: {names}.", "Its neighbours: {names}.", count, names=names
    )
    if 1 <= count <= FEW_NEIGHBOURS:
        yield AROUND, neighbours
    if country.highest_point and "peak" not in facts.unasked:
        peak, height = country.highest_point, words.number(country.altitude_m)
        said = words.t("Highest point: {peak}, {height}\u00a0m.", peak=peak, height=height)
        yield ("peak", "altitude"), said
    people = words.number(float(f"{country.population:.2g}"))
    yield ("population",), words.t("Population: about {people}.", people=people)
    if count:
        yield AROUND, neighbours


def about_the_place(country: Country, subject: str = "") -> str:
    """Returns a line on that subject if there is one, or else the most striking."""
    fitting = (line for subjects, line in _lines(country) if subject in subjects)
    return (subject and next(fitting, "")) or next(_lines(country))[1]


def card_back(country: Country, unplayed: Collection[str] = ()) -> dict[str, Any]:
    words, facts = country.atlas.catalogue, country.facts
    second = counted_in(facts.also_in, country.atlas.world.one_america)
    keys = dict.fromkeys(filter(None, (country.continent_key, second)))
    return {
        "code": country.code,
        "name": country.name,
        "continent": country.continent_key,
        "continents": " · ".join(country.atlas.continents[key] for key in keys),
        "capital": " · ".join(country.capitals),
        "capital_note": words.term(facts.capital_note),
        "position": country.pin and list(country.pin),
        "frame": list(facts.frame),
        "line": worth_remembering(country, unplayed),
    }
