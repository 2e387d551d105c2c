"""Correcting GPS noise, a wrong height and a wrong compass by matching each frame to the last.

The pictures say to a hand's breadth how the drone moved, and the GPS says where that path lies.
"""

import cmath
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from yolo3_tiny_pv.inspection.camera import LEAST_DIP, Camera
from yolo3_tiny_pv.inspection.geo import way_between
from yolo3_tiny_pv.inspection.placing import place
from yolo3_tiny_pv.inspection.records import FrameRecord

GRID = 160
# Rows of modules match at many shifts. The best must beat any other, and the noise, this much.
LEAST_LEAD, LEAST_SIGNAL = 1.35, 5.5
# Angles and heights are wrong in new ways after a turn or a climb.
MOST_TURN, MOST_ZOOM = 0.5, 1.3
# A pose is corrected by the frames within about this many frame diagonals.
REACH = 2
# A step below this share of what the GPS says is no step.
LEAST_STEP = 0.3
Picture = NDArray[np.float32]


def thumbnail(values: NDArray[Any]) -> Picture:
    """Local contrast only, so that faint ground counts as much as the edges of rows."""
    shrink = max(1, max(values.shape[:2]) // 160)
    height, width = values.shape[0] // shrink, values.shape[1] // shrink
    if min(height, width) < 16:
        return np.zeros((2, 2), np.float32)
    whole = values[: height * shrink, : width * shrink]
    small = cv2.resize(whole, (width, height), interpolation=cv2.INTER_AREA).astype(np.float32)
    grey = small[..., 1] if small.ndim == 3 else small
    detail = grey - cv2.blur(grey, (7, 7))
    size = cv2.blur(abs(detail), (7, 7))
    window = cv2.createHanningWindow((width, height), cv2.CV_32F) ** 0.5
    return np.asarray(detail / (size + 0.5 * size.mean() + 1e-6) * window, np.float32)


@dataclass
class Chain:
    """Frames that each match the one before."""

    cell_m: float
    heading: complex
    frames: list[FrameRecord] = field(default_factory=list)
    cameras: list[Camera] = field(default_factory=list)
    # By the pictures, at the poses' own scale.
    path: list[complex] = field(default_factory=list)
    spectrum: Picture | None = None


def _spectrum(small: Picture, camera: Camera, cell_m: float) -> Picture:
    """Of the picture laid on the ground, east along the first axis, around its middle."""
    middle = camera.offsets([np.divide(camera.size_wh, 2)])[0][0]
    to_grid = np.array([[1, 0, -middle.real], [0, 1, -middle.imag], [0, 0, cell_m]])
    to_grid[:2, 2] += GRID / 2 * cell_m
    to_pixels = np.diag([*np.divide(camera.size_wh, small.shape[::-1]), 1])
    laid = cv2.warpPerspective(small, to_grid @ camera.homography @ to_pixels, (GRID, GRID))
    return np.asarray(cv2.dft(laid, flags=cv2.DFT_COMPLEX_OUTPUT))


def _shift(before: Picture, after: Picture, expected: complex, doubt: float) -> complex | None:
    """How far the second picture's middle lies from the first's, in cells."""
    cross: Any = cv2.mulSpectrums(before, after, 0, conjB=True)
    cross /= (cv2.magnitude(cross[..., 0], cross[..., 1]) + 1e-6)[..., None]
    match = cv2.idft(cross, flags=cv2.DFT_REAL_OUTPUT)
    corner = np.rint([expected.imag, expected.real]).astype(int) - GRID // 2
    match = cv2.GaussianBlur(np.roll(match, -corner, (0, 1)), (3, 3), 0.8)
    noise, edge = float(match.std()), max(0, int(GRID // 2 - doubt))
    match = match[edge : GRID - edge, edge : GRID - edge]
    _, peak, _, (x, y) = cv2.minMaxLoc(match)
    around = np.s_[max(y - 3, 0) : y + 4, max(x - 3, 0) : x + 4]
    weights = (match[around] - peak / 2).clip(0)
    rows, columns = np.indices(weights.shape)
    match[around] = 0
    if not peak > max(LEAST_SIGNAL * noise, LEAST_LEAD * float(match.max())):
        return None
    inside = complex(np.average(columns + 1j * rows, weights=weights))
    return inside + complex(around[1].start + corner[1] + edge, around[0].start + corner[0] + edge)


class Matcher:
    """Takes frames in the order of flight, and sets their `placement`."""

    def __init__(self) -> None:
        # A drone's thermal, wide and zoom photos alternate, and each kind has its own chain.
        self._chains: dict[Hashable, Chain] = {}
        self._closed = 0

    def add(self, kind: Hashable, frame: FrameRecord, camera: Camera, small: Picture) -> None:
        corners, dips = camera.offsets(camera.corners)
        if dips.min() < 2 * LEAST_DIP:
            return
        cell_m, heading = abs(corners[2] - corners[0]) / GRID, corners[0] - corners[1]
        chain, step = self._chains.get(kind), None
        if (
            chain
            and chain.spectrum is not None
            and abs(cmath.phase(heading / chain.heading)) < MOST_TURN
            and 1 / MOST_ZOOM < cell_m / chain.cell_m < MOST_ZOOM
        ):
            last, before = chain.cameras[-1], chain.spectrum
            middles = [one.offsets([np.divide(one.size_wh, 2)])[0][0] for one in (last, camera)]
            flown, lean = way_between(last.lonlat, camera.lonlat), middles[1] - middles[0]
            doubt = (5 * camera.random_error(1) + 0.3 * abs(flown)) / chain.cell_m
            chain.spectrum = _spectrum(small, camera, chain.cell_m)
            if abs(flown + lean) < GRID * chain.cell_m:
                cells = _shift(before, chain.spectrum, (flown + lean) / chain.cell_m, doubt)
                step = None if cells is None else cells * chain.cell_m - lean
            # What stands still in the picture, such as the sensor's own pattern, matches too.
            if step is not None and abs(flown) > max(
                abs(step) / LEAST_STEP, 3 * camera.random_error(1)
            ):
                step = None
        if not chain or step is None:
            self._close(kind)
            chain = Chain(cell_m, heading, spectrum=_spectrum(small, camera, cell_m))
            self._chains[kind] = chain
        chain.path.append(0 if step is None else chain.path[-1] + step)
        chain.frames.append(frame)
        chain.cameras.append(camera)

    def _close(self, kind: Hashable) -> None:
        if (chain := self._chains.pop(kind, None)) and len(chain.frames) > 1:
            first = chain.cameras[0]
            gps = np.array([way_between(first.lonlat, one.lonlat) for one in chain.cameras])
            reach_m = REACH * GRID * chain.cell_m
            for run in place(np.array(chain.path), gps, reach_m, first.random_error(1)):
                for index, placement in run.items():
                    placement.chain, chain.frames[index].placement = self._closed, placement
                self._closed += 1

    def finish(self) -> None:
        for kind in list(self._chains):
            self._close(kind)
