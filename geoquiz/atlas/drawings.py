"""The drawings of maps that screens and pages ask for."""

from functools import lru_cache

import msgspec

from geoquiz.atlas.atlas import Atlas
from geoquiz.bundle import MAPS
from geoquiz.locale import N_, BadInput
from geoquiz.maps import FeatureMap
from geoquiz.maps.built import index
from geoquiz.maps.map import mark_of, own_map_of
from geoquiz.maps.map_file import pieces_of
from geoquiz.maps.messages import Drawing

DETAIL = "+detail"  # after a key, asks for the finer drawing that a close view needs


@lru_cache(maxsize=4)
def _own(own: FeatureMap) -> bytes:
    from geoquiz.maps.drawing import drawing_of
    from geoquiz.maps.making import thinned

    shapes = thinned(list(own.shapes.values()), own.file.grain)
    return msgspec.json.encode(drawing_of(own.file, shapes))


def _detailed(first: bytes, found: FeatureMap) -> bytes:
    """Its places have all their points. Whatever lies around them stays as it was."""
    drawing, scale = msgspec.json.decode(first, type=Drawing), found.file.scale
    stored = {mark_of(place.id): place for place in found.file.places}
    shapes = [shape for shape in drawing["shapes"] if "mark" in shape]
    for shape in shapes:
        shape["rings"] = [ring for piece in pieces_of(stored[shape["mark"]]) for ring in piece]
    return msgspec.json.encode(drawing | {"scale": scale, "shapes": shapes})


def drawing_json(key: str, atlas: Atlas) -> bytes:
    """The atlas carries any teacher's map that is asked for."""
    plain = key.removesuffix(DETAIL)
    if plain == atlas.drawing or key in index():
        return (MAPS / "drawings" / f"{key}.json").read_bytes()
    found = atlas.maps.get(own_map_of(plain) or plain)
    if not isinstance(found, FeatureMap) or found.drawing != plain:
        raise BadInput(N_("That map is no longer on this computer."))
    first = _own(found) if own_map_of(plain) else drawing_json(plain, atlas)
    return first if key == plain else _detailed(first, found)
