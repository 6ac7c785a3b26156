"""Which of a set's topics can be asked about which place. It opens no map."""

from collections.abc import Sequence

from geoquiz.atlas.world import load_world
from geoquiz.maps import Level
from geoquiz.maps.built import built_map_of, index
from geoquiz.maps.map import own_map_of
from geoquiz.questions.draw import ALL_TOPICS, GLOBE_TOPICS, MAP_TOPICS
from geoquiz.questions.levels import suits
from geoquiz.questions.place_topics import FIELD

POINTS = ("city", "peak")  # the sorts of place that have one latitude and longitude
OF_COUNTRIES = tuple(topic for topic in ALL_TOPICS if topic not in ("plot", "read"))


def map_key_of(place_id: str) -> str:
    if place_id in load_world().countries:
        return "countries"
    return own_map_of(place_id) or built_map_of(place_id)


def topics_for(place_id: str, topics: Sequence[str], level: Level) -> list[str]:
    """Returns those that suit the place and the level, in their own order."""
    own: Level = "primary"
    if country := load_world().countries.get(place_id):
        own, possible = country.level, OF_COUNTRIES
    elif own_map_of(place_id):
        possible = (*MAP_TOPICS, *(topic for topic in topics if topic.startswith(FIELD)))
    elif key := built_map_of(place_id):
        listed = index()[key].places[place_id]
        own, is_point = listed.level, index()[key].sort in POINTS
        possible = (*MAP_TOPICS, *["capital"] * listed.has_capital, *["country"] * listed.has_flag)
        possible += GLOBE_TOPICS * is_point
    else:
        return []
    return [topic for topic in topics if topic in possible and suits(level, own, topic)]
