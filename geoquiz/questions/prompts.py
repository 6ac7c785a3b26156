"""How each of the atlas's subjects is asked."""

from geoquiz.atlas import Country
from geoquiz.locale import N_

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
    "shape": N_("Which country is lit on the map?"),
}


def prompt_of(subject: str, country: Country) -> str:
    name = country.atlas.names["country"][country.code]
    blanks = {"of_country": name.of, "country": name.name, "city": country.capitals[0]}
    return country.atlas.catalogue.t(PROMPTS[subject], **blanks)
