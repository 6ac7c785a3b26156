"""A place or a point to find on the map."""

import math
from dataclasses import KW_ONLY, dataclass, replace
from itertools import islice

from geoquiz.atlas import Country
from geoquiz.locale import N_, BadInput, Catalogue
from geoquiz.maps import LEVELS, Feature, Frame, Place, Position
from geoquiz.maps.globe import KM_A_DEGREE, check_position, distance_km
from geoquiz.questions.coordinates import (
    NEAR_ENOUGH,
    judge_position,
    rounded,
    typed_position,
    written,
)
from geoquiz.questions.messages import Asking, Mode, Solution, Target
from geoquiz.questions.place_topics import ref_of
from geoquiz.questions.question import OWN, Question
from geoquiz.questions.response import Blank, Pointed, Response, Written
from geoquiz.questions.verdict import Verdict
from geoquiz.stored import NOT_ALLOWED

USUAL_RADIUS_KM = 300
# A finger cannot hit Malta, so a small country counts within this of its middle or its capital.
SMALL_COUNTRY_KM2 = 30_000
NEAR_ENOUGH_KM = 120
DOT_KM2 = 500
CITY_REACH = 0.06  # of the radius in view: 45 km on a map of France
PLAINLY_NEARER = 5  # times
UNSTEADY_KM = 100  # a tap on the world is no nearer than this, even when it is meant to be


def enclaves_of(country: Country) -> list[str]:
    """A tap on Rome falls on the Vatican's dot."""
    dots = (each for each in country.atlas.values() if each.area_km2 < DOT_KM2)
    return [each.code for each in dots if country.code in each.neighbours]


def _counts_for(country: Country, point: Position, hit: Country | None) -> bool:
    away = min(distance_km(point, each) for each in (country.position, country.anchor))
    # Pointing right at San Marino is still no way to answer "the Vatican".
    is_small = country.area_km2 < SMALL_COUNTRY_KM2 and (
        not hit or hit.area_km2 >= SMALL_COUNTRY_KM2
    )
    is_enclave = bool(hit and hit.code in enclaves_of(country))
    return hit == country or is_enclave or (is_small and away <= NEAR_ENOUGH_KM)


def reach_of(place: Feature, view: Frame | None) -> float:
    """Returns how many kilometres beside it a tap may fall."""
    reach = place.map.tolerance_km(view) / (3 if place.form == "area" else 1)
    return max(reach, place.map.grain_km)


def slack_of(place: Feature) -> float:
    """The screen's borders are less exact than ours, which must not swallow a small place."""
    return min(place.map.grain_km, place.frame[2] * KM_A_DEGREE / 8)


def _is_on(place: Feature, point: Position, view: Frame | None) -> bool:
    """A tap beside it counts, unless another place of its map is clearly nearer."""
    on, km = place.map, place.map.km_to(place, point)
    if not km or km > reach_of(place, view):
        return not km
    rivals = [(on[key], away) for key, away in on.shapes.within(km, point) if key != place.id]
    return all(
        km - away <= slack_of(other)
        for other, away in rivals
        if other.form != "area" or place.form == "area"
    )


def rival_cities(sought: Place) -> list[Place]:
    """Returns those nearby that are at least as well known."""
    known = LEVELS[: max(2, LEVELS.index(sought.level) + 1)]
    return [city for city in islice(sought.map.near(sought), 60) if city.level in known]


def _city_at(point: Position, sought: Place) -> Place | None:
    """Returns a rival, if the tap is plainly on that one."""
    rivals = rival_cities(sought)
    nearest = min(rivals, key=lambda city: distance_km(point, city.anchor), default=sought)
    is_plain = PLAINLY_NEARER * distance_km(point, nearest.anchor) < distance_km(
        point, sought.anchor
    )
    return nearest if is_plain else None


