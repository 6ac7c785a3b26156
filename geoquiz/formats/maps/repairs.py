"""Brings a file's shapes to latitude and longitude, mends them, and says what that took."""

import re
from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geoquiz.atlas import load_atlas
from geoquiz.formats.maps.survey import Found, Survey
from geoquiz.locale import N_, BadInput, Refusal
from geoquiz.maps.making import cut_at_180
from geoquiz.maps.projection import Points
from geoquiz.maps.shapes import parts_of

SAMPLE = 20
POLAR = 60  # the atlas has no Greenland or Antarctica, so land there would pass for sea
# These can name a grid file or a host.
_OUTSIDE = re.compile(r"EXTENSION|PARAMETERFILE|REMARK|PROJ4|PROJ[- ]|\+\w+=|://|MODEL\[", re.I)
NO_PROJECTION = N_(
    "{name} has coordinates such as {x}, {y}, which are not degrees, and does not say what"
    " projection they are in. Zip a Shapefile with its .prj file, or export the map as WGS 84."
)


def listed(found: Sequence[object]) -> str:
    return ", ".join(map(str, found[:8])) + "…" * (len(found) > 8)


def _in_degrees(shapes: list[BaseGeometry], survey: Survey) -> list[BaseGeometry]:
    import pyproj  # 20 MB that most maps do not need

    pyproj.network.set_network_enabled(False)  # type: ignore[attr-defined]
    wkt = survey.projection
    own_number = re.search(r'(?:AUTHORITY|ID)\["EPSG",\s*"?(\d+)"?\]\s*\]$', wkt)
    number = wkt if wkt.isdecimal() else own_number and own_number[1]
    try:
        if not number and _OUTSIDE.search(wkt):
            raise pyproj.exceptions.CRSError(wkt)
        crs = pyproj.CRS.from_epsg(number) if number else pyproj.CRS.from_wkt(wkt)
        to_degrees = pyproj.Transformer.from_crs(crs, 4326, always_xy=True).transform
    except pyproj.exceptions.ProjError:
        message = N_("The projection of {name} cannot be used. Export the map as WGS 84.")
        raise BadInput(message, name=survey.name) from None
    if crs.is_projected:
        survey.note(N_("It was converted from the projection “{name}”."), name=crs.name[:80])
        survey.knows_its_axes = True
    return list(shapely.transform(shapes, lambda xy: np.column_stack(to_degrees(*xy.T))))


def _is_on_earth(points: Points) -> bool:
    return bool((np.abs(points) <= (360.01, 90.01)).all())


def _seems_swapped(shapes: list[BaseGeometry], survey: Survey) -> bool:
    """Whether it is off the Earth or half at sea, and would be on land the other way round."""
    each = [shapely.get_coordinates(shape) for shape in shapes]
    if not all(_is_on_earth(points[:, ::-1]) for points in each):
        return False
    # One stray row, such as a total, must not turn all the others round.
    possible = [points[0] for points in each if _is_on_earth(points)]
    if 2 * len(possible) <= len(each):
        return True
    sample = np.array(possible[:: -(-len(possible) // SAMPLE)])
    if survey.knows_its_axes or np.abs(sample[:, 1]).max() > POLAR:
        return False
    at = load_atlas().at
    on_land = [np.mean([bool(at(*point[::by])) for point in sample.tolist()]) for by in (-1, 1)]
    return bool(on_land[0] <= 0.5 and on_land[1] >= 0.9)


def repaired(survey: Survey, is_swapped: bool | None) -> tuple[list[Found], list[Refusal], bool]:
    """Returns the sound features, what was done, and whether the axes were exchanged."""
    work = Survey(survey.name, projection=survey.projection, knows_its_axes=survey.knows_its_axes)
    drawn = [each for each in survey.found if each.shape and not each.shape.is_empty]
    shapes = [shapely.force_2d(each.shape) for each in drawn if each.shape]
    if shapes and work.projection:
        shapes = _in_degrees(shapes, work)
    is_swapped = bool(shapes) and (
        _seems_swapped(shapes, work) if is_swapped is None else is_swapped
    )
    if is_swapped:
        shapes = list(shapely.transform(shapes, lambda xy: xy[:, ::-1]))
        work.note(N_("Latitude and longitude were the wrong way round, and have been exchanged."))
    outside = [s for s in shapes if not _is_on_earth(shapely.get_coordinates(s))]
    if 2 * len(outside) > len(shapes):
        x, y = shapely.get_coordinates(outside[0])[0]
        raise BadInput(NO_PROJECTION, name=survey.name, x=f"{x:.7g}", y=f"{y:.7g}")
    sound, mended, off = [], [], set(map(id, outside))
    for each, shape in zip(drawn, shapes, strict=True):
        whole = shapely.GeometryCollection(parts_of(shape))
        if id(shape) not in off and not (cut := cut_at_180(whole)).is_empty:
            sound.append(each._replace(shape=cut))
            mended += [each.number] * (not whole.is_valid)
    kept = {each.number for each in sound}
    if lost := [each.number for each in survey.found if each.number not in kept]:
        message = N_("Left out, with no shape or position that can be read: number {numbers}.")
        work.note(message, numbers=listed(lost))
    if mended:
        work.note(
            N_("Mended, as the outline crossed itself: number {numbers}."), numbers=listed(mended)
        )
    return sound, work.notes, is_swapped
