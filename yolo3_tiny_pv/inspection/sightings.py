"""Boxes on the ground, and how far apart two of them are."""

import math
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from yolo3_tiny_pv.detections import class_key
from yolo3_tiny_pv.inspection.camera import LEAST_DIP, Camera, UnplacedError
from yolo3_tiny_pv.inspection.geo import LocalPlane, as_complex
from yolo3_tiny_pv.inspection.options import Options
from yolo3_tiny_pv.inspection.records import HOT_STRING, Box, FrameRecord, View

# An end of a string this near the picture's border, as a share of its width, may not be its end.
BORDER = 0.1
# Modules are rarely as high above the ground as assumed, nor is the ground level.
HEIGHT_DOUBT = 0.05
# What an assumed angle or lens adds to the error, as a share of the height.
ASSUMED_DOUBT = 0.15


class Sighting(NamedTuple):
    """A view on the ground. Metres are complex, and errors are standard deviations on each axis."""

    view: View
    centre: complex
    # From the centre to an end. It is 0 for all but strings.
    half: complex
    open_ends: tuple[complex, ...]
    drone: complex
    chain: int
    random_error: float
    # What all views share, which no averaging removes.
    common_error: float
    # How far its centre may lie from the defect's, because the frame cuts it.
    slack: float

    @property
    def keys(self) -> set[str]:
        return {class_key(name) for name in (self.view.box.label, self.view.box.found_as) if name}


def separation(
    first: complex, half: complex, second: complex, other_half: complex
) -> tuple[float, float]:
    """Of two segments with these centres and halves: how far they lie sideways from each other,
    and the gap between their ends, which is negative where they overlap."""
    if not (longer := max(half, other_half, key=abs)):
        return abs(second - first), 0
    way = (second - first) / longer * abs(longer)
    return abs(way.imag), abs(way.real) - abs(half) - abs(other_half)


def _ends(box: Box) -> list[tuple[float, float]]:
    x1, y1, x2, y2 = box.xyxy
    x, y = (x1 + x2) / 2, (y1 + y2) / 2
    if box.ends:
        return [box.ends[:2], box.ends[2:]]
    if class_key(box.found_as or box.label) != class_key(HOT_STRING):
        return [(x, y), (x, y)]
    return [(x1, y), (x2, y)] if x2 - x1 > y2 - y1 else [(x, y1), (x, y2)]


def sight(view: View, frame: FrameRecord, options: Options, plane: LocalPlane) -> Sighting | None:
    """None for a box that has no position."""
    with suppress(UnplacedError):
        camera, ends = Camera.of(frame, options), np.array(_ends(view.box))
        offsets, dips = camera.offsets(ends)
        if dips.min() < LEAST_DIP:
            return None
        start, end, drone = as_complex(
            plane.to_metres([*camera.locate(ends), camera.lonlat])
        ).tolist()
        room = np.minimum(ends, camera.size_wh - ends).min(axis=1) / camera.size_wh[0]
        dip, (x1, y1, x2, y2) = float(dips.mean()), view.box.xyxy
        common = math.hypot(camera.gps_error, camera.angle_error * camera.height_m / dip**2 / 2)
        doubts = (
            HEIGHT_DOUBT * abs(offsets.mean()),
            ASSUMED_DOUBT * camera.height_m * bool(frame.assumed),
        )
        size = min(max(x2 - x1, y2 - y1) * camera.metres_per_pixel, 2)
        return Sighting(
            view,
            (start + end) / 2,
            (end - start) / 2,
            tuple(point for point, near in zip((start, end), room < BORDER, strict=True) if near),
            drone + complex(*camera.placement.shift_m),
            camera.placement.chain,
            camera.random_error(dip),
            math.hypot(common, *doubts),
            size / 4 if view.box.cut else 0,
        )
    return None
