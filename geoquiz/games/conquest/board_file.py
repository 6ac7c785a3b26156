"""Checks a board file, and makes a Board of it. docs/teachers/conquest.md gives the format."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from geoquiz.atlas import Atlas
from geoquiz.games.conquest import indicators
from geoquiz.games.conquest.board import WAYS, Board, Zone
from geoquiz.games.conquest.entry import Entry
from geoquiz.games.conquest.indicators import DOMAINS
from geoquiz.locale import N_
from geoquiz.maps.map_file import Latitude, Longitude
from geoquiz.questions.numbers import plain_number

FEWEST_ZONES, MOST_ZONES = 8, 32
HIGHEST_VALUE = 9
ZONE_KEYS = ("name", "countries", *DOMAINS, *WAYS, "at")


def _countries(entries: Mapping[str, Entry], atlas: Atlas) -> dict[str, tuple[str, ...]]:
    owners: dict[str, str] = {}
    for zone, entry in entries.items():
        if not entry.words("countries"):
            entry.refuse(N_("“{key}” is missing."), key="countries")
        for code in map(str.upper, entry.words("countries")):
            if code not in atlas:
                entry.refuse(N_("the atlas has no country with the code “{code}”."), code=code)
            if owners.setdefault(code, zone) != zone:
                entry.refuse(
                    N_("{code} is already in the zone “{zone}”."), code=code, zone=owners[code]
                )
    return {zone: tuple(code for code in owners if owners[code] == zone) for zone in entries}


def _links(zone: str, entries: Mapping[str, Entry]) -> dict[str, tuple[str, ...]]:
    entry = entries[zone]
    for way in WAYS:
        for other in entry.words(way):
            if other not in entries or other == zone:
                entry.refuse(
                    N_("“{key}” names “{zone}”, which is no other zone."), key=way, zone=other
                )
            if zone not in entries[other].words(way):
                message = N_(
                    "the link to “{zone}” goes one way. Add “{back}” to “{key}” there too."
                )
                entry.refuse(message, zone=other, back=zone, key=way)
    return {way: entry.words(way) for way in WAYS}


def middle(countries: tuple[str, ...], atlas: Atlas) -> tuple[float, float]:
    lat, lon, _ = max((atlas[code].facts for code in countries), key=lambda f: f.area).frame
    return lat, lon


def _position(entry: Entry, usual: tuple[float, float]) -> tuple[float, float]:
    message = N_("“at” needs a latitude and a longitude, such as [48.5, -20].")
    lat, lon = entry.read(tuple[Latitude, Longitude], entry.fields.get("at", usual), message)
    return plain_number(lat), plain_number(lon)


def _homes(top: Entry, zones: Mapping[str, Zone]) -> dict[int, tuple[str, ...]]:
    homes = {4: top.words("homes"), 3: top.words("homes_for_three") or top.words("homes")[:3]}
    for seats, key, among in ((4, "homes", zones), (3, "homes_for_three", homes[4])):
        if len(homes[seats]) != seats or not set(homes[seats]) <= set(among):
            message = N_("“{key}” needs {count} different zones among {choices}.")
            top.refuse(message, key=key, count=seats, choices=", ".join(among))
    return homes


def read_board(fields: Mapping[str, Any], name: str, atlas: Atlas) -> Board:
    top = Entry(fields, name, ("homes", "homes_for_three", "zones"))
    listed = fields.get("zones")
    if not isinstance(listed, dict) or not FEWEST_ZONES <= len(listed) <= MOST_ZONES:
        top.refuse(N_("a board has {least} to {most} zones."), least=FEWEST_ZONES, most=MOST_ZONES)
    entries = {
        zone.lower(): Entry(listed[zone], f"{name}, [zones.{zone}]", ZONE_KEYS)
        for zone in sorted(listed)
    }
    for zone, entry in entries.items():
        if not zone.replace("-", "_").isidentifier():
            entry.refuse(N_("a zone’s key takes only letters, digits and hyphens."))
    countries = _countries(entries, atlas)
    usual = {domain: indicators.values(countries, domain, atlas) for domain in DOMAINS}
    zones = {
        zone: Zone(
            name=entry.title("name"),
            countries=countries[zone],
            continent=Counter(atlas[c].facts.continent for c in countries[zone]).most_common(1)[0][
                0
            ],
            values={d: entry.number(d, 1, HIGHEST_VALUE, usual[d][zone]) for d in DOMAINS},
            links=_links(zone, entries),
            at=_position(entry, middle(countries[zone], atlas)),
        )
        for zone, entry in entries.items()
    }
    shown_at: dict[tuple[float, float], str] = {}
    for zone, each in zones.items():
        if (other := shown_at.setdefault(each.at, zone)) != zone:
            entries[zone].refuse(
                N_("its values would cover those of “{zone}”. Change “at”."), zone=other
            )
    board = Board(zones, _homes(top, zones))
    mainland = max(map(board.routes, zones), key=len)
    for zone in sorted(zones.keys() - mainland.keys()):
        entries[zone].refuse(N_("this zone cannot be reached. Link it by land, boat or plane."))
    return board


def board_fields(board: Board) -> dict[str, Any]:
    """With nothing left to the atlas's figures, so that a saved game keeps its values."""
    zones = {
        key: {"name": zone.name, "countries": " ".join(zone.countries), "at": list(zone.at)}
        | dict(zone.values)
        | {way: list(linked) for way, linked in zone.links.items() if linked}
        for key, zone in board.zones.items()
    }
    return {"homes": list(board.homes[4]), "homes_for_three": list(board.homes[3]), "zones": zones}
