"""The back of a country's card."""

from collections.abc import Collection
from typing import Any

from geoquiz.atlas.country import Country, counted_in

RECORD_HOLDERS = 10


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


def about_the_place(country: Country) -> str:
    words, facts = country.atlas.catalogue, country.facts
    if (rank := _rank(country, "population", largest=True)) <= RECORD_HOLDERS:
        return words.t("Number {rank} in the world by population.", rank=rank)
    if (rank := _rank(country, "area_km2", largest=True)) <= RECORD_HOLDERS:
        return words.t("Number {rank} in the world by area.", rank=rank)
    if _rank(country, "area_km2", largest=False) <= RECORD_HOLDERS:
        area = words.number(country.area_km2)
        return words.t("One of the ten smallest countries: {area}\u00a0km².", area=area)
    all_in_play = country.atlas.world.left_out.isdisjoint(country.neighbours)
    if 1 <= len(country.neighbours) <= 3 and all_in_play and "neighbour_count" not in facts.unasked:
        names = words.listed(country.atlas[code].name for code in country.neighbours)
        return words.tn(
            "Its only neighbour: {names}.",
            "Its neighbours: {names}.",
            len(country.neighbours),
            names=names,
        )
    if country.highest_point and "peak" not in facts.unasked:
        height = words.number(country.altitude_m)
        return words.t(
            "Highest point: {peak}, {height}\u00a0m.", peak=country.highest_point, height=height
        )
    people = words.number(float(f"{country.population:.2g}"))
    return words.t("Population: about {people}.", people=people)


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
