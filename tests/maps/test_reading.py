"""A teacher's map files, sound and faulty."""

import json
import warnings

import pyproj
import pytest
import shapely

from geoquiz import QuestionSet, ask, read_map, read_set
from geoquiz.formats.workbook import write_workbook
from tests.maps.files import TOWN, collection, geojson, kmz, point, shapefile_of, square, zipped

LYON, LILLE = (4.84, 45.76), (3.06, 50.63)
CITIES = [({"name": "Lyon"}, point(*LYON)), ({"name": "Lille"}, point(*LILLE))]
TOPOLOGY = {
    "type": "Topology",
    "transform": {"scale": [0.01, 0.01], "translate": [3, 45]},
    "arcs": [[[150, 50], [0, 50], [50, 0]], [[150, 50], [50, 0], [0, 50]]],
    "objects": {
        "towns": {
            "type": "GeometryCollection",
            "geometries": [
                {"type": "Polygon", "arcs": [[0, -2]], "properties": {"name": "Lyon"}},
                {"type": "Point", "coordinates": [6, 563], "properties": {"name": "Lille"}},
            ],
        }
    },
}
GPX = """<gpx xmlns="http://www.topografix.com/GPX/1/1" xsi:schemaLocation="x">
<wpt lat="45.76" lon="4.84"><name>Lyon</name></wpt><trk><name>Lille</name><trkseg>
<trkpt lat="50.63" lon="3.0"/><trkpt lat="50.63" lon="3.1"/></trkseg></trk></gpx>"""
KML = """<kml><Placemark><name><![CDATA[<b>Lyon</b>]]></name><Point><coordinates> 4.84, 45.76
</coordinates></Point></Placemark><Placemark><name>Lille</name><gx:Track><gx:coord>3 50.63 0
</gx:coord><gx:coord>3.1 50.63 0</gx:coord></gx:Track></Placemark></kml>"""


def projected(number):
    to = pyproj.Transformer.from_crs(4326, number, always_xy=True).transform
    return {"Lyon": point(*to(*LYON)), "Lille": point(*to(*LILLE))}


def prj(number, version="WKT1_ESRI"):
    return pyproj.CRS(number).to_wkt(version)


FILES = {
    "geojson": geojson(*CITIES),
    "utf-16": geojson(*CITIES).decode().encode("utf-16"),
    "lambert geojson": geojson(
        *(({"nom": name}, shape) for name, shape in projected(2154).items()),
        crs={"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::2154"}},
    ),
    "swapped": geojson(*((fields, point(*at["coordinates"][::-1])) for fields, at in CITIES)),
    "topojson": json.dumps(TOPOLOGY).encode(),
    "gpx": GPX.encode(),
    "kml": KML.encode(),
    "kmz": kmz(KML),
    "lambert": shapefile_of(projected(2154), prj=prj(2154)),
    "utm": shapefile_of(projected(32631), prj=prj(32631)),
    "mercator": shapefile_of(projected(3857), prj=prj(3857, "WKT1_GDAL")),
    "no prj": shapefile_of(projected(4326)),
    "csv": b"id,City,Latitude,Longitude\n1,Lyon,45.76,4.84\n2,Lille,50.63,3.06\n",
    "french csv": "Villes\n\nNom;Long.;Lat.\nLyon;4,84;45,76\nLille;3°3′36″E;50°37′48″N".encode(),
    "one column": b"Hub;Nearest city;GPS\nLyon;Vienne;45.76, 4.84\nLille;Roubaix;50.63, 3.06",
    "german": b"Ort;Lat;Lon\nLyon;45,76 N;4,84 O\nLille;50,63 N;3,06 Ost\n;0;1 W",
    "zipped": zipped(**{"a.geojson": geojson(*CITIES), "readme.txt": "Hello"}),
    "total": b"name,lat,lon\nLyon,4.576E+01,4.84\nLille,50.63,3.06\nTotal,96.39,7.9",
    "wkt": b'WKT,name\n"POINT (4.84 45.76)",Lyon\n"POINT (3.06 50.63)",Lille\n',
    "xlsx": write_workbook(
        [["Ort", "Breite", "Länge"], ["Lyon", 45.76, 4.84], ["Lille", 50.63, 3.06]], ()
    ),
}


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        (path := tmp_path / "places").write_bytes(content)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return read_map(path, **options)

    return read


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_places(read, name, tmp_path):
    found = read(FILES[name])
    assert sorted(place.name for place in found.values()) == ["Lille", "Lyon"]
    assert [
        found.km_to(found.find(n), at[::-1]) < 0.2 for n, at in (("Lyon", LYON), ("Lille", LILLE))
    ] == [True] * 2
    assert ("exchanged" in str(found.notes)) == (name == "swapped")
    assert len(read_set(tmp_path / "places").places) == 2


@pytest.mark.parametrize("cpg", [None, "1252"])
def test_a_shapefile_keeps_its_accents(read, cpg):
    content = shapefile_of({"Béziers": point(3.2, 43.3)}, "cp1252", **({"cpg": cpg} if cpg else {}))
    assert [place.name for place in read(content).values()] == ["Béziers"]


