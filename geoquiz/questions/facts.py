"""The options for each kind of fact. A kind that is not safe for a country gives None."""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from geoquiz.atlas import Country
from geoquiz.maps.globe import distance_km
from geoquiz.questions.fairness import WRONG_OPTIONS, echoes, ladder
from geoquiz.questions.labels import PHRASES
from geoquiz.questions.offer import Offer, shuffled
from geoquiz.questions.topics import SAME_CITY_KM, capital_of

LARGE_CITY = 100_000
EVEREST_M = 8849


def _one_of(country: Country, rights: list[str], wrong: Iterable[str], rng: Random) -> Offer | None:
    """Offers one right answer that does not give itself away, and accepts them all."""
    unnamed = [option for option in rights if not echoes(option, country)]
    if not unnamed:
        return None
    right = rng.choice(unnamed)
    also = tuple(option for option in rights if option != right)
    return Offer(right, shuffled(dict.fromkeys(wrong), rng, 6), also)


def neighbour(country: Country, rng: Random) -> Offer | None:
    facts = country.facts
    unsafe = {*facts.near, *country.atlas.world.left_out}
    rights = [f"country:{code}" for code in facts.neighbours if code not in unsafe]
    # An island would rule itself out.
    wrong = (
        f"country:{other.code}"
        for other in country.atlas.near(country)[:40]
        if other.neighbours and other.code not in facts.neighbours + facts.near
    )
    return _one_of(country, rights, wrong, rng)


def neighbour_count(country: Country, rng: Random) -> Offer | None:
    count = len(country.neighbours)
    if not count:
        return None
    step = 2 if count >= 6 else 1
    lowest = count - step * rng.randint(0, min(WRONG_OPTIONS, count // step))
    numbers = (lowest + step * rung for rung in range(WRONG_OPTIONS + 1))
    return Offer(f"count:{count}", [f"count:{number}" for number in numbers if number != count])


def peak(country: Country, rng: Random) -> Offer | None:
    # A border summit may stand in this country too, without being its highest. It is still wrong.
    wrong = (
        f"peak:{other.facts.peak}"
        for other in country.atlas.near(country)[:20]
        if other.facts.peak and "peak" not in other.facts.unasked
    )
    return _one_of(
        country, [f"peak:{country.facts.peak}"] if country.facts.peak else [], wrong, rng
    )


def altitude(country: Country, rng: Random) -> Offer:
    return ladder("metres", country.altitude_m, (2, EVEREST_M), rng)


def coast(country: Country, rng: Random) -> Offer:
    right = f"coast:{country.facts.coast}"
    return Offer(right, [key for key in PHRASES if key.startswith("coast:") and key != right])


def population(country: Country, rng: Random) -> Offer:
    return ladder("people", country.population, (300, 2_000_000_000), rng)


def city(country: Country, rng: Random) -> Offer | None:
    cities = country.atlas.world.cities

    def large(land: Country) -> list[str]:
        return [key for key in land.facts.cities if cities[key].population >= LARGE_CITY]

    wrong = (
        f"city:{key}"
        for other in country.atlas.near(country)[:40]
        for key in large(other)[:2]
        if country.code not in cities[key].namesakes and not echoes(f"city:{key}", other)
    )
    return _one_of(country, [f"city:{key}" for key in large(country)], wrong, rng)


def export(country: Country, rng: Random) -> Offer | None:
    families = country.atlas.world.exports
    wrong = (
        f"term:{good}"
        for other in country.atlas.near(country)
        for good in other.facts.exports[:3]
        if families[good] not in country.facts.produces
    )
    return _one_of(country, [f"term:{good}" for good in country.facts.exports[:3]], wrong, rng)


def nearest_capital(country: Country, rng: Random) -> Offer | None:
    if not country.pin:
        return None

    def away(other: Country) -> float:
        return distance_km(country.position, other.position)

    # A second seat would make the distance a matter of opinion.
    plain = [
        other
        for other in country.atlas.near(country)[:70]
        if len(other.facts.capitals) == 1
        and other.pin
        and not other.facts.capital_note
        and not echoes(capital_of(other), country)
        and not country.atlas.world.cities[other.facts.capitals[0]].namesakes
        and away(other) > SAME_CITY_KM
    ]
    right = rng.choice(plain[:3])
    farther = (capital_of(other) for other in plain if away(other) > 1.5 * away(right) + 100)
    return Offer(capital_of(right), shuffled(farther, rng, 8))


def _water(kind: str, country: Country, rng: Random) -> Offer | None:
    waters = {name: w for name, w in country.atlas.world.waters.items() if w.kind == kind}
    rights = [f"term:{name}" for name, water in waters.items() if country.code in water.countries]
    wrong = (
        f"term:{name}"
        for other in country.atlas.near(country)
        for name, water in waters.items()
        if other.code in water.countries and country.code not in water.countries + water.doubtful
    )
    return _one_of(country, rights, wrong, rng)


def line(country: Country, rng: Random) -> Offer | None:
    close = [f"line:{name}" for name in country.facts.lines + country.facts.near_lines]
    wrong = (key for key in PHRASES if key.startswith("line:") and key not in close)
    return _one_of(country, [f"line:{name}" for name in country.facts.lines], wrong, rng)


SUBJECTS: dict[str, Callable[[Country, Random], Offer | None]] = {
    "neighbour": neighbour,
    "neighbour_count": neighbour_count,
    "peak": peak,
    "altitude": altitude,
    "coast": coast,
    "population": population,
    "city": city,
    "export": export,
    "nearest_capital": nearest_capital,
    "river": partial(_water, "river"),
    "sea": partial(_water, "sea"),
    "line": line,
}
