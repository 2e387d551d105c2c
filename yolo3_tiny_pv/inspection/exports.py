"""The findings as GeoJSON, CSV and KML."""

import csv
import html
import json
import re
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from yolo3_tiny_pv.files import as_cell, atomic_file, write_text
from yolo3_tiny_pv.inspection.records import Finding

GEOJSON_FILE, CSV_FILE, KML_FILE = "findings.geojson", "findings.csv", "findings.kml"
PROPERTIES = (
    *("id", "label", "severity", "delta_t", "temperature_c", "score", "row", "module", "error_m"),
    *("status", "earlier_id", "earlier_delta_t", "accepted", "note", "model", "images"),
)
# KML's order is opacity, blue, green, red.
PIN_COLOURS = {"high": "ff2020e0", "medium": "ff0090ff", "low": "ff00e0ff", "other": "ffc0c0c0"}
NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# Excel holds 32,767 characters in a cell, and a defect in a video has hundreds of frames.
MOST_LISTED_IMAGES = 50


def _properties(finding: Finding) -> dict[str, Any]:
    return {name: getattr(finding, name) for name in PROPERTIES}


def _flat(finding: Finding) -> dict[str, Any]:
    images = "; ".join(finding.images[:MOST_LISTED_IMAGES])
    return _properties(finding) | {
        "images": images,
        "accepted": "yes" if finding.accepted else None,
    }


def write_geojson(findings: list[Finding], path: Path) -> None:
    features = (
        {
            "type": "Feature",
            "geometry": one.position and {"type": "Point", "coordinates": one.position},
            "properties": _properties(one),
        }
        for one in findings
    )
    lines = ",\n".join(map(json.dumps, features))
    write_text(path, f'{{"type": "FeatureCollection", "features": [\n{lines}\n]}}\n')


def write_csv(findings: list[Finding], path: Path) -> None:
    with (
        atomic_file(path) as scratch,
        # Excel reads UTF-8 only after a byte order mark.
        scratch.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as file,
    ):
        rows = csv.writer(file)
        rows.writerow([*PROPERTIES[:2], "latitude", "longitude", *PROPERTIES[2:]])
        for one in findings:
            cells = [as_cell(c) if isinstance(c, str) else c for c in _flat(one).values()]
            rows.writerow([*cells[:2], *(one.position or (None, None))[::-1], *cells[2:]])


def _add(parent: Element, path: str, text: str | None = None) -> Element:
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.text = text and NOT_IN_XML.sub("\ufffd", text)
    return parent


def write_kml(findings: list[Finding], path: Path) -> None:
    root = Element("kml", xmlns="http://www.opengis.net/kml/2.2")
    document = _add(root, "Document")
    _add(document, "name", "Findings")
    for name, colour in PIN_COLOURS.items():
        style = SubElement(document, "Style", id=name)
        _add(style, "IconStyle/color", colour)
        # Viewers read a balloon as HTML, so it shows only the description, which is escaped.
        _add(style, "BalloonStyle/text", "$[description]")
    for one in findings:
        values = {key: str(value) for key, value in _flat(one).items() if value not in (None, "")}
        placemark = _add(document, "Placemark")
        _add(placemark, "name", one.id)
        _add(
            placemark,
            "description",
            "<br/>".join(f"{k}: {html.escape(v)}" for k, v in values.items()),
        )
        coloured = one.severity in PIN_COLOURS and one.status != "gone"
        _add(placemark, "styleUrl", f"#{one.severity if coloured else 'other'}")
        data = _add(placemark, "ExtendedData")
        for key, value in values.items():
            _add(SubElement(data, "Data", name=key), "value", value)
        if one.position:
            _add(placemark, "Point/coordinates", "{:.8f},{:.8f}".format(*one.position))
    indent(root, " ")
    write_text(path, f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n')
