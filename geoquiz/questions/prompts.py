"""How each of the atlas's subjects is asked."""

from geoquiz.atlas import Country
from geoquiz.locale import N_, Catalogue
from geoquiz.maps import Place
from geoquiz.maps.sorts import SORTS
from geoquiz.questions.coordinates import rounded, written

# {of_country} comes with its preposition and article: "du Pérou", "der Schweiz".
PROMPTS = {
    "country": N_("Which country has this flag?"),
    "capital": N_("What is the capital {of_country}?"),
    "currency": N_("What is the currency {of_country}?"),
    "language": N_("Which of these is an official language {of_country}?"),
    "religion": N_("What is the main religion {of_country}?"),
    "area": N_("About how large is the area {of_country}?"),
    "neighbour": N_("Which of these is a land neighbour {of_country}?"),
    "neighbour_count": N_("How many countries touch the borders {of_country}?"),
    "peak": N_("What is the highest point {of_country}?"),
    "altitude": N_("About how high is the highest point {of_country}?"),
    "coast": N_("Which of these describes the position {of_country}?"),
    "population": N_("About how large is the population {of_country}?"),
    "city": N_("Which of these is one of the main cities {of_country}?"),
    "export": N_("Which of these is one of the main exports {of_country}?"),
    "nearest_capital": N_("Which of these cities is closest to the capital {of_country}?"),
    "river": N_("Which of these is one of the rivers {of_country}?"),
    "sea": N_("Which of these washes the coast {of_country}?"),
    "line": N_("Which of these lines crosses the territory {of_country}?"),
    "locate": N_("Find it on the map: {country}."),
    "flag": N_("Which is the flag {of_country}?"),
    "capital_of": N_("Which country has this capital: {city}?"),
    "shape": "",  # it depends on the sort of place
    "label": N_("Label the map."),
    "plot": N_("Plot this point on the map: {position}."),
    "read": N_("What are the latitude and the longitude of the marked point?"),
    "hemisphere": N_("{country}: in which two hemispheres does it lie?"),
    "field": N_("{country}: {field}?"),
}
# Only a country's name is known with its article.
OF_OTHER_PLACES = {
    "country": N_("Which territory has this flag?"),
    "capital": N_("{country}: what is its capital?"),
}
GONE = N_("A place on a map that has been deleted")


def prompt_of(subject: str, place: Place | None, words: Catalogue) -> str:
    if not place:
        return words.t(GONE)
    subject, _, field = subject.partition(":")
    message = PROMPTS[subject] or SORTS.get(place.map.sort, SORTS["place"]).which
    if subject == "capital" and place.map.sort == "department":
        return words.t("{country}: which town is its seat?", country=place.name)
    if subject == "plot":
        return words.t(message, position=written(rounded(place), words))
    if not isinstance(place, Country):
        blanks = {"country": place.name, "of_country": place.name, "city": "", "field": field}
        return words.t(OF_OTHER_PLACES.get(subject, message), **blanks)
    name = place.atlas.names["country"][place.code]
    blanks = {"of_country": name.of, "country": name.name, "city": place.capitals[0], "field": ""}
    return words.t(message, **blanks)
