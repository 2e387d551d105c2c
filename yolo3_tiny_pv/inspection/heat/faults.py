"""What a fault is, and what its finders share."""

from typing import NamedTuple

import numpy as np

from yolo3_tiny_pv.inspection.heat.modules import Modules
from yolo3_tiny_pv.inspection.heat.outlines import Values, Vectors, quantile, sample, steps

# Modules needed to tell what is usual in all of them, such as a warm junction box.
LEAST_ALIKE = 6


class Fault(NamedTuple):
    label: str
    # Points that it spans.
    points: Vectors
    temperature: float
    delta_t: float
    cut: bool
    ends: tuple[complex, complex] | None = None


def leaves(points: Vectors, image: Values, tolerance: float = 0) -> bool:
    """Whether any of the points lies outside the picture."""
    x, y = points.real, points.imag
    room = min(x.min(), y.min(), image.shape[1] - 1 - x.max(), image.shape[0] - 1 - y.max())
    return bool(room < -tolerance)


def module_levels(smooth: Values, modules: Modules) -> tuple[Values, Values]:
    """Each module's middle temperature, and the share of it that is in sight."""
    points = modules.outlines.grown(-modules.margin).points(steps(9)[:, None], steps(12))
    patches = sample(smooth, points).reshape(len(points), -1)
    return quantile(patches), np.isfinite(patches).mean(axis=1)
