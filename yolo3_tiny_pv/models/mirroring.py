"""Running a network on a tile's mirror images too, and averaging its answers prior by prior.

The grid of priors is its own mirror image, so the mean needs no matching of boxes.
"""

from typing import Any

import numpy as np
from keras import layers, ops

from yolo3_tiny_pv.models.coding import Tensor

ROWS, COLUMNS = 1, 2
# The axes that each view flips. Columns cost most, and go first so that two views share them.
FLIPS = (), (ROWS,), (COLUMNS,), (COLUMNS, ROWS)


def _flip(maps: Tensor, axes: tuple[int, ...]) -> Tensor:
    """By gathers along whole rows, the form that OpenVINO runs fastest."""
    _, height, width, channels = maps.shape
    orders = {
        ROWS: np.arange(height, dtype=np.int32)[::-1],
        COLUMNS: np.arange(width * channels, dtype=np.int32).reshape(width, -1)[::-1].ravel(),
    }
    rows = ops.reshape(maps, (-1, height, width * channels))
    for axis in axes:
        rows = ops.take(rows, orders[axis], axis)
    return ops.reshape(rows, (-1, height, width, channels))


class Mirror(layers.Layer):
    """[batch, ...] images to [4 * batch, ...], one view after another."""

    def call(self, images: Tensor) -> Tensor:
        return ops.concatenate([_flip(images, axes) for axes in FLIPS])


class Unmirror(layers.Layer):
    """The mean of the views' maps, each flipped back."""

    def __init__(self, are_offsets: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.are_offsets = are_offsets

    def call(self, maps: Tensor) -> Tensor:
        total = 0
        for view, axes in zip(ops.split(maps, len(FLIPS)), FLIPS, strict=True):
            view = _flip(view, axes) if len(view.shape) == 4 else view
            if self.are_offsets and axes:  # A step to the right in the mirror is one to the left.
                signs = [-1 if COLUMNS in axes else 1, -1 if ROWS in axes else 1, 1, 1]
                view = view * np.resize(signs, view.shape[-1]).astype(np.float32)
            total = view + total
        return total / len(FLIPS)
