"""Naming a finding's row and module from a drawing of the plant."""

from pathlib import Path
from typing import Any

import numpy as np
import shapely

from yolo3_tiny_pv.detections import class_key
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.inspection.geo import LocalPlane
from yolo3_tiny_pv.inspection.records import Finding, LonLat
from yolo3_tiny_pv.inspection.shapes import FOLDER, read_shapes


def _spellings(*words: str) -> list[str]:
    endings = "", "id", "name", "no", "nr", "num", "number", "label"
    return [word + ending for word in words for ending in endings]


ROW_KEYS = _spellings("row", "table", "tracker", "rack", "string")
MODULE_KEYS = _spellings("module", "panel")
NAME_KEYS = ["name", "label", "title", "id"]
COUNT_KEYS = ["modules", "modulecount", "panels", "panelcount"]
# A shape that names no row or module is a module up to this size, and a row up to this width.
# Wider ones are blocks and the fence.
MOST_MODULE_M2, WIDEST_ROW_M = 6, 10


def _text(properties: dict[str, Any], keys: list[str]) -> str | None:
    value = next((properties[key] for key in keys if properties.get(key) not in (None, "")), None)
    # A shapefile's whole numbers are exported as 12.0.
    whole = isinstance(value, float) and value.is_integer()
    return None if value is None else str(int(value) if whole else value).strip()


class Layout:
    def __init__(self, path: Path) -> None:
        self.path, shapes = path, read_shapes(path)
        self._plane = LocalPlane.around(shapely.get_coordinates(shapes[0].geometry))
        flat = shapely.transform([one.geometry for one in shapes], self._plane.to_metres)
        hulls = shapely.convex_hull(flat)
        areas, widths = (
            shapely.area(hulls),
            2 * shapely.area(hulls) / (shapely.length(hulls) + 1e-9),
        )
        small = (areas < MOST_MODULE_M2) & (shapely.length(hulls) < 2 * MOST_MODULE_M2)
        self._rows: list[tuple[str, str | None]] = []
        self._modules: list[tuple[str | None, str | None, str | None]] = []
        rows, modules = [], []
        for index, shape in enumerate(shapes):
            properties = {class_key(str(key)): value for key, value in shape.properties.items()}
            row, module, name = (
                _text(properties, keys) for keys in (ROW_KEYS, MODULE_KEYS, NAME_KEYS)
            )
            if small[index] and (module or name):
                modules.append(flat[index])
                self._modules.append((row, module or name, _text(properties, [FOLDER])))
            elif row := row or (name if widths[index] < WIDEST_ROW_M else None):
                rows.append(flat[index])
                self._rows.append((row, _text(properties, COUNT_KEYS)))
        if not rows and not modules:
            raise InputError(
                f"{path}: names no rows or modules; give each shape a `row`, `module` or `name`"
            )
        self._row_tree, self._module_tree = shapely.STRtree(rows), shapely.STRtree(modules)

    def _numbered(self, index: int, point: shapely.Point) -> str | None:
        """Counted from a row's western end, or the northern one where it runs north to south."""
        if not (count := self._rows[index][1] or "").isdecimal():
            return None
        box = shapely.get_coordinates(
            shapely.oriented_envelope(self._row_tree.geometries[index])
        ) @ [1, 1j]
        way = max(np.diff(box), key=abs, default=1)
        way *= np.sign(way.real if abs(way.real) > abs(way.imag) else -way.imag)
        share = (complex(point.x, point.y) / way).real - (box / way).real.min()
        return str(int(np.clip(share * int(count) + 1, 1, int(count))))

    def _names(self, lonlat: LonLat, reach: float) -> tuple[str | None, str | None]:
        point, row, module, folder = shapely.Point(self._plane.to_metres(lonlat)), None, None, None
        if len(near := self._module_tree.query_nearest(point, reach)):
            row, module, folder = self._modules[near[0]]
            point = self._module_tree.geometries[near[0]].centroid
        if len(near := self._row_tree.query_nearest(point, reach)):
            index = near[np.argmin(shapely.area(self._row_tree.geometries[near]))]
            row, module = row or self._rows[index][0], module or self._numbered(index, point)
        return row or folder, module

    def distance_m(self, places: list[LonLat]) -> float:
        """From the nearest of these places to the nearest row or module."""
        points = shapely.points(self._plane.to_metres(places))
        trees = [tree for tree in (self._row_tree, self._module_tree) if len(tree)]
        return float(
            min(tree.query_nearest(points, return_distance=True)[1].min() for tree in trees)
        )

    def name(self, finding: Finding) -> None:
        if finding.position:
            reach = max(finding.error_m or 0, 2)
            finding.row, finding.module = self._names(finding.position, reach)
            if finding.ends and finding.module:
                first, last = (self._names(end, reach)[1] for end in finding.ends)
                finding.module = f"{first} to {last}" if first and last else None
