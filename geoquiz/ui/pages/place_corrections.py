"""Corrections to a place that is not a country: its name, its capital, and what else to accept."""

from geoquiz.atlas import load_atlas
from geoquiz.atlas.corrections import Corrections
from geoquiz.locale import N_, BadInput
from geoquiz.maps import Feature
from geoquiz.ui.pages.page import Json


def _facts(place: Feature) -> dict[str, str]:
    return {"name": place.name} | ({"capital": "; ".join(place.capitals)} if place.capitals else {})


def usual_facts(place: Feature) -> dict[str, str]:
    uncorrected = load_atlas(place.map.lang).place(place.id)
    assert isinstance(uncorrected, Feature)
    return _facts(uncorrected)


def check_unclaimed(texts: list[str], place: Feature) -> None:
    for other in filter(None, map(place.map.find, texts)):
        if other.id != place.id:
            message = N_("That is already a name of another place on this map: {name}.")
            raise BadInput(message, name=other.name)


def shown_place(place: Feature, corrections: Corrections) -> Json:
    own, facts = corrections.get("places", {}).get(place.id, {}), _facts(place)
    return {
        **{"code": place.id, "facts": facts, "usual": usual_facts(place)},
        "left_out": place.id in place.map.left_out,
        "spellings": {
            topic: "; ".join(own.get(f"also {field}", ()))
            for topic, field in (("country", "name"), ("capital", "capital"))
        },
    }
