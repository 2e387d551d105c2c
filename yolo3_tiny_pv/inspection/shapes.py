"""Reading the shapes in a GeoJSON, KML or KMZ file."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import numpy as np
import shapely
from pyproj import Transformer
from pyproj.exceptions import ProjError
from shapely.errors import ShapelyError
from shapely.geometry import shape

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import parse_json, read_text

# A million modules, each with its own outline.
MOST_BYTES, MOST_DEPTH = 500 << 20, 100
# The property that holds the name of a placemark's KML folder.
FOLDER = "folder"


class Shape(NamedTuple):
    """A flat geometry in longitude and latitude. A KML placemark's name is the property `name`."""

    geometry: shapely.Geometry
    properties: dict[str, Any]


def _from_geojson(content: Any) -> list[Shape]:
    features = content.get("features", [content])
    shapes = [
        Shape(shape(geometry), {"id": feature.get("id")} | dict(feature.get("properties") or {}))
        for feature in features
        if (geometry := feature.get("geometry", feature if "properties" not in feature else None))
    ]
    # QGIS and ArcGIS keep a layer's own projection, and name it so.
    if system := (content.get("crs") or {}).get("properties", {}).get("name"):
        to_degrees: Any = Transformer.from_crs(system, "OGC:CRS84", always_xy=True).transform
        moved = shapely.transform([one.geometry for one in shapes], to_degrees, interleaved=False)
        return [Shape(new, one.properties) for new, one in zip(moved, shapes, strict=True)]
    return shapes


def _coordinates(element: ElementTree.Element) -> list[tuple[float, float]]:
    text = ",".join(
        part.strip() for part in (element.findtext(".//{*}coordinates") or "").split(",")
    )
    return [(float(x), float(y)) for x, y, *_ in (point.split(",") for point in text.split())]


def _kml_geometries(placemark: ElementTree.Element) -> Iterator[shapely.Geometry]:
    for polygon in placemark.iterfind(".//{*}Polygon"):
        rings = polygon.findall("{*}outerBoundaryIs/{*}LinearRing")
        rings += polygon.findall("{*}innerBoundaryIs/{*}LinearRing")
        yield shapely.Polygon(_coordinates(rings[0]), [_coordinates(ring) for ring in rings[1:]])
    for line in *placemark.iterfind(".//{*}LineString"), *placemark.iterfind("{*}LinearRing"):
        yield shapely.LineString(_coordinates(line))
    for point in placemark.iterfind(".//{*}Point"):
        yield shapely.Point(_coordinates(point))


def _from_kml(
    element: ElementTree.Element, folder: str | None = None, depth: int = 0
) -> Iterator[Shape]:
    if depth > MOST_DEPTH:
        raise ValueError(f"nested past the limit of {MOST_DEPTH} levels")
    name = (element.findtext("{*}name") or "").strip() or None
    kind = re.sub(r"^\{.*\}", "", element.tag)
    if kind != "Placemark":
        for child in element:
            yield from _from_kml(child, name if kind == "Folder" else folder, depth + 1)
    elif parts := list(_kml_geometries(element)):
        properties = {"name": name, FOLDER: folder}
        for data in *element.iterfind(".//{*}Data"), *element.iterfind(".//{*}SimpleData"):
            properties[data.get("name", "")] = data.findtext("{*}value", data.text)
        whole = parts[0] if len(parts) == 1 else shapely.GeometryCollection(parts)
        yield Shape(whole, {key: value for key, value in properties.items() if value is not None})


def _parse(path: Path) -> list[Shape]:
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            # macOS adds a `._doc.kml` of its own.
            names = [
                name for name in archive.namelist() if re.search(r"(?i)(^|/)[^./][^/]*\.kml$", name)
            ]
            if names and archive.getinfo(names[0]).file_size > MOST_BYTES:
                raise InputError(f"{path}: larger than the limit of {MOST_BYTES:,} bytes")
            text = archive.read(names[0]).decode("utf-8-sig") if names else "<kml/>"
    else:
        text = read_text(path, MOST_BYTES)
    if (text := text.lstrip()).startswith("<"):
        return list(_from_kml(ElementTree.fromstring(text)))
    return _from_geojson(parse_json(text, path))


def read_shapes(path: Path) -> list[Shape]:
    """At least one shape. Outlines that were drawn as closed lines come as polygons."""
    try:
        with np.errstate(invalid="ignore"):
            shapes = [one for one in _parse(path) if not shapely.is_empty(one.geometry)]
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except ProjError:
        raise InputError(f"{path}: unknown projection; export it in WGS 84 (EPSG:4326)") from None
    except (
        ArithmeticError,
        AttributeError,
        EOFError,
        zlib.error,
        ElementTree.ParseError,
        LookupError,
        RuntimeError,
        ShapelyError,
        TypeError,
        ValueError,
        zipfile.BadZipFile,
    ) as error:
        raise InputError(
            f"{path}: not valid GeoJSON, KML or KMZ: {'no ' * isinstance(error, KeyError)}{error}"
        ) from None
    if not shapes:
        raise InputError(f"{path}: holds no shapes")
    geometries = shapely.force_2d([one.geometry for one in shapes])
    if not (np.abs(shapely.get_coordinates(geometries)) <= (180, 90)).all():
        raise InputError(
            f"{path}: coordinates are not longitude, latitude; export it in WGS 84 (EPSG:4326)"
        )
    for index in np.flatnonzero(shapely.is_closed(geometries)):
        if len(ring := shapely.get_coordinates(geometries[index])) > 3:
            geometries[index] = shapely.build_area(geometries[index]) or shapely.Polygon(ring)
    return [Shape(new, one.properties) for new, one in zip(geometries, shapes, strict=True)]
