"""What the places of a map can be, and the words for each sort."""

from typing import NamedTuple

from geoquiz.locale import N_


class Sort(NamedTuple):
    which: str  # asks for the name of the lit one
    of_country: str = ""  # the title of a country's map of them


_REGION = N_("Which region is lit on the map?")
SORTS = {
    "country": Sort(N_("Which country is lit on the map?")),
    "region": Sort(_REGION, N_("{country}: regions")),
    "state": Sort(N_("Which state or territory is lit on the map?"), N_("{country}: states")),
    "province": Sort(
        N_("Which province or territory is lit on the map?"), N_("{country}: provinces")
    ),
    "department": Sort(N_("Which department is lit on the map?"), N_("{country}: departments")),
    "canton": Sort(N_("Which canton is lit on the map?"), N_("{country}: cantons")),
    "nation": Sort(N_("Which nation is lit on the map?"), N_("{country}: nations")),
    "county": Sort(_REGION, N_("{country}: counties")),
    "district": Sort(_REGION, N_("{country}: districts")),
    "prefecture": Sort(_REGION, N_("{country}: prefectures")),
    "parish": Sort(_REGION, N_("{country}: parishes")),
    "governorate": Sort(_REGION, N_("{country}: governorates")),
    "continent": Sort(N_("Which continent is lit on the map?")),
    "territory": Sort(N_("Which territory is lit on the map?")),
    "city": Sort(N_("Which city is marked on the map?")),
    "river": Sort(N_("Which river is lit on the map?")),
    "lake": Sort(N_("Which lake is lit on the map?")),
    "sea": Sort(N_("Which body of water is lit on the map?")),
    "range": Sort(N_("Which mountains are lit on the map?")),
    "peak": Sort(N_("Which peak is marked on the map?")),
    "desert": Sort(N_("Which desert is lit on the map?")),
    "island": Sort(N_("Which island is lit on the map?")),
    "line": Sort(N_("Which line is lit on the map?")),
    "place": Sort(N_("Which place is lit on the map?")),
}
