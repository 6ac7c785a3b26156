"""A page as a SCORM 1.2 package, for Moodle, Canvas and the like."""

import zipfile
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from geoquiz.study.homework import Assignment

PAGE = "index.html"
NAMESPACES = {
    "xmlns": "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
    "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
}


def manifest(assignment: Assignment) -> bytes:
    title = "".join(filter(str.isprintable, assignment.title)) or "geoquiz"
    root = Element("manifest", NAMESPACES, identifier=f"geoquiz-{assignment.id}", version="1")
    about = SubElement(root, "metadata")
    SubElement(about, "schema").text = "ADL SCORM"
    SubElement(about, "schemaversion").text = "1.2"
    courses = SubElement(root, "organizations", default="course")
    course = SubElement(courses, "organization", identifier="course")
    SubElement(course, "title").text = title
    item = SubElement(
        course, "item", identifier="questions", identifierref="page", isvisible="true"
    )
    SubElement(item, "title").text = title
    kind = {"identifier": "page", "type": "webcontent", "adlcp:scormtype": "sco", "href": PAGE}
    SubElement(SubElement(SubElement(root, "resources"), "resource", kind), "file", href=PAGE)
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True))


def write_package(assignment: Assignment, page: bytes) -> bytes:
    with zipfile.ZipFile(content := BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr("imsmanifest.xml", manifest(assignment))
        package.writestr(PAGE, page)
    return content.getvalue()
