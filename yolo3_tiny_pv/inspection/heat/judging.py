"""One frame's temperatures in, boxes in its picture's pixels out."""

import math

import cv2
import numpy as np

from yolo3_tiny_pv.boxes import Size
from yolo3_tiny_pv.imagery.temperatures import Thermal
from yolo3_tiny_pv.inspection.heat.areas import warm_modules, warm_substrings
from yolo3_tiny_pv.inspection.heat.cells import hot_cells
from yolo3_tiny_pv.inspection.heat.faults import Fault, module_levels
from yolo3_tiny_pv.inspection.heat.modules import Modules, find_modules
from yolo3_tiny_pv.inspection.heat.outlines import Values, nearest
from yolo3_tiny_pv.inspection.heat.reference import find_reference
from yolo3_tiny_pv.inspection.options import Thresholds
from yolo3_tiny_pv.inspection.records import BY_TEMPERATURE, HOT_CELL, Box

# The lower quartile of the second differences between rows, in drones' thermal cameras. It gives
# raw counts a rough scale, which serves to find faults and is never reported.
USUAL_GRAIN_KELVIN = 0.08
LEAST_SIDE = 16


def _rough_kelvin(counts: Values) -> Values:
    grain = np.percentile(abs(np.diff(counts[:, ::4], 2, axis=0)), 25)
    return (counts - counts.mean()) * np.float32(USUAL_GRAIN_KELVIN / max(float(grain), 1))


def find_faults(
    values: Values, smooth: Values, modules: Modules, thresholds: Thresholds
) -> list[Fault]:
    outlines, (levels, visible) = modules.outlines, module_levels(smooth, modules)
    reference = find_reference(outlines, levels, smooth.shape, thresholds.area)
    substrings = dict(warm_substrings(smooth, outlines, reference, thresholds.area))
    for index, fault in substrings.items():
        # Two warm thirds raise a module's middle value too.
        levels[index] = min(levels[index], fault.temperature - fault.delta_t)
    in_rows = modules._replace(outlines=outlines.select(reference.in_a_row))
    return [
        *substrings.values(),
        *warm_modules(smooth, outlines, levels, visible, reference, thresholds.area),
        *hot_cells(values, smooth, in_rows, levels[reference.in_a_row], thresholds.cell),
    ]


class HeatMap:
    def __init__(self, thermal: Thermal, size_wh: Size, metres_per_pixel: float | None) -> None:
        large_enough = min(thermal.values.shape) >= LEAST_SIDE
        self._measured, self._size_wh = thermal.measured, size_wh
        self._values = (
            thermal.values
            if thermal.measured or not large_enough
            else _rough_kelvin(thermal.values)
        )
        self._smooth = cv2.GaussianBlur(self._values, (5, 5), 0.8)
        # The picture's pixels for each of the sensor's.
        self._zoom = np.divide(size_wh, self._values.shape[::-1])
        scale = metres_per_pixel and metres_per_pixel * self._zoom[0]
        self.modules = find_modules(self._smooth, scale) if large_enough else None

    def _box(self, fault: Fault, thresholds: Thresholds) -> Box:
        def pixels(points: Values) -> Values:
            return (np.column_stack([points.real, points.imag]).astype(float) + 0.5) * self._zoom

        spanned = pixels(fault.points).clip(0, self._size_wh)
        threshold = thresholds.cell if fault.label == HOT_CELL else thresholds.area
        return Box(
            label=fault.label,
            # A half at the threshold.
            score=round(1 - math.pow(0.5, fault.delta_t / threshold), 4),
            xyxy=np.round([*spanned.min(axis=0), *spanned.max(axis=0)], 1).tolist(),
            model=BY_TEMPERATURE,
            delta_t=round(fault.delta_t, 1) if self._measured else None,
            temperature_c=round(fault.temperature, 1) if self._measured else None,
            cut=fault.cut,
            ends=fault.ends and pixels(np.array(fault.ends)).round(1).reshape(-1).tolist(),
        )

    def boxes(self, thresholds: Thresholds) -> list[Box]:
        if not self.modules:
            return []
        faults = find_faults(self._values, self._smooth, self.modules, thresholds)
        boxes = [self._box(fault, thresholds) for fault in faults]
        return [box for box in boxes if box.xyxy[2] > box.xyxy[0] and box.xyxy[3] > box.xyxy[1]]

    def measure(self, box: Box) -> Box:
        """For a box from a network or a reviewer: its warmest part against the modules around."""
        low, high = np.reshape(box.xyxy, (2, 2)).clip(0) / self._zoom
        (x1, y1), (x2, y2) = np.floor(low).astype(int), np.ceil(high).astype(int)
        if not self._measured or not (inside := self._values[y1:y2, x1:x2]).size:
            return box
        peak = float(inside.max())
        if self.modules:
            outlines, levels = self.modules.outlines, module_levels(self._smooth, self.modules)[0]
            x, y = outlines.centre.real, outlines.centre.imag
            module_area = 4 * np.median(abs(outlines.across * outlines.along))
            others = (x < x1) | (x > x2) | (y < y1) | (y > y2)
            if others.any():
                middle = np.array([complex(x1 + x2, y1 + y2) / 2])
                levels = levels[others][nearest(middle, outlines.centre[others], 5)]
            # Over an area, the very hottest pixel would be noise or a junction box.
            peak = peak if inside.size < module_area / 5 else float(np.percentile(inside, 75))
        else:
            pad = max(4, min(inside.shape))
            levels = self._values[max(y1 - pad, 0) : y2 + pad, max(x1 - pad, 0) : x2 + pad]
        measured = {
            "temperature_c": round(peak, 1),
            "delta_t": round(peak - float(np.median(levels)), 1),
        }
        return box.model_copy(update=measured)
