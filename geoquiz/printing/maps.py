"""Maps on paper, in black and white."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from geoquiz.atlas import Atlas
from geoquiz.atlas.drawings import DETAIL
from geoquiz.maps import Frame, Place
from geoquiz.maps.globe import KM_A_DEGREE
from geoquiz.maps.messages import DrawnShape
from geoquiz.printing.labels import Label, Point, spread
from geoquiz.printing.paper import GAP_MM, Mark, Paper, Path, layer
from geoquiz.questions.coordinates import in_degrees

COARSEST_MM = 0.6  # past which the finer drawing is used
BAR_MM = 30
FINEST_MM = 0.3
LARGE_MM = 60  # a smaller map is a locator, and needs no detail
GIANT = 25  # degrees of radius
OF_THE_LAND = ("country", "continent", "territory", "island")


class Plate(NamedTuple):
    """A map in millimetres."""

    width: float
    height: float
    paths: list[Path]
    labels: list[Label]
    outline: str
    grid: list[tuple[str, Point]]
    bar: tuple[float, str] | None  # the scale bar's length and text
    is_inland: bool  # it has no surroundings, so none of it is sea


def _kind(chosen: set[str], sort: str, is_base: bool, shape: DrawnShape) -> str:
    """Returns how a shape is printed, if it is. Only a base shows what was not chosen."""
    is_chosen = shape.get("mark") in chosen
    if "mark" not in shape:
        return {"gq-lake": "water", "gq-abroad": "land"}.get(shape["classes"], "")
    if not (is_base or is_chosen) or sort == "sea":
        return ""
    if shape["form"] != "area":
        return shape["form"]
    if sort in ("lake", "range", "desert"):
        return sort
    return "chosen" if is_chosen else "land"


def _paths(paper: Paper, chosen: Sequence[Place], atlas: Atlas, step: float) -> Iterator[Path]:
    marks, own = {place.mark for place in chosen}, paper.own
    on_world = not own or layer(own.drawing, atlas).drawing["on_world"]
    bases = [*[atlas.drawing] * on_world, *([own.drawing] if own else [])]
    others = sorted(
        {p.map for p in chosen}, key=lambda each: (each.sort not in OF_THE_LAND, each.key)
    )
    for key in dict.fromkeys([*bases, *(each.drawing for each in others)]):
        first = layer(key, atlas)
        coarse_mm = first.drawing["grain"] * KM_A_DEGREE * paper.mm_a_km
        is_fine = coarse_mm > COARSEST_MM and paper.size[0] > LARGE_MM
        # A map's finer drawing has its places alone, and so takes its surroundings from the first.
        if is_fine and key != atlas.drawing:
            surroundings = partial(_kind, set(), "", False)
            yield from paper.paths(first, surroundings, step, None)
        each = layer(key + DETAIL, atlas) if is_fine else first
        kind_of = partial(_kind, marks, each.drawing["sort"], key in bases)
        paths = paper.paths(each, kind_of, step, None)
        # The world's lakes lie on its countries. A map of regions has its own cut out.
        order = {"land": 0, "water": 2 if key == atlas.drawing else 0}
        yield from sorted(paths, key=lambda path: order.get(path.kind, 1))
    for inset in paper.insets:
        (left, top), (right, bottom) = paper.box(inset).round(1)
        yield Path(f"M{left} {top}H{right}V{bottom}H{left}z", "inset")
        yield from paper.paths(each, kind_of, step, inset)


def draw(
    paper: Paper,
    atlas: Atlas,
    chosen: Sequence[Place] = (),
    marks: Iterable[Mark] = (),
    has_grid: bool = False,
    step: float = FINEST_MM,
) -> Plate:
    """A mark whose place is out of sight is left off."""
    paths, named = list(_paths(paper, chosen, atlas, step)), []
    if has_grid:
        lines, spots = paper.grid()
        paths.append(lines)
        named = [(in_degrees(value, axis, atlas.catalogue), at) for value, axis, at in spots]
    labels = spread(list(filter(None, map(paper.spot, marks))), paper.size, GAP_MM)
    own = layer(paper.own.drawing, atlas).drawing if paper.own else None
    is_inland = bool(own and own["sort"] == "place" and not own["on_world"])
    return Plate(*paper.size, paths, labels, paper.outline, named, _bar(paper, atlas), is_inland)


def _bar(paper: Paper, atlas: Atlas) -> tuple[float, str] | None:
    """The world has no one scale."""
    if not paper.centre or paper.size[0] <= LARGE_MM:
        return None
    most = BAR_MM / paper.mm_a_km
    power = 10 ** math.floor(math.log10(most))
    km = next(power * each for each in (5, 2, 1) if power * each <= most)
    text = f"{atlas.catalogue.number(km)} km" if km >= 1 else f"{round(1000 * km)} m"
    return round(km * paper.mm_a_km, 1), text


def frames_of(places: Sequence[Place], least: float) -> list[Frame]:
    """Returns what must be in sight. Russia or an ocean would shrink all the rest to nothing."""
    on_land = [place for place in places if place.map.sort != "sea"]
    places = on_land if len(on_land) > 3 else places  # their seas wash into sight
    is_giant = [len(places) > 3 and place.frame[2] > GIANT for place in places]
    return [
        (*place.position, least) if large else (*place.frame[:2], max(least, place.frame[2]))
        for place, large in zip(places, is_giant, strict=True)
        if not large or place.map.sort == "country"
    ]