def test_faulty_features_are_mended_or_left_out_and_each_is_reported():
    bow_tie = {"type": "Polygon", "coordinates": [[[0, 45], [1, 46], [1, 45], [0, 46]]]}
    features = [
        *(({"name": "Twice", "soil": s}, square(x, 47)) for x, s in ((2, "1"), (5, "2"))),
        *(({"name": "Bow"}, bow_tie), ({}, square(3, 44)), ({"name": "Nowhere"}, None)),
        ({"name": "Bad"}, point("x", 1)),
    ]
    with pytest.warns(UserWarning) as warned:
        found = read_map(collection(*features))
    assert [place.name for place in found.values()] == ["Twice", "Bow"]
    assert found.at(47.5, 2.5) == found.at(47.5, 5.5) and found.find("twice").facts == {}
    assert all(shape.is_valid for shape in found.shapes.values()) and len(warned) == 4
    assert found.notes == (
        "Left out, with no shape or position that can be read: number 5, 6.",
        "Mended, as the outline crossed itself: number 3.",
        "Left out, with nothing under “name”: number 4.",
        "Features with the same name were joined into one place: Twice.",
    )


def test_namesakes_that_a_field_tells_apart_stay_two_places(read):
    found = read(
        b"name,state,lat,lon\nPortland,OR,45.5,-122.7\nPortland,ME,43.7,-70.3\nSalem,OR,44.9,-123"
    )
    assert [place.name for place in found.values()] == ["Portland (OR)", "Portland (ME)", "Salem"]
    assert ask(found.find("Portland (ME)"), "name").in_mode("typed").judge("Portland")


def test_a_longitude_marked_o_is_never_guessed_in_silence(read):
    assert "taken to be west" in read(b"Nom;Lat;Lon\nBrest;48,4 N;4,5 O").notes[0]


@pytest.mark.parametrize("east", [181, -179])
def test_a_shape_across_180_degrees_stays_small(read, east):
    ring = [[179, -17], [east, -17], [east, -16], [179, -16], [179, -17]]
    found = read(geojson(({"name": "Fiji"}, {"type": "Polygon", "coordinates": [ring]})))
    assert found.at(-16.5, -179.5) and found.at(-16.5, 179.5) and not found.at(-16.5, 0)
    assert found.frame[2] < 2


def test_the_teacher_chooses_the_name_and_the_fields_to_ask(read):
    town = read(kmz(TOWN))
    assert (town.title, town.fields, town.notes) == ("Ludlow", ["Built"], ())
    assert ask(town.find("castle"), "field:Built").judge("1086")
    assert not ask(town.find("castle"), "locate").judge("52.3683 -2.7186")  # the church, 340 m off
    assert QuestionSet.from_map(town, ["Built"]).topics == ("field:Built",)
    assert read(kmz(TOWN), name_field="Built").find("1852")
    with pytest.raises(ValueError, match="“Age” is not one of name, Built"):
        read(kmz(TOWN), name_field="Age")


def test_anything_with_a_geo_interface_is_a_map():
    with pytest.warns(UserWarning, match="numbered"):
        assert read_map(shapely.box(2, 45, 3, 46)).at(45.5, 2.5).name == "1"


ENTITY = '<!DOCTYPE kml [<!ENTITY x SYSTEM "secret.txt">]><kml><name>&x;</name></kml>'
LINKED = "<kml><NetworkLink><Link><href>other.kml</href></Link></NetworkLink></kml>"
GRID = prj(2154)[:-1] + ',EXTENSION["PROJ4","+proj=lcc +nadgrids=other.gsb"]]'
UNFOLDING = {
    "type": "Topology",
    "arcs": [[[0, 0]] * 3000],
    "objects": {"a": {"type": "LineString", "arcs": [0] * 3000}},
}


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (shapefile_of(projected(2154)), "does not say what projection"),
        (shapefile_of(projected(2154), prj="nonsense"), "projection of places cannot be used"),
        (shapefile_of(projected(2154), prj=GRID), "projection of places cannot be used"),
        (b"\x00\x00\x27\x0a" + bytes(100), "one part of a Shapefile"),
        (ENTITY.encode(), "declares XML entities"),
        (LINKED.encode(), "links to a map elsewhere, which was not opened"),
        (KML[:-20].encode(), "line 3: the XML is damaged"),
        (b'{"type": "Feature",\n', "line 2: the JSON is damaged"),
        (b'{"a": 1}', "not a map"),
        (b"Peru,Lima", "not a map"),
        (zipped(**{"a.shp": b"rubbish"}), "not a map"),
        (geojson(), "holds no place"),
        (geojson(*CITIES * 5001), "more than 10000 places"),
        (json.dumps(UNFOLDING).encode(), "more than 2 million points"),
        (b" " * 30_000_001, "30 MB at most"),
        (kmz(" " * 100_000_001), "unpacks to more than 100 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(read, content, told):
    with pytest.raises(ValueError, match=told):
        read(content)
