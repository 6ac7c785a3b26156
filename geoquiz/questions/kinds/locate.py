"""A place or a point to find on the map."""

import math
from dataclasses import KW_ONLY, dataclass, replace
from typing import Self

from geoquiz.atlas import Country
from geoquiz.locale import N_, BadInput
from geoquiz.maps import Frame, Position
from geoquiz.maps.globe import check_position, distance_km
from geoquiz.questions.messages import Asking, Mode, Solution
from geoquiz.questions.question import Question
from geoquiz.questions.response import Pointed, Response, Written
from geoquiz.questions.verdict import Verdict
from geoquiz.stored import NOT_ALLOWED

USUAL_RADIUS_KM = 300
# A finger cannot hit Malta, so a small country counts within this of its middle or its capital.
SMALL_COUNTRY_KM2 = 30_000
NEAR_ENOUGH_KM = 120
DOT_KM2 = 500


def _counts_for(country: Country, point: Position, hit: Country | None) -> bool:
    away = min(distance_km(point, each) for each in (country.position, country.anchor))
    # Pointing right at San Marino is still no way to answer "the Vatican".
    is_small = country.area_km2 < SMALL_COUNTRY_KM2 and (
        not hit or hit.area_km2 >= SMALL_COUNTRY_KM2
    )
    # A tap on Rome falls on the Vatican's dot.
    is_enclave = bool(hit and hit.area_km2 < DOT_KM2 and country.code in hit.neighbours)
    return hit == country or is_enclave or (is_small and away <= NEAR_ENOUGH_KM)


@dataclass(frozen=True, repr=False)
class Locate(Question):
    kind = "locate"
    kind_name = N_("Find on the map")

    _: KW_ONLY
    point: Position | None = None  # without one, its place is to be found
    radius_km: float = USUAL_RADIUS_KM
    frame: Frame | None = None

    @property
    def mode(self) -> Mode:
        return "map"

    @property
    def target(self) -> Position:
        return self.point or self.atlas[self.place].anchor

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(filter(None, ["{:g}, {:g}".format(*self.point) if self.point else self.place]))

    @property
    def shown_answers(self) -> list[str]:
        if not self.point:
            return [self.atlas[self.place].name]
        words = self.atlas.catalogue
        lat, lon = (words.number(round(degrees, 1)) for degrees in self.point)
        return [words.t("latitude {lat}, longitude {lon}", lat=lat, lon=lon)]

    @property
    def right_response(self) -> Response:
        return Pointed(*self.target)

    def framed(self, frame: Frame | None) -> Self:
        return replace(self, frame=frame)

    def view(self) -> Asking:
        return super().view() | {
            "of_country": not self.point,
            "frame": list(self.frame) if self.frame else None,
        }

    def solution(self) -> Solution:
        if self.point:
            return super().solution() | {
                "place": {"point": list(self.point), "radius_km": self.radius_km}
            }
        return super().solution() | {"place": {"point": list(self.target), "code": self.place}}

    def in_words(self, response: Response) -> str:
        hit = isinstance(response, Pointed) and self.atlas.at(response.lat, response.lon)
        return hit.name if hit else self.atlas.catalogue.t("In no country")

    def _settled(self) -> Self:
        return self.framed(None)

    def _check(self) -> None:
        if self.point:
            check_position(*self.point)
        if not all(map(math.isfinite, (self.radius_km, *(self.frame or ())))):
            raise BadInput(NOT_ALLOWED, field="radius_km")

    def _fits(self, response: Response) -> bool:
        return isinstance(response, Pointed)

    def _judge(self, response: Response, exact: bool) -> Verdict:
        atlas, words = self.atlas, self.atlas.catalogue
        if isinstance(response, Written):  # a place's name or id, or else two numbers
            named = atlas.get(response.text) or atlas.find(response.text)
            return self.judge_sent(Pointed(*named.anchor).text if named else response.text)
        if not isinstance(response, Pointed):
            return Verdict(False)
        point = response.lat, response.lon
        hit, country = atlas.at(*point), None if self.point else atlas[self.place]
        if country and _counts_for(country, point, hit):
            return Verdict(True)
        km = atlas.km_to(country, point) if country else distance_km(point, self.target)
        away = words.t("{km} km away.", km=words.number(round(km)))
        if not country and km <= abs(self.radius_km):
            return Verdict(True, message=away)
        pointed = words.t("You pointed at: {country}.", country=hit.name) if hit and country else ""
        confused = f"country:{hit.id}" if hit else ""
        return Verdict(False, message=f"{pointed} {away}".strip(), confused_with=confused)