@dataclass(frozen=True, repr=False)
class Locate(Question):
    kind = "locate"
    kind_name = N_("Find on the map")

    _: KW_ONLY
    point: Position | None = None  # without one, its place is to be found
    radius_km: float = USUAL_RADIUS_KM

    @property
    def mode(self) -> Mode:
        return "map"

    @property
    def sought(self) -> Place | None:
        """The place to find, unless it is a point that is asked for."""
        return None if self.point or self.subject == "plot" else self.about

    @property
    def target(self) -> Position:
        if self.point or not (place := self.about):
            return self.point or (0, 0)
        return rounded(place) if self.subject == "plot" else place.anchor

    @property
    def reach_km(self) -> float:
        """How near counts, for a point or a city. That of a city follows from the view."""
        if self.subject == "plot":
            return NEAR_ENOUGH * KM_A_DEGREE
        if not self.sought:
            return abs(self.radius_km)
        reach = CITY_REACH * self.frame[2] * KM_A_DEGREE if self.frame else math.inf
        return round(min(USUAL_RADIUS_KM, reach))

    @property
    def is_by_distance(self) -> bool:
        return not self.sought or self.sought.map.sort == "city"

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(filter(None, ["{:g}, {:g}".format(*self.point) if self.point else self.place]))

    @property
    def shown_answers(self) -> list[str]:
        words = self.atlas.catalogue
        if self.subject == "plot":
            return [written(self.target, words)]
        if not self.point:
            return [self.sought.name if self.sought else "?"]
        lat, lon = (words.number(round(degrees, 1)) for degrees in self.point)
        return [words.t("latitude {lat}, longitude {lon}", lat=lat, lon=lon)]

    @property
    def right_response(self) -> Response:
        return Pointed(*self.target)

    def written_out(self) -> Question:
        plotted = self.subject == "plot"
        own = replace(self, point=self.target, radius_km=round(self.reach_km)) if plotted else self
        return replace(own, subject=OWN)

    def view(self) -> Asking:
        shown = self._on_map(super().view(), self.sought)
        shown["of_country"] = not self.is_by_distance
        if self.subject == "plot":
            shown["gives_coordinates"] = True
        return shown

    def solution(self) -> Solution:
        target: Target = {"point": list(self.target)}
        if self.is_by_distance:
            target["radius_km"] = self.reach_km
        elif self.sought:
            target["code"] = self.sought.shape_key
        return super().solution() | {"place": target}

    def _hit(self, point: Position) -> Place | None:
        on = self.atlas if self.is_by_distance or not self.sought else self.sought.map
        return on.at(*point)

    def in_words(self, response: Response) -> str:
        hit = isinstance(response, Pointed) and self._hit((response.lat, response.lon))
        words, is_on_world = self.atlas.catalogue, self.is_by_distance or self.country
        return (
            hit.name if hit else words.t("In no country") if is_on_world else words.t("Elsewhere")
        )

    def _check(self) -> None:
        if self.point:
            check_position(*self.point)
        if not math.isfinite(self.radius_km):
            raise BadInput(NOT_ALLOWED, field="radius_km")

    def _fits(self, response: Response) -> bool:
        return isinstance(response, Pointed)

    def on_screen(self, response: Response) -> Response:
        if not isinstance(response, Written):
            return super().on_screen(response)
        on = self.sought.map if self.sought else self.atlas
        named = on.get(response.text) or on.find(response.text)
        point = named.anchor if named else typed_position(response.text, self.atlas.catalogue)
        return Pointed(*point) if point else Blank()

    def _judge(self, response: Response, exact: bool) -> Verdict:
        pointed = self.on_screen(response)
        if not isinstance(pointed, Pointed) or not (self.point or self.about):
            return Verdict(False)
        point, sought = (pointed.lat, pointed.lon), self.sought
        if self.subject == "plot":
            return judge_position(point, self.target, self.atlas.catalogue)
        if not sought or self.is_by_distance:
            return self._judge_distance(point)
        return self._judge_shape(point, sought)

    def _judge_distance(self, point: Position) -> Verdict:
        km, sought = distance_km(point, self.target), self.sought
        away = _away(km, self.atlas.catalogue)
        if km > self.reach_km:
            hit = self._hit(point)
            return Verdict(False, "", away, confused_with=ref_of(hit) if hit else "")
        other = _city_at(point, sought) if sought and km > UNSTEADY_KM else None
        return self._mistaken(other, km) if other else Verdict(True, "", away)

    def _judge_shape(self, point: Position, sought: Place) -> Verdict:
        hit = self._hit(point)
        country = hit if isinstance(hit, Country) else None
        if isinstance(sought, Country) and _counts_for(sought, point, country):
            return Verdict(True)
        if isinstance(sought, Feature) and _is_on(sought, point, self.frame):
            return Verdict(True)
        other = hit if hit and hit.id != sought.id else None
        return self._mistaken(other, sought.map.km_to(sought, point))

    def _mistaken(self, other: Place | None, km: float) -> Verdict:
        words = self.atlas.catalogue
        if not other:
            return Verdict(False, "", _away(km, words))
        pointed = words.t("You pointed at: {country}.", country=other.name)
        return Verdict(False, "", f"{pointed} {_away(km, words)}", confused_with=ref_of(other))


def _away(km: float, words: Catalogue) -> str:
    if km < 1:
        return words.t("{metres} m away.", metres=round(1000 * km))
    return words.t("{km} km away.", km=words.number(round(km)))
