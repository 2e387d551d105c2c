"""The rule by which 16-bit and float images become 8-bit."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from yolo3_tiny_pv.boxes import Pixels

FULL_SCALES = (1, 2**8 - 1, 2**10 - 1, 2**12 - 1, 2**14 - 1, 2**16 - 1)
# A picture that uses this much of its bit depth is exposed like a photo, and is left so.
PHOTO_SHARE = 0.25
# Stretching stops where neighbouring pixels differ by this many grey levels on average.
NOISE_LEVELS = 2.0
# The rule's measurements take about this many rows.
SAMPLED_ROWS = 64
# Mapping programs fill the outside of an orthomosaic with -9999, -10000 or the lowest number.
NO_DATA = -9999


def to_8_bit(pixels: NDArray[Any]) -> Pixels:
    """Scale a photo by its bit depth, and stretch a narrow band such as raw thermal counts."""
    if pixels.dtype == np.uint8:
        return pixels
    with np.errstate(over="ignore"):
        values = pixels.astype(np.float32)
    known = np.isfinite(values) & (values > NO_DATA)
    if not known.all():
        values[~known] = np.median(values[known]) if known.any() else 0
    low, high = float(values.min()), float(values.max())
    whole_numbers = pixels.dtype.kind in "iu"
    full_scale = next((scale for scale in FULL_SCALES[whole_numbers:] if scale >= high), np.inf)
    if low >= 0 and high - low >= PHOTO_SHARE * full_scale:
        black, span = 0.0, float(full_scale)
    else:
        steps = np.abs(np.diff(values[:: max(1, len(values) // SAMPLED_ROWS)], axis=1))
        noise = float(steps.mean()) if steps.size else 0.0
        span = max(high - low, 255 * noise / NOISE_LEVELS, 255 if whole_numbers else 1e-6)
        black = (low + high - span) / 2
    values -= black
    values *= 255 / span
    return np.rint(values, out=values).clip(0, 255, out=values).astype(np.uint8)
