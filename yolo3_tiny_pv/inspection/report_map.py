"""The report's map, as the parts of an SVG drawing in metres. Its y runs south."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely

from yolo3_tiny_pv.inspection.geo import LocalPlane, Points
from yolo3_tiny_pv.inspection.records import Finding, Inspection
from yolo3_tiny_pv.inspection.shapes import read_shapes

# As in report.css.
ASPECT = 1.8
MARGIN_SHARE = 0.06
LEAST_WIDTH_M = 30
# A larger layout is drawn as the outline of its tables.
MOST_LAYOUT_SHAPES, TABLE_GAP_M = 20_000, 0.3
# Finer detail of the covered area would not show.
DETAIL_M = 0.1


class Marker(NamedTuple):
    # The finding's place in the report's list.
    number: int
    finding: Finding
    x: float
    y: float
    # A string's course.
    line: str


class Map(NamedTuple):
    view_box: tuple[float, float, float, float]
    covered: str
    covered_m2: float
    layout: str
    markers: list[Marker]


def _path(lines: Iterable[Points]) -> str:
    return "".join("M" + " ".join(f"{x:.2f} {-y:.2f}" for x, y in line.tolist()) for line in lines)


def _outlines(geometries: object) -> str:
    parts = shapely.get_parts(shapely.get_parts(np.array(geometries)))
    lines = *shapely.get_rings(parts), *parts[shapely.get_dimensions(parts) == 1]
    return _path(map(shapely.get_coordinates, lines))


def _layout(path: Path, plane: LocalPlane) -> str:
    shapes = shapely.transform([shape.geometry for shape in read_shapes(path)], plane.to_metres)
    if len(shapes) > MOST_LAYOUT_SHAPES:
        tables = shapely.union_all(shapely.buffer(shapes, TABLE_GAP_M, join_style="mitre"))
        return _outlines([shapely.simplify(tables, TABLE_GAP_M)])
    return _outlines(shapes)


def draw_map(inspection: Inspection, findings: Sequence[Finding], folder: Path) -> Map | None:
    """None where nothing has a position."""
    footprints = [f.footprint for f in inspection.frames if f.footprint and not f.problem]
    located = [(n, finding) for n, finding in enumerate(findings) if finding.position]
    positions = np.reshape([finding.position or () for _, finding in located], (-1, 2))
    corners = np.concatenate([positions, *footprints])
    if not len(corners):
        return None
    plane = LocalPlane.around(corners)
    seen = shapely.transform([shapely.Polygon(ring) for ring in footprints], plane.to_metres)
    covered = shapely.union_all(shapely.make_valid(seen))
    markers = [
        Marker(n, one, x, -y, _path([plane.to_metres(one.ends)]) if one.ends else "")
        for (n, one), (x, y) in zip(
            located, plane.to_metres(positions).round(2).tolist(), strict=True
        )
    ]
    points = plane.to_metres(corners)
    (east, north), extent = (points.min(axis=0) + points.max(axis=0)) / 2, np.ptp(points, axis=0)
    width = max(extent[0], ASPECT * extent[1], LEAST_WIDTH_M) * (1 + 2 * MARGIN_SHARE)
    x, y, width, height = np.round(
        [east - width / 2, -north - width / ASPECT / 2, width, width / ASPECT], 2
    ).tolist()
    return Map(
        (x, y, width, height),
        _outlines([shapely.simplify(covered, DETAIL_M)]),
        float(shapely.area(covered)),
        _layout(folder / inspection.layout, plane) if inspection.layout else "",
        markers,
    )
