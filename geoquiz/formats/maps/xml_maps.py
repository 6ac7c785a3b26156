"""KML and GPX. A link in either is never followed."""

import re
from collections.abc import Iterator
from pathlib import PurePath
from xml.etree.ElementTree import Element

import shapely
from shapely.geometry.base import BaseGeometry

from geoquiz.formats.maps.geojson import shape_from
from geoquiz.formats.maps.survey import NO_MAP, Survey
from geoquiz.formats.markup import collapsed, looks_like_html, plain
from geoquiz.formats.xml_file import closed_elements, mended
from geoquiz.locale import N_, BadInput


def _root(text: str, name: str) -> Element:
    """With no prefix on any tag, since programs often leave one undeclared."""
    source = re.sub(r"(</?|\s(?=xsi:))\w+:(?=\w)", r"\1", mended(text))
    return next(element for element, depth in closed_elements(source, name) if not depth)


def _positions(element: Element | None) -> list[list[str]]:
    text = "" if element is None else element.findtext(".//coordinates", "")
    return [each.split(",") for each in re.sub(r"\s*,\s*", ",", text).split()]


def _kml_shapes(placemark: Element) -> Iterator[BaseGeometry | None]:
    polygons = list(placemark.iter("Polygon"))
    for polygon in polygons:
        rings = [polygon.find("outerBoundaryIs"), *polygon.iterfind("innerBoundaryIs/LinearRing")]
        yield shape_from({"type": "Polygon", "coordinates": list(map(_positions, rings))})
    for tag in ("LineString", "Point") if polygons else ("LinearRing", "LineString", "Point"):
        for each in placemark.iter(tag):
            yield shape_from({"type": "LineString", "coordinates": _positions(each)})
    for track in placemark.iter("Track"):
        positions = [(each.text or "").split() for each in track.iter("coord")]
        yield shape_from({"type": "LineString", "coordinates": positions})


def _fields(element: Element, *tags: str) -> dict[str, str]:
    texts = ((tag, element.findtext(tag, "")[:5000]) for tag in tags)
    return {tag: collapsed(plain(text)) if looks_like_html(text) else text for tag, text in texts}


def _kml(root: Element, survey: Survey) -> None:
    survey.title = root.findtext("./*/name", "") if root.find("Placemark") is None else ""
    for placemark in root.iter("Placemark"):
        fields = _fields(placemark, "name", "description")
        fields |= {d.get("name", ""): d.findtext("value", "") for d in placemark.iter("Data")}
        fields |= {d.get("name", ""): d.text or "" for d in placemark.iter("SimpleData")}
        fields["name"] = fields["name"] or _fields(placemark, "name")["name"]
        survey.add(fields, shapely.GeometryCollection(list(filter(None, _kml_shapes(placemark)))))
    if root.find(".//NetworkLink") is not None:
        survey.note(
            N_(
                "It links to a map elsewhere, which was not opened."
                " Export it again with its places in the file itself."
            )
        )


def _gpx(root: Element, survey: Survey) -> None:
    def line(points: list[Element]) -> BaseGeometry | None:
        positions = [(point.get("lon"), point.get("lat")) for point in points]
        return shape_from({"type": "LineString", "coordinates": positions})

    survey.title = root.findtext("metadata/name") or root.findtext("name", "")
    for each in root:
        runs = {"wpt": [[each]], "rte": [each.findall("rtept")]}.get(each.tag)
        if each.tag == "trk":
            runs = [segment.findall("trkpt") for segment in each.iterfind("trkseg")]
        if runs is not None:
            shape = shapely.GeometryCollection(list(filter(None, map(line, runs))))
            fields = _fields(each, "name", "desc", "cmt", "type", "ele")
            usual = "" if each.tag == "wpt" else survey.title or PurePath(survey.name).stem
            survey.add(fields | {"name": fields["name"] or usual}, shape)


def read(text: str, survey: Survey) -> None:
    survey.count(text.count("<Placemark") + text.count("<wpt"))
    root = _root(text, survey.name)
    if root.tag not in ("kml", "Document", "Folder", "gpx"):
        raise BadInput(NO_MAP, name=survey.name)
    survey.knows_its_axes = root.tag == "gpx"
    (_gpx if root.tag == "gpx" else _kml)(root, survey)
