"""Map files, as map programs write them."""

import io
import json
import zipfile

import shapefile

TOWN = """<?xml version="1.0" encoding="UTF-8"?>
<kml xmlns="http://www.opengis.net/kml/2.2"><Document><name>Ludlow</name><Folder><name>Sights</name>
{}
<Placemark><name>River Teme</name><LineString><coordinates>
  -2.7300,52.3690,0 -2.7265,52.3660,0 -2.7230,52.3632,0 -2.7160,52.3636,0 -2.7110,52.3660,0
</coordinates></LineString></Placemark>
<Placemark><name>Whitcliffe Common</name><Polygon><outerBoundaryIs><LinearRing><coordinates>
  -2.7320,52.3655 -2.7275,52.3645 -2.7245,52.3620 -2.7300,52.3605 -2.7340,52.3630 -2.7320,52.3655
</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark>
</Folder></Document></kml>""".format(
    "".join(
        f"<Placemark><name>{name}</name><ExtendedData><Data name='Built'><value>{year}</value>"
        f"</Data></ExtendedData><Point><coordinates>{at},0</coordinates></Point></Placemark>"
        for name, year, at in (
            ("Castle", 1086, "-2.7233,52.3672"),
            ("St Laurence’s Church", 1199, "-2.7186,52.3683"),
            ("Station", 1852, "-2.7160,52.3712"),
            ("Feathers Hotel", 1619, "-2.7150,52.3690"),
        )
    )
)


def zipped(**files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, held in files.items():
            archive.writestr(name, held)
    return content.getvalue()


def kmz(text):
    return zipped(**{"doc.kml": text})


def square(lon, lat, side=1):
    corners = [(0, 0), (0, side), (side, side), (side, 0), (0, 0)]
    return {"type": "Polygon", "coordinates": [[[lon + x, lat + y] for x, y in corners]]}


def point(lon, lat):
    return {"type": "Point", "coordinates": [lon, lat]}


def collection(*features, **more):
    listed = [{"type": "Feature", "properties": p, "geometry": g} for p, g in features]
    return {"type": "FeatureCollection", "features": listed, **more}


def geojson(*features, **more):
    return json.dumps(collection(*features, **more)).encode()


def shapefile_of(shapes, encoding="utf-8", **others):
    parts = {suffix: io.BytesIO() for suffix in ("shp", "shx", "dbf")}
    with shapefile.Writer(**parts, encoding=encoding) as writer:
        writer.field("CODE"), writer.field("NOM")
        for number, (name, shape) in enumerate(shapes.items()):
            writer.record(f"0{number}", name), writer.shape(shape)
    files = {suffix: part.getvalue() for suffix, part in parts.items()} | others
    return zipped(**{f"folder/places.{suffix}": held for suffix, held in files.items()})
