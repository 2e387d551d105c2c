"""Boxes as offsets from priors, and back.

The centre moves in cells and the size in log steps. At a 16x32 prior at (100, 100) with stride 8,
the offsets (0.5, 0, ln 2, 0) are the 32x32 box centred at (104, 100).
"""

from typing import Any

import numpy as np
from keras import ops

from yolo3_tiny_pv.boxes import Floats

Tensor = Any
# Keeps exp() finite for an untrained head; e**6 is 400 times the anchor.
MAX_LOG_SIZE = 6.0
IS_SIZE = np.array([0, 0, 1, 1], np.float32)


def _origins_and_units(priors: Floats) -> tuple[Floats, Floats]:
    return priors[..., :4] * (1 - IS_SIZE), priors[..., [4, 4, 2, 3]]


def encode_boxes(cxcywh: Floats, priors: Floats) -> Floats:
    origins, units = _origins_and_units(priors)
    offsets = (cxcywh - origins) / units
    offsets[..., 2:] = np.log(offsets[..., 2:])
    return offsets


def decode_boxes(offsets: Tensor, priors: Floats, rows: Tensor | None = None) -> Tensor:
    """Offsets [..., N, 4] to cxcywh, or offsets [n, 4] of the priors in `rows`. Always float32."""
    origins, units = _origins_and_units(priors)
    if rows is not None:
        origins, units = ops.take(origins, rows, axis=0), ops.take(units, rows, axis=0)
    offsets = ops.cast(offsets, "float32")
    # Masks instead of slices: a runtime fuses all of this into one pass over the tensor.
    sizes = ops.exp(ops.minimum(offsets, MAX_LOG_SIZE))
    return (offsets * (1 - IS_SIZE) + sizes * IS_SIZE) * units + origins
