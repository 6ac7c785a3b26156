"""Latitude and longitude: how they are written and read, and how far off an answer is."""

import re
import unicodedata
from random import Random

from geoquiz.locale import N_, Catalogue, languages
from geoquiz.locale.profile import pattern, profile
from geoquiz.maps import Place, Position, degrees
from geoquiz.maps.globe import distance_km
from geoquiz.maps.spelling import plain_digits
from geoquiz.questions.offer import Offer, shuffled
from geoquiz.questions.verdict import Verdict

NEAR_ENOUGH = 3  # degrees, as one reads them between the lines of a grid
CLEAR_OF_A_LINE = 5  # degrees from the equator and the two meridians, for a fair hemisphere
OPTIONS_APART = 4 * NEAR_ENOUGH

COMPASS = N_("N S E W")  # O is west in French, and east in German
HEMISPHERES = {
    "NE": N_("Northern and eastern"),
    "NW": N_("Northern and western"),
    "SE": N_("Southern and eastern"),
    "SW": N_("Southern and western"),
}


def rounded(place: Place) -> Position:
    return round(place.anchor[0]), round(place.anchor[1])


def in_degrees(value: float, axis: int, words: Catalogue) -> str:
    """Axis 0 is that of latitude."""
    side = words.t(COMPASS).split()[2 * axis + (value < 0)] * bool(value % 180)
    return f"{words.isolated(words.number(abs(value)) + '°')}\N{NBSP}{side}".strip()


def written(point: Position, words: Catalogue) -> str:
    comma = "، " if words.is_right_to_left else ", "
    return comma.join(in_degrees(value, axis, words) for axis, value in enumerate(point))


def position_of(key: str) -> Position:
    lat, lon = map(float, key.split())
    return lat, lon


def _with_our_sides(text: str, lang: str) -> str:
    """Latin letters mean different sides in different languages, and other scripts' do not."""
    is_latin = not re.search(r"[^\W\d\0-\u024f]", text)
    for each in [lang] if is_latin else languages():
        if sides := profile(each).sides:
            pairs = zip("NSEW", sides, strict=True)
            named = "|".join(f"(?P<{ours}>{side})" for ours, side in pairs)
            alone = rf"(?<![^\W\d])(?:{named})(?![^\W\d])\.?"
            text = re.sub(alone, lambda found: str(found.lastgroup), text, flags=re.IGNORECASE)
    return text


def typed_position(text: str, words: Catalogue) -> Position | None:
    text = "".join(
        c for c in plain_digits(text[:200]) if unicodedata.category(c) not in ("Cf", "Mn")
    )
    # Chinese has no space after a degree, and Arabic joins its "and" to the second number.
    text = re.sub(rf"\s*(?:{pattern('degree')})|°(?=[^ -~])", "° ", text).replace("分", "′")
    text = _with_our_sides(re.sub(r"、|\sو(?=\s*\d)", ", ", text), words.lang)
    point = degrees.position_in(text, is_o_east=words.t(COMPASS).split()[2] == "O")
    return point if point and abs(point[0]) <= 90 else None


def judge_position(given: Position, right: Position, words: Catalogue) -> Verdict:
    north, east = given[0] - right[0], (given[1] - right[1] + 180) % 360 - 180
    errors = (
        (north, N_("{degrees}° too far north"), N_("{degrees}° too far south")),
        (east, N_("{degrees}° too far east"), N_("{degrees}° too far west")),
    )
    told = [
        words.t(more if off > 0 else less, degrees=abs(round(off)))
        for off, more, less in errors
        if round(off)
    ]
    km = words.number(round(distance_km(given, right)))
    message = words.t("{errors}: {km} km away.", errors=words.listed(told), km=km) if told else ""
    return Verdict(round(max(abs(north), abs(east))) <= NEAR_ENOUGH, message=message)


def read(place: Place, rng: Random) -> Offer:
    """The wrong options are the usual mistakes: a wrong side, or the two numbers exchanged."""
    lat, lon = right = rounded(place)
    mistakes = [(-lat, lon), (lat, -lon), (-lat, -lon), (lon, lat), (lat, (lon + 210) % 360 - 180)]
    kept = [right]
    for point in (*mistakes, (lat - 30, lon), (lat + 30, lon), (lat, (lon + 150) % 360 - 180)):
        gaps = (max(abs(point[0] - a), abs((point[1] - b + 180) % 360 - 180)) for a, b in kept)
        if abs(point[0]) < 90 and min(gaps) >= OPTIONS_APART:
            kept.append(point)
    first, *wrong = (f"degrees:{a} {b}" for a, b in kept)
    return Offer(first, shuffled(wrong, rng, 4))


def hemisphere(place: Place, rng: Random) -> Offer | None:
    """Only of a place that lies wholly in one."""
    lat, lon, radius = place.frame
    if min(abs(lat), abs(lon), 180 - abs(lon)) < CLEAR_OF_A_LINE + 2 * radius:
        return None
    right = "NS"[lat < 0] + "EW"[lon < 0]
    return Offer(f"half:{right}", [f"half:{key}" for key in HEMISPHERES if key != right])
