"""The options for a card's first two questions, and for the four jokers."""

from collections.abc import Collection
from random import Random

from geoquiz.atlas import Country
from geoquiz.maps.globe import distance_km
from geoquiz.questions.fairness import echoes, ladder
from geoquiz.questions.offer import Offer, shuffled

RELIGIONS = ("Christianity", "Islam", "Buddhism", "Hinduism", "Judaism")
SAME_CITY_KM = 4  # Rome is no fair wrong capital for the Vatican


def capital_of(country: Country) -> str:
    return f"city:{country.facts.capitals[0]}"


def flag(country: Country, rng: Random, among: Collection[str] | None = None) -> Offer:
    """In a game about Africa, a flag from elsewhere would rule itself out."""
    near = [other.code for other in country.atlas.near(country)]
    in_play = [code for code in near if among is None or code in among]
    alike = [code for code in country.facts.flag.lookalikes if code in in_play]
    codes = [
        *alike[:1],
        *shuffled(alike[1:5] + in_play[:1], rng),
        *shuffled(in_play, rng, 6),
        *near,
    ]
    return Offer(f"country:{country.code}", [f"country:{code}" for code in codes])


def capital(country: Country, rng: Random) -> Offer:
    own = shuffled((f"city:{key}" for key in country.facts.cities[:3]), rng)
    # "Panama City" could only be Panama's, so it would be no option at all.
    abroad = [
        capital_of(other)
        for other in country.atlas.near(country)[:16]
        if not echoes(capital_of(other), other)
        and distance_km(country.position, other.position) > SAME_CITY_KM
    ]
    right, *seats = (f"city:{key}" for key in country.facts.capitals)
    return Offer(right, own[: rng.randint(1, 2)] + shuffled(abroad, rng, 5), tuple(seats))


def currency(country: Country, rng: Random) -> Offer | None:
    known, facts = country.atlas.world.currencies, country.facts
    units = [f"unit:{known[tender].unit}" for tender in facts.currencies]
    if echoes(units[0], country):
        return None
    # Krona and krone are one word in French, so a family is offered once at most.
    families = {known[tender].family: "" for tender in facts.currencies + facts.also_spent}
    for other in country.atlas.near(country):
        tender = known[other.currencies[0]]
        if not echoes(f"unit:{tender.unit}", other):
            families.setdefault(tender.family, f"unit:{tender.unit}")
    in_full = (f"currency:{tender}" for tender in facts.currencies)
    wrong = shuffled(filter(None, families.values()), rng, 6)
    return Offer(units[0], wrong, (*units[1:], *in_full))


def language(country: Country, rng: Random) -> Offer | None:
    official = [f"language:{code}" for code in country.facts.languages]
    unnamed = [option for option in official if not echoes(option, country)]
    if not unnamed:
        return None
    own = {*country.facts.languages, *country.facts.spoken}
    elsewhere = dict.fromkeys(
        f"language:{code}"
        for other in country.atlas.near(country)
        for code in other.facts.languages[:2]
        if code not in own
    )
    right = rng.choice(unnamed[:3])
    also = tuple(option for option in official if option != right)
    return Offer(right, shuffled(elsewhere, rng, 6), also)


def religion(country: Country, rng: Random) -> Offer | None:
    if not country.facts.religion:
        return None
    others = (f"term:{faith}" for faith in RELIGIONS if faith != country.facts.religion)
    return Offer(f"term:{country.facts.religion}", shuffled(others, rng))


def area(country: Country, rng: Random) -> Offer:
    return ladder("km2", country.area_km2, (0.2, 18_000_000), rng)
